#include "fuzzing.hpp"
#include "support/every_order.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const harrier::Level level = fuzzing::level_for_snapshots();
    harrier::World world({.level = level});
    define_every_order(world);
    const std::uint64_t before = world.hash();
    if (world.restore(fuzzing::sealed(data, size)) != harrier::Status::ok) {
        fuzzing::require(world.hash() == before, "a refused snapshot changed the world");
        return 0;
    }
    world.step(0.2f);
    std::vector<harrier::AgentState> states;
    world.read_states(states);
    for (const harrier::AgentState& state : states) {
        fuzzing::require(std::isfinite(state.position.x + state.position.y), "a position is not finite");
        fuzzing::require(static_cast<bool>(world.explain(state.id)), "an agent cannot be explained");
    }
    return 0;
}
