#include "decision/beat.hpp"
#include "orders/orders.hpp"

namespace harrier::detail {
namespace {

/// A settled body that has made way waits this long before it goes back, or it would get in the way again.
constexpr float seconds_before_going_back = 1;

/// Whether a body that has settled is on its way back to its point, having made way.
bool goes_back(const Intent& to_point, TravelMemory& memory, const Decision& decision) {
    const Agents& agents = decision.agents;
    const Passing::Kind passing = agents.passing[decision.self].kind;
    const Vec2 here = decision.spot().point;
    if (passing == Passing::Kind::making_way) {
        memory.waiting = seconds_before_going_back;
        return false;
    }
    if (memory.waiting > 0) {
        memory.waiting = static_cast<float>(max_of(memory.waiting - decision.elapsed, 0));
        return memory.waiting == 0 && distance(here, memory.rest_point) > decision.settings().radius / 2;
    }
    if (!same_destination(to_point, agents.intent[decision.self])) return false;
    memory.rest_point = here;
    const bool gives_up = passing == Passing::Kind::settling || agents.progress[decision.self].stuck;
    const Course& course = agents.course[decision.self];
    // A point that is in a wall stays out of reach.
    const bool is_at_end =
        course.wake_within == 0 && distance(here, course.aim) <= decision.settings().radius / 2;
    return !gives_up && !is_at_end && agents.remaining(decision.self) > to_point.reach;
}

}  // namespace

Status check(const GoTo& order) {
    return first_fault(check_point(order.point), check_distance(order.reach.value_or(0)),
                       check_speed(order.speed_factor));
}

Intent decide(const GoTo& order, Decision& decision) {
    auto& memory = decision.memory<TravelMemory>();
    Intent intent = travel_to(decision.spot_of(order.point), order.reach, decision);
    intent.speed_factor = order.speed_factor;
    intent.settles = order.settle;
    if (!memory.finished && decision.has_reached(intent)) {
        memory = {.rest_point = decision.spot().point, .finished = true};
    }
    decision.may_doze = !memory.finished;
    if (!memory.finished) return intent;
    if (order.settle && !decision.has_reached(intent) && goes_back(intent, memory, decision)) {
        intent.reason = Reason::going_home;
        intent.announces = false;
        return intent;
    }
    return {.reason = Reason::arrived,
            .holds_ground = order.settle,
            .settles = order.settle,
            .point = intent.point,
            .height = intent.height};
}

}  // namespace harrier::detail
