#include <cstdlib>
#include <fstream>
#include <thread>

#include "search/field.hpp"
#include "search/levels.hpp"
#include "search/path_search.hpp"
#include "search/visibility_graph.hpp"
#include "support/moving_ai.hpp"
#include "support/shared_files.hpp"

namespace harrier::detail {
namespace {

constexpr double tolerance = 2e-4;

bool wants_all_rows() { return std::getenv("HARRIER_ALL_ROWS") != nullptr; }
std::uint64_t seeds(std::uint64_t usual) { return wants_all_rows() ? 20 * usual : usual; }

Field field_to(const Mesh& mesh, const std::vector<Source>& sources) {
    Field field;
    field.reset(mesh);
    field.update({.sources = sources, .farthest = infinity}, no_limit);
    return field;
}

std::vector<Bend> bends_from(const Field& field, Place start) {
    std::vector<Bend> bends;
    for (std::optional<Lead> lead = field.look_up(start); lead; lead = field.after(*lead)) {
        bends.push_back(lead->bend);
        if (lead->bend.kind == Bend::Kind::end) break;
    }
    return bends;
}

struct Trip {
    Place start;
    Place goal;
    double shortest;
};

/// Walks a way leg by leg, and checks each leg and what each bend says is left.
void expect_way(const Mesh& mesh, const Trip& trip, const std::vector<Bend>& bends) {
    auto [at, goal, shortest] = trip;
    ASSERT_EQ(bends.empty(), shortest == infinity);
    if (bends.empty()) return;
    double remaining = distance(at.point, bends.front().point) + bends.front().remaining;
    ASSERT_NEAR(remaining, shortest, tolerance);
    for (const Bend& bend : bends) {
        remaining -= distance(at.point, bend.point);
        EXPECT_NEAR(bend.remaining, remaining, 1e-9);
        if (bend.kind == Bend::Kind::corner) {
            EXPECT_FALSE(runs_straight(at.point, bend.point, (&bend + 1)->point));
            EXPECT_TRUE(is_clear(mesh, at, place_of(mesh.corners[bend.index])));
            at = place_of(mesh.corners[bend.index]);
        } else if (bend.kind == Bend::Kind::link) {
            EXPECT_TRUE(mesh.link_ends[bend.index].can_enter);
            EXPECT_TRUE(is_clear(mesh, at, mesh.link_ends[bend.index].place));
            remaining -= mesh.link_ends[bend.index].cost;
            at = mesh.link_ends[bend.index ^ 1].place;
        }
    }
    EXPECT_TRUE(is_clear(mesh, at, goal));
    EXPECT_EQ(bends.back().point, goal.point);
}

void expect_shortest_ways(const Mesh& mesh, Random& random) {
    if (mesh.polygons.empty()) return;
    VisibilityGraph graph = graph_of(mesh);
    PathSearch search;
    for (int goals = 0; goals < 4; ++goals) {
        const Place goal = snap_to_lattice(mesh, any_place(mesh, random));
        graph.set_goal(goal);
        const Field field = field_to(mesh, {{goal, 0}});
        for (int starts = 0; starts < 12 && !testing::Test::HasFailure(); ++starts) {
            const Place start = snap_to_lattice(mesh, any_place(mesh, random));
            SCOPED_TRACE(testing::Message() << "from " << start.point.x << ", " << start.point.y << " to "
                                            << goal.point.x << ", " << goal.point.y);
            const double shortest = graph.length_from(start);
            expect_way(mesh, {start, goal, shortest}, bends_from(field, start));
            search.start(mesh, start, goal);
            search.advance(no_limit);
            expect_way(mesh, {start, goal, shortest}, {search.bends().begin(), search.bends().end()});
        }
    }
}

void for_seeds(std::uint64_t usual, const std::function<void(Random&)>& check) {
    for (std::uint64_t seed = 0; seed < seeds(usual) && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        Random random{seed};
        check(random);
    }
}

LevelDef any_level(Random& random) {
    const int kind = below(random, 4);
    return kind == 0 ? pillars(random, 12, 0.2) : clutter(random, kind > 1);
}

TEST(ShortestWays, MatchAVisibilityGraphForPoints) {
    for_seeds(300, [](Random& random) { expect_shortest_ways(*mesh_of(any_level(random)), random); });
}

TEST(ShortestWays, MatchAVisibilityGraphForBodies) {
    for_seeds(80, [](Random& random) {
        const float clearance = 0.125f * static_cast<float>(1 + below(random, 4));
        expect_shortest_ways(*mesh_of(any_level(random), clearance), random);
    });
}

TEST(ShortestWays, MatchAVisibilityGraphWithLinks) {
    for_seeds(200, [](Random& random) {
        LevelDef def = any_level(random);
        const auto spot = [&] { return Vec3{below(random, 25) / 2.0, below(random, 25) / 2.0}; };
        for (int links = 1 + below(random, 5); links > 0; --links) {
            Link link{.from = spot(), .to = spot(), .both_ways = below(random, 2) == 0};
            if (below(random, 2) == 0) link.cost = static_cast<float>(below(random, 8));
            def.links.push_back(link);
        }
        expect_shortest_ways(*mesh_of(def), random);
    });
}

/// Two floors with holes, one over the other, and a ramp that leaves the lower and lands on the upper.
LevelDef two_floors(Random& random) {
    LevelDef def;
    const auto add = [&](int x, int y, int width, double west, double east) {
        def.surfaces.push_back(
            {{x, y, west}, {x + width, y, east}, {x + width, y + 1, east}, {x, y + 1, west}});
    };
    for (int cell = 0; cell < 2 * 36; ++cell) {
        const double height = cell < 36 ? 0 : 4;
        if (cell % 6 == 5 || random.uniform() > 0.2) add(cell % 6, cell / 6 % 6, 1, height, height);
    }
    add(6, 0, 4, 0, 2);
    add(6, 1, 4, 4, 2);
    for (const int y : {0, 1}) add(10, y, 1, 2, 2);
    return def;
}

TEST(ShortestWays, MatchAVisibilityGraphOnFloorsThatOverlap) {
    for_seeds(40, [](Random& random) {
        const float clearance = below(random, 2) == 0 ? 0 : 0.25f;
        expect_shortest_ways(*mesh_of(two_floors(random), clearance), random);
    });
}

std::vector<std::pair<Vec2, Vec2>> lines_of(const LevelDef& def) {
    std::vector<std::vector<Vec3>> chains = def.walls;
    chains.push_back(box(0, 0, 12, 12));
    for (std::vector<Vec3>& chain : chains) chain.push_back(chain.front());
    chains.insert(chains.end(), def.fences.begin(), def.fences.end());
    std::vector<std::pair<Vec2, Vec2>> lines;
    for (const std::vector<Vec3>& chain : chains) {
        for (std::size_t i = 1; i < chain.size(); ++i) {
            lines.push_back({{chain[i - 1].x, chain[i - 1].y}, {chain[i].x, chain[i].y}});
        }
    }
    return lines;
}

TEST(ShortestWays, MatchAGraphThatKnowsNoMesh) {
    for_seeds(40, [](Random& random) {
        const LevelDef def = clutter(random, below(random, 3) > 0);
        const Level level = built(def);
        const std::shared_ptr<const Mesh> mesh = Terrain::of(level).mesh({});
        const auto spot = [&] {
            for (;;) {
                const Vec3 point{random.between(0, 12), random.between(0, 12)};
                if (level.is_walkable(point)) return point;
            }
        };
        const auto place = [&](Vec3 point) { return locate(*mesh, {point.x, point.y}, 0).value(); };
        VisibilityGraph graph = graph_of(lines_of(def));
        const Vec3 goal = spot();
        graph.set_goal(place(goal));
        const Field field = field_to(*mesh, {{place(goal), 0}});
        for (int starts = 0; starts < 12; ++starts) {
            const Vec3 start = spot();
            const double shortest = graph.length_from(place(start));
            const Path path = level.find_path(start, goal);
            ASSERT_EQ(path.status, shortest < infinity ? Status::ok : Status::unreachable);
            EXPECT_NEAR(path.length, path ? shortest : 0, tolerance);
            expect_way(*mesh, {place(start), place(goal), shortest}, bends_from(field, place(start)));
        }
    });
}

TEST(ShortestWays, LeadToTheNearestOfSeveralSources) {
    for_seeds(60, [](Random& random) {
        const std::shared_ptr<const Mesh> mesh = mesh_of(any_level(random));
        std::vector<Source> sources;
        std::vector<VisibilityGraph> graphs(3, graph_of(*mesh));
        for (VisibilityGraph& graph : graphs) {
            sources.push_back({snap_to_lattice(*mesh, any_place(*mesh, random)), 10 * count(sources)});
            graph.set_goal(sources.back().place);
        }
        const Field field = field_to(*mesh, sources);
        for (int starts = 0; starts < 20; ++starts) {
            const Place start = any_place(*mesh, random);
            double shortest = infinity;
            for (const VisibilityGraph& graph : graphs) shortest = min_of(shortest, graph.length_from(start));
            const Index nearest = field.look_up(start).value_or(Lead{.source = 0}).source / 10;
            expect_way(*mesh, {start, sources[nearest].place, shortest}, bends_from(field, start));
        }
    });
}

class SharedMap : public testing::TestWithParam<std::string> {};

TEST_P(SharedMap, HasItsKnownLengths) {
    SKIP_WITHOUT_SHARED_FILES();
    const Level level = built({.grid = read_grid(shared_file("maps/" + GetParam() + ".map"))});
    const std::shared_ptr<const Mesh> mesh = Terrain::of(level).mesh({});
    std::ifstream rows(shared_file("maps/" + GetParam() + ".shortest.tsv"));
    const int stride = wants_all_rows() ? 1 : 41;
    int row = 0;
    Vec2 from;
    Vec2 to;
    for (double shortest = 0; rows >> from.x >> from.y >> to.x >> to.y >> shortest; ++row) {
        if (row % stride != 0) continue;
        const Path path = level.find_path({from.x, from.y}, {to.x, to.y});
        EXPECT_NEAR(path.length, shortest, 1e-4 * shortest) << "row " << row;
        if (row / stride % 20 != 3) continue;
        const Field field = field_to(*mesh, {{locate(*mesh, to, 0).value(), 0}});
        EXPECT_NEAR(field.look_up(locate(*mesh, from, 0).value()).value().distance, shortest, 1e-4 * shortest)
            << "row " << row;
    }
    EXPECT_GE(row, 160);
}

INSTANTIATE_TEST_SUITE_P(MovingAi, SharedMap,
                         testing::Values("arena", "den520d", "brc202d", "orz900d", "Aurora", "Berlin_0_256",
                                         "16room_000", "maze-400-4", "random512-10-0"));

TEST(PathSearch, GivesTheSameHoweverItIsSliced) {
    Random random{1};
    const std::shared_ptr<const Mesh> mesh = mesh_of(pillars(random, 40, 0.1), 0.3f);
    PathSearch sliced;
    for (int i = 0; i < 30; ++i) {
        const Place from = any_place(*mesh, random);
        const Place to = any_place(*mesh, random);
        sliced.start(*mesh, from, to);
        for (int slices = below(random, 9); slices > 0; --slices) sliced.advance(below(random, 40));

        PathSearch resumed;
        resumed.start(*mesh, from, to);
        EXPECT_EQ(resumed.advance(sliced.spent()), sliced.spent());
        EXPECT_EQ(resumed.done(), sliced.done());
        resumed.advance(no_limit);
        while (!sliced.done()) sliced.advance(1);
        EXPECT_EQ(resumed.spent(), sliced.spent());
        EXPECT_TRUE(std::equal(
            sliced.bends().begin(), sliced.bends().end(), resumed.bends().begin(), resumed.bends().end(),
            [](const Bend& a, const Bend& b) { return a.point == b.point && a.remaining == b.remaining; }));
    }
}

const LevelDef room{.bounds = Bounds{{0, 0}, {10, 10}}, .walls = {box(4, 0, 6, 4.5), box(4, 5.5, 6, 10)}};

TEST(FindPath, IsStraightOnTheOpenPlane) {
    const Path path = Level().find_path({1, 1}, {4, 5}, {.clearance = 2});
    EXPECT_EQ(path.length, 5);
    ASSERT_EQ(path.waypoints.size(), 2U);
    EXPECT_EQ(path.waypoints[1].position, Vec3(4, 5));
}

TEST(FindPath, ListsItsBendsInTheLevelsAxes) {
    const LevelDef def{.bounds = Bounds{{0, 0, 0}, {10, 0, 10}},
                       .walls = {{{4, 0, 0}, {6, 0, 0}, {6, 0, 5}, {4, 0, 5}}},
                       .up = Up::y};
    const Path path = built(def).find_path({1, 7, 1}, {9, 7, 1});
    std::vector<Vec3> positions;
    for (const Waypoint& waypoint : path.waypoints) positions.push_back(waypoint.position);
    EXPECT_EQ(positions, (std::vector<Vec3>{{1, 7, 1}, {4, 7, 5}, {6, 7, 5}, {9, 7, 1}}));
    EXPECT_EQ(path.length, 12);
}

TEST(FindPath, C6KnowsWhichBodiesFit) {
    const Level level = built(room);
    EXPECT_TRUE(level.find_path({1, 1}, {9, 1}, {.clearance = 0.4f}));
    EXPECT_TRUE(level.find_path({1, 1}, {9, 1}, {.clearance = 0.5f}));
    const Path shut = level.find_path({1, 1}, {9, 1}, {.clearance = 0.55f});
    EXPECT_EQ(shut.status, Status::unreachable);
    EXPECT_EQ(shut.work, 0);
    EXPECT_TRUE(shut.waypoints.empty());
    EXPECT_NEAR(distance(shut.nearest, {3.45, 1}), 0, 0.01);
}

TEST(FindPath, NamesWhatIsWrongWithItsInput) {
    const Level level = built(room);
    EXPECT_EQ(level.find_path({5, 1}, {1, 1}).status, Status::start_in_wall);
    EXPECT_EQ(level.find_path({4.1, 1}, {1, 1}, {.clearance = 1}).status, Status::start_in_wall);
    EXPECT_EQ(level.find_path({1, 1}, {4.1, 1}).status, Status::unreachable);
    EXPECT_EQ(level.find_path({1, 1}, {4.1, 1}).nearest, Vec3(4, 1));
    EXPECT_EQ(level.find_path({1, 1}, {2, 2}, {.clearance = 6}).status, Status::no_room);
    EXPECT_EQ(level.find_path({1, 1}, {NAN, 1}).status, Status::invalid_position);
    EXPECT_EQ(level.find_path({1, 1}, {2, 2}, {.clearance = -1}).status, Status::invalid_clearance);
}

TEST(FindPath, MovesEndsOutButNeverThroughAWall) {
    const Level level = built({.bounds = Bounds{{0, 0}, {10, 10}}, .fences = {{{5, 10}, {5, 5}, {10, 5}}}});
    const Path path = level.find_path({5.01, 5.01}, {9.9, 8}, {.clearance = 1});
    ASSERT_EQ(path.waypoints.size(), 2U);
    EXPECT_NEAR(distance(path.waypoints[0].position, {6, 6}), 0, 0.01);
    EXPECT_NEAR(distance(path.waypoints[1].position, {9, 8}), 0, 0.01);

    const Level slot = built({.bounds = Bounds{{0, 0}, {10, 10}}, .fences = {{{9.8, 0}, {9.8, 10}}}});
    EXPECT_EQ(slot.find_path({9.9, 5}, {1, 5}, {.clearance = 1}).status, Status::no_room);
    EXPECT_EQ(slot.find_path({1, 5}, {9.9, 5}, {.clearance = 1}).status, Status::unreachable);
}

TEST(FindPath, WalksAwayFromTheGoalToAOneWayTeleporter) {
    const Level level = built({.bounds = Bounds{{0, 0}, {100, 10}},
                               .links = {{.from = {2, 5}, .to = {95, 5}, .both_ways = false, .cost = 1.f}}});
    const Path there = level.find_path({10, 5}, {90, 5});
    EXPECT_EQ(there.length, 14);
    ASSERT_EQ(there.waypoints.size(), 4U);
    EXPECT_EQ(there.waypoints[1].travel, Travel::walk);
    EXPECT_EQ(there.waypoints[2].travel, Travel::link);
    EXPECT_EQ(there.waypoints[2].link, 0);
    EXPECT_EQ(there.waypoints[2].position, Vec3(95, 5));
    EXPECT_EQ(level.find_path({90, 5}, {10, 5}).length, 80);
}

TEST(FindPath, TurnsIntoADeadEndForATeleporter) {
    const Level level = built({.floors = {box(0, 0, 30, 1), {{1, 1}, {29, 1}, {31, 3}, {-1, 3}}},
                               .links = {{.from = {1, 2.5}, .to = {29, 2.5}, .cost = 0.f}}});
    EXPECT_EQ(level.find_path({1, 0.5}, {29, 0.5}).length, 4);
}

TEST(FindPath, ClimbsToTheFloorAbove) {
    const Level level = built({.surfaces = {{{0, 0, 0}, {2, 0, 0}, {2, 2, 0}, {0, 2, 0}},
                                            {{2, 0, 0}, {6, 0, 2}, {6, 1, 2}, {2, 1, 0}},
                                            {{6, 0, 2}, {7, 0, 2}, {7, 3, 2}, {6, 3, 2}},
                                            {{2, 2, 4}, {6, 2, 2}, {6, 3, 2}, {2, 3, 4}},
                                            {{0, 0, 4}, {2, 0, 4}, {2, 3, 4}, {0, 3, 4}}}});
    std::vector<float> heights;
    for (const Waypoint& waypoint : level.find_path({1, 1, 0.5}, {1, 1, 4.5}).waypoints) {
        heights.push_back(waypoint.position.z);
    }
    EXPECT_EQ(heights, (std::vector<float>{0, 2, 2, 4, 4}));
}

TEST(FindPath, AnswersManyThreadsAtOnce) {
    Random random{2};
    const Level level = built(pillars(random, 40, 0.05));
    const auto lengths = [&] {
        std::vector<float> all;
        for (int i = 0; i < 200; ++i) {
            all.push_back(
                level.find_path({i % 40 + 0.5, 0.5}, {i * 0.2, 39.5}, {i % 2 == 0 ? 0 : 0.3f}).length);
        }
        return all;
    };
    std::vector<float> others;
    std::thread other([&] { others = lengths(); });
    const std::vector<float> own = lengths();
    other.join();
    EXPECT_EQ(own, others);
    EXPECT_GT(*std::max_element(own.begin(), own.end()), 39);
}

}  // namespace
}  // namespace harrier::detail
