#include <harrier/harrier.hpp>

int main() {
    harrier::World world({.seed = 7, .parallel_for = harrier::thread_pool(2)});
    const harrier::AgentId hare = world.add_agent({.position = {10, 0}});
    const harrier::AgentId hound = world.add_agent({.position = {0, 0}});
    world.order(hound, harrier::Chase{.target = hare});
    while (world.time() < 5) {
        world.step(1.f / 60);
        for (const harrier::Event& event : world.events()) {
            if (event.kind == harrier::EventKind::caught) return 0;
        }
    }
    return 1;
}
