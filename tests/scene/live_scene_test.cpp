#include "playing.hpp"

#include "pictures/recording.hpp"
#include "scene/live_scene.hpp"

#include <gtest/gtest.h>

#include <random>
#include <set>

namespace harrier::scene {
namespace {

std::string arena(const std::string& script = "") {
    return R"({"version": 1, "seed": 3, "level": {"bounds": [0, 0, 30, 20]}, "agents": [
        {"name": "hero", "position": [2, 2], "order": {"type": "flee", "from": "imp"}},
        {"name": "imp", "count": 3, "max_count": 40, "radius": 0.3, "avoidance": "push", "area": [20, 0, 30, 20],
         "weapon": {"target": "hero", "speed": 20}, "order": {"type": "chase", "target": "hero"}}],
        "script": [{"at": 0.5, "agent": "hero", "teleport": [3, 18]})" +
           script + "]}";
}

testing::AssertionResult is_refused(const std::string& scene, const std::string& cause) {
    try {
        const Playing play(scene);
    } catch (const InputError& error) {
        return testing::AssertionResult(std::string(error.what()).find(cause) != std::string::npos)
               << error.what();
    }
    return testing::AssertionFailure() << "it was accepted";
}

TEST(SceneRun, ACountBringsInCopiesAndRemovesTheSurplus) {
    Playing play(arena(
        R"(, {"at": 1, "agent": "imp", "set": {"speed": 2}}, {"at": 1, "agent": "imp.1", "remove": true},
                          {"at": 2, "agent": "imp", "count": 30}, {"at": 4, "agent": "imp", "count": 1})"));
    const World& world = play.runner.world();
    play.until(2);
    EXPECT_EQ(world.agent_count(), 3);
    play.step();
    EXPECT_EQ(world.agent_count(), 31);
    EXPECT_GT(play.position("imp.1").x, 19.9);
    play.until(4);
    EXPECT_EQ(world.settings(play.id("imp.29"))->speed, 2);
    EXPECT_EQ(world.explain(play.id("imp.29"))->target, play.id("hero"));
    EXPECT_GT(play.count("imp.29", "fired"), 0);
    play.step();
    EXPECT_EQ(world.agent_count(), 2);
    EXPECT_TRUE(world.contains(play.id("imp.0")));
}

TEST(SceneRun, AnAddedDoorBlocksOnlyFromThenOn) {
    Playing play(R"({"version": 1, "agents": [{"name": "a", "position": [0, 0]}], "script": [
        {"at": 1, "add_door": {"name": "d", "polygon": [[4, -3], [5, -3], [5, 3], [4, 3]]}},
        {"at": 2, "door": "d", "open": true}]})");
    const auto sees_at = [&play](double seconds) {
        play.until(seconds);
        return play.runner.world().level().can_see({0, 0}, {9, 0});
    };
    EXPECT_TRUE(sees_at(1));
    EXPECT_FALSE(sees_at(2));
    EXPECT_TRUE(sees_at(3));
}

TEST(SceneRun, ALowerSkillHitsLess) {
    const auto hits_with = [](const std::string& skill) {
        Playing play(R"({"version": 1, "agents": [{"name": "post", "position": [30, 0]},
            {"name": "gun", "position": [0, 0], "weapon": {"target": "post", "speed": 90, "reload": 0.1}}],
            "script": [{"at": 0, "agent": "gun", "skill": )" +
                     skill + "}]}");
        play.finish();
        return play.count("gun", "hit");
    };
    EXPECT_GT(hits_with("1"), 80);
    EXPECT_LT(hits_with("0"), 40);
}

