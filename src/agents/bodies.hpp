#pragma once

#include <harrier/agent.hpp>

#include <limits>
#include <vector>

#include "agents/passing.hpp"
#include "core/spot.hpp"

namespace harrier::detail {

/// What other bodies need to know of one.
struct Shape {
    float radius = 0;
    float inverse_mass = 1;  ///< 0 if no body can push it.
    std::uint16_t layers = 1;
    std::uint16_t collides_with = 0xffff;
    Avoidance avoidance = Avoidance::none;  ///< Also `none` in a free slot, and while a link whisks it away.
    MovedBy moved_by = MovedBy::harrier;
    std::uint8_t priority = 0;
    bool alive = false;
    Index navigator = 0;  ///< Which of the world's meshes it walks on.

    friend bool operator==(const Shape&, const Shape&) = default;
};

/// Where a body stands on its mesh.
struct Footing {
    Index polygon = none;  ///< `none` on the open plane.
    /// How far it can still move before its polygon needs another look. Below 0 for one that was just put
    /// there or changed, which needs a look even if it stands still.
    float room = 0;
};

inline constexpr float unknown_room = -1;

/// The rank of a body that is going nowhere: it is shoved aside by all others.
inline constexpr float idle_rank = unlimited;
/// The first among bodies that walk. Before it comes only 0, at which a body that moves plows through others.
inline constexpr float first_rank = std::numeric_limits<float>::min();

/// A body that meets others away from its `position`, which is where its link ends.
struct Aloft {
    Index slot = none;
    Spot spot{};
};

/// The agents' bodies, as arrays by slot. Every step walks through all of these, so they are kept small.
struct Bodies {
    std::vector<Vec2> position;
    std::vector<float> height;
    std::vector<Shape> shape;
    std::vector<Footing> footing;
    std::vector<Vec2f> facing;    ///< Of length 1.
    std::vector<Vec2f> velocity;  ///< Over the last step.

    // A step narrows down each body's velocity through these three.
    std::vector<Vec2f>
        preferred;  ///< Straight along its way; then as anticipation bends it. Empty if none does.
    std::vector<Vec2f> wanted;   ///< Within its limits of acceleration and turning.
    std::vector<Vec2f> allowed;  ///< After contact with other bodies.

    /// A body yields to lower ranks and shoves higher ones. It is the length of its way, or 0 to hold ground.
    std::vector<float> rank;
    /// The body that blocks it most, among those that it touches or nearly does; else `none`.
    std::vector<Index> blocker;
    std::vector<Passing> passing;
    /// Whether it stands still, as it did in the last step, and nothing has disturbed it. Most of a step then
    /// passes it by. `steer` works this out afresh.
    std::vector<std::uint8_t> rests;

    std::vector<Aloft> aloft;  ///< In this step, by rising slot.

    [[nodiscard]] Index slots() const { return count(position); }
};

/// Whether two bodies push each other when they meet.
inline bool collide(const Shape& a, const Shape& b) {
    return a.avoidance != Avoidance::none && b.avoidance != Avoidance::none &&
           (a.layers & b.collides_with) != 0 && (b.layers & a.collides_with) != 0;
}

}  // namespace harrier::detail
