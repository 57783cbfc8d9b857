#include <algorithm>

#include "level/terrain.hpp"
#include "mesh/joining.hpp"
#include "mesh/mesh_change.hpp"
#include "mesh/mesh_query.hpp"
#include "orders/orders.hpp"
#include "step/simulation.hpp"

// Ground that comes and goes: pieces of level, and the floor that holds walls on the open plane.
namespace harrier::detail {
namespace {

/// The plane's floor reaches this many times as far as what is on it, and grows when a body is halfway out.
constexpr double times_as_far = 8;

double reach_of_point(Vec2 point) { return max_of(absolute(point.x), absolute(point.y)); }

double reach_of_bodies(const Agents& agents) {
    double reach = 0;
    for (const Vec2 position : agents.position) reach = max_of(reach, reach_of_point(position));
    return reach;
}

/// Points at which no such body may ever be do not count: a floor that held them would blur its walls.
double reach_of_order(const Order& order, const AgentDef& def, Up up) {
    double reach = 0;
    const auto take = [&](std::optional<Vec3> point) {
        if (point && check_position(*point, def, up) == Status::ok)
            reach = max_of(reach, reach_of_point(ground_of(*point, up)));
    };
    const auto take_points = [&](const auto& part) {
        if constexpr (requires { part.point; }) take(part.point);
        if constexpr (requires { part.home; }) take(part.home);
        if constexpr (requires { part.center; }) take(part.center);
        if constexpr (requires { part.points; }) std::for_each(part.points.begin(), part.points.end(), take);
    };
    for_each_part(order, [&](const Order& part) { std::visit(take_points, part); });
    return reach;
}

double reach_of_orders(const Agents& agents) {
    double reach = 0;
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        const Order& order = agents.order(slot);
        const AgentDef& def = agents.settings[slot];
        // A horde shares both, and its patrol may be long.
        if (slot > 0 && &order == &agents.order(slot - 1) && &def == &agents.settings[slot - 1]) continue;
        reach = max_of(reach, reach_of_order(order, def, agents.up));
    }
    return reach;
}

bool has_only_plane(const Simulation& simulation) {
    return Terrain::of(simulation.surroundings.given_level).is_open() &&
           simulation.overlay.pieces.in_use() == 0;
}

bool can_widen_plane(const Simulation& simulation) {
    const float reach = simulation.overlay.plane_reach;
    return reach > 0 && reach < Overlay::most_plane_reach && has_only_plane(simulation);
}

void lay_plane_again(Simulation& simulation, std::span<const Vec3> points) {
    float& reach = simulation.overlay.plane_reach;
    const float old_reach = std::exchange(reach, plane_reach_for(simulation, points));
    if (change_ground(simulation, {}, false) != Status::ok) reach = old_reach;
}

/// Walls do not count.
bool has_floor_at(const Simulation& simulation, Index slot, Spot spot) {
    // Once a world has had pieces, the plane is what lies between them.
    if (has_only_plane(simulation)) return simulation.overlay.pieces.size() == 0;
    const Blueprint& plan = Terrain::of(simulation.surroundings.level).blueprint();
    const Vec2 point = spot.point / plan.step;
    if (!plan.surfaces.empty()) {
        const Index sheet = plan.surfaces.sheet_at(point, spot.height);
        const double leeway = max_of(plan.def.baked_error, 2 * plan.surfaces.tolerance()) +
                              simulation.agents.shape[slot].radius;
        return sheet != none && absolute(plan.surfaces.height_at(sheet, point) - spot.height) <= leeway;
    }
    const std::vector<Figure>& figures = plan.figures[plan.grid.nearest_tile(point)];
    const auto is_under = [&](const Figure& figure) {
        return figure.layer.role == Role::floor && encloses(figure.ring, point);
    };
    return (plan.grid.bounds.holds(point) && std::any_of(figures.begin(), figures.end(), is_under)) ||
           locate(*Terrain::of(simulation.surroundings.level).mesh({}), spot.point, spot.height);
}

/// It stays where it is shown, as on a link that the game has taken over. Its place is only a stand-in.
void lose_ground(Simulation& simulation, Index slot) {
    Agents& agents = simulation.agents;
    Overrides& overrides = agents.overrides[slot];
    if (agents.shape[slot].moved_by == MovedBy::harrier)
        agents.off_mesh_position[slot] = lift(agents.ground_spot(slot), agents.up);
    overrides.link = Overrides::no_ground;
    overrides.link_seconds = static_cast<float>(largest_length);
    overrides.carrier = Overrides::Carrier::game;
    overrides.is_solid_on_link = overrides.has_said_loss = overrides.is_queue_stalled = false;
    overrides.seconds_queued = 0;
    agents.refresh(slot);
    simulation.router.forget(agents, slot);
    if (agents.intent[slot].target) agents.intent[slot] = {};  // That may go while it does not think.
    agents.course[slot] = {.pace = agents.course[slot].pace};
    agents.nears_goal[slot] = 0;
    agents.blocker[slot] = none;
    agents.passing[slot] = {};
    agents.holdup[slot] = {};
    std::vector<Index>& crossers = simulation.traffic.crossers;
    const auto at = std::lower_bound(crossers.begin(), crossers.end(), slot);
    if (at == crossers.end() || *at != slot) crossers.insert(at, slot);
}

void regain_ground(Agents& agents, Index slot) {
    agents.overrides[slot].link = none;
    agents.refresh(slot);
    agents.alarm[slot].ring();
}

struct Lodging {
    Berth berth{};
    bool has_ground = true;
    bool is_untouched = false;  ///< Its polygon has at most another number.
};

/// `is_counted` if the agent is among its old navigator's users.
Result<Index> find_navigator(Simulation& simulation, const AgentDef& def, bool is_counted) {
    const Status status = Terrain::of(simulation.surroundings.level).check(walker_of(def));
    if (status != Status::ok) return {status};
    if (!is_counted) simulation.navigators.admit(simulation.surroundings, def);
    const std::optional<Berth> berth = find_berth(simulation, def);
    if (!berth) return {Status::no_room};
    if (!is_counted) simulation.navigators.join(berth->navigator);
    return {Status::ok, berth->navigator};
}

bool is_flat(const Level& level) {
    return !Terrain::of(level).is_open() && !Terrain::of(level).has_heights();
}

/// From one flat level to another they keep their slots and users, as after any edit, and it says so.
bool renew_navigators(Simulation& simulation, const Level& old_level) {
    const Surroundings& surroundings = simulation.surroundings;
    Navigators& navigators = simulation.navigators;
    std::shared_ptr<const Sizes> sizes = navigators.sizes();
    if (is_flat(old_level) && is_flat(surroundings.level)) {
        navigators.survey(surroundings);
        if (navigators.renew(surroundings)) return true;
    }
    navigators = Navigators(surroundings);
    navigators.set_sizes(std::move(sizes));
    return false;
}

/// A ledge that is too narrow for a body is no ground for it, unless it can get straight from there to some.
bool is_walled_off(const Simulation& simulation, Spot spot, Place place) {
    const Level& level = simulation.surroundings.level;
    const Vec3 from = lift(spot, simulation.agents.up);
    return level.is_walkable(from) &&
           level.cast_ray(from, lift(Spot{place.point, spot.height}, simulation.agents.up), Blocks::walking)
               .blocked;
}

Result<Lodging> find_lodging(Simulation& simulation, Index slot, const Navigator& old, bool is_counted,
                             bool may_crowd_out) {
    const Agents& agents = simulation.agents;
    const Result<Index> kind = find_navigator(simulation, agents.settings[slot], is_counted);
    if (!kind) return {kind.status};
    const Navigator& now = simulation.navigators[*kind];
    const bool stands = !agents.is_groundless(slot);
    if (stands && old.knows_walls() && !old.has_heights() && !now.has_heights()) {
        if (const std::optional<Place> place =
                in_same_tile(old.ground(), now.ground(), place_of(agents, slot)))
            return {.value = {{*kind, *place}, true, true}};
    }
    const Spot spot = stands ? agents.ground_spot(slot) : agents.spot(slot);
    const bool has_ground = has_floor_at(simulation, slot, spot);
    if (has_ground && stands && old.has_heights() == now.has_heights()) {
        if (const std::optional<Place> place = place_after_change(simulation, slot, old, now))
            return {.value = {{*kind, *place}}};
        if (may_crowd_out) return {Status::no_room};
    }
    const Place place = now.nearest(spot);
    const bool is_placed = agents.shape[slot].moved_by == MovedBy::harrier;
    return {.value = {{*kind, place}, has_ground && !(is_placed && is_walled_off(simulation, spot, place))}};
}

void lodge(Simulation& simulation, Index slot, const Lodging& lodging, bool carries_over) {
    Agents& agents = simulation.agents;
    const Berth berth = lodging.berth;
    if (!carries_over) {
        simulation.router.leave_goals(agents.route[slot], agents.course[slot]);
        simulation.router.paths.distrust(slot, agents.route[slot]);
        agents.alarm[slot].ring();
        agents.shape[slot].navigator = berth.navigator;
    }
    if (!lodging.has_ground && !agents.is_groundless(slot)) lose_ground(simulation, slot);
    if (lodging.has_ground && agents.is_groundless(slot)) regain_ground(agents, slot);
    change_navigator(simulation, slot, berth);
    if (lodging.is_untouched) {
        agents.footing[slot].polygon = berth.place.polygon;
    } else {
        Stance(agents).set_down(slot, simulation.navigator(slot), berth.place, agents.height[slot]);
    }
}

}  // namespace

