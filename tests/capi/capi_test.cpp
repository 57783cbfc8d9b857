// The C API, against the C++ one. The JavaScript package's tests go through the rest of its calls.
#include <harrier/harrier.h>
#include <harrier/harrier.hpp>

#include <gtest/gtest.h>

#include <array>
#include <stdexcept>

namespace {

using namespace harrier;

template <class Struct>
Struct fresh(hr_status (*init)(Struct*, size_t)) {
    Struct value;
    EXPECT_EQ(init(&value, sizeof value), HR_OK);
    return value;
}

Vec3 native(hr_vec3 v) { return {v.x, v.y, v.z}; }

/// One walled room and its world, in both languages.
class CApi : public testing::Test {
protected:
    CApi() {
        const hr_vec3 corners[] = {{9, 0, 0}, {11, 0, 0}, {11, 15, 0}, {9, 15, 0}};
        const hr_outline wall{corners, 4};
        hr_level_def def = fresh(hr_level_def_init);
        def.has_bounds = 1;
        def.bounds_high = {20, 20, 0};
        def.walls = &wall;
        def.walls_count = 1;
        EXPECT_EQ(hr_level_build(&def, &level), HR_OK);
        world_def.level = level;
        world_def.seed = 7;
        remake_world();
    }

    ~CApi() override {
        hr_world_destroy(world);
        hr_level_destroy(level);
    }

    void remake_world() {
        hr_world_destroy(world);
        EXPECT_EQ(hr_world_create(&world_def, &world), HR_OK);
    }

    hr_agent_id add(float x, float y) {
        hr_agent_def def = fresh(hr_agent_def_init);
        def.position = {x, y, 0};
        hr_agent_id id = 0;
        EXPECT_EQ(hr_world_add_agent(world, &def, &id, nullptr), HR_OK);
        return id;
    }

    std::uint64_t hash() {
        std::uint64_t value = 0;
        EXPECT_EQ(hr_world_hash(world, &value), HR_OK);
        return value;
    }

