#include "routing/router.hpp"

#include <algorithm>

namespace harrier::detail {
namespace {

/// A target that drifts along the edge of what can be reached may be this share of the reach beyond it, or
/// each wobble would cause an event.
constexpr double wobble_share_of_reach = 0.1;

/// It dozes only this many dozes' travel from its goal, and if jostled, this many from its next corner.
constexpr double dozes_from_goal = 4;
constexpr double dozes_from_corner = 2;

/// Until a field has got to a newcomer, its way is taken to be this many times the straight line.
constexpr double guessed_detour = 2;

/// In tenths of the work budget: the fields' share, that while paths are waiting, and the least for paths.
constexpr Work tenths_for_fields = 9;
constexpr Work tenths_for_fields_beside_paths = 5;
constexpr Work least_tenths_for_paths = 1;

/// Weighed searches get what the others leave of the budget, and at least this many tenths.
constexpr Work least_tenths_for_bypasses = 1;

/// What it takes to place a goal of one's own, and to see whether it is in sight. Measured.
constexpr Work work_per_own_goal = 50;

constexpr int steps_between_surveys = 8;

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
    if (intent.teams == 0 && (intent.watch_distance == 0 || !intent.target)) return std::nullopt;
    GoalKey key = key_from_here(agents, navigator, slot);
    key.teams = intent.teams != 0 ? intent.teams : team_of_one;
    if (intent.teams == 0) key.agent = intent.target;
    return key;
}

bool is_goal(const Goals& goals, Index goal, const std::optional<GoalKey>& key) {
    return goal == none ? !key : key && goals[goal].key == *key;
}

CourseContext course_context(const Goals& goals, Index slot, const RouteView& step) {
    return {step.agents,      step.navigator(slot), goals, slot, step.seconds,
            step.route[slot], step.course[slot]};
}

/// No way leads to a target on a crate, but it may be caught from beside it.
bool can_reach_from_root(const RouteView& step, const Goal& goal, Index slot, Index target) {
    const Agents& agents = step.agents;
    const Navigator& navigator = step.navigator(slot);
    const Spot root = navigator.spot_at(goal.root, agents.height[slot]);
    return navigator.knows_walls() && goal.spot.height > root.height &&
           navigator.span(root, goal.spot) <= agents.intent[slot].reach &&
           navigator.can_reach(agents.stature(slot).at(root), root, agents.stature(target),
                               agents.ground_spot(target));
}

void judge_reachability(const RouteView& step, const Goals& goals, Index slot) {
    const Agents& agents = step.agents;
    const Intent& intent = agents.intent[slot];
    const Route& route = agents.route[slot];
    Outcome& outcome = step.outcome[slot];
    const Goal& goal = goals[route.goal];
    const double gap = goal.gap > 0 ? goal.gap - reach_of(step, goals, slot) : 0;
    const Index target = agents.find(goal.key.agent);
    const bool is_drifting = target != none && Vec2(agents.velocity[target]) != Vec2{};
    const double margin = is_drifting && !outcome.cut_off ? wobble_share_of_reach * intent.reach : 0;
    const bool is_off_floor = !goal.is_accessible && (goal.key.agent || goal.gap == 0) &&
                              !(target != none && can_reach_from_root(step, goal, slot, target));
    const bool cut_off = gap > margin || is_off_floor || route.is_off_graph;
    if (cut_off && !outcome.cut_off && intent.announces) step.events[slot].add(EventKind::unreachable);
    outcome.cut_off = cut_off;
}

/// How far by way from its teams an agent needs their field to reach.
double team_field_extent(const Agents& agents, Index slot) {
    const Intent& intent = agents.intent[slot];
    if (intent.watch_distance >= largest_length) return infinity;
    return intent.watch_distance > 0 ? intent.watch_distance : agents.way_cost(slot);
}

/// Whether it may come within reach before it next thinks, so that every step must look.
bool nears_goal(const RouteView& step, const Goals& goals, Index slot) {
    const Agents& agents = step.agents;
    const Intent& intent = agents.intent[slot];
    if (!intent.announces) return false;
    if (agents.outcome[slot].reached || intent.settles) return true;
    Vec2 goal = intent.point;
    double closing_speed = agents.course[slot].pace;
    if (intent.target) {
        const Index target = slot_of(intent.target.value);
        goal = agents.spot(target).point;
        closing_speed += max_of(agents.settings[target].speed, length(agents.velocity[target]));
    }
    const double range =
        reach_of(step, goals, slot) + agents.shape[slot].radius + 2 * longest_sleep * closing_speed;
    return length_squared(goal - agents.position[slot]) <= square(range);
}

/// Whether its course will hold for a whole doze, far from its goal.
bool can_doze(const Agents& agents, const Goal& goal, Index slot) {
    const Course& course = agents.course[slot];
    const double to_aim = distance(agents.position[slot], course.aim);
    const bool is_jostled_near_corner =
        agents.blocker[slot] != none && to_aim < dozes_from_corner * longest_doze * course.pace;
    return goal.seconds_to_catch_up == 0 && course.mode == Course::Mode::to_aim && !is_jostled_near_corner &&
           to_aim + course.way_beyond_aim - course.stop_short >
               dozes_from_goal * longest_doze * (course.pace + length(goal.velocity));
}

}  // namespace

