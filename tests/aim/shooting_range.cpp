#include "shooting_range.hpp"

#include <harrier/homing.hpp>

#include <algorithm>
#include <functional>
#include <vector>

#include "core/random.hpp"

namespace shooting_range {
namespace {

using namespace harrier;
using detail::Random;

constexpr float tick = 1.f / 60;
constexpr int ticks_watched = 240;
constexpr int ticks_flown = 150;
constexpr float runner_speed = 5;
constexpr float runner_radius = 0.5f;
constexpr AimDef weapon{.speed = 20};

/// A runner's position on each tick. The shot is fired from the origin at `ticks_watched`.
using Track = std::vector<Vec3>;

Track run(Runner runner, Random& random) {
    const double course = random.between(-pi, pi);
    const double circle_radius = random.between(8, 20);
    const double phase = random.between(-pi, pi);
    double next_turn = random.between(0, 1);
    double side = 1;
    Track track{Vec3{}};
    for (int i = 0; i < ticks_watched + ticks_flown; ++i) {
        const double time = i * double{tick};
        if (time >= next_turn) {
            side = -side;
            next_turn += random.between(0.3, 1.1);
        }
        double heading = course;
        if (runner == Runner::circling) heading += time * runner_speed / circle_radius;
        if (runner == Runner::dodging) heading = side * pi / 2;
        if (runner == Runner::weaving) heading += std::sin(phase + time * pi);
        track.push_back(track.back() + Vec3{std::cos(heading), std::sin(heading)} * (runner_speed * tick));
    }
    const Vec3 shift = Vec3{random.between(10, 25), 0} - track[ticks_watched];
    for (Vec3& point : track) point += shift;
    return track;
}

AimDef true_motion(const Track& track, int now) {
    return with_target(weapon, {.position = track[now], .velocity = (track[now] - track[now - 1]) / tick});
}

/// A turn rate of 0 flies it straight.
bool hits(const Track& track, Vec3 velocity, float turn_rate) {
    Vec3 position;
    for (int now = ticks_watched; now < ticks_watched + ticks_flown; ++now) {
        if (turn_rate > 0) {
            velocity = *home(
                {position, velocity, track[now], true_motion(track, now).target_velocity, turn_rate}, tick);
        }
        const Vec3 apart = track[now] - position;
        position += velocity * tick;
        const Vec3 change = track[now + 1] - position - apart;
        const float nearest = std::clamp(-dot(apart, change) / dot(change, change), 0.f, 1.f);
        if (length(apart + change * nearest) <= runner_radius) return true;
    }
    return false;
}

double hit_rate(Trials trials, float turn_rate, const std::function<Shot(const Track&)>& fire) {
    Random random{7};
    int hit_count = 0;
    for (int i = 0; i < trials.count; ++i) {
        const Track track = run(trials.runner, random);
        if (hits(track, fire(track).velocity, turn_rate)) ++hit_count;
    }
    return static_cast<double>(hit_count) / trials.count;
}

}  // namespace

double unled_hit_rate(Trials trials) {
    return hit_rate(trials, 0, [](const Track& track) {
        return aim(with_target(weapon, {.position = track[ticks_watched]}));
    });
}

double method_hit_rate(Trials trials, AimMethod method) {
    return hit_rate(trials, 0, [&](const Track& track) {
        AimDef def = true_motion(track, ticks_watched);
        def.method = method;
        return aim(def);
    });
}

double homing_hit_rate(Trials trials, float turn_rate) {
    return hit_rate(trials, turn_rate,
                    [](const Track& track) { return aim(true_motion(track, ticks_watched)); });
}

double marksman_hit_rate(Trials trials, MarksmanDef def) {
    return hit_rate(trials, 0, [&](const Track& track) {
        ++def.seed;
        Marksman marksman(def);
        for (int now = 0; now <= ticks_watched; ++now) marksman.watch(track[now], tick);
        return marksman.shoot(weapon);
    });
}

}  // namespace shooting_range
