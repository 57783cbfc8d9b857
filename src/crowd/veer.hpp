#pragma once

#include "crowd/meetings.hpp"

// Streams keep to the right. A body that is held up by an oncoming one bears right, and hands that on to the
// bodies that go its way, so a whole stream shifts at once and the two shear past each other.
namespace harrier::detail {

/// The direction in which a body walks whose way lies in this one.
inline Vec2 veered(Vec2 direction, int veer) {
    // A full veer leans a little backward, or two rough fronts would lock like gears.
    constexpr double backward = 0.3;
    const double share = min_of(veer / double{full_veer}, 1);
    return unit(direction * (1 - share * (1 + backward)) - left_of(direction) * share);
}

/// For a body that is blocked by an oncoming one. False if a wall leaves it no room to its right.
bool bear_right(const Meetings& step, Index slot);

/// For two bodies that go the same way, of which one blocks the other.
void share_veer(const Meetings& step, Index a, Index b);

/// Lets a step's worth of a body's veer go.
void straighten(const Meetings& step, Index slot);

}  // namespace harrier::detail
