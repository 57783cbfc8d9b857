#include "routing/bypasses.hpp"

#include <algorithm>
#include <utility>

#include "crowd/manners.hpp"
#include "navigator/mesh_navigator.hpp"
#include "routing/holdup.hpp"

namespace harrier::detail {
namespace {

/// An agent has a search made after asking for this long. Most holdups are over sooner.
constexpr double seconds_between_answers = 0.3;

/// A search costs in proportion to the horde, so it waits until they have lost this many seconds each, or one
/// of them this many.
constexpr double worthwhile_holdup_each = 0.25;
constexpr double worthwhile_holdup = 4;
/// Once some are diverted it goes on for less, or it would call them back halfway.
constexpr double lingering_holdup_each = 0.02;

/// A few get their answer at the rate of so many, since their fine cells take as much work.
constexpr Index agents_worth_of_haste = 600;

constexpr Work work_per_answer = 3;
constexpr Index slots_per_work = 16;

/// A cell's width in radii: a few look for gaps between bodies, and a horde for room to flow in.
constexpr double radii_in_a_fine_cell = 3;
constexpr Index least_horde = 24;

/// Goals that are nearer to each other than this share of the way to them share a search.
constexpr double share_of_way_between_goals = 0.3;

/// A way round may be this many times as long as the shortest, plus what could be walked during the wait.
constexpr double longest_way_round = 1.5;
/// The room, in radii, that even the smallest search has to go round things in.
constexpr double radii_of_elbow_room = 60;

/// Cells overrate a way by up to this share, and by a cell. A way that costs no more is taken to be free.
constexpr double cell_error = 0.02;
/// The cosine of the angle within which two ways agree.
constexpr double agreement = 0.98;

/// A horde's bypasses are at least this many cells long, and last for this many times the wait for the next
/// answer.
constexpr double least_cells_ahead = 3;
constexpr double answers_ahead = 1.5;

/// The game may have changed it since it last thought.
bool asks(const Agents& agents, Index slot) {
    const Shape& shape = agents.shape[slot];
    return agents.holdup[slot].asks && agents.route[slot].goal != none && agents.route[slot].has_way &&
           shape.avoidance != Avoidance::none && shape.radius > 0;
}

/// Stale answers make a crowd dither, so up to a thousand get two a second. More move more slowly as a whole,
/// and are answered less often, to keep the cost a small part of a step.
double work_per_second(Index agents) { return 24'000 + min_of(50.0 * agents, 45'000 + 8.0 * agents); }

bool can_follow(const Bypass& bypass, const Navigator& navigator) {
    const std::span<const LinkEnd> ends = navigator.link_ends();
    const Index entrance = bypass.entrance;
    const auto is_bounded = [](Vec2 stop) { return length(stop) <= 4 * largest_length; };
    return std::all_of(bypass.stops.begin(), bypass.stops.end(), is_bounded) &&
           (entrance == none || (entrance >= 0 && entrance < count(ends) && ends[entrance].can_enter));
}

Index most_cells_for(Index agents) { return std::min(8192 + 8 * agents, 65536); }

bool leads_through_breach(const BypassView& step, Index slot) {
    std::optional<WayCursor> way = way_of(step.agents, step.goals, step.paths, slot);
    for (; way && !go_to_breach(*way, step.navigator(slot)); way->advance()) {
        if (way->at_end()) return false;
    }
    return way.has_value();
}

/// A place on a way, and what the rest of that costs beyond its length.
struct WayPlace {
    Place place{};
    double surcharge = 0;
};

/// Where an agent's own way is after some length. Empty if it ends sooner, or takes a link first.
std::optional<WayPlace> place_along_way(const BypassView& step, Index slot, double length) {
    const Navigator& navigator = step.navigator(slot);
    Place from = place_of(step.agents, slot);
    for (std::optional<WayCursor> way = way_of(step.agents, step.goals, step.paths, slot);; way->advance()) {
        const Bend next = way ? way->bend() : Bend{step.goals[step.agents.route[slot].goal].root.point};
        const double leg = distance(from.point, next.point);
        if (leg >= length) {
            const Probe line =
                navigator.probe(from, 0, from.point + (next.point - from.point) * (length / leg));
            if (line.blocked) return std::nullopt;
            return WayPlace{line.end, next.surcharge_from(line.end.point)};
        }
        if (!next.is_turn() || next.index == none) return std::nullopt;
        length -= leg;
        from = place_of(next, *mesh_of(navigator));
    }
}

}  // namespace

