// Chasing: one follower, teams, hordes, and levels that change under them.
#include <random>

#include "support/moving_ai.hpp"
#include "support/shared_files.hpp"
#include "support/stage.hpp"

using namespace harrier;
using enum EventKind;

namespace {

/// Each case runs with one chaser, which has a path, and with eight, which share a field.
class Chasers : public testing::TestWithParam<int> {
protected:
    static AgentId add(Stage& stage, const AgentDef& def, const Order& order) {
        for (int other = 1; other < GetParam(); ++other) stage.add(def, order);
        return stage.add(def, order);
    }
    static AgentId add(Stage& stage, Vec3 position, float speed, const Order& order) {
        return add(stage, {.position = position, .radius = 0.25f, .speed = speed}, order);
    }
};

std::vector<AgentId> scatter(Stage& stage, int count, const AgentDef& like, const Order& order) {
    const Level level = stage.world.level();
    std::mt19937 random(5);
    std::uniform_real_distribution<float> across(0, level.bounds()->high.x), along(0, level.bounds()->high.y);
    std::vector<AgentId> agents;
    while (std::ssize(agents) < count) {
        AgentDef def = like;
        def.position = {across(random), along(random)};
        if (level.is_walkable(def.position, {def.radius})) agents.push_back(stage.add(def, order));
    }
    return agents;
}

void expect_shortest_walks(const Level& level, Vec3 goal, int count) {
    Stage stage({.level = level});
    const AgentId target = stage.add({.position = goal, .radius = 0.3f});
    const std::vector<AgentId> chasers =
        scatter(stage, count, {.radius = 0.3f, .speed = 8}, Chase{target, 0.01f});
    std::vector<float> shortest, walked(chasers.size());
    std::vector<Vec3> last;
    for (const AgentId chaser : chasers) {
        last.push_back(stage.at(chaser));
        shortest.push_back(level.find_path(last.back(), goal, {0.3f}).length);
    }
    const auto measure = [&] {
        for (std::size_t i = 0; i < chasers.size(); ++i)
            walked[i] += distance(std::exchange(last[i], stage.at(chasers[i])), stage.at(chasers[i]));
    };
    stage.run(0.25, measure);
    EXPECT_EQ(std::count(walked.begin(), walked.end(), 0.f), 0) << "all set off within a quarter of a second";
    stage.run(*std::max_element(shortest.begin(), shortest.end()) / 8 + 0.5, measure);
    for (std::size_t i = 0; i < chasers.size(); ++i) {
        EXPECT_LE(walked[i], 1.01 * shortest[i]);
        EXPECT_EQ(stage.story(chasers[i]), "caught");
    }
}

}  // namespace

INSTANTIATE_TEST_SUITE_P(, Chasers, testing::Values(1, 8));

TEST_P(Chasers, C1_KeepToOneSideOfAnObstacle) {
    Stage stage({.level = yard({box(4, 6, -2, 2)})});
    const AgentId target = stage.add({10, 0.05}, 0);
    const AgentId chaser = add(stage, {0, 0}, 4, Chase{target});
    float side = 0;
    stage.run(3.2, [&] {
        stage.world.teleport(target, {10, -stage.at(target).y});
        if (side == 0) side = stage.at(chaser).y;
        if (stage.at(chaser).x < 4) {
            EXPECT_GE(stage.velocity(chaser).y * side, -1e-6);
        }
    });
    EXPECT_LT(stage.time_of(caught, chaser), 3.2);
}

TEST_P(Chasers, C5_MatchThePaceOfARunner) {
    for (const float acceleration : {unlimited, 20.f}) {
        Stage stage({.level = built({.bounds = Bounds{{-5, -5}, {150, 5}}})});
        const AgentId target = stage.add({10, 0}, 4, GoTo{{140, 0}});
        const AgentId chaser =
            add(stage, {.radius = 0.25f, .speed = 5, .acceleration = acceleration}, Chase{target, 2});
        stage.run(10);
        stage.run(10, [&] { ASSERT_NEAR(stage.velocity(chaser).x, 4, 0.01); });
        EXPECT_NEAR(stage.time_of(caught, chaser), 8, acceleration == unlimited ? 0.1 : 0.8);
        EXPECT_EQ(stage.story(chaser), "caught");
    }
}

