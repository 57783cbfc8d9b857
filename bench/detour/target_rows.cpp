// The rows in which chasers are divided among many targets.
#include <cstdio>
#include <random>

#include "horde.hpp"
#include "rows.hpp"

namespace bench {

namespace {

/// A tenth of the cells are solid.
harrier::Level scattered_blocks(int side) {
    std::mt19937 generator(1);
    harrier::Grid grid{.width = side, .height = side};
    for (int cell = 0; cell < side * side; ++cell) grid.solid.push_back(generator() % 10 == 0 ? 1 : 0);
    const harrier::Result<harrier::Level> level = harrier::Level::build({.grid = grid});
    require(level.status);
    return *level;
}

}  // namespace

void time_divided_horde(const Options& options, Scorecard& score) {
    std::vector<double> ratios;
    for (const char* map : {"den520d", "brc202d", "Berlin_0_256"}) {
        const harrier::Level level = load_map(options.maps, map);
        for (unsigned route = 0; route < 5; ++route) {
            const auto mean_ms = [&](int targets) {
                const Horde horde = make_horde(level, {.chasers = 2000, .targets = targets, .route = route});
                return judge(horde, run_harrier(horde)).mean_ms;
            };
            const double one = mean_ms(1);
            const double many = mean_ms(200);
            std::printf("  %-14s %8.3f ms a step after one target, %.3f after 200\n", map, one, many);
            ratios.push_back(many / one);
        }
    }
    score.at_most("times the cost of one target", percentile(ratios, 0.5), 4);
}

void weigh_divided_horde(const Options& /*options*/, Scorecard& score) {
    const Horde horde =
        make_horde(scattered_blocks(632), {.chasers = 500, .targets = 50, .ticks = 20 * tick_rate});
    const Run run = run_harrier(horde);
    const Outcome outcome = judge(horde, run);
    std::printf("  Harrier %8.3f ms a step (worst %.2f); gained %.2f\n", outcome.mean_ms, outcome.worst_ms,
                outcome.gain);
    score.at_most("megabytes of the world, without its level", run.heap_bytes / 1e6, 50);
    score.at_least("median speed", outcome.median_speed, chaser_speed / 2);
}

}  // namespace bench
