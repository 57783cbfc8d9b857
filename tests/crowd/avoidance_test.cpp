#include "core/random.hpp"
#include "crowd/stage.hpp"

namespace harrier::testing {
namespace {

class BothKinds : public ::testing::TestWithParam<Avoidance> {
protected:
    static AgentDef body(Vec3 position, float radius = 0.5f, float speed = 2) {
        return {.position = position, .radius = radius, .speed = speed, .avoidance = GetParam()};
    }

    static bool anticipates() { return GetParam() == Avoidance::anticipate; }

    /// Six a side of a wall with a door 1.2 wide, each sent to the other side.
    static std::vector<AgentId> cross_at_door(Stage& stage) {
        std::vector<AgentId> walkers;
        for (const double side : {-1, 1}) {
            for (const double x : {3.0, 4.5}) {
                for (const double y : {-1.5, 0.0, 1.5})
                    walkers.push_back(stage.add(body({side * x, y}), GoTo{{-side * (x + 3), y}, 0.5f}));
            }
        }
        return walkers;
    }

    static Level door_level() {
        return room({{-12, -8}, {12, 8}}, {box(-0.5, 0.5, -8, -0.6f), box(-0.5, 0.5, 0.6f, 8)});
    }

    static AgentId pile_on_target(Stage& stage, int chasers, double spread) {
        const AgentId target = stage.add(body({0, 0}, 0.3f, 3));
        detail::Random random{1};
        for (int i = 0; i < chasers; ++i)
            stage.add(body({random.between(-spread, spread), random.between(-spread, spread)}, 0.3f, 4),
                      Chase{target});
        return target;
    }
};

INSTANTIATE_TEST_SUITE_P(Crowd, BothKinds, ::testing::Values(Avoidance::push, Avoidance::anticipate),
                         [](const auto& test) {
                             return test.param == Avoidance::push ? "push" : "anticipate";
                         });

TEST_P(BothKinds, K1_TwoStreamsPassInACorridorAndKeepOutOfItsWalls) {
    Stage stage({.level = room({{-10, -5}, {30, 7}}, {box(0, 20, -5, 0), box(0, 20, 2.2f, 7)})});
    for (int i = 0; i < 10; ++i) {
        const int rank = i / 2;
        const double y = i % 2 == 0 ? 0.6 : 1.6;
        stage.add(body({0.5 + rank, y}, 0.4f, 3), GoTo{{24 + rank, y}, 0.5f});
        stage.add(body({19.5 - rank, y}, 0.4f, 3), GoTo{{-4 - rank, y}, 0.5f});
    }
    while (stage.arrivals < 20 && stage.world.time() < 40) {
        stage.step();
        for (const AgentState& state : stage.states()) {
            if (state.position.x < 0 || state.position.x > 20) continue;
            ASSERT_NEAR(state.position.y, 1.1, 0.7 + 0.002);
        }
    }
    EXPECT_EQ(stage.arrivals, 20);
}

TEST_P(BothKinds, K1_StreamsThatMeetPackedDoNotPlugTheCorridor) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const float width = seed % 4 < 2 ? 2.2f : 1.7f;
        Stage stage({.level = room({{-25, -6}, {25, 8}}, {box(-10, 10, -6, 0), box(-10, 10, width, 8)})},
                    seed % 2 == 0 ? 30 : 60);
        detail::Random random{seed};
        for (int i = 0; i < 20; ++i) {
            const int side = i < 10 ? -1 : 1;
            const int rank = i % 10 / 2;
            const Vec3 start{side * (4 + 1.1 * rank + random.between(-0.1, 0.1)),
                             width * (0.27 + 0.46 * (i % 2))};
            stage.add(body(start, 0.4f, 3), GoTo{{-side * (14 + 2 * rank), 4 * (i % 2) - 1}, 0.5f});
        }
        stage.run_until_arrivals(20, width > 2 ? 40 : 60);
        EXPECT_EQ(stage.arrivals, 20) << seed;
        stage.run(3);
        EXPECT_LT(stage.overlaps().back(), 0.05) << seed;
    }
}