TEST_P(Chasers, C11_ReachASmallTargetThatHugsAWall) {
    Stage stage({.level = yard({box(10, 11, -10, 10)})});
    const AgentId target = stage.add({.position = {9.85, 0}, .radius = 0.1f});
    const AgentId chaser = add(stage, {.radius = 1, .speed = 4}, Chase{target, 1.2f});
    stage.run(5);
    EXPECT_NEAR(stage.time_of(caught, chaser), 2.17, 0.05);
    EXPECT_EQ(stage.story(chaser), "caught");
}

TEST_P(Chasers, SayUnreachableOfATargetJustOutOfReach) {
    Stage stage({.level = yard({box(10, 11, -10, 10)})});
    const AgentId target = stage.add({.position = {9.85, 0}, .radius = 0.1f});
    const AgentId chaser = add(stage, {.radius = 1, .speed = 4}, Chase{target, 0.83f});
    stage.run(5);
    EXPECT_EQ(stage.story(chaser), "unreachable");
}

TEST_P(Chasers, CatchATargetJustRoundACorner) {
    for (int trial = 0; trial < 20; ++trial) {
        Stage stage({.level = yard({box(0, 9, -9, 0)})});
        const AgentId target = stage.add({-0.3, 1}, 1, GoTo{{-0.3, -0.1 * trial}, 0});
        const AgentId chaser =
            add(stage, {.position = {8, 0.6}, .radius = 0.6f, .speed = 3, .turn_rate = 4}, Chase{target});
        stage.run(7);
        EXPECT_EQ(stage.story(chaser), "caught") << trial;
    }
}

TEST(Chase, C12_TouchingIsAlwaysWithinReach) {
    for (const Avoidance avoidance : {Avoidance::push, Avoidance::anticipate}) {
        Stage stage;
        const AgentId target = stage.add({.position = {8.5, 0}, .avoidance = avoidance});
        stage.add({.speed = 4, .avoidance = avoidance}, Chase{target, 0.2f});
        stage.run(6);
        EXPECT_NEAR(stage.time_of(caught), 1.9, 0.06);
        EXPECT_EQ(stage.story(), "caught");
        EXPECT_LT(distance(stage.at(target), {8.5, 0}), 0.05);
    }
}

TEST_P(Chasers, C14_TurnWhenADoorShuts) {
    Stage stage({.level = yard({box(9, 10, -8, -1), box(9, 10, 1, 8)})});
    const AgentId walker = add(stage, {0, 0}, 4, GoTo{{20, 0}, 0.25f});
    stage.run(1);
    ASSERT_TRUE(stage.world.add_area({box(9, 10, -1, 1)}));
    stage.run(0.25);
    EXPECT_GT(std::abs(stage.velocity(walker).y), 3);
    stage.run(7);
    EXPECT_LE(stage.time_of(arrived, walker), 7.1);
}

TEST_P(Chasers, DoNotCatchThroughAWall) {
    Stage stage({.level = yard({box(1, 1.1, -6, 6)})});
    const AgentId target = stage.add({1.5, 0}, 0);
    const AgentId chaser = add(stage, {0.5, 0}, 4, Chase{target, 2});
    stage.run(6);
    EXPECT_GT(stage.time_of(caught, chaser), 2.4);
}

TEST_P(Chasers, TurnAtOnceAfterATeleportAndSayOutOfReach) {
    Stage stage({.level = rooms(5)});
    const AgentId target = stage.add({20, 20}, 0);
    const AgentId chaser = add(stage, {24, 24}, 4, Chase{target});
    stage.run(3);
    for (const Vec3 place : {Vec3{42, 2}, Vec3{2, 42}, Vec3{2, 2}}) {
        stage.world.teleport(target, place);
        stage.run(0.25);
        const Path path = stage.world.level().find_path(stage.at(chaser), place, {0.25f});
        EXPECT_NEAR(stage.world.state(chaser)->remaining, path.length, 0.02 * path.length);
        stage.run(1);
    }
    stage.run(12);
    EXPECT_EQ(stage.story(chaser), "caught out_of_reach caught");
}

