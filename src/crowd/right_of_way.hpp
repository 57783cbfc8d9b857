#pragma once

#include "crowd/meetings.hpp"

// One rule clears every way: a body with the right of way has the body that blocks it make way, and that one
// passes the right on to whoever blocks it in turn. This is the priority inheritance of Okumura, Machida,
// Defago and Tamura (IJCAI 2019), for bodies that are not on a grid. As it disturbs others, a body first
// waits its turn, bears right or goes round.
namespace harrier::detail {

/// Has each blocked body decide how to get on, from the next step. `decides` is scratch.
void settle_right_of_way(const Meetings& step, std::vector<std::uint8_t>& decides);

/// Whether a body is held up only until others have gone by, so that it is not stuck. A queue is stuck if its
/// front is, and hears of that from one body to the next.
bool waits_its_turn(const Agents& agents, Index slot);

/// Whether it is behind another of its queue that has yet to arrive, and that it cannot shove.
bool is_deep_in_queue(const Agents& agents, Index slot);

}  // namespace harrier::detail
