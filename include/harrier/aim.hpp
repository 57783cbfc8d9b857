#pragma once

#include <harrier/status.hpp>
#include <harrier/vec3.hpp>

#include <cstdint>
#include <span>

namespace harrier {

/// Whether a shot hits, or why not. `describe` explains each value.
enum class AimStatus : std::uint8_t {
    hit,
    target_too_fast,
    out_of_range,
    too_close,
    not_converged,
    above_apex,
    out_of_arc,
    no_target,
    invalid_position,
    invalid_velocity,
    invalid_acceleration,
    invalid_speed,
    invalid_time,
    invalid_distance,
    invalid_angle,
    invalid_turn_rate,
    invalid_number,
    invalid_option,
};

/// The status as it is spelled in code, such as "out_of_range".
[[nodiscard]] const char* name(AimStatus status);

/// The cause in plain words, for a log or a message.
[[nodiscard]] const char* describe(AimStatus status);

/// Whether the input was at fault. Every other status is an answer.
[[nodiscard]] bool is_invalid(AimStatus status);

enum class AimMethod : std::uint8_t {
    exact,         ///< Solves for the time of flight, and finds a hit whenever there is one.
    iterative,     ///< Guesses the time, moves the target and guesses again. It needs a slower target.
    add_velocity,  ///< Flies for distance over `speed`, at whatever velocity hits, so its speed varies.
};

/// Which hit to take when there are several: the earliest or the latest.
enum class Arc : std::uint8_t { low, high };

/// How the game's physics moves a shot through one fixed step.
enum class Integrator : std::uint8_t {
    semi_implicit_euler,  ///< Velocity first, then position, as in most physics engines.
    explicit_euler,       ///< Position first, then velocity.
};

/// A shot to be aimed, in 2D or 3D. Only `speed` must be given. Numbers are at most 1e9 in size, unless they
/// may be `unlimited`; those that are not coordinates are 0 or more.
struct AimDef {
    Vec3 shooter{};  ///< The point that the barrel turns about.
    Vec3 target{};
    Vec3 target_velocity{};
    float speed = 0;  ///< Of the shot as it leaves the barrel, above 0. `unlimited` hits instantly.
    Vec3 target_acceleration{};
    Vec3 shooter_velocity{};  ///< The shot inherits it, and it carries the shooter through `delay`.
    Vec3 gravity{};           ///< Pulls on the shot only.
    float delay = 0;          ///< Seconds of wind-up before the shot leaves.
    Arc arc = Arc::low;       ///< Chooses among the hits within `range` and `life`. Only `exact` uses it.
    AimMethod method = AimMethod::exact;
    Integrator integrator = Integrator::semi_implicit_euler;
    float time_step = 0;      ///< Seconds in a step of the game's physics. 0: the shot flies a true parabola.
    float barrel = 0;         ///< How far from `shooter` the shot starts.
    float range = unlimited;  ///< The longest straight line from the shooter, as it fires, to the impact.
    float life = unlimited;   ///< The longest flight, in seconds.
    /// How far the target can fall, along `target_acceleration`. It then lands, and goes on along the floor.
    float floor_distance = unlimited;
    float tolerance = 1e-4f;  ///< The miss that `iterative` accepts, as a fraction of the distance.
    int rounds = 32;          ///< The most guesses that `iterative` makes, from 1 to 10,000.
    /// If not empty, the target goes from `target` through these points at `route_speed` and stops at the
    /// last, whatever its velocity and acceleration. The points are not copied.
    std::span<const Vec3> route{};
    float route_speed = 0;
};

/// How to fire. Every number is finite and `direction` has length 1, whatever the status.
///
/// With no solution, it is a shot straight at where the target is as the shot leaves, timed to cover that
/// distance; after `not_converged` it is the best guess. Invalid input gives +x as `direction`, and zeros.
struct Shot {
    AimStatus status = AimStatus::no_target;
    float time = 0;           ///< Seconds of flight, not counting `delay`.
    Vec3 velocity{};          ///< In the world, with the shooter's included. Zero for an instant hit.
    Vec3 direction{1, 0, 0};  ///< Of the barrel.
    Vec3 impact{};            ///< Where the target is at `time`.
    Vec3 origin{};            ///< Where the shot starts: the muzzle, after `delay`.
    float miss = 0;           ///< How far the shot is from the target at `time`. 0 for an exact hit.

    explicit operator bool() const { return status == AimStatus::hit; }
};

/// Leads a target. Nothing in this header allocates or keeps state.
[[nodiscard]] Shot aim(const AimDef& def);

/// The shot that hits after `seconds` of flight (above 0), at whatever speed that takes. `speed`, `arc` and
/// `method` are not used.
[[nodiscard]] Shot lob_by_time(const AimDef& def, float seconds);

/// The shot that rises `height` above the muzzle (above 0) and comes down on the target, at whatever speed
/// that takes. Fails with `above_apex`, or with `invalid_acceleration` if there is no `gravity`.
[[nodiscard]] Shot lob_by_height(const AimDef& def, float height);

/// Fills `points` with the flight of a shot aimed with `def`, at even times from the muzzle to `shot.time`.
/// Fails with `invalid_number` if either is invalid.
Status sample_arc(const AimDef& def, const Shot& shot, std::span<Vec3> points);

/// A target apart from any weapon, for turrets and marksmen. The fields mean what `AimDef`'s do.
struct AimTarget {
    std::uint64_t id = 0;  ///< The game's own, by which a turret knows it from one call to the next.
    Vec3 position{};
    Vec3 velocity{};
    Vec3 acceleration{};
    float floor_distance = unlimited;
    std::span<const Vec3> route{};
    float route_speed = 0;
};

/// `weapon`, with all that it says of its target replaced.
[[nodiscard]] AimDef with_target(const AimDef& weapon, const AimTarget& target);

}  // namespace harrier
