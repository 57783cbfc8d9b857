#include "core/trig.hpp"

#include <gtest/gtest.h>

#include "core/random.hpp"

using namespace harrier::detail;

TEST(Trig, AgreesWithTheMathLibrary) {
    Random random{1};
    for (int i = 0; i < 20000; ++i) {
        const double angle = random.between(-50, 50);
        EXPECT_NEAR(direction_at(angle).x, std::cos(angle), 1e-9);
        EXPECT_NEAR(direction_at(angle).y, std::sin(angle), 1e-9);
        EXPECT_NEAR(decay(std::abs(angle)), std::exp(-std::abs(angle)), 1e-9);
        const Vec2 v{random.bell(), random.bell()};
        EXPECT_NEAR(angle_of(v), std::atan2(v.y, v.x), 1e-9);
    }
}

TEST(Trig, AxesHaveExactAngles) {
    EXPECT_EQ(angle_of({0, 0}), 0);
    EXPECT_EQ(angle_of({2, 0}), 0);
    EXPECT_EQ(angle_of({0, 2}), half_turn / 2);
    EXPECT_EQ(angle_of({-2, 0}), half_turn);
    EXPECT_EQ(angle_of({0, -2}), -half_turn / 2);
}
