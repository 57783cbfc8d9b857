#include "motion/wander.hpp"

#include "decision/walls.hpp"
#include "orders/orders.hpp"

namespace harrier::detail {
namespace {

/// The tangent of the angle at which it leaves a wall.
constexpr double glancing_slope = 0.4;

/// Its range by default, in radii. A point has no size to go by, so it ranges as far as it walks in some
/// seconds.
constexpr float radii_in_range = 20;
constexpr float seconds_in_range = 3;

/// In ranges from its center: how far out it turns back round a wall, and how far in it then comes.
constexpr double strayed = 1.1;
constexpr double returned = 0.7;

/// Turns a direction off the walls ahead, at a shallow angle.
Vec2 glance_off_walls(Vec2 direction, double speed, const Decision& decision) {
    const Vec2 first_normal = look_along(direction, speed, decision).normal;
    if (first_normal == Vec2{}) return direction;
    const bool keeps_wall_right = cross(first_normal, direction) < 0;
    Vec2 normal = first_normal;
    for (int wall = 0; wall < most_walls_in_a_corner && normal != Vec2{}; ++wall) {
        direction = unit((keeps_wall_right ? -left_of(normal) : left_of(normal)) + normal * glancing_slope);
        normal = look_along(direction, speed, decision).normal;
    }
    return direction;
}

}  // namespace

Status check(const Wander& order) {
    const float range = order.range.value_or(1);
    return first_fault(check_point(order.center.value_or(Vec3{})), check_distance(range),
                       unless(range > 0, Status::invalid_distance), check_speed(order.speed_factor));
}

Intent decide(const Wander& order, Decision& decision) {
    const AgentDef& settings = decision.settings();
    const Spot here = decision.spot();
    const Spot start = order.center ? decision.spot_of(*order.center) : here;
    auto& memory =
        decision.memory(WanderMemory{start.point, start.height, decision.agents.facing[decision.self]});
    const Spot center{memory.center, memory.center_height};
    const double range = order.range.value_or(settings.radius > 0 ? radii_in_range * settings.radius
                                                                  : seconds_in_range * settings.speed);
    if (range == 0 || settings.speed == 0) return hold(Reason::wandering);

    // The pull toward the center cannot lead round a wall, but a way can.
    const double out = distance(here.point, center.point) / range;
    const bool was_returning = memory.returning;
    memory.returning = was_returning ? out > returned && !decision.outcome.cut_off
                                     : out > strayed && !decision.navigator.can_touch(here, center);
    if (memory.returning || (was_returning && out > strayed)) {
        memory.returning = true;
        memory.direction = decision.agents.facing[decision.self];
        return head_for(center, Reason::going_home, order.speed_factor);
    }

    const double speed = wander_speed(double{settings.speed} * order.speed_factor, settings.acceleration,
                                      range, decision.seconds);
    const Vec2 wanted =
        wander(memory.direction, decision.mind.random,
               {here.point, center.point, range, speed, settings.turn_rate, decision.seconds});
    memory.direction = glance_off_walls(wanted, speed, decision);
    decision.restless = true;
    return move_along(memory.direction, Reason::wandering, static_cast<float>(speed / settings.speed));
}

}  // namespace harrier::detail
