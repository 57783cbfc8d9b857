#include "tactics/race.hpp"
#include "tactics/tactics.hpp"

namespace harrier::detail {
namespace {

/// How much running it plans, and how long it keeps to a plan, in seconds.
constexpr double seconds_ahead = 30;
constexpr double shortest_plan = 0.1;
constexpr double longest_plan = 3;

/// With no better ground, it is cornered once a threat can be upon it in so many seconds.
constexpr double seconds_to_be_cornered = 2;

/// Ground is a way out, and not just another nook of the dead end, if it is this many times as far.
constexpr double way_out = 1.5;

/// From this many escapers on, each searches less far, so that all get their turn.
constexpr Index herd = 32;

/// A chaser that runs at its prey, and not ahead of it, cuts it off about as well as one this much slower.
constexpr double caution_of_a_dash = 0.6;

Race::Refuge find_refuge(const Field& threats, const Lead& lead, double speed, double danger,
                         const Decision& decision) {
    const bool is_in_herd = decision.goals[decision.route().team_goal].users >= herd;
    Race::Runner runner{speed, lead.distance + seconds_ahead * speed, is_in_herd ? 24 : 300,
                        is_in_herd ? 4 : 16};
    // A slower runner cannot make up for what it loses at corners, so it leaves a margin.
    if (top_speed(decision.agents, lead.source) > speed) runner.caution = 1.04;
    const bool may_dash = lead.distance < danger && top_speed(decision.agents, lead.source) < speed;
    const Race::Refuge safe = Race(threats, runner, decision).run();
    if (!may_dash || safe.worth >= way_out * danger) return safe;

    Race::Runner daring = runner;
    daring.caution = caution_of_a_dash;
    const Race::Refuge dash = Race(threats, daring, decision).run();
    // The way to a refuge is read from the scout, which holds only its last search.
    return dash.worth >= way_out * danger ? dash : Race(threats, runner, decision).run();
}

void plan_escape(const Field& threats, const Lead& lead, double speed, const Decision& decision) {
    auto& memory = decision.memory<RefugeMemory>();
    const double gap = lead.distance;
    const double threat_speed = top_speed(decision.agents, lead.source);
    const double touching = double{decision.settings().radius} + decision.agents.shape[lead.source].radius;
    const double danger = seconds_to_be_cornered * threat_speed + touching;
    const Race::Refuge refuge = find_refuge(threats, lead, speed, danger, decision);

    set_cornered(memory.cornered ? refuge.worth < way_out * danger : refuge.stop == none && gap < danger,
                 memory, decision);
    memory.gap = static_cast<float>(gap);
    const double seconds = clamp(gap / (speed + threat_speed) / 3, shortest_plan, longest_plan);
    if (refuge.stop == none) {
        memory.plan = make_plan({}, seconds);
        return;
    }
    // For a faster runner, the shortest way to a spot much farther than the threat might lead through it.
    const double way = clamp(threat_speed >= speed ? infinity : gap, 0.6 * speed, 6 * speed);
    Place ahead = decision.planner->scout.along(refuge.stop, refuge.place, way);
    if (refuge.stop == 0) ahead = cast_ray(*decision.navigator.mesh(), decision.place(), ahead.point).end;
    memory.plan = make_plan(spot_at(ahead, decision), seconds);
}

/// Where there is no field to read, it can only run away.
Intent run_blindly(const Flee& order, RefugeMemory& memory, Decision& decision) {
    const bool was_restless = decision.restless;
    const Intent intent = run_away(order, memory.flee, decision);
    const Navigator& navigator = decision.navigator;
    if (navigator.mesh() == nullptr && navigator.graph() == nullptr) decision.restless = was_restless;
    const Spot threat = decision.agents.spot(slot_of(decision.mind().target.value));
    const double danger = seconds_to_be_cornered * pace_of(decision, order.speed_factor);
    if (navigator.span(decision.spot(), threat) > danger) {
        set_cornered(false, memory, decision);
    } else if (intent.move == Intent::Move::hold && navigator.mesh() == nullptr) {
        set_cornered(true, memory, decision);
    }
    return intent;
}

/// The field of its threats, once it has one.
const Field* field_of(const Target& threats, const Decision& decision) {
    const Index goal = decision.route().team_goal;
    if (goal == none) return nullptr;
    const GoalKey& key = decision.goals[goal].key;
    const bool is_right = key.agent == threats.agent && (threats.agent || key.teams == threats.teams);
    return is_right ? decision.goals.field(goal) : nullptr;
}

}  // namespace

Intent escape(const Flee& order, Decision& decision) {
    auto& memory = decision.memory<RefugeMemory>();
    const double speed = pace_of(decision, order.speed_factor);
    // The field of its own team would have itself for the nearest threat.
    const bool is_own_team = !order.from.agent && (decision.settings().teams & order.from.teams) != 0;
    if (decision.navigator.mesh() == nullptr || is_own_team || speed == 0)
        return run_blindly(order, memory, decision);

    const Field* threats = field_of(order.from, decision);
    std::optional<Lead> lead;
    if (threats != nullptr) lead = threats->look_up(decision.place());
    Intent intent = threats != nullptr ? Intent{} : run_blindly(order, memory, decision);
    intent.target = order.from.agent;
    intent.teams = order.from.agent ? 0 : order.from.teams;
    intent.reason = threats != nullptr ? Reason::out_of_danger : Reason::escaping;
    intent.speed_factor = order.speed_factor;
    intent.reach =
        static_cast<float>(min_of(lead ? lead->distance + seconds_ahead * speed : infinity, largest_length));
    decision.agents.route[decision.self].reached = false;
    if (!lead) return intent;

    const bool is_at_point =
        memory.plan.has_point && distance(decision.place().point, memory.plan.point) < longest_sleep * speed;
    if (lead->distance < 0.6 * memory.gap || (is_at_point && !memory.settled)) memory.plan.milliseconds = 0;
    if (planner_if_due(memory.plan, decision) != nullptr) {
        plan_escape(*threats, *lead, speed, decision);
        memory.settled = distance(decision.place().point, memory.plan.point) < longest_sleep * speed;
    } else if (memory.gap == 0) {
        // Until its first turn to plan comes, straight away is better than standing.
        const Place here = decision.place();
        const Vec2 to = here.point + unit(here.point - lead->bend.point) * speed;
        const Place end = decision.navigator.probe(here, decision.spot().height, to).end;
        return straight_to(spot_at(end, decision), Reason::escaping, intent);
    }
    if (memory.plan.has_point) return run_to(spot_of(memory.plan), Reason::escaping, intent, decision);
    if (memory.cornered) intent.reason = Reason::cornered;
    return intent;
}

}  // namespace harrier::detail