/// Those who ask, and head the same way.
struct Bypasses::Party {
    Index size = 0;
    Index foremost = none;
    double shortest_way = infinity;
    double longest_way = 0;
    bool is_diverted = false;         ///< Any of them.
    bool faces_fixed_bodies = false;  ///< Whether any of its loads stands, and cannot make way.
    double holdups = 0;
    double longest_holdup = 0;
    Index all_askers = 0;  ///< Also those who head elsewhere.
};

void Bypasses::reserve(Index agents) {
    if (agents == 0) return;
    search_.reserve(most_cells_for(agents));
    state_.bypasses.reserve(agents);
    state_.weighing.loads.reserve(agents);
}

Work Bypasses::advance(const BypassView& step, Work budget) {
    if (state_.asker == none) {
        state_.pause = max_of(state_.pause - step.seconds, 0);
        if (state_.pause == 0) begin(step);
        if (state_.asker == none) return 0;
    }
    state_.seconds += step.seconds;
    budget = std::min(budget, static_cast<Work>(state_.rate * step.seconds)) + 1;
    Work spent = search_.advance(budget);
    state_.spent += spent;
    if (count(state_.bypasses) < step.agents.slots()) state_.bypasses.resize(step.agents.slots());
    while (search_.done() && spent < budget && state_.answers < step.agents.slots()) {
        spent += answer(step, state_.answers++);
        spent += state_.answers % slots_per_work == 0 ? 1 : 0;
    }
    if (state_.answers >= step.agents.slots()) end();
    return spent;
}

void Bypasses::begin(const BypassView& step) {
    state_.asker = next_asker(step.agents);
    if (state_.asker == none) {
        state_.pause = longest_sleep;
        return;
    }
    const Goal& goal = step.goals[step.agents.route[state_.asker].goal];
    state_.goal = goal.root;
    Party party = gather_party(step);
    state_.is_for_horde = std::max(party.size, goal.users) >= least_horde;
    state_.rate = work_per_second(
        std::max({party.all_askers, goal.users, state_.is_for_horde ? 0 : agents_worth_of_haste}));
    const double each = party.is_diverted ? lingering_holdup_each : worthwhile_holdup_each;
    if (party.holdups >= each * goal.users || party.longest_holdup >= worthwhile_holdup) {
        choose_ground(step, party);
        if (add_loads(step, party)) {
            choose_cells(step.agents, party);
            return start_search(step);
        }
    }
    dismiss_party(step);
    end();
}

/// Sends them back to their shortest ways.
void Bypasses::dismiss_party(const BypassView& step) {
    for (Index slot = 0; slot < step.agents.slots(); ++slot) {
        Holdup& holdup = step.holdup[slot];
        if (!holdup.asks || !heads_our_way(step, slot)) continue;
        if (std::exchange(holdup.stops, 0) > 0) step.alarm[slot].ring();
        holdup.since_answer = 0;
        holdup.is_diverted = false;
    }
}

Index Bypasses::next_asker(const Agents& agents) {
    for (Index tried = 0; tried < agents.slots(); ++tried) {
        const Index slot = state_.turn < agents.slots() ? state_.turn : 0;
        state_.turn = slot + 1;
        if (agents.holdup[slot].since_answer >= seconds_between_answers && asks(agents, slot)) return slot;
    }
    return none;
}

