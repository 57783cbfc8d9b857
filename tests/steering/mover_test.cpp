#include <gtest/gtest.h>
#include <harrier/steering.hpp>

#include <algorithm>
#include <set>
#include <vector>

#include "motion/drive.hpp"
#include "motion/evade.hpp"
#include "motion/wander.hpp"
#include "steering/dice.hpp"

using namespace harrier;

namespace {

constexpr float tick = 1.f / 60;

Vec3 unit(Vec3 v) { return v / length(v); }
double angle_between(Vec3 a, Vec3 b) {
    return 2 * std::asin(std::min(1.0, distance(unit(a), unit(b)) / 2.0));
}

/// The time until it is within reach, or infinity after 200 s.
double time_to(Mover& mover, const Destination& destination, float seconds) {
    for (int step = 0; static_cast<float>(step) * seconds < 200; ++step) {
        if (distance(mover.position, destination.point) <= destination.reach) return step * double{seconds};
        if (steer_to(mover, destination, seconds) != Status::ok) break;
    }
    return INFINITY;
}

testing::AssertionResult keeps_limits(const Mover& before, const Mover& after, float seconds) {
    const float slop = 1e-5f * (1 + length(before.velocity));
    const float slowed = length(before.velocity) - before.acceleration * seconds;
    if (!(length(after.velocity) <= std::max(before.speed, slowed) + slop))
        return testing::AssertionFailure() << "speed";
    if (!(distance(after.velocity, before.velocity) <= before.acceleration * seconds + slop))
        return testing::AssertionFailure() << "acceleration";
    if (!(angle_between(before.facing, after.facing) <= before.turn_rate * seconds + 1e-5))
        return testing::AssertionFailure() << "turn";
    if (!(distance(after.velocity, after.facing * length(after.velocity)) <= slop))
        return testing::AssertionFailure() << "moves sideways";
    if (!(distance(after.position, before.position + after.velocity * seconds) <= 1e-4))
        return testing::AssertionFailure() << "position";
    return testing::AssertionSuccess();
}

Mover random_mover(Dice& dice, bool in_space) {
    Mover mover{.position = dice.point(5, in_space),
                .facing = unit(dice.point(1, in_space)),
                .speed = dice.between(1, 12),
                .acceleration = dice.one_of({unlimited, INFINITY, 1, 5, 40}),
                .turn_rate = dice.one_of({unlimited, INFINITY, 0.5f, 2, 20})};
    mover.velocity = mover.facing * (mover.speed * dice.one_of({0, 0.3f, 1}));
    return mover;
}

struct Roaming {
    float farthest = 0;  ///< In ranges.
    double visited = 0;  ///< The share of the cells in the range, each a fifth of it wide.
    double at_rim = 0;   ///< The share of the time spent in the outer fifth of the area, or outside it.
    double winding = 0;  ///< The net angle gone round the center, as a share of all.
};

Roaming measure(const std::vector<Vec3>& track, float range) {
    Roaming roaming;
    std::set<std::pair<int, int>> cells;
    double net = 0;
    double all = 0;
    Vec3 last{};
    for (const Vec3 point : track) {
        const Vec3 p = point / range;
        roaming.farthest = std::max(roaming.farthest, length(p));
        roaming.at_rim += (dot(p, p) > 0.8) / static_cast<double>(track.size());
        const float x = std::floor(p.x * 5);
        const float y = std::floor(p.y * 5);
        if (std::hypot(x + 0.5, y + 0.5) < 5) cells.emplace(x, y);
        const double swept = last.x * p.y - last.y * p.x;
        net += swept;
        all += std::abs(swept);
        last = p;
    }
    roaming.visited = static_cast<double>(cells.size()) / 80;
    roaming.winding = std::abs(net) / all;
    return roaming;
}

std::vector<Vec3> roam(Mover mover, Wanderer wanderer, int rate, int seconds = 300) {
    std::vector<Vec3> track;
    for (int step = 0; step < seconds * rate; ++step) {
        if (steer_wander(mover, wanderer, 1.f / static_cast<float>(rate)) != Status::ok) ADD_FAILURE();
        track.push_back(mover.position);
    }
    return track;
}

}  // namespace

