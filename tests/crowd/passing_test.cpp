#include "core/random.hpp"
#include "crowd/stage.hpp"

namespace harrier::testing {
namespace {

/// How the bodies of a test avoid each other, who moves them, and how many steps a second there are.
struct Habit {
    const char* name;
    Avoidance avoidance;
    MovedBy moved_by;
    int rate;
};

void PrintTo(const Habit& habit, std::ostream* out) { *out << habit.name; }

class Passing : public ::testing::TestWithParam<Habit> {
protected:
    static AgentDef body(Vec3 position, float radius = 0.5f, float speed = 3) {
        return {.position = position,
                .radius = radius,
                .speed = speed,
                .moved_by = GetParam().moved_by,
                .avoidance = GetParam().avoidance};
    }

    static Stage stage_on(const Level& level = {}) {
        Stage stage({.level = level}, GetParam().rate);
        stage.obeys_wanted_velocities = GetParam().moved_by == MovedBy::game;
        return stage;
    }

    static AgentId settle(Stage& stage, const AgentDef& def) {
        return stage.add(def, GoTo{.point = def.position, .settle = true});
    }

    /// A corridor one body wide, from x = 0 to `end`, in a level that ends at x = 20.
    static Level corridor(float end) {
        return room({{-20, -10}, {20, 10}}, {box(0, end, -10, -0.65f), box(0, end, 0.65f, 10)});
    }