Result<Level> ground_under(const Overlay& overlay, const Surroundings& surroundings, const Level& newcomer) {
    const Terrain& given = Terrain::of(surroundings.given_level);
    GroundParts parts{given.shared_blueprint(), {}, overlay.plane_reach, surroundings.up};
    for (const PieceSlot& slot : overlay.pieces.items) {
        if (slot.alive) parts.pieces.push_back(slot.blueprint);
    }
    if (parts.pieces.empty() && (parts.level || overlay.plane_reach == 0))
        return {Status::ok, surroundings.given_level};
    return Terrain::join(parts, surroundings.level, newcomer);
}

Status change_ground(Simulation& simulation, const Level& newcomer, bool may_crowd_out) {
    Surroundings& surroundings = simulation.surroundings;
    const Result<Level> ground = ground_under(simulation.overlay, surroundings, newcomer);
    if (!ground) return ground.status;
    const Level level = simulation.overlay.laid_on(*ground);
    if (const Status fault = Terrain::of(level).check_crossings(); fault != Status::ok) return fault;

    const Level old_level = surroundings.level;
    const Level old_priced_level = std::exchange(surroundings.priced_level, level);
    surroundings.set_level(level);
    const Navigators before = simulation.navigators;
    const bool carries_over = renew_navigators(simulation, old_level);
    Agents& agents = simulation.agents;
    std::vector<Lodging> lodgings(agents.slots());
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        if (!agents.shape[slot].alive) continue;
        const Result<Lodging> found =
            find_lodging(simulation, slot, before[agents.shape[slot].navigator], carries_over, may_crowd_out);
        lodgings[slot] = *found;
        if (found) continue;
        surroundings.set_level(old_level);
        surroundings.priced_level = old_priced_level;
        simulation.navigators = before;
        return found.status;
    }

    Router& router = simulation.router;
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        if (agents.shape[slot].alive) lodge(simulation, slot, lodgings[slot], carries_over);
    }
    // No search keeps a chart of other ground, since a snapshot could not hold it.
    if (const Index searcher = router.paths.state().searcher; searcher != none)
        router.paths.search_again(searcher, agents.route[searcher]);
    if (carries_over) router.carry_over(agents, before, simulation.view());
    regroup(simulation, before.sizes());
    router.paths.reserve(simulation.navigators);
    router.bypasses.distrust(agents);
    simulation.formations.distrust();
    simulation.rosters.invalidate();
    simulation.renew_shown_level();
    simulation.unmended_effort = 0;
    ++simulation.revision;
    return Status::ok;
}