TEST_P(BothKinds, K2_AnExactHeadOnMeetingPasses) {
    for (const int rate : {30, 60, 240}) {
        Stage stage({}, rate);
        stage.add(body({-5, 0}), GoTo{{5, 0}, 0.1f});
        stage.add(body({5, 0}), GoTo{{-5, 0}, 0.1f});
        // Pushing bodies learn of each other only by touch.
        EXPECT_LE(stage.run_until_arrivals(2, 7), anticipates() ? 0 : 0.07) << rate;
        EXPECT_EQ(stage.arrivals, 2) << rate;
    }
}

TEST_P(BothKinds, K3_ADoorwayDrainsBothWays) {
    for (const int rate : {30, 60, 240}) {
        Stage stage({.level = door_level()}, rate);
        cross_at_door(stage);
        stage.run_until_arrivals(12, 40);
        EXPECT_EQ(stage.arrivals, 12) << rate;
    }
}

TEST_P(BothKinds, K3_AnIdleBodyInTheDoorMakesWay) {
    Stage stage({.level = door_level()});
    const AgentId idler = stage.add(body({0, 0}));
    cross_at_door(stage);
    stage.run_until_arrivals(12, 40);
    EXPECT_EQ(stage.arrivals, 12);
    EXPECT_GT(gap(stage.world.position(idler), {0, 0}), 1);
}

TEST_P(BothKinds, K3_AnImmovableBodyInTheDoorIsReported) {
    Stage stage({.level = door_level()});
    AgentDef statue = body({0, 0});
    statue.immovable = true;
    const AgentId plug = stage.add(statue);
    const std::vector<AgentId> walkers = cross_at_door(stage);
    stage.run(20);
    EXPECT_EQ(stage.arrivals, 0);
    EXPECT_EQ(gap(stage.world.position(plug), {0, 0}), 0);
    for (const AgentId walker : walkers)
        EXPECT_GE(stage.said(walker, EventKind::stuck) + stage.said(walker, EventKind::unreachable), 1);
}

TEST_P(BothKinds, K4_AGroupSettlesAtOnePoint) {
    Stage stage;
    std::vector<AgentId> group;
    for (int x = 0; x < 5; ++x) {
        for (int y = 0; y < 6; ++y)
            group.push_back(stage.add(body({1.2 * x - 2.4, 1.2 * y - 3}, 0.5f, 3),
                                      GoTo{.point = {20, 0}, .settle = true}));
    }
    stage.run(15);
    EXPECT_EQ(stage.restlessness(), 0);
    EXPECT_LT(stage.overlaps().back(), 0.02);
    for (const AgentId member : group) {
        EXPECT_EQ(stage.said(member, EventKind::arrived), 1);
        EXPECT_LT(gap(stage.world.position(member), {20, 0}), 8);
    }
}

TEST_P(BothKinds, K5_StackedBodiesComeApart) {
    Stage stage;
    const AgentId target = stage.add(body({3, 3}, 0.25f, 4));
    for (int i = 0; i < 50; ++i) stage.add(body({3, 3}, 0.25f, 4), Chase{target});
    stage.run(3);
    for (const AgentState& state : stage.states()) EXPECT_LT(gap(state.position, {3, 3}), 5);
    EXPECT_LT(stage.overlaps().back(), 0.1);
}

TEST_P(BothKinds, APileOfFifteenHundredIsCalm) {
    Stage stage;
    const AgentId target = pile_on_target(stage, 1500, 30);
    stage.run(20);
    EXPECT_LT(stage.overlaps()[1486], 0.1);
    EXPECT_LT(stage.restlessness(), 0.08);
    // They come from a square, and a tight square of them has its corners 15.3 out.
    for (const AgentState& state : stage.states())
        ASSERT_LT(gap(state.position, stage.world.position(target)), 18);
}