TEST(SceneRun, ThoseBroughtInHaveTheSkillOfTheFirst) {
    Playing play(R"({"version": 1, "agents": [{"name": "post", "position": [30, 0]},
        {"name": "gun", "count": 1, "max_count": 2, "position": [0, 0],
         "weapon": {"target": "post", "speed": 90, "reload": 0.1, "skill": 1}}],
        "script": [{"at": 0, "agent": "gun", "skill": 0}, {"at": 0, "agent": "gun", "count": 2}]})");
    play.finish();
    EXPECT_GT(play.count("gun.1", "fired"), 80);
    EXPECT_LT(play.count("gun.1", "hit"), 40);
}

TEST(SceneRun, ThoseBroughtInGetSpotsOfTheirOwnAndRoomOnAnOpenPlane) {
    Playing play(R"({"version": 1, "agents": [{"name": "imp", "count": 2, "max_count": 400}], "script": [
        {"at": 0, "agent": "imp", "count": 4}, {"at": 0, "agent": "imp", "count": 400}]})");
    play.step();
    std::set<float> xs;
    for (std::size_t i = 0; i < 400; ++i) xs.insert(play.position("imp." + std::to_string(i)).x);
    EXPECT_EQ(xs.size(), 400U);
    // As wide as 400 start: two radii for each of the 20 along a side, each way.
    EXPECT_NEAR(*xs.begin(), -20, 1);
    EXPECT_NEAR(*xs.rbegin(), 20, 1);
}

TEST(SceneRun, DoorsPastTheLimitAreRefusedBeforeAnyIsBuilt) {
    std::string script;
    for (int i = 0; i < 1024; ++i) {
        script += R"(, {"at": 1, "add_door": {"name": "d)" + std::to_string(i) +
                  R"(", "polygon": [[9, 9], [10, 9], [9, 10]]}})";
    }
    EXPECT_EQ(read_scene(arena(script), "arena.json").doors.size(), 1024U);
    script += R"(, {"at": 2, "add_door": {"name": "last", "polygon": [[9, 9], [10, 9], [9, 10]]}})";
    EXPECT_TRUE(
        is_refused(arena(script), "script[1025].add_door: there are more than the limit of 1024 doors"));
}

TEST(SceneRun, ADoorThatIsAddedOpenMovesNoOneUntilItShuts) {
    Playing play(R"({"version": 1, "agents": [{"name": "a", "position": [4.5, 0]}], "script": [
        {"at": 1, "add_door": {"name": "d", "open": true, "polygon": [[4, -3], [6, -3], [6, 3], [4, 3]]}},
        {"at": 2, "door": "d", "open": false}, {"at": 3, "door": "d", "open": true}]})");
    play.until(2);
    EXPECT_EQ(play.position("a").x, 4.5f);
    play.until(3);
    EXPECT_NEAR(play.position("a").x, 3.5, 0.01);
    EXPECT_FALSE(play.runner.world().level().can_see({0, 0}, {9, 0}));
    play.step();
    EXPECT_TRUE(play.runner.world().level().can_see({0, 0}, {9, 0}));
}

TEST(SceneRun, TheCheckBeforeARunKnowsWhoIsRemovedAndWhatIsOpened) {
    const std::string order = R"("order": {"type": "chase", "target": "imp.2"}})";
    for (const std::string entries :
         {R"(, {"at": 1, "agent": "imp", "count": 2, )",
          R"(, {"at": 0, "agent": "imp.2", "remove": true}, {"at": 1, "agent": "imp", )"}) {
        Playing play(arena(entries + order));
        play.until(2);
        EXPECT_EQ(play.count("imp.0", "target_lost"), 1);
    }
    Playing play(R"({"version": 1, "level": {"bounds": [0, 0, 20, 20]},
        "doors": [{"name": "lid", "open": false, "polygon": [[0, 0], [9, 0], [9, 20], [0, 20]]}],
        "agents": [{"name": "giant", "position": [15, 10]}],
        "script": [{"at": 1, "door": "lid", "open": true}, {"at": 2, "agent": "giant", "set": {"radius": 8}}]})");
    play.until(3);
    EXPECT_EQ(play.runner.world().state(play.id("giant"))->radius, 8);
}

