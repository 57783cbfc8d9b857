#pragma once

#include <array>

#include "crowd/grid.hpp"

namespace harrier::detail {

/// At most this many bodies are left out of the cells, so that a boss does not swell them for its minions.
inline constexpr Index most_oversize = 16;

/// What the grid must know of the colliding bodies before it can lay out its cells.
struct Survey {
    Index count = 0;
    float largest_radius = 0;
    std::array<float, most_oversize + 1> longest_reaches{};  ///< Longest first.
    float least_inverse_mass = unlimited;
    float most_inverse_mass = 0;
    bool has_priorities = false;
    std::uint16_t shared_layers = 0xffff;  ///< Those that every body is in, and collides with.
};

Survey survey_bodies(const BodyGrid::Input& input, const Jobs& jobs);

inline float reach_of(const Shape& shape, Vec2f velocity, const Lookout& lookout) {
    if (shape.avoidance < lookout.from) return shape.radius;
    const auto speed = static_cast<float>(length(velocity));
    return shape.radius * lookout.radii + speed * lookout.seconds;
}

/// The game may not pass on a push, so a body that it moves counts as far heavier than Harrier's own.
inline float inverse_mass_of(const Shape& shape) {
    return shape.moved_by == MovedBy::game ? shape.inverse_mass * 0x1p-10f : shape.inverse_mass;
}

}  // namespace harrier::detail