TEST_P(BothKinds, APileIsCalmAtAnyRateAndLeavesItsTargetInPlace) {
    for (const int rate : {30, 240}) {
        Stage stage({}, rate);
        const AgentId target = pile_on_target(stage, 200, 10);
        stage.run(8);
        EXPECT_LT(stage.overlaps().back(), 0.05) << rate;
        EXPECT_LT(stage.restlessness(), 0.02) << rate;
        EXPECT_LT(gap(stage.world.position(target), {0, 0}), 0.3) << rate;
    }
}

TEST_P(BothKinds, AHordeFromOneSideClosesRoundItsTargetAndRests) {
    // Against a wall it must not spread along it. 150 bodies fill a disk of radius 4, or half of one of 5.6.
    for (const auto& [wall, farthest, beyond] : {std::tuple{40.f, 6.5, 40}, {0.4f, 9.0, 0}}) {
        Stage stage({.level = room({{-40, -40}, {wall, 40}})});
        const AgentId target = stage.add(body({0, 0}, 0.3f, 3));
        for (int i = 0; i < 150; ++i) stage.add(body({-20 - i % 12, i / 12 - 6}, 0.3f, 5), Chase{target});
        stage.run(25);
        EXPECT_LT(stage.restlessness(), 0.05) << wall;
        int passed = 0;
        for (const AgentState& state : stage.states()) {
            passed += state.position.x > 0.5f ? 1 : 0;
            EXPECT_LT(gap(state.position, {0, 0}), farthest) << wall;
            EXPECT_EQ(stage.said(state.id, EventKind::stuck), 0) << wall;
        }
        EXPECT_GE(passed, beyond);
    }
}

TEST_P(BothKinds, APileFollowsItsTargetThroughANarrowDoor) {
    Stage stage({.level = room({{-10, -10}, {50, 10}}, {box(9, 10, -10, -0.75), box(9, 10, 0.75, 10)})});
    const AgentId target = pile_on_target(stage, 150, 8);
    stage.run(5);
    ASSERT_EQ(stage.world.order(target, GoTo{{35, 0}}), Status::ok);
    stage.run(40);
    EXPECT_EQ(stage.said(target, EventKind::arrived), 1);
    for (const AgentState& state : stage.states()) ASSERT_GT(state.position.x, 10);
    EXPECT_LT(stage.overlaps().back(), 0.1);
}