    /// Whether a body that starts in a ring of eight gets out of it.
    static bool breaks_out(AgentDef inside, AgentDef outside, bool is_chased) {
        Stage stage = stage_on();
        const AgentId captive = stage.add(inside);
        for (int i = 0; i < 8; ++i) {
            outside.position = {1.4 * std::cos(i * pi / 4 + 0.2), 1.4 * std::sin(i * pi / 4 + 0.2)};
            stage.add(outside, is_chased ? Order{Chase{captive, 1.6f}} : Order{Stop{}});
        }
        stage.run(0.5);
        stage.world.order(captive, GoTo{{8, 0}});
        const bool is_out = stage.run_until(captive, EventKind::arrived, 8);
        EXPECT_EQ(stage.said(captive, EventKind::stuck), is_out ? 0 : 1);
        EXPECT_TRUE(is_out || length(stage.world.position(captive)) < 0.6);
        return is_out;
    }
};

INSTANTIATE_TEST_SUITE_P(Crowd, Passing,
                         ::testing::Values(Habit{"push", Avoidance::push, MovedBy::harrier, 60},
                                           Habit{"anticipate", Avoidance::anticipate, MovedBy::harrier, 60},
                                           Habit{"push_at_30", Avoidance::push, MovedBy::harrier, 30},
                                           Habit{"moved_by_game", Avoidance::push, MovedBy::game, 60}),
                         [](const auto& test) { return test.param.name; });

TEST_P(Passing, K10_AGroupSettlesRoundWhateverShapeItCameIn) {
    for (const auto& [count, abreast] : {std::pair{12, 1}, {40, 1}, {30, 15}, {100, 10}}) {
        Stage stage = stage_on();
        for (int i = 0; i < count; ++i) {
            const int rank = i / abreast;
            stage.add(body({-10 - 1.2 * rank, 1.2 * (i % abreast - (abreast - 1) / 2.0)}),
                      GoTo{.point = {0, 0}, .settle = true});
        }
        stage.run(count / 2.0 / abreast + 14);
        EXPECT_LT(stage.restlessness(), 0.001) << count;
        EXPECT_LT(stage.overlaps().back(), 0.03) << count;
        for (const AgentState& state : stage.states()) {
            EXPECT_EQ(stage.said(state.id, EventKind::arrived), 1) << count;
            EXPECT_LE(length(state.position), 0.75 * std::sqrt(count) + 0.5) << count;
        }
    }
}

TEST_P(Passing, K11_AWalkerGoesRoundThoseWhoStandAndLeavesThemInPlace) {
    for (const auto& [count, is_immovable, seconds] :
         {std::tuple{2, false, 6}, {2, true, 6}, {9, false, 9}}) {
        Stage stage = stage_on();
        for (int i = 0; i < count; ++i) {
            AgentDef stander = body({5, 1.2 * (i - (count - 1) / 2.0)});
            stander.immovable = is_immovable;
            settle(stage, stander);
        }
        const std::vector<AgentState> before = stage.states();
        const AgentId walker = stage.add(body({0, 0}), GoTo{{10, 0}, 0.2f});
        EXPECT_TRUE(stage.run_until(walker, EventKind::arrived, seconds)) << count;
        EXPECT_EQ(stage.said(walker, EventKind::stuck), 0);
        for (const AgentState& state : before)
            EXPECT_LT(gap(stage.world.position(state.id), state.position), 0.01);
    }
}

TEST_P(Passing, K11_AWalkerFindsItsWayOutOfACupOfBodies) {
    Stage stage = stage_on();
    for (int i = -4; i <= 4; ++i) {
        AgentDef stander = body({3 + 2.5 * std::cos(0.48 * i), 2.5 * std::sin(0.48 * i)});
        stander.immovable = true;
        stage.add(stander);
    }
    EXPECT_TRUE(stage.run_until(stage.add(body({0, 0}), GoTo{{10, 0}}), EventKind::arrived, 9));
}

TEST_P(Passing, K11_AFriendInACorridorMakesWayAndReturnsButAFoeStays) {
    for (const std::uint32_t teams : {0, 1, 2}) {
        Stage stage = stage_on(corridor(8));
        AgentDef stander = body({4, 0});
        AgentDef walker = body({-4, 0});
        stander.teams = teams;
        walker.teams = 1;
        const AgentId sentry = settle(stage, stander);
        const AgentId comer = stage.add(walker, GoTo{{16, 0}});
        EXPECT_EQ(stage.run_until(comer, EventKind::arrived, 10), teams != 2);
        stage.run(5);
        EXPECT_LT(gap(stage.world.position(sentry), {4, 0}), 0.55) << teams;
        EXPECT_EQ(stage.said(sentry, EventKind::arrived), 1);
        EXPECT_EQ(stage.said(comer, EventKind::stuck), teams == 2 ? 1 : 0);
    }
}

TEST_P(Passing, K12_SwordsmenPassTheirOwnArchers) {
    Stage stage = stage_on(room({{-40, -4}, {40, 4}}));
    const AgentId target = stage.add({.position = {30, 0}, .radius = 0.4f});
    detail::Random random{11};
    std::vector<AgentId> swordsmen;
    for (int i = 0; i < 60; ++i)
        stage.add(body({random.between(0, 15), random.between(-3.6, 3.6)}, 0.4f, 4), Chase{target, 10.f});
    for (int i = 0; i < 20; ++i) {
        const Vec3 start{random.between(-30, -20), random.between(-3.6, 3.6)};
        swordsmen.push_back(stage.add(body(start, 0.4f, 4), Chase{target, 3.f}));
    }
    for (const AgentId swordsman : swordsmen) EXPECT_TRUE(stage.run_until(swordsman, EventKind::caught, 45));
}

TEST_P(Passing, K13_TwoArmiesCrossWithoutMelting) {
    Stage stage = stage_on();
    for (const int side : {-1, 1}) {
        for (int rank = 0; rank < 15; ++rank) {
            for (int y = -10; y < 10; ++y)
                stage.add(body({side * (12 + rank), y}, 0.4f, 4), GoTo{{side * (rank - 36), y}, 0.5f});
        }
    }
    EXPECT_LT(stage.run_until_arrivals(570, 22), 0.3);
    EXPECT_GE(stage.arrivals, 570);
}

TEST_P(Passing, OneSideBacksOutOfACorridorTooNarrowToPassIn) {
    Stage stage = stage_on(corridor(10));
    for (int i = 0; i < 4; ++i) {
        stage.add(body({3 - 1.2 * i, 0}), GoTo{{18, 2 * i - 3}});
        stage.add(body({7 + 1.2 * i, 0}), GoTo{{-8, 2 * i - 3}});
    }
    EXPECT_LT(stage.run_until_arrivals(8, 30), 0.15);
    EXPECT_EQ(stage.arrivals, 8);
}

/// A corridor 1 wide that turns to one hand at x = 4, between two halls.
Level bend(float hand) {
    return room({{-20, -8}, {8, 8}},
                {box(-1, 3, 0.5f * hand, 2.5f * hand), box(-1, 0, 2.5f * hand, 8 * hand),
                 box(4, 8, -0.5f * hand, 2.5f * hand), box(-1, 8, -8 * hand, -0.5f * hand)});
}

TEST_P(Passing, AnIdleBodyIsLetOutOfTheCornerOfABend) {
    for (const float radius : {0.35f, 0.4f, 0.45f, 0.49f}) {
        for (const float hand : {-1.f, 1.f}) {
            for (const float across : {0.5f, 1 - radius}) {
                SCOPED_TRACE(::testing::Message() << radius << ' ' << hand << ' ' << across);
                Stage stage = stage_on(bend(hand));
                stage.add(body({3 + across, (0.5f - across) * hand}, radius));
                const AgentId walker = stage.add(body({1, 0}, radius), GoTo{{6, 5 * hand}});
                EXPECT_TRUE(stage.run_until(walker, EventKind::arrived, 7));
            }
        }
    }
}

TEST_P(Passing, OneSideBacksOutRoundABend) {
    for (const float radius : {0.35f, 0.4f, 0.45f}) {
        for (const float hand : {-1.f, 1.f}) {
            SCOPED_TRACE(::testing::Message() << radius << ' ' << hand);
            Stage stage = stage_on(bend(hand));
            stage.add(body({2.5f, 0}, radius), GoTo{{-19, 0}});
            stage.add(body({0, 0}, radius), GoTo{{6, 5 * hand}});
            stage.run_until_arrivals(2, 20);
            EXPECT_EQ(stage.arrivals, 2);
        }
    }
}

TEST_P(Passing, BothAreStuckIfOneShutsAnotherInADeadEnd) {
    Stage stage = stage_on(room({{-20, -0.5f}, {6, 0.5f}}));
    const AgentId inside = stage.add(body({5.5f, 0}, 0.45f), GoTo{{-19, 0}});
    const AgentId walker = stage.add(body({3, 0}, 0.45f), GoTo{{5.5f, 0}});
    EXPECT_TRUE(stage.run_until(walker, EventKind::stuck, 5));
    EXPECT_TRUE(stage.run_until(inside, EventKind::stuck, 8));
}

TEST_P(Passing, BodiesWithNoGoalGetOutOfAHeadOnJam) {
    Stage stage = stage_on(corridor(10));
    std::vector<AgentId> runners;
    for (const int side : {-1, 1}) {
        const AgentId threat = stage.add({.position = {5 + side * 19, 0}});
        for (int i = 1; i <= 2; ++i)
            runners.push_back(stage.add(body({5 + side * 1.2 * i, 0}), Flee{threat}));
    }
    double worst = 0;
    bool has_swapped = false;
    while (!has_swapped && stage.world.time() < 20) {
        stage.step();
        worst = std::max(worst, stage.overlaps().back());
        has_swapped = stage.world.position(runners[0]).x > stage.world.position(runners[2]).x;
    }
    EXPECT_TRUE(has_swapped);
    EXPECT_LT(worst, 0.15);
}

TEST_P(Passing, K14_ChasersWithinReachMoveUp) {
    for (const int count : {3, 7}) {
        Stage stage = stage_on(room({{-20, -0.7}, {25, 0.7}}));
        const AgentId target = stage.add({.position = {20, 0}, .radius = 0.25f});
        std::vector<AgentId> chasers;
        for (int i = 0; i < count; ++i) chasers.push_back(stage.add(body({-1.2 * i, 0}), Chase{target, 8.f}));
        stage.run(15);
        EXPECT_LT(stage.restlessness(), 0.001);
        for (const AgentId chaser : chasers) EXPECT_EQ(stage.said(chaser, EventKind::caught), 1) << count;
    }
}

TEST_P(Passing, K15_CorneredPreyDoesNotShake) {
    for (const int count : {3, 6, 20}) {
        Stage stage = stage_on(room({{0, -1.2}, {30, 1.2}}));
        const AgentId threat = stage.add({.position = {count / 2 + 5, 0}, .radius = 0.4f});
        detail::Random random{11};
        for (int i = 0; i < count; ++i)
            stage.add(body({random.between(1, count / 2.0 + 3), random.between(-0.8, 0.8)}, 0.4f, 4),
                      Flee{threat});
        stage.run(10);
        double travel = 0;
        for (int second = 0; second < 10; ++second) travel += stage.restlessness() * (count + 1) / count;
        EXPECT_LT(travel, 1) << count;
    }
}

TEST_P(Passing, K16_AFollowerLetsItsLeaderOutOfADeadEnd) {
    Stage stage = stage_on(corridor(20));
    const AgentId leader = stage.add(body({-3, 0}), GoTo{{15, 0}, 0.2f});
    stage.add(body({-5, 0}, 0.5f, 4), Chase{leader, 1.5f});
    stage.run(10);
    stage.world.order(leader, GoTo{{-3, 0}, 0.2f});
    EXPECT_LT(stage.run_until_arrivals(2, 18), 0.1);
    EXPECT_EQ(stage.arrivals, 2);
}

TEST_P(Passing, ARingHoldsALighterBodyUnlessThatHasPriority) {
    AgentDef heavy = body({0, 0});
    heavy.mass = 1.25f;
    AgentDef hero = body({0, 0});
    hero.priority = 1;
    for (const bool is_chased : {false, true}) {
        EXPECT_FALSE(breaks_out(body({0, 0}), heavy, is_chased));
        EXPECT_TRUE(breaks_out(heavy, body({0, 0}), is_chased));
        EXPECT_TRUE(breaks_out(hero, heavy, is_chased));
        EXPECT_FALSE(breaks_out(heavy, hero, is_chased));
    }
}

TEST_P(Passing, AHeavyBodyShovesThroughLightOnesFromWallToWall) {
    Stage stage = stage_on(room({{-5, -4}, {25, 4}}));
    for (int x = 0; x < 5; ++x) {
        for (int y = -3; y <= 3; ++y) {
            AgentDef soldier = body({4 + 1.1 * x, 1.1 * y}, 0.4f);
            soldier.teams = 2;
            settle(stage, soldier);
        }
    }
    AgentDef ogre = body({0, 0}, 0.8f);
    ogre.mass = 10;
    ogre.teams = 1;
    EXPECT_TRUE(stage.run_until(stage.add(ogre, GoTo{{15, 0}}), EventKind::arrived, 9));
}

TEST_P(Passing, PriorityDecidesWhoBacksOut) {
    for (const int priority : {0, 1}) {
        Stage stage = stage_on(corridor(10));
        AgentDef farther = body({1, 0});
        farther.priority = priority;
        const AgentId late = stage.add(farther, GoTo{{19, 0}});
        const AgentId early = stage.add(body({6, 0}), GoTo{{-3, 0}});
        stage.run(3);
        EXPECT_EQ(stage.world.position(late).x > 6, priority == 1);
        EXPECT_TRUE(stage.run_until(late, EventKind::arrived, 20) &&
                    stage.run_until(early, EventKind::arrived, 20));
    }
}

TEST_P(Passing, NobodyInAQueueThatMovesIsStuck) {
    Stage stage = stage_on(room({{-20, -10}, {90, 10}}, {box(9, 10, -10, -0.75), box(9, 10, 0.75, 10)}));
    const AgentId target = stage.add({.position = {80, 0}});
    for (int i = 0; i < 200; ++i) stage.add(body({7 - i / 20, i % 20 - 9.5}, 0.3f, 4), Chase{target});
    stage.run(35);
    int stuck = 0;
    for (const AgentState& state : stage.states()) {
        stuck += stage.said(state.id, EventKind::stuck);
        EXPECT_GT(state.position.x, 10);
    }
    EXPECT_LE(stuck, 2);
}

/// A room of 16 by 16 cells, some of them solid, and its free cells in random order.
struct Clutter {
    Clutter(std::uint64_t seed, double solid_share) {
        detail::Random random{seed};
        Grid grid{.width = 16, .height = 16};
        for (int cell = 0; cell < 16 * 16; ++cell) {
            grid.solid.push_back(random.between(0, 1) < solid_share ? 1 : 0);
            if (grid.solid.back() != 0) continue;
            cells.push_back(Vec3{cell % 16, cell / 16} + Vec3{0.5, 0.5});
            std::swap(cells.back(), cells[random.next() % cells.size()]);
        }
        level = *Level::build({.grid = grid});
    }

