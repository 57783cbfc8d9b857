#include <gtest/gtest.h>
#include <harrier/steering.hpp>

#include "core/archive.hpp"
#include "graph/boxes.hpp"
#include "graph/graph_search.hpp"

using namespace harrier;

namespace {

using Table = std::vector<std::vector<double>>;

bool has_link(const WaypointGraph& graph, int from, int to) {
    const auto links = graph.links_from(from);
    return std::find(links.begin(), links.end(), to) != links.end();
}

Table floyd_warshall(const WaypointGraph& graph) {
    const int size = detail::count(graph.nodes());
    Table table(size, std::vector<double>(size, INFINITY));
    for (int a = 0; a < size; ++a) {
        table[a][a] = 0;
        for (const int b : graph.links_from(a)) table[a][b] = distance(graph.nodes()[a], graph.nodes()[b]);
    }
    for (int via = 0; via < size; ++via) {
        for (auto& row : table) {
            for (int b = 0; b < size; ++b) row[b] = std::min(row[b], row[via] + table[via][b]);
        }
    }
    return table;
}

int nearest_seen(const Yard& yard, Vec3 point) {
    int best = -1;
    for (int node = 0; node < detail::count(yard.def.nodes); ++node) {
        const Vec3 position = yard.def.nodes[node];
        if (yard.sight(point, position) &&
            (best < 0 || distance(point, position) < distance(point, yard.def.nodes[best])))
            best = node;
    }
    return best;
}

double shortest_between(const Yard& yard, const Table& table, Vec3 from, Vec3 to) {
    if (yard.sight(from, to)) return distance(from, to);
    const auto legs = [&](Vec3 point) {
        std::vector<double> lengths;
        for (const Vec3 node : yard.def.nodes) {
            const bool joined = distance(point, node) <= yard.def.range && yard.sight(point, node);
            lengths.push_back(joined ? distance(point, node) : INFINITY);
        }
        if (const int node = nearest_seen(yard, point); node >= 0)
            lengths[node] = distance(point, yard.def.nodes[node]);
        return lengths;
    };
    const auto first = legs(from);
    const auto last = legs(to);
    double best = INFINITY;
    for (std::size_t a = 0; a < table.size(); ++a) {
        for (std::size_t b = 0; b < table.size(); ++b)
            best = std::min(best, first[a] + table[a][b] + last[b]);
    }
    return best;
}

struct Walk {
    GraphFollower follower{};
    Vec3 position{};
    Status status = Status::ok;
    float length = 0;

    void step(const WaypointGraph& graph, Vec3 target, const Sight& sight) {
        const Result<Vec3> next = follower.next_point(graph, {position, target}, sight);
        const Vec3 moved = *follow({position, *next, 0.1f, 1});
        length += distance(moved, position);
        position = moved;
        status = next.status;
    }
};

WaypointGraph lattice(int width, int height, float range) {
    WaypointGraphDef def{.range = range};
    for (int i = 0; i < width * height; ++i) def.nodes.emplace_back(i % width, i / width);
    WaypointGraph graph = *WaypointGraph::make(def);
    graph.link({});
    return graph;
}

}  // namespace

TEST(GraphLinks, JoinExactlyTheNodesInRangeAndSightAtAnyBudget) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Yard yard(seed);
        const int budget = 1 + static_cast<int>(seed * seed);
        int calls = 0;
        const Sight counted = [&](Vec3 a, Vec3 b) {
            ++calls;
            return yard.sight(a, b);
        };
        for (int slices = 1; !*yard.graph.link(counted, budget); ++slices) {
            ASSERT_EQ(calls, slices * budget);
            if (slices % 7 == 1) yard.graph = *WaypointGraph::load(yard.graph.save());
        }
        int pairs = 0;
        for (int a = 0; a < 40; ++a) {
            for (int b = 0; b < 40; ++b) {
                const bool in_range =
                    a != b && distance(yard.def.nodes[a], yard.def.nodes[b]) <= yard.def.range;
                pairs += in_range && a < b;
                ASSERT_EQ(has_link(yard.graph, a, b),
                          in_range && yard.sight(yard.def.nodes[a], yard.def.nodes[b]));
            }
        }
        EXPECT_EQ(calls, pairs);
    }
}

