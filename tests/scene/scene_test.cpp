#include "playing.hpp"

#include "scene/sync_test.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace harrier::scene {
namespace {

std::string scene_of(const std::string& agents, const std::string& more = "") {
    return R"({"version": 1, "agents": [)" + agents + "]" + (more.empty() ? "" : ", ") + more + "}";
}

/// A scene whose one agent, "a", has these keys too.
std::string with_agent(const std::string& keys, const std::string& more = "") {
    return scene_of(R"({"name": "a", "position": [1, 1])" + (keys.empty() ? "" : ", " + keys) + "}", more);
}

std::string refusal(const std::string& text) {
    try {
        (void)Playing(text).scene.ticks();
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

TEST(SceneFile, MistakesNameTheFileThePlaceAndTheCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "the file is empty"},
        {std::string("\xFF\xFE{\0}\0", 6), "not UTF-8"},
        {"{\"version\": 1,\r\r\"agents\": [],}", "line 3: not valid JSON: no comma"},
        {"{\"seed\": [1,\n  NaN]}", "line 2: not valid JSON: invalid literal at \"NaN\""},
        {"{\"version\": 1,\r\n\"version\": 1}", "line 2: duplicate key \"version\""},
        {"[1]", "expected an object, found a list"},
        {std::string(100'000, '['), "deeper than the limit of 32"},
        {R"({"version": 2, "novelty": 1})", "version 1, not 2"},
        {R"({"agents": []})", "\"version\" is missing"},
        {"{\"agents\": [{},\n{\"raduis\": 1}]}",
         R"(line 2: agents[1].raduis: unknown key "raduis"; did you mean "radius"?)"},
        {with_agent(R"("max_count": 3)"), R"("max_count" needs a "count")"},
        {with_agent(R"("count": 4, "max_count": 3)"), "agents[0].max_count"},
        {with_agent(R"("count": 2)", R"("script": [{"at": 1, "agent": "a", "count": 3}])"), "has room for 2"},
        {with_agent("", R"("script": [{"at": 1, "agent": "a", "count": 1}])"), "one counted agent"},
        {with_agent("", R"("script": [{"at": 1, "agent": "a", "skill": 1}])"), R"("a" has no weapon)"},
        {with_agent("",
                    R"("script": [{"at": 2, "add_door": {"name": "d", "polygon": [[4, 0], [5, 0], [5, 1]]}},
                                      {"at": 1, "door": "d", "open": true}])"),
         R"(script[1].door: no door is named "d")"},
        {with_agent(R"("order": {"typ": "stop"})"), R"(did you mean "type"?)"},
        {with_agent(R"("order": {"type": "goto"})"), R"(did you mean "go_to"?)"},
        {with_agent(R"("order": {"type": "wander", "reach": 1})"), "agents[0].order.reach: unknown key"},
        {with_agent(R"("order": {"type": "chase", "target": "b"})"),
         R"(order.target: no agent is named "b")"},
        {with_agent(R"("order": {"type": "chase", "target": "a"})"), "its own target"},
        {with_agent(R"("order": {"type": "custom", "name": "circle"})"),
         "order.type: this order runs a game's own code"},
        {with_agent(R"("order": {"type": "go_to"})"), R"(order: the key "point" is missing)"},
        {with_agent(R"("order": {"type": "wander", "range": 0})"), "order.range: must be more than 0"},
        {with_agent(R"("order": {"type": "keep_distance", "target": "a", "nearest": 2, "farthest": 1})"),
         R"(order.farthest: must not be less than "nearest")"},
        {with_agent(R"("order": {"type": "patrol", "points": []})"), "points: expected 1 or more"},
        {with_agent(R"("radius": -1)"), "radius: must not be negative"},
        {with_agent(R"("speed": "4")"), "speed: expected a number, found a string"},
        {with_agent(R"("speed": 1e39)"), "too large for a float"},
        {with_agent(R"("speed": 1e999)"), "too large for a float"},
        {with_agent(R"("count": 2.5)"), "count: must be a whole number"},
        {with_agent(R"("count": 1e12)"), "1048576"},
        {with_agent(R"("senses": {"field_of_view": 90})"), "in radians"},
        {with_agent("", R"("seconds": 1e9)"), "seconds: must be from 0 to 86400"},
        {with_agent("", R"("seconds": 80000, "tick_rate": 1000)"), "limit of 10000000 ticks"},
        {with_agent("", R"("level": {"rows": ["...", ".."]})"), "rows[1]: this row has 2 cells"},
        {with_agent("", R"("level": {"file": "absent.map"})"), "level.file: absent.map: no such file"},
        {with_agent("", R"("script": [{"at": 99, "door": "gate", "open": true}])"), "no door is named"},
        {with_agent("", R"("script": [{"at": 99, "agent": "a", "teleport": [1e30, 0]}])"),
         "script[0]: for \"a\""},
        {scene_of(R"({"name": "a", "count": 2}, {"name": "a.1", "position": [0, 0]})"),
         "already named \"a.1\""},
        {scene_of(R"({"name": "a", "count": 2, "area": [1, 0, 2, 1]})", R"("level": {"rows": [".#."]})"),
         "no room in the area"},
    };
    for (const auto& [text, cause] : cases) {
        const std::string message = refusal(text);
        EXPECT_TRUE(message.starts_with("test.json: ")) << message;
        EXPECT_NE(message.find(cause), std::string::npos) << message << "\nshould say: " << cause;
    }
}

TEST(SceneFile, CommentsMarksAndLineEndsChangeNothing) {
    const Playing plain(scene_of(R"({"name": "a", "count": 3})"));
    const Playing typed(
        "\xEF\xBB\xBF// Three.\r{\"version\": 1.0, /* of\r\nthem */ \"agents\": [{\"name\": \"a\", "
        "\"count\": 3}]}\r\n\r\n");
    EXPECT_EQ(typed.runner.hash(), plain.runner.hash());
}

TEST(SceneFile, EverySettingReachesTheWorld) {
    const Playing play(with_agent(R"("heading": 1, "radius": 2, "speed": 3, "acceleration": 4, "turn_rate": 5,
        "moved_by": "game", "avoidance": "anticipate", "teams": ["x", "y"], "clearance": 6, "profile": 7,
        "directions": "eight", "mass": 8, "immovable": true, "layers": 9, "collides_with": 10,
        "senses": {"range": 11, "field_of_view": 2, "memory": 12}, "user_data": 18446744073709551615)"));
    const AgentDef def = *play.runner.world().settings(play.id("a"));
    EXPECT_EQ((std::vector{def.heading, def.radius, def.speed, def.acceleration, def.turn_rate,
                           def.clearance.value_or(0), def.mass, def.senses.range, def.senses.field_of_view,
                           def.senses.memory}),
              (std::vector<float>{1, 2, 3, 4, 5, 6, 8, 11, 2, 12}));
    EXPECT_EQ(
        (std::vector<std::uint64_t>{def.teams, def.profile, def.layers, def.collides_with, def.user_data}),
        (std::vector<std::uint64_t>{3, 7, 9, 10, UINT64_MAX}));
    EXPECT_TRUE(def.moved_by == MovedBy::game && def.avoidance == Avoidance::anticipate &&
                def.directions == Directions::eight && def.immovable);
}

TEST(SceneFile, EveryFieldOfAnOrderIsRead) {
    const AgentId a{1};
    const std::vector<std::pair<std::string, Order>> cases{
        {R"("go_to", "point": [1, 2, 3], "reach": 4, "settle": true, "speed_factor": 5)",
         GoTo{{1, 2, 3}, 4, true, 5}},
        {R"("patrol", "points": [[1, 2]], "mode": "ping_pong", "wait": 3, "reach": 4)",
         Patrol{{{1, 2}}, PatrolMode::ping_pong, 3, 4}},
        {R"("chase", "target": "a", "reach": 1, "tactic": "surround", "until_seen": true, "collect": true,
            "speed_factor": 2, "look_ahead": 3, "leash": 4, "home": [5, 6], "knows_route": true, "attackers": 7)",
         Chase{a, 1, ChaseTactic::surround, true, true, 2, 3, 4, Vec3{5, 6}, true, 7}},
        {R"("flee", "from": ["a"], "tactic": "escape", "look_ahead": 1, "safe_distance": 2)",
         Flee{a, FleeTactic::escape, 1, 2}},
        {R"("wander", "center": [1, 2], "range": 3)", Wander{Vec3{1, 2}, 3}},
        {R"("guard", "target": "a", "points": [[1, 2]], "reach": 3, "search_time": 4, "wait": 5, "beat_speed_factor": 6)",
         Guard{a, {{1, 2}}, 3, 4, 5, 6}},
        {R"("moods", "hysteresis": 1, "bands": [{"name": "x", "within": 2, "order": {"type": "hide", "from": "a"}},
                                                {"name": "y", "order": {"type": "stop"}}])",
         Moods{{}, 1, {{"x", 2, Hide{a}}, {"y"}}}},
        {R"("keep_distance", "target": "a", "nearest": 1, "farthest": 2)", KeepDistance{a, 1, 2}},
    };
    for (const auto& [text, order] : cases) {
        const Scene scene = read_scene(with_agent(R"("order": {"type": )" + text + "}"), "test.json");
        EXPECT_TRUE(scene.groups[0].order == order) << text;
    }
}

TEST(SceneFile, MarkersServeAsSpawnPointsAndRoutes) {
    const auto load = [](const std::string& path, const io::ReadOptions& options) {
        EXPECT_EQ(path, "maps/cave.tmx");
        EXPECT_EQ(options.solid, std::vector<std::string>{"rock"});
        return io::LoadedLevel{
            .level = *Level::build({.bounds = Bounds{{0, 0}, {20, 20}}}),
            .markers = {{.type = "Spawn", .position = {2, 3}},
                        {.type = "Spawn", .position = {4, 5}},
                        {.name = "Beat", .kind = io::MarkerKind::path, .points = {{6, 7}, {8, 9}}}}};
    };
    const auto read = [&load](const std::string& agent) {
        return read_scene(scene_of(agent, R"("level": {"file": "cave.tmx", "solid": ["rock"]})"),
                          "maps/test.json", load)
            .groups[0];
    };
    const Group group = read(
        R"({"name": "a", "count": 3, "position": "Spawn", "order": {"type": "patrol", "points": "Beat"}})");
    EXPECT_EQ(group.spots, (std::vector<Vec3>{{2, 3}, {4, 5}}));
    EXPECT_EQ(std::get<Patrol>(group.order).points, (std::vector<Vec3>{{6, 7}, {8, 9}}));
    EXPECT_EQ(read(R"({"name": "a", "position": "Spawn.1"})").spots.at(0), Vec3(4, 5));
    EXPECT_THROW(read(R"({"name": "a", "position": "Spawn"})"), InputError);
}

TEST(SceneRun, CountedAgentsStartInTheirAreaClearOfWallsAndShutDoors) {
    const std::string ground = R"("level": {"rows": ["......", "..#...", "......"]},
        "doors": [{"name": "d", "polygon": [[4, 0], [5, 0], [5, 3], [4, 3]]}], "seed": )";
    const std::string agents = R"({"name": "a", "count": 300, "radius": 0.4, "area": [1, -5, 5, 9]})";
    const Playing play(scene_of(agents, ground + "1"));
    for (std::size_t i = 0; i < 300; ++i) {
        const Vec3 spot = play.runner.world().position(play.runner.id(i));
        const Vec3 in_wall{std::clamp(spot.x, 2.f, 3.f), std::clamp(spot.y, 1.f, 2.f)};
        EXPECT_GE(distance(spot, in_wall), 0.398f);
        EXPECT_TRUE(spot.x >= 1 && spot.x <= 3.602f && spot.y >= 0.398f && spot.y <= 2.602f)
            << spot.x << ' ' << spot.y;
    }
    EXPECT_EQ(Playing(scene_of(agents, ground + "1")).runner.hash(), play.runner.hash());
    EXPECT_NE(Playing(scene_of(agents, ground + "2")).position("a.0"), play.position("a.0"));
}

TEST(SceneRun, AListOrACountedNameIsATeamThatSetLeavesAlone) {
    Playing play(
        scene_of(R"({"name": "coin", "count": 2, "area": [2, 2, 5, 5]}, {"name": "gem", "position": [-4, 0]},
        {"name": "rock", "position": [0, 1]},
        {"name": "a", "position": [0, 0], "order": {"type": "chase", "target": ["coin", "gem"], "collect": true}})",
                 R"("script": [{"at": 0, "agent": "gem", "set": {"teams": "shiny"}}])"));
    play.step();
    EXPECT_EQ(play.runner.world().settings(play.id("gem"))->teams, 3U);
    play.finish();
    EXPECT_GE(play.count("a", "caught"), 1);
    EXPECT_TRUE(play.runner.world().contains(play.id("rock")));
    EXPECT_EQ(play.runner.world().agent_count(), 5 - play.count("a", "caught"));
}

