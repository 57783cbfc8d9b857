#include <algorithm>

#include "decision/beat.hpp"
#include "orders/orders.hpp"
#include "step/simulation.hpp"

// Giving orders, and telling them what only the game knows.
namespace harrier {
namespace detail {

namespace {

AgentId leader_of(const Order& order) {
    const auto* formation = std::get_if<Formation>(&order);
    return formation != nullptr ? formation->leader : AgentId{};
}

void mark_named(const Order& order, Agents& agents) {
    for_each_part(order, [&](const Order& part) {
        const Target* target = target_of(part);
        const Index named = target != nullptr ? agents.find(target->agent) : none;
        if (named != none) agents.marks[named].is_named = true;
        if (const Index leader = agents.find(leader_of(part)); leader != none)
            agents.marks[leader].is_named = true;
    });
}

Status check_targets(const Order& order, const Agents& agents, Index self) {
    Status fault = Status::ok;
    for_each_part(order, [&](const Order& part) {
        const Target* target = target_of(part);
        if (target == nullptr || fault != Status::ok) return;
        const AgentId leader = leader_of(part);
        const bool is_known =
            target->agent ? agents.find(target->agent) != none : target->teams != 0 || can_lack_target(part);
        fault = first_fault(
            unless(is_known && (!leader || agents.find(leader) != none), Status::stale_target),
            unless(target->agent != agents.id(self) && leader != agents.id(self), Status::target_is_self));
    });
    return fault;
}

const TravelMemory* finished_travel(const Agents& agents, Index slot) {
    const auto* memory = std::get_if<TravelMemory>(&agents.mind[slot].memory);
    return memory != nullptr && memory->finished && agents.mind[slot].band < 0 ? memory : nullptr;
}

/// How far from where it finished is well away: so many radii, and so many seconds of walking.
constexpr double radii_from_finish = 4;
constexpr double seconds_from_finish = 0.01;

/// Repeating an order that it has carried out means "again" only once it is well away from where it finished.
bool is_mere_repeat(const Order& order, const Agents& agents, Index slot) {
    if (!(order == agents.order(slot))) return false;
    const TravelMemory* finished = finished_travel(agents, slot);
    const double leeway =
        radii_from_finish * agents.shape[slot].radius + seconds_from_finish * agents.settings[slot].speed;
    const bool is_coasting = Vec2(agents.wanted[slot]) != Vec2{};
    return finished == nullptr || is_coasting ||
           distance(agents.spot(slot).point, finished->rest_point) <= leeway;
}

void take_up_order(Agents& agents, Index slot) {
    Mind& mind = agents.mind[slot];
    mind.band = -1;
    mind.lost_mood_target = false;
    begin_order(agents.order(slot), agents, slot, mind, agents.outcome[slot]);
    agents.alarm[slot].ring();
}

}  // namespace
}  // namespace detail

using namespace detail;

Status World::order(AgentId agent, const Order& order) {
    if (simulation_->is_stepping) return Status::inside_step;
    const StandardFloatMode mode;
    Agents& agents = simulation_->agents;
    const Index slot = agents.find(agent);
    if (slot == none) return Status::stale_agent;
    const Status fault = first_fault(check_order(order), check_targets(order, agents, slot),
                                     unless(is_defined(order, simulation_->customs), Status::unknown_order));
    if (fault != Status::ok) return fault;
    if (is_mere_repeat(order, agents, slot)) return Status::ok;

    agents.orders.set(slot, order);
    mark_named(order, agents);
    watch_teams(order, simulation_->rosters);
    watch_formations(order, simulation_->formations);
    if (agents.passing[slot].kind != Passing::Kind::making_way) agents.passing[slot] = {};
    take_up_order(agents, slot);
    widen_plane(*simulation_, slot, order);
    return Status::ok;
}

Status World::define_order(const std::string& name, const OrderFunction& function) {
    if (simulation_->is_stepping) return Status::inside_step;
    if (!function) return Status::invalid_option;
    simulation_->customs.functions[name] = function;
    return Status::ok;
}

Status World::queue_point(AgentId agent, Vec3 point) {
    if (simulation_->is_stepping) return Status::inside_step;
    const StandardFloatMode mode;
    Agents& agents = simulation_->agents;
    const Index slot = agents.find(agent);
    if (slot == none) return Status::stale_agent;

    if (const Status fault = check_point(point); fault != Status::ok) return fault;

    // The route keeps only the points that are still to come.
    const bool has_begun = std::holds_alternative<TravelMemory>(agents.mind[slot].memory);
    const Index just_reached = has_begun && agents.outcome[slot].reached ? 1 : 0;
    const bool is_under_way = finished_travel(agents, slot) == nullptr;
    const auto* patrol = std::get_if<Patrol>(&agents.order(slot));
    if (is_under_way && patrol != nullptr && patrol->mode == PatrolMode::once) {
        const Beat beat = agents.mind[slot].beat;
        const bool is_on_it = has_begun || (beat.next > 0 && beat.points_key == key_of(patrol->points));
        const Index done = is_on_it ? std::min(beat.next + just_reached, count(patrol->points)) : 0;
        if (count(patrol->points) - done >= most_route_points) return Status::too_large;
        std::vector<Vec3>& points = std::get_if<Patrol>(&agents.orders.edit(slot))->points;
        points.erase(points.begin(), points.begin() + done);
        points.push_back(point);
    } else {
        Patrol route{.mode = PatrolMode::once};
        if (const auto* going = std::get_if<GoTo>(&agents.order(slot)); going != nullptr && is_under_way) {
            route.reach = going->reach;
            route.speed_factor = going->speed_factor;
            if (just_reached == 0) route.points = {going->point};
        }
        route.points.push_back(point);
        agents.orders.set(slot, route);
    }
    agents.mind[slot].beat = {};
    take_up_order(agents, slot);
    widen_plane(*simulation_, slot, GoTo{.point = point});
    return Status::ok;
}

Status World::report_mood(AgentId agent, float value) {
    if (simulation_->is_stepping) return Status::inside_step;
    const Index slot = simulation_->agents.find(agent);
    if (slot == none) return Status::stale_agent;
    if (!is_finite(value)) return Status::invalid_number;
    simulation_->agents.mind[slot].mood_value = value;
    return Status::ok;
}

Status World::make_noise(Vec3 position, float range) {
    if (simulation_->is_stepping) return Status::inside_step;
    const Status fault =
        first_fault(check_point(position), unless(is_limit(range), Status::invalid_distance));
    if (fault == Status::ok)
        simulation_->noises.push_back({spot_of(position, simulation_->agents.up), range});
    return fault;
}

}  // namespace harrier
