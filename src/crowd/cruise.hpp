#pragma once

#include "agents/agents.hpp"

namespace harrier::detail {

/// The most that `Crowd::cruise` or `Crowd::stride` takes at once.
inline constexpr Index bodies_in_a_batch = 256;

/// What those that have a clear run at a goal aim for, in one step.
struct GoalAim {
    Vec2f point{};
    bool has_drift = false;  ///< Its pile bends the headings of those that are blocked.
};

/// The arrays of steering, by slot, for the bodies that need no care.
struct Cruise {
    const Agents& agents;
    const GoalAim* goal_aims;  ///< By goal.
    float least_seconds;       ///< A body runs on only if it is farther than this from where it must stop.

    Course* course;
    float* rank;
    Vec2f* preferred;  ///< Null if no body anticipates.
    Vec2f* wanted;
    Vec2f* facing;
    std::uint8_t* rests;
};

/// The arrays of moving, by slot.
struct Strides {
    const Vec2f* allowed;
    double seconds;

    Vec2* position;
    Footing* footing;
};

}  // namespace harrier::detail
