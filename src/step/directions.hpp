#pragma once

#include "motion/drive.hpp"
#include "routing/world_view.hpp"

namespace harrier::detail {

/// For a body that moves in four or eight directions: the goal to drive to now, in place of one that lies at
/// any angle. `sight` is the offset to the point that it must keep a clear run to, if it is going to one.
DriveGoal goal_in_allowed_direction(const StepView& step, Index slot, const DriveGoal& goal,
                                    std::optional<Vec2> sight, const DriveLimits& limits);

}  // namespace harrier::detail