bool Bypasses::heads_our_way(const BypassView& step, Index slot) const {
    const Agents& agents = step.agents;
    const Index goal = agents.route[slot].goal;
    const Shape& shape = agents.shape[slot];
    const Shape& askers = agents.shape[state_.asker];
    // They must also be in the way of the same bodies.
    if (goal == none || shape.avoidance == Avoidance::none || shape.navigator != askers.navigator ||
        shape.layers != askers.layers || shape.collides_with != askers.collides_with)
        return false;
    if (goal == agents.route[state_.asker].goal) return true;
    const Place root = step.goals[goal].root;
    return distance(root.point, state_.goal.point) < share_of_way_between_goals * agents.remaining(slot) &&
           step.navigator(slot).can_walk(root, 0, state_.goal, 0);
}

Bypasses::Party Bypasses::gather_party(const BypassView& step) {
    const Agents& agents = step.agents;
    Party party;
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        if (!agents.holdup[slot].asks) continue;
        ++party.all_askers;
        if (!heads_our_way(step, slot)) continue;
        ++party.size;
        state_.weighing.users.add(agents.position[slot]);
        const double way = agents.remaining(slot);
        if (way < party.shortest_way) party.foremost = slot;
        party.shortest_way = min_of(party.shortest_way, way);
        party.longest_way = max_of(party.longest_way, way);
        party.is_diverted = party.is_diverted || agents.holdup[slot].is_diverted;
        party.holdups += agents.holdup[slot].longest;
        party.longest_holdup = max_of(party.longest_holdup, agents.holdup[slot].longest);
    }
    return party;
}

/// The ways round a jam meet again some way past it, so a search for a far goal starts there instead.
void Bypasses::choose_ground(const BypassView& step, const Party& party) {
    const Agents& agents = step.agents;
    const double radius = agents.shape[state_.asker].radius;
    Weighing& weighing = state_.weighing;
    const double wait = min_of(party.longest_holdup, longest_weighed_wait) * agents.course[state_.asker].pace;
    const double room = radii_of_elbow_room * radius + 2 * wait;
    const double spread = max_of(length(weighing.users.size()), party.longest_way - party.shortest_way);

    weighing.source = state_.goal;
    // A jam passes, so it is no reason to break a wall.
    weighing.may_breach = agents.settings[state_.asker].breaches && leads_through_breach(step, state_.asker);
    if (const double ahead = 2 * spread + room; party.shortest_way > 2 * ahead) {
        if (const std::optional<WayPlace> source = place_along_way(step, party.foremost, ahead)) {
            weighing.source = source->place;
            state_.beyond = party.shortest_way - ahead;
            state_.surcharge_beyond = source->surcharge;
        }
    }
    state_.answered = weighing.users.grown(spread / 2 + radii_of_elbow_room * radius / 2);
    weighing.longest = longest_way_round * (party.longest_way - state_.beyond) + room;
}

void Bypasses::choose_cells(const Agents& agents, const Party& party) {
    Weighing& weighing = state_.weighing;
    weighing.most_cells = most_cells_for(agents.living());
    weighing.cell_width =
        radii_in_a_fine_cell * agents.shape[state_.asker].radius * (state_.is_for_horde ? 2 : 1);
    // A toll spoils every cell that it touches, which may hide a gap. A few can afford finer ones.
    if (party.faces_fixed_bodies && !state_.is_for_horde && party.all_askers < least_horde) {
        weighing.cell_width /= 2;
        state_.rate *= 2;
    }
    while (square(weighing.longest / weighing.cell_width) > 2 * weighing.most_cells) weighing.cell_width *= 2;
}

