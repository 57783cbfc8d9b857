// Bodies that stand: something to go round, or to wait for.

#include "support/stage.hpp"

using namespace harrier;

namespace {

class Standing : public testing::TestWithParam<std::tuple<Avoidance, MovedBy>> {
protected:
    static AgentDef walker(Vec3 position = {}) {
        return {.position = position, .radius = 0.4f, .speed = 3, .avoidance = std::get<0>(GetParam())};
    }
    /// It does not make way, as it is immovable or the game's.
    static AgentDef cart(Vec3 position) {
        const auto [avoidance, moved_by] = GetParam();
        return {.position = position,
                .radius = 0.5f,
                .moved_by = moved_by,
                .avoidance = avoidance,
                .immovable = moved_by == MovedBy::harrier};
    }
    /// A wall at x = 9.5, with gaps that a cart fills at y = 0 and farther up.
    static Level two_gaps(double other) {
        return yard({box(9, 10, -60, -0.6), box(9, 10, 0.6, other - 0.6), box(9, 10, other + 0.6, 60)});
    }
};

INSTANTIATE_TEST_SUITE_P(Kinds, Standing,
                         testing::Combine(testing::Values(Avoidance::push, Avoidance::anticipate),
                                          testing::Values(MovedBy::harrier, MovedBy::game)));

TEST_P(Standing, AWalkerFindsItsWayOutOfACupOfBodies) {
    for (const Level& level : {Level{}, yard({})}) {
        Stage stage({.level = level});
        for (int i = -6; i <= 6; ++i) stage.add(cart({10, i}));
        for (int i = 1; i <= 4; ++i) stage.add(cart({10 - i, 6})), stage.add(cart({10 - i, -6}));
        const AgentId agent = stage.add(walker(), GoTo{{20, 0}});
        stage.run(20);
        EXPECT_LT(stage.time_of(EventKind::arrived, agent), 20);
    }
}

TEST_P(Standing, K7_AWalkerTakesAGapNearby) {
    Stage stage({.level = two_gaps(6)});
    stage.add(cart({9.5, 0}));
    const AgentId agent = stage.add(walker(), GoTo{{20, 0}});
    stage.run(15);
    EXPECT_EQ(stage.story(agent), "arrived");
}

TEST_P(Standing, AWalkerBacksOutOfAPluggedAlleyHoweverTheCellsLie) {
    for (int place = 0; place < 36; ++place) {
        const Vec3 shift = Vec3{place % 6, place / 6} * 0.2f;
        const auto wall = [&](Vec3 low, Vec3 high) { return rectangle(low + shift, high + shift); };
        Stage stage({.level = *Level::build(
                         {.bounds = Bounds{Vec3{1, 4} + shift, Vec3{14, 9} + shift},
                          .walls = {wall({3, 7}, {4, 8}), wall({4, 5.5}, {5, 7}), wall({6, 8}, {8, 9})}})});
        stage.add(cart(Vec3{4, 8.5} + shift));
        const AgentId agent = stage.add(walker(Vec3{2, 8.5} + shift), GoTo{Vec3{13, 6.5} + shift});
        stage.run(17);
        EXPECT_LT(stage.time_of(EventKind::arrived, agent), 17) << place;
    }
}

TEST_P(Standing, ACartThatStopsForAWhileSendsNobodyOnALongDetour) {
    for (const int count : {1, 12}) {
        Stage stage({.level = two_gaps(30)});
        const AgentId blocker = stage.add(cart({9.5, 0}));
        std::vector<AgentId> agents;
        for (int i = 0; i < count; ++i)
            agents.push_back(stage.add(walker({-(i / 3), i % 3}), GoTo{{20, 0}, 3}));
        float farthest = 0;
        const auto measure = [&] {
            for (const AgentId agent : agents) farthest = std::max(farthest, std::abs(stage.at(agent).y));
        };
        stage.run(7, measure);
        stage.world.remove_agent(blocker);
        stage.run(10, measure);
        EXPECT_LT(farthest, 4);
        EXPECT_EQ(stage.all(EventKind::arrived).size(), agents.size());
    }
}

TEST_P(Standing, ACartThatStaysIsWorthALongDetour) {
    Stage stage({.level = two_gaps(30)});
    stage.add(cart({9.5, 0}));
    const AgentId agent = stage.add(walker(), GoTo{{20, 0}});
    // The way round takes 20 s, and it waits nearly as long before it sets out.
    stage.run(50);
    EXPECT_LT(stage.time_of(EventKind::arrived, agent), 50);
}

TEST_P(Standing, ADoorFarAwayCallsNobodyBackFromADetour) {
    Stage stage({.level = two_gaps(12)});
    stage.add(cart({9.5, 0}));
    const AreaId door = *stage.world.add_area({box(-50, -49, -50, -49)});
    const AgentId agent = stage.add(walker(), GoTo{{20, 0}});
    for (int second = 0; second < 22; ++second) {
        stage.world.set_open(door, second % 2 == 0);
        stage.run(1);
    }
    EXPECT_LT(stage.time_of(EventKind::arrived, agent), 22);
}

TEST(Boulders, OneWithNoSpeedIsAWallAtOnceAndAnyOtherInTheEnd) {
    Stage stage({.level = yard({box(9, 10, -60, -0.6), box(9, 10, 0.6, 60)})});
    const AgentDef walker{.radius = 0.4f, .speed = 3, .avoidance = Avoidance::push};
    for (const float speed : {0.f, 2.f}) {
        const double start = stage.world.time();
        const AgentId boulder = stage.add(
            {.position = {9.5, 0}, .speed = speed, .avoidance = Avoidance::push, .immovable = true});
        const AgentId agent = stage.add(walker, GoTo{{20, 0}});
        stage.run(11);
        EXPECT_NEAR(stage.time_of(EventKind::unreachable, agent) - start, speed == 0 ? 0 : 10, 0.3);
        stage.world.remove_agent(boulder);
        stage.world.remove_agent(agent);
    }
}

}  // namespace
