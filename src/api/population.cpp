#include <utility>

#include "core/trig.hpp"
#include "level/terrain.hpp"
#include "orders/orders.hpp"
#include "step/simulation.hpp"

// Adding, removing and configuring agents.
namespace harrier {
namespace detail {
namespace {

/// For a newcomer, or new settings. After it succeeds, call `regroup`.
Result<Berth> admit(Simulation& simulation, const AgentDef& def, Index slot = none) {
    const Status status = Terrain::of(simulation.surroundings.level).check(walker_of(def));
    if (status != Status::ok) return {status};
    if (simulation.surroundings.needs_mending()) {
        if (!Terrain::of(simulation.surroundings.level).mesh(key_for_ways(walker_of(def)))->has_ground())
            return {Status::no_room};
        mend(simulation);
    }
    Navigators& navigators = simulation.navigators;
    const std::shared_ptr<const Sizes> sizes = navigators.sizes();
    const Index leaving = slot != none ? simulation.agents.shape[slot].navigator : none;
    navigators.admit(simulation.surroundings, def, leaving);
    const std::optional<Berth> berth =
        find_berth(simulation, def, slot, slot != none ? &navigators[leaving] : nullptr);
    if (berth) return {Status::ok, *berth};
    navigators.set_sizes(sizes);
    return {Status::no_room};
}

}  // namespace

}  // namespace detail

using namespace detail;

AddedAgent World::add_agent(const AgentDef& def) {
    if (simulation_->is_stepping) return {Status::inside_step};
    const StandardFloatMode mode;
    if (const Status failure = simulation_->surroundings.failure(); failure != Status::ok)
        return {.status = failure};
    Simulation& simulation = *simulation_;
    Agents& agents = simulation.agents;
    const Status fault = first_fault(check_settings(def), check_position(def.position, def, agents.up),
                                     unless(is_finite(def.heading), Status::invalid_angle),
                                     unless(agents.next_slot() < most_slots, Status::too_many_agents));
    if (fault != Status::ok) return {fault};
    widen_plane(simulation, def.position);
    const std::shared_ptr<const Sizes> sizes = simulation.navigators.sizes();
    const Result<Berth> berth = admit(simulation, def);
    if (!berth) return {berth.status};

    const Index slot = agents.add();
    agents.configure(slot, def);
    agents.off_mesh_position[slot] = def.position;
    agents.shape[slot].navigator = berth->navigator;
    agents.facing[slot] = direction_at(def.heading);
    agents.mind[slot].random = {mix(mix(simulation.seed) + agents.id(slot).value)};
    agents.refresh(slot);
    simulation.navigators.join(berth->navigator);
    simulation.enroll(def, 1);
    if (def.teams != 0) simulation.rosters.invalidate();
    ++simulation.revision;

    const Spot asked = spot_of(def.position, agents.up);
    Stance(agents).put_down(slot, simulation.navigator(slot), asked);
    regroup(simulation, sizes);
    return {Status::ok, agents.id(slot), agents.spot(slot).point != asked.point};
}

Status World::remove_agent(AgentId agent) {
    if (simulation_->is_stepping) return Status::inside_step;
    const Index slot = simulation_->agents.find(agent);
    if (slot == none) return Status::stale_agent;
    detail::remove_agent(*simulation_, slot);
    return Status::ok;
}

bool World::contains(AgentId agent) const { return simulation_->agents.find(agent) != none; }

int World::agent_count() const { return simulation_->agents.living(); }

Result<AgentDef> World::settings(AgentId agent) const {
    const Result<AgentState> now = state(agent);
    if (!now) return {now.status};
    AgentDef def = simulation_->agents.settings[slot_of(agent.value)];
    def.position = now->position;
    def.heading = now->heading;
    def.user_data = now->user_data;
    return {Status::ok, def};
}

Result<float> World::clearance(AgentId agent) const {
    const Index slot = simulation_->agents.find(agent);
    if (slot == none) return {Status::stale_agent};
    return {Status::ok, simulation_->navigators.classes().class_of(
                            walker_of(simulation_->agents.settings[slot]).clearance)};
}

Status World::configure(AgentId agent, const AgentDef& def) {
    if (simulation_->is_stepping) return Status::inside_step;
    const StandardFloatMode mode;
    Simulation& simulation = *simulation_;
    Agents& agents = simulation.agents;
    const Index slot = agents.find(agent);
    if (slot == none) return Status::stale_agent;
    if (const Status fault = check_settings(def); fault != Status::ok) return fault;
    const std::shared_ptr<const Sizes> sizes = simulation.navigators.sizes();
    const Result<Berth> berth = admit(simulation, def, slot);
    if (!berth) return berth.status;

    const AgentDef& settings = agents.settings[slot];
    agents.off_mesh_position[slot] = agents.shown_position(slot);
    if (def.teams != settings.teams) {
        simulation.rosters.invalidate();
        agents.marks[slot].is_named = true;  // Someone may have it in mind from its old team.
    }
    simulation.enroll(settings, -1);
    simulation.enroll(def, 1);
    agents.configure(slot, def);
    if (def.avoidance == Avoidance::none || def.immovable) agents.passing[slot] = {};
    agents.blocker[slot] = def.avoidance == Avoidance::none ? none : agents.blocker[slot];
    agents.overrides[slot].heading_reported =
        agents.overrides[slot].heading_reported && def.moved_by == MovedBy::game;
    agents.refresh(slot);
    agents.footing[slot].room = unknown_room;
    agents.alarm[slot].ring();
    ++simulation.revision;

    change_navigator(simulation, slot, *berth);
    regroup(simulation, sizes);
    return Status::ok;
}

Status World::set_speed(AgentId agent, float speed) {
    if (simulation_->is_stepping) return Status::inside_step;
    Agents& agents = simulation_->agents;
    const Index slot = agents.find(agent);
    if (slot == none) return Status::stale_agent;
    if (!is_amount(speed)) return Status::invalid_speed;
    AgentDef settings = agents.settings[slot];
    if (std::exchange(settings.speed, speed) == speed) return Status::ok;
    agents.settings.set(slot, settings);
    agents.alarm[slot].ring();
    return Status::ok;
}

}  // namespace harrier
