#pragma once

#include "core/vec2.hpp"

// A body never presses on those ahead of it, so chasers from one side would heap up behind their target like
// sand. Instead, those that are held up edge sideways, toward the side where the pile is thin.
namespace harrier::detail {

/// The chasers that stand round a target.
struct Pile {
    bool has_front = false;  ///< One of them is within reach.
    Vec2 drift{};            ///< Toward its thin side, and longer the more lopsided it is.
    /// How far back along their ways it reaches, with no gap, round a target that stands or creeps. Else 0.
    float depth = 0;

    [[nodiscard]] bool holds(double way_left) const { return way_left < depth; }

    /// For a chaser in it that is blocked, heading for the target in this direction.
    [[nodiscard]] Vec2 bend(Vec2 direction) const {
        const Vec2 side = left_of(direction);
        return unit(direction + side * dot(drift, side));
    }
};

struct PileSums {
    Vec2 directions{};
    double distances = 0;
    double depth = 0;
    Index in_front = 0;
    Index behind = 0;
};

}  // namespace harrier::detail