bool has_right_goals(const WorldView& world, const Goals& goals, Index slot) {
    const Agents& agents = world.agents;
    const Navigator& navigator = world.navigator(slot);
    const Route& route = agents.route[slot];
    return is_goal(goals, route.goal, goal_key(agents, navigator, slot)) &&
           is_goal(goals, route.team_goal, team_key(agents, navigator, slot));
}

void Router::pass(std::span<const Passage> passages, std::span<Route> routes) {
    for (const Passage& passage : passages) {
        Route& route = routes[passage.slot];
        if (route.first_leg == none) continue;
        // A bypass may have led it over a link that its path does not take.
        const Leg& leg = paths[route.first_leg];
        const bool is_on_path = leg.bend.kind == Bend::Kind::link && leg.bend.index == passage.entrance;
        paths.advance(route, is_on_path ? leg.next : none);
    }
}

void Router::leave_goals(Route& route, Course& course) {
    if (route.goal != none) goals.leave(route.goal);
    if (route.team_goal != none) goals.leave(route.team_goal);
    route.goal = none;
    route.team_goal = none;
    route.via = none;
    course.tracked_goal = none;
    course.rounds_corner = false;
}

void Router::forget(Agents& agents, Index slot) {
    leave_goals(agents.route[slot], agents.course[slot]);
    paths.clear(slot, agents.route[slot]);
    bypasses.forget(agents, slot);
    agents.route[slot].has_way = false;
    agents.route[slot].wants_comparison = false;
    agents.alarm[slot].ring();
}

void Router::reweigh(Agents& agents, const Navigators& navigators) {
    goals.renew_fields(navigators);
    for (Index slot = 0; slot < agents.slots(); ++slot) paths.search_again(slot, agents.route[slot]);
    paths.reserve(navigators);
    bypasses.distrust(agents);
}

void Router::change_goals(Index slot, const RouteView& step) {
    const Agents& agents = step.agents;
    const Navigator& navigator = step.navigator(slot);
    const auto join = [&](const std::optional<GoalKey>& key) { return key ? goals.join(*key, step) : none; };

    // It joins before it leaves, so that a goal that it keeps does not lose its field.
    const Index goal = join(goal_key(agents, navigator, slot));
    const Index team_goal = join(team_key(agents, navigator, slot));
    Route& route = step.route[slot];
    const bool moves_on = route.goal != none && goal != route.goal;
    const bool has_new_team = team_goal != none && team_goal != route.team_goal;
    const Vec2 old_end = route.goal != none ? goals[route.goal].root.point : Vec2{};
    leave_goals(route, step.course[slot]);
    route.goal = goal;
    route.team_goal = team_goal;

    // A point that has only been nudged is treated as a goal that moved, and keeps its path.
    const double leeway = tolerated_drift * agents.remaining(slot);
    if (goal == none || (moves_on && distance(old_end, goals[goal].root.point) > leeway)) {
        paths.clear(slot, route);
        route.has_way = false;
        route.is_off_graph = false;
        step.holdup[slot].stops = 0;
    }
    if (goal != none)
        goals.extend_field(goal, guessed_detour * distance(agents.position[slot], goals[goal].root.point));
    if (has_new_team) goals.extend_field(team_goal, infinity);
}

