#pragma once

#include "crowd/meetings.hpp"

// Bodies that settle at one point, or stand within reach of one target. Nobody goes round such a group: those
// inside its rim move up, away from a newcomer that is held up outside it, and fill the disk as water fills a
// bowl.
namespace harrier::detail {

/// For a body that is held up by its group. False if it is inside the rim already, or the group has no room
/// left.
bool move_group_up(const Meetings& step, Index slot);

}  // namespace harrier::detail
