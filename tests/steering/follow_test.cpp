#include <gtest/gtest.h>
#include <harrier/hysteresis.hpp>
#include <harrier/steering.hpp>
#include <harrier/trail.hpp>

#include <array>

#include "steering/dice.hpp"

using namespace harrier;

namespace {

constexpr float tick = 1.f / 60;

/// Takes one step, and says whether it was in a new direction.
bool step_turns(FollowDef& def) {
    const Vec3 next = *follow(def);
    const Vec3 step = next - def.position;
    const bool turned = dot(step, def.previous_step) < 0.99f * length(step) * length(def.previous_step);
    def.position = next;
    def.previous_step = step;
    return turned;
}

bool is_allowed(Vec3 step, Directions directions) {
    const bool straight = step.x == 0 || step.y == 0;
    const bool diagonal = std::abs(std::abs(step.x) - std::abs(step.y)) < 1e-5;
    return directions == Directions::any || straight || (directions == Directions::eight && diagonal);
}

float way_length(Vec3 offset, Directions directions) {
    const float x = std::abs(offset.x);
    const float y = std::abs(offset.y);
    if (directions == Directions::four) return x + y;
    return directions == Directions::any ? length(offset) : std::abs(x - y) + std::min(x, y) * std::sqrt(2.f);
}

}  // namespace

TEST(Heading, AgreesWithTheMathLibraryInEveryQuadrantAndOnTheAxes) {
    for (int x = -3; x <= 3; ++x) {
        for (int y = -3; y <= 3; ++y) {
            const float heading = *heading_of({x, y, 9});
            EXPECT_NEAR(heading, std::atan2(y, x), 1e-6);
            EXPECT_EQ(*heading_of({x, 9, y}, Up::y), heading);
            EXPECT_LT(distance(*direction_of(heading) * length({x, y}), {x, y}), 1e-6);
            EXPECT_LT(distance(*direction_of(heading, Up::y) * length({x, y}), {x, 0, y}), 1e-6);
        }
    }
}

TEST(Heading, WrapsAndTurnsTheShortWay) {
    EXPECT_EQ(*wrap_angle(pi), pi);
    EXPECT_NEAR(*wrap_angle(7 * pi / 2), -pi / 2, 1e-6);
    EXPECT_LE(std::abs(*wrap_angle(-3e38f)), pi);
    EXPECT_NEAR(*turn_heading(3, -3, 0.2f), 3.2 - 2 * pi, 1e-6);
    EXPECT_EQ(*turn_heading(3, -3, unlimited), -3);
    EXPECT_LT(distance(*turn_facing({2, 0}, {0, 0, 5}, pi / 6), {std::sqrt(0.75), 0, 0.5}), 1e-6);
    EXPECT_LT(distance(*turn_facing({1, 0}, {-1, 0}, pi / 2, Up::y), {0, 0, 1}), 1e-6);
    EXPECT_EQ(*turn_facing({0, 3}, {}, 1), Vec3(0, 1));
}

TEST(Follow, TakesTheShortestAllowedWayAtFullSpeedAndLands) {
    Dice dice{{1}};
    for (int run = 0; run < 600; ++run) {
        FollowDef def{dice.point(5), dice.point(5), dice.between(2, 30), tick,
                      static_cast<Directions>(run % 3)};
        const float step = def.speed * tick;
        const float steps = way_length(def.target - def.position, def.directions) / step;
        int turns = 0;
        for (int taken = 0; def.position != def.target; ++taken) {
            ASSERT_LT(taken, steps + 2);
            turns += step_turns(def);
            ASSERT_LE(length(def.previous_step), step + 1e-5);
            ASSERT_TRUE(is_allowed(def.previous_step, def.directions));
            ASSERT_GE(def.previous_step.x * (def.target.x - def.position.x), 0);
            ASSERT_GE(def.previous_step.y * (def.target.y - def.position.y), 0);
        }
        EXPECT_LE(turns, 3);
        EXPECT_EQ(*follow(def), def.target);
    }
}