TEST(GraphLinks, EditsByHandHoldBeforeOrAfterLinkingAndSpareCopies) {
    const WaypointGraph bare = *WaypointGraph::make({{{0, 0}, {1, 0}, {2, 0}, {9, 0}}, 1});
    const auto edit = [](WaypointGraph& graph) {
        graph.cut_link(0, 1);
        graph.make_one_way(2, 1);
        graph.cut_link(0, 3);
        graph.add_link(3, 0);
    };
    WaypointGraph early = bare;
    WaypointGraph late = bare;
    edit(early);
    early.link({});
    late.link({});
    const std::uint64_t unedited = detail::Graph::of(late).fingerprint();
    edit(late);
    EXPECT_EQ(early.save(), late.save());
    EXPECT_EQ(detail::Graph::of(early).fingerprint(), detail::Graph::of(late).fingerprint());
    EXPECT_NE(detail::Graph::of(late).fingerprint(), unedited);
    EXPECT_TRUE(has_link(early, 2, 1) && has_link(early, 0, 3) && early.links_from(1).empty());
    EXPECT_TRUE(bare.links_from(2).empty());
}

TEST(GraphPaths, BetweenNodesAgreeWithFloydWarshall) {
    int cut_off = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Yard yard(seed);
        yard.graph.link(yard.sight);
        EXPECT_TRUE(yard.graph.find_node_path(0, 0));  // The edits must renew what this has worked out.
        yard.edit();
        const Table table = floyd_warshall(yard.graph);
        for (int a = 0; a < 40; ++a) {
            for (int b = 0; b < 40; ++b) {
                const Path path = yard.graph.find_node_path(a, b);
                ASSERT_EQ(path.status, table[a][b] < INFINITY ? Status::ok : Status::unreachable);
                cut_off += !path;
                ASSERT_NEAR(path.length, path ? table[a][b] : 0, 1e-4);
                for (int c = 0; c < 40; ++c) {
                    if (table[a][c] == INFINITY) continue;
                    ASSERT_LE(distance(path.nearest, yard.def.nodes[b]),
                              distance(yard.def.nodes[c], yard.def.nodes[b]) + 1e-5);
                }
            }
        }
    }
    EXPECT_GT(cut_off, 1000);
}

TEST(GraphPaths, BetweenPointsAgreeWithBruteForce) {
    detail::GraphSearch search;
    int cut_off = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Yard yard(seed);
        const Sight sight = yard.sight;
        yard.graph.link(sight);
        const detail::Graph& graph = detail::Graph::of(yard.graph);
        const Table table = floyd_warshall(yard.graph);
        for (int query = 0; query < 50; ++query) {
            const Vec3 from = yard.free_point();
            const Vec3 to = yard.anywhere();
            ASSERT_EQ(*yard.graph.nearest_node(to, sight), nearest_seen(yard, to));
            const double best = shortest_between(yard, table, from, to);
            const Path path = yard.graph.find_path(from, to, sight);
            ASSERT_EQ(path.status, best < INFINITY ? Status::ok : Status::unreachable);
            ASSERT_EQ(search.reaches(graph, {from, to}, sight), best < INFINITY);
            cut_off += !path;
            if (!path) continue;

            const detail::GraphWay way = search.find(graph, {from, to}, sight);
            ASSERT_NEAR(way.length, best, 1e-4);
            if (!way.stops.empty()) {
                ASSERT_NEAR(way.stops.front().remaining,
                            best - distance(from, graph.nodes()[way.stops.front().node]), 1e-4);
            }
            ASSERT_LE(path.length, best + 1e-4);
            ASSERT_TRUE(path.waypoints.front().position == from && path.waypoints.back().position == to);
            for (std::size_t i = 1; i < path.waypoints.size(); ++i) {
                ASSERT_TRUE(sight(path.waypoints[i - 1].position, path.waypoints[i].position));
            }
        }
    }
    EXPECT_GT(cut_off, 100);
}

