#include <harrier/aim.hpp>

#include <cstring>

#include "core/float_mode.hpp"
#include "core/vec3d.hpp"
#include "motion/aim_methods.hpp"

namespace harrier {

using namespace detail;

namespace {

/// The share by which the shot's squared speed must pass the target's, and the target's squared distance the
/// barrel's, or the quick formula loses digits.
constexpr double least_lead = 1e-3;

/// Quicker than comparing floats. Negative zero differs from zero, and merely goes the long way.
template <class Field>
bool same_bits(const Field& a, const Field& b) {
    return std::memcmp(&a, &b, sizeof a) == 0;  // NOLINT(bugprone-suspicious-memory-comparison)
}

constexpr AimDef usual_aim;

/// Whether it asks for an exact shot, and both that and its target keep to straight lines.
bool is_straight(const AimDef& def) {
    return same_bits(def.target_acceleration, usual_aim.target_acceleration) &&
           same_bits(def.gravity, usual_aim.gravity) && def.arc == usual_aim.arc &&
           def.method == usual_aim.method && def.integrator == usual_aim.integrator &&
           same_bits(def.time_step, usual_aim.time_step) &&
           same_bits(def.floor_distance, usual_aim.floor_distance) &&
           same_bits(def.tolerance, usual_aim.tolerance) && def.rounds == usual_aim.rounds &&
           def.route.empty() && same_bits(def.route_speed, usual_aim.route_speed);
}

/// Whether the shot leaves at once, from the very point of a shooter that stands.
bool is_bare(const AimDef& def) {
    return same_bits(def.shooter_velocity, usual_aim.shooter_velocity) &&
           same_bits(def.delay, usual_aim.delay) && same_bits(def.barrel, usual_aim.barrel);
}

/// A straight shot at a slower target has just one hit. Whatever is in doubt, invalid input included, goes
/// the long way.
template <bool IsBare>
Shot aim_straight(const AimDef& def) {
    const double speed = def.speed;
    const double barrel = IsBare ? 0 : def.barrel;
    const Vec3d carried = widen(def.shooter_velocity);
    // The target is seen from the shooter, as the shot leaves.
    Vec3d pivot = widen(def.shooter);
    Vec3d offset = widen(def.target) - pivot;
    Vec3d velocity = widen(def.target_velocity);
    double squared_sizes = length_squared(pivot) + length_squared(offset) + square(speed);
    if constexpr (!IsBare) {
        squared_sizes += length_squared(carried) + square(def.delay);
        velocity = velocity - carried;
        offset += velocity * def.delay;
        pivot += carried * def.delay;
        if (!(def.delay >= 0 && barrel >= 0)) return aim_any_shot(def);
    }
    const double a = square(speed) - length_squared(velocity);
    const double b = dot(offset, velocity) - (IsBare ? 0 : barrel * speed);
    const double c = length_squared(offset) - square(barrel);
    const bool is_clear_cut = speed > 0 && a > least_lead * square(speed) && c > least_lead * square(barrel);
    if (!(is_clear_cut && squared_sizes < square(largest_length / 2))) return aim_any_shot(def);

    // With those leads, the sum loses none of the digits that a float keeps.
    const double time = (b + std::sqrt(b * b + a * c)) / a;
    const double flown = IsBare ? speed * time : barrel + speed * time;
    const Vec3d gap = offset + velocity * time;
    const Vec3d flight = IsBare ? gap : gap + carried * time;
    const bool in_range =
        IsBare ? flown <= def.range : def.range >= 0 && length_squared(flight) <= square(def.range);
    if (!(in_range && time > 0 && time <= def.life && time <= largest_length)) return aim_any_shot(def);
    const Vec3d direction = gap * (1 / flown);
    return {.status = AimStatus::hit,
            .time = static_cast<float>(time),
            .velocity = narrow(IsBare ? direction * speed : carried + direction * speed),
            .direction = narrow(direction),
            .impact = narrow(pivot + flight),
            .origin = IsBare ? def.shooter : narrow(pivot + direction * barrel)};
}

}  // namespace

Shot aim(const AimDef& def) {
    if (!is_straight(def)) return aim_any_shot(def);
    // Checking the float mode would be a good part of what a bare shot costs, so that keeps the caller's.
    if (is_bare(def)) return aim_straight<true>(def);
    const StandardFloatMode mode;
    return aim_straight<false>(def);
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
