#include "core/trig.hpp"
#include "step/simulation.hpp"

// Reading where agents are.
namespace harrier {

using namespace detail;

namespace {

AgentState state_of(const Agents& agents, Index slot) {
    return {.id = agents.id(slot),
            .position = agents.shown_position(slot),
            .velocity = lift(agents.velocity[slot], 0, agents.up),
            .wanted_velocity = lift(agents.allowed[slot], 0, agents.up),
            .heading = static_cast<float>(angle_of(agents.facing[slot])),
            .radius = agents.shape[slot].radius,
            .remaining = static_cast<float>(agents.remaining(slot)),
            .user_data = agents.user_data[slot]};
}

}  // namespace

Result<AgentState> World::state(AgentId agent) const {
    const StandardFloatMode mode;
    const Index slot = simulation_->agents.find(agent);
    if (slot == none) return {Status::stale_agent};
    return {Status::ok, state_of(simulation_->agents, slot)};
}

Vec3 World::position(AgentId agent) const {
    const StandardFloatMode mode;
    const Index slot = simulation_->agents.find(agent);
    return slot == none ? Vec3{} : simulation_->agents.shown_position(slot);
}

void World::read_states(std::vector<AgentState>& states) const {
    const StandardFloatMode mode;
    const Agents& agents = simulation_->agents;
    states.clear();
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        if (agents.shape[slot].alive) states.push_back(state_of(agents, slot));
    }
}

WorkStats World::stats() const {
    const Router& router = simulation_->router;
    return {router.spent, router.paths.search_count(), router.goals.field_count()};
}

}  // namespace harrier