void Router::route_by_field(Thinker& thinker, const RouteView& step) const {
    const Agents& agents = step.agents;
    const Index slot = thinker.slot;
    const CourseContext context = course_context(goals, slot, step);
    const Route& route = context.route;
    context.course.faces_target = agents.intent[slot].faces_target;  // Even if it keeps its old course.
    thinker.has_team_goal = route.team_goal != none;
    if (agents.overrides[slot].link != none) return;
    const Ways ways = context.navigator.ways();
    thinker.has_own_path = ways == Ways::graph;
    if (route.goal == none) return set_free_course(context);
    if (thinker.has_own_path) return;

    judge_reachability(step, goals, slot);
    if (ways == Ways::plane) return set_straight_course(context);

    const Field* field = goals.field(route.goal);
    thinker.has_own_path = field == nullptr || route.first_leg != none || route.wants_search;
    if (field == nullptr) return;

    const Goal& goal = goals[route.goal];
    const Place here = place_of(agents, slot);
    const std::optional<Lead> lead = field->look_up(here);
    thinker.has_field = true;
    thinker.way = static_cast<float>(lead ? lead->distance : infinity);
    if (lead) {
        WayCursor way(*field, *lead);
        if (const std::optional<Passage> passage = set_course(context, way)) {
            context.route.via = passage->entrance;
            thinker.enters_link = true;
        }
        if (thinker.may_doze && can_doze(agents, goal, slot))
            step.alarm[slot] = next_alarm(slot, sleeps_in_a_doze, step.number, step.seconds);
    } else if (context.navigator.can_walk(here, agents.height[slot], goal.root, goal.root_height) &&
               context.navigator.is_best_way(here, goal.root.point)) {
        set_straight_course(context);
    } else if (!thinker.has_own_path) {
        set_waiting_course(context);
    }
}

void Router::follow_path(Index slot, const RouteView& step) {
    const CourseContext context = course_context(goals, slot, step);
    if (context.route.first_leg == none) return set_waiting_course(context);
    WayCursor way(paths, context.route.first_leg);
    if (const std::optional<Passage> passage = set_course(context, way)) step.passages.push_back(*passage);
    paths.advance(context.route, way.leg());
}

Work Router::follow_graph_path(Index slot, const RouteView& step) {
    if (!step.route[slot].wants_search) judge_reachability(step, goals, slot);
    follow_path(slot, step);
    return graph_ways.weigh_first_leg(slot, {step, goals, step.route}, paths);
}

Work Router::route_by_graph(Index slot, const RouteView& step) {
    Route& route = step.route[slot];
    Work work = 0;
    if (route.goal != none) {
        work += graph_ways.tend(slot, {step, goals, step.route}, paths);
        work += follow_graph_path(slot, step);
    }
    const Intent& intent = step.agents.intent[slot];
    route.nearest_member = none;
    const bool can_wait = step.rosters.is_large(intent.teams) && intent.reason != Reason::choosing_target &&
                          !is_rare_thought(slot, step.number);
    if (intent.teams != 0 && !can_wait) paths.ask_for_comparison(route);
    return work;
}

Work Router::route_by_path(Thinker& thinker, const RouteView& step, Work budget) {
    if (step.navigator(thinker.slot).ways() == Ways::graph) return route_by_graph(thinker.slot, step);
    Route& route = step.route[thinker.slot];
    if (thinker.has_field && (is_finite(thinker.way) || route.first_leg == none)) {
        paths.clear(thinker.slot, route);
        if (!is_finite(thinker.way)) route_by_field(thinker, step);
        return 0;
    }
    const Work work = paths.tend(thinker.slot, {step, goals, step.route}, budget);
    follow_path(thinker.slot, step);
    if (thinker.may_doze && !route.wants_search && can_doze(step.agents, goals[route.goal], thinker.slot))
        step.alarm[thinker.slot] = next_alarm(thinker.slot, sleeps_in_a_doze, step.number, step.seconds);
    return work;
}

