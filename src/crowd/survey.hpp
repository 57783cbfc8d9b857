#pragma once

#include <array>

#include "agents/bodies.hpp"

namespace harrier::detail {

/// At most this many bodies are left out of the cells, so that a boss does not swell them for its minions.
inline constexpr Index most_oversize = 16;

/// The game may not pass on a push, so a body that it moves counts as far heavier than Harrier's own.
inline constexpr float games_share_of_push = 0x1p-10f;

/// What the grid must know of the colliding bodies before it can lay out its cells.
struct Survey {
    Index count = 0;
    float largest_radius = 0;
    float least_inverse_mass = unlimited;
    float most_inverse_mass = 0;
    bool has_priorities = false;
    std::uint16_t shared_layers = 0xffff;  ///< Those that every body is in, and collides with.
    std::array<float, most_oversize + 1> longest_reaches{};  ///< Longest first.

    void note_reach(float reach);
    void add(const Survey& part);
};

}  // namespace harrier::detail
