#include "core/trig.hpp"
#include "level/terrain.hpp"
#include "step/simulation.hpp"

// A level that changes: doors, added walls, and immovable bodies.
namespace harrier {
namespace detail {
namespace {

bool is_obstacle(const Agents& agents, Index slot) {
    const Shape& shape = agents.shape[slot];
    return shape.inverse_mass == 0 && shape.avoidance != Avoidance::none && shape.radius > 0 &&
           shape.moved_by == MovedBy::harrier && shape.collides_with == 0xffff &&
           std::holds_alternative<Stop>(agents.order(slot)) && agents.overrides[slot].imposed_seconds == 0 &&
           Vec2(agents.velocity[slot]) == Vec2{};
}

/// Makes the level what the overlay says. False, and nothing changes, if that leaves some agent no room.
bool apply_overlay(Simulation& simulation) {
    Surroundings& surroundings = simulation.surroundings;
    const Level old_level = surroundings.level;
    const Navigators old_navigators = simulation.navigators;
    surroundings.level = simulation.level_under(simulation.overlay);
    if (!simulation.navigators.renew(surroundings)) {
        surroundings.level = old_level;
        simulation.navigators = old_navigators;
        return false;
    }
    simulation.has_slow_ground = Terrain::of(surroundings.level).scales_speed();
    simulation.router.paths.reserve(simulation.navigators);

    Agents& agents = simulation.agents;
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        if (!agents.shape[slot].alive) continue;
        const Spot spot = agents.overrides[slot].link == none
                              ? agents.spot(slot)
                              : Spot{agents.position[slot], agents.height[slot]};
        put_down(agents, simulation.navigator(slot), slot, spot);
        simulation.router.leave_goals(agents, slot);
        simulation.router.paths.distrust(slot, agents.route[slot]);
        agents.wake(slot);
    }
    ++simulation.revision;
    return true;
}

Status check_area(const Simulation& simulation, const Area& area) {
    const Terrain& terrain = Terrain::of(simulation.surroundings.level);
    return terrain.is_open() ? Status::needs_level : terrain.check(area);
}

AreaSlot* find_area(Overlay& overlay, AreaId id) {
    const Index slot = slot_of(id.value);
    if (slot >= overlay.areas.size()) return nullptr;
    AreaSlot& area = overlay.areas[slot];
    return area.alive && make_handle(slot, area.generation) == id.value ? &area : nullptr;
}

}  // namespace

Area area_round(const Obstacle& obstacle, Up up) {
    const double corner_distance = 0.99 * obstacle.radius / direction_at(half_turn / 8).x;
    Area area{.blocks = Blocks::walking, .open_to = ghost_profile};
    for (int corner = 0; corner < 8; ++corner) {
        const Vec2 offset = direction_at((corner + 0.5) * half_turn / 4) * corner_distance;
        area.outline.push_back(lift(obstacle.spot.point + offset, obstacle.spot.height, up));
    }
    return area;
}

Level Simulation::level_under(const Overlay& other) const {
    return Terrain::with_areas(surroundings.level, other.in_effect(surroundings.up));
}

std::vector<Area> Overlay::in_effect(Up up) const {
    std::vector<Area> all;
    for (const AreaSlot& slot : areas.items) {
        if (slot.alive && !slot.open) all.push_back(slot.area);
    }
    for (const Obstacle& obstacle : obstacles) all.push_back(area_round(obstacle, up));
    return all;
}

void lay_obstacles(Simulation& simulation) {
    if (simulation.census.immovable == 0 && simulation.overlay.obstacles.empty()) return;
    if (Terrain::of(simulation.surroundings.level).is_open()) return;
    const Agents& agents = simulation.agents;
    std::vector<Obstacle>& now = simulation.obstacles_now;
    now.clear();
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        if (is_obstacle(agents, slot)) now.push_back({agents.spot(slot), agents.shape[slot].radius});
    }
    if (now == simulation.overlay.obstacles) return;
    now.swap(simulation.overlay.obstacles);
    if (!apply_overlay(simulation)) now.swap(simulation.overlay.obstacles);
}

}  // namespace detail

using namespace detail;

Level World::level() const { return simulation_->surroundings.level; }

Result<AreaId> World::add_area(const Area& area) {
    const StandardFloatMode mode;
    Pool<AreaSlot>& areas = simulation_->overlay.areas;
    if (const Status fault = check_area(*simulation_, area); fault != Status::ok) return {fault};
    if (areas.in_use() >= Overlay::most_areas) return {Status::too_many_areas};

    const Pool<AreaSlot> before = areas;
    const Index slot = areas.take();
    areas[slot] = {area, next_generation(areas[slot].generation), true};
    if (apply_overlay(*simulation_)) return {Status::ok, {make_handle(slot, areas[slot].generation)}};
    areas = before;
    return {Status::no_room};
}

Status World::set_open(AreaId area, bool open) {
    const StandardFloatMode mode;
    AreaSlot* slot = find_area(simulation_->overlay, area);
    if (slot == nullptr) return Status::stale_area;
    if (slot->open == open) return Status::ok;
    slot->open = open;
    if (apply_overlay(*simulation_)) return Status::ok;
    slot->open = !open;
    return Status::no_room;
}

Result<bool> World::is_open(AreaId area) const {
    const AreaSlot* slot = find_area(simulation_->overlay, area);
    if (slot == nullptr) return {Status::stale_area};
    return {Status::ok, slot->open};
}

Status World::remove_area(AreaId area) {
    if (const Status fault = set_open(area, true); fault != Status::ok) return fault;
    Pool<AreaSlot>& areas = simulation_->overlay.areas;
    const Index slot = slot_of(area.value);
    areas[slot] = {.generation = areas[slot].generation};
    areas.release(slot);
    return Status::ok;
}

Result<bool> World::would_block(const Area& area, Vec3 from, Vec3 to, Walker walker) const {
    const StandardFloatMode mode;
    if (const Status fault = check_area(*simulation_, area); fault != Status::ok) return {fault};
    std::vector<Area> areas = simulation_->overlay.in_effect(simulation_->surroundings.up);
    areas.push_back(area);
    const Status status =
        Terrain::with_areas(simulation_->surroundings.level, areas).find_path(from, to, walker).status;
    const bool blocks =
        status == Status::unreachable || status == Status::start_in_wall || status == Status::no_room;
    return {blocks ? Status::ok : status, blocks};
}

}  // namespace harrier