TEST_P(Chasers, TakeTheNearestOfATeamByWayAndTheNextWhenItGoes) {
    Stage stage({.level = yard({box(2, 3, -20, 20)})});
    const AgentId behind_wall = stage.add({.position = {4, 0}, .teams = 1, .user_data = 11});
    const AgentId in_the_open = stage.add({.position = {-15, 0}, .teams = 1});
    const AgentId chaser = add(stage, {0, 0}, 4, Chase{Teams{1}});
    stage.run(1);
    EXPECT_EQ(stage.world.explain(chaser)->target, in_the_open);
    EXPECT_LT(stage.at(chaser).x, -3.5);
    stage.world.remove_agent(in_the_open);
    stage.run(1);
    EXPECT_EQ(stage.all(target_changed, chaser).at(0).target, behind_wall);
    stage.world.remove_agent(behind_wall);
    stage.add({.position = {9, 9}, .user_data = 99});  // It takes the slot that was freed.
    stage.run(1);
    EXPECT_EQ(stage.story(chaser), "target_changed target_lost");
    EXPECT_EQ(stage.all(target_lost, chaser).at(0).target_user_data, 11U);
    EXPECT_EQ(length(stage.velocity(chaser)), 0);
}

TEST_P(Chasers, SwitchTargetsOnlyForAClearGain) {
    Stage stage({.level = yard({})});
    stage.add({.position = {20, 0}, .teams = 1});
    const AgentId other = stage.add({.position = {-21, 0}, .teams = 1});
    const AgentId chaser = add(stage, {0, 0}, 0.01f, Chase{Teams{1}});
    stage.run(1);
    stage.world.teleport(other, {-19, 0});
    stage.run(1);
    EXPECT_EQ(stage.story(chaser), "");
    stage.world.teleport(other, {-10, 0});
    stage.run(1);
    EXPECT_EQ(stage.story(chaser), "target_changed");
}

TEST_P(Chasers, TakeAOneWayLinkOnlyItsWay) {
    Stage stage({.level = built({.bounds = Bounds{{0, 0}, {20, 10}},
                                 .walls = {box(9, 11, 0, 10)},
                                 .links = {{.from = {8, 8}, .to = {12, 8}, .both_ways = false}}})});
    const AgentId target = stage.add({18, 2}, 0);
    const AgentId chaser = add(stage, {2, 2}, 4, Chase{target});
    Vec3 last = stage.at(chaser);
    stage.run(7, [&] { EXPECT_LT(distance(std::exchange(last, stage.at(chaser)), stage.at(chaser)), 0.15); });
    EXPECT_NEAR(stage.time_of(link_left, chaser) - stage.time_of(link_entered, chaser), 1, 0.05);
    EXPECT_EQ(stage.all(link_left, chaser).at(0).link, 0);
    stage.world.teleport(target, {2, 2});
    stage.run(5);
    EXPECT_EQ(stage.story(chaser), "link_entered link_left caught out_of_reach unreachable");
}

TEST_P(Chasers, NeitherSeePushNorCatchThroughAFloorAndDropOnlyDownward) {
    const auto deck = [](float height) {
        return Outline{{0, 0, height}, {10, 0, height}, {10, 10, height}, {0, 10, height}};
    };
    Stage stage({.level = built({.links = {{.from = {9, 9, 3}, .to = {9, 9, 0}, .both_ways = false}},
                                 .surfaces = {deck(0), deck(3)}})});
    const AgentId target = stage.add({.position = {2, 2, 0}, .avoidance = Avoidance::push});
    const AgentId bystander =
        stage.add({.position = {2.1, 2, 3}, .avoidance = Avoidance::push}, Guard{target});
    const AgentId chaser = add(stage, {2, 2.5, 3}, 4, Chase{target});
    stage.run(7);
    EXPECT_EQ(stage.story(chaser), "link_entered link_left caught");
    EXPECT_EQ(stage.story(bystander), "");
    EXPECT_EQ(stage.at(target), Vec3(2, 2, 0));
    stage.world.teleport(target, {2.5, 2.5, 3});
    stage.run(5);
    EXPECT_EQ(stage.story(chaser), "link_entered link_left caught out_of_reach unreachable");
    EXPECT_EQ(stage.at(chaser).z, 0);
}