TEST(SceneRun, AnAgentThatIsNotThereYetCannotBeNamedAtTheStart) {
    const std::string start = R"({"version": 1, "agents": [{"name": "imp", "count": 1, "max_count": 3},
        {"name": "a", "position": [0, 0], )";
    EXPECT_TRUE(is_refused(start + R"("order": {"type": "flee", "from": "imp.2"}}]})",
                           R"(agents[1].order: "imp.2" is not there at the start)"));
    EXPECT_TRUE(
        is_refused(start + R"("face": "imp.1"}]})", R"(agents[1].face: "imp.1" is not there at the start)"));
}

TEST(LiveScene, AnOrderAfterAnAbsentTargetSaysWhichInTheNextStep) {
    LiveScene live(arena(), "arena.json", {});
    live.perform(R"({"agent": "hero", "order": {"type": "chase", "target": "imp.7"}})");
    live.runner().step();
    ASSERT_FALSE(live.runner().events().empty());
    const SceneEvent event = live.runner().events().front();
    EXPECT_STREQ(event.name, "target_lost");
    EXPECT_EQ(live.scene().actors[event.target.value_or(0)].name, "imp.7");
}

TEST(LiveScene, AmongWallsWithNoFloorItsEntriesAsAScriptGiveTheSameRun) {
    const std::string start = R"({"version": 1, "level": {"walls": [[[4, -3], [5, -3], [5, 3]]]},
        "agents": [{"name": "a", "position": [0, 0]}], "script": [)";
    const std::string entry = R"("agent": "a", "order": {"type": "go_to", "point": [40, 9]}})";
    LiveScene live(start + "]}", "walls.json", {});
    live.perform("{" + entry);
    Playing replay(start + R"({"at": 0, )" + entry + "]}");
    replay.until(2);
    while (live.runner().tick() < replay.runner.tick()) live.runner().step();
    EXPECT_EQ(replay.runner.hash(), live.runner().hash());

    Playing far(start + R"({"at": 0, "agent": "a", "teleport": [9000, 0]}]})");
    far.step();
    EXPECT_EQ(far.position("a").x, 9000);
}

TEST(SceneRun, NoTrailLeadsToWhereAnAgentIsBroughtInAgain) {
    Playing play(arena(R"(, {"at": 1, "agent": "imp", "count": 2}, {"at": 1, "agent": "imp", "count": 3})"));
    play.until(1);
    Recording recording(play.runner, PictureFormat::png);
    play.step();
    recording.add(play.runner);
    EXPECT_FALSE(recording.samples().back().bodies[2].jumped);
    EXPECT_TRUE(recording.samples().back().bodies[3].jumped);
}

TEST(SceneRun, PicturesShowThePiecesAndLinksThatStand) {
    const auto last_frame = [](const std::string& level, const std::string& script) {
        Playing play(
            R"({"version": 1, "seconds": 0.1, "picture": {"view": [0, 0, 20, 10]}, "level": {"bounds": [0, 0, 10, 10])" +
            level + R"(}, "agents": [{"name": "a", "position": [1, 1]}], "script": [)" + script + "]}");
        Recording recording(play.runner, PictureFormat::png);
        while (play.runner.tick() < play.scene.ticks()) {
            play.step();
            recording.add(play.runner);
        }
        return draw_run_picture(recording, {});
    };
    const std::string ends = R"("from": [2, 5], "to": [8, 5])";
    const std::string own_link = R"(, "links": [{)" + ends + "}]";
    const std::string piece = R"({"at": 0, "add_piece": {"name": "east", "bounds": [10, 0, 20, 10]}})";
    const std::string plain = last_frame("", "");
    EXPECT_TRUE(last_frame(own_link, "") != plain);
    EXPECT_TRUE(last_frame("", R"({"at": 0, "add_link": {"name": "rope", )" + ends + "}}") ==
                last_frame(own_link, ""));
    EXPECT_TRUE(last_frame(own_link, R"({"at": 0, "remove_link": "link.0"})") == plain);
    EXPECT_TRUE(last_frame("", piece) != plain);
    EXPECT_TRUE(last_frame("", piece + R"(, {"at": 0.05, "remove_piece": "east"})") == plain);
}