TEST(GraphPaths, SkipNodesThatAreInSight) {
    const Boxes wall{{{{4.4, -1, -1}, {4.6, 6.5, 1}}}};
    WaypointGraphDef def{.range = 1};
    for (int i = 0; i < 100; ++i) def.nodes.emplace_back(i % 10, i / 10);
    WaypointGraph graph = *WaypointGraph::make(def);
    graph.link(wall);
    EXPECT_EQ(graph.find_node_path(0, 9).length, 23);
    const Path path = graph.find_path({0, 0}, {9, 0}, wall);
    EXPECT_LE(path.waypoints.size(), 4U);
    EXPECT_LT(path.length, 17.2);  // By (4, 7) and (5, 7).
}

TEST(GraphPaths, NoShortcutCrossesARiverOfCutLinks) {
    WaypointGraph graph = lattice(10, 10, 1.5f);
    for (int left = 4; left < 100; left += 10) {
        for (const int right : {left - 9, left + 1, left + 11}) graph.cut_link(left, right);
    }
    detail::Random random{1};
    const auto bank = [&](double x) { return Vec3{x + random.between(0, 4.4), random.between(-5, 14)}; };
    for (int i = 0; i < 100; ++i)
        ASSERT_EQ(graph.find_path(bank(0), bank(4.6), {}).status, Status::unreachable);

    graph.make_one_way(84, 85);
    for (int i = 0; i < 100; ++i) {
        const Vec3 west = bank(0);
        const Vec3 east = bank(4.6);
        ASSERT_EQ(graph.find_path(east, west, {}).status, Status::unreachable);
        ASSERT_TRUE(graph.find_path(west, east, {}));
        Walk walk{.position = west};
        for (int step = 0; walk.position != east; ++step) {
            ASSERT_LT(step, 400);
            const Vec3 before = walk.position;
            walk.step(graph, east, {});
            if (before.x <= 4.5 && walk.position.x > 4.5) {
                ASSERT_NEAR(walk.position.y, 8, 0.6);
            }
        }
    }
}

TEST(GraphPaths, ALongChainOfOneWayLinksIsDirected) {
    WaypointGraph graph = lattice(16386, 1, 0);
    for (int node = 0; node < 16384; ++node) ASSERT_EQ(graph.make_one_way(node, node + 1), Status::ok);
    EXPECT_EQ(graph.make_one_way(16384, 16385), Status::too_many_cuts);
    EXPECT_EQ(graph.find_node_path(0, 16384).length, 16384);
    const Path back = graph.find_node_path(9000, 8999);
    EXPECT_EQ(back.status, Status::unreachable);
    EXPECT_LT(back.work, 200);
}

TEST(GraphFollower, ArrivesOrWaitsAsAFreshQuerySays) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Yard yard(seed);
        const Sight sight = yard.sight;
        const Boxes cores = yard.sight.shrunk(0.001f);
        const bool edited = seed % 3 == 0;
        yard.graph.link(sight);
        if (edited) yard.edit();
        for (int trip = 0; trip < 10; ++trip) {
            Walk walk{.position = yard.free_point()};
            const Vec3 target = yard.free_point();
            const Path path = yard.graph.find_path(walk.position, target, sight);
            const double planned = detail::GraphSearch{}
                                       .find(detail::Graph::of(yard.graph), {walk.position, target}, sight)
                                       .length;
            for (int step = 0; step < 1500 && walk.position != target; ++step) {
                const Vec3 before = walk.position;
                walk.step(yard.graph, target, sight);
                ASSERT_TRUE(edited || cores(before, walk.position));
                if (walk.position == before) break;
            }
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", trip " << trip);
            // On its way to wait, it may come in sight of the target.
            EXPECT_TRUE(walk.position == path.nearest || walk.position == target);
            EXPECT_EQ(walk.status, walk.position == target ? Status::ok : Status::unreachable);
            EXPECT_TRUE(!path || walk.length <= planned * 1.02) << walk.length << " for " << planned;
        }
    }
}

