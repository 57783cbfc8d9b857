#pragma once

#include "routing/goals.hpp"
#include "search/weighed_search.hpp"

// Measuring what bodies cost each other in time.
namespace harrier::detail {

/// Time lost fades over this many radii of headway, so `Holdup::seconds` is what that stretch costs.
inline constexpr double radii_of_memory = 6;

/// No wait counts for more seconds than this, which bounds how far a search looks for a way round.
inline constexpr double longest_weighed_wait = 60;

/// The time that it loses on a stretch, over the time that the stretch should take.
inline double slowdown_of(const Agents& agents, Index slot) {
    const double stretch = radii_of_memory * agents.shape[slot].radius;
    return stretch > 0 ? double{agents.holdup[slot].seconds} * agents.course[slot].pace / stretch : 0;
}

/// Whether it has somewhere to get to, and the speed to.
bool is_under_way(const Agents& agents, Index slot);

/// Whether another way could get it there sooner. None can to the crowd round a goal.
bool may_bypass(const Agents& agents, const Goals& goals, Index slot);

/// Whether it is under way at less than half its speed.
inline bool is_held_up(const Agents& agents, Index slot) {
    return !agents.holdup[slot].stands && slowdown_of(agents, slot) > 1;
}

/// For an agent that is about to think, while `Progress::last` is still where it last did.
void watch_holdup(const WorldView& world, const Goals& goals, Index slot, Holdup& holdup);

/// For whom bodies are weighed.
struct Weigher {
    Index slot = none;
    double waited = 0;  ///< The longest holdup of those who head its way.
    Index queuing = 0;  ///< How many are held up.
};

/// What a body with some radius costs a walker. It leaves the place unset.
Load load_of(const Agents& agents, Index slot, const Weigher& walker);

}  // namespace harrier::detail
