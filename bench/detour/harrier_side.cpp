#include <harrier/world.hpp>

#include <malloc.h>
#include <cmath>

#include "horde.hpp"
#include "stopwatch.hpp"

namespace bench {

namespace {

using namespace harrier;

double heap_in_use() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

AgentId add(World& world, const AgentDef& def) {
    const AddedAgent added = world.add_agent(def);
    require(added.status);
    return added;
}

/// Fills `run`, whose lists are already sized, so that all that stays allocated is the world's.
void play(const Horde& horde, int threads, Run& run) {
    const bool chases = horde.def.targets_move || horde.def.targets < horde.def.chasers;
    std::vector<AgentId> targets(chases ? horde.def.targets : 0);
    std::vector<AgentId> chasers(horde.def.chasers);
    const double heap_before = heap_in_use();

    World world({.level = horde.level, .parallel_for = threads > 1 ? thread_pool(threads) : ParallelFor{}});
    for (std::size_t i = 0; i < targets.size(); ++i) {
        targets[i] = add(world, {.position = horde.tracks[i].front(),
                                 .radius = body_radius,
                                 .speed = target_speed,
                                 .moved_by = MovedBy::game});
    }
    for (std::size_t i = 0; i < chasers.size(); ++i) {
        const float share =
            static_cast<float>(i * 6181 % chasers.size()) / static_cast<float>(chasers.size());
        const Stopwatch watch;
        chasers[i] =
            add(world, {.position = horde.starts[i],
                        .radius = std::lerp(horde.def.radius,
                                            horde.def.largest_radius.value_or(horde.def.radius), share),
                        .speed = chaser_speed,
                        .avoidance = horde.def.avoidance});
        run.adding_ms[i] = watch.milliseconds();
    }

    const Stopwatch orders_watch;
    for (std::size_t i = horde.def.idle; i < chasers.size(); ++i) {
        const std::size_t target = i % horde.tracks.size();
        require(chases ? world.order(chasers[i], Chase{.target = targets[target], .reach = horde.def.reach})
                       : world.order(chasers[i],
                                     GoTo{.point = horde.tracks[target].front(), .reach = horde.def.reach}));
    }
    run.orders_ms = orders_watch.milliseconds();

    const auto zone_at = [&](int tick) {
        const Vec3 middle = horde.tracks.front()[tick];
        return Area{.outline = rectangle(middle - Vec3{4, 4}, middle + Vec3{4, 4}),
                    .blocks = Blocks::nothing,
                    .cost = 8};
    };
    const AreaId zone = horde.def.has_moving_zone ? *world.add_area(zone_at(0)) : AreaId{};

    for (int tick = 0; tick < horde.def.ticks; ++tick) {
        const Stopwatch watch(threads > 0);
        if (zone) require(world.change_area(zone, zone_at(tick)));
        for (std::size_t i = 0; i < targets.size(); ++i)
            require(world.report(targets[i], horde.tracks[i][tick]));
        require(world.step(tick_seconds));
        run.step_ms[tick] = watch.milliseconds();
        if ((tick + 1) % tick_rate != 0) continue;
        for (std::size_t i = 0; i < chasers.size(); ++i)
            run.positions[tick / tick_rate][i] = world.position(chasers[i]);
    }
    run.heap_bytes = heap_in_use() - heap_before;
}

}  // namespace

Run run_harrier(const Horde& horde, int threads) {
    Run run;
    run.adding_ms.resize(horde.def.chasers);
    run.step_ms.resize(horde.def.ticks);
    run.positions.resize(horde.def.ticks / tick_rate, horde.starts);
    play(horde, threads, run);
    return run;
}

}  // namespace bench
