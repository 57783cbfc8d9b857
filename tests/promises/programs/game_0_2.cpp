// A game that uses what version 0.2 added to the C++ API. It is frozen: see CONTRIBUTING.md.
#include <harrier/harrier.hpp>

#include "expect.h"

using namespace harrier;

namespace {

void custom_orders() {
    World world;
    const AgentId prey = world.add_agent({.position = {9, 0}});
    const AgentId hunter = world.add_agent({});
    const Custom order{.name = "dash", .target = prey, .point = {0, 4}, .parameters = {2}};
    EXPECT(world.order(hunter, order) == Status::unknown_order);

    const OrderFunction dash = [&](const Situation& now) {
        EXPECT(now.agent.id == hunter && now.speed == 4 && now.target->id == prey && now.sees_target);
        EXPECT(now.is_first == (now.time == 0) && now.elapsed < 0.04f && now.random >= 0 && now.random < 1);
        EXPECT(!now.cut_off && !now.stuck && now.memory.size() >= 8);
        EXPECT(world.remove_agent(prey) == Status::inside_step);
        if (now.reached) now.memory[0] = 1;
        return Action{.kind = now.memory[0] == 0 ? ActionKind::to_point : ActionKind::to_target,
                      .point = now.point,
                      .direction = {},
                      .reach = 1,
                      .speed_factor = now.parameters[0],
                      .faces_target = true,
                      .announces = true,
                      .thinks_every_step = true};
    };
    EXPECT(world.define_order("dash", dash) == Status::ok && world.order(hunter, order) == Status::ok);
    EXPECT(world.step(2) == Status::ok && world.events().size() == 2);
    EXPECT(world.events()[0].kind == EventKind::arrived && world.events()[1].kind == EventKind::caught);

    world.define_order(
        "dash", [](const Situation&) { return Action{.kind = ActionKind::along, .speed_factor = -1}; });
    EXPECT(world.step(0.1f) == Status::invalid_action && Action{}.kind == ActionKind::hold);
}

void jams() {
    World world;
    world.add_agent({});
    EXPECT(world.debug_shapes({.layers = DebugLayer::jam}).empty());
}

void turns() {
    const auto level = Level::build(
        {.bounds = Bounds{{0, 0}, {9, 9}}, .links = {{.from = {1, 1}, .to = {8, 8}, .capacity = 2}}});
    EXPECT(level && level->definition().links.at(0).capacity == 2 && Link{}.capacity == 0);
    World world;
    EXPECT(world.settings(world.add_agent({.priority = 7}))->priority == 7 && AgentDef{}.priority == 0);
}

}  // namespace

int main() {
    custom_orders();
    jams();
    turns();
}