/// Says whether there is any but the asker's own.
bool Bypasses::add_loads(const BypassView& step, Party& party) {
    const Agents& agents = step.agents;
    const Index asker = state_.asker;
    const Navigator& navigator = step.navigator(asker);
    const Index target = agents.find(agents.intent[asker].target);
    Weighing& weighing = state_.weighing;
    bool has_others = false;
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        const Holdup& holdup = agents.holdup[slot];
        const Shape& shape = agents.shape[slot];
        if ((holdup.seconds == 0 && !holdup.asks) || slot == target || shape.radius == 0) continue;
        const bool needs_way = holdup.asks && heads_our_way(step, slot);
        const bool is_there = !needs_way && agents.route[slot].goal == agents.route[asker].goal &&
                              !may_bypass(agents, step.goals, slot);
        const bool weighs =
            !is_there && collide(shape, agents.shape[asker]) && (slot != asker || party.size > 1);
        if (!needs_way && (!weighs || !weighing.covers(agents.position[slot]))) continue;

        const bool shares_ground = step.navigator(slot).shares_ground_with(navigator);
        const Place place =
            shares_ground ? place_of(agents, slot) : navigator.nearest(agents.ground_spot(slot));
        if (distance(place.point, agents.position[slot]) > shape.radius + agents.shape[asker].radius)
            continue;
        Load load = weighs ? load_of(agents, slot, {asker, party.longest_holdup, party.all_askers}) : Load{};
        load.place = place;
        load.needs_way = needs_way;
        has_others = has_others || (weighs && slot != asker);
        party.faces_fixed_bodies =
            party.faces_fixed_bodies || (load.toll > 0 && is_fixed(agents.body_shape(slot)));
        weighing.loads.push_back(load);
    }
    return has_others;
}

void Bypasses::start_search(const WorldView& world) {
    const Navigator& navigator = world.navigator(state_.asker);
    search_.start(navigator.knows_walls() ? mesh_of(navigator) : nullptr, state_.weighing);
}

/// How far its goal is from the search's: it may have moved since, or be another one nearby.
double Bypasses::drift_of(const BypassView& step, Index slot) const {
    return distance(step.goals[step.agents.route[slot].goal].root.point, state_.goal.point);
}

BypassRequest Bypasses::request_of(const BypassView& step, Index slot) const {
    const Agents& agents = step.agents;
    const Holdup& holdup = agents.holdup[slot];
    const Course& course = agents.course[slot];
    const Place here = place_of(agents, slot);
    const double width = state_.weighing.cell_width;
    const double wait = max_of(holdup.since_answer, state_.seconds);
    double span = state_.is_for_horde ? max_of(least_cells_ahead * width, answers_ahead * wait * course.pace)
                                      : infinity;
    if (const double drift = drift_of(step, slot); drift > 0)
        span = min_of(span, agents.remaining(slot) - 2 * drift);

    const Index blocker = agents.blocker[slot];
    const bool meets_stander = blocker != none && agents.holdup[blocker].stands;
    return {
        .navigator = step.navigator(slot),
        .from = here,
        .shortest = unit((holdup.stops > 0 ? state_.bypasses[slot].shortest_aim : course.aim) - here.point),
        .onward = unit((meets_stander ? agents.position[blocker] : Vec2(course.aim)) - here.point),
        .radius = agents.shape[slot].radius,
        .cell_width = width,
        .span = span};
}

/// Whether even its cheapest way costs more than the shortest would if that were free.
bool Bypasses::is_hindered(const BypassView& step, Index slot, const Descent& way) const {
    // One that is held up gets the benefit of the doubt.
    const double doubt =
        state_.beyond > 0 ? 0 : drift_of(step, slot) * (is_held_up(step.agents, slot) ? -1 : 1);
    const double shortest = step.agents.way_cost(slot) - state_.beyond - state_.surcharge_beyond;
    return search_.cost(way) > (1 + cell_error) * shortest + state_.weighing.cell_width + doubt;
}

