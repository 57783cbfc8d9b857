#include <harrier/line_of_fire.hpp>

#include "flight.hpp"

using namespace harrier;
using namespace flight;

namespace {

Level with_block(Bounds box, Blocks blocks = Blocks::everything) {
    const Outline outline{box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
    const Result<Level> level =
        Level::build({.bounds = Bounds{{-5, -20}, {45, 30}}, .areas = {{outline, blocks}}});
    EXPECT_TRUE(level);
    return *level;
}

RayHit fire(const Level& level, const AimDef& def) { return cast_shot(level, def, aim(def)); }

TEST(LineOfFire, AWallBlocksTheLeadThoughTheTargetIsInSight) {
    const Level level = with_block({{10, 4}, {11, 9}});
    const RayHit hit = fire(level, {.target = {20, 0}, .target_velocity = {0, 6}, .speed = 10});
    EXPECT_TRUE(hit.blocked);
    EXPECT_TRUE(is_at(hit.position, {10, 7.5}));
    EXPECT_TRUE(is_at(hit.normal, {-1, 0}));
    const RayHit clear = fire(level, {.target = {20, 0}, .target_velocity = {0, -6}, .speed = 10});
    EXPECT_FALSE(clear.blocked);
    EXPECT_TRUE(is_at(clear.position, {20, -15}));
}

TEST(LineOfFire, OnlyWhatBlocksShotsCounts) {
    for (const float speed : {10.f, unlimited}) {
        const AimDef def{.target = {20, 0}, .speed = speed};
        EXPECT_TRUE(fire(with_block({{10, -1}, {11, 1}}, Blocks::shots), def).blocked);
        EXPECT_FALSE(fire(with_block({{10, -1}, {11, 1}}, Blocks::walking | Blocks::sight), def).blocked);
    }
}

TEST(LineOfFire, FollowsAnArcInASideView) {
    const Level wall = with_block({{14, -20}, {16, 8}});
    const Level roof = with_block({{5, 15}, {25, 16}});
    AimDef def{.target = {30, 0}, .speed = 20, .gravity = {0, -10}};
    const RayHit hit = fire(wall, def);
    EXPECT_TRUE(hit.blocked);
    EXPECT_TRUE(is_at(hit.position, detail::narrow(shot_at(def, aim(def), 14 / aim(def).velocity.x)), 0.01));
    EXPECT_FALSE(fire(roof, def).blocked);
    def.arc = Arc::high;
    EXPECT_FALSE(fire(wall, def).blocked);
    EXPECT_TRUE(fire(roof, def).blocked);
}

TEST(LineOfFire, WallsHaveNoTop) {
    const AimDef def{.target = {30, 0}, .speed = 20, .gravity = {0, 0, -10}, .arc = Arc::high};
    EXPECT_TRUE(fire(with_block({{14, -1}, {16, 1}}), def).blocked);
    EXPECT_FALSE(fire(with_block({{14, 1}, {16, 3}}), def).blocked);
}

TEST(LineOfFire, ABarrelCannotPokeThroughAWall) {
    EXPECT_TRUE(fire(with_block({{1, -1}, {1.2, 1}}), {.target = {20, 0}, .speed = 10, .barrel = 2}).blocked);
}

TEST(LineOfFire, RefusesAnInvalidShot) {
    EXPECT_EQ(fire(Level(), {.target = {20, 0}, .speed = -1}).status, Status::invalid_number);
}

}  // namespace
