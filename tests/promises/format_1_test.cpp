// Files of format version 1 open whole. Nothing here depends on the exact course that an agent takes.
#include <gtest/gtest.h>
#include <harrier/harrier.hpp>

#include <set>

#include "scene/runner.hpp"

namespace harrier {
namespace {

std::string text_of(const std::string& name) {
    const io::File file = io::read_file(HARRIER_SOURCE_DIR "/tests/promises/format-1/" + name);
    EXPECT_EQ(file.error, "");
    return file.bytes;
}

std::vector<std::uint8_t> bytes_of(const std::string& name) {
    const std::string text = text_of(name);
    return {text.begin(), text.end()};
}

Level stored_level(const std::string& name) {
    const Result<Level> level = Level::load(bytes_of(name + ".level"));
    EXPECT_EQ(level.status, Status::ok);
    return *level;
}

scene::Scene stored_scene(const std::string& name) {
    const std::string path = HARRIER_SOURCE_DIR "/tests/promises/format-1/" + name + ".json";
    return scene::read_scene(text_of(name + ".json"), path, io::load_level);
}

/// The agents of a stored snapshot, which stand in the order of their scene.
std::vector<AgentState> restore(World& world, const std::string& name) {
    EXPECT_EQ(world.restore(bytes_of(name + ".snapshot")), Status::ok);
    EXPECT_NEAR(world.time(), 1, 1e-4);
    std::vector<AgentState> states;
    world.read_states(states);
    return states;
}

using Said = std::set<std::pair<std::uint64_t, EventKind>>;

/// Which events came in ten seconds, by the agents' `user_data`.
Said run(World& world) {
    Said said;
    for (int tick = 0; tick < 500; ++tick) {
        EXPECT_EQ(world.step(0.02f), Status::ok);
        for (const Event& event : world.events()) said.emplace(event.user_data, event.kind);
    }
    return said;
}

void expect_yard(const Level& level) {
    const LevelDef& def = level.definition();
    EXPECT_EQ(def.bounds.value_or(Bounds{}).high, Vec3(40, 20));
    EXPECT_EQ(def.floors, (std::vector<Outline>{{{40, 8}, {44, 8}, {44, 12}, {40, 12}}}));
    EXPECT_EQ(def.walls, (std::vector<Outline>{{{19, 0}, {21, 0}, {21, 16}, {19, 16}}}));
    EXPECT_EQ(def.fences, (std::vector<Outline>{{{26, 0}, {26, 4}, {28, 4}}}));
    const Area& smoke = def.areas.at(0);
    EXPECT_EQ(smoke.outline, (Outline{{2, 2}, {5, 2}, {5, 5}, {2, 5}}));
    EXPECT_EQ(std::tuple(smoke.blocks, smoke.speed_factor, smoke.open_to),
              std::tuple(Blocks::sight | Blocks::shots, 0.5f, 2u));
    const Link& link = def.links.at(0);
    EXPECT_TRUE(link.from == Vec3(18, 8) && link.to == Vec3(22, 8) && !link.both_ways);
    EXPECT_TRUE(link.cost == 3.f && link.only_for == 1 && link.user_data == 77);
    EXPECT_NEAR(level.walkable_area(), 784, 0.1);
    EXPECT_NEAR(level.find_path({16, 8}, {24, 8}, {.profile = 1}).length, 7, 0.01);
}

void expect_loft(const Level& level) {
    const LevelDef& def = level.definition();
    EXPECT_TRUE(def.up == Up::y && def.baked_clearance == 0.25f && def.surfaces.size() == 4);
    EXPECT_EQ(def.surfaces.at(2), (Outline{{4, 0, 7}, {12, 3, 7}, {12, 3, 10}, {4, 0, 10}}));
    EXPECT_GT(level.find_path({14, 0, 2}, {14, 3, 2}).length, 20);
}

void expect_maze(const Level& level, const WaypointGraph& graph) {
    const Grid& grid = level.definition().grid;
    EXPECT_TRUE(grid.width == 3 && grid.height == 3 && grid.cell_size == 4 && grid.origin == Vec3(10, 0));
    EXPECT_EQ(grid.solid, (std::vector<std::uint8_t>{0, 1, 0, 0, 1, 0, 0, 0, 0}));
    EXPECT_EQ(Outline(graph.nodes().begin(), graph.nodes().end()),
              (Outline{{12, 2}, {12, 10}, {20, 10}, {20, 2}, {16, 10}}));
    const std::vector<std::vector<int>> links{{1}, {0, 4}, {3, 4}, {}, {1, 2}};
    for (int node = 0; node < 5; ++node)
        EXPECT_EQ(std::vector(graph.links_from(node).begin(), graph.links_from(node).end()), links[node])
            << node;
}

void expect_yard_agents(const World& world) {
    std::vector<AgentState> states;
    world.read_states(states);
    std::string orders;
    for (const AgentState& state : states) orders.append(world.explain(state.id)->order).append(" ");
    ASSERT_EQ(orders,
              "stop chase go_to patrol flee wander guard hide keep_distance wander stop chase chase chase ");

    const AgentDef wolf = *world.settings(states[1].id);
    EXPECT_EQ(wolf, (AgentDef{.position = wolf.position,
                              .heading = wolf.heading,
                              .radius = 0.4f,
                              .speed = 5,
                              .acceleration = 30,
                              .avoidance = Avoidance::anticipate,
                              .clearance = 0.5f,
                              .profile = 1,
                              .mass = 2,
                              .layers = 3,
                              .collides_with = 5,
                              .senses = wolf.senses,
                              .user_data = 101}));
    EXPECT_EQ(states[0].position, Vec3(36, 10));
    EXPECT_EQ(world.settings(states[0].id)->moved_by, MovedBy::game);
    EXPECT_EQ(world.settings(states[2].id)->directions, Directions::eight);
    EXPECT_EQ(world.settings(states[3].id)->turn_rate, 6);
    EXPECT_EQ(world.settings(states[5].id)->speed, 2);
    EXPECT_EQ(world.settings(states[6].id)->senses, (Senses{.range = 6, .field_of_view = 2, .memory = 4}));
    EXPECT_EQ(world.explain(states[9].id)->state, "well");
    EXPECT_TRUE(world.settings(states[10].id)->immovable);
    EXPECT_FALSE(world.level().is_walkable({20, 18}));
}

TEST(Format1, BakedLevelsAndGraphsOpenWhole) {
    expect_yard(stored_level("yard"));
    expect_loft(stored_level("loft"));
    expect_maze(stored_level("maze"), *WaypointGraph::load(bytes_of("maze.graph")));
}

TEST(Format1, ScenesOpenWholeAndRun) {
    const scene::Scene yard = stored_scene("yard");
    expect_yard(yard.level);
    expect_loft(stored_scene("loft").level);
    const scene::Scene maze = stored_scene("maze");
    ASSERT_TRUE(maze.graph);
    expect_maze(maze.level, *maze.graph);

    EXPECT_TRUE(yard.seed == 5 && yard.ticks() == 1000 && yard.work_budget == 50'000 &&
                yard.picture.width == 480);
    EXPECT_EQ(yard.groups.at(8).weapon.value_or(scene::Weapon{}).reload, 2);
    scene::Runner runner(yard);
    while (runner.tick() < 50) runner.step();
    expect_yard_agents(runner.world());
    while (runner.tick() < yard.ticks()) runner.step();
    EXPECT_LT(distance(runner.world().position(runner.id(1)), {36, 10}), 2);
    EXPECT_LT(distance(runner.world().position(runner.id(2)), {28, 18}), 1);
}

TEST(Format1, ScenesOpenTheirLevelFiles) {
    const Level keep = stored_scene("keep").level;
    EXPECT_EQ(keep.region_count(), 2);
    EXPECT_NEAR(keep.walkable_area(), 2 * 8 * 8, 0.1);
#ifdef HARRIER_IO_OBJ
    const Level slab = stored_scene("slab").level;
    EXPECT_TRUE(slab.definition().up == Up::y && slab.definition().baked_clearance == 0.5f);
    EXPECT_NEAR(slab.walkable_area(), 9 * 9, 10);
#endif
}

TEST(Format1, AScriptChangesAllThatItCan) {
    const scene::Scene fair = stored_scene("fair");
    scene::Runner runner(fair);
    const World& world = runner.world();
    EXPECT_TRUE(world.agent_count() == 15 && world.level().is_walkable({45, 41}));
    EXPECT_FALSE(runner.state().weapons.gunners.at(0).marksman);
    while (runner.tick() < 50) runner.step();

    EXPECT_TRUE(world.agent_count() == 17 && !world.level().is_walkable({45, 41}));
    EXPECT_TRUE(runner.state().weapons.gunners.at(0).marksman);
    const AgentDef actor = *world.settings(runner.id(1));
    EXPECT_EQ(actor, (AgentDef{.position = actor.position,
                               .heading = actor.heading,
                               .radius = 0.25f,
                               .acceleration = 9,
                               .turn_rate = 8,
                               .moved_by = MovedBy::game,
                               .avoidance = Avoidance::push,
                               .teams = actor.teams,
                               .clearance = 0.5f,
                               .profile = 2,
                               .directions = Directions::four,
                               .mass = 3,
                               .immovable = true,
                               .layers = 2,
                               .collides_with = 6,
                               .senses = {.range = 7},
                               .user_data = 5}));
    EXPECT_TRUE(actor.teams != 0 && distance(actor.position, {54, 54}) < 4);
    EXPECT_STREQ(world.explain(runner.id(1))->order, "wander");

    const auto speed_of = [&](std::size_t agent) { return length(world.state(runner.id(agent))->velocity); };
    for (std::size_t agent = 3; agent <= 9; ++agent) EXPECT_LT(speed_of(agent), 2.01f) << agent;
    EXPECT_EQ(world.explain(runner.id(10))->state, "far");
    EXPECT_NEAR(speed_of(11), 1, 0.01);
    EXPECT_NEAR(speed_of(12), 4, 0.01);
    EXPECT_FALSE(world.level().can_see({1, 54}, {14, 54}));
}

TEST(Format1, ExactSnapshotsOpenToo) {
    for (const std::string name : {"yard", "loft", "maze"}) {
        WorldDef def{.level = stored_level(name)};
        if (name == "maze") def.graph = *WaypointGraph::load(bytes_of("maze.graph"));
        World durable(def);
        World exact(def);
        ASSERT_EQ(exact.restore(bytes_of(name + ".exact")), Status::ok)
            << "The resume part of a snapshot may change only with a new version number.";
        for (const AgentState& state : restore(durable, name)) {
            EXPECT_LT(distance(exact.position(state.id), state.position), 0.01) << name;
            EXPECT_STREQ(exact.explain(state.id)->order, durable.explain(state.id)->order) << name;
        }
    }
}

TEST(Format1, SnapshotOpensWholeAndGoesOn) {
    World world({.level = stored_level("yard")});
    const std::vector<AgentState> states = restore(world, "yard");
    ASSERT_NO_FATAL_FAILURE(expect_yard_agents(world));

    const Said said = run(world);
    EXPECT_TRUE(said.contains({101, EventKind::link_entered}) && said.contains({101, EventKind::caught}));
    EXPECT_TRUE(said.contains({102, EventKind::arrived}) && said.contains({103, EventKind::arrived}));
    EXPECT_LT(distance(world.position(states[2].id), {14, 18}), 0.3f);
    EXPECT_NEAR(distance(world.position(states[8].id), {36, 10}), 5, 1.1);
    EXPECT_FALSE(world.level().can_see(world.position(states[7].id), {36, 10}));
}

TEST(Format1, SnapshotsOnFloorsAndGraphsGoOn) {
    World loft({.level = stored_level("loft")});
    const AgentId climber = restore(loft, "loft").at(0).id;
    EXPECT_TRUE(run(loft).contains({0, EventKind::arrived}));
    EXPECT_LT(distance(loft.position(climber), {14, 3, 2}), 1);

    World maze({.level = stored_level("maze"), .graph = *WaypointGraph::load(bytes_of("maze.graph"))});
    const AgentId walker = restore(maze, "maze").at(0).id;
    EXPECT_TRUE(run(maze).contains({0, EventKind::arrived}));
    EXPECT_LT(distance(maze.position(walker), {20, 2}), 1);
}

}  // namespace
}  // namespace harrier