TEST(Mover, C4DoesNotOrbitAGoalInsideItsTurningCircle) {
    for (const float acceleration : {unlimited, 20.f}) {
        Mover tank{.velocity = {10, 0}, .speed = 10, .acceleration = acceleration, .turn_rate = pi / 2};
        EXPECT_LE(time_to(tank, {.point = {0, 3}, .reach = 0.25f}, tick), 8);
    }
}

TEST(Mover, C9TakesTheSameTimeAtAnyTickRate) {
    std::set<double> times;
    for (const float rate : {20.f, 60.f, 240.f}) {
        Mover tank{.speed = 0.5f, .turn_rate = pi / 2};
        times.insert(time_to(tank, {.point = {-5, 0}}, 1 / rate));
    }
    EXPECT_LE(*times.rbegin() - *times.begin(), 0.1);
    EXPECT_GT(*times.begin(), 11);  // A quarter turn, at the least, before it can gain ground.
    EXPECT_LE(*times.rbegin(), 12);
}

TEST(Mover, KeepsEveryLimitWhileGoalsStepsAndSpeedsChange) {
    Dice dice{{1}};
    for (int run = 0; run < 300; ++run) {
        Mover mover = random_mover(dice, run % 2);
        Destination destination;
        for (int step = 0; step < 400; ++step) {
            if (step % 40 == 0) {
                destination = {mover.position + dice.point(dice.one_of({0, 0.1f, 8}), run % 2),
                               dice.one_of({0, 0.3f}), dice.one_of({0, 0, 2, 50})};
                mover.speed = dice.one_of({0, 2, 10, 10});
            }
            const float seconds = dice.between(1.0 / 240, 1.0 / 7);
            const Mover before = mover;
            ASSERT_EQ(steer_to(mover, destination, seconds), Status::ok);
            ASSERT_TRUE(keeps_limits(before, mover, seconds)) << "run " << run << ", step " << step;
        }
    }
}

TEST(Mover, LandsExactlyFromAnyStartAndStaysStill) {
    Dice dice{{2}};
    for (int run = 0; run < 400; ++run) {
        Mover mover = random_mover(dice, run % 2);
        const Destination destination{run % 3 ? dice.point(5, run % 2) : Vec3{}};
        const float seconds = 1 / dice.one_of({7, 30, 60, 240});
        const double bound =
            3 *
            (pi / mover.turn_rate + 2 * mover.speed / mover.acceleration + 17 / std::min(mover.speed, 2.f)) /
            2;
        ASSERT_LE(time_to(mover, destination, seconds), bound) << "run " << run;
        for (int step = 0; step < 20; ++step) steer_to(mover, destination, seconds);
        const Mover rested = mover;
        for (int step = 0; step < 20; ++step) steer_to(mover, destination, seconds);
        ASSERT_EQ(mover.position, destination.point) << "run " << run;
        ASSERT_EQ(mover.velocity, Vec3{});
        ASSERT_LT(distance(mover.facing, rested.facing), 1e-6);
    }
}

TEST(Mover, ABodyThatCanBrakeDoesNotOvershoot) {
    Dice dice{{3}};
    for (int run = 0; run < 400; ++run) {
        Mover mover = random_mover(dice, run % 2);
        const float room = dot(mover.velocity, mover.velocity) / 2 / mover.acceleration;
        const Vec3 way = run % 4 < 2 ? mover.facing : unit(mover.facing + dice.point(0.5, run % 2));
        const Vec3 goal = mover.position + way * (room * dice.one_of({1, 1.3f, 3}) + dice.one_of({0.01f, 2}));
        const float rate = dice.one_of({7, 60, 240});
        for (int step = 0; mover.position != goal; ++step) {
            ASSERT_LT(step, 100 * rate) << "run " << run;
            ASSERT_EQ(steer_to(mover, {goal}, dice.between(0.5, 1) / rate), Status::ok);
            const float left = distance(mover.position, goal);
            const float last_step = mover.acceleration / rate;
            if (length(mover.velocity) > last_step) {
                ASSERT_LE(dot(mover.velocity, mover.velocity) / 2 / mover.acceleration, left + 1e-3)
                    << "run " << run;
            }
            if (run % 4 < 2) {
                ASSERT_LE(dot(mover.position - goal, way), 1e-4) << "run " << run;
            }
        }
    }
}

