#include "orders/orders.hpp"
#include "tactics/tactics.hpp"

namespace harrier::detail {
namespace {

/// Having rested, it runs again only when a threat is this far inside its safe distance.
constexpr double share_of_safe_distance_to_run = 0.9;

}  // namespace

Status check(const Flee& order) {
    return first_fault(
        unless(order.tactic <= FleeTactic::escape, Status::invalid_option), check_time(order.look_ahead),
        unless(is_limit(order.safe_distance), Status::invalid_distance), check_speed(order.speed_factor));
}

Intent decide(const Flee& order, Decision& decision) {
    const Index nearest = mind_threats(order.from, decision);
    if (nearest == none) return hold(Reason::no_target);

    const bool escapes = order.tactic == FleeTactic::escape;
    FleeMemory& memory = escapes ? decision.memory<RefugeMemory>().flee : decision.memory<FleeMemory>();
    const double gap = decision.navigator.span(decision.spot(), decision.agents.spot(nearest));
    memory.resting = gap > order.safe_distance * (memory.resting ? share_of_safe_distance_to_run : 1);
    if (memory.resting) return hold(Reason::safe);
    return escapes ? escape(order, decision) : run_away(order, memory, decision);
}

}  // namespace harrier::detail
