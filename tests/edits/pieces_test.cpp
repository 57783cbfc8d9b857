// Pieces of level that come and go, and walls on the open plane.

#include <map>
#include <random>
#include <thread>

#include "snapshot/validate.hpp"
#include "support/stage.hpp"

using namespace harrier;

namespace {

constexpr int piece_side = 16;

/// A square of floor from x = 10 n, flat or as surfaces that rise to the east.
Level slab(int n, bool has_heights = false) {
    const double x = 10.0 * n;
    if (!has_heights) return built({.bounds = Bounds{{x, 0}, {x + 10, 10}}});
    return built({.surfaces = {{{x, 0, n}, {x + 10, 0, n + 1}, {x + 10, 10, n + 1}, {x, 10, n}}}});
}

LevelDef chunk(int column, int row) {
    std::mt19937 random(100 + 10 * column + row);
    Grid grid{.width = piece_side, .height = piece_side, .origin = {piece_side * column, piece_side * row}};
    for (int cell = 0; cell < piece_side * piece_side; ++cell)
        grid.solid.push_back(random() % 8 == 0 ? 1 : 0);
    return {.grid = grid};
}

/// The chunks, as one grid that is solid where there is none.
Level whole_of(const std::map<int, PieceId>& chunks) {
    constexpr int side = 3 * piece_side;
    Grid whole{
        .width = side, .height = side, .solid = std::vector<std::uint8_t>(std::size_t{side} * side, 1)};
    for (const auto& [number, id] : chunks) {
        const Grid part = chunk(number % 3, number / 3).grid;
        for (int cell = 0; cell < piece_side * piece_side; ++cell) {
            const int row = number / 3 * piece_side + cell / piece_side;
            whole.solid[row * side + number % 3 * piece_side + cell % piece_side] = part.solid[cell];
        }
    }
    return built({.grid = whole});
}

void run_checked(Stage& stage, double seconds) {
    stage.run(seconds, [&] { ASSERT_STREQ(detail::validate(stage.world), nullptr); });
}

}  // namespace

TEST(Pieces, RandomOnesGiveThePathsOfOneLevelAndRollBack) {
    std::mt19937 random(5);
    const auto point = [&] { return Vec3{random() % 48 + 0.5, random() % 48 + 0.5}; };
    Stage stage;
    std::map<int, PieceId> chunks{{4, *stage.world.add_piece(built(chunk(1, 1)))}};
    const AgentId prey = stage.add({.position = {24, 24}, .radius = 0.3f}, Wander{});
    for (int i = 0; i < 12; ++i)
        stage.add({.position = point(), .radius = 0.3f}, i < 8 ? Order(Chase{prey}) : GoTo{point()});
    ASSERT_TRUE(stage.world.add_area({box(14, 18, 20, 21), Blocks::sight}));

    for (int round = 0; round < 24; ++round) {
        const int number = static_cast<int>(random() % 9);
        if (number == 4) continue;
        const LevelDef def = chunk(number % 3, number / 3);
        const bool comes = !chunks.contains(number);
        const auto play = [&](Stage& on, const Level& piece) {
            PieceId added;
            if (comes) added = *on.world.add_piece(piece);
            EXPECT_TRUE(comes ? added != PieceId{} : on.world.remove_piece(chunks[number]) == Status::ok);
            run_checked(on, 0.1);
            return added;
        };
        std::vector<std::uint8_t> snapshot;
        stage.world.save(snapshot);
        const PieceId added = play(stage, *stage.world.level().prepare_piece(def));
        const std::uint64_t played = stage.world.hash();
        Stage other;
        Stage& again = round % 2 == 0 ? other : stage;
        ASSERT_EQ(again.world.restore(snapshot), Status::ok);
        EXPECT_EQ(play(again, built(def)), added);
        ASSERT_EQ(again.world.hash(), played) << round;

        chunks[number] = added;
        if (!comes) chunks.erase(number);
        const Level whole = whole_of(chunks);
        for (int query = 0; query < 10; ++query) {
            const Vec3 from = *whole.nearest_walkable(point(), {0.4f}),
                       to = *whole.nearest_walkable(point(), {0.4f});
            const Path found = stage.world.level().find_path(from, to, {0.3f}),
                       right = whole.find_path(from, to, {0.3f});
            ASSERT_EQ(found.status, right.status) << round;
            ASSERT_NEAR(found.length, right.length, 1e-3) << round;
        }
    }
}

