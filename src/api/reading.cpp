#include "step/simulation.hpp"

// Reading where agents are.
namespace harrier {

using namespace detail;

Result<AgentState> World::state(AgentId agent) const {
    const StandardFloatMode mode;
    const Index slot = simulation_->agents.find(agent);
    if (slot == none) return {Status::stale_agent};
    return {Status::ok, simulation_->agents.state(slot)};
}

Vec3 World::position(AgentId agent) const {
    const StandardFloatMode mode;
    const Index slot = simulation_->agents.find(agent);
    constexpr float nowhere = std::numeric_limits<float>::quiet_NaN();
    return slot == none ? Vec3{nowhere, nowhere, nowhere} : simulation_->agents.shown_position(slot);
}

void World::read_states(std::vector<AgentState>& states) const {
    const StandardFloatMode mode;
    const Agents& agents = simulation_->agents;
    states.clear();
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        if (agents.shape[slot].alive) states.push_back(agents.state(slot));
    }
}

WorkStats World::stats() const {
    const Router& router = simulation_->router;
    return {router.spent, router.paths.search_count(), router.goals.field_count()};
}

}  // namespace harrier
