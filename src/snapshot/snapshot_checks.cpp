#include <harrier/waypoint_graph.hpp>

#include <algorithm>

#include "level/terrain.hpp"
#include "mesh/mesh_query.hpp"
#include "navigator/mesh_navigator.hpp"
#include "orders/orders.hpp"
#include "snapshot/snapshot.hpp"

// A checksum finds damage, but not forgery. These checks see that no snapshot can make a world read out of
// bounds, loop for ever or overflow.
namespace harrier::detail {
namespace {

bool is_index(Index index, Index size) { return index >= 0 && index < size; }
bool is_index_or_none(Index index, Index size) { return index == none || is_index(index, size); }
using detail::is_bounded;
bool is_bounded(Spot spot) { return is_bounded(spot.point) && absolute(spot.height) <= largest_length; }

/// Whether a pool's released items are exactly those that `is_used` denies.
template <class Item>
bool releases_the_unused(const Pool<Item>& pool, std::vector<bool> is_used) {
    for (const Index index : pool.released) {
        if (!is_index(index, pool.size()) || is_used[index]) return false;
        is_used[index] = true;
    }
    return std::find(is_used.begin(), is_used.end(), false) == is_used.end();
}

bool is_sound(const LinkChanges& links, const Terrain& terrain) {
    Index before = none;
    for (const Index number : links.removed) {
        if (number <= before || number >= count(terrain.definition().links)) return false;
        before = number;
    }
    const auto is_named = [](const LinkSlot& slot) { return slot.generation != 0; };
    return (links.added.empty() || !terrain.is_open()) && links.check(terrain.definition()) == Status::ok &&
           std::all_of(links.added.begin(), links.added.end(), is_named);
}

bool is_sound(const Overlay& overlay, const Terrain& terrain) {
    const auto is_out_of_order = [](const GraphEdit& a, const GraphEdit& b) { return a.pair >= b.pair; };
    const std::vector<GraphEdit>& edits = overlay.graph_edits;
    if (std::adjacent_find(edits.begin(), edits.end(), is_out_of_order) != edits.end()) return false;
    if (!is_sound(overlay.links, terrain)) return false;
    if (overlay.areas.size() > (terrain.is_open() ? 0 : Overlay::most_areas)) return false;
    std::vector<bool> is_used;
    for (const AreaSlot& slot : overlay.areas.items) {
        if (slot.alive && terrain.check(slot.area) != Status::ok) return false;
        is_used.push_back(slot.alive);
    }
    for (const Obstacle& obstacle : overlay.obstacles) {
        if (terrain.is_open() || terrain.check(area_round(obstacle, terrain.up())) != Status::ok)
            return false;
    }
    std::vector<bool> has_piece;
    for (const PieceSlot& slot : overlay.pieces.items) has_piece.push_back(slot.alive);
    return releases_the_unused(overlay.areas, is_used) && releases_the_unused(overlay.pieces, has_piece);
}

bool is_sound(std::monostate /*memory*/) { return true; }
bool is_sound(const Notes& notes) { return std::all_of(notes.begin(), notes.end(), is_finite); }
bool is_sound(const TravelMemory& memory) { return is_bounded(memory.rest_point); }
bool is_sound(const ChaseMemory& memory) { return is_bounded({memory.home, memory.home_height}); }
bool is_sound(const FleeMemory& memory) { return length(memory.direction) < 2; }
bool is_sound(const WanderMemory& memory) {
    return is_bounded({memory.center, memory.center_height}) && length(memory.direction) < 2;
}
bool is_sound(const GuardMemory& memory) {
    return is_bounded({memory.spot, memory.spot_height}) && is_bounded({memory.post, memory.post_height}) &&
           memory.state <= GuardState::search;
}
bool is_sound(const Plan& plan) { return is_bounded({plan.point, plan.height}); }
bool is_sound(const InterceptMemory& memory) {
    return is_sound(memory.chase) && is_sound(memory.plan) && is_bounded(memory.drift);
}
bool is_sound(const SurroundMemory& memory) {
    return is_sound(memory.chase) && is_sound(memory.plan) && is_bounded(memory.place);
}
bool is_sound(const RefugeMemory& memory) { return is_sound(memory.flee) && is_sound(memory.plan); }
bool is_sound(const FormationMemory& memory) { return length(memory.heading) < 2; }

bool is_sound(const Post& post) {
    return is_bounded(post.point) && post.beyond >= 0 && post.stage <= Post::Stage::at_door;
}

bool is_sound(const Agents& agents, Index slot, const Terrain& terrain) {
    const AgentDef& settings = agents.settings[slot];
    const Mind& mind = agents.mind[slot];
    const Intent& intent = agents.intent[slot];
    const Overrides& overrides = agents.overrides[slot];
    const auto* moods = std::get_if<Moods>(&agents.order(slot));
    if (agents.is_groundless(slot) && (terrain.is_open() || intent.target)) return false;
    if (settings.breaches && !is_sound(agents.posts[slot])) return false;
    if (!agents.settings.repeats(slot) &&
        (check_settings(settings) != Status::ok || terrain.check(walker_of(settings)) != Status::ok))
        return false;
    if (!agents.orders.repeats(slot) && check_order(agents.order(slot)) != Status::ok) return false;
    return agents.generation[slot] != 0 && is_vector(agents.off_mesh_position[slot]) &&
           is_bounded(agents.ground_spot(slot)) && absolute(length_squared(agents.facing[slot]) - 1) < 0.02 &&
           is_bounded(agents.velocity[slot]) && is_bounded(agents.wanted[slot]) &&
           is_bounded(overrides.imposed_velocity) && overrides.imposed_seconds >= 0 &&
           overrides.carrier <= Overrides::Carrier::done && overrides.ground_share >= 0 &&
           overrides.ground_share <= 1 && is_bounded({intent.point, intent.height}) && mind.beat.next >= 0 &&
           mind.beat.next < most_slots &&
           is_index_or_none(mind.band, moods != nullptr ? count(moods->bands) : 0) &&
           (moods != nullptr || !mind.lost_mood_target) &&
           std::visit([](const auto& memory) { return is_sound(memory); }, mind.memory);
}

bool is_corner(Index corner, const Navigator& navigator) {
    return is_index(corner, count(navigator.corners())) && navigator.corners()[corner].polygon != none;
}

bool is_bend(const Bend& bend, const Navigator& navigator) {
    if (!is_bounded(bend.point)) return false;
    switch (bend.kind) {
        case Bend::Kind::end: return bend.index == none;
        case Bend::Kind::corner: return bend.index == none || is_corner(bend.index, navigator);
        case Bend::Kind::border:
            return navigator.knows_walls() && mesh_of(navigator)->has_polygon(bend.index);
        case Bend::Kind::link: return is_index(bend.index, count(navigator.link_ends()));
    }
    return false;
}

/// Whether a path ends, and shares no leg with another.
bool claim_legs(Index leg, const Pool<Leg>& legs, const Navigator& navigator, std::vector<bool>& is_used) {
    for (; leg != none; leg = legs[leg].next) {
        if (!is_index(leg, legs.size()) || is_used[leg] || !is_bend(legs[leg].bend, navigator)) return false;
        if ((legs[leg].bend.kind == Bend::Kind::end) != (legs[leg].next == none)) return false;
        const Index nodes = count(navigator.nodes());
        if (!is_index_or_none(legs[leg].node, nodes)) return false;
        is_used[leg] = true;
    }
    return true;
}

bool claim_goal(Index index, Pool<Goal>& goals, Index navigator, bool is_of_teams) {
    if (index == none) return true;
    if (!is_index(index, goals.size())) return false;
    Goal& goal = goals[index];
    if (goal.users++ == 0) goal.key.navigator = navigator;
    return goal.key.navigator == navigator && (goal.key.teams != 0) == is_of_teams;
}

bool is_sound(const Passing& passing, Index slots) {
    return passing.kind <= Passing::Kind::squeezed && is_bounded(passing.velocity) &&
           is_finite(passing.seconds) && is_index_or_none(passing.for_whom, slots) &&
           (passing.for_whom != none) == (passing.kind == Passing::Kind::making_way);
}

bool is_sound(const Course& course, const Route& route, const Navigator& navigator) {
    return course.mode <= Course::Mode::along && is_bounded(course.aim) && is_amount(course.pace) &&
           (course.mode != Course::Mode::along || length(course.aim) < 2) && course.end_speed >= 0 &&
           (course.tracked_goal == none || course.tracked_goal == route.goal) &&
           (!course.rounds_corner || is_corner(route.via, navigator));
}

bool is_sound(const Goal& goal, const Navigators& navigators) {
    if (goal.users == 0) return goal.field == none && !goal.key.agent;
    const Navigator& navigator = navigators[goal.key.navigator];
    if (!is_index(goal.key.region, navigator.region_count())) return false;
    if (navigator.ways() != Ways::mesh && goal.field != none) return false;
    if (goal.key.teams != 0) return !goal.key.agent || goal.key.teams == team_of_one;
    return navigator.holds(goal.root) && is_bounded(goal.spot) && is_bounded(goal.velocity) &&
           navigator.leads(goal.key.region, navigator.region_of(goal.root));
}

bool has_sound_fields(const Snapshot& snapshot, const Navigators& navigators) {
    std::span<const FieldRecipe> recipes = snapshot.recipes;
    for (const Goal& goal : snapshot.goals.goals.items) {
        if (goal.field == none) continue;
        const Mesh& mesh = *mesh_of(navigators[goal.key.navigator]);
        if (recipes.empty() || !Field::is_valid(recipes.front(), mesh)) return false;
        const auto are_slots = [&](std::span<const Source> sources) {
            return std::all_of(sources.begin(), sources.end(), [&](const Source& source) {
                return is_index(source.id, snapshot.agents.slots());
            });
        };
        if (!are_slots(recipes.front().sources)) return false;
        for (const FloodRecipe& flood : recipes.front().floods) {
            if (!are_slots(flood.sources)) return false;
        }
        recipes = recipes.subspan(1);
    }
    return recipes.empty();
}

bool has_sound_search(const Snapshot& snapshot, const Navigators& navigators) {
    const Paths::State& paths = snapshot.paths;
    const Agents& agents = snapshot.agents;
    if (paths.turn < 0 || paths.turn > most_slots || !is_index_or_none(paths.searcher, agents.slots()))
        return false;
    if (paths.searcher == none) return true;
    if (!agents.shape[paths.searcher].alive || agents.route[paths.searcher].goal == none) return false;
    const Navigator& navigator = navigators[agents.shape[paths.searcher].navigator];
    const Mesh& mesh = *paths.chart->mesh;
    return navigator.ways() == Ways::mesh && is_on(mesh, paths.from) && is_on(mesh, paths.to) &&
           paths.spent >= 0 && reaches(mesh, mesh.region_of(paths.from), mesh.region_of(paths.to));
}

}  // namespace

bool is_sound(const Snapshot& snapshot, const Level& level) {
    const Terrain& terrain = Terrain::of(level);
    const Clock& clock = snapshot.clock;
    if (!is_finite(clock.time) || clock.steps < 0 || clock.steps > INT64_MAX / 2) return false;
    for (const Noise& noise : snapshot.noises) {
        if (!is_bounded(noise.spot)) return false;
    }
    for (Index slot = 0; slot < snapshot.agents.slots(); ++slot) {
        if (snapshot.agents.shape[slot].alive && !is_sound(snapshot.agents, slot, terrain)) return false;
    }
    if (snapshot.unmended_effort < 0 || snapshot.unmended_effort > INT64_MAX / 2) return false;
    return is_sound(snapshot.overlay, terrain);
}

bool link_up(Snapshot& snapshot, const Navigators& navigators) {
    const Agents& agents = snapshot.agents;
    Pool<Goal>& goals = snapshot.goals.goals;
    std::vector<bool> leg_is_used(snapshot.paths.legs.size());
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        if (!agents.shape[slot].alive) continue;
        const Route& route = agents.route[slot];
        const Index index = agents.shape[slot].navigator;
        const Navigator& navigator = navigators[index];
        const bool needs_ways = route.wants_search || route.first_leg != none;
        const bool is_fine = navigator.holds(place_of(agents, slot)) && is_bounded(agents.allowed[slot]) &&
                             (!needs_ways || navigator.ways() != Ways::plane) &&
                             (!route.wants_comparison || navigator.ways() == Ways::graph) &&
                             is_index_or_none(agents.blocker[slot], agents.slots()) &&
                             is_sound(agents.passing[slot], agents.slots()) &&
                             is_index_or_none(route.nearest_member, agents.slots()) &&
                             is_sound(agents.course[slot], route, navigator) &&
                             claim_goal(route.goal, goals, index, false) &&
                             claim_goal(route.team_goal, goals, index, true) &&
                             claim_legs(route.first_leg, snapshot.paths.legs, navigator, leg_is_used);
        if (!is_fine) return false;
    }

    std::vector<bool> goal_is_used;
    for (const Goal& goal : goals.items) {
        if (!is_sound(goal, navigators)) return false;
        goal_is_used.push_back(goal.users > 0);
    }
    return is_index(snapshot.goals.next_to_flood, most_slots) && releases_the_unused(goals, goal_is_used) &&
           releases_the_unused(snapshot.paths.legs, leg_is_used) && has_sound_fields(snapshot, navigators) &&
           has_sound_search(snapshot, navigators) && Formations::is_valid(snapshot.troops, agents.slots()) &&
           Bypasses::is_valid(snapshot.bypasses, agents, navigators) && snapshot.plan_debt >= 0 &&
           snapshot.plan_debt <= INT64_MAX / 2;
}

}  // namespace harrier::detail
