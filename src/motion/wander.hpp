#pragma once

#include "core/random.hpp"
#include "core/vec3d.hpp"

namespace harrier::detail {

template <class Vector>
struct BasicWanderInput {
    Vector position{};
    Vector center{};
    double range = 0;
    double speed = 0;
    double turn_rate = infinity;
    double seconds = 0;
};

using WanderInput = BasicWanderInput<Vec2>;

/// The new wanted direction, of length 1. `random` serves as the clock of a smooth noise, so the track is the
/// same at any tick rate; each draw from it by other code starts a new bend.
Vec2 wander(Vec2 wanted_direction, Random& random, const WanderInput& input);

/// The same within a ball, or with `flies` false within its level circle (z is up).
Vec3d wander_in_space(Vec3d wanted_direction, Random& random, const BasicWanderInput<Vec3d>& input,
                      bool flies);

/// The most of `speed` at which a body can keep within its range: it must be able to take the bends at its
/// acceleration limit, and one step must not cross the range.
double wander_speed(double speed, double acceleration, double range, double seconds);

}  // namespace harrier::detail