TEST_P(BothKinds, UnitsAndDistanceFromTheOriginDoNotMatter) {
    for (const auto& [unit, origin] : {std::pair{0.001f, 0.f}, {64.f, 0.f}, {1.f, 30'000.f}}) {
        Stage stage;
        stage.add(body({origin - 5 * unit, origin}, unit / 2, 2 * unit),
                  GoTo{{origin + 5 * unit, origin}, unit / 10});
        stage.add(body({origin + 5 * unit, origin}, unit / 2, 2 * unit),
                  GoTo{{origin - 5 * unit, origin}, unit / 10});
        EXPECT_LE(stage.run_until_arrivals(2, 7), anticipates() ? 0 : 0.07) << unit;
        EXPECT_EQ(stage.arrivals, 2) << unit;
    }
}

TEST_P(BothKinds, LayersThatIgnoreEachOtherPassStraightThrough) {
    Stage stage;
    AgentDef ghost = body({-5, 0});
    ghost.layers = 0x8000;
    AgentDef mortal = body({5, 0});
    mortal.collides_with = 0x7fff;
    const AgentId walker = stage.add(ghost, GoTo{{5, 0}, 0.1f});
    stage.add(mortal, GoTo{{-5, 0}, 0.1f});
    EXPECT_GT(stage.run_until_arrivals(2, 5.1), 0.9);
    EXPECT_EQ(stage.world.position(walker).y, 0);
}

TEST_P(BothKinds, BodiesOnDifferentFloorsDoNotMeet) {
    const auto floor_at = [](float z) { return Outline{{-8, -3, z}, {8, -3, z}, {8, 3, z}, {-8, 3, z}}; };
    Stage stage({.level = *Level::build({.surfaces = {floor_at(0), floor_at(3)}})});
    stage.add(body({-5, 0, 0}), GoTo{{5, 0, 0}, 0.1f});
    stage.add(body({5, 0, 3}), GoTo{{-5, 0, 3}, 0.1f});
    EXPECT_GT(stage.run_until_arrivals(2, 5.5), 0.9);
    EXPECT_EQ(stage.arrivals, 2);
}

TEST_P(BothKinds, TheLighterBodyGivesWayMore) {
    Stage stage;
    AgentDef ogre = body({0, 0});
    ogre.mass = 100;
    const AgentId light = stage.add(body({0.5, 0}));
    const AgentId heavy = stage.add(ogre);
    stage.run(1);
    EXPECT_LT(stage.overlaps().back(), 0.01);
    EXPECT_GT(gap(stage.world.position(light), {0.5, 0}), 10 * gap(stage.world.position(heavy), {0, 0}));
}

TEST_P(BothKinds, NobodyWalksThroughABodyThatTheGameMoves) {
    Stage stage;
    AgentDef player = body({0, 0});
    player.moved_by = MovedBy::game;
    stage.add(player);
    stage.add(body({-5, 0}), GoTo{{5, 0}, 0.1f});
    EXPECT_LT(stage.run_until_arrivals(1, 7), 0.01);
    EXPECT_EQ(stage.arrivals, 1);
}

TEST_P(BothKinds, MinionsAndPointsKeepOutOfABoss) {
    Stage stage;
    const AgentId boss = stage.add(body({0, 0}, 5));
    detail::Random random{2};
    for (int i = 0; i < 200; ++i) {
        const Vec3 spot{random.between(-12, 12), random.between(-12, 12)};
        stage.add(body(spot, i % 10 == 0 ? 0 : 0.25f, 4), Chase{boss});
    }
    stage.run(8);
    for (const AgentState& state : stage.states()) {
        if (state.id == boss) continue;
        EXPECT_GT(gap(state.position, stage.world.position(boss)), 0.98 * (5 + state.radius));
    }
}

TEST(Anticipation, SixtyOnACircleSwapSides) {
    for (const auto& [ring, speed] : {std::pair{12.0, 2.f}, {15.0, 3.f}, {20.0, 4.f}, {25.0, 3.f}}) {
        Stage stage;
        for (int i = 0; i < 60; ++i) {
            const double x = ring * std::cos(i * pi / 30.0);
            const double y = ring * std::sin(i * pi / 30.0);
            stage.add({.position = {x, y}, .speed = speed, .avoidance = Avoidance::anticipate},
                      GoTo{{-x, -y}});
        }
        EXPECT_LT(stage.run_until_arrivals(60, 6 * ring / speed), 0.1) << ring;
        EXPECT_EQ(stage.arrivals, 60) << ring;
    }
}

TEST(Anticipation, AnIdleBodyStepsAsideUntouchedAndRestsAgain) {
    Stage stage;
    const AgentId idler = stage.add({.position = {0, 0}, .avoidance = Avoidance::anticipate});
    stage.add({.position = {-6, 0}, .speed = 2, .avoidance = Avoidance::anticipate}, GoTo{{8, 0}, 0.1f});
    EXPECT_EQ(stage.run_until_arrivals(1, 8), 0);
    EXPECT_GT(std::abs(stage.world.position(idler).y), 0.2);
    stage.run(1);
    EXPECT_EQ(stage.restlessness(), 0);
}

TEST(Anticipation, TwoPassInACorridorThoughOneHugsTheWall) {
    for (const float y : {0.4f, 1.8f}) {
        Stage stage({.level = room({{0, 0}, {20, 2.2f}})});
        for (const int x : {2, 18})
            stage.add({.position = {x, y}, .radius = 0.4f, .speed = 3, .avoidance = Avoidance::anticipate},
                      GoTo{{20 - x, y}, 0.1f});
        EXPECT_LT(stage.run_until_arrivals(2, 6), 0.01) << y;
        EXPECT_EQ(stage.arrivals, 2) << y;
    }
}

/// Bodies of every sort, some stacked and some huge, in a room with a pillar.
std::uint64_t hash_of_medley(WorldDef def, int count, double seconds) {
    def.level = room({{-60, -60}, {60, 60}}, {box(-3, 3, -3, 3)});
    Stage stage(def);
    detail::Random random{static_cast<std::uint64_t>(count)};
    const double spread = std::sqrt(count) / 2;
    const auto somewhere = [&] {
        return Vec3{random.between(-spread, spread), random.between(-spread, spread)};
    };
    const AgentId target = stage.add({.position = {8, 8}, .avoidance = Avoidance::push}, GoTo{{-9, -9}});
    for (int i = 1; i < count; ++i) {
        const AgentDef body{
            .position = i % 40 == 0 ? Vec3{5, 5} : somewhere(),
            .radius = i % 2000 == 7 ? 3 : static_cast<float>(i % 4) / 8,
            .speed = static_cast<float>(random.between(0, 5)),
            .avoidance = i % 11 == 0 ? Avoidance::none : static_cast<Avoidance>(1 + i % 3 / 2),
            .mass = static_cast<float>(1 + i % 5),
            .layers = static_cast<std::uint16_t>(1 + i % 2),
            .collides_with = static_cast<std::uint16_t>(i % 13 == 0 ? 1 : 3)};
        stage.add(body, i % 7 == 0 ? Order{Stop{}} : Order{Chase{target}});
    }
    stage.run(seconds);
    return stage.world.hash();
}

TEST(Crowd, EveryVectorWidthGivesTheSameBits) {
    for (const int count : {2, 17, 33, 600}) {
        const std::uint64_t reference = hash_of_medley({.vector_lanes = 1}, count, 2);
        for (const int lanes : {4, 8, 16})
            EXPECT_EQ(hash_of_medley({.vector_lanes = lanes}, count, 2), reference) << lanes;
    }
}

TEST(Crowd, EveryThreadCountGivesTheSameBits) {
    const std::uint64_t reference = hash_of_medley({}, 9000, 0.3);
    for (const int threads : {2, 7})
        EXPECT_EQ(hash_of_medley({.parallel_for = thread_pool(threads)}, 9000, 0.3), reference);
}

// Pairs lie far apart, so that they land all over the grid and across its seams.
TEST(Crowd, EveryOverlapIsFoundAndNothingElseMoves) {
    for (const int pairs : {1, 5, 40, 700}) {
        Stage stage;
        detail::Random random{3};
        for (int i = 0; i < pairs; ++i) {
            const int row = i / 30;
            const Vec3 center{20 * (i % 30 - 15) + random.uniform(), 20 * (row - 10) + random.uniform()};
            const float radius = i == 3 ? 4 : static_cast<float>(random.between(0.4, 0.5));
            const double angle = random.between(0, 7);
            const double apart = (radius + 0.5) * (i % 2 == 0 ? 1.01 : 0.97);
            stage.add({.position = center, .radius = radius, .avoidance = Avoidance::push});
            stage.add({.position = {center.x + apart * std::cos(angle), center.y + apart * std::sin(angle)},
                       .avoidance = Avoidance::push});
        }
        const std::vector<AgentState> before = stage.states();
        stage.step();
        const std::vector<AgentState> after = stage.states();
        for (std::size_t i = 0; i < after.size(); ++i)
            EXPECT_EQ(gap(before[i].position, after[i].position) > 0, i / 2 % 2 == 1) << i << " of " << pairs;
    }
}

}  // namespace
}  // namespace harrier::testing
