#pragma once

#include <harrier/orders.hpp>

// Every order, its word, and the fields that snapshots store.
namespace harrier::detail {

#define HARRIER_ORDERS(X) \
    X(Stop, "stop")       \
    X(GoTo, "go_to")      \
    X(Patrol, "patrol")   \
    X(Chase, "chase")     \
    X(Flee, "flee")       \
    X(Wander, "wander")   \
    X(Guard, "guard")     \
    X(Moods, "moods")     \
    X(Hide, "hide")       \
    X(KeepDistance, "keep_distance")

void fields(auto& /*archive*/, Stop& /*order*/) {}
void fields(auto& archive, GoTo& o) { archive(o.point, o.reach, o.settle, o.speed_factor); }
void fields(auto& archive, Patrol& o) { archive(o.points, o.mode, o.wait, o.reach, o.speed_factor); }
void fields(auto& archive, Chase& o) {
    archive(o.target, o.reach, o.tactic, o.until_seen, o.collect, o.speed_factor, o.look_ahead, o.leash,
            o.home, o.knows_route, o.attackers);
}
void fields(auto& archive, Flee& o) {
    archive(o.from, o.tactic, o.look_ahead, o.safe_distance, o.speed_factor);
}
void fields(auto& archive, Wander& o) { archive(o.center, o.range, o.speed_factor); }
void fields(auto& archive, Guard& o) {
    archive(o.target, o.points, o.reach, o.search_time, o.wait, o.beat_speed_factor, o.speed_factor);
}
void fields(auto& archive, Mood& mood) { archive(mood.name, mood.within, mood.order); }
void fields(auto& archive, Moods& o) { archive(o.target, o.hysteresis, o.bands); }
void fields(auto& archive, Hide& o) { archive(o.from, o.speed_factor); }
void fields(auto& archive, KeepDistance& o) { archive(o.target, o.nearest, o.farthest, o.speed_factor); }

}  // namespace harrier::detail
