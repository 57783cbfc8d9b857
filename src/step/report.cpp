#include <utility>

#include "orders/orders.hpp"
#include "step/simulation.hpp"

// The last phase: who has come within reach, and the step's list of events.
namespace harrier::detail {
namespace {

/// A body that makes less than this share of its pace is resting against what blocks it.
constexpr double resting_share = 0.5;

bool rests_against_settled(const Agents& agents, Index slot) {
    const Index blocker = agents.blocker[slot];
    if (!agents.intent[slot].settles || blocker == none) return false;
    const Intent& theirs = agents.intent[blocker];
    const Vec2 headway = agents.velocity[slot];
    return theirs.settles && theirs.move == Intent::Move::hold &&
           Vec2(theirs.point) == Vec2(agents.intent[slot].point) &&
           dot(headway, unit(agents.course[slot].aim - agents.position[slot])) <
               resting_share * agents.course[slot].pace;
}

bool is_at_point(const Simulation& simulation, Index slot, double reach) {
    const Agents& agents = simulation.agents;
    const Route& route = agents.route[slot];
    if (route.goal == none) return false;
    const Goal& goal = simulation.router.goals[route.goal];
    const Navigator& navigator = simulation.navigator(slot);
    // The point itself may be in a wall, so it is the nearest place to it that must be in plain reach.
    return !route.cut_off && navigator.span(agents.spot(slot), goal.spot) <= reach &&
           navigator.can_touch({agents.position[slot], agents.height[slot]},
                               {goal.root.point, goal.root_height});
}

std::uint64_t user_data_of(const Simulation& simulation, AgentId agent) {
    const Index slot = simulation.agents.find(agent);
    if (slot != none) return simulation.agents.user_data[slot];
    for (const Departed& departed : simulation.departed) {
        if (departed.id == agent) return departed.user_data;
    }
    return 0;
}

AgentId subject_of(EventKind kind, const Agents& agents, Index slot) {
    const Mind& mind = agents.mind[slot];
    switch (kind) {
        case EventKind::target_lost:
            if (mind.lost_mood_target && (mind.has_target || !mind.target))
                return target_of(agents.order(slot))->agent;
            return mind.target;
        case EventKind::target_changed:
        case EventKind::spotted:
        case EventKind::lost_sight:
        case EventKind::gave_up:
        case EventKind::cornered:
        case EventKind::caught:
        case EventKind::out_of_reach: return mind.target;
        case EventKind::unreachable:
        case EventKind::too_slow: return agents.intent[slot].target;
        default: return {};
    }
}

void tell_state(Agents& agents, Index slot, Event& event) {
    const Mind& mind = agents.mind[slot];
    if (std::exchange(agents.marks[slot].changed_band, false)) event.band = mind.band;
    if (const auto* guard = std::get_if<GuardMemory>(&mind.memory)) event.guard_state = guard->state;
}

void list_events(Simulation& simulation, Index slot) {
    Agents& agents = simulation.agents;
    const EventSet said = std::exchange(agents.pending_events[slot], 0);
    for (int bit = 0; said >> bit != 0; ++bit) {
        if ((said >> bit & 1) == 0) continue;
        Event event{.kind = static_cast<EventKind>(bit), .agent = agents.id(slot)};
        event.user_data = agents.user_data[slot];
        event.target = subject_of(event.kind, agents, slot);
        if (event.target) event.target_user_data = user_data_of(simulation, event.target);
        if (event.kind == EventKind::state_changed) tell_state(agents, slot, event);
        if (event.kind == EventKind::arrived) event.point = agents.intent[slot].point_index;
        if (event.kind == EventKind::link_entered || event.kind == EventKind::link_left)
            event.link = agents.overrides[slot].link;
        simulation.events.push_back(event);
    }
    if ((said & bit_of(EventKind::link_left)) != 0) {
        agents.overrides[slot].link = none;
        agents.wanted[slot] = limit_length(agents.wanted[slot], agents.course[slot].pace);
        agents.refresh(slot);
        agents.wake(slot);
    }
}

void check_catch(Simulation& simulation, Index slot, double reach) {
    Agents& agents = simulation.agents;
    Route& route = agents.route[slot];
    const Index target = agents.find(agents.intent[slot].target);
    if (target == none) return;
    const Navigator& navigator = simulation.navigator(slot);
    const double span = navigator.span(agents.spot(slot), agents.spot(target));

    if (route.reached) {
        // Having got behind a wall or onto another floor, it is farther by way than it looks.
        const double way =
            route.has_way && route.goal != none && !agents.intent[slot].collects ? agents.remaining(slot) : 0;
        const double release = release_distance(reach, agents.shape[slot].radius);
        const bool is_away = span > release || ((way > release || route.cut_off) &&
                                                !navigator.can_touch(agents.spot(slot), agents.spot(target)));
        if (!is_away) return;
        route.reached = false;
        agents.say(slot, EventKind::out_of_reach);
        return;
    }

    const auto on_floor = [&](Index body) { return Spot{agents.position[body], agents.height[body]}; };
    const bool is_crossing = agents.overrides[slot].link != none || agents.overrides[target].link != none;
    if (span > reach || is_crossing || !navigator.can_touch(on_floor(slot), on_floor(target))) return;
    route.reached = true;
    agents.say(slot, EventKind::caught);
    if (!agents.intent[slot].collects) return;
    agents.mind[slot].has_target = false;
    list_events(simulation, target);
    remove_agent(simulation, target);
}

void check_reach(Simulation& simulation, Index slot) {
    Agents& agents = simulation.agents;
    const double reach = reach_of(agents, simulation.router.goals, slot);
    if (agents.intent[slot].target) return check_catch(simulation, slot, reach);
    if (agents.route[slot].reached || agents.overrides[slot].link != none) return;
    if (!is_at_point(simulation, slot, reach) && !rests_against_settled(agents, slot)) return;
    agents.route[slot].reached = true;
    agents.say(slot, EventKind::arrived);
    agents.wake(slot);
}

}  // namespace

void report(Simulation& simulation) {
    Agents& agents = simulation.agents;
    const Index known_departed = count(simulation.departed);
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        if (agents.nears_goal[slot] != 0) check_reach(simulation, slot);
        if (agents.pending_events[slot] != 0) list_events(simulation, slot);
    }
    simulation.departed.erase(simulation.departed.begin(), simulation.departed.begin() + known_departed);
}

}  // namespace harrier::detail