TEST(GraphFollower, CatchesATargetThatNeverKeepsStill) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Yard yard(seed);
        const Sight sight = yard.sight;
        yard.graph.link(sight);
        if (seed % 3 == 0) yard.edit();
        Walk walk{.position = yard.free_point()};
        const Vec3 spots[] = {yard.free_point(), yard.free_point()};
        if (!yard.graph.find_path(walk.position, spots[0], sight)) continue;
        // It shivers in place.
        int steps = 0;
        for (; distance(walk.position, spots[0]) > 0.2 && steps < 1500; ++steps) {
            walk.step(yard.graph, spots[0] + Vec3{steps % 2 * 1e-3, 0}, sight);
        }
        EXPECT_LT(steps, 1500) << "seed " << seed;

        // Then it teleports.
        if (!yard.graph.find_path(walk.position, spots[1], sight)) continue;
        for (steps = 0; walk.position != spots[1] && steps < 1500; ++steps)
            walk.step(yard.graph, spots[1], sight);
        EXPECT_LT(steps, 1500) << "seed " << seed;
    }
}

TEST(GraphFollower, FinishesALinkMadeByHandWhileItsTargetLeapsAbout) {
    const Boxes wall{{{{4, -99, -1}, {6, 99, 1}}}};
    WaypointGraph graph = *WaypointGraph::make({{{0, 0}, {10, 0}}, 0});
    graph.make_one_way(0, 1);
    Walk walk{.position = {0, 1}};
    for (int step = 0; step < 75; ++step) {
        walk.step(graph, {12, step % 2 * 5}, wall);
        ASSERT_EQ(walk.status, Status::ok);
    }
    EXPECT_GT(walk.position.x, 6);
}

TEST(GraphFollower, WaitsCheaplyAndGoesOnWhenALinkIsAdded) {
    WaypointGraph graph = lattice(40, 1, 1);
    graph.cut_link(19, 20);
    int calls = 0;
    const Sight counted = [&](Vec3 a, Vec3 b) {
        ++calls;
        return distance(a, b) < 3;
    };
    Walk walk;
    for (int step = 0; step < 250; ++step) walk.step(graph, {39, 0}, counted);
    EXPECT_EQ(walk.status, Status::unreachable);
    EXPECT_EQ(walk.position.x, 19);
    calls = 0;
    walk.step(graph, {39, 0}, counted);
    EXPECT_EQ(calls, 1);

    graph.add_link(19, 20);
    for (int step = 0; step < 100; ++step) walk.step(graph, {39, 0}, counted);
    walk.position = {2, 1};
    for (int step = 0; step < 380; ++step) walk.step(graph, {39, 0}, counted);
    EXPECT_EQ(walk.position.x, 39);
    walk.step(WaypointGraph{}, {0, 0}, counted);
    EXPECT_EQ(walk.status, Status::unreachable);
}

TEST(GraphSearch, AnswersAndWorkDoNotDependOnEarlierQueries) {
    detail::GraphSearch used;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Yard yard(seed);
        yard.graph.link(yard.sight);
        yard.edit();
        const detail::Graph& graph = detail::Graph::of(yard.graph);
        used.reserve(graph);
        for (int i = 0; i < 30; ++i) {
            const detail::GraphQuery query{yard.free_point(), yard.free_point()};
            detail::GraphSearch fresh;
            const detail::GraphWay way = used.find(graph, query, yard.sight);
            ASSERT_EQ(way.length, fresh.find(graph, query, yard.sight).length);
            ASSERT_EQ(used.take_work(), fresh.take_work());
            ASSERT_EQ(used.reaches(graph, query, yard.sight), way.reachable);
            ASSERT_GT(used.take_work(), 0);
        }
    }
}

