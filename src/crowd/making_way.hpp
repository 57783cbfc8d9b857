#pragma once

#include "crowd/meetings.hpp"

// How a body gets out of the way of one that has the right of way.
namespace harrier::detail {

/// The velocity that a body is trying for.
inline Vec2 attempt_of(const Agents& agents, Index slot) {
    const Passing& passing = agents.passing[slot];
    return passing.kind == Passing::Kind::making_way ? passing.velocity : agents.wanted[slot];
}

/// The blocker steps aside, and as far as walls forbid that, back.
void make_way(const Meetings& step, Index blocker, Index comer);

/// Nothing stops a body that crosses a link, so those ahead of it make way before it gets to them.
void clear_link(const Meetings& step, const Aloft& crosser);

}  // namespace harrier::detail