void look_for_ground(Simulation& simulation, Index slot) {
    Agents& agents = simulation.agents;
    if (!has_floor_at(simulation, slot, agents.spot(slot))) return;
    Stance(agents).put_down(slot, simulation.navigator(slot), agents.spot(slot));
    regain_ground(agents, slot);
}

float plane_reach_for(const Simulation& simulation, std::span<const Vec3> points) {
    double farthest = reach_of_bodies(simulation.agents);
    for (const Vec3 point : points)
        farthest = max_of(farthest, reach_of_point(ground_of(point, simulation.surroundings.up)));
    const double needed = max_of(times_as_far * farthest, 2 * reach_of_orders(simulation.agents));
    float reach = Overlay::least_plane_reach;
    while (reach < needed && reach < Overlay::most_plane_reach) reach *= 2;
    return reach;
}

void widen_plane(Simulation& simulation, std::optional<Vec3> point) {
    if (!can_widen_plane(simulation)) return;
    const double farthest = point ? reach_of_point(ground_of(*point, simulation.surroundings.up))
                                  : reach_of_bodies(simulation.agents);
    const Vec3 also = point.value_or(Vec3{});
    if (2 * farthest > simulation.overlay.plane_reach) lay_plane_again(simulation, {&also, 1});
}

void widen_plane(Simulation& simulation, Index slot, const Order& given) {
    if (!can_widen_plane(simulation)) return;
    const double farthest = reach_of_order(given, simulation.agents.settings[slot], simulation.agents.up);
    if (2 * farthest > simulation.overlay.plane_reach) lay_plane_again(simulation, {});
}

}  // namespace harrier::detail
