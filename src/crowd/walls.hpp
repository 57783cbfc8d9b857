#pragma once

#include "crowd/crowd.hpp"

namespace harrier::detail {

/// Sets a body's preferred velocity to a dodge, less the part that would soon take it into a wall.
void prefer_within_walls(const CrowdStep& step, Index slot, Vec2 dodge);

}  // namespace harrier::detail
