#include <harrier/homing.hpp>

#include "core/float_mode.hpp"
#include "core/trig.hpp"
#include "core/vec3d.hpp"

namespace harrier {

using namespace detail;

namespace {

/// A turn of the shot's heading.
struct Swerve {
    Vec3d toward;  ///< Of length 1, square to the heading.
    double angle = 0;
};

Status check(const HomingDef& def, float seconds) {
    if (!is_vector(def.position) || !is_vector(def.target)) return Status::invalid_position;
    if (!is_vector(def.velocity) || !is_vector(def.target_velocity)) return Status::invalid_velocity;
    if (!is_limit(def.turn_rate)) return Status::invalid_turn_rate;
    if (!is_amount(def.gain)) return Status::invalid_number;
    return is_amount(seconds) ? Status::ok : Status::invalid_time;
}

/// The turn that points `heading` along `goal`.
Swerve swerve_onto(Vec3d heading, Vec3d goal) {
    const Vec3d across = cross(cross(heading, goal), heading);
    // With the goal dead astern any side will do. This one keeps a 2D shot in its plane.
    const Vec3d left = unit({-heading.y, heading.x, 0}, {1, 0, 0});
    return {unit(across, left), angle_of({dot(heading, goal), length(across)})};
}

/// The heading on which the line of sight stands still; straight at a target too fast for there to be one.
Vec3d collision_heading(const HomingDef& def, Vec3d sight, double speed) {
    const Vec3d velocity = widen(def.target_velocity);
    const Vec3d across = velocity - sight * dot(velocity, sight);
    const double spare = square(speed) - length_squared(across);
    return spare > 0 ? (across + sight * std::sqrt(spare)) / speed : sight;
}

/// A shot that turned toward a target inside its turning circle would orbit it, so it first flies on.
Swerve turn_round(const HomingDef& def, Vec3d heading, Vec3d offset) {
    constexpr double spare_turn = 1.5;  // So that it can still tighten the turn as the target moves.
    const Swerve swerve = swerve_onto(heading, offset);
    const double speed = length(widen(def.velocity));
    const double needed_rate = 2 * speed * dot(offset, swerve.toward) / length_squared(offset);
    return spare_turn * needed_rate > def.turn_rate ? Swerve{} : swerve;
}

// Pure proportional navigation: the heading turns `gain` times as fast as the line of sight does.
Swerve navigate(const HomingDef& def, Vec3d heading, double seconds) {
    const Vec3d offset = widen(def.target) - widen(def.position);
    // That law is as content to fly straight away from the target as straight at it.
    if (dot(heading, offset) <= 0) return turn_round(def, heading, offset);

    const Vec3d drift = widen(def.target_velocity) - widen(def.velocity);
    const Vec3d sight_spin = cross(offset, drift) / length_squared(offset);
    const Vec3d turn = cross(sight_spin, heading) * (def.gain * seconds);
    // In a long step, or close in, it would swing past the heading that it is seeking.
    const Swerve whole =
        swerve_onto(heading, collision_heading(def, unit(offset), length(widen(def.velocity))));
    return length(turn) > whole.angle ? whole : Swerve{unit(turn), length(turn)};
}

}  // namespace

Result<Vec3> home(const HomingDef& def, float seconds) {
    const StandardFloatMode mode;
    if (const Status status = check(def, seconds); status != Status::ok) return {status};
    const double speed = length(widen(def.velocity));
    if (speed == 0 || seconds == 0 || widen(def.target) == widen(def.position))
        return {Status::ok, def.velocity};
    const Vec3d heading = widen(def.velocity) / speed;
    const Swerve swerve = navigate(def, heading, seconds);
    const Vec2 turn = direction_at(min_of(swerve.angle, double{def.turn_rate} * seconds));
    return {Status::ok, narrow((heading * turn.x + swerve.toward * turn.y) * speed)};
}

}  // namespace harrier
