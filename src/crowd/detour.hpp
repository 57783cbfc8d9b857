#pragma once

#include "crowd/meetings.hpp"

// Going round bodies that stand. A ghost of the walker rolls along them, as the robot does in Lumelsky and
// Stepanov's "Path-Planning Strategies for a Point Mobile Automaton" (1987), to see whether there is room.
namespace harrier::detail {

/// How long a body that found no room presses on before it looks again.
inline constexpr float seconds_of_pressing = 1;

/// Sends a body round those that stand with `blocker`, by the shorter side. False if neither has room.
bool begin_detour(const Meetings& step, Index slot, Index blocker);

/// Turns a detour along the bodies that are now beside the walker, or ends it if they are passed.
void follow_detour(const Meetings& step, Index slot);

}  // namespace harrier::detail
