// Files of format version 2 open whole. Nothing here depends on the exact course that an agent takes.
#include <gtest/gtest.h>
#include <harrier/harrier.hpp>

#include "scene/runner.hpp"

namespace harrier {
namespace {

const std::string format_2 = HARRIER_SOURCE_DIR "/tests/promises/format-2/";

std::vector<std::uint8_t> stored_bytes(const std::string& name) {
    const io::File file = io::read_file(format_2 + name);
    EXPECT_EQ(file.error, "");
    return {file.bytes.begin(), file.bytes.end()};
}

scene::Scene open_scene(const std::string& name) {
    return scene::read_scene(io::read_file(format_2 + name).bytes, format_2 + name, io::load_level);
}

/// Checks the world of `ladder.json` as it is after a second, and plays it out.
void expect_ladder(World& world) {
    EXPECT_EQ(world.level().definition().links.at(0).capacity, 1);
    std::vector<AgentState> states;
    world.read_states(states);
    ASSERT_EQ(states.size(), 8u);
    const AgentId first = states[0].id;
    const AgentId second = states[1].id;
    EXPECT_EQ(world.settings(first)->priority, 7);
    EXPECT_EQ(world.settings(second)->priority, 3);
    EXPECT_FALSE(world.level().is_walkable(world.position(first))) << "It is on the link.";

    std::vector<std::pair<AgentId, EventKind>> crossings;
    int arrivals = 0;
    while (world.time() < 20) {
        ASSERT_EQ(world.step(0.02f), Status::ok);
        for (const Event& event : world.events()) {
            arrivals += event.kind == EventKind::arrived;
            if (event.kind == EventKind::link_entered || event.kind == EventKind::link_left)
                crossings.emplace_back(event.agent, event.kind);
        }
    }
    EXPECT_EQ(crossings, (decltype(crossings){{first, EventKind::link_left},
                                              {second, EventKind::link_entered},
                                              {second, EventKind::link_left}}));
    EXPECT_EQ(arrivals, 2 + 6 * 3);
    EXPECT_LT(distance(world.position(first), {16, 1}), 1);
    EXPECT_LT(distance(world.position(second), {16, 5}), 1);
    for (const AgentState& state : std::span(states).subspan(2))
        EXPECT_LT(distance(world.position(state.id), {22, 4}), 1);
}

TEST(Format2, ScenesOpenWholeAndRun) {
    EXPECT_NEAR(open_scene("meadow.json").level.walkable_area(), 3 * 8 * 8, 0.1);

    const scene::Scene ladder = open_scene("ladder.json");
    scene::Runner runner(ladder);
    while (runner.tick() < 60) runner.step();
    std::vector<std::uint8_t> snapshot;
    runner.world().save(snapshot);
    World world({.level = ladder.level});
    ASSERT_EQ(world.restore(snapshot), Status::ok);
    expect_ladder(world);
}

TEST(Format2, ABakedLevelAndItsSnapshotOpenWholeAndGoOn) {
    const Result<Level> level = Level::load(stored_bytes("ladder.level"));
    ASSERT_EQ(level.status, Status::ok);
    World world({.level = *level});
    ASSERT_EQ(world.restore(stored_bytes("ladder.snapshot")), Status::ok);
    expect_ladder(world);
}

// Scenes hold no code, so a game saved this one. On the open plane, its second agent has the order
// `Custom{"tally", the first agent, {3, 4}, {2, -5}}`, whose function wrote 1 to 8 in its memory.
TEST(Format2, ACustomOrderKeepsItsFieldsAndMemory) {
    World world;
    int thoughts = 0;
    world.define_order("tally", [&](const Situation& now) {
        ++thoughts;
        EXPECT_FALSE(now.is_first);
        EXPECT_EQ(now.target.value_or(AgentState{}).position, Vec3(9, 0));
        EXPECT_EQ(now.point, Vec3(3, 4));
        EXPECT_EQ(std::vector(now.parameters.begin(), now.parameters.end()), (std::vector<float>{2, -5}));
        EXPECT_EQ(std::vector(now.memory.begin(), now.memory.begin() + 8),
                  (std::vector<float>{1, 2, 3, 4, 5, 6, 7, 8}));
        return Action{};
    });
    ASSERT_EQ(world.restore(stored_bytes("tally.snapshot")), Status::ok);
    EXPECT_EQ(world.step(0.02f), Status::ok);
    EXPECT_EQ(thoughts, 1);
}

}  // namespace
}  // namespace harrier
