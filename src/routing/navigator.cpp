#include "routing/navigator.hpp"

#include <algorithm>

#include "graph/graph_data.hpp"
#include "level/terrain.hpp"

namespace harrier::detail {
namespace {

bool joins(const Mesh& mesh, Spot from, Spot to) {
    const std::optional<Place> start = locate(mesh, from.point, from.height);
    const std::optional<Place> end = locate(mesh, to.point, to.height);
    return start && end && is_clear(mesh, *start, *end);
}

/// A link that was made by hand through one of the level's own walls stays.
WaypointGraph passable_part(const WaypointGraph& graph, const Level& level, std::uint32_t profile) {
    const Level as_built = Terrain::with_areas(level, {});
    const Terrain& terrain = Terrain::of(level);
    if (&Terrain::of(as_built) == &terrain) return graph;
    const std::shared_ptr<const Mesh> now = terrain.mesh({.profile = profile});
    const std::shared_ptr<const Mesh> before = Terrain::of(as_built).mesh({.profile = profile});
    std::vector<NodePair> blocked;
    for (Index node = 0; node < count(graph.nodes()); ++node) {
        const Spot from = spot_of(graph.nodes()[node], terrain.up());
        for (const Index other : graph.links_from(node)) {
            const Spot to = spot_of(graph.nodes()[other], terrain.up());
            if (!joins(*now, from, to) && joins(*before, from, to)) blocked.push_back({node, other});
        }
    }
    WaypointGraph part = Graph::without(graph, blocked);
    (void)Graph::of(part).reach();  // Now, and not within a step.
    return part;
}

bool same_walker(Walker a, Walker b, std::uint32_t ignored_profile = 0) {
    return a.clearance == b.clearance && (a.profile | ignored_profile) == (b.profile | ignored_profile);
}

}  // namespace

bool Surroundings::has_heights() const {
    const Terrain& terrain = Terrain::of(level);
    return terrain.is_open() ? graph.has_value() : terrain.has_heights();
}

Navigator::Navigator(const Surroundings& surroundings, Walker walker)
    : surroundings_(&surroundings),
      graph_(surroundings.graph),
      walker_(walker),
      has_heights_(surroundings.has_heights()) {
    const Terrain& terrain = Terrain::of(surroundings.level);
    if (terrain.is_open()) return;
    mesh_ = terrain.mesh({.clearance = walker.clearance, .profile = walker.profile});
    bare_mesh_ = terrain.mesh({.profile = walker.profile | ghost_profile});
    sight_mesh_ = terrain.mesh({.purpose = Blocks::sight});
    shot_mesh_ = terrain.mesh({.purpose = Blocks::shots});
    if (graph_) graph_ = passable_part(*graph_, surroundings.level, walker.profile | ghost_profile);
}

Place Navigator::nearest(Spot spot, Index from_region) const {
    if (!mesh_) return {spot.point};
    return nearest_place(*mesh_, spot.point, spot.height, from_region).value_or(Place{});
}

Spot Navigator::spot_at(Place place, float flat_height) const {
    if (!mesh_ || !has_heights_) return {place.point, flat_height};
    return {place.point, static_cast<float>(height_at(*mesh_, place, flat_height))};
}

bool Navigator::game_sees(Spot from, Spot to) const {
    return !surroundings_->sight || surroundings_->sight(lift(from, up()), lift(to, up()));
}

bool Navigator::can_walk(Place from, float from_height, Place to, float to_height) const {
    if (mesh_) return is_clear(*mesh_, from, to);
    return graph() == nullptr || game_sees({from.point, from_height}, {to.point, to_height});
}

Probe Navigator::probe(Place from, float height, Vec2 to) const {
    if (mesh_) {
        const Ray ray = cast_ray(*mesh_, from, to);
        return {ray.end, ray.wall != none, ray.normal};
    }
    if (can_walk(from, height, {to}, height)) return {{to}};
    return {from, true,
            unit(from.point - to)};  // A sight test tells neither where the wall is, nor its slant.
}

bool Navigator::can_touch(Spot from, Spot to) const {
    return mesh_ ? joins(*bare_mesh_, from, to) : game_sees(from, to);
}

bool Navigator::can_see(Spot from, Spot to) const {
    return mesh_ && !surroundings_->sight ? joins(*sight_mesh_, from, to) : game_sees(from, to);
}

bool Navigator::can_shoot(Spot from, Spot to) const {
    return mesh_ ? joins(*shot_mesh_, from, to) : game_sees(from, to);
}

double Navigator::span(Spot from, Spot to) const {
    const double rise = has_heights_ && !mesh_ ? double{to.height} - from.height : 0;
    return std::sqrt(length_squared(to.point - from.point) + square(rise));
}

Walker walker_of(const AgentDef& def) {
    const bool is_ghost = def.avoidance == Avoidance::none || def.immovable;
    return {def.clearance.value_or(def.radius), def.profile | (is_ghost ? ghost_profile : 0)};
}

Result<Index> Navigators::find(const Surroundings& surroundings, const AgentDef& def, Index leaving) {
    const Walker walker = Terrain::of(surroundings.level).is_open() ? Walker{} : walker_of(def);
    const auto stays = [&](Index slot) { return users_[slot] > (slot == leaving ? 1 : 0); };
    const auto matches = [&](Index slot) {
        return built_[slot] && same_walker(navigators_[slot].walker(), walker);
    };

    Index chosen = none;
    for (Index slot = 0; slot < capacity; ++slot) {
        if (matches(slot) && in_use(slot)) return {Status::ok, slot};
        if (matches(slot)) chosen = slot;
    }

    Index other_walkers = 0;
    for (Index slot = 0; slot < capacity; ++slot) {
        const Walker theirs = navigators_[slot].walker();
        bool is_new = stays(slot) && !same_walker(theirs, walker, ghost_profile);
        for (Index before = 0; before < slot && is_new; ++before) {
            is_new = !stays(before) || !same_walker(navigators_[before].walker(), theirs, ghost_profile);
        }
        other_walkers += is_new ? 1 : 0;
    }
    if (other_walkers >= most_walkers) return {Status::too_many_clearances};
    if (chosen != none) return {Status::ok, chosen};

    for (Index slot = capacity - 1; slot >= 0; --slot) {
        if (!in_use(slot) && (chosen == none || !built_[slot])) chosen = slot;
    }
    if (chosen == none) return {Status::too_many_clearances};
    assign(chosen, surroundings, walker);
    built_[chosen] = navigators_[chosen].has_room();
    return {built_[chosen] ? Status::ok : Status::no_room, chosen};
}

Index Navigators::most_used() const {
    const auto slot = static_cast<Index>(std::max_element(users_.begin(), users_.end()) - users_.begin());
    return in_use(slot) ? slot : none;
}

void Navigators::assign(Index slot, const Surroundings& surroundings, Walker walker) {
    navigators_[slot] = Navigator(surroundings, walker);
    meshes_[slot] = navigators_[slot].mesh();
    built_[slot] = true;
}

bool Navigators::renew(const Surroundings& surroundings) {
    bool has_room = true;
    for (Index slot = 0; slot < capacity; ++slot) {
        if (in_use(slot)) {
            assign(slot, surroundings, navigators_[slot].walker());
            has_room = has_room && navigators_[slot].has_room();
        } else {
            navigators_[slot] = {};
            meshes_[slot] = nullptr;
            built_[slot] = false;
        }
    }
    return has_room;
}

}  // namespace harrier::detail
