#pragma once

#include <harrier/aim.hpp>
#include <harrier/level.hpp>

namespace harrier {

/// Follows a shot aimed with `def`, along its barrel and then its arc, to the first thing that blocks shots.
/// Walls have no top: an arc can bend round one in a side view, but not clear one along the level's up axis.
/// The arc is followed to within a thousandth of its bulge. Invalid input gives `invalid_number`.
[[nodiscard]] RayHit cast_shot(const Level& level, const AimDef& def, const Shot& shot);

}  // namespace harrier
