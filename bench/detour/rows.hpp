#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "horde.hpp"
#include "scorecard.hpp"

namespace bench {

struct Options {
    std::filesystem::path maps = "../shared/maps";
    bool with_detour = true;
    bool tune_detour = true;
};

using PathLength = std::function<std::optional<float>(const Query&)>;
struct PathRace {
    harrier::Level level;
    std::vector<Query> queries;
    PathLength by_detour;
    double times_as_fast = 1;  ///< The goal.
};
void race_paths(const Options& options, Scorecard& score, const PathRace& race);

void time_floors(const Options& options, Scorecard& score, const std::string& name);
void time_paths(const Options& options, Scorecard& score);
void time_costly_paths(const Options& options, Scorecard& score, const std::string& map);
void time_build(const Options& options, Scorecard& score, const std::string& map);

struct Race {
    HordeDef horde{};
    double times_as_fast = 1;  ///< The goal.
    double times_as_far = 0.95;
    bool limits_overlap = false;  ///< Whether overlapping no more than DetourCrowd is a goal too.
};

/// On three maps, with five routes on each.
void race_detour(const Options& options, Scorecard& score, const Race& race);
void race_packed(const Options& options, Scorecard& score);
void race_round_wall(const Options& options, Scorecard& score);
void race_through_doors(const Options& options, Scorecard& score);
void race_two_armies(const Options& options, Scorecard& score);
void time_idle(const Options& options, Scorecard& score);
void time_scale(const Options& options, Scorecard& score);
void time_costly_horde(const Options& options, Scorecard& score);
void time_sizes(const Options& options, Scorecard& score);
void time_threads(const Options& options, Scorecard& score);
void time_clutter(const Options& options, Scorecard& score);
void time_divided_horde(const Options& options, Scorecard& score);
void weigh_divided_horde(const Options& options, Scorecard& score);
void time_snapshots(const Options& options, Scorecard& score);

}  // namespace bench