TEST(Chase, C8_ThoseCutOffWaitAtNoCostAndGoOnByThemselves) {
    Stage stage(
        {.level = built({.bounds = Bounds{{0, 0}, {256, 256}},
                         .walls = {box(99, 106, 99, 100), box(99, 106, 105, 106), box(99, 100, 99, 106),
                                   box(105, 106, 99, 102), box(105, 106, 103.5, 106)}})});
    const AreaId door = *stage.world.add_area({box(105, 106, 102, 103.5)});
    const AgentId target = stage.add({101, 101}, 2, Patrol{{{100.5, 100.5}, {104.5, 104.5}, {100.5, 104}}});
    std::vector<AgentId> chasers;
    for (int i = 0; i < 50; ++i)
        chasers.push_back(stage.add({5 + 5 * i, i % 2 == 0 ? 20 : 230}, 4, Chase{target}));
    stage.run(2);
    const std::int64_t work = stage.world.stats().search_work;
    stage.run(58);
    EXPECT_EQ(stage.world.stats().search_work, work);
    for (const AgentId chaser : chasers) {
        EXPECT_EQ(stage.story(chaser), "unreachable");
        EXPECT_LT(distance(stage.at(chaser), {102.5, 102.5}), 5.5);
    }
    stage.world.set_open(door, true);
    stage.run(10);
    for (const AgentId chaser : chasers) EXPECT_EQ(stage.story(chaser), "unreachable caught");
}

TEST(Chase, CollectingRemovesTheItemAndTellsTheRivals) {
    Stage stage;
    const AgentId coin = stage.add({.position = {5, 0}, .radius = 0.1f, .user_data = 5});
    const Chase collect{.target = coin, .collect = true};
    const AgentId first = stage.add({0, 0}, 4, collect), tied = stage.add({10, 0}, 4, collect);
    stage.run(3);
    EXPECT_FALSE(stage.world.contains(coin));
    EXPECT_EQ(stage.story(first), "caught");
    EXPECT_EQ(stage.story(tied), "target_lost");
    for (const Event& event : stage.said) EXPECT_EQ(event.target_user_data, 5U);
    EXPECT_EQ(length(stage.velocity(first)), 0);
}

TEST(Chase, APetComesOnlyUntilItSeesItsMaster) {
    Stage stage({.level = yard({box(4, 5, -9, 3)})});
    const AgentId master = stage.add({2, 20}, 0);
    const AgentId pet = stage.add({0, 0}, 4, Chase{.target = master, .until_seen = true});
    stage.run(1);
    EXPECT_EQ(stage.at(pet), Vec3(0, 0));
    stage.world.teleport(master, {20, 0});
    stage.run(5);
    EXPECT_TRUE(stage.world.level().can_see(stage.at(pet), stage.at(master)));
    EXPECT_GT(stage.gap(pet, master), 14);
}

TEST(Chase, ALeashedChaserGivesUpWalksBackAndComesAgain) {
    Stage stage;
    const AgentId target = stage.add({5, 0}, 4, GoTo{{30, 0}});
    const AgentId dog = stage.add({0, 0}, 4.5, Chase{.target = target, .leash = 10});
    stage.run(10, [&] { EXPECT_LT(stage.at(dog).x, 10.7); });
    EXPECT_LT(length(stage.at(dog)), 0.26);
    stage.world.teleport(target, {0, 6});
    stage.run(3);
    EXPECT_EQ(stage.story(dog), "gave_up arrived caught");
}

TEST(Chase, SaysTooSlowOnceAndOnlyWhenOutrun) {
    Stage stage;
    const AgentId target = stage.add({20, 0}, 4, GoTo{{900, 0}});
    const AgentId slow = stage.add({0, 0}, 3, Chase{target}), quick = stage.add({0, 0}, 4.2f, Chase{target});
    stage.run(30);
    EXPECT_LT(stage.time_of(too_slow, slow), 10);
    EXPECT_EQ(stage.story(quick), "");
}

TEST(Chase, LookingAheadCatchesACrossingRunnerSooner) {
    Stage stage;
    const AgentId target = stage.add({20, -20}, 4, GoTo{{20, 900}});
    const AgentId plain = stage.add({0, 0}, 5, Chase{target});
    const AgentId leading = stage.add({0, 0}, 5, Chase{.target = target, .look_ahead = 3});
    stage.run(15);
    EXPECT_LT(stage.time_of(caught, leading), 0.8 * stage.time_of(caught, plain));
}

