// The rows in which bodies are in each other's way, and what counts is how soon they are through.
#include <algorithm>
#include <cstdio>
#include <functional>
#include <limits>
#include <random>

#include "horde.hpp"
#include "rows.hpp"

namespace bench {

namespace {

using harrier::Bounds;

constexpr float cell_size = 0.5f;
constexpr double share_through = 0.95;

/// Whether a body that is at a place has got past the jam.
using Finish = std::function<bool(std::size_t body, Vec3 position)>;

harrier::Level walled_field(Vec3 size, const std::vector<Bounds>& walls) {
    harrier::Grid grid{.width = static_cast<int>(size.x / cell_size),
                       .height = static_cast<int>(size.y / cell_size),
                       .cell_size = cell_size};
    for (int cell = 0; cell < grid.width * grid.height; ++cell) {
        const int row = cell / grid.width;
        const Vec3 middle = Vec3{cell % grid.width + 0.5, row + 0.5} * cell_size;
        grid.solid.push_back(std::any_of(walls.begin(), walls.end(), [&](const Bounds& wall) {
            return middle.x > wall.low.x && middle.x < wall.high.x && middle.y > wall.low.y &&
                   middle.y < wall.high.y;
        }));
    }
    const harrier::Result<harrier::Level> level = harrier::Level::build({.grid = grid});
    require(level.status);
    return *level;
}

/// Chasers on seeded spots of an area, clear of each other, after a target that stands.
Horde scattered(const harrier::Level& level, int chasers, Bounds area, Vec3 target, int seconds) {
    constexpr float spacing = 2.5f * body_radius;
    Horde horde{.def = {.chasers = chasers, .targets_move = false, .ticks = seconds * tick_rate, .reach = 1},
                .level = level};
    for (float x = area.low.x; x < area.high.x; x += spacing) {
        for (float y = area.low.y; y < area.high.y; y += spacing) horde.starts.emplace_back(x, y);
    }
    std::shuffle(horde.starts.begin(), horde.starts.end(), std::mt19937(1));
    horde.starts.resize(chasers);
    horde.tracks.emplace_back(horde.def.ticks, target);
    return horde;
}

/// In whole seconds; infinite if too few ever are.
double seconds_until_through(const Run& run, const Finish& is_through) {
    std::vector<bool> has_been(run.positions.front().size());
    for (std::size_t second = 0; second < run.positions.size(); ++second) {
        for (std::size_t i = 0; i < has_been.size(); ++i)
            has_been[i] = has_been[i] || is_through(i, run.positions[second][i]);
        const auto through = static_cast<double>(std::count(has_been.begin(), has_been.end(), true));
        if (through >= share_through * static_cast<double>(has_been.size()))
            return static_cast<double>(second + 1);
    }
    return std::numeric_limits<double>::infinity();
}

double show_jam(const char* label, const Horde& horde, const Run& run, const Finish& is_through) {
    const Outcome outcome = judge(horde, run);
    const double seconds = seconds_until_through(run, is_through);
    std::printf("  %-14s %8.3f ms a step (worst %.2f); 95%% through after %.0f s, overlap %.2f%%\n", label,
                outcome.mean_ms, outcome.worst_ms, seconds, outcome.overlap);
    return seconds;
}

void race_through(const Options& options, Scorecard& score, const Horde& horde, const Finish& is_through,
                  double goal) {
    const double seconds = show_jam("Harrier", horde, run_harrier(horde), is_through);
    if (options.with_detour) {
        DetourMesh mesh(horde.level.definition().grid);
        show_jam("DetourCrowd", horde, run_detour(horde, mesh, options.tune_detour), is_through);
    }
    score.at_most("seconds until 95% are through", seconds, goal);
}

}  // namespace

void race_round_wall(const Options& options, Scorecard& score) {
    const harrier::Level level = walled_field({120, 160}, {{{59.5, 0}, {60.5, 120}}});
    const Horde horde = scattered(level, 2000, {{15, 75}, {55, 115}}, {100, 20}, 60);
    race_through(
        options, score, horde, [](std::size_t, Vec3 at) { return at.x > 60.5f; }, 50);
}

void race_through_doors(const Options& options, Scorecard& score) {
    const harrier::Level level = walled_field(
        {100, 80}, {{{39.5, 0}, {40.5, 39.5}}, {{39.5, 41}, {40.5, 58}}, {{39.5, 64}, {40.5, 80}}});
    const Horde horde = scattered(level, 1000, {{5, 25}, {35, 55}}, {75, 40}, 45);
    race_through(
        options, score, horde, [](std::size_t, Vec3 at) { return at.x > 40.5f; }, 35);
}

void race_two_armies(const Options& options, Scorecard& score) {
    constexpr int ranks = 15;
    constexpr int files = 20;
    constexpr int bodies = 2 * ranks * files;
    constexpr float reach = 0.5f;
    Horde horde{.def = {.chasers = bodies,
                        .targets = bodies,
                        .targets_move = false,
                        .ticks = 35 * tick_rate,
                        .radius = 0.4f,
                        .reach = reach},
                .level = walled_field({120, 100}, {})};
    for (const int side : {-1, 1}) {
        for (int i = 0; i < ranks * files; ++i) {
            const int rank = i / files;
            horde.starts.emplace_back(60 + side * (12 + rank), 40 + i % files);
            horde.tracks.emplace_back(1, horde.starts.back() - Vec3{side * 48, 0});
        }
    }
    // Positions are read once a second, by when a body that arrived may have been nudged.
    race_through(
        options, score, horde,
        [&](std::size_t i, Vec3 at) { return distance(at, horde.tracks[i].front()) < 2 * reach; }, 22);
}

}  // namespace bench