TEST(GraphOnALevel, LinksOnlyWhereTheWalkerFits) {
    // A room, parted by a wall with a gap of 1 in it.
    const Level level = *Level::build(
        {.bounds = Bounds{{0, 0}, {10, 10}},
         .walls = {{{4, 0}, {6, 0}, {6, 4.5}, {4, 4.5}}, {{4, 5.5}, {6, 5.5}, {6, 10}, {4, 10}}}});
    const auto path_for = [&](float clearance, Vec3 goal) {
        const Sight sight = *walking_sight(level, {clearance});
        WaypointGraph graph = *WaypointGraph::make({{{2, 5}, {8, 5}}});
        graph.link(sight);
        return graph.find_path({1, 1}, goal, sight);
    };
    EXPECT_NEAR(path_for(0.4f, {9, 1}).length, 6 + 2 * std::sqrt(17), 1e-4);
    EXPECT_EQ(path_for(0.55f, {9, 1}).status, Status::unreachable);
    EXPECT_TRUE(path_for(0.4f, {9.9, 1}));
    EXPECT_TRUE(path_for(0.4f, {9.95, 0.05}));
    EXPECT_EQ(path_for(0.4f, {6.5, 11}).status, Status::unreachable);
    EXPECT_EQ(walking_sight(level, {-1}).status, Status::invalid_clearance);
    EXPECT_TRUE((*walking_sight(Level{}))({0, 0}, {99, 0}));
}

TEST(GraphArchive, SurvivesAnyBytes) {
    Yard yard(3);
    yard.graph.link(yard.sight, 100);
    yard.edit();
    const std::vector<std::uint8_t> saved = yard.graph.save();
    EXPECT_EQ(WaypointGraph::load(saved)->save(), saved);
    EXPECT_EQ(detail::Graph::of(*WaypointGraph::load(saved)).fingerprint(),
              detail::Graph::of(yard.graph).fingerprint());
    EXPECT_TRUE(WaypointGraph::load(WaypointGraph{}.save()));

    int accepted = 0;
    for (std::size_t i = 0; i < saved.size(); ++i) {
        ASSERT_EQ(WaypointGraph::load(std::span(saved).first(i)).status, Status::damaged_data);
        std::vector<std::uint8_t> bytes = saved;
        bytes[i] ^= static_cast<std::uint8_t>(1 << yard.random.next() % 8);
        ASSERT_EQ(WaypointGraph::load(bytes).status, Status::damaged_data);

        // With a checksum to match, what is accepted must be a working graph.
        bytes.resize(bytes.size() - 8);
        detail::end_sealed(bytes);
        Result<WaypointGraph> loaded = WaypointGraph::load(bytes);
        if (!loaded) continue;
        ++accepted;
        ASSERT_TRUE(*loaded.value.link(yard.sight));
        ASSERT_TRUE(std::isfinite(loaded->find_path({1, 1}, {19, 19}, yard.sight).length));
    }
    EXPECT_GT(accepted, 100);

    std::vector<std::uint8_t> later(saved.begin(), saved.end() - 8);
    ++later[4];
    detail::end_sealed(later);
    EXPECT_EQ(WaypointGraph::load(later).status, Status::newer_format);
}

TEST(WaypointGraph, NamesBadInput) {
    EXPECT_EQ(WaypointGraph::make({{{NAN, 0}}}).status, Status::invalid_position);
    EXPECT_EQ(WaypointGraph::make({.range = -1}).status, Status::invalid_distance);
    EXPECT_EQ(WaypointGraph::make({std::vector<Vec3>(65537), 0}).status, Status::too_many_nodes);
    EXPECT_EQ(WaypointGraph::make({std::vector<Vec3>(6000)}).status, Status::too_many_nodes);
    WaypointGraph graph = lattice(2, 1, 1);
    EXPECT_EQ(graph.link({}, -1).status, Status::invalid_number);
    EXPECT_EQ(graph.add_link(0, 2), Status::invalid_node);
    EXPECT_EQ(graph.cut_link(-1, 0), Status::invalid_node);
    EXPECT_EQ(graph.make_one_way(1, 1), Status::invalid_node);
    EXPECT_TRUE(graph.links_from(2).empty());
    EXPECT_EQ(graph.find_node_path(0, 2).status, Status::invalid_node);
    EXPECT_EQ(graph.find_path({}, {INFINITY, 0}, {}).status, Status::invalid_position);
    EXPECT_EQ(graph.nearest_node({NAN, 0}, {}).status, Status::invalid_position);
    EXPECT_EQ(WaypointGraph{}.nearest_node({}, {}).status, Status::unreachable);
    EXPECT_EQ(GraphFollower{}.next_point(graph, {.reach = -1}, {}).status, Status::invalid_distance);
}