TEST(Areas, ABodyUnderAClosingDoorIsMovedOutAndWouldBlockWarns) {
    Stage stage({.level = yard({box(9, 10, -60, -1), box(9, 10, 1, 60)})});
    const AgentId idler = stage.add({9.3, 0}, 1);
    const Area door{box(9, 10, -1, 1)};
    EXPECT_TRUE(*stage.world.would_block(door, {0, 0}, {20, 0}));
    EXPECT_FALSE(*stage.world.would_block({box(9, 10, -1, 0)}, {0, 0}, {20, 0}, {0.25f}));
    const AreaId shut = *stage.world.add_area(door);
    EXPECT_NEAR(stage.at(idler).x, 8.75, 0.002);
    EXPECT_FALSE(stage.world.level().can_see({0, 0}, {20, 0}));
    stage.world.remove_area(shut);
    EXPECT_TRUE(stage.world.level().can_see({0, 0}, {20, 0}));
    EXPECT_EQ(stage.world.remove_area(shut), Status::stale_area);
    EXPECT_EQ(stage.world.add_area({box(-70, 70, -70, 70)}).status, Status::no_room);
    EXPECT_TRUE(stage.world.level().can_see({0, 0}, {20, 0}));
}

TEST(Areas, MudSlowsAndPitsStopAllButFliers) {
    constexpr std::uint32_t flies = 1;
    Stage stage({.level = yard({})});
    stage.world.add_area({box(4, 8, -9, 9), Blocks::nothing, 0.5f, flies});
    stage.world.add_area({box(-8, -4, -60, 60), Blocks::walking, 1, flies});
    const auto send = [&](float x, std::uint32_t profile) {
        return stage.add({.profile = profile}, GoTo{{x, 0}, 0});
    };
    const AgentId wader = send(12, 0), over_mud = send(12, flies), walker = send(-12, 0),
                  over_pit = send(-12, flies);
    stage.run(6);
    EXPECT_NEAR(stage.time_of(arrived, wader), 4, 0.05);
    EXPECT_NEAR(stage.time_of(arrived, over_mud), 3, 0.05);
    EXPECT_EQ(stage.story(walker), "unreachable");
    EXPECT_EQ(stage.story(over_pit), "arrived");
}

TEST(Areas, K7_WaysLeadRoundABodyThatWillNotMove) {
    for (const Avoidance avoidance : {Avoidance::push, Avoidance::anticipate}) {
        Stage stage({.level = yard({box(9, 10, -60, -0.6), box(9, 10, 0.6, 5.4), box(9, 10, 6.6, 60)})});
        const AgentId boulder = stage.add({.position = {9.5, 0}, .avoidance = avoidance, .immovable = true});
        const AgentId walker = stage.add({.radius = 0.4f, .speed = 3, .avoidance = avoidance}, GoTo{{20, 0}});
        const AgentId attacker =
            stage.add({.position = {0, -5}, .radius = 0.4f, .avoidance = avoidance}, Chase{boulder});
        stage.run(15);
        EXPECT_EQ(stage.story(walker), "arrived");
        EXPECT_EQ(stage.story(attacker), "caught");
        EXPECT_EQ(stage.at(boulder), Vec3(9.5, 0));
    }
}

TEST(Horde, WalksTheShortestWays) { expect_shortest_walks(rooms(8), {33, 33}, 200); }

TEST(Horde, WalksTheShortestWaysOnARealMap) {
    SKIP_WITHOUT_SHARED_FILES();
    expect_shortest_walks(built({.grid = read_grid(shared_file("maps/den520d.map"))}), {100.5, 163.5}, 300);
}

TEST(Horde, AllCatchATargetThatPatrolsARealMap) {
    SKIP_WITHOUT_SHARED_FILES();
    Stage stage({.level = built({.grid = read_grid(shared_file("maps/den520d.map"))})});
    const AgentId target = stage.add({100.5, 163.5}, 3, Patrol{{{10.5, 139.5}, {102.5, 151.5}}});
    const std::vector<AgentId> chasers = scatter(stage, 300, {.radius = 0.3f, .speed = 4}, Chase{target, 1});
    stage.run(130);
    for (const AgentId chaser : chasers) EXPECT_EQ(stage.story(chaser), "caught");
}

