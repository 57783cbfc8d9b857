#include "routing/paths.hpp"

#include <utility>

#include "mesh/mesh_change.hpp"
#include "mesh/mesh_query.hpp"
#include "navigator/mesh_navigator.hpp"

namespace harrier::detail {
namespace {

/// Few paths have more legs than this, so it is what each agent reserves.
constexpr Index usual_legs = 16;

/// A path may end this share of its length short of a goal that moves, before its end is searched again.
constexpr double tolerated_shortfall = 0.05;

/// A leg may come to cost this share more than was planned, before it is searched again.
constexpr double tolerated_surcharge = 0.02;

/// A new end starts two corners back, so that a goal that comes back round the last one unwinds it.
constexpr int legs_to_redo = 3;

/// A way that takes more work than this is not the short one that it was meant to be.
constexpr Work short_way_budget = 1000;

/// What a new path takes besides its search: its legs, its course, and memory that has gone cold. Measured.
constexpr Work work_per_new_path = 250;

/// Where the way goes on from, after a bend.
Vec2 exit_of(const Bend& bend, const Navigator& navigator) {
    if (bend.kind != Bend::Kind::link) return bend.point;
    return navigator.link_ends()[bend.index ^ 1].place.point;
}

Place place_of(const Leg& leg, const Navigator& navigator) {
    if (leg.bend.index == none) return navigator.nearest({leg.bend.point, leg.height});
    return place_of(leg.bend, *mesh_of(navigator));
}

/// Whether the line to a bend is no longer over the ground that it was planned for.
bool has_strayed(Place here, const Bend& bend, const Navigator& navigator) {
    if (!navigator.has_costs()) return false;
    const double span = distance(here.point, bend.point);
    return span + navigator.surcharge(here, bend.point) >
           bend.weight * ((1 + tolerated_surcharge) * span + navigator.walker().clearance / 2);
}

/// Over costly ground, a bend that a body has been carried past may be no corner that it can cut.
bool is_leaving_behind(const Bend& bend, Index agent, const PathContext& context) {
    const Agents& agents = context.agents;
    const Navigator& navigator = context.navigator(agent);
    if (!navigator.has_costs() || !bend.is_turn()) return false;
    const Vec2 from_bend = agents.position[agent] - bend.point;
    return length(from_bend) > 2 * double{agents.shape[agent].radius} &&
           dot(agents.velocity[agent], unit(from_bend)) > agents.course[agent].pace / 2;
}

}  // namespace

void Paths::reserve(Index agents) { state_.legs.reserve(agents * usual_legs); }

void Paths::reserve(const Mesh& mesh) {
    search_.reserve(mesh);
    short_search_.reserve(mesh);
}

void Paths::reserve(const Navigators& navigators) {
    for (Index slot = 0; slot < navigators.size(); ++slot) {
        if (navigators.in_use(slot) && navigators[slot].knows_walls()) reserve(*mesh_of(navigators[slot]));
    }
}

void Paths::advance(Route& route, Index leg) {
    while (route.first_leg != leg) {
        state_.legs.release(route.first_leg);
        route.first_leg = std::exchange(state_.legs[route.first_leg], {}).next;
    }
}

void Paths::clear(Index agent, Route& route) {
    advance(route, none);
    route.wants_search = false;
    route.is_searching = false;
    if (state_.searcher == agent) state_.searcher = none;
}

void Paths::end_at_first_bend(Route& route) {
    Leg& first = state_.legs[route.first_leg];
    Leg& end = state_.legs[first.next];
    Route tail{.first_leg = end.next};
    advance(tail, none);
    end = {{.point = first.bend.point}, first.height};
}

void Paths::ask_for_search(Route& route) {
    route.wants_search = true;
    state_.anyone_waiting = true;
}

void Paths::ask_for_comparison(Route& route) {
    route.wants_comparison = true;
    state_.anyone_waiting = true;
}

void Paths::search_again(Index agent, Route& route) {
    if (state_.searcher == agent) state_.searcher = none;
    if (route.first_leg != none) ask_for_search(route);
}

void Paths::distrust(Index agent, Route& route) {
    for (Index leg = route.first_leg; leg != none; leg = state_.legs[leg].next) {
        Bend& bend = state_.legs[leg].bend;
        if (bend.kind == Bend::Kind::link) return clear(agent, route);
        if (bend.is_turn()) bend.kind = Bend::Kind::corner;
        bend.index = none;
    }
    search_again(agent, route);
}

bool Paths::carry_over(Index agent, Route& route, Vec2 here, const MeshChange& change) {
    if (route.first_leg == none) return true;
    const Mesh& before = change.before();
    Vec2 end;
    for (Index leg = route.first_leg; leg != none; leg = state_.legs[leg].next) {
        Bend& bend = state_.legs[leg].bend;
        end = bend.point;
        if (bend.index == none) continue;
        const std::optional<Place> place = carry(before, change.after(), place_of(bend, before));
        const std::optional<Bend> same =
            place ? renumber(bend, before, change.after(), *place) : std::nullopt;
        if (same) {
            bend = *same;
        } else if (bend.is_turn()) {
            bend.kind = Bend::Kind::corner;
            bend.index = none;
        } else {
            clear(agent, route);
            return false;
        }
    }
    const Bend& first = state_.legs[route.first_leg].bend;
    const double cost = distance(here, first.point) + first.remaining + first.surcharge_from(here);
    if (!change.bears_on(here, end, cost)) return true;
    ask_for_search(route);
    return false;
}

Index Paths::make_legs(std::span<const Bend> bends, const Mesh& mesh, float height, Index tail) {
    for (Index i = count(bends) - 1; i >= 0; --i) {
        Leg leg{.bend = bends[i], .height = height, .next = tail, .start = bends[std::max(i - 1, 0)].point};
        if (leg.bend.index != none)
            leg.height = static_cast<float>(height_at(mesh, place_of(leg.bend, mesh), height));
        tail = state_.legs.take();
        state_.legs[tail] = leg;
    }
    return tail;
}

void Paths::measure(const Route& route, const Navigator& navigator) {
    const auto length_after = [&](const Leg& leg) {
        if (leg.next == none) return 0.0;
        const bool crosses = leg.bend.kind == Bend::Kind::link;
        const double crossing = crosses ? navigator.link_ends()[leg.bend.index].cost : 0;
        return crossing + distance(exit_of(leg.bend, navigator), state_.legs[leg.next].bend.point);
    };
    const auto surcharge_after = [&](const Leg& leg) {
        if (leg.next == none) return 0.0;
        const Bend& next = state_.legs[leg.next].bend;
        return next.weight == 1 ? 0
                                : (next.weight - 1.0) * distance(exit_of(leg.bend, navigator), next.point);
    };
    double remaining = 0;
    double surcharge = 0;
    for (Index leg = route.first_leg; leg != none; leg = state_.legs[leg].next) {
        remaining += length_after(state_.legs[leg]);
        surcharge += surcharge_after(state_.legs[leg]);
    }
    for (Index leg = route.first_leg; leg != none; leg = state_.legs[leg].next) {
        state_.legs[leg].bend.remaining = state_.legs[leg].next == none ? 0 : max_of(remaining, 0);
        state_.legs[leg].bend.surcharge = static_cast<float>(surcharge);
        remaining -= length_after(state_.legs[leg]);
        surcharge -= surcharge_after(state_.legs[leg]);
    }
}

void Paths::go_straight(Index agent, Route& route, const Goal& goal) {
    clear(agent, route);
    prepend(route, {.bend = {goal.root.point}, .height = goal.root_height, .start = goal.root.point});
    route.planned_for = goal.root.point;
}

void Paths::prepend(Route& route, Leg leg) {
    leg.next = route.first_leg;
    route.first_leg = state_.legs.take();
    state_.legs[route.first_leg] = leg;
}

std::span<const Bend> Paths::find_short_way(const Mesh& mesh, Place from, Place to, Work& budget) {
    if (budget <= 0 || !reaches(mesh, mesh.region_of(from), mesh.region_of(to))) return {};
    short_search_.start(mesh, from, to);
    budget -= short_search_.advance(short_way_budget);
    return short_search_.done() ? short_search_.bends() : std::span<const Bend>{};
}

bool Paths::can_cut_corner(Place here, const Leg& leg, const Navigator& navigator) const {
    if (!leg.bend.is_turn()) return false;
    const Leg& next = state_.legs[leg.next];
    if (!is_clear(*mesh_of(navigator), here, place_of(next, navigator))) return false;
    if (!navigator.has_costs()) return true;
    const auto cost_to = [&](Vec2 point) {
        return distance(here.point, point) + navigator.surcharge(here, point);
    };
    const double by_bend =
        cost_to(leg.bend.point) + next.bend.weight * distance(leg.bend.point, next.bend.point);
    return cost_to(next.bend.point) <= as_cheap * by_bend && !has_strayed(here, next.bend, navigator);
}

bool Paths::mend_start(Index agent, const PathContext& context, Work& budget) {
    Route& route = context.route[agent];
    const Navigator& navigator = context.navigator(agent);
    const Place here = place_of(context.agents, agent);
    bool is_in_sight = false;
    while (can_cut_corner(here, state_.legs[route.first_leg], navigator)) {
        advance(route, state_.legs[route.first_leg].next);
        is_in_sight = true;
    }
    if (is_in_sight) return true;
    if (is_leaving_behind(state_.legs[route.first_leg].bend, agent, context)) ask_for_search(route);
    const Place first = place_of(state_.legs[route.first_leg], navigator);
    is_in_sight = is_clear(*mesh_of(navigator), here, first);
    if (is_in_sight && !has_strayed(here, state_.legs[route.first_leg].bend, navigator)) return true;

    const std::span<const Bend> detour = find_short_way(*mesh_of(navigator), here, first, budget);
    if (detour.empty()) {
        if (is_in_sight) ask_for_search(route);
        return is_in_sight;
    }
    state_.legs[route.first_leg].bend.weight = detour.back().weight;
    route.first_leg = make_legs(detour.first(detour.size() - 1), *mesh_of(navigator),
                                context.agents.height[agent], route.first_leg);
    measure(route, navigator);
    return true;
}

bool Paths::ends_at_goal(Index agent, const PathContext& context) const {
    const Route& route = context.route[agent];
    const Goal& goal = context.goals[route.goal];
    Index last = route.first_leg;
    for (int ahead = 0; state_.legs[last].next != none; last = state_.legs[last].next) {
        // While the goal is where it was planned for, a far end can wait.
        if (++ahead > legs_to_redo && goal.root.point == route.planned_for) return true;
    }
    // Near the end, a path that stopped even a little short would leave a chaser just out of reach.
    double slack = last == route.first_leg ? 0 : tolerated_shortfall * context.agents.remaining(agent);
    if (goal.velocity == Vec2{}) slack = min_of(slack, context.navigator(agent).walker().clearance);
    return distance(state_.legs[last].bend.point, goal.root.point) <= slack;
}

bool Paths::needs_no_mending(Index agent, const PathContext& context) const {
    const Route& route = context.route[agent];
    const Agents& agents = context.agents;
    if (route.first_leg == none || route.wants_search || agents.may_be_off_mesh(agent)) return false;
    const Navigator& navigator = context.navigator(agent);
    const Leg& leg = state_.legs[route.first_leg];
    const Vec2 here = agents.position[agent];
    // What is left of a best way is a best way.
    const bool is_on_leg = distance(here, nearest_on_segment(here, leg.start, leg.bend.point)) <=
                           mesh_of(navigator)->rounding_slack();
    const double length = distance(here, leg.bend.point) + leg.bend.remaining;
    return is_on_leg && agents.holdup[agent].stops == 0 && ends_at_goal(agent, context) &&
           !has_drifted(route, length, context.goals[route.goal], navigator);
}

bool Paths::mend_end(Index agent, const PathContext& context, Work& budget) {
    Route& route = context.route[agent];
    const Navigator& navigator = context.navigator(agent);
    const Goal& goal = context.goals[route.goal];

    Index last_kept = none;
    int behind = 0;
    for (Index leg = route.first_leg; leg != none; leg = state_.legs[leg].next) {
        if (++behind > legs_to_redo)
            last_kept = last_kept == none ? route.first_leg : state_.legs[last_kept].next;
    }

    Place from = place_of(context.agents, agent);
    if (last_kept != none) {
        Leg& kept = state_.legs[last_kept];
        kept.start = kept.bend.point;  // The new end may make its bend needless.
        const bool crosses = kept.bend.kind == Bend::Kind::link;
        from = crosses ? navigator.link_ends()[kept.bend.index ^ 1].place : place_of(kept, navigator);
    }
    const std::span<const Bend> ending = find_short_way(*mesh_of(navigator), from, goal.root, budget);
    if (ending.empty()) return false;

    Route tail{.first_leg = last_kept == none ? route.first_leg : state_.legs[last_kept].next};
    advance(tail, none);
    const Index mended = make_legs(ending, *mesh_of(navigator), goal.root_height, none);
    (last_kept == none ? route.first_leg : state_.legs[last_kept].next) = mended;
    if (last_kept == none) route.planned_for = goal.root.point;
    measure(route, navigator);
    return true;
}

Work Paths::tend(Index agent, const PathContext& context, Work budget) {
    if (needs_no_mending(agent, context)) return 0;
    Route& route = context.route[agent];
    const Navigator& navigator = context.navigator(agent);
    const Goal& goal = context.goals[route.goal];
    const Place here = place_of(context.agents, agent);

    // A link may be shorter than the straight line, so with links a clear run proves nothing.
    const bool has_links = !navigator.link_ends().empty();
    if (!has_links && is_clear(*mesh_of(navigator), here, goal.root) &&
        navigator.is_best_way(here, goal.root.point)) {
        go_straight(agent, route, goal);
        state_.legs[route.first_leg].start = here.point;
        if (const Plots* plots = mesh_of(navigator)->plots.get())
            state_.legs[route.first_leg].bend.weight =
                static_cast<float>(plots->plots[plot_under(*mesh_of(navigator), here)].weight);
        return 0;
    }
    if (route.first_leg == none) {
        ask_for_search(route);
        return 0;
    }

    const Bend& first = state_.legs[route.first_leg].bend;
    const double length = distance(here.point, first.point) + first.remaining;
    // Mending would lead it back to a link that a bypass is taking it round.
    const bool may_skip_link = has_links && context.agents.holdup[agent].stops > 0;
    if (may_skip_link || has_drifted(route, length, goal, navigator)) ask_for_search(route);

    Work left = budget;
    if (!route.wants_search && !ends_at_goal(agent, context) && !mend_end(agent, context, left))
        ask_for_search(route);
    if (mend_start(agent, context, left)) {
        state_.legs[route.first_leg].start = here.point;
    } else {
        advance(route, none);
        ask_for_search(route);
    }
    return budget - left;
}

Index Paths::next_searcher(const Agents& agents) {
    for (Index tried = 0; tried < agents.slots() && state_.anyone_waiting; ++tried) {
        const Index agent = state_.turn < agents.slots() ? state_.turn : 0;
        state_.turn = agent + 1;
        const Route& route = agents.route[agent];
        if ((route.wants_search && route.goal != none) || route.wants_comparison) return agent;
    }
    state_.anyone_waiting = false;
    return none;
}

Index Paths::search(const PathContext& context, Work& budget) {
    const Agents& agents = context.agents;
    while (budget > 0) {
        const bool resumes = state_.searcher != none;
        const Index agent = resumes ? state_.searcher : next_searcher(agents);
        if (agent == none) break;
        Route& route = context.route[agent];
        const Navigator& navigator = context.navigator(agent);
        const Mesh& mesh = *mesh_of(navigator);
        const Goal& goal = context.goals[route.goal];

        if (!resumes) {
            state_.from = place_of(agents, agent);
            state_.to = goal.root;
            if (mesh.region_of(state_.from) != goal.key.region) {
                route.wants_search = false;  // It has taken a link since it asked, and will ask again.
                continue;
            }
            state_.searcher = agent;
            state_.chart = chart_of(navigator);
            search_.start(mesh, state_.from, state_.to);
            ++search_count_;
        }
        budget -= search_.advance(budget);
        state_.spent = search_.spent();
        if (!search_.done()) break;

        budget -= work_per_new_path;
        clear(agent, route);
        const std::shared_ptr<const Chart> searched = std::exchange(state_.chart, nullptr);
        route.first_leg = make_legs(search_.bends(), *searched->mesh, goal.root_height, none);
        route.planned_for = state_.to.point;
        if (route.first_leg != none) state_.legs[route.first_leg].start = state_.from.point;
        if (!are_alike(*searched->mesh, mesh))
            carry_over(agent, route, state_.from.point, {*searched->mesh, mesh});
        // It may have walked on while the search took several steps.
        if (resumes && route.first_leg != none && !mend_start(agent, context, budget)) clear(agent, route);
        return agent;
    }
    return none;
}

void Paths::restore(State& state, const WorldView& context) {
    std::swap(state_, state);
    reserve(context.navigators);
    if (state_.searcher == none) return;
    search_.start(*state_.chart->mesh, state_.from, state_.to);
    search_.advance(state_.spent);
}

}  // namespace harrier::detail
