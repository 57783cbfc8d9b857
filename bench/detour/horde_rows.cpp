// The rows in which a horde runs.
#include <algorithm>
#include <cstdio>
#include <numeric>

#include "horde.hpp"
#include "rows.hpp"

namespace bench {

namespace {

constexpr double least_median_speed = chaser_speed / 2;

Outcome show(const char* label, const Horde& horde, const Run& run) {
    const Outcome outcome = judge(horde, run);
    std::printf(
        "  %-14s %8.3f ms a step (p99 %.2f, worst %.2f); gained %.2f, median speed %.2f, overlap %.2f%%\n",
        label, outcome.mean_ms, outcome.p99_ms, outcome.worst_ms, outcome.gain, outcome.median_speed,
        outcome.overlap);
    return outcome;
}

Outcome show_harrier(const char* label, const Horde& horde) { return show(label, horde, run_harrier(horde)); }

/// The least effort that gains 95% of the ground that the most does.
const DetourEffort& least_effort(const Horde& horde, DetourMesh& mesh, bool tuned) {
    const auto gain = [&](const DetourEffort& effort) {
        return judge(horde, run_detour(horde, mesh, tuned, effort)).gain;
    };
    const double enough = 0.95 * gain(detour_efforts.back());
    return *std::find_if(detour_efforts.begin(), detour_efforts.end() - 1,
                         [&](const DetourEffort& effort) { return gain(effort) >= enough; });
}

/// One race on one route.
struct Heat {
    Outcome ours{};
    Outcome theirs{};
};

void run_heats(const Options& options, const char* map, HordeDef def, std::vector<Heat>& heats) {
    constexpr unsigned routes = 5;
    const harrier::Level level = load_map(options.maps, map);
    std::optional<DetourMesh> mesh;
    DetourEffort effort;
    if (options.with_detour) {
        mesh.emplace(level.definition().grid);
        effort = least_effort(make_horde(level, def), *mesh, options.tune_detour);
        std::printf("  %s, with Detour %s\n", map, effort.name);
    }
    for (def.route = 0; def.route < routes; ++def.route) {
        const Horde horde = make_horde(level, def);
        Heat& heat = heats.emplace_back(Heat{.ours = show_harrier("Harrier", horde)});
        if (mesh)
            heat.theirs = show("DetourCrowd", horde, run_detour(horde, *mesh, options.tune_detour, effort));
    }
}

}  // namespace

void race_detour(const Options& options, Scorecard& score, const Race& race) {
    std::vector<Heat> heats;
    for (const char* map : {"den520d", "brc202d", "Berlin_0_256"}) run_heats(options, map, race.horde, heats);
    const auto over_heats = [&](double share, double (*figure)(const Heat&)) {
        std::vector<double> figures(heats.size());
        std::transform(heats.begin(), heats.end(), figures.begin(), figure);
        return percentile(figures, share);
    };
    std::printf("  Medians of %zu races: Harrier takes %.2f ms a step\n", heats.size(),
                over_heats(0.5, [](const Heat& heat) { return heat.ours.mean_ms; }));
    score.at_most("worst step over the mean",
                  over_heats(0.5, [](const Heat& heat) { return heat.ours.worst_ms / heat.ours.mean_ms; }),
                  8);
    if (!options.with_detour) return;

    const auto lead = [](const Heat& heat) { return heat.theirs.mean_ms / heat.ours.mean_ms; };
    score.at_least("times as fast", over_heats(0.5, lead), race.times_as_fast);
    score.at_least("times as fast, at the lowest", over_heats(0, lead), 1);
    score.at_least("times as far",
                   over_heats(0.5, [](const Heat& heat) { return heat.ours.gain / heat.theirs.gain; }),
                   race.times_as_far);
    if (!race.limits_overlap) return;
    score.at_most("overlap, in percent of a diameter",
                  over_heats(0.5, [](const Heat& heat) { return heat.ours.overlap; }),
                  over_heats(0.5, [](const Heat& heat) { return heat.theirs.overlap; }));
}

void race_packed(const Options& options, Scorecard& score) {
    const Horde horde = make_horde(load_map(options.maps, "den520d"), {.ticks = 60 * tick_rate});
    const Outcome ours = show_harrier("Harrier", horde);
    score.at_least("way gained", ours.gain, 80);
    score.at_most("overlap, in percent of a diameter", ours.overlap, 3);
    if (!options.with_detour) return;

    DetourMesh mesh(horde.level.definition().grid);
    const Outcome theirs = show("DetourCrowd", horde, run_detour(horde, mesh, options.tune_detour));
    score.at_least("times as far", ours.gain / theirs.gain, 0.95);
}

void time_idle(const Options& options, Scorecard& score) {
    const harrier::Level level = load_map(options.maps, "den520d");
    const auto time = [&](const char* label, int idle) {
        return show_harrier(label,
                            make_horde(level, {.chasers = 5000, .ticks = 10 * tick_rate, .idle = idle}))
            .mean_ms;
    };
    const double chasing = time("all chase", 0);
    score.at_most("cost of standing", time("all stand", 5000) / chasing, 0.1);
    time("ten chase", 4990);
}

void time_scale(const Options& options, Scorecard& score) {
    const harrier::Level level = load_map(options.maps, "Aurora");
    const Horde few = make_horde(level, {.chasers = 10'000});
    const Horde many = make_horde(level, {.chasers = 100'000});
    const Run few_run = run_harrier(few);
    const Outcome few_outcome = show("10,000", few, few_run);
    const Run many_run = run_harrier(many);
    const Outcome many_outcome = show("100,000", many, many_run);
    score.at_most("cost of ten times the chasers", many_outcome.mean_ms / few_outcome.mean_ms, 11);
    // Both worlds hold a field of the whole map, so the difference leaves it out.
    score.at_most("bytes for each further chaser",
                  (many_run.heap_bytes - few_run.heap_bytes) / (many.def.chasers - few.def.chasers), 512);
    score.at_least("median speed of 10,000", few_outcome.median_speed, least_median_speed);
    score.at_least("median speed of 100,000", many_outcome.median_speed, least_median_speed);
}

void time_costly_horde(const Options& options, Scorecard& score) {
    const harrier::Level level = load_map(options.maps, "den520d");
    const harrier::Level costly = with_costs(level);
    const Outcome plain = show_harrier("no costs", make_horde(level, {}));
    const Outcome weighed = show_harrier("costs", make_horde(costly, {}));
    show_harrier("a moving zone", make_horde(costly, {.has_moving_zone = true}));
    score.at_most("cost of weighing", weighed.mean_ms / plain.mean_ms, 1.5);
    score.at_least("median speed", weighed.median_speed, least_median_speed);
}

void time_sizes(const Options& options, Scorecard& score) {
    struct Cost {
        Outcome outcome;
        double bytes = 0;
    };
    Horde horde = make_horde(load_map(options.maps, "den520d"), {});
    const auto measure = [&](const char* label, float smallest, float largest) {
        horde.def.radius = smallest;
        horde.def.largest_radius = largest;
        horde.level = load_map(options.maps, "den520d");  // So that its meshes for bodies count.
        const Run run = run_harrier(horde);
        const Outcome outcome = judge(horde, run);
        const auto is_slow = [](double ms) { return ms > 1; };
        std::printf(
            "  %-14s %8.3f ms a step (worst %.2f), %.1f MB; gained %.2f; added in %.0f ms, %td over 1 ms "
            "(worst %.1f)\n",
            label, outcome.mean_ms, outcome.worst_ms, run.heap_bytes / 1e6, outcome.gain,
            std::accumulate(run.adding_ms.begin(), run.adding_ms.end(), 0.0),
            std::count_if(run.adding_ms.begin(), run.adding_ms.end(), is_slow),
            *std::max_element(run.adding_ms.begin(), run.adding_ms.end()));
        return Cost{outcome, run.heap_bytes};
    };
    const Cost small = measure("all 0.3", body_radius, body_radius);
    const Cost middling = measure("all 0.6", 0.6f, 0.6f);
    const Cost mixed = measure("0.2 to 1", 0.2f, 1);
    score.at_most("times the time of the cheaper",
                  mixed.outcome.mean_ms / std::min(small.outcome.mean_ms, middling.outcome.mean_ms), 4);
    score.at_most("times the memory of the smaller", mixed.bytes / std::min(small.bytes, middling.bytes), 4);
    score.at_least("median speed", mixed.outcome.median_speed, least_median_speed);
}

void time_threads(const Options& options, Scorecard& score) {
    const Horde horde = make_horde(load_map(options.maps, "Aurora"), {.chasers = 100'000});
    const Outcome one = show("one thread", horde, run_harrier(horde, 1));
    const Outcome two = show("two threads", horde, run_harrier(horde, 2));
    score.at_least("times as fast", one.mean_ms / two.mean_ms, 1.7);
}

void time_clutter(const Options& options, Scorecard& score) {
    const HordeDef def{.ticks = 10 * tick_rate};
    const Outcome plain = show_harrier("den520d", make_horde(load_map(options.maps, "den520d"), def));
    const Outcome cluttered =
        show_harrier("random512-10-0", make_horde(load_map(options.maps, "random512-10-0"), def));
    score.at_most("99th percentile over the mean", cluttered.p99_ms / cluttered.mean_ms, 3);
    score.at_most("worst step over the mean", cluttered.worst_ms / cluttered.mean_ms, 30);
    score.at_most("mean over that on den520d", cluttered.mean_ms / plain.mean_ms, 5);
    score.at_least("median speed on den520d", plain.median_speed, least_median_speed);
    score.at_least("median speed on random512-10-0", cluttered.median_speed, least_median_speed);
}

}  // namespace bench
