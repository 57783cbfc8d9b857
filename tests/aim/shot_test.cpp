#include <array>
#include <limits>

#include "flight.hpp"

using namespace harrier;
using namespace flight;

namespace {

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
constexpr Vec3 gravity{0, -10};

AimDef high(AimDef def) {
    def.arc = Arc::high;
    return def;
}

TEST(Aim, S1EqualSpeeds) {
    const auto moving = [](Vec3 velocity) {
        return AimDef{.target = {10, 0}, .target_velocity = velocity, .speed = 5};
    };
    EXPECT_TRUE(hits_after(moving({-5, 0}), 1));
    EXPECT_TRUE(hits_after(moving({-3, 4}), 1.6667));
    EXPECT_TRUE(hits_after(high(moving({-3, 4})), 1.6667));
    EXPECT_EQ(aim(moving({0, 5})).status, AimStatus::target_too_fast);
    EXPECT_TRUE(hits_after(moving({0, 4.999}), 100.005, 0.02));
}

TEST(Aim, SpeedsThatDifferOnlyByRoundingAreEqual) {
    for (double angle = 0.01; angle < 1.5; angle += 0.01) {
        const Vec3 away{5 * std::cos(angle), 5 * std::sin(angle)};
        EXPECT_EQ(aim({.target = {10, 0}, .target_velocity = away, .speed = 5}).status,
                  AimStatus::target_too_fast);
        EXPECT_TRUE(hits_after(high({.target = {10, 0}, .target_velocity = -away, .speed = 5}),
                               1 / std::cos(angle), 1e-3));
    }
}

TEST(Aim, S2SlowShotHasTwoChances) {
    const AimDef def{.target = {10, 0}, .target_velocity = {-8, 0}, .speed = 4};
    EXPECT_TRUE(hits_after(def, 0.8333));
    EXPECT_TRUE(hits_after(high(def), 2.5));
}

TEST(Aim, S3NoSolutionAimsStraightAtTheTarget) {
    const Shot shot = aim({.target = {10, 0}, .target_velocity = {0, 8}, .speed = 4});
    EXPECT_STREQ(name(shot.status), "target_too_fast");
    EXPECT_FALSE(is_invalid(shot.status));
    EXPECT_TRUE(is_at(shot.direction, {1, 0}));
    EXPECT_TRUE(is_at(shot.velocity, {4, 0}));
    EXPECT_FLOAT_EQ(shot.miss, 20);
}

TEST(Aim, S4InheritsTheShootersVelocity) {
    const AimDef def{.target = {20, 0}, .speed = 10, .shooter_velocity = {0, 6}};
    EXPECT_TRUE(hits_after(def, 2.5));
    EXPECT_TRUE(is_at(aim(def).direction, {0.8, -0.6}));
    EXPECT_TRUE(is_at(aim(def).velocity, {8, 0}));
}

TEST(Aim, S5ArcsAboveAndBelowTheMuzzle) {
    const auto at = [](Vec3 target) { return AimDef{.target = target, .speed = 20, .gravity = gravity}; };
    EXPECT_TRUE(hits_after(at({20, 10}), 1.4142));
    EXPECT_TRUE(hits_after(high(at({20, 10})), 3.1623));
    EXPECT_TRUE(hits_after(at({20, -10}), 1.0275));
    EXPECT_TRUE(hits_after(high(at({20, -10})), 4.3525));
    EXPECT_TRUE(hits_after(at({0, 10}), 0.5858));
    EXPECT_TRUE(hits_after(high(at({0, 10})), 3.4142));
    EXPECT_EQ(aim(at({41, 0})).status, AimStatus::out_of_range);
    EXPECT_TRUE(hits_after(at({40, 0}), 2.8284, 2e-3));
    EXPECT_TRUE(hits_after(high(at({40, 0})), 2.8284, 2e-3));
    EXPECT_TRUE(hits_after(at({0, 20}), 2, 2e-3));
    EXPECT_EQ(aim(at({40.001, 0})).status, AimStatus::out_of_range);
}

TEST(Aim, AGrazeIsAHitHoweverItWasRounded) {
    for (int tenths = 10; tenths < 300; ++tenths) {
        const float speed = static_cast<float>(tenths) / 10;
        const AimDef longest{.target = {speed * speed / 9.81, 0}, .speed = speed, .gravity = {0, -9.81}};
        EXPECT_TRUE(hits_after(longest, std::sqrt(2) * speed / 9.81, 5e-3)) << speed;
        EXPECT_TRUE(hits_after(high(longest), std::sqrt(2) * speed / 9.81, 5e-3)) << speed;
        EXPECT_TRUE(hits_after(
            {.target = {speed, 0}, .target_velocity = {-0.7 * speed, speed}, .speed = speed}, 1 / 0.7, 5e-3))
            << speed;
    }
}

/// The height at which a shot stepped 30 times a second passes x = 30.
float stepped_height(const Shot& shot, Integrator integrator) {
    const float step = 1.f / 30;
    Vec3 velocity = shot.velocity;
    for (Vec3 position;;) {
        const Vec3 faster = velocity + gravity * step;
        const Vec3 move = (integrator == Integrator::semi_implicit_euler ? faster : velocity) * step;
        if (position.x + move.x >= 30) return position.y + move.y * (30 - position.x) / move.x;
        position += move;
        velocity = faster;
    }
}

TEST(Aim, S6CorrectsForAFixedStep) {
    AimDef def{.target = {30, 0}, .speed = 20, .gravity = gravity};
    EXPECT_NEAR(stepped_height(aim(def), Integrator::semi_implicit_euler), -0.27, 0.01);
    def.time_step = 1.f / 30;
    for (const Integrator integrator : {Integrator::semi_implicit_euler, Integrator::explicit_euler}) {
        def.integrator = integrator;
        EXPECT_NEAR(length(aim(def).velocity), 20, 1e-4);
        for (const Shot& shot : {aim(def), aim(high(def)), lob_by_time(def, 2), lob_by_height(def, 6)}) {
            ASSERT_TRUE(shot);
            EXPECT_NEAR(stepped_height(shot, integrator), 0, 0.01);
        }
    }
}

TEST(Aim, S7LeadsRoundABend) {
    const std::array<Vec3, 2> route{{{10, 0}, {30, 0}}};
    AimDef def{.target = {10, -4}, .speed = 8, .route = route, .route_speed = 4};
    EXPECT_TRUE(hits_after(def, 1.5));
    EXPECT_TRUE(is_at(aim(def).impact, {12, 0}));
    def.speed = 10;  // Right on the corner.
    EXPECT_TRUE(hits_after(def, 1));
    def.speed = 2;  // After it has stopped.
    EXPECT_TRUE(hits_after(def, 15));
}

TEST(Aim, S8AllowsForWindUp) {
    const AimDef def{.target = {40, -6}, .target_velocity = {0, 6}, .speed = 10, .delay = 1};
    EXPECT_TRUE(hits_after(def, 5));
    EXPECT_TRUE(is_at(aim(def).impact, {40, 30}));
}

TEST(Aim, S10StopsAFallingTargetAtTheFloor) {
    const AimDef def{.target = {20, 5}, .speed = 10, .target_acceleration = gravity, .floor_distance = 5};
    EXPECT_TRUE(hits_after(def, 2));
    EXPECT_TRUE(is_at(aim(def).impact, {20, 0}));
}

TEST(Aim, S11FiresFromTheMuzzle) {
    const AimDef def{.target = {10, 0}, .target_velocity = {0, 6}, .speed = 8, .barrel = 2};
    EXPECT_TRUE(hits_after(def, 1.3664));
    EXPECT_TRUE(is_at(aim(def).impact, {10, 8.198}));
    EXPECT_EQ(aim({.target = {0, 1}, .speed = 8, .barrel = 2}).status, AimStatus::too_close);
}

TEST(Aim, HitsATargetOnTheMuzzleAtOnce) {
    for (const AimMethod method : {AimMethod::exact, AimMethod::iterative, AimMethod::add_velocity}) {
        EXPECT_TRUE(hits_after({.target_velocity = {9, 0}, .speed = 5, .method = method}, 0));
        EXPECT_TRUE(hits_after({.speed = 5, .gravity = gravity, .method = method}, 0));
        EXPECT_TRUE(hits_after({.target = {2, 0}, .speed = 5, .method = method, .barrel = 2}, 0));
    }
    EXPECT_TRUE(hits_after(high({.speed = 5, .gravity = gravity}), 1));
}

TEST(Aim, KeepsToItsRangeAndLife) {
    for (const AimMethod method : {AimMethod::exact, AimMethod::iterative, AimMethod::add_velocity}) {
        EXPECT_TRUE(hits_after({.target = {10, 0}, .speed = 5, .method = method, .range = 10, .life = 2}, 2));
        EXPECT_EQ(aim({.target = {10, 0}, .speed = 5, .method = method, .range = 9.9f}).status,
                  AimStatus::out_of_range);
        EXPECT_EQ(aim({.target = {10, 0}, .speed = 5, .method = method, .life = 1.9f}).status,
                  AimStatus::out_of_range);
    }
    EXPECT_TRUE(hits_after(high({.target = {20, 10}, .speed = 20, .gravity = gravity, .life = 3}), 1.4142));
}

TEST(Aim, AnUnlimitedSpeedHitsInstantly) {
    AimDef def{.target = {0, 9}, .target_velocity = {0, 2}, .speed = unlimited, .delay = 0.5f};
    const Shot shot = aim(def);
    EXPECT_TRUE(shot);
    EXPECT_EQ(shot.time, 0);
    EXPECT_TRUE(is_at(shot.direction, {0, 1}));
    EXPECT_TRUE(is_at(shot.impact, {0, 10}));
    def.range = 9.5f;
    EXPECT_EQ(aim(def).status, AimStatus::out_of_range);
}

TEST(Aim, AddVelocityHitsEvenAFasterTarget) {
    const AimDef def{
        .target = {10, 0}, .target_velocity = {3, 8}, .speed = 4, .method = AimMethod::add_velocity};
    EXPECT_TRUE(hits_after(def, 2.5));
    EXPECT_TRUE(is_at(aim(def).velocity, {7, 8}));
}

TEST(Aim, IterativeReportsTheMissThatIsLeft) {
    AimDef def{.target = {10, 0}, .target_velocity = {0, 6}, .speed = 10, .method = AimMethod::iterative};
    EXPECT_TRUE(hits_after(def, 1.25, 1e-3));
    EXPECT_NEAR(aim(def).miss, miss_of(def, aim(def)), 1e-5);
    def.rounds = 1;
    EXPECT_EQ(aim(def).status, AimStatus::not_converged);
    EXPECT_NEAR(aim(def).miss, std::sqrt(136.0) - 10, 1e-5);
    EXPECT_NEAR(aim(def).miss, miss_of(def, aim(def)), 1e-5);
}

TEST(Aim, IterativeEndsWithNoToleranceOrAFasterTarget) {
    AimDef def{.target = {10, 0},
               .target_velocity = {0, 6},
               .speed = 10,
               .method = AimMethod::iterative,
               .tolerance = 0,
               .rounds = 10000};
    EXPECT_NEAR(aim(def).time, 1.25, 1e-6);
    def.speed = 3;
    EXPECT_EQ(aim(def).status, AimStatus::not_converged);
    EXPECT_TRUE(is_sound(aim(def)));
    def.range = 100;
    EXPECT_EQ(aim(def).status, AimStatus::out_of_range);
}

TEST(Aim, NamesWhatIsInvalid) {
    struct Field {
        float* value;
        AimStatus status;
        bool may_be_negative = false;
    };
    AimDef def{.target = {10, 0}, .speed = 5};
    const Field fields[] = {
        {&def.shooter.x, AimStatus::invalid_position, true},
        {&def.target.z, AimStatus::invalid_position, true},
        {&def.target_velocity.y, AimStatus::invalid_velocity, true},
        {&def.shooter_velocity.z, AimStatus::invalid_velocity, true},
        {&def.target_acceleration.x, AimStatus::invalid_acceleration, true},
        {&def.gravity.z, AimStatus::invalid_acceleration, true},
        {&def.speed, AimStatus::invalid_speed},
        {&def.route_speed, AimStatus::invalid_speed},
        {&def.delay, AimStatus::invalid_time},
        {&def.time_step, AimStatus::invalid_time},
        {&def.life, AimStatus::invalid_time},
        {&def.barrel, AimStatus::invalid_distance},
        {&def.range, AimStatus::invalid_distance},
        {&def.floor_distance, AimStatus::invalid_distance},
        {&def.tolerance, AimStatus::invalid_number},
    };
    for (const Field& field : fields) {
        const float good = *field.value;
        for (const float bad : {not_a_number, field.may_be_negative ? -2e9f : -1.f}) {
            *field.value = bad;
            EXPECT_EQ(aim(def).status, field.status) << &field - fields;
            EXPECT_TRUE(is_invalid(aim(def).status) && is_sound(aim(def)));
        }
        *field.value = good;
    }
    const Vec3 nowhere{not_a_number, 0};
    EXPECT_EQ(aim({.target = {1, 0}, .speed = 1, .route = {&nowhere, 1}}).status,
              AimStatus::invalid_position);
    EXPECT_EQ(aim({.target = {1, 0}}).status, AimStatus::invalid_speed);
    EXPECT_EQ(aim({.target = {1, 0}, .speed = 1, .rounds = 0}).status, AimStatus::invalid_number);
    EXPECT_EQ(aim({.target = {1, 0}, .speed = 1, .arc = Arc{2}}).status, AimStatus::invalid_option);
    EXPECT_EQ(aim({.target = {1, 0}, .speed = 1, .method = AimMethod{3}}).status, AimStatus::invalid_option);
    EXPECT_EQ(aim({.target = {1, 0}, .speed = 1, .integrator = Integrator{2}}).status,
              AimStatus::invalid_option);
}

TEST(Lob, ByTime) {
    const AimDef def{.target = {20, 0}, .target_velocity = {2, 0}, .gravity = gravity};
    EXPECT_TRUE(is_at(lob_by_time(def, 2).velocity, {12, 10}));
    EXPECT_TRUE(is_at(lob_by_time(def, 2).impact, {24, 0}));
    EXPECT_EQ(lob_by_time(def, 0).status, AimStatus::invalid_time);
}

TEST(Lob, ByHeight) {
    AimDef def{.target = {20, 0}, .target_velocity = {2, 0}, .gravity = gravity};
    EXPECT_TRUE(is_at(lob_by_height(def, 5).velocity, {12, 10}));
    EXPECT_EQ(lob_by_height(def, 0).status, AimStatus::invalid_distance);
    def.target.y = 5;
    EXPECT_NEAR(lob_by_height(def, 5).time, 1, 1e-3);
    EXPECT_EQ(lob_by_height(def, 4.9f).status, AimStatus::above_apex);
    def.gravity = {};
    EXPECT_EQ(lob_by_height(def, 5).status, AimStatus::invalid_acceleration);
}

TEST(Lob, ByHeightComesDownOnATargetThatHasLanded) {
    const AimDef def{
        .target = {20, 5}, .target_acceleration = gravity, .gravity = gravity, .floor_distance = 5};
    EXPECT_TRUE(is_at(lob_by_height(def, 5).velocity, {10, 10}));
}

TEST(SampleArc, RunsFromTheMuzzleToTheImpact) {
    AimDef def{
        .target = {20, 3, 4}, .target_velocity = {1, 0, 2}, .speed = 25, .gravity = gravity, .barrel = 1};
    std::array<Vec3, 9> points{};
    const Shot shot = aim(def);
    ASSERT_EQ(sample_arc(def, shot, points), Status::ok);
    for (int i = 0; i < 9; ++i)
        EXPECT_TRUE(is_at(points[i], detail::narrow(shot_at(def, shot, shot.time * i / 8))));

    def.time_step = 0.1f;
    ASSERT_EQ(sample_arc(def, aim(def), points), Status::ok);
    EXPECT_TRUE(is_at(points.back(), aim(def).impact));

    def.speed = unlimited;
    ASSERT_EQ(sample_arc(def, aim(def), points), Status::ok);
    EXPECT_TRUE(is_at(points.back(), def.target));
    EXPECT_EQ(sample_arc(def, shot, {}), Status::ok);
    EXPECT_EQ(sample_arc(def, {.velocity = {not_a_number, 0}}, points), Status::invalid_number);
}

}  // namespace
