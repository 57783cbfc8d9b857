// An order that the game wrote: tells its function the situation, and makes an intent of the answer.
#include <algorithm>

#include "decision/beat.hpp"
#include "decision/custom_orders.hpp"
#include "decision/targets.hpp"
#include "orders/orders.hpp"

namespace harrier::detail {
namespace {

/// They are copied for each thought, so they are few.
constexpr std::size_t most_parameters = 16;

// Snapshots drop the sign of a zero, so a function that saw one, as `atan2` does, would differ on a replay.
float without_minus_zero(float number) { return number + 0.0f; }
Vec3 without_minus_zero(Vec3 v) {
    return {without_minus_zero(v.x), without_minus_zero(v.y), without_minus_zero(v.z)};
}
AgentState without_minus_zero(AgentState state) {
    for (Vec3* each : {&state.position, &state.velocity, &state.wanted_velocity})
        *each = without_minus_zero(*each);
    state.heading = without_minus_zero(state.heading);
    return state;
}

bool are_finite(std::span<const float> numbers) {
    return std::all_of(numbers.begin(), numbers.end(), [](float number) { return is_finite(number); });
}

bool is_valid(const Action& action) {
    return action.kind <= ActionKind::along && is_vector(action.point) && is_vector(action.direction) &&
           is_amount(action.reach.value_or(0)) && is_amount(action.speed_factor);
}

/// All but the lists, which are the caller's to lend.
Situation situation_of(const Custom& order, Index target, const Decision& decision) {
    const Agents& agents = decision.agents;
    const bool is_first = !std::holds_alternative<Notes>(decision.mind.memory);
    const AgentId pursued = decision.intent().target;
    const bool outcome_stands = !is_first && (!pursued || (target != none && pursued == agents.id(target)));
    Situation situation{.agent = without_minus_zero(agents.state(decision.self)),
                        .speed = without_minus_zero(decision.settings().speed),
                        .point = without_minus_zero(order.point),
                        .is_first = is_first,
                        .reached = outcome_stands && decision.outcome.reached,
                        .cut_off = outcome_stands && decision.outcome.cut_off,
                        .stuck = !is_first && agents.progress[decision.self].stuck,
                        .time = decision.customs->time,
                        .elapsed = is_first ? 0 : static_cast<float>(decision.elapsed),
                        .random = decision.mind.random.uniform_float()};
    if (target != none) {
        situation.target = without_minus_zero(agents.state(target));
        situation.sees_target = is_in_sight(target, decision);
    }
    return situation;
}

/// A hold keeps a place that was reached or cut off in mind. Otherwise a function that holds for that
/// reason would lose the reason, and set out again on every other step.
Intent hold_for(const Situation& situation, const Decision& decision) {
    if (!situation.reached && !situation.cut_off) return hold(Reason::ordered);
    Intent intent = decision.intent();
    intent.speed_factor = 0;
    return intent;
}

Intent movement_for(const Action& action, Index target, const Decision& decision) {
    if (action.kind == ActionKind::to_point)
        return travel_to(decision.spot_of(action.point), action.reach, decision);
    if (action.kind == ActionKind::to_target)
        return target != none ? run_at(target, action.reach, decision) : hold(Reason::no_target);
    const Vec2 direction = unit(decision.spot_of(action.direction).point);
    return direction != Vec2{} ? move_along(direction, Reason::ordered, 1) : hold(Reason::ordered);
}

Intent intent_for(const Action& action, const Situation& situation, Index target, const Decision& decision) {
    const bool holds = action.kind == ActionKind::hold;
    Intent intent = holds ? hold_for(situation, decision) : movement_for(action, target, decision);
    if (!holds) intent.speed_factor = action.speed_factor;
    intent.announces = action.announces && (intent.move == Intent::Move::to_point || intent.target);
    intent.faces_target = action.faces_target && target != none;
    return intent;
}

Intent ask_the_game(Decision& decision) {
    const auto& order = decision.order<Custom>();
    const bool names_target = order.target.agent || order.target.teams != 0;
    const Choice choice = names_target ? choose_target(order.target, decision) : Choice{};
    if (choice.pending) return await_choice(choice, decision);

    Situation situation = situation_of(order, choice.target, decision);
    std::array<float, most_parameters> parameters{};
    for (Index i = 0; i < count(order.parameters); ++i)
        parameters[i] = without_minus_zero(order.parameters[i]);
    situation.parameters = std::span(parameters).first(order.parameters.size());
    Notes memory = decision.notes();
    situation.memory = memory;

    const Action action = decision.customs->function_for(order)(situation);
    const bool is_sound = is_valid(action) && are_finite(memory);
    decision.restless = decision.restless || action.thinks_every_step || !is_sound;
    if (!is_sound) {
        decision.customs->has_bad_action = true;
        return hold(Reason::bad_action);
    }
    for (Index i = 0; i < count(memory); ++i) decision.notes()[i] = without_minus_zero(memory[i]);
    Intent intent = intent_for(action, situation, choice.target, decision);
    keep_choosing(choice, intent, decision);
    return intent;
}

}  // namespace

bool is_defined(const Order& order, const CustomOrders& customs) {
    bool defined = true;
    for_each_part(order, [&](const Order& part) {
        if (const auto* custom = std::get_if<Custom>(&part))
            defined = defined && customs.functions.contains(custom->name);
    });
    return defined;
}

Status check(const Custom& order) {
    return first_fault(check_point(order.point),
                       unless(order.parameters.size() <= most_parameters, Status::too_large),
                       unless(are_finite(order.parameters), Status::invalid_number));
}

Intent decide(const Custom& /*order*/, Decision& decision) { return decision.defer_to(ask_the_game); }

}  // namespace harrier::detail
