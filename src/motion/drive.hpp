#pragma once

#include <harrier/directions.hpp>

#include "core/vec3d.hpp"

namespace harrier::detail {

/// Each may be unlimited, or 0. The acceleration limit bounds the whole change of velocity, bends included.
struct DriveLimits {
    double speed = 0;
    double acceleration = infinity;
    double turn_rate = infinity;
};

template <class Vector>
struct BasicDriveState {
    Vector velocity{};
    Vector facing{1, 0};  ///< Of length 1.
};

template <class Vector>
struct BasicDriveGoal {
    Vector offset{};       ///< The goal less the position. Zero means stop.
    double slack = 0;      ///< The body heads for the goal itself, but stops once it is this close.
    double end_speed = 0;  ///< The speed to have at the goal. Above 0 the body runs through, and may pass it.
};

using DriveState = BasicDriveState<Vec2>;
using DriveGoal = BasicDriveGoal<Vec2>;

/// One step, after which the caller moves the body by its velocity times `seconds`. With a turn rate it moves
/// only along its facing, and slows or turns on the spot rather than orbit. Without one it faces the way that
/// it moves. In space, z is up.
DriveState drive(DriveState now, DriveGoal goal, DriveLimits limits, double seconds);
BasicDriveState<Vec3d> drive_in_space(const BasicDriveState<Vec3d>& now, const BasicDriveGoal<Vec3d>& goal,
                                      DriveLimits limits, double seconds);

/// Turns a unit vector the short way; left, if `wanted` is dead astern. `wanted` may have any length, and
/// zero changes nothing.
Vec2 turn_toward(Vec2 facing, Vec2 wanted, double largest_angle);
Vec3d turn_in_space(Vec3d facing, Vec3d wanted, double largest_angle);

/// The displacement of one step, always along an allowed direction. It keeps to that of `previous_step` for
/// as long as that loses no ground, so a moving target causes no zigzag. Only the last two steps are short.
Vec2 arcade_step(Vec2 offset, double step, Directions directions, Vec2 previous_step);

/// An offset as the sum of two runs along allowed directions. Either may have no length.
struct Dogleg {
    Vec2 first{};
    Vec2 second{};
};

/// Its first run is along `arcade_step`.
Dogleg dogleg(Vec2 offset, double step, Directions directions, Vec2 previous_step);

/// A unit vector at right angles to the unit vector `axis`, on the side of `hint`, or else to its left.
Vec3d side_of(Vec3d axis, Vec3d hint);

}  // namespace harrier::detail