TEST(SceneRun, ADoorNeedsNoLevel) {
    Playing play(with_agent(R"("order": {"type": "go_to", "point": [9, 1], "reach": 0.1})",
                            R"("doors": [{"name": "d", "polygon": [[4, -30], [5, -30], [5, 30], [4, 30]]}],
                               "script": [{"at": 2, "door": "d", "open": true}])"));
    play.until(2);
    EXPECT_GT(std::abs(play.position("a").y - 1), 7);
    play.until(5.5);
    EXPECT_EQ(play.count("a", "arrived"), 1);
}

TEST(SceneRun, TheScriptActsOnTimeAndPassesOverTheRemoved) {
    Playing play(scene_of(R"({"name": "a", "position": [0, 0]}, {"name": "b", "position": [50, 0]})",
                          R"("tick_rate": 100,
        "script": [{"at": 1, "agent": "a", "push": {"velocity": [0, 2], "seconds": 0.5}},
                   {"at": 0.07, "agent": "a", "teleport": [3, 0], "face": "b"},
                   {"at": 2, "agent": "b", "remove": true},
                   {"at": 3, "agent": "b", "teleport": [1, 1], "set": {"speed": 1}, "remove": true},
                   {"at": 3, "agent": "a", "order": {"type": "chase", "target": "b"}, "face": "b"},
                   {"at": 4, "agent": "a", "set": {"speed": 1, "moved_by": "game"}, "queue_point": [3, 50]}])"));
    play.until(0.07);
    EXPECT_EQ(play.position("a"), Vec3(0, 0));
    play.step();
    EXPECT_EQ(play.position("a"), Vec3(3, 0));
    play.until(4);
    EXPECT_NEAR(play.position("a").y, 1, 0.03);
    EXPECT_EQ(play.count("a", "target_lost"), 1);
    play.until(6);
    EXPECT_NEAR(play.position("a").y, 3, 0.06);
}

TEST(SceneRun, AGuardComesToANoise) {
    Playing play(scene_of(R"({"name": "a", "position": [90, 0]},
        {"name": "g", "position": [0, 0], "senses": {"range": 2}, "order": {"type": "guard", "target": "a"}})",
                          R"("script": [{"at": 1, "noise": {"position": [0, 8], "range": 10}}])"));
    play.until(2.5);
    EXPECT_EQ(play.states("g").back(), "investigate");
    EXPECT_GT(play.position("g").y, 5);
}

TEST(SceneRun, AGuardInABandTellsItsOwnStates) {
    Playing play(scene_of(R"({"name": "a", "position": [90, 0]},
        {"name": "g", "position": [0, 0], "speed": 0, "senses": {"range": 2}, "order": {"type": "moods", "target": "a",
         "bands": [{"name": "awake", "within": 10, "order": {"type": "guard", "target": "a"}},
                   {"name": "asleep", "order": {"type": "stop"}}]}})",
                          R"("script": [{"at": 1, "agent": "a", "teleport": [5, 0]},
                                        {"at": 2, "agent": "a", "teleport": [1.5, 0]}])"));
    play.until(3);
    EXPECT_EQ(play.states("g"), (std::vector<std::string>{"awake", "chase"}));
}