    hr_level* level = nullptr;
    hr_world_def world_def = fresh(hr_world_def_init);
    hr_world* world = nullptr;
    Level twin_level =
        *Level::build({.bounds = Bounds{{0, 0}, {20, 20}}, .walls = {{{9, 0}, {11, 0}, {11, 15}, {9, 15}}}});
    World twin{{.level = twin_level, .seed = 7}};
};

TEST_F(CApi, MoodsGiveTheSameBitsAndEventsAsInCpp) {
    ASSERT_EQ(hr_thread_pool(2, &world_def.parallel_for), HR_OK);
    remake_world();
    hr_parallel_for_release(&world_def.parallel_for);

    const hr_agent_id prey = add(4, 4);
    const hr_agent_id wolf = add(16, 4);
    hr_chase chase = fresh(hr_chase_init);
    chase.target_agent = prey;
    chase.has_reach = 1;
    chase.reach = 2;
    std::array bands{fresh(hr_mood_init), fresh(hr_mood_init)};
    bands[0].name = "calm";
    bands[0].within = 1.5f;
    bands[1].order_type = HR_ORDER_CHASE;
    bands[1].order = &chase;
    hr_moods moods = fresh(hr_moods_init);
    moods.target_agent = prey;
    moods.bands = bands.data();
    moods.bands_count = bands.size();
    ASSERT_EQ(hr_world_order_moods(world, wolf, &moods), HR_OK);

    const AgentId target = twin.add_agent({.position = {4, 4}});
    twin.order(
        twin.add_agent({.position = {16, 4}}),
        Moods{.target = target,
              .bands = {{.name = "calm", .within = 1.5f}, {.order = Chase{.target = target, .reach = 2}}}});

    int catches = 0;
    for (int tick = 0; tick < 600; ++tick) {
        ASSERT_EQ(hr_world_step(world, 1.f / 60), HR_OK);
        twin.step(1.f / 60);
        hr_event events[4];
        hr_buffer buffer = HR_BUFFER(events);
        ASSERT_EQ(hr_world_events(world, &buffer), HR_OK);
        ASSERT_EQ(buffer.count, twin.events().size());
        for (std::size_t i = 0; i < buffer.count; ++i) {
            catches += events[i].kind == HR_EVENT_CAUGHT && events[i].target == prey;
        }
    }
    EXPECT_EQ(catches, 1);
    EXPECT_EQ(hash(), twin.hash());

    bands[1].order_type = HR_ORDER_MOODS;
    bands[1].order = &moods;
    EXPECT_EQ(hr_world_order_moods(world, wolf, &moods), HR_INVALID_OPTION);
}

TEST_F(CApi, BuffersSayHowLongTheListIsAndAreNeverOverrun) {
    const Path expected = twin_level.find_path({4, 4}, {16, 4});
    ASSERT_EQ(expected.waypoints.size(), 4U);
    hr_path path = fresh(hr_path_init);
    const auto find = [&] { return hr_level_find_path(level, {4, 4, 0}, {16, 4, 0}, nullptr, &path); };
    EXPECT_EQ(find(), HR_OK);
    EXPECT_EQ(path.length, expected.length);
    EXPECT_EQ(path.waypoints.count, 4U);

    hr_waypoint waypoints[4] = {};
    path.waypoints = {waypoints, sizeof(hr_waypoint), 3, 0};
    EXPECT_EQ(find(), HR_BUFFER_TOO_SMALL);
    EXPECT_EQ(path.waypoints.count, 4U);
    EXPECT_EQ(native(waypoints[2].position), expected.waypoints[2].position);
    EXPECT_EQ(waypoints[3].size, 0U);
    path.waypoints = {waypoints, 4, 4, 0};
    EXPECT_EQ(find(), HR_SHORT_STRUCT);

    char state[3];
    hr_explanation explanation = fresh(hr_explanation_init);
    explanation.state = HR_BUFFER(state);
    EXPECT_EQ(hr_world_explain(world, add(4, 4), &explanation), HR_BUFFER_TOO_SMALL);
    EXPECT_STREQ(state, "st");
    EXPECT_EQ(explanation.state.count, sizeof "stop");
}

TEST_F(CApi, MistakesGetAStatusAndChangeNothing) {
    const hr_agent_id gone = add(4, 4);
    ASSERT_EQ(hr_world_remove_agent(world, gone), HR_OK);
    const std::uint64_t before = hash();
    hr_agent_id id = 0;
    const auto add_with = [&](void (*change)(hr_agent_def&)) {
        hr_agent_def def = fresh(hr_agent_def_init);
        change(def);
        return hr_world_add_agent(world, &def, &id, nullptr);
    };
    EXPECT_EQ(add_with([](hr_agent_def& def) { def.size = offsetof(hr_agent_def, priority) - 8; }),
              HR_SHORT_STRUCT);
    EXPECT_EQ(add_with([](hr_agent_def& def) { def.size += 8; }), HR_LONG_STRUCT);
    EXPECT_EQ(add_with([](hr_agent_def& def) { def.avoidance = 257; }), HR_INVALID_OPTION);
    EXPECT_EQ(add_with([](hr_agent_def& def) { def.layers = 0x10001; }), HR_INVALID_NUMBER);
    EXPECT_EQ(add_with([](hr_agent_def& def) { def.radius = -1; }), HR_INVALID_RADIUS);

    hr_agent_def def = fresh(hr_agent_def_init);
    EXPECT_EQ(hr_agent_def_init(&def, 4), HR_SHORT_STRUCT);
    EXPECT_EQ(hr_agent_def_init(nullptr, sizeof def), HR_NULL_POINTER);
    EXPECT_EQ(hr_world_add_agent(nullptr, &def, &id, nullptr), HR_NULL_POINTER);
    EXPECT_EQ(hr_world_add_agent(world, nullptr, &id, nullptr), HR_NULL_POINTER);
    EXPECT_EQ(hr_world_add_agent(world, &def, nullptr, nullptr), HR_NULL_POINTER);
    EXPECT_EQ(hr_world_report_many(world, nullptr, 1), HR_NULL_POINTER);
    EXPECT_EQ(hr_world_order_stop(world, gone), HR_STALE_AGENT);
    EXPECT_EQ(hr_world_order(world, gone, 99, &def), HR_INVALID_OPTION);
    hr_agent_state state{};
    EXPECT_EQ(hr_world_state(world, gone, &state), HR_SHORT_STRUCT);
    EXPECT_EQ(hash(), before);

    hr_level* loaded = level;
    const std::uint8_t junk[] = {1, 2, 3};
    EXPECT_EQ(hr_level_load(junk, sizeof junk, &loaded), HR_DAMAGED_DATA);
    hr_bool is_walkable = 1;
    EXPECT_EQ(hr_level_is_walkable(loaded, {4, 4, 0}, nullptr, &is_walkable), HR_OK);
    EXPECT_FALSE(is_walkable);
    hr_world_def failed_def;
    hr_world_def_init(&failed_def, sizeof failed_def);
    failed_def.level = loaded;
    hr_world* failed_world = nullptr;
    ASSERT_EQ(hr_world_create(&failed_def, &failed_world), HR_OK);
    EXPECT_EQ(hr_world_step(failed_world, 1), HR_DAMAGED_DATA);
    hr_world_destroy(failed_world);
    hr_level_destroy(loaded);
    EXPECT_STREQ(hr_status_name(HR_SHORT_STRUCT), "short_struct");
    EXPECT_STREQ(hr_status_name(HR_NO_ROOM), "no_room");
    EXPECT_STREQ(hr_status_name(256), "unknown");
}

TEST_F(CApi, AnAnswerMayOverwriteItsInput) {
    hr_follow_def def = fresh(hr_follow_def_init);
    def.position = {1, 0, 0};
    def.target = {9, 0, 0};
    def.speed = 2;
    def.seconds = 1;
    EXPECT_EQ(hr_follow(&def, &def.position), HR_OK);
    EXPECT_EQ(native(def.position), Vec3(3, 0));
}

TEST_F(CApi, SightsAreCalledAndTheirExceptionsStopAtTheBoundary) {
    const hr_vec3 nodes[] = {{4, 4, 0}, {16, 4, 0}, {4, 18, 0}};
    hr_waypoint_graph_def def = fresh(hr_waypoint_graph_def_init);
    def.nodes = nodes;
    def.nodes_count = 3;
    hr_waypoint_graph* graph = nullptr;
    ASSERT_EQ(hr_waypoint_graph_make(&def, &graph), HR_OK);

    hr_sight sight{};
    hr_bool done = 0;
    ASSERT_EQ(hr_walking_sight(level, nullptr, &sight), HR_OK);
    EXPECT_FALSE(sight.function(sight.context, &nodes[0], &nodes[1]));
    EXPECT_EQ(hr_waypoint_graph_link(graph, &sight, INT64_MAX, &done), HR_OK);
    hr_sight_release(&sight);
    std::int32_t links[2];
    hr_buffer buffer = HR_BUFFER(links);
    EXPECT_EQ(hr_waypoint_graph_links_from(graph, 0, &buffer), HR_OK);
    EXPECT_EQ(buffer.count, 1U);
    EXPECT_EQ(links[0], 2);

    std::int32_t node = 0;
    sight.function = [](void*, const hr_vec3*, const hr_vec3*) -> hr_bool { throw std::runtime_error("no"); };
    EXPECT_EQ(hr_waypoint_graph_nearest_node(graph, {1, 1, 0}, &sight, &node), HR_EXCEPTION);
    hr_waypoint_graph_destroy(graph);
}

}  // namespace