TEST(Mover, BrakesLateAndReachesACornerAtItsEndSpeed) {
    Mover mover{.speed = 10, .acceleration = 5};
    // 2 s to speed up, 2.22 s to brake at nine tenths of the limit, 2.89 s between, and a few ticks to land.
    EXPECT_NEAR(time_to(mover, {.point = {50, 0}}, tick), 7.11, 4 * tick);
    mover = {.speed = 10, .acceleration = 5};
    while (mover.position.x < 50)
        ASSERT_EQ(steer_to(mover, {.point = {50, 0}, .end_speed = 3}, tick), Status::ok);
    EXPECT_NEAR(mover.velocity.x, 3, 0.1);
}

TEST(Mover, LimitsOfZeroAndAPauseAreLegal) {
    Mover turret{.speed = 0, .turn_rate = pi};
    Mover train{.speed = 1, .turn_rate = 0};
    Mover puck{.velocity = {1, 0}, .speed = 1, .acceleration = 0};
    for (int step = 0; step < 60; ++step) {
        steer_to(turret, {{0, 5}}, tick);
        steer_to(train, {{5, 0}}, tick);
        steer_to(puck, {{0, 5}}, tick);
    }
    EXPECT_EQ(turret.position, Vec3{});
    EXPECT_EQ(turret.facing, Vec3(0, 1));
    EXPECT_NEAR(train.position.x, 1, 1e-5);
    EXPECT_EQ(puck.velocity, Vec3(1, 0));
    const Vec3 before = puck.position;
    EXPECT_EQ(steer_to(puck, {{0, 5}}, 0), Status::ok);
    EXPECT_EQ(puck.position, before);
}

TEST(Mover, TurnsAboutOnTheGroundWhenYIsUp) {
    Mover tank{.speed = 2, .turn_rate = 2, .up = Up::y};
    for (int step = 0; step < 300; ++step) {
        steer_to(tank, {{-3, 0, 0}}, tick);
        ASSERT_EQ(tank.facing.y, 0);
    }
    EXPECT_EQ(tank.position, Vec3(-3, 0, 0));
}

TEST(Mover, TheGroundDriveMatchesTheOneInSpace) {
    Dice dice{{4}};
    for (int run = 0; run < 2000; ++run) {
        Mover mover = random_mover(dice, false);
        const Vec3 goal = dice.point(5);
        const auto flat = [](Vec3 v) { return detail::ground_of(v, Up::z); };
        const auto state = detail::drive({flat(mover.velocity), unit(flat(mover.facing))},
                                         {flat(goal) - flat(mover.position), 0, 0},
                                         {mover.speed, mover.acceleration, mover.turn_rate}, tick);
        steer_to(mover, {goal}, tick);
        ASSERT_LT(distance(state.velocity, flat(mover.velocity)), 1e-5);
        ASSERT_LT(distance(state.facing, flat(mover.facing)), 1e-5);
    }
}

TEST(Mover, FarFromTheOriginSmallStepsAddUpOrAreRefused) {
    Mover mover{.position = {1e7, 1e7}, .speed = 1, .acceleration = 1};
    EXPECT_NEAR(time_to(mover, {{1e7 + 6, 1e7 + 8}}, tick), 10, 0.5);
    mover = {.position = {1e8, 0}, .speed = 1e-6f};
    EXPECT_EQ(steer_along(mover, {1, 0}, tick), Status::invalid_position);
}

