// The row that times what rollback needs.
#include <harrier/world.hpp>

#include <cstdio>
#include <cstring>
#include <stdexcept>

#include "horde.hpp"
#include "rows.hpp"
#include "stopwatch.hpp"

namespace bench {

namespace {

/// The yardstick copies this much for each agent, which is about what one takes in a world. Unlike a step or
/// a snapshot's own size, it does not change as the library does.
constexpr std::size_t bytes_copied_per_agent = 512;

constexpr int ticks_rolled_back = 8;

/// Microseconds for one kind of call.
struct Timings {
    std::vector<double> all;

    void time(const auto& call) {
        const Stopwatch watch;
        call();
        all.push_back(1000 * watch.milliseconds());
    }
    [[nodiscard]] double median() const { return percentile(all, 0.5); }
};

}  // namespace

void time_snapshots(const Options& options, Scorecard& score) {
    using namespace harrier;
    const Horde horde = make_horde(load_map(options.maps, "den520d"), {.chasers = 5000});
    const std::vector<Vec3>& track = horde.tracks.front();
    World world({.level = horde.level});
    const AgentId target = world.add_agent(
        {.position = track.front(), .radius = body_radius, .speed = target_speed, .moved_by = MovedBy::game});
    for (const Vec3 start : horde.starts) {
        const AgentId chaser = world.add_agent(
            {.position = start, .radius = body_radius, .speed = chaser_speed, .avoidance = Avoidance::push});
        require(world.order(chaser, Chase{.target = target}));
    }

    Timings step, save, restore, hash, copy;
    const auto play_from = [&](int first) {
        for (int tick = first; tick < first + ticks_rolled_back; ++tick) {
            require(world.report(target, track[tick]));
            step.time([&] { require(world.step(tick_seconds)); });
        }
        std::uint64_t sum = 0;
        hash.time([&] { sum = world.hash(); });
        return sum;
    };
    std::vector<std::uint8_t> snapshot;
    std::vector<std::uint8_t> original(bytes_copied_per_agent * horde.starts.size(), 1);
    std::vector<std::uint8_t> copied(original.size());
    for (int tick = 0; tick + ticks_rolled_back <= horde.def.ticks; tick += ticks_rolled_back) {
        save.time([&] { world.save(snapshot); });
        const std::uint64_t first_time = play_from(tick);
        restore.time([&] { require(world.restore(snapshot)); });
        if (play_from(tick) != first_time) throw std::runtime_error("a replay went otherwise");
        copy.time([&] { std::memcpy(copied.data(), original.data(), original.size()); });
        original.swap(copied);
    }

    std::printf("  A snapshot has %zu bytes. A step takes %.0f us, and a plain copy of %zu bytes %.0f us\n",
                snapshot.size(), step.median(), original.size(), copy.median());
    const auto judge_call = [&](const char* name, const Timings& call, double most_copies) {
        std::printf("  %-14s %8.0f us, or %.2f steps\n", name, call.median(), call.median() / step.median());
        score.at_most("times the plain copy", call.median() / copy.median(), most_copies);
    };
    judge_call("save", save, 2.2);
    judge_call("restore", restore, 3.1);
    judge_call("hash", hash, 2.4);
}

}  // namespace bench