TEST(Chase, ALoneChaserPlansLittleAndLosesLittle) {
    SKIP_WITHOUT_SHARED_FILES();
    const Level level = built({.grid = read_grid(shared_file("maps/brc202d.map"))});
    Stage places({.level = level});
    const std::vector<AgentId> spots = scatter(places, 12, {.radius = 0.3f}, Stop{});
    // The first three spots are in plain sight of each other.
    for (std::size_t trial = 3; trial < spots.size(); trial += 3) {
        const auto spot = [&](std::size_t i) { return places.at(spots[trial + i]); };
        const auto begin = [&](Stage& stage) {
            return stage.add({.position = spot(0), .radius = 0.3f, .speed = 6}, Patrol{{spot(1), spot(0)}});
        };
        Stage chase({.level = level});
        const AgentId target = begin(chase);
        std::vector<Vec3> track;
        chase.run(90, [&] { track.push_back(chase.at(target)); });

        // The peer plans afresh on every tick, and walks that far along its path.
        Vec3 here = spot(2);
        std::int64_t peer_work = 0;
        std::size_t peer_ticks = 0;
        for (; distance(here, track.at(peer_ticks)) > 1; ++peer_ticks) {
            const Path path = level.find_path(here, track[peer_ticks], {0.3f});
            peer_work += path.work;
            float step = 16 * chase.tick;
            for (const Waypoint& next : path.waypoints) {
                const float leg = distance(here, next.position);
                here = leg <= step ? next.position : here + (next.position - here) * (step / leg);
                if ((step -= leg) <= 0) break;
            }
        }

        Stage stage({.level = level});
        const AgentId quarry = begin(stage);
        stage.run(stage.tick);
        const std::int64_t before = stage.world.stats().search_work;
        const AgentId chaser =
            stage.add({.position = spot(2), .radius = 0.3f, .speed = 16}, Chase{quarry, 1});
        while (stage.all(caught).empty() && stage.world.time() < 90) stage.run(stage.tick);
        const std::int64_t work = stage.world.stats().search_work - before;
        RecordProperty("trial_" + std::to_string(trial),
                       std::to_string(peer_work / std::max<std::int64_t>(work, 1)) + " times less work, " +
                           std::to_string(stage.time_of(caught) * 60 / static_cast<double>(peer_ticks)) +
                           " of the time");
        EXPECT_LE(work, peer_work / 20);
        EXPECT_LE(stage.time_of(caught, chaser) * 60, 1.03 * static_cast<double>(peer_ticks));
    }
}

TEST(Chase, ALargerLevelTakesMoreChasersForAField) {
    const auto fields_for = [](int chasers, int rooms_across) {
        Stage stage({.level = rooms(rooms_across)});
        scatter(stage, chasers, {.radius = 0.3f}, Chase{stage.add({2, 2}, 0)});
        stage.run(0.1);
        return stage.world.stats().fields;
    };
    EXPECT_EQ(fields_for(10, 2), 1);
    EXPECT_EQ(fields_for(10, 16), 0);
    EXPECT_EQ(fields_for(100, 16), 1);
}

TEST(Chase, OneThatIsKnockedOffAFarWayTakesTheShortestFromThere) {
    const Level level = rooms(8);
    for (int turn = 0; turn < 12; ++turn) {
        Stage stage({.level = level});
        const AgentId chaser = stage.add({2, 2}, 4, Chase{stage.add({69, 69}, 0), 1});
        stage.run(2 + 0.3 * turn);
        const Vec3 knock = Vec3{std::cos(turn), std::sin(turn)} * 12;
        ASSERT_EQ(stage.world.impose_velocity(chaser, knock, 0.25f), Status::ok);
        stage.run(0.25);
        const double due = stage.world.time() + level.find_path(stage.at(chaser), {69, 69}, {0.25f}).cost / 4;
        stage.run(32);
        EXPECT_LT(stage.time_of(caught, chaser), 1.04 * due) << turn;
    }
}

TEST(Chase, AStillTargetCostsOneSearch) {
    Stage stage({.level = rooms(6)});
    const AgentId target = stage.add({50, 50}, 0);
    stage.add({1, 1}, 4, Chase{target});
    stage.run(0.1);
    const std::int64_t work = stage.world.stats().search_work;
    stage.run(25);
    EXPECT_EQ(stage.story(), "caught");
    EXPECT_EQ(stage.world.stats().path_searches, 1);
    EXPECT_EQ(stage.world.stats().search_work, work);
}