Work Bypasses::answer(const BypassView& step, Index slot) {
    const Agents& agents = step.agents;
    if (!state_.answered.holds(agents.position[slot]) || !heads_our_way(step, slot) ||
        !may_bypass(agents, step.goals, slot))
        return 0;
    Holdup& holdup = step.holdup[slot];
    Bypass& bypass = state_.bypasses[slot];
    Course& course = step.course[slot];
    const BypassRequest request = request_of(step, slot);
    holdup.since_answer = 0;
    BypassTracer tracer(request, search_, step.paths);
    const std::optional<Descent> way = agents.remaining(slot) > state_.beyond ? tracer.start() : std::nullopt;
    // Its old bypass stands if there is no word of a new one, or it is getting along beside the bodies that
    // it goes round, and need not back off from them.
    if (holdup.stops > 0 && (!way || (tracer.steps_back() && !is_held_up(agents, slot))))
        return work_per_answer;

    const bool hindered = way && is_hindered(step, slot, *way);
    Index stops = way && (hindered || holdup.is_diverted) ? tracer.trace(*way, bypass) : 0;
    // Halfway round a jam the two ways are equally long, so one that has set out goes on until they agree.
    const Vec2 stop = bypass.stops[std::max(stops - 1, 0)];
    if (!hindered && dot(unit(stop - request.from.point), request.shortest) > agreement) stops = 0;

    if (stops == 0 && holdup.stops > 0) step.alarm[slot].ring();
    if (holdup.stops == 0) bypass.shortest_aim = course.aim;
    if (stops > 0)
        aim_at_stop({agents, request.navigator, step.goals, slot, step.seconds, step.route[slot], course},
                    stop);
    holdup.stops = static_cast<std::uint8_t>(stops);
    holdup.is_diverted = hindered || stops > 0;
    return work_per_answer + tracer.spent();
}

void Bypasses::end() {
    std::vector<Load> loads = std::move(state_.weighing.loads);
    loads.clear();
    state_ = {
        .bypasses = std::move(state_.bypasses), .turn = state_.turn, .weighing = {.loads = std::move(loads)}};
}

void Bypasses::forget(Agents& agents, Index slot) {
    agents.holdup[slot] = {};
    if (state_.asker == slot) end();
}

void Bypasses::distrust(Agents& agents) {
    end();
    search_.forget();
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        Holdup& holdup = agents.holdup[slot];
        if (holdup.stops == 0) continue;
        holdup.since_answer = std::max(holdup.since_answer, seconds_of_trust);
        state_.bypasses[slot].entrance = none;
    }
}

bool Bypasses::is_valid(const State& state, const Agents& agents, const Navigators& navigators) {
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        const Holdup& holdup = agents.holdup[slot];
        if (!agents.shape[slot].alive) continue;
        const Navigator& navigator = navigators[agents.shape[slot].navigator];
        if (holdup.seconds < 0 || holdup.longest < 0 || (holdup.asks && navigator.ways() == Ways::graph))
            return false;
        if (holdup.stops == 0) continue;
        if (holdup.stops > Bypass::most_stops || slot >= count(state.bypasses) ||
            !can_follow(state.bypasses[slot], navigator))
            return false;
    }
    if (state.turn < 0 || state.turn > most_slots) return false;
    const Weighing& weighing = state.weighing;
    if (state.asker == none) return true;
    if (state.asker < 0 || state.asker >= agents.slots() || !agents.shape[state.asker].alive) return false;
    const Navigator& navigator = navigators[agents.shape[state.asker].navigator];
    const auto is_sound = [&](const Load& load) {
        return navigator.holds(load.place) && load.radius >= 0 && load.drag >= 0 && load.toll >= 0;
    };
    return navigator.ways() != Ways::graph && navigator.holds(state.goal) &&
           navigator.holds(weighing.source) && weighing.cell_width > 0 &&
           weighing.most_cells <= most_cells_for(most_slots) && is_amount(state.rate) && state.answers >= 0 &&
           state.spent >= 0 && state.spent <= INT64_MAX / 2 &&
           std::all_of(weighing.loads.begin(), weighing.loads.end(), is_sound);
}

void Bypasses::restore(const State& state, const WorldView& world) {
    state_ = state;
    if (state_.asker == none) return;
    start_search(world);
    search_.advance(state_.spent);
}

}  // namespace harrier::detail
