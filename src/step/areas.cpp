#include "core/trig.hpp"
#include "level/terrain.hpp"
#include "step/simulation.hpp"

// A level that changes: doors, added walls, and immovable bodies.
namespace harrier::detail {
namespace {

bool is_obstacle(const Agents& agents, Index slot) {
    const Shape& shape = agents.shape[slot];
    return shape.inverse_mass == 0 && shape.avoidance != Avoidance::none && shape.radius > 0 &&
           shape.moved_by == MovedBy::harrier && shape.collides_with == 0xffff &&
           std::holds_alternative<Stop>(agents.order(slot)) && agents.overrides[slot].imposed_seconds == 0 &&
           Vec2(agents.velocity[slot]) == Vec2{} &&
           (agents.settings[slot].speed == 0 || agents.holdup[slot].seconds >= seconds_until_wall);
}

}  // namespace

Status apply_overlay(Simulation& simulation) {
    const Level level = simulation.level_under(simulation.overlay);
    if (const Status fault = Terrain::of(level).check_crossings(); fault != Status::ok) return fault;
    Surroundings& surroundings = simulation.surroundings;
    const Level old_level = surroundings.level;
    const Navigators old_navigators = simulation.navigators;
    surroundings.set_level(level);
    if (!simulation.navigators.renew(surroundings)) {
        surroundings.set_level(old_level);
        simulation.navigators = old_navigators;
        return Status::no_room;
    }
    simulation.router.paths.reserve(simulation.navigators);

    Agents& agents = simulation.agents;
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        if (!agents.shape[slot].alive) continue;
        const Spot spot = agents.overrides[slot].link == none ? agents.spot(slot) : agents.ground_spot(slot);
        Stance(agents).put_down(slot, simulation.navigator(slot), spot);
        simulation.router.leave_goals(agents.route[slot], agents.course[slot]);
        simulation.router.paths.distrust(slot, agents.route[slot]);
        agents.alarm[slot].ring();
    }
    simulation.router.bypasses.distrust(agents);
    ++simulation.revision;
    return Status::ok;
}

Area area_round(const Obstacle& obstacle, Up up) {
    constexpr double just_inside = 0.99;
    const double corner_distance = just_inside * obstacle.radius / direction_at(half_turn / 8).x;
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
    if (!simulation.surroundings.has_level()) return;
    const Agents& agents = simulation.agents;
    std::vector<Obstacle>& now = simulation.obstacles_now;
    now.clear();
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        if (is_obstacle(agents, slot)) now.push_back({agents.spot(slot), agents.shape[slot].radius});
    }
    if (now == simulation.overlay.obstacles) return;
    now.swap(simulation.overlay.obstacles);
    if (apply_overlay(simulation) != Status::ok) now.swap(simulation.overlay.obstacles);
}

}  // namespace harrier::detail
