#include "routing/router.hpp"

#include <algorithm>

namespace harrier::detail {
namespace {

GoalKey key_from_here(const Agents& agents, const Navigator& navigator, Index slot) {
    return {.navigator = agents.shape[slot].navigator, .region = navigator.region_of(place_of(agents, slot))};
}

std::optional<GoalKey> goal_key(const Agents& agents, const Navigator& navigator, Index slot) {
    const Intent& intent = agents.intent[slot];
    if (intent.move != Intent::Move::to_target && intent.move != Intent::Move::to_point) return std::nullopt;
    GoalKey key = key_from_here(agents, navigator, slot);
    if (intent.move == Intent::Move::to_target) {
        key.agent = intent.target;
    } else {
        key.spot = {intent.point, navigator.has_heights() ? intent.height : 0};
    }
    return key;
}

std::optional<GoalKey> team_key(const Agents& agents, const Navigator& navigator, Index slot) {
    const Intent& intent = agents.intent[slot];
    if (intent.teams == 0 && !watches(intent)) return std::nullopt;
    GoalKey key = key_from_here(agents, navigator, slot);
    key.teams = intent.teams != 0 ? intent.teams : team_of_one;
    if (intent.teams == 0) key.agent = intent.target;
    return key;
}

bool is_goal(const Goals& goals, Index goal, const std::optional<GoalKey>& key) {
    return goal == none ? !key : key && goals[goal].key == *key;
}

CourseContext course_context(const Goals& goals, Index slot, const RouteStep& step) {
    return {step.agents, step.navigator(slot), goals, slot, step.seconds};
}

void judge_reachability(Agents& agents, const Goals& goals, Index slot) {
    const Intent& intent = agents.intent[slot];
    Route& route = agents.route[slot];
    const Goal& goal = goals[route.goal];
    const double gap = goal.gap > 0 ? goal.gap - reach_of(agents, goals, slot) : 0;
    // A target that drifts along the edge of what can be reached must not cause an event at each wobble.
    const Index target = agents.find(goal.key.agent);
    const bool is_drifting = target != none && Vec2(agents.velocity[target]) != Vec2{};
    const double margin = is_drifting && !route.cut_off ? 0.1 * intent.reach : 0;
    const bool is_off_floor = !goal.is_accessible && (goal.key.agent || goal.gap == 0);
    const bool cut_off = gap > margin || is_off_floor || route.is_off_graph;
    if (cut_off && !route.cut_off && intent.announces) agents.say(slot, EventKind::unreachable);
    route.cut_off = cut_off;
}

/// How far by way from its teams an agent needs their field to reach.
double team_field_extent(const Agents& agents, Index slot) {
    const Intent& intent = agents.intent[slot];
    if (intent.reason == Reason::choosing_target) return infinity;
    return watches(intent) ? intent.reach : agents.remaining(slot);
}

/// Whether it may come within reach before it next thinks, so that every step must look.
bool is_close(const Agents& agents, const Goals& goals, Index slot) {
    const Intent& intent = agents.intent[slot];
    if (!intent.announces) return false;
    if (agents.route[slot].reached || intent.settles) return true;
    Vec2 goal = intent.point;
    double closing_speed = agents.course[slot].pace;
    if (intent.target) {
        const Index target = slot_of(intent.target.value);
        goal = agents.spot(target).point;
        closing_speed += max_of(agents.settings[target].speed, length(agents.velocity[target]));
    }
    const double range =
        reach_of(agents, goals, slot) + agents.shape[slot].radius + 2 * longest_sleep * closing_speed;
    return length_squared(goal - agents.position[slot]) <= square(range);
}

/// Whether its course will hold for a whole doze, far from its goal.
bool can_doze(const Agents& agents, const Goal& goal, Index slot) {
    const Course& course = agents.course[slot];
    const double to_aim = distance(agents.position[slot], course.aim);
    const bool is_jostled_near_corner =
        agents.blocker[slot] != none && to_aim < 2 * longest_doze * course.pace;
    return goal.seconds_to_catch_up == 0 && course.mode == Course::Mode::to_aim && !is_jostled_near_corner &&
           to_aim + course.way_beyond_aim - course.stop_short >
               4 * longest_doze * (course.pace + length(goal.velocity));
}

}  // namespace

bool Router::has_right_goals(const Agents& agents, const Navigator& navigator, Index slot) const {
    const Route& route = agents.route[slot];
    return is_goal(goals, route.goal, goal_key(agents, navigator, slot)) &&
           is_goal(goals, route.team_goal, team_key(agents, navigator, slot));
}

std::optional<WayCursor> Router::way_of(const Agents& agents, Index slot) const {
    const Route& route = agents.route[slot];
    if (route.first_leg != none) return WayCursor(paths, route.first_leg);
    const Field* field = route.goal != none ? goals.field(route.goal) : nullptr;
    const std::optional<Lead> lead = field != nullptr ? field->look_up(place_of(agents, slot)) : std::nullopt;
    if (!lead) return std::nullopt;
    return WayCursor(*field, *lead);
}

void Router::leave_goals(Agents& agents, Index slot) {
    Route& route = agents.route[slot];
    if (route.goal != none) goals.leave(route.goal);
    if (route.team_goal != none) goals.leave(route.team_goal);
    route.goal = none;
    route.team_goal = none;
    route.via = none;
    agents.course[slot].tracked_goal = none;
    agents.course[slot].rounds_corner = false;
}

void Router::forget(Agents& agents, Index slot) {
    leave_goals(agents, slot);
    paths.clear(slot, agents.route[slot]);
    agents.route[slot].has_way = false;
    agents.wake(slot);
}

void Router::change_goals(Index slot, const RouteStep& step) {
    Agents& agents = step.agents;
    const Navigator& navigator = step.navigator(slot);
    const GoalContext context{agents, step.rosters, step.navigators};
    const auto join = [&](const std::optional<GoalKey>& key) {
        return key ? goals.join(*key, context) : none;
    };

    // It joins before it leaves, so that a goal that it keeps does not lose its field.
    const Index goal = join(goal_key(agents, navigator, slot));
    const Index team_goal = join(team_key(agents, navigator, slot));
    Route& route = agents.route[slot];
    const bool moves_on = route.goal != none && goal != route.goal;
    const bool has_new_team = team_goal != none && team_goal != route.team_goal;
    const Vec2 old_end = route.goal != none ? goals[route.goal].root.point : Vec2{};
    leave_goals(agents, slot);
    route.goal = goal;
    route.team_goal = team_goal;

    // A point that has only been nudged is treated as a goal that moved, and keeps its path.
    const double leeway = 0.1 * agents.remaining(slot);
    if (goal == none || (moves_on && distance(old_end, goals[goal].root.point) > leeway)) {
        paths.clear(slot, route);
        route.has_way = false;
        route.is_off_graph = false;
    }
    if (goal != none) goals.extend_field(goal, 2 * distance(agents.position[slot], goals[goal].root.point));
    if (has_new_team) goals.extend_field(team_goal, infinity);
}

void Router::route_by_field(Thinker& thinker, const RouteStep& step) const {
    Agents& agents = step.agents;
    const Index slot = thinker.slot;
    const Route& route = agents.route[slot];
    const CourseContext context = course_context(goals, slot, step);
    thinker.has_team_goal = route.team_goal != none;
    if (agents.overrides[slot].link != none) return;
    thinker.has_own_path = context.navigator.graph() != nullptr;
    if (route.goal == none) return set_free_course(context);
    if (thinker.has_own_path) return;

    judge_reachability(agents, goals, slot);
    if (context.navigator.mesh() == nullptr) return set_straight_course(context);

    const Field* field = goals.field(route.goal);
    thinker.has_own_path = field == nullptr || route.first_leg != none || route.wants_search;
    if (field == nullptr) return;

    const Place here = place_of(agents, slot);
    const std::optional<Lead> lead = field->look_up(here);
    thinker.goal = route.goal;
    thinker.way = static_cast<float>(lead ? lead->distance : infinity);
    if (lead) {
        WayCursor way(*field, *lead);
        if (const Index entrance = set_course(context, way); entrance != none) {
            agents.route[slot].via = entrance;
            thinker.enters_link = true;
        }
        if (thinker.may_doze && can_doze(agents, goals[route.goal], slot)) {
            agents.alarm[slot] = next_alarm(slot, sleeps_in_a_doze, step.number, step.seconds);
        }
    } else if (is_clear(*context.navigator.mesh(), here, goals[route.goal].root)) {
        set_straight_course(context);
    } else if (!thinker.has_own_path) {
        set_waiting_course(context);
    }
}

void Router::follow_path(Index slot, const RouteStep& step) {
    Route& route = step.agents.route[slot];
    const CourseContext context = course_context(goals, slot, step);
    if (route.first_leg == none) return set_waiting_course(context);
    WayCursor way(paths, route.first_leg);
    if (const Index entrance = set_course(context, way); entrance != none) enter_link(context, entrance);
    paths.advance(route, way.leg());
}

Work Router::route_by_graph(Index slot, const RouteStep& step, Work budget) {
    const PathContext context{step.agents, step.navigators, goals};
    Work work = 0;
    if (step.agents.route[slot].goal != none) {
        work += graph_ways.tend(slot, context, paths, budget);
        judge_reachability(step.agents, goals, slot);
        follow_path(slot, step);
    }
    if (step.agents.intent[slot].teams == 0) {
        step.agents.route[slot].nearest_member = none;
    } else if (work < budget) {
        work += graph_ways.compare_members(slot, context, step.rosters);
    }
    return work;
}

Work Router::route_by_path(Thinker& thinker, const RouteStep& step, Work budget) {
    if (step.navigator(thinker.slot).graph() != nullptr) return route_by_graph(thinker.slot, step, budget);
    Route& route = step.agents.route[thinker.slot];
    const bool has_field = thinker.goal != none;
    if (has_field && (is_finite(thinker.way) || route.first_leg == none)) {
        paths.clear(thinker.slot, route);
        if (!is_finite(thinker.way)) route_by_field(thinker, step);
        return 0;
    }
    const Work work = paths.tend(thinker.slot, {step.agents, step.navigators, goals}, budget);
    follow_path(thinker.slot, step);
    return work;
}

void Router::route(std::span<Thinker> thinkers, const RouteStep& step) {
    Agents& agents = step.agents;
    for (const Thinker& thinker : thinkers) {
        if (thinker.changes_goal) change_goals(thinker.slot, step);
    }

    // Each agent has this done once its course is set, whichever pass sets it.
    const auto note_if_close = [&](Index slot) {
        agents.nears_goal[slot] = is_close(agents, goals, slot) ? 1 : 0;
    };

    const Work field_budget = paths.state().anyone_waiting ? step.budget / 2 : step.budget * 9 / 10;
    const Work flooded = goals.flood({agents, step.rosters, step.navigators}, field_budget);

    step.jobs.split(count(thinkers), thinkers_in_a_job, [&](Index begin, Index end) {
        for (Thinker& thinker : thinkers.subspan(begin, end - begin)) {
            route_by_field(thinker, step);
            if (!thinker.has_own_path) note_if_close(thinker.slot);
        }
    });

    // However much the fields overran, the paths get a share.
    const Work path_budget = std::max(step.budget - flooded, step.budget / 10);
    Work left = path_budget;
    for (Thinker& thinker : thinkers) {
        if (thinker.goal != none) goals.extend_field(thinker.goal, thinker.way);
        if (thinker.has_team_goal)
            goals.extend_field(agents.route[thinker.slot].team_goal, team_field_extent(agents, thinker.slot));
        if (thinker.enters_link) {
            enter_link(course_context(goals, thinker.slot, step), agents.route[thinker.slot].via);
        }
        if (!thinker.has_own_path) continue;
        left -= route_by_path(thinker, step, left - path_budget / 2);
        note_if_close(thinker.slot);
    }

    const PathContext context{agents, step.navigators, goals};
    for (Index slot = paths.search(context, left); slot != none; slot = paths.search(context, left)) {
        if (agents.overrides[slot].link != none) continue;
        follow_path(slot, step);
        note_if_close(slot);
    }
    spent += flooded + path_budget - left;
}

}  // namespace harrier::detail
