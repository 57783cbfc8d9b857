#pragma once

#include <harrier/agent.hpp>

#include <array>

#include "detour_mesh.hpp"

namespace bench {

inline constexpr int tick_rate = 60;
inline constexpr float tick_seconds = 1.f / tick_rate;
inline constexpr float chaser_speed = 4;
inline constexpr float target_speed = 3;

struct HordeDef {
    int chasers = 10'000;
    int targets = 1;           ///< Chaser i runs after target i modulo this.
    bool targets_move = true;  ///< If not, and each has its own, they are points to go to.
    int ticks = 300;
    harrier::Avoidance avoidance = harrier::Avoidance::push;
    float radius = body_radius;  ///< Another suits only open ground, as the meshes are built for this one.
    std::optional<float> reach{};
    bool has_moving_zone = false;  ///< Whether costly ground follows the first target, on every tick.
    unsigned route = 0;            ///< The seed of the targets' tracks.
    std::optional<float> largest_radius{};  ///< Each chaser has a radius of its own, from `radius` to this.
    int idle = 0;                           ///< So many of the chasers get no order.
};

/// The work that both sides are given.
struct Horde {
    HordeDef def{};
    harrier::Level level{};
    std::vector<Vec3> starts{};
    std::vector<std::vector<Vec3>> tracks{};  ///< Where each target is on each tick.
};

/// Scatters the chasers over the map, and sends each target from one seeded spot to the next.
Horde make_horde(const harrier::Level& level, const HordeDef& def);

/// What one side did with a horde.
struct Run {
    std::vector<double> adding_ms{};  ///< For each chaser.
    double orders_ms = 0;             ///< Spent on giving orders, before the first step.
    std::vector<double> step_ms{};
    std::vector<std::vector<Vec3>> positions{};  ///< Of all chasers, at the end of each second.
    double heap_bytes = 0;                       ///< Harrier's world at the end, without its level.
};

/// With `threads` 0, no pool is made and steps are timed in processor time; otherwise in real time.
Run run_harrier(const Horde& horde, int threads = 0);

/// How hard Detour's agents work at following a target.
struct DetourEffort {
    const char* name = "";
    bool optimizes = false;  ///< Whether they look for short cuts along their corridors.
    bool moves_end = false;  ///< Whether they drag their corridors after it, in place of planning again.
    int ticks_between_plans = tick_rate / 2;
};

/// From the cheapest to the dearest.
inline constexpr std::array detour_efforts{
    DetourEffort{.name = "moving the corridor's end", .moves_end = true},
    DetourEffort{.name = "planning every 2 s", .ticks_between_plans = 2 * tick_rate},
    DetourEffort{.name = "planning twice a second"},
    DetourEffort{.name = "planning twice a second, and optimizing", .optimizes = true}};

Run run_detour(const Horde& horde, DetourMesh& mesh, bool tuned,
               const DetourEffort& effort = detour_efforts.back());

struct Outcome {
    double mean_ms = 0;
    double p99_ms = 0;
    double worst_ms = 0;
    double gain = 0;  ///< By how much a chaser shortened its way to where its target ended, on average.
    double median_speed = 0;  ///< The straight distance from start to end, over the time.
    double overlap = 0;  ///< A body's deepest overlap in percent of a diameter, over all bodies and seconds.
};

double percentile(std::vector<double> values, double share);

Outcome judge(const Horde& horde, const Run& run);

}  // namespace bench