TEST(Mover, ATeleportLeavesNoRemainderBehind) {
    Mover mover{.position = {1e7, 0}, .speed = 1};
    steer_along(mover, {1, 0}, 0.25f);
    mover.position = {1, 0};
    steer_along(mover, {1, 0}, 0.25f);
    EXPECT_EQ(mover.position, Vec3(1.25, 0));
}

TEST(Mover, NamesBadInputAndChangesNothing) {
    const auto status_of = [](Mover mover, Destination destination = {{5, 0}}, float seconds = tick) {
        const Status status = steer_to(mover, destination, seconds);
        EXPECT_EQ(mover.position.y, 0);
        return status;
    };
    for (const float bad : {-1.f, NAN}) {
        EXPECT_EQ(status_of({.speed = bad}), Status::invalid_speed);
        EXPECT_EQ(status_of({.acceleration = bad}), Status::invalid_acceleration);
        EXPECT_EQ(status_of({.turn_rate = bad}), Status::invalid_turn_rate);
        EXPECT_EQ(status_of({}, {.point = {0, 5}, .reach = bad}), Status::invalid_distance);
        EXPECT_EQ(status_of({}, {.point = {0, 5}, .end_speed = bad}), Status::invalid_speed);
        EXPECT_EQ(status_of({}, {{0, 5}}, bad), Status::invalid_time);
        Mover mover;
        Wanderer wanderer{.range = bad};
        EXPECT_EQ(steer_wander(mover, wanderer, tick), Status::invalid_distance);
        EXPECT_EQ(pursue({}, {}, bad).status, Status::invalid_time);
    }
    for (const float bad : {INFINITY, NAN}) {
        EXPECT_EQ(status_of({.position = {bad, 0}}), Status::invalid_position);
        EXPECT_EQ(status_of({.velocity = {bad, 0}}), Status::invalid_velocity);
        EXPECT_EQ(status_of({}, {{bad, 5}}), Status::invalid_position);
        const Motion threat{.velocity = {bad, 0}};
        EXPECT_EQ(evade({}, {&threat, 1}).status, Status::invalid_velocity);
    }
    EXPECT_EQ(status_of({.up = Up{7}}), Status::invalid_option);
}

TEST(Pursue, LooksAheadButNeverPastTheMeeting) {
    const Mover hunter{.speed = 5};
    EXPECT_EQ(*pursue(hunter, {{10, 0}, {0, 3}}), Vec3(10, 0));
    EXPECT_EQ(*pursue(hunter, {{10, 0}, {0, 3}}, 1), Vec3(10, 3));
    EXPECT_EQ(*pursue(hunter, {{10, 0}, {-15, 0}}, 9), Vec3(2.5, 0));
    EXPECT_EQ(*pursue({.speed = 0}, {}, 1), Vec3{});
}

TEST(Evade, RunsFromWhereAThreatWillBeButNeverIntoIt) {
    const Motion crossing{{4, 0}, {0, 3}};
    EXPECT_EQ(*evade({}, {&crossing, 1}), Vec3(-1, 0));
    EXPECT_LT(distance(*evade({}, {&crossing, 1}, 0.5f), unit({-4, -1.5})), 1e-6);
    const Motion charging{{4, 0}, {-50, 0}};
    EXPECT_EQ(*evade({}, {&charging, 1}, 1), Vec3(-1, 0));
    const Motion on_top{};
    EXPECT_EQ(*evade({.facing = {0, 2}}, {&on_top, 1}), Vec3(0, 1));
    EXPECT_EQ(*evade({}, {}), Vec3{});
}

