#pragma once

#include "crowd/crowd.hpp"

namespace harrier::detail {

/// What bodies go by when they decide how to pass each other, after contact has found who blocks whom. They
/// decide one at a time, in order of slot, and write only `passing`.
struct Meetings : CrowdStep {
    const BodyGrid& grid;

    /// Calls `visit(other)` for the bodies that `slot` can meet, and that are nearer than `gap` to touching
    /// it if it stood at `point`.
    template <class Visit>
    void for_each_within(Index slot, Vec2 point, double gap, const Visit& visit) const {
        const Shape& own = agents.shape[slot];
        grid.for_each_near(point, own.radius + gap, [&](Index other) {
            const double touching = double{own.radius} + agents.shape[other].radius;
            if (other == slot || length_squared(agents.position[other] - point) >= square(touching + gap))
                return;
            // As in contact, the distance between them allows for a slope.
            const double rise = has_heights ? double{agents.height[other]} - agents.height[slot] : 0;
            const double span_squared = length_squared(agents.position[other] - agents.position[slot]);
            if (square(rise) <= square(touching) + span_squared / 4 && collide(own, agents.shape[other]))
                visit(other);
        });
    }

    /// Has a body do something for a while, in place of what it did.
    void begin(Index slot, Passing next) const {
        next.veer = passing[slot].veer;
        passing[slot] = next;
    }
};

}  // namespace harrier::detail