TEST(Follow, ArcadeStylesNeitherShiverNorZigzagBehindAMovingTarget) {
    for (const Directions directions : {Directions::four, Directions::eight}) {
        for (int degrees = 0; degrees < 360; degrees += 5) {
            const Vec3 way = *direction_of(static_cast<float>(degrees) * pi / 180);
            FollowDef def{.target = {20, 0}, .speed = 3, .seconds = tick, .directions = directions};
            int turns = 0;
            for (int step = 0; step < 600 && distance(def.position, def.target) > 1; ++step) {
                def.target += way * (2 * tick);
                turns += step_turns(def);
                ASSERT_NEAR(length(def.previous_step), 3 * tick, 1e-5);
            }
            EXPECT_LE(turns, 6) << degrees;
        }
    }
}

TEST(Follow, LandsInSpaceWithEitherUpAxis) {
    Dice dice{{2}};
    for (int run = 0; run < 300; ++run) {
        FollowDef def{
            dice.point(5, true),     dice.point(5, true), 6, tick, static_cast<Directions>(run % 3), {},
            static_cast<Up>(run % 2)};
        for (int taken = 0; def.position != def.target; ++taken) {
            ASSERT_LT(taken, 300);
            step_turns(def);
            ASSERT_LE(length(def.previous_step), 0.1 + 1e-5);
        }
    }
}

TEST(Follow, FarFromTheOriginItMovesOrRefuses) {
    int refused = 0;
    for (float x = 1; x < 5e8f; x *= 2) {
        for (const Vec3 offset : {Vec3{4096, 0}, Vec3{4096, 4096}}) {
            const FollowDef def{{x, 0}, Vec3{x, 0} + offset, 3, tick};
            const Result<Vec3> next = follow(def);
            EXPECT_EQ(next.status, next->x > x ? Status::ok : Status::invalid_position);
            refused += !next;
            EXPECT_TRUE(next || x > 1e5);
        }
    }
    EXPECT_GT(refused, 0);
}

TEST(Follow, NamesBadInput) {
    EXPECT_EQ(follow({.target = {NAN, 0}}).status, Status::invalid_position);
    EXPECT_EQ(follow({.speed = -1}).status, Status::invalid_speed);
    EXPECT_EQ(*follow({.position = {3, 4}, .speed = -1}), Vec3(3, 4));
    EXPECT_EQ(follow({.seconds = INFINITY}).status, Status::invalid_time);
    EXPECT_EQ(follow({.directions = Directions{3}}).status, Status::invalid_option);
    EXPECT_EQ(heading_of({NAN, 0}).status, Status::invalid_velocity);
    EXPECT_EQ(direction_of(INFINITY).status, Status::invalid_angle);
    EXPECT_EQ(wrap_angle(NAN).status, Status::invalid_angle);
    EXPECT_EQ(turn_heading(0, 1, -1).status, Status::invalid_angle);
    EXPECT_EQ(turn_facing({1, 0}, {0, 1}, NAN).status, Status::invalid_angle);
}

TEST(Hysteresis, ASwitchHoldsInItsDeadBandEitherWayUp) {
    for (const float sign : {1.f, -1.f}) {
        const SwitchDef def{.on_at = 5 * sign, .off_at = 3 * sign};
        EXPECT_FALSE(*switch_for(4 * sign, false, def));
        EXPECT_TRUE(*switch_for(5 * sign, false, def));
        EXPECT_TRUE(*switch_for(4 * sign, true, def));
        EXPECT_FALSE(*switch_for(3 * sign, true, def));
    }
    EXPECT_TRUE(*switch_for(2, true, {2, 2}));
    EXPECT_EQ(switch_for(NAN, true, {}).status, Status::invalid_number);
    EXPECT_TRUE(*switch_for(NAN, true, {}));
}