void Router::route(std::span<Thinker> thinkers, const RouteView& step) {
    const Agents& agents = step.agents;
    for (const Thinker& thinker : thinkers) {
        if (thinker.changes_goal) change_goals(thinker.slot, step);
    }

    // Each agent has this done once its course is set, whichever pass sets it.
    const auto finish_course = [&](Index slot) {
        step.nears_goal[slot] = nears_goal(step, goals, slot) ? 1 : 0;
        if (agents.holdup[slot].stops == 0) return std::optional<Passage>{};
        return follow_bypass(course_context(goals, slot, step), step.holdup[slot], bypasses[slot]);
    };

    const Work tenths = paths.state().anyone_waiting ? tenths_for_fields_beside_paths : tenths_for_fields;
    const Work flooded = goals.flood(step, step.budget * tenths / 10);

    step.jobs.split(count(thinkers), thinkers_in_a_job, [&](Index begin, Index end) {
        for (Thinker& thinker : thinkers.subspan(begin, end - begin)) {
            route_by_field(thinker, step);
            if (thinker.has_own_path) continue;
            if (const std::optional<Passage> passage = finish_course(thinker.slot)) {
                step.route[thinker.slot].via = passage->entrance;
                thinker.enters_link = true;
            }
        }
    });

    // However much the fields overran, the paths get a share.
    const Work path_budget = std::max(step.budget - flooded, step.budget * least_tenths_for_paths / 10);
    Work left = path_budget;
    Work on_new_goals = 0;
    for (Thinker& thinker : thinkers) {
        const Route& route = agents.route[thinker.slot];
        if (thinker.has_field) goals.extend_field(route.goal, thinker.way);
        if (thinker.has_team_goal)
            goals.extend_field(route.team_goal, team_field_extent(agents, thinker.slot));
        if (thinker.enters_link) step.passages.push_back({thinker.slot, route.via});
        if (!thinker.has_own_path) continue;
        if (thinker.changes_goal) on_new_goals += work_per_own_goal;
        left -= route_by_path(thinker, step, left - path_budget / 2);
        if (const auto passage = finish_course(thinker.slot)) step.passages.push_back(*passage);
    }

    const PathContext context{step, goals, step.route};
    // Following a graph takes sight tests, whatever the budget, and those must not starve its searches.
    const bool is_on_graph = step.surroundings.graph.has_value();
    const Work overrun = is_on_graph ? std::max<Work>(path_budget / 2 - left, 0) : 0;
    left += overrun;
    // A step in which many are given goals has little time left to search.
    const Work spare = std::max<Work>(left - step.budget * least_tenths_for_paths / 10, 0);
    on_new_goals = std::min(on_new_goals, spare);
    left -= on_new_goals;
    const auto search = [&] {
        return is_on_graph ? graph_ways.search(context, paths, left) : paths.search(context, left);
    };
    for (Index slot = search(); slot != none; slot = search()) {
        if (agents.overrides[slot].link != none) continue;
        // The new path overrules what the old one asked for.
        std::erase_if(step.passages, [&](const Passage& passage) { return passage.slot == slot; });
        if (is_on_graph) {
            left -= follow_graph_path(slot, step);
        } else {
            follow_path(slot, step);
        }
        if (const auto passage = finish_course(slot)) step.passages.push_back(*passage);
    }
    spent += flooded + path_budget + overrun - on_new_goals - left;
    spent += bypasses.advance({step, goals, paths, step.route, step.course, step.alarm, step.holdup},
                              std::max(left, step.budget * least_tenths_for_bypasses / 10));
    if (step.number % steps_between_surveys == 0) goals.survey_piles(step);
}

}  // namespace harrier::detail
