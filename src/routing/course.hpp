#pragma once

#include "routing/way_cursor.hpp"

// Turning an intent and a way into the course that steering follows. Each writes only the agent's own slot.
namespace harrier::detail {

struct CourseContext {
    Agents& agents;
    const Navigator& navigator;
    const Goals& goals;
    Index self = none;
    double seconds = 0;
};

/// For an intent that needs no way: holding, or moving along a direction or a clear run.
void set_free_course(const CourseContext& context);

/// Straight for the goal.
void set_straight_course(const CourseContext& context);

/// Along a way. It leaves the cursor past the bends that the agent passes in this step. Returns the
/// link's end that it is to enter now, or `none`.
[[nodiscard]] Index set_course(const CourseContext& context, WayCursor& way);

/// This moves the body, which others may be reading, so it is for serial phases only.
void enter_link(const CourseContext& context, Index entrance);

/// While no way is known.
void set_waiting_course(const CourseContext& context);

/// How near to its goal or target an agent must come.
double reach_of(const Agents& agents, const Goals& goals, Index slot);

/// The distance at which what was within reach has clearly got away.
inline double release_distance(double reach, double radius) { return 1.2 * reach + radius; }

}  // namespace harrier::detail
