#pragma once

#include "crowd/crowd.hpp"

namespace harrier::detail {

/// What bodies go by when they decide how to pass each other, after contact has found who blocks whom. They
/// decide one at a time, in order of slot, and write only `passing`.
struct Meetings : CrowdStep {
    BodyGrid& grid;

    /// Calls `visit(other)` for the bodies that `slot` can meet, and that are nearer than `gap` to touching
    /// it if it stood at `point`.
    template <class Visit>
    void for_each_within(Index slot, Vec2 point, double gap, const Visit& visit) const {
        // Contact has no use for those that rest far off, but a way round a crowd has.
        if (grid.leaves_some_out()) grid.sort({agents, agents.allowed, Lookout{}}, jobs);
        const Shape& own = agents.shape[slot];
        grid.for_each_near(point, own.radius + gap, [&](Index other) {
            const double touching = double{own.radius} + agents.shape[other].radius;
            if (other == slot || length_squared(agents.position[other] - point) >= square(touching + gap))
                return;
            if (is_level(slot, other) && collide(own, agents.shape[other])) visit(other);
        });
    }

    /// Whether two bodies are at heights at which they meet. As in contact, their distance allows for a
    /// slope.
    [[nodiscard]] bool is_level(Index slot, Index other) const {
        if (!has_heights && !has_tall_bodies) return true;
        const auto girth = [&](Index body) {
            return has_tall_bodies ? girth_of(agents, body, agents.height[body])
                                   : Girth{agents.height[body], agents.shape[body].radius};
        };
        const Girth own = girth(slot);
        const Girth theirs = girth(other);
        return square(double{theirs.middle} - own.middle) <=
               square(double{own.half_height} + theirs.half_height) +
                   length_squared(agents.position[other] - agents.position[slot]) / 4;
    }

    /// Has a body do something for a while, in place of what it did.
    void begin(Index slot, Passing next) const {
        next.veer = passing[slot].veer;
        passing[slot] = next;
    }
};

}  // namespace harrier::detail
