// What could not be made must not pass for what could, and a limit is named.
#include <harrier/trail.hpp>
#include <harrier/waypoint_graph.hpp>
#include <harrier/world.hpp>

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

TEST(Failures, AWorldOnAFailedLevelOrGraphDoesNotRun) {
    std::vector<std::uint8_t> good;
    World().save(good);
    for (const auto& [def, status] :
         {std::pair{WorldDef{.level = *Level::build({})}, Status::no_floor},
          {WorldDef{.graph = *WaypointGraph::load(junk)}, Status::damaged_data}}) {
        World world(def);
        EXPECT_EQ(world.add_agent({}).status, status);
        EXPECT_EQ(world.step(0.1f), status);
        EXPECT_EQ(world.restore(good), status);
        std::vector<std::uint8_t> bytes = good;
        world.save(bytes);
        EXPECT_TRUE(bytes.empty());
    }
    EXPECT_EQ(World({.level = *Level::build({})}).add_area({rectangle(0, 0, 1, 1)}).status, Status::no_floor);
}

TEST(Failures, TheSpotOfAnAgentThatIsGoneIsNoPlace) {
    World world;
    const AgentId gone = world.add_agent({.position = {5, 5}});
    const AgentId other = world.add_agent({.position = {9, 9}});
    world.remove_agent(gone);
    EXPECT_TRUE(std::isnan(world.position(gone).x));
    EXPECT_EQ(world.order(other, GoTo{.point = world.position(gone)}), Status::invalid_position);
}

/// Each of a star's edges crosses nearly every other.
Area star(int corners, double turn) {
    Area area;
    for (int i = 0; i < corners; ++i) {
        const int skipped = corners / 2;
        const double angle = turn + 2 * std::acos(-1.0) * i * skipped / corners;
        area.outline.push_back({50 + 40 * std::cos(angle), 50 + 40 * std::sin(angle)});
    }
    return area;
}

TEST(Failures, TangledAreasAreRefusedAndChangeNothing) {
    World world({.level = built({.bounds = yard})});
    ASSERT_TRUE(world.add_agent({.position = {1, 1}}).id);
    // Open, a door costs nothing.
    const Result<AreaId> door = world.add_area(star(51, 0));
    ASSERT_EQ(door.status, Status::ok);
    ASSERT_EQ(world.set_open(*door, true), Status::ok);
    Area tangle = star(1023, 0.1);
    std::vector<Area> twenty;
    for (int i = 0; i < 20; ++i) twenty.push_back(star(999, 0.001 * i));
    EXPECT_EQ(Terrain::of(Terrain::with_areas(world.level(), twenty)).check_crossings(),
              Status::too_many_crossings);
    const std::uint64_t before = world.hash();
    EXPECT_EQ(world.add_area(tangle).status, Status::too_many_crossings);
    EXPECT_EQ(world.would_block(tangle, {1, 1}, {99, 99}).status, Status::too_many_crossings);
    EXPECT_EQ(world.hash(), before);
    EXPECT_EQ(world.level().walkable_area(), 100 * 100);
    EXPECT_EQ(world.set_open(*door, false), Status::ok);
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
