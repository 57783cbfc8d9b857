// Doors, obstacles and settings that change under bodies, and routes that change under walkers.

#include <random>

#include "support/stage.hpp"

using namespace harrier;

namespace {

/// A corridor along y = 0.75, behind a thin wall that runs from x = 0 to `wall_end`.
Level corridor(double wall_end = 20) {
    return built({.bounds = Bounds{{0, 0}, {20, 10}}, .walls = {box(0, wall_end, 1.5, 1.7)}});
}

}  // namespace

TEST(OwnSide, D1_ADoorPutsABodyBesideItAndNotThroughAWall) {
    for (const double wall_end : {20, 17}) {
        Stage stage({.level = corridor(wall_end)});
        const AgentId body = stage.add({.position = {10.2, 0.9}});
        ASSERT_TRUE(stage.world.add_area({box(8.5, 11.5, 0, 1.5)}));
        EXPECT_NEAR(stage.at(body).x, 12, 0.01);
        EXPECT_LE(stage.at(body).y, 1.001);
    }
}

TEST(OwnSide, ADoorThatLeavesNoRoomOnThatSideFailsAndChangesNothing) {
    Stage stage({.level = corridor()});
    stage.add({.position = {10, 0.9}});
    const std::uint64_t before = stage.world.hash();
    EXPECT_EQ(stage.world.add_area({box(0, 20, 0, 1.5)}).status, Status::no_room);
    EXPECT_EQ(stage.world.hash(), before);
}

TEST(OwnSide, ALargerRadiusLeavesByTheCorridorsEndOrFails) {
    Stage sealed({.level = corridor()}), open({.level = corridor(17)});
    const AgentId shut_in = sealed.add({.position = {10, 0.9}}), free = open.add({.position = {10, 0.9}});
    const std::uint64_t before = sealed.world.hash();
    EXPECT_EQ(sealed.world.configure(shut_in, {.radius = 1}), Status::no_room);
    EXPECT_EQ(sealed.world.hash(), before);
    ASSERT_EQ(open.world.configure(free, {.radius = 1}), Status::ok);
    EXPECT_GT(open.at(free).x, 17);
}

TEST(OwnSide, AnImmovableBodyPushesNobodyThroughAWall) {
    Stage stage({.level = corridor()});
    const AgentId body = stage.add({.position = {10, 0.9}, .avoidance = Avoidance::push});
    stage.add({.position = {10, 0.75},
               .radius = 1.2f,
               .speed = 0,
               .avoidance = Avoidance::push,
               .clearance = 0.1f,
               .immovable = true});
    stage.run(1, [&] { ASSERT_LE(stage.at(body).y, 1.001); });
    EXPECT_GT(std::abs(stage.at(body).x - 10), 1.6);
}

TEST(OwnSide, ABodyThatTheGameMovesWalksOutOfADoorOnItsOwnSide) {
    Stage stage({.level = corridor()});
    const AgentId body = stage.add({.position = {10.2, 0.9}, .moved_by = MovedBy::game}, GoTo{{18, 0.75}});
    ASSERT_TRUE(stage.world.add_area({box(8.5, 11.5, 0, 1.5)}));
    stage.run(3, [&] {
        stage.world.report(body, stage.at(body) + stage.world.state(body)->wanted_velocity * stage.tick);
    });
    EXPECT_EQ(stage.story(), "arrived");
}

TEST(OwnSide, NoRandomDoorMovesABodyToWhereItCouldNotHaveWalked) {
    const Level level = built({.bounds = Bounds{{0, 0}, {20, 20}},
                               .walls = {box(0, 17, 3, 3.1), box(3, 20, 6, 6.1), box(0, 20, 9, 9.1),
                                         box(9, 9.1, 9, 18), box(12, 12.1, 11, 20)}});
    std::mt19937 random(1);
    int moved = 0;
    for (int trial = 0; trial < 200; ++trial) {
        Stage stage({.level = level});
        const AgentId body = stage.add({.position = {random() % 200 / 10.0, random() % 200 / 10.0}});
        const Vec3 start = stage.at(body);
        const auto extent = [&] { return Vec3{random() % 40 / 10.0, random() % 25 / 10.0}; };
        ASSERT_TRUE(stage.world.add_area({rectangle(start - extent(), start + extent() + Vec3{0.1, 0.1})}));
        const Path walk = level.find_path(start, stage.at(body), {0.5f});
        ASSERT_TRUE(walk) << trial;
        EXPECT_LT(walk.length, 6.5) << trial;
        moved += walk.length > 0.5 ? 1 : 0;
    }
    EXPECT_GT(moved, 150);
}

TEST(Obstacles, AreNoPartOfTheLevelThatTheGameAsks) {
    Stage stage({.level = yard({})});
    stage.add(
        {.position = {20, 0}, .radius = 2, .speed = 0, .avoidance = Avoidance::push, .immovable = true});
    stage.add({.avoidance = Avoidance::push});
    stage.run(0.1);
    EXPECT_FALSE(*stage.world.would_block({box(5, 6, 5, 6)}, {0, 0}, {20, 0}));
    EXPECT_TRUE(*stage.world.would_block({box(5, 6, -60, 60)}, {0, 0}, {20, 0}));
    EXPECT_FLOAT_EQ(stage.world.level().find_path({0, 0}, {20, 0}).length, 20);
    ASSERT_TRUE(stage.world.add_area({box(5, 6, -60, 60)}));
    EXPECT_EQ(stage.world.level().find_path({0, 0}, {20, 0}).status, Status::unreachable);
}

TEST(Routes, AMinusZeroDoesNotUpsetARollback) {
    const Moods moods{
        .bands = {{"beat", 1, Patrol{{{-0.f, -5}, {10, -5}, {10, 5}}}}, {"rest", unlimited, Stop{}}}};
    Stage first, replay;
    const AgentId guard = first.add({0, 0}, 4, moods);
    first.run(2);
    first.world.report_mood(guard, 2);
    first.run(0.1);
    std::vector<std::uint8_t> snapshot;
    first.world.save(snapshot);
    ASSERT_EQ(replay.world.restore(snapshot), Status::ok);
    for (Stage* stage : {&first, &replay}) {
        stage->world.report_mood(guard, 0);
        stage->run(1);
        EXPECT_GT(stage->velocity(guard).x, 3.9);
    }
    EXPECT_EQ(first.world.hash(), replay.world.hash());
}
