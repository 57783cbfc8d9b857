// What could not be made must not pass for what could, and a limit is named.
#include <harrier/trail.hpp>
#include <harrier/waypoint_graph.hpp>

#include "level/mesh_checks.hpp"

namespace harrier::detail {
namespace {

const Bounds yard{{0, 0}, {100, 100}};
const std::vector<std::uint8_t> junk{1, 2, 3};

TEST(Failures, ALevelSaysNoToEverything) {
    for (const Result<Level>& level :
         {Level::build({}), Level::build({.bounds = yard, .walls = {{{1, 1}}}}), Level::load(junk)}) {
        ASSERT_NE(level.status, Status::ok);
        EXPECT_EQ(level->find_path({1, 1}, {2, 2}).status, level.status);
        EXPECT_EQ(level->nearest_walkable({1, 1}).status, level.status);
        EXPECT_EQ(level->slide({1, 1}, {2, 2}).status, level.status);
        EXPECT_EQ(level->cast_ray({1, 1}, {2, 2}).status, level.status);
        EXPECT_TRUE(level->cast_ray({1, 1}, {2, 2}).blocked);
        EXPECT_EQ(walking_sight(*level).status, level.status);
        EXPECT_FALSE((*walking_sight(*level))({1, 1}, {2, 2}));
        EXPECT_FALSE(level->is_walkable({1, 1}));
        EXPECT_FALSE(level->can_see({1, 1}, {2, 2}));
        EXPECT_EQ(level->region_count(), 0);
        EXPECT_EQ(level->walkable_area(), 0);
        EXPECT_EQ(Level::load(level->save()).status, Status::damaged_data);
    }
    EXPECT_TRUE(Level::load(Level().save())->is_walkable({1, 1}));
}

TEST(Failures, AGraphAndATrailKeepTheirStatus) {
    for (Result<WaypointGraph> graph : {WaypointGraph::make({.range = -1}), WaypointGraph::load(junk)}) {
        ASSERT_NE(graph.status, Status::ok);
        EXPECT_EQ(graph.value.link({}).status, graph.status);
        EXPECT_EQ(graph.value.add_link(0, 1), graph.status);
        EXPECT_EQ(graph->nearest_node({}, {}).status, graph.status);
        EXPECT_EQ(graph->find_node_path(0, 1).status, graph.status);
        EXPECT_EQ(graph->find_path({1, 1}, {2, 2}, {}).status, graph.status);
        const Result<Vec3> next = GraphFollower().next_point(*graph, {{1, 1}, {2, 2}}, {});
        EXPECT_EQ(next.status, graph.status);
        EXPECT_EQ(*next, Vec3(1, 1));
        EXPECT_EQ(WaypointGraph::load(graph->save()).status, Status::damaged_data);
    }
    Trail trail = *Trail::make({.spacing = -1});
    EXPECT_EQ(trail.add({1, 1}), Status::invalid_distance);
    EXPECT_EQ(trail.point(0).status, Status::invalid_distance);
    EXPECT_EQ(trail.behind(1).status, Status::invalid_distance);
}

TEST(Failures, EachLimitIsNamedWithItsFigure) {
    const std::pair<Status, const char*> cases[] = {
        {Level::build({.grid = {65537, 1}}).status, "65,536 on a side"},
        {Level::build({.surfaces = {Outline(257)}}).status, "a surface 256"},
        {Level::build({.bounds = yard, .links = std::vector<Link>(8193, {.both_ways = false})}).status,
         "8,192 one-way"},
        {Terrain::of(built({.bounds = yard})).check(Area{Outline(1025)}), "adds 1,024"},
        {WaypointGraph::make({std::vector<Vec3>(65537)}).status, "65,536 nodes"},
        {Trail::make({.capacity = (1 << 20) + 1}).status, "a trail 1,048,576"}};
    for (const auto& [status, words] : cases) {
        EXPECT_NE(std::string(describe(status)).find(words), std::string::npos) << describe(status);
    }
}

}  // namespace
}  // namespace harrier::detail
