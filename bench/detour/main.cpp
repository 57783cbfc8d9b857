// Runs Harrier, at its default settings, and Recast, Detour and DetourCrowd on the same work.
#include <getopt.h>

#include <algorithm>
#include <cstdio>
#include <functional>

#include "rows.hpp"

using namespace bench;

namespace {

using Body = std::function<void(const Options&, Scorecard&)>;

struct Row {
    std::string name;
    const char* summary;
    Body run;
};

Body on_map(void (*time)(const Options&, Scorecard&, const std::string&), const char* map) {
    return [=](const Options& options, Scorecard& score) { time(options, score, map); };
}

Body racing(const Race& race) {
    return [=](const Options& options, Scorecard& score) { race_detour(options, score, race); };
}

std::vector<Row> all_rows() {
    return {
        {"push", "10,000 pushing chasers on three maps for 5 s, beside separation",
         racing({.times_as_fast = 50, .limits_overlap = true})},
        {"anticipate", "10,000 anticipating chasers on three maps for 5 s, beside obstacle avoidance",
         racing({.horde = {.avoidance = harrier::Avoidance::anticipate},
                 .times_as_fast = 25,
                 .limits_overlap = true})},
        {"packed", "10,000 pushing chasers on den520d for 60 s, in which they pack", race_packed},
        {"wall-end", "2,000 pushing chasers round the end of a wall", race_round_wall},
        {"two-doors", "1,000 pushing chasers at a narrow door, with a wide one farther off",
         race_through_doors},
        {"two-armies", "two armies of 300 pushing bodies march through each other", race_two_armies},
        {"own-goals", "2,000 pushing agents on three maps for 5 s, each with a goal of its own",
         racing({.horde = {.chasers = 2000, .targets = 2000, .targets_move = false}, .times_as_fast = 20})},
        {"many-targets", "200 targets with 10 pushing chasers each on three maps for 5 s",
         racing({.horde = {.chasers = 2000, .targets = 200}, .times_as_fast = 10, .times_as_far = 0.98})},
        {"divided", "2,000 pushing chasers on three maps for 5 s, after 200 targets and after one",
         time_divided_horde},
        {"divided-memory", "50 targets with 10 chasers each for 20 s, among 40,000 scattered blocks",
         weigh_divided_horde},
        {"snapshots", "saving, restoring and hashing 5,000 pushing chasers on den520d", time_snapshots},
        {"idle", "5,000 idle bodies that collide on den520d, beside 5,000 that chase", time_idle},
        {"scale", "10,000 and 100,000 pushing chasers on Aurora for 5 s", time_scale},
        {"threads", "100,000 pushing chasers on Aurora for 5 s, in real time: needs two idle cores",
         time_threads},
        {"clutter", "10,000 pushing chasers for 10 s, among 26,000 scattered blocks and on den520d",
         time_clutter},
        {"sizes", "10,000 pushing chasers of 10,000 radii on den520d for 5 s, beside hordes of one",
         time_sizes},
        {"costly-horde", "10,000 pushing chasers on den520d for 5 s, with a fifth of it costly and without",
         time_costly_horde},
        {"costly-paths", "single paths on den520d, with a fifth of it costly",
         on_map(time_costly_paths, "den520d")},
        {"paths", "single paths on every map", time_paths},
        {"floors-dungeon", "polygons and paths on Recast's dungeon.obj", on_map(time_floors, "dungeon")},
        {"floors-nav-test", "polygons and paths on Recast's nav_test.obj", on_map(time_floors, "nav_test")},
        {"floors-hills", "polygons and paths on hills 100 across", on_map(time_floors, "hills")},
        {"floors-crags", "polygons and paths on hills that are too steep in places",
         on_map(time_floors, "crags")},
        {"floors-tower", "polygons and paths in a tower of 40 floors", on_map(time_floors, "tower")},
        {"build", "from grid to first path on den520d", on_map(time_build, "den520d")},
        {"build-large", "from grid to first path on Aurora", on_map(time_build, "Aurora")},
    };
}

void print_usage(std::FILE* stream) {
    std::fputs(
        "Usage: detour_speed [--maps FOLDER] [--harrier-only] [--untuned] [ROW]...\n\n"
        "  --maps FOLDER   the Moving AI maps (default: ../shared/maps)\n"
        "  --harrier-only  leave out Detour's side, as for profiling\n"
        "  --untuned       give DetourCrowd the slower neighbor range of its own demo\n\n"
        "Exits with 1 if a goal is missed. The rows, all of which run if none is named:\n",
        stream);
    for (const Row& row : all_rows()) std::fprintf(stream, "  %-14s  %s\n", row.name.c_str(), row.summary);
}

int run(const std::vector<Row>& rows, const Options& options) {
    if (!std::filesystem::is_directory(options.maps)) {
        std::fprintf(
            stderr,
            "%s: no such folder. The benchmark reads maps from the Moving AI Lab's grid benchmarks, which "
            "are not part of Harrier. Name their folder with --maps.\n",
            options.maps.c_str());
        return 2;
    }
    Scorecard score;
    for (const Row& row : rows) {
        std::printf("%s: %s\n", row.name.c_str(), row.summary);
        row.run(options, score);
    }
    if (score.missed() > 0) std::printf("Goals missed: %d\n", score.missed());
    return score.missed() > 0 ? 1 : 0;
}

}  // namespace

int main(int argc, char** argv) try {
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    const std::array<option, 5> flags{{{"maps", required_argument, nullptr, 'm'},
                                       {"harrier-only", no_argument, nullptr, 'o'},
                                       {"untuned", no_argument, nullptr, 'u'},
                                       {"help", no_argument, nullptr, 'h'}}};
    Options options;
    for (int flag = 0; (flag = getopt_long(argc, argv, "h", flags.data(), nullptr)) != -1;) {
        switch (flag) {
            case 'm': options.maps = optarg; break;
            case 'o': options.with_detour = false; break;
            case 'u': options.tune_detour = false; break;
            case 'h': print_usage(stdout); return 0;
            default: print_usage(stderr); return 2;
        }
    }

    const std::vector<Row> rows = all_rows();
    std::vector<Row> chosen;
    for (const char* name : std::span(argv + optind, argv + argc)) {
        const auto row =
            std::find_if(rows.begin(), rows.end(), [&](const Row& each) { return each.name == name; });
        if (row == rows.end()) {
            std::fprintf(stderr, "There is no row \"%s\". --help lists them.\n", name);
            return 2;
        }
        chosen.push_back(*row);
    }
    return run(chosen.empty() ? rows : chosen, options);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