TEST(Evade, C13LeavesSidewaysBetweenTwoAndKeepsToThatSide) {
    for (const Up up : {Up::z, Up::y}) {
        Mover prey{.speed = 4, .up = up};
        std::vector<Motion> chasers{{{-5, 0}}, {{5, 0}}};
        Vec3 first{};
        for (int step = 0; step < 600; ++step) {
            const Vec3 away = *evade(prey, chasers);
            if (step == 0) first = away;
            ASSERT_GT(dot(away, first), 0.999);
            steer_along(prey, away, tick);
            for (Motion& chaser : chasers) {
                chaser.position = *follow({chaser.position, prey.position, 2, tick});
                ASSERT_GT(distance(chaser.position, prey.position), 3);
            }
        }
        EXPECT_NEAR(std::abs(up == Up::z ? prey.position.y : prey.position.z), 40, 0.01);
    }
}

TEST(Evade, SlipsOutOfARingWithoutDithering) {
    Dice dice{{5}};
    for (int run = 0; run < 120; ++run) {
        const bool in_space = run % 3 == 2;
        std::vector<Motion> chasers(2 + run % 4);
        for (std::size_t i = 0; i < chasers.size(); ++i) {
            const float angle = 2 * pi * static_cast<float>(i) / static_cast<float>(chasers.size());
            chasers[i].position = *direction_of(angle) * 10 + dice.point(run % 3 ? 3 : 0, in_space);
        }
        Mover prey{.speed = 4};
        int swerves = 0;
        for (int step = 0; step < 400; ++step) {
            const Vec3 away = *evade(prey, chasers);
            swerves += step > 0 && dot(away, prey.facing) < 0.9;
            steer_along(prey, away, tick);
            for (Motion& chaser : chasers) {
                chaser.position = *follow({chaser.position, prey.position, 1.5f, tick});
                ASSERT_GT(distance(chaser.position, prey.position), 1) << "run " << run;
            }
        }
        EXPECT_LE(swerves, 2) << "run " << run;
        EXPECT_GT(length(prey.position), 18) << "run " << run;
        EXPECT_TRUE(in_space || prey.position.z == 0);
    }
}

TEST(Evade, OnTheGroundItAgreesWithEvasionInSpace) {
    Dice dice{{7}};
    for (int run = 0; run < 500; ++run) {
        std::vector<Motion> threats(1 + run % 7);
        detail::Evasion evasion;
        for (Motion& threat : threats) {
            threat.position = dice.point(10);
            evasion.add_threat(detail::ground_of(threat.position, Up::z));
        }
        const Vec3 velocity = run % 2 ? dice.point(1) : Vec3{};
        const Vec3 away = *evade({.velocity = velocity}, threats);
        ASSERT_LT(distance(evasion.direction({velocity.x, velocity.y}), {away.x, away.y}), 1e-5)
            << "run " << run;
    }
}

TEST(Evade, C13OnTheGroundKeepsItsSide) {
    detail::Evasion evasion;
    evasion.add_threat({5, 0});
    evasion.add_threat({-5, 0});
    EXPECT_NEAR(std::abs(evasion.direction({1, 0}).y), 1, 1e-9);
    EXPECT_NEAR(evasion.direction({0.9, 0.1}).y, 1, 1e-9);
    EXPECT_NEAR(evasion.direction({0.9, -0.1}).y, -1, 1e-9);
}

TEST(Evade, TheNearestOfAHordeCountMost) {
    std::vector<Motion> horde(100, {{0, 100}});
    horde[70] = {{1, 0}};
    EXPECT_LT(evade({}, horde)->x, -0.99);
}

TEST(Wander, StaysInItsRangeAndVisitsMostOfIt) {
    std::uint64_t seed = 0;
    for (const int rate : {7, 60, 240}) {
        // The last two leave a range that is four and two turning circles wide.
        for (const float turn_rate : {unlimited, 6.f, 1.6f, 0.8f}) {
            for (const float acceleration : {unlimited, 3.f}) {
                SCOPED_TRACE(testing::Message()
                             << rate << " ticks, turn " << turn_rate << ", acceleration " << acceleration);
                const Mover mover{.speed = 4, .acceleration = acceleration, .turn_rate = turn_rate};
                const Roaming roaming = measure(roam(mover, {.range = 10, .seed = ++seed}, rate), 10);
                EXPECT_LE(roaming.farthest, 1.3);
                EXPECT_GE(roaming.visited, 0.85);
                EXPECT_LE(roaming.at_rim, 0.35);
                EXPECT_LE(roaming.winding, 0.5);
            }
        }
    }
}