std::string any_entry(std::mt19937& random, int tick) {
    const std::string x = std::to_string(random() % 18);
    const std::string y = std::to_string(random() % 20);
    switch (random() % 6) {
        case 0: return R"("agent": "hero", "order": {"type": "go_to", "point": [)" + x + ", " + y + "]}";
        case 1: return R"("agent": "hero", "push": {"velocity": [)" + x + R"(, -3], "seconds": 0.2})";
        case 2: return R"("agent": "imp", "count": )" + std::to_string(random() % 41);
        case 3: return R"("agent": "imp", "skill": 0.)" + x;
        case 4: return R"("agent": "imp", "set": {"speed": )" + x + "}";
        default:
            return R"("add_door": {"name": "wall )" + std::to_string(tick) + R"(", "polygon": [[)" + x +
                   ", " + y + "], [" + x + ".5, " + y + "], [" + x + ", " + y + ".9]]}";
    }
}

TEST(LiveScene, ItsEntriesAsAScriptGiveTheSameRunWhateverWasRewound) {
    for (unsigned seed = 0; seed < 4; ++seed) {
        std::mt19937 random(seed);
        LiveScene live(arena(), "arena.json", {});
        const auto play = [&](int from, int to) {
            std::string script;
            for (int tick = from; tick < to; ++tick) {
                if (tick % 5 == 0) {
                    const std::string entry = any_entry(random, tick);
                    live.perform("{" + entry + "}");
                    script += R"(, {"at": )" + std::to_string(std::max(tick - 0.5, 0.0) / 60);
                    script += ", " + entry + "}";
                }
                live.runner().step();
            }
            return script;
        };
        std::string script = play(0, 60);
        Snapshot snapshot;
        live.runner().save(snapshot);
        play(60, 120);
        live.runner().restore(snapshot);
        script += play(60, 180);

        Playing replay(arena(script));
        replay.until(3);
        EXPECT_EQ(replay.runner.hash(), live.runner().hash()) << script;
    }
}

TEST(LiveScene, ARefusedEntryNamesTheCauseAndChangesNothing) {
    LiveScene live(arena(), "arena.json", {});
    const std::uint64_t before = live.runner().hash();
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"at": 1, "agent": "hero", "remove": true})", "has no time"},
        {R"({"agent": "hero", "ordr": {}})", R"(did you mean "order"?)"},
        {R"({"agent": "hero", "set": {"teams": "blue"}})", R"(no team named "blue")"},
        {R"({"agent": "hero", "order": {"type": "hide", "from": ["imp.0", "imp.2"]}})",
         "a set that its file aims at"},
        {R"({"agent": "hero", "order": {"type": "chase", "target": "hero"}})", "target_is_self"},
        {R"({"agent": "imp", "count": 9, "order": {"type": "chase", "target": "imp.2"}})", "target_is_self"},
        {R"({"add_door": {"name": "d", "polygon": [[-1, -1], [99, -1], [-1, 99]]}})", "no_room"}};
    for (const auto& [entry, cause] : cases) {
        try {
            live.perform(entry);
            ADD_FAILURE() << entry;
        } catch (const InputError& error) {
            EXPECT_NE(std::string(error.what()).find(cause), std::string::npos) << error.what();
        }
        EXPECT_EQ(live.runner().hash(), before) << entry;
    }
    live.perform(R"({"add_door": {"name": "d", "polygon": [[9, 9], [10, 9], [9, 10]]}})");
    EXPECT_NE(live.runner().hash(), before);
}

}  // namespace
}  // namespace harrier::scene
