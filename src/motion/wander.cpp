#include "motion/wander.hpp"

#include "motion/drive.hpp"

// After Reynolds, "Steering Behaviors for Autonomous Characters" (GDC 1999): it is the rate of turn that
// drifts, not the heading, so the track is smooth.
namespace harrier::detail {
namespace {

// The radius of the tightest bend, as a share of the range. A body that cannot turn so fast slows down.
constexpr double widest_bend = 0.25;
constexpr double tightest_bend = 0.125;

/// The turn toward the center at the edge of the range, as a share of the full rate.
constexpr double pull_at_edge = 0.3;

/// Across a rim this wide, as a share of the range, drift gives way to a full turn toward the center.
constexpr double rim = 0.15;

/// A slow turner's rim lies farther in by at most this share of the range, which leaves it room to drift.
constexpr double deepest_rim = 0.2;

/// The drift takes a new value each time the body has gone this many bend radii.
constexpr double drift_length = 1.5;

// The clock's bits, from the top: which value of the drift, how far on to the next, and 16 that never change,
// so that seeds which are close together still differ.
constexpr std::uint64_t clock_tick = std::uint64_t{1} << 16;
constexpr std::uint64_t clock_period = std::uint64_t{1} << 40;
constexpr std::uint64_t ticks_in_period = clock_period / clock_tick;

Vec3d drift_value(std::uint64_t key) {
    Random random{mix(key)};
    return {random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};  // Braces fix the order.
}

/// Advances the clock, and gives the axis of the drift, whose length is its share of the full turn rate.
Vec3d drift(Random& clock, double periods) {
    clock.state += static_cast<std::uint64_t>(min_of(periods, 1) * ticks_in_period) * clock_tick;
    const std::uint64_t ticks = clock.state % clock_period / clock_tick;
    const std::uint64_t key = clock.state - ticks * clock_tick;
    const double part = static_cast<double>(ticks) / ticks_in_period;
    return drift_value(key) * (1 - part) + drift_value(key + clock_period) * part;
}

Vec3d in_space(Vec2 v) { return {v.x, v.y, 0}; }

}  // namespace

Vec3d wander_in_space(Vec3d wanted_direction, Random& random, const BasicWanderInput<Vec3d>& input,
                      bool flies) {
    Vec3d home = input.center - input.position;
    if (!flies) home.z = wanted_direction.z = 0;
    const Vec3d direction = unit(wanted_direction, {1, 0, 0});
    const double step = input.speed * input.seconds;
    if (step <= 0) return direction;
    if (input.range <= 0) return unit(home, direction);

    const double own_bend = input.turn_rate > 0 ? input.speed / input.turn_rate : infinity;
    const double largest_turn =
        step / clamp(own_bend, tightest_bend * input.range, widest_bend * input.range);
    // Judged from where the step would end, so that a long one does not leap the rim.
    const double out = length(home - direction * step) / input.range;
    // A body that turns slowly lags behind the wanted direction, so its rim lies farther in.
    const double edge = 1 - clamp(own_bend / input.range - widest_bend, 0, deepest_rim);
    const double urgency = clamp(1 + (out - edge) / rim, 0, 1);

    Vec3d axis = drift(random, largest_turn / drift_length);
    if (!flies) axis.x = axis.y = 0;
    const Vec3d sideways = cross(axis, direction);
    const Vec3d drifted = turn_in_space(direction, sideways, length(sideways) * (1 - urgency) * largest_turn);
    const double pull = max_of(pull_at_edge * square(out), urgency);
    return turn_in_space(drifted, home, pull * largest_turn);
}

Vec2 wander(Vec2 wanted_direction, Random& random, const WanderInput& input) {
    const Vec3d direction = wander_in_space(in_space(wanted_direction), random,
                                            {in_space(input.position), in_space(input.center), input.range,
                                             input.speed, input.turn_rate, input.seconds},
                                            false);
    return {direction.x, direction.y};
}

double wander_speed(double speed, double acceleration, double range, double seconds) {
    if (seconds > 0) speed = min_of(speed, widest_bend * range / seconds);
    if (is_unlimited(acceleration)) return speed;
    return min_of(speed, std::sqrt(acceleration * widest_bend * range));
}

}  // namespace harrier::detail