std::string duel(const std::string& weapon, const std::string& more = "") {
    return scene_of(
        R"({"name": "runner", "position": [10, -20], "order": {"type": "go_to", "point": [10, 90]}},
        {"name": "gun", "position": [0, 0], "weapon": {"target": "runner", "speed": 30)" +
            weapon + "}}",
        more);
}

TEST(SceneRun, ShotsAreFlownAndCounted) {
    Playing open(duel(""));
    open.until(9.9);
    EXPECT_EQ(open.count("gun", "fired"), 10);
    EXPECT_EQ(open.count("gun", "hit"), 10);

    Playing dodged(duel(R"(, "reload": 99)",
                        R"("script": [{"at": 0.3, "agent": "runner", "order": {"type": "stop"}}])"));
    dodged.finish();
    EXPECT_EQ(dodged.count("gun", "fired"), 1);
    EXPECT_EQ(dodged.count("gun", "hit"), 0);

    Playing homed(duel(R"(, "reload": 99, "homing": 4)",
                       R"("script": [{"at": 0.3, "agent": "runner", "order": {"type": "stop"}}])"));
    homed.finish();
    EXPECT_EQ(homed.count("gun", "hit"), 1);

    Playing walled(
        duel("", R"("doors": [{"name": "d", "polygon": [[5, -99], [6, -99], [6, 99], [5, 99]], "open": true}],
                               "script": [{"at": 0.1, "door": "d", "open": false}])"));
    walled.finish();
    EXPECT_EQ(walled.count("gun", "fired"), 1);
    EXPECT_EQ(walled.count("gun", "hit"), 0);
}

TEST(SceneRun, RollingBackCoversTheScriptAndTheWeapons) {
    const std::string text = duel(R"(, "skill": 0.4, "reload": 0.2, "turn_rate": 3)",
                                  R"("doors": [{"name": "d", "polygon": [[5, -2], [6, -2], [6, 2], [5, 2]]}],
        "script": [{"at": 1, "agent": "runner", "teleport": [12, -9]}, {"at": 2, "door": "d", "open": true},
                   {"at": 4, "agent": "runner", "remove": true}])");
    Playing straight(text);
    straight.until(5);
    Playing rolled(text);
    SyncTest test(rolled.runner, 7);
    while (rolled.time() < 5) {
        rolled.step();
        test.after_step();
    }
    EXPECT_GT(rolled.count("gun", "fired"), 5);
    EXPECT_EQ(rolled.runner.hash(), straight.runner.hash());
}

TEST(SceneRun, TheSyncTestNoticesAReplayThatDiffers) {
    Playing play(duel(""));
    SyncTest test(play.runner, 2);
    play.step();
    test.after_step();
    play.step();
    play.scene.groups[1].weapon->aim.speed = 31;
    EXPECT_THROW(test.after_step(), std::runtime_error);
}

}  // namespace
}  // namespace harrier::scene