TEST(Wander, OnTheGroundDriveItStaysInRangeToo) {
    using namespace detail;
    for (const double seconds : {1.0 / 7, 1.0 / 240}) {
        for (const double turn_rate : {infinity, 3.0, 1.0}) {
            Random random{static_cast<std::uint64_t>(1 / seconds)};
            DriveState state;
            Vec2 position;
            Vec2 wanted;
            std::vector<Vec3> track;
            for (int step = 0; step * seconds < 300; ++step) {
                wanted = detail::wander(wanted, random, {position, {}, 3, 3, turn_rate, seconds});
                state = drive(state, {wanted * 100, 0, 3}, {3, infinity, turn_rate}, seconds);
                position += state.velocity * seconds;
                track.emplace_back(position.x, position.y);
            }
            EXPECT_LE(measure(track, 3).farthest, 1.3);
            EXPECT_GE(measure(track, 3).visited, 0.85);
        }
    }
}

TEST(Wander, AnyBodyKeepsInAnyRange) {
    Dice dice{{6}};
    for (std::uint64_t run = 0; run < 150; ++run) {
        Mover mover = random_mover(dice, false);
        mover.position = mover.velocity = {};
        const Wanderer wanderer{.range = dice.one_of({0.2f, 2, 20}), .seed = run, .flies = run % 2 == 1};
        const auto track = roam(mover, wanderer, run % 3 ? 7 : 30, 100);
        EXPECT_LE(measure(track, wanderer.range).farthest, 1.3) << "run " << run;
        EXPECT_EQ(track.back().z != 0, wanderer.flies);
    }
}

TEST(Wander, ComesBackFromFarOutside) {
    const Mover mover{.position = {100, 0}, .speed = 5, .turn_rate = 2};
    EXPECT_LE(length(roam(mover, {.range = 5}, 60, 23).back()), 6.5);
    EXPECT_EQ(roam(mover, {.range = 0}, 60, 23).back(), Vec3{});
}

TEST(Wander, ASeedGivesOneTrackAtAnyTickRate) {
    const Mover mover{.speed = 2};
    const Vec3 end = roam(mover, {.range = 10, .seed = 1}, 240, 8).back();
    EXPECT_LT(distance(roam(mover, {.range = 10, .seed = 1}, 20, 8).back(), end), 0.5);
    EXPECT_GT(distance(roam(mover, {.range = 10, .seed = 2}, 240, 8).back(), end), 1);
}

TEST(Steering, MetersAndPixelsGiveTheSamePicture) {
    const auto play = [](float scale) {
        Mover cat{.speed = 3 * scale, .acceleration = 6 * scale};
        Mover tank{
            .position = Vec3{4, 1} * scale, .speed = 2 * scale, .acceleration = 3 * scale, .turn_rate = 2};
        Mover mouse{.position = Vec3{-2, 1} * scale, .speed = scale};
        Wanderer wanderer{.range = 6 * scale, .seed = 3};
        Vec3 ghost{};
        std::vector<Vec3> picture;
        for (int step = 0; step < 1200; ++step) {
            steer_wander(cat, wanderer, tick);
            const std::vector<Motion> others{{cat.position, cat.velocity}, {tank.position, tank.velocity}};
            steer_to(tank, {*pursue(tank, others[0], 1), scale / 2}, tick);
            steer_along(mouse, *evade(mouse, others, 1), tick);
            ghost = *follow({ghost, cat.position, scale, tick, Directions::eight});
            for (const Vec3 point : {cat.position, tank.position, mouse.position, ghost})
                picture.push_back(point / scale);
        }
        return picture;
    };
    EXPECT_EQ(play(1), play(64));
}
