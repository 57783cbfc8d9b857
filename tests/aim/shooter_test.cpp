#include <harrier/homing.hpp>
#include <harrier/marksman.hpp>
#include <harrier/turret.hpp>

#include <array>
#include <limits>
#include <set>

#include "flight.hpp"
#include "shooting_range.hpp"

using namespace harrier;
using namespace flight;
using namespace shooting_range;

namespace {

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
constexpr float degree = pi / 180;
constexpr float tick = 1.f / 60;
constexpr AimDef gun{.speed = 20};

static_assert(std::is_trivially_copyable_v<Turret> && std::is_trivially_copyable_v<Marksman>);

Vec3 toward(float degrees) { return Vec3{std::cos(degrees * degree), std::sin(degrees * degree)} * 10; }

Tracking track_one(Turret& turret, const AimTarget& target, float seconds = tick) {
    return track(turret, gun, {&target, 1}, seconds);
}

TEST(Turret, S9CommitsToOneTarget) {
    Turret turret{.turn_rate = 30 * degree};
    const AimDef weapon{.speed = 20, .range = 15};
    std::array<AimTarget, 2> targets{{{.id = 1}, {.id = 2}}};
    int ticks = 0;
    for (bool ready = false; !ready && ticks < 600; ++ticks) {
        const float sway = ticks / 30 % 2 == 0 ? -0.1f : 0.1f;
        targets[0].position = {0, 10 + sway};
        targets[1].position = {0, -10 + sway};
        ready = track(turret, weapon, targets, tick).ready;
        ASSERT_EQ(turret.target, 1u);
    }
    EXPECT_NEAR(ticks, 180, 1);

    targets[0].position = {0, 16};
    EXPECT_FALSE(track(turret, weapon, targets, tick).ready);
    EXPECT_EQ(turret.target, 2u);
    targets[1].position = {0, -17};
    EXPECT_EQ(track(turret, weapon, targets, tick).status, AimStatus::out_of_range);
    EXPECT_FALSE(turret.target);
    EXPECT_EQ(track(turret, weapon, {}, tick).status, AimStatus::no_target);
}

TEST(Turret, S12KeepsOutOfItsBlindSide) {
    Turret turret{.turn_rate = 90 * degree, .heading = 140 * degree, .arc_width = 300 * degree};
    EXPECT_NEAR(track_one(turret, {.position = toward(-140)}, 0).wait, 3.11, 0.01);
    int ticks = 0;
    for (bool ready = false; !ready && ticks < 600; ++ticks) {
        const float before = turret.heading;
        ready = track_one(turret, {.position = toward(-140)}).ready;
        ASSERT_LT(turret.heading, before);
        ASSERT_LE(before - turret.heading, 1.501 * degree);
    }
    EXPECT_NEAR(ticks / 60.0, 3.11, tick);
    const Tracking behind = track_one(turret, {.position = toward(180)});
    EXPECT_EQ(behind.status, AimStatus::out_of_arc);
    EXPECT_FALSE(behind.ready);
}

TEST(Turret, GoesTheShortWayWithNoBlindSide) {
    Turret turret{.turn_rate = 90 * degree, .heading = 140 * degree};
    EXPECT_NEAR(track_one(turret, {.position = toward(-140)}, 0).wait, 80.0 / 90, 1e-3);
}

TEST(Turret, PassesOverANearerTargetThatItCannotHit) {
    Turret turret{.arc_center = pi, .arc_width = pi};
    const std::array<AimTarget, 3> targets{{{1, {2, 0}}, {2, {-9, 0}}, {3, {-5, 1}}}};
    EXPECT_TRUE(track(turret, gun, targets, tick).ready);
    EXPECT_EQ(turret.target, 3u);
    turret.target = 2;
    EXPECT_TRUE(is_at(track(turret, gun, targets, tick).direction, {-1, 0}));
}

TEST(Turret, LeadsForTheTimeThatItTakesToTurn) {
    // At its nearest the target crosses faster than the barrel turns.
    for (const float step : {1.f / 20, 1.f / 60, 1.f / 240}) {
        Turret turret{.turn_rate = 30 * degree, .heading = -60 * degree};
        AimTarget target{.position = {6, -3}, .velocity = {0, 6}};
        const Tracking first = track_one(turret, target, 0);
        Tracking now = first;
        float time = 0;
        for (; !now.ready && time < 10; time += step) {
            target.position += target.velocity * step;
            now = track_one(turret, target, step);
        }
        EXPECT_GT(first.wait, 4);
        EXPECT_NEAR(time, first.wait, step + 0.01);
        EXPECT_TRUE(is_at(now.direction, first.shot.direction, 0.005));
        EXPECT_TRUE(is_at(now.direction, now.shot.direction, 0.0011));
        EXPECT_LT(miss_of(with_target(gun, target), now.shot), 1e-3);
    }
}

TEST(Turret, WaitsForATargetThatIsComingRoundToIt) {
    Turret turret{.turn_rate = 20 * degree};
    AimTarget target{.position = {5, 9}, .velocity = {0, -8}};
    const Tracking first = track_one(turret, target, 0);
    EXPECT_LT(first.wait, 1);
    target.position += target.velocity * first.wait;
    EXPECT_TRUE(track_one(turret, target, first.wait).ready);
}

TEST(Turret, PitchesWithinItsLimitsAboutEitherAxis) {
    for (const Up up : {Up::z, Up::y}) {
        const auto point = [&](float across, float height) { return detail::lift({0, across}, height, up); };
        Turret turret{.turn_rate = 1, .heading = pi / 2, .highest_pitch = 50 * degree, .up = up};
        EXPECT_NEAR(track_one(turret, {.position = point(10, 10)}, 0).wait, pi / 4, 1e-3);
        EXPECT_TRUE(
            is_at(track_one(turret, {.position = point(10, 10)}, 1).direction, point(0.7071f, 0.7071f)));
        EXPECT_EQ(track_one(turret, {.position = point(10, 20)}).status, AimStatus::out_of_arc);
        EXPECT_TRUE(track_one(turret, {.position = point(0, -5)}, 3).ready);
        EXPECT_FLOAT_EQ(turret.heading, pi / 2);
    }
}

TEST(Turret, StaysPutWhenStunnedOrGivenInvalidInput) {
    Turret turret{.turn_rate = 0, .heading = 1};
    EXPECT_EQ(track_one(turret, {.id = 5, .position = {9, 0}}).wait, unlimited);
    turret.turn_rate = 1;
    EXPECT_EQ(track_one(turret, {.position = {not_a_number, 0}}).status, AimStatus::invalid_position);
    EXPECT_EQ(track_one(turret, {}, -1).status, AimStatus::invalid_time);
    EXPECT_EQ(track(turret, {}, {}, tick).status, AimStatus::invalid_speed);
    turret.arc_width = -1;
    EXPECT_EQ(track_one(turret, {}).status, AimStatus::invalid_angle);
    turret.turn_rate = not_a_number;
    EXPECT_EQ(track_one(turret, {}).status, AimStatus::invalid_turn_rate);
    EXPECT_EQ(turret.heading, 1);
    EXPECT_EQ(turret.target, 5u);
}

/// Flies a homing shot for up to 10 seconds, and gives its closest approach.
float closest_approach(HomingDef def, float step) {
    const float speed = length(def.velocity);
    float closest = unlimited;
    for (float time = 0; time < 10 && closest > 0.05f; time += step) {
        const Vec3 velocity = *home(def, step);
        EXPECT_NEAR(length(velocity), speed, 1e-3);
        EXPECT_LE(distance(velocity, def.velocity) / speed, def.turn_rate * step + 1e-5);
        def.velocity = velocity;
        const Vec3 apart = def.target - def.position;
        const Vec3 change = (def.target_velocity - velocity) * step;
        closest = std::min(
            closest,
            length(apart + change * std::clamp(-dot(apart, change) / dot(change, change), 0.f, 1.f)));
        def.position += velocity * step;
        def.target += def.target_velocity * step;
    }
    return closest;
}

TEST(Homing, HitsFromAnyLaunchAngleAtAnyFrameRate) {
    for (const float step : {1.f / 10, 1.f / 60, 1.f / 240}) {
        for (int degrees = 0; degrees < 360; degrees += 15) {
            const Vec3 launch = toward(static_cast<float>(degrees)) * 2;
            EXPECT_LE(closest_approach({{}, launch, {40, 0}, {}, 3}, step), 0.05) << degrees;
            EXPECT_LE(closest_approach({{}, launch, {40, 0, 15}, {2, 7, -3}, 3}, step), 0.05) << degrees;
        }
    }
}

TEST(Homing, TurnsByTheGainTimesTheLineOfSight) {
    const Vec3 velocity =
        *home({.velocity = {20, 0}, .target = {50, 0}, .target_velocity = {0, 5}, .gain = 3}, 0.01f);
    EXPECT_NEAR(std::atan2(velocity.y, velocity.x), 3 * (5.0 / 50) * 0.01, 1e-6);
}

TEST(Homing, HoldsACollisionCourse) {
    const HomingDef def{.velocity = {8, 6}, .target = {30, 0}, .target_velocity = {0, 6}};
    EXPECT_TRUE(is_at(*home(def, tick), def.velocity, 1e-6));
}

TEST(Homing, TurnsRoundInThePlaneFromDeadAstern) {
    EXPECT_TRUE(is_at(*home({.velocity = {-5, 0}, .target = {9, 0}, .turn_rate = pi / 2}, 1), {0, -5}));
    EXPECT_LE(closest_approach({{}, {0, 0, -20}, {0, 0, 40}, {}, 3}, tick), 0.05);
}

TEST(Homing, ComesRoundForATargetInsideItsTurningCircle) {
    for (int degrees = 30; degrees < 180; degrees += 15) {
        EXPECT_LE(closest_approach({{}, {20, 0}, toward(static_cast<float>(degrees)) * 0.5f, {}, 2}, tick),
                  0.05)
            << degrees;
    }
}

TEST(Homing, NamesWhatIsInvalid) {
    EXPECT_EQ(home({.target = {not_a_number, 0}}, tick).status, Status::invalid_position);
    EXPECT_EQ(home({.velocity = {not_a_number, 0}}, tick).status, Status::invalid_velocity);
    EXPECT_EQ(home({.turn_rate = -1}, tick).status, Status::invalid_turn_rate);
    EXPECT_EQ(home({.gain = -1}, tick).status, Status::invalid_number);
    EXPECT_EQ(home({}, -1).status, Status::invalid_time);
}

/// Shows a marksman a target that keeps one velocity.
void watch_run(Marksman& marksman, AimTarget& target, float seconds, float step = tick) {
    for (long i = std::lround(seconds / step); i > 0; --i) {
        target.position += target.velocity * step;
        ASSERT_EQ(marksman.watch(target.position, step), Status::ok);
    }
}

TEST(Marksman, WithNoFlawsAimsExactlyFromPositionsAlone) {
    Marksman marksman({.error = 0});
    AimTarget target{.position = {15, -5, 2}, .velocity = {1, 5, -1}};
    watch_run(marksman, target, 0.4f);
    EXPECT_TRUE(is_at(marksman.shoot(gun).velocity, aim(with_target(gun, target)).velocity, 0.01));
}

TEST(Marksman, ReactsLateAtAnyFrameRate) {
    for (const float step : {1.f / 20, 1.f / 60, 1.f / 1000}) {
        Marksman marksman({.reaction_time = 0.3f, .smoothing = 0, .error = 0});
        AimTarget target{.position = {15, 0}, .velocity = {0, 5}};
        watch_run(marksman, target, 0.3f, step);
        EXPECT_EQ(marksman.shoot(gun).status, AimStatus::no_target);
        watch_run(marksman, target, 1, step);
        target.velocity = {0, -5};
        watch_run(marksman, target, 0.3f, step);
        EXPECT_NEAR(marksman.guess(gun).value().velocity.y, 5, 0.01);
        watch_run(marksman, target, 0.05f, step);
        EXPECT_NEAR(marksman.guess(gun).value().velocity.y, -5, 0.01);
        marksman.forget();
        EXPECT_FALSE(marksman.guess(gun));
    }
}

TEST(Marksman, JudgesVelocityOverItsSmoothingTime) {
    Marksman marksman({.reaction_time = 0, .smoothing = 0.5f});
    AimTarget target{.position = {15, 0}};
    watch_run(marksman, target, 5);
    target.velocity = {0, 1};
    watch_run(marksman, target, 0.5f);
    EXPECT_NEAR(marksman.guess(gun).value().velocity.y, 1 - std::exp(-1.0), 1e-3);
}

/// The deviation of instant shots at a still target along +x, in radians about y and z.
Vec3 scatter_after(float seconds, MarksmanDef def, float step = tick) {
    Vec3 sum;
    for (def.seed = 0; def.seed < 500; ++def.seed) {
        Marksman marksman(def);
        AimTarget target{.position = {30, 0}};
        watch_run(marksman, target, seconds, step);
        const Vec3 direction = marksman.shoot({.speed = unlimited}).direction;
        sum += Vec3{0, direction.y * direction.y, direction.z * direction.z} / 500;
    }
    return {0, std::sqrt(sum.y), std::sqrt(sum.z)};
}

TEST(Marksman, ErrorSettlesWhileItTracks) {
    MarksmanDef def{.reaction_time = 0, .error = 0.02f, .settle_time = 0.4f};
    EXPECT_TRUE(is_at(scatter_after(tick, def), {0, 0.06, 0}, 0.006));
    EXPECT_TRUE(is_at(scatter_after(3, def), {0, 0.02, 0}, 0.002));
    EXPECT_TRUE(is_at(scatter_after(3, def, 0.25f), {0, 0.02, 0}, 0.002));
    EXPECT_EQ(scatter_after(tick, def).z, 0);
    def.vertical_error = 0.5f;
    def.up = Up::y;
    EXPECT_TRUE(is_at(scatter_after(3, def, 0.25f), {0, 0.01, 0.02}, 0.002));
}

TEST(Marksman, ErrorDriftsAndDoesNotJump) {
    Marksman marksman({.error = 0.02f, .settle_time = 0});
    AimTarget target{.position = {1, 0}};
    watch_run(marksman, target, 1);
    float size = 0;
    float change = 0;
    for (int i = 0; i < 3000; ++i) {
        const float before = marksman.guess(gun).value().position.y;
        watch_run(marksman, target, tick);
        size += std::abs(before);
        change += std::abs(marksman.guess(gun).value().position.y - before);
    }
    EXPECT_GT(change / size, 0.02);
    EXPECT_LT(change / size, 0.1);  // Fresh errors on each tick would give 1.41.
}

Marksman after_watching_a_dodger(const MarksmanDef& def) {
    Marksman marksman(def);
    AimTarget target{.position = {10, 0}, .velocity = {0, -5}};
    for (const float seconds : {1.f, 1.f, 1.f, 1.f, 0.5f}) {
        target.velocity = -target.velocity;
        watch_run(marksman, target, seconds);
    }
    return marksman;
}

TEST(Marksman, SpreadsShotsBetweenGoingOnAndTurningBack) {
    for (const float spread : {0.f, 1.f}) {
        Marksman marksman = after_watching_a_dodger({.skill = 1, .error = 0, .spread = spread});
        std::set<float> leads;
        for (int i = 0; i < 200; ++i) {
            leads.insert(marksman.guess(gun).value().velocity.y);
            marksman.fired();
        }
        EXPECT_NEAR(*leads.rbegin(), 5, 0.1);
        // At the soonest it turns now, after going on for the 0.15 s of reaction, and runs back for 0.5 s.
        EXPECT_GE(*leads.begin(), 5 * (0.15 - 0.5) / 0.65);
        EXPECT_EQ(*leads.begin() < -1, spread > 0);
        EXPECT_EQ(leads.size() > 50, spread > 0);
    }
}

TEST(Marksman, DoesNotTakeSlowPhysicsForDodging) {
    for (const int frame_rate : {60, 144}) {
        for (const int physics_rate : {30, 50}) {
            Marksman spreading({.spread = 1});
            Marksman steady({.spread = 0});
            for (int frame = 0; frame < 5 * frame_rate; ++frame) {
                const int steps = frame * physics_rate / frame_rate;
                for (Marksman* marksman : {&spreading, &steady}) {
                    marksman->watch({15, 5.0 * steps / physics_rate}, 1.f / static_cast<float>(frame_rate));
                }
                ASSERT_EQ(spreading.shoot(gun).velocity, steady.shoot(gun).velocity);
            }
        }
    }
}

TEST(Marksman, ACopyOrAnEqualSeedFiresTheSameShots) {
    Marksman marksman = after_watching_a_dodger({.seed = 3});
    Marksman twin = after_watching_a_dodger({.seed = 3});
    Marksman copy = marksman;
    Marksman other = after_watching_a_dodger({.seed = 4});
    EXPECT_EQ(copy.watch({not_a_number, 0}, tick), Status::invalid_position);
    EXPECT_EQ(copy.watch({}, -1), Status::invalid_time);
    EXPECT_EQ(copy.shoot({}).status, AimStatus::invalid_speed);
    for (int i = 0; i < 20; ++i) {
        const Vec3 velocity = marksman.shoot(gun).velocity;
        EXPECT_EQ(twin.shoot(gun).velocity, velocity);
        EXPECT_EQ(copy.shoot(gun).velocity, velocity);
        EXPECT_NE(other.shoot(gun).velocity, velocity);
    }
}

TEST(Marksman, RefusesTraitsOutOfRange) {
    for (const MarksmanDef& def :
         {MarksmanDef{.skill = 1.1f}, {.skill = not_a_number}, {.reaction_time = -1}, {.spread = 2}}) {
        Marksman marksman(def);
        EXPECT_EQ(marksman.watch({}, tick), Status::invalid_number);
        EXPECT_EQ(marksman.shoot(gun).status, AimStatus::invalid_number);
    }
}

TEST(HitRates, RiseWithSkill) {
    for (const Trials trials :
         {Trials{Runner::straight, 300}, {Runner::circling, 1000}, {Runner::dodging, 3000}}) {
        double last = 0;
        for (const float skill : {0.f, 0.5f, 1.f}) {
            const double rate = marksman_hit_rate(trials, {.skill = skill});
            EXPECT_GT(rate, last) << skill;
            last = rate;
        }
    }
}

TEST(HitRates, SpreadBeatsExactAimAgainstADodger) {
    const Trials trials{Runner::dodging, 2000};
    const double spread = marksman_hit_rate(trials, {.skill = 1});
    EXPECT_GT(spread, 1.2 * method_hit_rate(trials, AimMethod::exact));
    EXPECT_GT(spread, 2 * marksman_hit_rate(trials, {.skill = 1, .spread = 0}));
}

TEST(HitRates, HomingHitsAWeaverThatAStraightShotMisses) {
    EXPECT_GT(homing_hit_rate({Runner::weaving, 300}, 2), 0.95);
    EXPECT_LT(method_hit_rate({Runner::weaving, 300}, AimMethod::exact), 0.3);
}

}  // namespace