TEST(Pieces, FarAwayCostAWayNoSearch) {
    Stage stage;
    for (int column = 0; column < 5; ++column) ASSERT_TRUE(stage.world.add_piece(built(chunk(column, 0))));
    const Vec3 goal = *stage.world.level().nearest_walkable({20, 14}, {0.4f});
    const AgentId walker = stage.add({.position = {1, 1}, .radius = 0.3f, .speed = 1}, GoTo{goal});
    stage.run(0.5);
    const std::int64_t searches = stage.world.stats().path_searches;
    ASSERT_TRUE(stage.world.add_piece(built(chunk(5, 0))));
    stage.run(0.1);
    EXPECT_EQ(stage.world.stats().path_searches, searches);
    EXPECT_NE(stage.velocity(walker), Vec3{});
}

TEST(Pieces, AFormationMarchesOnWithoutOneWhoseGroundIsGone) {
    for (const float radius : {0.5f, 0.7f}) {
        Stage stage({.level = built({.bounds = Bounds{{10, 0}, {50, 10}}})});
        const PieceId rear = *stage.world.add_piece(slab(0));
        const Formation march{.point = {44, 5}};
        stage.add({.position = {3, 2}, .radius = radius}, march);
        std::vector<AgentId> others;
        for (const int y : {4, 6, 8}) others.push_back(stage.add({.position = {12, y}}, march));
        run_checked(stage, 0.5);
        ASSERT_EQ(stage.world.remove_piece(rear), Status::ok);
        run_checked(stage, 20);
        for (const AgentId other : others) EXPECT_GT(stage.at(other).x, 40) << radius;
    }
}

TEST(Pieces, ABodyLeftOnANarrowLedgeIsNotPutThroughTheWall) {
    Stage stage({.level = built({.bounds = Bounds{{10, 0}, {30, 10}}, .walls = {box(10.75, 12, -1, 11)}})});
    const PieceId under = *stage.world.add_piece(slab(0));
    const AgentId agent = stage.add({.position = {10.2, 5}}, GoTo{{10.2, 5}});
    ASSERT_EQ(stage.world.remove_piece(under), Status::ok);
    run_checked(stage, 0.2);
    ASSERT_TRUE(stage.world.add_piece(slab(3)));
    run_checked(stage, 0.2);
    EXPECT_NEAR(stage.at(agent).x, 10.2, 1e-3);
    EXPECT_LT(stage.time_of(EventKind::ground_lost, agent), 0.1);

    ASSERT_TRUE(stage.world.add_piece(slab(0)));
    stage.world.order(agent, GoTo{{2, 5}, 0.1f});
    run_checked(stage, 3);
    EXPECT_NEAR(stage.at(agent).x, 2, 0.2);
}

TEST(Pieces, AnAgentWaitsAtTheEdgeAndGoesOnByItself) {
    for (const bool has_heights : {false, true}) {
        Stage stage({.level = slab(0, has_heights)});
        const AgentId walker = stage.add({2, 5}, 6, GoTo{{25, 5, has_heights ? 2.5 : 0}});
        run_checked(stage, 2);
        EXPECT_NEAR(stage.at(walker).x, 9.75, 0.05);
        Level next;
        std::thread([&, level = stage.world.level()] {
            next = *level.prepare_piece(slab(1, has_heights).definition());
        }).join();
        ASSERT_TRUE(stage.world.add_piece(next));
        run_checked(stage, 2);
        EXPECT_NEAR(stage.at(walker).x, 19.75, 0.05);
        ASSERT_TRUE(stage.world.add_piece(slab(2, has_heights)));
        run_checked(stage, 2);
        EXPECT_EQ(stage.story(), "unreachable arrived");
        EXPECT_NEAR(stage.at(walker).z, has_heights ? 2.5 : 0, 0.1);
    }
}

TEST(Pieces, OneWhoseGroundGoesIsReportedAndLosesNothing) {
    for (const bool has_heights : {false, true}) {
        Stage stage;
        const PieceId first = *stage.world.add_piece(slab(0, has_heights));
        const PieceId second = *stage.world.add_piece(slab(1, has_heights));
        const AgentId walker = stage.add({18, 5, has_heights ? 1.8 : 0}, 4, GoTo{{2, 5}});
        run_checked(stage, 0.5);
        const Vec3 left_at = stage.at(walker);
        ASSERT_EQ(stage.world.remove_piece(second), Status::ok);
        EXPECT_EQ(stage.world.remove_piece(second), Status::stale_piece);
        run_checked(stage, 1);
        ASSERT_EQ(stage.world.remove_piece(first), Status::ok);
        run_checked(stage, 1);
        EXPECT_EQ(stage.at(walker), left_at);
        EXPECT_EQ(stage.story(), "ground_lost");
        EXPECT_EQ(stage.world.finish_link(walker), Status::not_on_link);

        std::vector<std::uint8_t> saved;
        stage.world.save(saved, SnapshotKind::durable);
        Stage later;
        ASSERT_EQ(later.world.restore(saved), Status::ok);
        for (const int n : {0, 1}) ASSERT_TRUE(later.world.add_piece(slab(n, has_heights)));
        EXPECT_LT(distance(later.at(walker), left_at), 1e-3);
        run_checked(later, 4);
        EXPECT_EQ(later.story(), "arrived");
    }
}

