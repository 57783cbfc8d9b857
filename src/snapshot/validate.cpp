#include "snapshot/validate.hpp"

#include <algorithm>

#include "snapshot/snapshot.hpp"

// A live world must pass all that a snapshot must, and what it derives from that state must be up to date.
namespace harrier::detail {
namespace {

/// The room that a body counts on may be this many times what a fresh look would give it.
constexpr double room_with_rounding = 1.002;

const char* validate_stored_state(const Simulation& simulation) {
    Snapshot copy{.seed = simulation.seed,
                  .clock = simulation.clock,
                  .overlay = simulation.overlay,
                  .noises = simulation.noises,
                  .departed = simulation.departed,
                  .agents = simulation.agents,
                  .resumes = true,
                  .goals = simulation.router.goals.state(),
                  .recipes = simulation.router.goals.recipes(),
                  .paths = simulation.router.paths.state(),
                  .bypasses = simulation.router.bypasses.state(),
                  .plan_debt = simulation.plan_debt,
                  .troops = simulation.formations.troops(),
                  .pricing = simulation.pricing,
                  .graph_ways = simulation.router.graph_ways.state()};
    if (!is_sound(copy, simulation.surroundings.level))
        return "a setting, an order or a memory is out of range";
    for (Goal& goal : copy.goals.goals.items) goal.users = 0;
    if (!link_up(copy, simulation.navigators))
        return "a body is off its mesh, or a goal, a path or a field is broken";
    for (Index index = 0; index < copy.goals.goals.size(); ++index) {
        const Goal& counted = copy.goals.goals[index];
        const Goal& goal = simulation.router.goals[index];
        if (counted.users != goal.users || counted.key != goal.key) return "a goal does not know its users";
    }
    return nullptr;
}

const char* validate_agent(const Simulation& simulation, Index slot) {
    const Agents& agents = simulation.agents;
    const Navigator& navigator = simulation.navigator(slot);
    const std::vector<Index>& crossers = simulation.traffic.crossers;
    if (agents.shape[slot] != agents.derive_shape(slot) ||
        (agents.needs_care[slot] != 0) != agents.derive_care(slot))
        return "a body has not taken up its settings";
    if (simulation.navigators.known_slot(simulation.surroundings, agents.settings[slot]) !=
        agents.shape[slot].navigator)
        return "an agent is on the wrong mesh";
    if (agents.footing[slot].room >
        max_of(navigator.room_at(place_of(agents, slot)), 0) * room_with_rounding + navigator.resolution())
        return "a body could leave its polygon unseen";
    if (agents.pending_events[slot].bits != 0 || agents.marks[slot].changed_band ||
        agents.marks[slot].is_collected)
        return "something of the last step was left undone";
    if (agents.overrides[slot].link != none && !std::binary_search(crossers.begin(), crossers.end(), slot))
        return "a link does not know of a body on it";
    if (agents.alarm[slot].left > sleeps_in_a_slumber * longest_sleep) return "an agent sleeps too long";
    return nullptr;
}

const char* validate_counts(const Simulation& simulation) {
    const Agents& agents = simulation.agents;
    Census census;
    std::vector<Index> users(simulation.navigators.size());
    Index living = 0;
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        if (!agents.shape[slot].alive) continue;
        ++living;
        ++users[agents.shape[slot].navigator];
        census.count(agents.settings[slot], 1);
    }
    if (living != agents.living()) return "a slot is neither free nor in use";
    if (census != simulation.census) return "the census is wrong";
    for (Index slot = 0; slot < count(users); ++slot) {
        if (users[slot] != simulation.navigators.users(slot)) return "a navigator does not know its users";
    }
    return nullptr;
}

}  // namespace

const char* validate(const World& world) {
    const StandardFloatMode mode;
    const Simulation& simulation = Simulation::of(world);
    const char* flaw = validate_counts(simulation);
    if (flaw == nullptr) flaw = validate_stored_state(simulation);
    for (Index slot = 0; slot < simulation.agents.slots() && flaw == nullptr; ++slot) {
        if (simulation.agents.shape[slot].alive) flaw = validate_agent(simulation, slot);
    }
    return flaw;
}

}  // namespace harrier::detail
