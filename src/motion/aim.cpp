#include <harrier/aim.hpp>

#include <cstring>

#include "core/vec3d.hpp"
#include "motion/aim_methods.hpp"

namespace harrier {

using namespace detail;

namespace {

/// The share of the shot's squared speed by which it must pass the target's, or the quick formula loses
/// digits.
constexpr double least_speed_lead = 1e-3;

/// Quicker than comparing floats. Negative zero differs from zero, and merely goes the long way.
template <class Field>
bool same_bits(const Field& a, const Field& b) {
    return std::memcmp(&a, &b, sizeof a) == 0;  // NOLINT(bugprone-suspicious-memory-comparison)
}

/// Whether it asks for an exact shot with nothing added but a range or a life.
bool is_plain(const AimDef& def) {
    static constexpr AimDef usual;
    return same_bits(def.target_acceleration, usual.target_acceleration) &&
           same_bits(def.shooter_velocity, usual.shooter_velocity) && same_bits(def.gravity, usual.gravity) &&
           same_bits(def.delay, usual.delay) && def.arc == usual.arc && def.method == usual.method &&
           def.integrator == usual.integrator && same_bits(def.time_step, usual.time_step) &&
           same_bits(def.barrel, usual.barrel) && same_bits(def.floor_distance, usual.floor_distance) &&
           same_bits(def.tolerance, usual.tolerance) && def.rounds == usual.rounds && def.route.empty() &&
           same_bits(def.route_speed, usual.route_speed);
}

}  // namespace

// Most shots fly straight at a slower target, and then there is just one hit. That case is solved here, in
// the caller's float mode, since checking the mode would cost a good part of it. Whatever is in doubt,
// invalid input included, goes the long way.
Shot aim(const AimDef& def) {
    if (!is_plain(def)) return aim_any_shot(def);
    const Vec3d shooter = widen(def.shooter);
    const Vec3d offset = widen(def.target) - shooter;
    const Vec3d velocity = widen(def.target_velocity);
    const double speed = def.speed;
    const double a = square(speed) - length_squared(velocity);
    const double b = dot(offset, velocity);
    const double c = length_squared(offset);
    const bool in_bounds = length_squared(shooter) + c + square(speed) < square(largest_length / 2);
    if (!(in_bounds && a > least_speed_lead * square(speed))) return aim_any_shot(def);

    // With the speeds this far apart, the sum loses none of the digits that a float keeps.
    const double time = (b + std::sqrt(b * b + a * c)) / a;
    const double flown = speed * time;
    if (!(flown > 0 && flown <= def.range && time <= def.life && time <= largest_length))
        return aim_any_shot(def);
    const Vec3d flight = offset + velocity * time;
    const Vec3d direction = flight * (1 / flown);
    return {.status = AimStatus::hit,
            .time = static_cast<float>(time),
            .velocity = narrow(direction * speed),
            .direction = narrow(direction),
            .impact = narrow(shooter + flight),
            .origin = def.shooter};
}

AimDef with_target(const AimDef& weapon, const AimTarget& target) {
    AimDef def = weapon;
    def.target = target.position;
    def.target_velocity = target.velocity;
    def.target_acceleration = target.acceleration;
    def.floor_distance = target.floor_distance;
    def.route = target.route;
    def.route_speed = target.route_speed;
    return def;
}

}  // namespace harrier
