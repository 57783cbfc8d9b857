#include "motion/drive.hpp"

#include "core/trig.hpp"

namespace harrier::detail {
namespace {

/// Braking is planned with this share of the acceleration, which leaves some for steering on the way in.
constexpr double braking_share = 0.9;

/// The last step, onto the goal, is slow enough to be stopped by a step this much shorter.
constexpr double landing_share = 0.25;

/// A tank that must both slow and turn gives this share to slowing; about as much is then left for turning.
constexpr double slowing_share = 0.7;

/// A tank plans its bends with this share, so that it can always tighten them.
constexpr double bending_share = 0.5;

/// Relative to what it is compared with, anything smaller is rounding error, and has no direction.
constexpr double noise = 1e-9;

using detail::side_of;

Vec2 side_of(Vec2 axis, Vec2 hint) { return cross(axis, hint) < 0 ? -left_of(axis) : left_of(axis); }

template <class Vector>
Vector turned(Vector facing, Vector wanted, double largest_angle) {
    const double size = length(wanted);
    if (size == 0 || largest_angle <= 0) return facing;
    const Vector aim = wanted / size;
    if (largest_angle >= half_turn) return aim;
    const Vec2 turn = direction_at(largest_angle);
    const Vector side = side_of(facing, aim);
    if (cross(Vec2{dot(aim, facing), dot(aim, side)}, turn) >= 0) return aim;
    return unit(facing * turn.x + side * turn.y);
}

/// What is known of one step before any direction is chosen.
struct Approach {
    DriveLimits limits;
    double seconds = 0;
    double distance = 0;  ///< 0 once the body should stop.
    double end_speed = 0;

    [[nodiscard]] bool is_instant() const { return is_unlimited(limits.acceleration); }
    [[nodiscard]] double speed_change() const { return limits.acceleration * seconds; }