    Level level;
    std::vector<Vec3> cells;
};

// Several idle bodies can jam a bend, but that is rare.
TEST(Settling, NearlyAllArriveAmongWallsAndIdleStrangersAndTheRestSaySo) {
    int failures = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const Clutter clutter(seed, 0.15);
        Stage stage({.level = clutter.level});
        const Vec3 point = clutter.cells.back();
        std::vector<AgentId> sent;
        for (int i = 0; i < 38; ++i) {
            const Vec3 start = clutter.cells[i];
            const bool goes = i < 30 && clutter.level.find_path(start, point, {0.35f}).status == Status::ok;
            const AgentDef def{.position = start, .radius = 0.35f, .speed = 3, .avoidance = Avoidance::push};
            const AgentId body = stage.add(def, goes ? Order{GoTo{.point = point, .settle = true}} : Order{});
            if (goes) sent.push_back(body);
        }
        while (stage.arrivals < std::ssize(sent) && stage.world.time() < 40) stage.step();
        for (const AgentId body : sent) {
            if (stage.said(body, EventKind::arrived) > 0) continue;
            ++failures;
            EXPECT_GT(stage.said(body, EventKind::stuck), 0) << "seed " << seed;
        }
    }
    EXPECT_LE(failures, 3);
}

TEST(Priority, IsCheckedAndStored) {
    World world;
    EXPECT_EQ(world.add_agent({.priority = -1}).status, Status::invalid_number);
    EXPECT_EQ(world.add_agent({.priority = 101}).status, Status::invalid_number);
    const AgentId hero = world.add_agent({.priority = 100});
    std::vector<std::uint8_t> bytes;
    world.save(bytes, SnapshotKind::durable);
    World loaded;
    ASSERT_EQ(loaded.restore(bytes), Status::ok);
    EXPECT_EQ(loaded.settings(hero)->priority, 100);
}

/// Two streams, a group that settles and some who stand, all at one door.
Stage jam(WorldDef def) {
    def.level = room({{-20, -8}, {20, 8}}, {box(-1, 1, -8, -1), box(-1, 1, 1, 8)});
    Stage stage(def);
    detail::Random random{5};
    for (int i = 0; i < 70; ++i) {
        const double side = i % 2 == 0 ? -1 : 1;
        const AgentDef body{.position = {side * random.between(2, 9), random.between(-5, 5)},
                            .radius = 0.4f,
                            .avoidance = i % 3 == 0 ? Avoidance::anticipate : Avoidance::push,
                            .mass = i % 9 == 0 ? 3.f : 1.f,
                            .priority = i % 17 == 0 ? 1 : 0};
        const Vec3 point = i % 5 == 0 ? body.position : Vec3{-side * 5, 3};
        stage.add(body, GoTo{.point = point, .settle = true});
    }
    return stage;
}

TEST(Jam, HasTheSameBitsAtAnyWidthAndAfterRollbacks) {
    Stage reference = jam({.vector_lanes = 1});
    Stage rolled = jam({.parallel_for = thread_pool(2)});
    std::vector<std::uint8_t> bytes;
    for (int round = 0; round < 40; ++round) {
        rolled.world.save(bytes);
        rolled.run(0.1);
        ASSERT_EQ(rolled.world.restore(bytes), Status::ok);
        rolled.run(0.25);
        reference.run(0.25);
        ASSERT_EQ(rolled.world.hash(), reference.world.hash()) << round;
    }
}

}  // namespace
}  // namespace harrier::testing
