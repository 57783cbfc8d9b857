// Each scene in scenes/ does what its name says.
#include "playing.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace harrier::scene {
namespace {

Playing example(const std::string& name) {
    const std::string file = HARRIER_SOURCE_DIR "/scenes/" + name + ".json";
    return Playing(io::read_file(file).bytes, file);
}

bool has(const std::vector<std::string>& states, const std::string& state) {
    return std::find(states.begin(), states.end(), state) != states.end();
}

TEST(Example, TheHordePoursOutOfTheCryptsAfterThePlayer) {
    Playing play = example("horde");
    const auto in_the_crypts = [&play] {
        std::vector<AgentState> bodies;
        play.runner.world().read_states(bodies);
        return std::count_if(bodies.begin(), bodies.end(),
                             [](const AgentState& body) { return body.position.x < 20; });
    };
    EXPECT_GT(in_the_crypts(), 200);
    play.until(12);
    EXPECT_LT(in_the_crypts(), 20);
    const auto is_catch = [](const Playing::Said& said) { return said.event == "caught"; };
    EXPECT_GT(std::count_if(play.log.begin(), play.log.end(), is_catch), 50);
    EXPECT_GE(play.count("player", "arrived"), 3);
    for (std::size_t i = 0; i < play.scene.actors.size(); ++i) {
        ASSERT_TRUE(play.scene.level.is_walkable(play.runner.world().position(play.runner.id(i)), {0.29f}));
    }
}

TEST(Example, OneTailKeepsToEightDirectionsAndTheOtherDoesNot) {
    Playing play = example("tail-chase");
    const auto is_off_the_eight = [&play](const std::string& name) {
        const Vec3 velocity = play.velocity(name);
        return length(velocity) > 1 && std::abs(std::sin(4 * std::atan2(velocity.y, velocity.x))) > 0.05f;
    };
    int arcade = 0;
    int free = 0;
    float nearest = unlimited;
    while (play.time() < play.scene.seconds) {
        play.step();
        arcade += is_off_the_eight("eight directions") ? 1 : 0;
        nearest = std::min(nearest, distance(play.position("eight directions"), play.position("left hare")));
        free += is_off_the_eight("any angle") ? 1 : 0;
    }
    EXPECT_EQ(arcade, 0);
    EXPECT_GT(free, 300);
    EXPECT_LT(nearest, 1.5f);
    EXPECT_GE(play.count("any angle", "caught"), 1);
}

TEST(Example, TheTankAndTheMouseShowEveryMood) {
    Playing play = example("cat-tank-mouse");
    play.finish();
    for (const char* mood : {"wander", "chase", "caught"})
        EXPECT_TRUE(has(play.states("tank"), mood)) << mood;
    for (const char* mood : {"wander", "evade"}) EXPECT_TRUE(has(play.states("mouse"), mood)) << mood;
    EXPECT_LT(play.states("tank").size() + play.states("mouse").size(), 30U);
}

TEST(Example, EveryMethodHitsInTheGalleryAndSkillTells) {
    Playing play = example("shooting-gallery");
    play.finish();
    for (const char* method : {"exact", "iterative", "add_velocity"}) {
        EXPECT_GT(2 * play.count(method, "hit"), play.count(method, "fired")) << method;
    }
    EXPECT_LT(play.count("novice", "hit"), play.count("regular", "hit"));
    EXPECT_LT(play.count("regular", "hit"), play.count("expert", "hit"));
}

TEST(Example, TheRabbitWaitsWhileItSeesItsMasterAndFindsHimWhenNot) {
    Playing play = example("rabbit-finds-master");
    const Vec3 start = play.position("rabbit");
    const auto sees = [&play] {
        return play.scene.level.can_see(play.position("rabbit"), play.position("master"));
    };
    while (sees() && play.time() < 10) {
        ASSERT_EQ(play.position("rabbit"), start);
        play.step();
    }
    float farthest = 0;
    while (play.time() < play.scene.seconds) {
        play.step();
        farthest = std::max(farthest, distance(play.position("rabbit"), start));
    }
    EXPECT_NE(play.scene.graph, nullptr);
    EXPECT_GT(farthest, 12);
    EXPECT_TRUE(sees());
}

TEST(Example, TheCoinDriftsOnASineWaveUntilItIsCollected) {
    Playing play = example("catch-the-coin");
    play.until(2);
    EXPECT_NEAR(play.position("coin").x, 7, 1e-3);
    EXPECT_NEAR(play.position("coin").y, 2 * std::sin(2 * pi * 2 / 2.5), 1e-3);
    play.finish();
    EXPECT_FALSE(play.runner.world().contains(play.id("coin")));
    EXPECT_EQ(play.count("collector", "caught"), 1);
    EXPECT_EQ(play.count("rival", "caught"), 0);
    EXPECT_EQ(play.count("rival", "target_lost"), 1);
}

TEST(Example, TheHeroesFollowTheBossThroughEveryTeleport) {
    Playing play = example("teleporting-boss");
    const auto way_to_boss = [&play] {
        return play.scene.level.find_path(play.position("hero.0"), play.position("boss"), {0.45f}).length;
    };
    for (const ScriptEntry& entry : play.scene.script) {
        play.until(static_cast<double>(entry.tick + 1) / play.scene.tick_rate);
        const float before = way_to_boss();
        EXPECT_GT(before, 10);
        play.until(play.time() + 1);
        EXPECT_LT(way_to_boss(), before - 5);
    }
    play.finish();
    EXPECT_LT(way_to_boss(), 4);
}

TEST(Example, TheGuardSpotsLosesSearchesAndResumes) {
    Playing play = example("stealth");
    play.finish();
    const std::vector<std::string> states = play.states("guard");
    for (const char* state : {"chase", "investigate", "search"}) EXPECT_TRUE(has(states, state)) << state;
    ASSERT_FALSE(states.empty());
    EXPECT_EQ(states.back(), "patrol");
    EXPECT_EQ(play.count("guard", "spotted"), play.count("guard", "lost_sight"));
    EXPECT_EQ(play.count("guard", "caught"), 0);
}

}  // namespace
}  // namespace harrier::scene
