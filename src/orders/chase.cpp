#include "decision/beat.hpp"
#include "decision/targets.hpp"
#include "orders/orders.hpp"
#include "tactics/tactics.hpp"

namespace harrier::detail {
namespace {

/// Having given up, a chaser sets out again only for a target this far inside its leash.
constexpr double share_of_leash_to_resume = 0.8;

/// Each tactic has its own kind of memory, with this as a part.
ChaseMemory& memory_of(const Chase& order, const Decision& decision) {
    const Spot start = order.home ? decision.spot_of(*order.home) : decision.spot();
    const ChaseMemory fresh{start.point, start.height};
    if (order.tactic == ChaseTactic::intercept) return decision.memory(InterceptMemory{fresh}).chase;
    if (order.tactic == ChaseTactic::surround) return decision.memory(SurroundMemory{fresh}).chase;
    return decision.memory(fresh);
}

/// What a leashed chaser does instead of chasing, if anything.
std::optional<Intent> obey_leash(const Chase& order, Index target, Decision& decision) {
    ChaseMemory& memory = memory_of(order, decision);
    const Spot home{memory.home, memory.home_height};
    const auto from_home = [&](Spot spot) { return decision.navigator.span(home, spot); };

    if (memory.hunting && from_home(decision.spot()) > order.leash) {
        decision.say(EventKind::gave_up);
        memory.hunting = false;
        memory.going_home = true;
    }
    if (memory.going_home) {
        Intent intent = travel_to(home, {}, decision);
        intent.reason = Reason::going_home;
        intent.speed_factor = order.speed_factor;
        if (!decision.has_reached(intent)) return intent;
        memory.going_home = false;
    }
    memory.hunting = memory.hunting || (target != none && from_home(decision.agents.spot(target)) <=
                                                              share_of_leash_to_resume * order.leash);
    if (!memory.hunting) return hold(Reason::at_home);
    return std::nullopt;
}

}  // namespace

Status check(const Chase& order) {
    return first_fault(check_distance(order.reach.value_or(0)),
                       unless(order.tactic <= ChaseTactic::surround, Status::invalid_option),
                       check_speed(order.speed_factor), check_time(order.look_ahead),
                       unless(is_limit(order.leash), Status::invalid_distance),
                       check_point(order.home.value_or(Vec3{})),
                       unless(order.attackers >= 0, Status::invalid_number));
}

Intent decide(const Chase& order, Decision& decision) {
    const Choice choice = choose_target(order.target, decision);
    if (!is_unlimited(order.leash)) {
        if (const std::optional<Intent> intent = obey_leash(order, choice.target, decision)) return *intent;
    }
    if (choice.pending) return await_choice(choice, decision);
    if (choice.target == none) return hold(Reason::no_target);

    Intent intent = run_at(choice.target, order.reach, decision);
    decision.may_doze = order.tactic == ChaseTactic::follow && !order.until_seen && is_unlimited(order.leash);
    intent.teams = choice.teams;
    intent.collects = order.collect;
    intent.speed_factor = order.speed_factor;
    intent.look_ahead = order.look_ahead;
    if (order.until_seen && is_in_sight(choice.target, decision)) {
        intent.move = Intent::Move::hold;
        intent.reason = Reason::target_in_sight;
        intent.faces_target = true;
        return intent;
    }
    if (order.tactic == ChaseTactic::intercept) return intercept(order, intent, decision);
    if (order.tactic == ChaseTactic::surround) return surround(intent, decision);
    return intent;
}

}  // namespace harrier::detail
