#pragma once

#include "decision/decision.hpp"

// For orders that steer by direction, and so have no way to keep them off walls.
namespace harrier::detail {

/// A direction that this many walls in turn have turned aside leads nowhere.
inline constexpr int most_walls_in_a_corner = 3;

/// Looks along a unit direction, as far as the body needs to turn aside or stop.
inline Probe look_along(Vec2 direction, double speed, const Decision& decision) {
    const AgentDef& settings = decision.settings();
    const double now = length(decision.agents.wanted[decision.self]);
    const double to_brake = settings.acceleration > 0 ? square(now) / (2 * double{settings.acceleration}) : 0;
    const double to_turn = settings.turn_rate > 0 ? now / settings.turn_rate : 0;
    const double range = 2 * speed * decision.seconds + settings.radius / 2.0 + max_of(to_brake, to_turn);
    const Place here = decision.place();
    return decision.navigator.probe(here, decision.agents.height[decision.self],
                                    here.point + direction * range);
}

}  // namespace harrier::detail
