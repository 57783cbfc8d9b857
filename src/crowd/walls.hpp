#pragma once

#include "crowd/crowd.hpp"

namespace harrier::detail {

/// Sets a body's preferred velocity to a dodge, less the part that would soon take it into a wall.
void prefer_within_walls(const CrowdStep& step, Index slot, Vec2 dodge);

/// Makes a stride, in units of which `scale` are one of the game's, what the walls will leave of it. False if
/// they leave all of it.
bool turn_along_wall(const CrowdStep& step, Index slot, double scale, float& x, float& y);

/// What the walls leave of a stride in the game's units.
Vec2 stride_within_walls(const CrowdStep& step, Index slot, Vec2 stride);

/// How much of half its radius a body can move in a direction before it meets a wall, from 0 to 1.
double share_of_room(const CrowdStep& step, Index slot, Vec2 direction);

}  // namespace harrier::detail