TEST(Pieces, BringTheirLinksAndBreakableWallsAndTakeThemAway) {
    Stage stage({.level = slab(0)});
    const Level island = built({.bounds = Bounds{{20, 0}, {30, 10}},
                                .areas = {{.outline = box(24, 25, 0, 10), .breach = 1}},
                                .links = {{.from = {9, 5}, .to = {21, 5}}}});
    const PieceId piece = *stage.world.add_piece(island);
    const AgentId sapper = stage.add({.position = {8, 5}, .speed = 8, .breaches = true}, GoTo{{28, 5}});
    run_checked(stage, 3);
    ASSERT_EQ(stage.story(), "link_entered link_left blocked");
    const AreaId wall = stage.world.door_before(sapper);
    ASSERT_EQ(stage.world.remove_piece(piece), Status::ok);
    run_checked(stage, 0.5);
    EXPECT_EQ(stage.world.is_open(wall).status, Status::stale_area);
    EXPECT_EQ(stage.world.link_at(0).status, Status::stale_link);
}

TEST(Pieces, ThatDoNotFitAreRefusedAndChangeNothing) {
    Stage stage({.level = slab(0)});
    stage.add({5, 5}, 4);
    const std::uint64_t before = stage.world.hash();
    EXPECT_EQ(stage.world.add_piece(slab(1, true)).status, Status::mixed_floors);
    EXPECT_EQ(stage.world.add_piece({}).status, Status::no_floor);
    EXPECT_EQ(stage.world.add_piece(built({.bounds = Bounds{{0, 0, 0}, {9, 0, 9}}, .up = Up::y})).status,
              Status::invalid_option);
    EXPECT_EQ(
        stage.world.add_piece(built({.bounds = Bounds{{20, 0}, {30, 10}}, .walls = {box(-1, 11, -1, 11)}}))
            .status,
        Status::no_room);
    EXPECT_EQ(stage.world.hash(), before);
}

TEST(OpenPlane, AFarPointIsReachedInAStraightLine) {
    const Vec3 far{40'000, 20'000};
    for (const std::string_view last : {"wall", "order", "queue"}) {
        Stage stage;
        const AgentId runner = stage.add({.radius = 16, .speed = 5000});
        const Area wall{box(-200, -100, 0, 100)};
        if (last != "wall") stage.world.add_area(wall);
        ASSERT_EQ(
            last == "queue" ? stage.world.queue_point(runner, far) : stage.world.order(runner, GoTo{far}),
            Status::ok);
        if (last == "wall") stage.world.add_area(wall);
        stage.run(2);
        EXPECT_FALSE(stage.world.level().is_walkable({-150, 50}));
        EXPECT_NEAR(stage.at(runner).x, 2 * stage.at(runner).y, 1) << last;
        stage.run(8);
        EXPECT_EQ(stage.story(runner), "arrived") << last;
    }
}

TEST(OpenPlane, TakesWallsAndStillHasNoEdge) {
    Stage stage;
    const AgentId walker = stage.add({0, 0}, 4, GoTo{{10, 0}});
    const AgentId runner = stage.add({.position = {0, 50}, .radius = 1, .speed = 5000}, GoTo{{0, 40'000}, 1});
    stage.run(stage.tick);
    std::vector<std::uint8_t> open;
    stage.world.save(open);
    const std::uint64_t before = stage.world.hash();
    EXPECT_TRUE(*stage.world.would_block({box(9, 11, -1, 1)}, {0, 0}, {10, 0}));
    EXPECT_FALSE(*stage.world.would_block({box(4, 6, -3, 3)}, {0, 0}, {10, 0}));
    ASSERT_TRUE(stage.world.add_area({box(4, 6, -3, 3)}));
    float widest = 0;
    stage.run(9, [&] { widest = std::max(widest, std::abs(stage.at(walker).y)); });
    EXPECT_NEAR(widest, 3.25, 0.05);
    EXPECT_EQ(stage.story(walker), "arrived");
    EXPECT_NEAR(stage.at(runner).y, 40'000, 2);
    EXPECT_NEAR(stage.at(stage.add({.position = {3e6, 0}, .radius = 8})).x, 3e6, 1);
    ASSERT_EQ(stage.world.restore(open), Status::ok);
    EXPECT_EQ(stage.world.hash(), before);
}
