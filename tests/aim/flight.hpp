#pragma once

#include <gtest/gtest.h>
#include <harrier/aim.hpp>

#include "core/vec3d.hpp"

// Where shots and targets go, worked out with none of the solvers' code.
namespace flight {

using harrier::detail::Vec3d;
using harrier::detail::widen;

/// Time counts from now, not from the shot.
inline Vec3d target_at(const harrier::AimDef& def, double time) {
    Vec3d position = widen(def.target);
    if (!def.route.empty()) {
        double left = def.route_speed * time;
        for (const harrier::Vec3 point : def.route) {
            const double side = distance(position, widen(point));
            if (left < side) return position + (widen(point) - position) * (left / side);
            left -= side;
            position = widen(point);
        }
        return position;
    }
    const Vec3d moved = (widen(def.target_velocity) + widen(def.target_acceleration) * (time / 2)) * time;
    if (def.floor_distance == harrier::unlimited) return position + moved;
    const Vec3d down = unit(widen(def.target_acceleration));
    return position + moved - down * std::max(dot(moved, down) - def.floor_distance, 0.0);
}

inline Vec3d muzzle_of(const harrier::AimDef& def, const harrier::Shot& shot) {
    return widen(def.shooter) + widen(def.shooter_velocity) * def.delay + widen(shot.direction) * def.barrel;
}

inline Vec3d shot_at(const harrier::AimDef& def, const harrier::Shot& shot, double time) {
    return muzzle_of(def, shot) + (widen(shot.velocity) + widen(def.gravity) * (time / 2)) * time;
}

inline double miss_of(const harrier::AimDef& def, const harrier::Shot& shot) {
    return distance(shot_at(def, shot, shot.time), target_at(def, double{def.delay} + shot.time));
}

inline bool is_sound(const harrier::Shot& shot) {
    const double sum = length(widen(shot.velocity)) + length(widen(shot.impact)) + length(widen(shot.origin));
    return std::isfinite(sum + shot.time + shot.miss) && shot.time >= 0 &&
           std::abs(length(widen(shot.direction)) - 1) < 1e-5;
}

inline testing::AssertionResult is_at(harrier::Vec3 actual, harrier::Vec3 expected, double within = 1e-3) {
    if (distance(widen(actual), widen(expected)) <= within) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "it is at " << actual.x << ", " << actual.y << ", " << actual.z;
}

inline testing::AssertionResult hits_after(const harrier::AimDef& def, double seconds, double within = 1e-4) {
    const harrier::Shot shot = aim(def);
    if (shot && std::abs(shot.time - seconds) <= within && miss_of(def, shot) < 1e-3) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure()
           << name(shot.status) << " after " << shot.time << " s, off by " << miss_of(def, shot);
}

}  // namespace flight