    /// The fastest step that leaves room to brake with a share of the acceleration. The room is that of
    /// smooth braking, so it is enough whatever the length of later steps.
    [[nodiscard]] double fastest(double share) const {
        if (distance == 0) return 0;
        double speed = distance / seconds;
        if (!is_instant()) {
            const double change = share * speed_change();
            const double room = square(end_speed) + 2 * share * limits.acceleration * distance;
            speed = min_of(speed, max_of(landing_share * change, std::sqrt(square(change) + room) - change));
        }
        return min_of(max_of(speed, end_speed), limits.speed);
    }
};

/// The velocity nearest `wanted` that one step can reach. Getting down to a safe speed comes first.
template <class Vector>
Vector accelerate(Vector velocity, Vector wanted, const Approach& approach) {
    const double change = approach.speed_change();
    const double gap = distance(wanted, velocity);
    if (gap <= change) return wanted;
    const Vector direct = velocity + (wanted - velocity) * (change / gap);
    const double safe = approach.fastest(1);
    const double speed = length(velocity);
    if (speed <= safe || length(direct) <= safe) return direct;

    const Vector ahead = velocity / speed;
    if (speed - change >= safe) return ahead * (speed - change);
    // Where the circle of reachable velocities crosses the circle of safe ones.
    const double slowing = (square(change) + (speed - safe) * (speed + safe)) / (2 * speed);
    const double sideways = std::sqrt(max_of(0, square(change) - square(slowing)));
    return ahead * (speed - slowing) + side_of(ahead, wanted) * sideways;
}

template <class Vector>
BasicDriveState<Vector> drive_freely(const BasicDriveState<Vector>& now, Vector offset,
                                     const Approach& approach) {
    const Vector toward = approach.distance > 0 ? offset / approach.distance : Vector{};
    const double speed = approach.fastest(braking_share);
    if (approach.is_instant()) return {toward * speed, speed > 0 ? toward : now.facing};
    const Vector velocity = accelerate(now.velocity, toward * speed, approach);
    return {velocity, unit(velocity, now.facing)};
}

/// A tank's best speed at a facing: none with the goal abeam or behind, and never so much that the goal is
/// inside its turning circle, which is what makes a body orbit.
template <class Vector>
double tank_speed(Vector facing, const BasicDriveGoal<Vector>& goal, const Approach& approach) {
    const double ahead = dot(goal.offset, facing);
    if (approach.distance == 0 || ahead <= 0) return 0;
    const double speed = approach.fastest(braking_share) * (ahead / approach.distance);
    const double miss = length(goal.offset - facing * ahead) - goal.slack / 2;
    if (miss <= 1e-6 * approach.distance) return speed;

    const double radius = square(approach.distance) / (2 * miss);
    const double turning = min_of(speed, approach.limits.turn_rate * radius);
    if (approach.is_instant()) return turning;
    return min_of(turning, std::sqrt(bending_share * approach.limits.acceleration * radius));
}

/// How far a moving tank may turn with the acceleration that slowing leaves over.
double tank_turn(double speed, double wanted_speed, const Approach& approach) {
    const double change = approach.speed_change();
    const double chosen = clamp(speed - wanted_speed, 0, slowing_share * change);
    const double slowing = clamp(speed - approach.fastest(1), chosen, change);
    return std::sqrt(square(change) - square(slowing)) / speed;
}

template <class Vector>
BasicDriveState<Vector> drive_tank(const BasicDriveState<Vector>& now, const BasicDriveGoal<Vector>& goal,
                                   const Approach& approach) {
    const Vector toward = approach.distance > 0 ? goal.offset : Vector{};
    const double largest_turn = approach.limits.turn_rate * approach.seconds;
    Vector facing = turned(now.facing, toward, largest_turn);
    double wanted = tank_speed(facing, goal, approach);
    if (approach.is_instant()) return {facing * wanted, facing};

    // Tracks grip: whatever pushed the body sideways is gone.
    const double speed = dot(now.velocity, now.facing);
    const double turn = speed == 0 ? largest_turn : tank_turn(absolute(speed), wanted, approach);
    if (turn < largest_turn) {
        facing = turned(now.facing, toward, turn);
        wanted = tank_speed(facing, goal, approach);
    }
    const double kept = speed * dot(now.facing, facing);
    const double spent = length_squared(now.facing * speed - facing * kept);
    const double change = std::sqrt(max_of(0, square(approach.speed_change()) - spent));
    return {facing * clamp(wanted, kept - change, kept + change), facing};
}

template <class Vector>
BasicDriveState<Vector> driven(const BasicDriveState<Vector>& now, const BasicDriveGoal<Vector>& goal,
                               DriveLimits limits, double seconds) {
    if (seconds <= 0) return now;
    const double distance = length(goal.offset);
    const double residue = is_unlimited(limits.speed) ? 0 : noise * limits.speed * seconds;
    const bool there = distance <= residue || (distance <= goal.slack && goal.end_speed == 0);
    const Approach approach{limits, seconds, there ? 0 : distance, min_of(goal.end_speed, limits.speed)};
    if (is_unlimited(limits.turn_rate)) return drive_freely(now, goal.offset, approach);
    return drive_tank(now, goal, approach);
}

}  // namespace

Vec3d side_of(Vec3d axis, Vec3d hint) {
    const Vec3d across = cross(cross(axis, hint), axis);
    if (length_squared(across) > square(noise) * length_squared(hint)) return unit(across);
    return unit(Vec3d{-axis.y, axis.x, 0}, {1, 0, 0});
}

Vec2 turn_toward(Vec2 facing, Vec2 wanted, double largest_angle) {
    return turned(facing, wanted, largest_angle);
}

Vec3d turn_in_space(Vec3d facing, Vec3d wanted, double largest_angle) {
    return turned(facing, wanted, largest_angle);
}

DriveState drive(DriveState now, DriveGoal goal, DriveLimits limits, double seconds) {
    return driven(now, goal, limits, seconds);
}

BasicDriveState<Vec3d> drive_in_space(const BasicDriveState<Vec3d>& now, const BasicDriveGoal<Vec3d>& goal,
                                      DriveLimits limits, double seconds) {
    return driven(now, goal, limits, seconds);
}

}  // namespace harrier::detail
