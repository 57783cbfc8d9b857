#pragma once

#include <harrier/directions.hpp>
#include <harrier/status.hpp>
#include <harrier/vec3.hpp>

#include <cstdint>
#include <span>

// Steering with no world and no walls, in 2D and 3D. Positions, lengths, speeds and times are at most 1e9.
// A call names the first bad input with its `invalid_` status.
namespace harrier {

/// The heading of a direction's part on the ground, from -pi to pi. 0 if it has none.
[[nodiscard]] Result<float> heading_of(Vec3 direction, Up up = Up::z);

/// The level direction of a heading, of length 1.
[[nodiscard]] Result<Vec3> direction_of(float heading, Up up = Up::z);

/// The same angle from -pi to pi. `wrap_angle(b - a)` is the short way from a to b.
[[nodiscard]] Result<float> wrap_angle(float angle);

/// Turns a heading toward another the short way, by at most `largest_angle` (0 to `unlimited`), and wraps it.
[[nodiscard]] Result<float> turn_heading(float heading, float wanted, float largest_angle);

/// The same for directions, of any length. The result has length 1. A zero `wanted` turns nothing, a zero
/// `facing` counts as +x, and an about-turn is made round the up axis.
[[nodiscard]] Result<Vec3> turn_facing(Vec3 facing, Vec3 wanted, float largest_angle, Up up = Up::z);

struct FollowDef {
    Vec3 position{};
    Vec3 target{};
    float speed = 0;
    float seconds = 0;
    Directions directions = Directions::any;  ///< On the ground. Height changes in proportion.
    Vec3 previous_step{};  ///< The last change of position. It keeps `four` and `eight` from zigzagging.
    Up up = Up::z;
};

/// The position after one step toward the target: at the same speed in every direction, landing on it and
/// never past it. Fails with `invalid_position` so far from the origin that rounding to floats would lose
/// half of the step; a `Mover` works there. After a failure the value is the old position, if that is valid.
[[nodiscard]] Result<Vec3> follow(const FollowDef& def);

/// A body with limits. It is a plain value: change any field between steps.
struct Mover {
    Vec3 position{};
    Vec3 velocity{};
    Vec3 facing{1, 0};  ///< Follows the velocity, and is kept at rest. Any length; zero counts as +x.
    float speed = 1;    ///< Its top speed, 0 or more.
    float acceleration = unlimited;  ///< The most that its velocity changes in a second, bends included.
    float turn_rate = unlimited;     ///< Radians a second. With a limit it moves only along `facing`.
    Up up = Up::z;
    Vec3 remainder{};  ///< What rounding took off `position`, so that small steps add up. Leave it alone.
};

struct Destination {
    Vec3 point{};
    float reach = 0;      ///< It starts to stop this near to the point.
    float end_speed = 0;  ///< The speed to have at the point, such as a corner. Above 0 it runs through.
};

/// Moves one step toward a point. It brakes in time, lands on the point, and never orbits it.
Status steer_to(Mover& mover, const Destination& destination, float seconds);

/// Moves one step at top speed along a direction of any length. Zero means stop.
Status steer_along(Mover& mover, Vec3 direction, float seconds);

/// Where something is, and how it moves.
struct Motion {
    Vec3 position{};
    Vec3 velocity{};
};

/// The point to head for: where the quarry will be after `look_ahead` seconds, or sooner if they could meet
/// sooner. It reads the pursuer's position and speed.
[[nodiscard]] Result<Vec3> pursue(const Mover& pursuer, const Motion& quarry, float look_ahead = 0);

/// The direction, of length 1, away from where the threats will be after `look_ahead` seconds; zero if there
/// are none. Nearer ones weigh more. Between threats it leads out through a gap, and keeps to the one that
/// the prey is moving through.
[[nodiscard]] Result<Vec3> evade(const Mover& prey, std::span<const Motion> threats, float look_ahead = 0);

/// An aimless walk: its settings and its state. It is a plain value.
struct Wanderer {
    Vec3 center{};
    float range = 1;          ///< A radius, 0 or more. The body keeps within 1.3 times this.
    std::uint64_t seed = 0;   ///< Give each wanderer its own.
    bool flies = false;       ///< Whether it roams a ball. If not, it keeps its height.
    Vec3 direction{};         ///< Where it wants to go. Zero starts from the body's facing.
    std::uint64_t clock = 0;  ///< How far along its seed's track it is.
};

/// Moves one step of the walk, or back toward the range from outside it. The body goes slower than its top
/// speed only where its limits, or a very long step, would carry it out.
Status steer_wander(Mover& mover, Wanderer& wanderer, float seconds);

}  // namespace harrier
