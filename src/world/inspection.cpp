#include <harrier/waypoint_graph.hpp>

#include "core/trig.hpp"
#include "motion/bands.hpp"
#include "orders/orders.hpp"
#include "world/simulation.hpp"

// Why an agent does what it does, in words and in lines.
namespace harrier {

using namespace detail;

namespace {

const char* words_for(Reason reason) {
    switch (reason) {
        case Reason::stopped: return "told to stop";
        case Reason::going: return "heading for its point";
        case Reason::arrived: return "has arrived";
        case Reason::waiting_at_point: return "waiting at its point";
        case Reason::choosing_target: return "finding which target is nearest";
        case Reason::no_target: return "has no target";
        case Reason::chasing: return "chasing its target";
        case Reason::target_in_sight: return "waiting while its target is in sight";
        case Reason::going_home: return "going back to its place";
        case Reason::at_home: return "waiting for its target to come within its leash";
        case Reason::fleeing: return "running from its threats";
        case Reason::safe: return "resting at a safe distance";
        case Reason::backed_into_corner: return "backed into a corner";
        case Reason::wandering: return "wandering";
        case Reason::investigating: return "going to where it last sensed something";
        case Reason::searching: return "searching where its target may have gone";
        case Reason::cutting_off: return "running to where it can meet its target";
        case Reason::flanking: return "going round to come at its target from another side";
        case Reason::taking_place: return "taking its place round its target";
        case Reason::waiting_its_turn: return "waiting for its turn to close in";
        case Reason::escaping: return "running to ground that it reaches before its threats";
        case Reason::out_of_danger: return "waiting on the safest ground that it can reach";
        case Reason::cornered: return "cornered";
        case Reason::seeking_cover: return "getting out of sight";
        case Reason::hidden: return "staying out of sight";
        case Reason::finding_range: return "getting into range, with a clear shot";
        case Reason::in_range: return "holding its range, with a clear shot";
    }
    return "";
}

/// What hinders an agent says more than what it intends.
const char* reason_for(const Agents& agents, Index slot) {
    const Route& route = agents.route[slot];
    const Intent& intent = agents.intent[slot];
    if (agents.sway[slot].link != none) return "crossing a link";
    if (agents.sway[slot].imposed_seconds > 0) return "moving at an imposed velocity";
    if (intent.move == Intent::Move::hold) return words_for(intent.reason);
    if (agents.settings[slot].speed == 0) return "has no speed";
    if (route.reached && intent.target) return "keeping pace within reach of its target";
    if (agents.progress[slot].stuck) return "stuck";
    if (route.goal != none && route.cut_off) return "cut off, and getting as near as it can";
    if (route.goal != none && !route.has_way) return "waiting for a way";
    if (agents.progress[slot].wrong_direction) return "being carried away from its way";
    if (agents.progress[slot].too_slow) return "chasing, but not closing in";
    return words_for(intent.reason);
}

/// The band that an agent is in; before its first thought, the one that it would start in.
const Mood& mood_of(const Moods& moods, const Simulation& simulation, Index slot) {
    const Agents& agents = simulation.agents;
    const Mind& mind = agents.mind[slot];
    if (mind.band >= 0) return moods.bands[mind.band];

    const Target& target = moods.target;
    double value = target.agent || target.teams != 0 ? infinity : mind.mood_value;
    const auto consider = [&](Index other) {
        if (other == none || other == slot) return;
        value = lesser(value, simulation.navigator(slot).span(agents.spot(slot), agents.spot(other)));
    };
    consider(agents.find(target.agent));
    // The rosters are brought up to date only by a step.
    for (Index other = 0; other < agents.slots() && !target.agent && target.teams != 0; ++other) {
        if ((agents.settings[other].teams & target.teams) != 0) consider(other);
    }
    const auto within = [&](int band) { return moods.bands[band].within; };
    return moods.bands[band_for(value, -1, count(moods.bands), 0, within)];
}

std::string state_name(const Simulation& simulation, Index slot) {
    const Order& order = simulation.agents.order(slot);
    if (const auto* moods = std::get_if<Moods>(&order)) return mood_of(*moods, simulation, slot).name;
    if (!std::holds_alternative<Guard>(order)) return name(order);
    const auto* guard = std::get_if<GuardMemory>(&simulation.agents.mind[slot].memory);
    return name(guard != nullptr ? guard->state : GuardState::patrol);
}

std::vector<Waypoint> planned_path(const Simulation& simulation, Index slot) {
    const Agents& agents = simulation.agents;
    const Route& route = agents.route[slot];
    const Navigator& navigator = simulation.navigator(slot);
    std::vector<Waypoint> path{{agents.shown_position(slot)}};
    const Intent& intent = agents.intent[slot];
    if (intent.move == Intent::Move::straight) path.push_back({lift(intent.point, intent.height, agents.up)});
    if (route.goal == none || !route.has_way) return path;

    const auto add = [&](Place place, Travel travel, Index link) {
        path.push_back({lift(navigator.spot_at(place, agents.height[slot]), agents.up), travel, link});
    };
    std::optional<WayCursor> way = simulation.router.way_of(agents, slot);
    for (; way && !way->at_end(); way->advance()) {
        const Bend& bend = way->bend();
        if (bend.kind == Bend::Kind::link) {
            const LinkEnd& entrance = navigator.mesh()->link_ends[bend.index];
            add(entrance.place, Travel::walk, none);
            add(navigator.mesh()->link_ends[bend.index ^ 1].place, Travel::link, entrance.link);
        } else if (bend.index != none) {
            add(place_of(navigator.mesh()->corners[bend.index]), Travel::walk, none);
        } else {
            path.push_back({lift(bend.point, way->height(), agents.up)});
        }
    }
    if (route.is_off_graph) return path;
    const Goal& goal = simulation.router.goals[route.goal];
    path.push_back(
        {lift(goal.root.point, navigator.has_heights() ? goal.root_height : agents.height[slot], agents.up)});
    return path;
}

void draw_outline(const Outline& outline, DebugLayer layer, std::vector<DebugShape>& shapes) {
    for (std::size_t i = 0; i < outline.size(); ++i)
        shapes.push_back({layer, outline[i], outline[(i + 1) % outline.size()]});
}

void draw_level(const Simulation& simulation, Walker walker, std::vector<DebugShape>& shapes) {
    const Surroundings& surroundings = simulation.surroundings;
    const std::vector<Vec3> walls = surroundings.level.wall_lines();
    for (std::size_t i = 0; i + 1 < walls.size(); i += 2)
        shapes.push_back({DebugLayer::wall, walls[i], walls[i + 1]});
    for (const Outline& polygon : surroundings.level.mesh_polygons(walker))
        draw_outline(polygon, DebugLayer::mesh, shapes);
    for (const Area& area : surroundings.level.definition().areas)
        draw_outline(area.outline, DebugLayer::area, shapes);
    for (const Area& area : simulation.overlay.in_effect(surroundings.up))
        draw_outline(area.outline, DebugLayer::area, shapes);
    for (const Link& link : surroundings.level.definition().links)
        shapes.push_back({DebugLayer::link, link.from, link.to});

    const std::span<const Vec3> nodes =
        surroundings.graph ? surroundings.graph->nodes() : std::span<const Vec3>{};
    for (Index node = 0; node < count(nodes); ++node) {
        for (const Index other : surroundings.graph->links_from(node))
            shapes.push_back({DebugLayer::graph, nodes[node], nodes[other]});
    }
}

/// The outline of what a guard sees, cut off by walls.
void draw_sight(const Simulation& simulation, Index slot, std::vector<DebugShape>& shapes) {
    constexpr int rays = 32;
    const Agents& agents = simulation.agents;
    const AgentDef& settings = agents.settings[slot];
    const Spot eye = agents.spot(slot);
    const double range =
        is_unlimited(settings.senses.range) ? 10 * double{settings.speed} : settings.senses.range;
    const double first = angle_of(agents.facing[slot]) - settings.senses.field_of_view / 2.0;

    Outline outline;
    if (settings.senses.field_of_view < 2 * pi) outline.push_back(lift(eye, agents.up));
    for (int ray = 0; ray <= rays; ++ray) {
        const Vec2 direction = direction_at(first + double{settings.senses.field_of_view} * ray / rays);
        const Vec3 end = lift(eye.point + direction * range, eye.height, agents.up);
        const RayHit hit = simulation.surroundings.level.cast_ray(lift(eye, agents.up), end, Blocks::sight);
        outline.push_back(hit.status == Status::ok ? hit.position : end);
    }
    draw_outline(outline, DebugLayer::sight, shapes);
}

void draw_agent(const Simulation& simulation, Index slot, std::vector<DebugShape>& shapes) {
    const Agents& agents = simulation.agents;
    const std::size_t first = shapes.size();
    const Spot spot = agents.spot(slot);
    const Vec3 center = lift(spot, agents.up);
    const auto offset_by = [&](Vec2 offset) { return lift(spot.point + offset, spot.height, agents.up); };
    const float radius = agents.shape[slot].radius;
    shapes.push_back({DebugLayer::body, center, center, radius});
    shapes.push_back({DebugLayer::body, center, offset_by(agents.facing[slot] * radius)});
    shapes.push_back({DebugLayer::velocity, center, offset_by(agents.velocity[slot] * 0.25)});

    const std::vector<Waypoint> path = planned_path(simulation, slot);
    for (std::size_t i = 1; i < path.size(); ++i)
        shapes.push_back({DebugLayer::path, path[i - 1].position, path[i].position});
    if (std::holds_alternative<Guard>(order_in_force(agents, slot))) draw_sight(simulation, slot, shapes);
    const auto* moods = std::get_if<Moods>(&agents.order(slot));
    if (moods != nullptr && (moods->target.agent || moods->target.teams != 0)) {
        for (Index band = 0; band + 1 < count(moods->bands); ++band) {
            shapes.push_back({DebugLayer::mood, center, center, moods->bands[band].within});
        }
    }
    for (DebugShape& shape : std::span(shapes).subspan(first)) shape.agent = agents.id(slot);
}

}  // namespace

Result<Explanation> World::explain(AgentId agent) const {
    const Agents& agents = simulation_->agents;
    const Index slot = agents.find(agent);
    if (slot == none) return {Status::stale_agent};
    return {Status::ok,
            {.order = name(order_in_force(agents, slot)),
             .state = state_name(*simulation_, slot),
             .reason = reason_for(agents, slot),
             .target = agents.mind[slot].has_target ? agents.mind[slot].target : AgentId{},
             .path = planned_path(*simulation_, slot)}};
}

std::vector<DebugShape> World::debug_shapes(AgentId agent) const {
    const Agents& agents = simulation_->agents;
    std::vector<DebugShape> shapes;
    if (!agent) {
        draw_level(*simulation_, {}, shapes);
        for (Index slot = 0; slot < agents.slots(); ++slot) {
            if (agents.shape[slot].alive) draw_agent(*simulation_, slot, shapes);
        }
    } else if (const Index slot = agents.find(agent); slot != none) {
        draw_level(*simulation_, simulation_->navigator(slot).walker(), shapes);
        draw_agent(*simulation_, slot, shapes);
    }
    return shapes;
}

}  // namespace harrier
