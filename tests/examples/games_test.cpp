// Plays each example game without a screen.
#include <gtest/gtest.h>

#include "stealth/game.hpp"
#include "survivor/game.hpp"
#include "tower-defense/game.hpp"

using namespace harrier;

namespace {

constexpr int second = 60;

/// The stick's direction along the shortest way to a point.
example::Input walk(const World& world, AgentId player, Vec3 goal) {
    const Vec3 position = world.position(player);
    const Path path = world.level().find_path(position, goal, {.clearance = world.state(player)->radius});
    for (const Waypoint& next : path.waypoints) {
        const float gap = distance(position, next.position);
        if (gap > 0.05f) return {.move = (next.position - position) / gap};
    }
    return {};
}

TEST(Survivor, WavesSpawnAndDieWhileThePlayerRuns) {
    survivor::Game game;
    const std::vector<Vec3> lap{{28, 15}, {28, 4}, {20, 4}, {20, 15}};
    std::size_t corner = 0;
    std::vector<AgentState> bodies;
    for (int tick = 0; tick < 15 * second; ++tick) {
        if (distance(game.world.position(game.player), lap[corner % lap.size()]) < 1) ++corner;
        game.update(walk(game.world, game.player, lap[corner % lap.size()]));
        game.world.read_states(bodies);
        ASSERT_EQ(std::ssize(bodies), 1 + game.spawned - game.kills);
        for (const AgentState& body : bodies) ASSERT_TRUE(game.level.is_walkable(body.position));
    }
    EXPECT_GE(corner, 8u);
    EXPECT_EQ(game.spawned, 25 + 50 + 75);
    EXPECT_GT(game.kills, 30);
    EXPECT_GT(game.health, 0);
}

TEST(Survivor, APlayerWhoStandsStillIsOverrun) {
    survivor::Game game;
    for (int tick = 0; tick < 60 * second && game.health > 0; ++tick) game.update({});
    EXPECT_LE(game.health, 0);
    EXPECT_GT(game.kills, 25);
}

TEST(Stealth, AHiddenThiefIsNeverSpotted) {
    stealth::Game game;
    for (int tick = 0; tick < 40 * second; ++tick) game.update({});
    EXPECT_EQ(game.times_spotted, 0);
    for (const stealth::Watchman& guard : game.guards) EXPECT_EQ(guard.state, GuardState::patrol);
}

TEST(Stealth, AThiefWhoStandsOnABeatIsSpottedAndCaught) {
    stealth::Game game;
    for (int tick = 0; tick < 40 * second; ++tick) game.update(walk(game.world, game.thief, {12, 9.5}));
    EXPECT_GT(game.times_spotted, 0);
    EXPECT_EQ(game.outcome, stealth::Outcome::caught);
}

TEST(Stealth, APebbleDrawsAGuardWhoThenResumesItsBeat) {
    stealth::Game game;
    for (int tick = 0; tick < 40 * second && distance(game.world.position(game.guards[1].id), {11, 21}) > 1;
         ++tick) {
        game.update({});
    }
    game.update({.click = Vec3{6, 19}});
    for (int tick = 0; tick < second; ++tick) game.update({});
    EXPECT_EQ(game.guards[1].state, GuardState::investigate);
    EXPECT_EQ(game.guards[2].state, GuardState::patrol);

    // The thief is spirited to the far side of the shut door, where no search can find it.
    game.world.teleport(game.thief, {36.6, 19.6});
    for (int tick = 0; tick < 30 * second; ++tick) game.update({});
    EXPECT_EQ(game.guards[1].state, GuardState::patrol);
}

/// Heads for the gem and then the way out, and swerves round guards.
example::Input sneak(const stealth::Game& game) {
    Vec3 move = walk(game.world, game.thief, game.has_gem ? stealth::way_out : stealth::gem).move;
    for (const stealth::Watchman& guard : game.guards) {
        const Vec3 away = game.world.position(game.thief) - game.world.position(guard.id);
        if (length(away) < 4) move += away * (1.8f / dot(away, away));
    }
    return {.move = move / std::max(length(move), 0.01f)};
}

TEST(Stealth, TheGemOpensTheWayOutForAThiefWhoPicksItsMoment) {
    int escapes = 0;
    for (int wait = 0; wait < 40 && escapes == 0; wait += 2) {
        stealth::Game game;
        ASSERT_EQ(game.world.level().find_path(stealth::gem, stealth::way_out).status, Status::unreachable);
        for (int tick = 0; tick < wait * second; ++tick) game.update({});
        for (int tick = 0; tick < 30 * second && game.outcome == stealth::Outcome::playing; ++tick) {
            game.update(sneak(game));
        }
        escapes += game.outcome == stealth::Outcome::escaped && game.has_gem;
    }
    EXPECT_EQ(escapes, 1);
}

void play_out(tower_defense::Game& game) {
    for (int tick = 0; tick < 300 * second && !game.is_over(); ++tick) game.update({});
    ASSERT_TRUE(game.is_over());
}

TEST(TowerDefense, TheLastGapCannotBeBuiltOn) {
    tower_defense::Game game;
    for (int y = 5; y < 9; ++y) EXPECT_TRUE(game.build({6, y}));
    const int gold = game.gold;
    EXPECT_FALSE(game.build({6, 9}));
    EXPECT_FALSE(game.build({6, 8})) << "a tower stands there";
    EXPECT_FALSE(game.build({6, 2})) << "that is rock";
    EXPECT_EQ(game.gold, gold);
}

TEST(TowerDefense, TheKeepFallsIfNothingIsBuilt) {
    tower_defense::Game game;
    play_out(game);
    EXPECT_LE(game.lives, 0);
}

TEST(TowerDefense, AMazeBuiltInTheCreepsWayHoldsThemOff) {
    tower_defense::Game game;
    for (const Vec3 cell : {Vec3{6, 5},
                            {6, 6},
                            {6, 7},
                            {6, 8},
                            {8, 10},
                            {9, 10},
                            {9, 9},
                            {9, 8},
                            {9, 6},
                            {9, 5},
                            {9, 4},
                            {11, 4}}) {
        for (int tick = 0; tick < second / 2; ++tick) game.update({});
        const std::size_t before = game.towers.size();
        game.update({.click = cell});
        EXPECT_EQ(game.towers.size(), before + 1) << cell.x << ", " << cell.y;
    }
    play_out(game);
    EXPECT_GT(game.lives, 0);
    EXPECT_EQ(game.wave, tower_defense::last_wave);
}

TEST(TowerDefense, SlowShellsHitBecauseTheyLead) {
    tower_defense::Game game;
    for (int tick = 0; tick < 15 * second; ++tick) game.update({});
    EXPECT_GT(game.shots, 10);
    EXPECT_GT(game.hits, 0.75 * game.shots);
}

}  // namespace