TEST(Hysteresis, ASwingInsideItChangesNoBand) {
    const std::array<float, 3> thresholds{2, 5, 9};
    Dice dice{{3}};
    for (const int start : {1, 2}) {
        int band = start;
        for (int step = 0; step < 10000; ++step) {
            band = *band_for(dice.between(5.001, 6), band, {thresholds, 1});
            ASSERT_EQ(band, start);
        }
    }
}

TEST(Hysteresis, AJumpLandsInTheRightBandAtOnce) {
    const std::array<float, 3> thresholds{2, 5, 9};
    const BandsDef bands{thresholds, 1};
    EXPECT_EQ(*band_for(5.5f, 0, bands), 2);
    EXPECT_EQ(*band_for(50, 0, bands), 3);
    EXPECT_EQ(*band_for(2, 3, bands), 0);
    EXPECT_EQ(*band_for(2.5f, -1, bands), 1);
    EXPECT_EQ(*band_for(3.01f, 0, bands), 1);
    EXPECT_EQ(*band_for(7, -1, {}), 0);
}

TEST(Hysteresis, NamesBadBands) {
    const std::array<float, 3> thresholds{2, 5, 5};
    const auto good = std::span(thresholds).first(2);
    EXPECT_EQ(band_for(1, 2, {thresholds}).status, Status::bands_out_of_order);
    EXPECT_EQ(band_for(1, 0, {good, -1}).status, Status::invalid_number);
    EXPECT_EQ(band_for(1, 3, {good}).status, Status::invalid_number);
    EXPECT_EQ(*band_for(NAN, 2, {good}), 2);
}

TEST(Trail, KeepsTheLastPositionsAndCopiesAsAValue) {
    Trail trail = *Trail::make({.capacity = 3});
    for (int x = 0; x < 5; ++x) trail.add({x, 0});
    const Trail copy = trail;
    trail.clear();
    EXPECT_EQ(trail.behind(0).status, Status::no_points);
    EXPECT_EQ(copy.size(), 3);
    EXPECT_EQ(*copy.point(0), Vec3(4, 0));
    EXPECT_EQ(*copy.point(2), Vec3(2, 0));
    EXPECT_EQ(*copy.behind(1.5f), Vec3(2.5, 0));
    EXPECT_EQ(*copy.behind(9), Vec3(2, 0));
    EXPECT_EQ(copy.point(3).status, Status::invalid_number);
}

TEST(Trail, SpacesItsPointsEvenlyOnTheTrackAtAnySpeed) {
    Dice dice{{4}};
    Trail trail = *Trail::make({.capacity = 20, .spacing = 0.5f});
    Vec3 head{};
    for (int step = 0; step < 2000; ++step) {
        head += dice.point(dice.one_of({0, 0.1f, 3}), true);
        ASSERT_EQ(trail.add(head), Status::ok);
        ASSERT_LE(distance(*trail.point(0), head), 0.5001);
        for (int i = 1; i < trail.size(); ++i)
            ASSERT_NEAR(distance(*trail.point(i), *trail.point(i - 1)), 0.5, 1e-4);
    }
    EXPECT_EQ(trail.size(), 20);
}

TEST(Trail, ALeapCostsNoMoreThanItsCapacity) {
    Trail trail = *Trail::make({.capacity = 4, .spacing = 0.25f});
    trail.add({-1e9, 0});
    trail.add({0, 0});
    EXPECT_EQ(*trail.point(3), Vec3(-0.75, 0));
}

TEST(Trail, NamesBadInput) {
    EXPECT_EQ(Trail::make({.capacity = 0}).status, Status::invalid_number);
    EXPECT_EQ(Trail::make({.capacity = 1 << 30}).status, Status::too_large);
    EXPECT_EQ(Trail::make({.spacing = -1}).status, Status::invalid_distance);
    EXPECT_EQ(Trail{}.add({NAN, 0}), Status::invalid_position);
    EXPECT_EQ(Trail{}.behind(-1).status, Status::invalid_distance);
}
