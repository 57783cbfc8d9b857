#include "motion/mover.hpp"

#include "core/float_mode.hpp"
#include "motion/drive.hpp"
#include "motion/upright.hpp"
#include "motion/wander.hpp"

namespace harrier {

using namespace detail;

Status detail::check_mover(const Mover& mover) {
    if (!is_vector(mover.position) || !is_vector(mover.remainder)) return Status::invalid_position;
    if (!is_vector(mover.velocity) || !is_vector(mover.facing)) return Status::invalid_velocity;
    if (!is_amount(mover.speed)) return Status::invalid_speed;
    if (!is_limit(mover.acceleration)) return Status::invalid_acceleration;
    if (!is_limit(mover.turn_rate)) return Status::invalid_turn_rate;
    return is_listed(mover.up) ? Status::ok : Status::invalid_option;
}

namespace {

/// It aims this far within reach, so that it is still within once its position is rounded.
constexpr double aimed_reach_share = 0.999;

/// Of a step's length. A body that is nearer than this to its destination has missed it only by rounding.
constexpr double landing_error = 2e-9;

using Goal = BasicDriveGoal<Vec3d>;

Status check_step(const Mover& mover, float seconds) {
    if (const Status status = check_mover(mover); status != Status::ok) return status;
    return is_amount(seconds) ? Status::ok : Status::invalid_time;
}

/// A remainder too large for its coordinate was left from before the game moved the body.
double exact_coordinate(float rounded, float remainder) {
    constexpr double largest_rounding = 0x1p-24;
    const bool fits = absolute(remainder) <= largest_rounding * absolute(rounded);
    return fits ? static_cast<double>(rounded) + remainder : rounded;
}

Vec3d exact_position(const Mover& mover) {
    const Vec3d position{exact_coordinate(mover.position.x, mover.remainder.x),
                         exact_coordinate(mover.position.y, mover.remainder.y),
                         exact_coordinate(mover.position.z, mover.remainder.z)};
    return mover.up == Up::z ? position : Vec3d{position.x, position.z, position.y};
}

/// A goal that the body neither brakes for nor reaches.
Goal goal_along(Vec3d direction, double speed) {
    return {unit(direction) * square(largest_length), 0, speed};
}

Status advance(Mover& mover, const Goal& goal, double speed, double seconds) {
    if (seconds == 0) return Status::ok;
    const Up up = mover.up;
    const Vec3d start = exact_position(mover);
    // A position and its remainder hold 48 bits between them.
    constexpr double finest_step = 0x1p-44;
    if (speed > 0 && speed * seconds < finest_step * length(start)) return Status::invalid_position;

    const auto state =
        drive_in_space({upright(mover.velocity, up), unit(upright(mover.facing, up), {1, 0, 0})}, goal,
                       {speed, mover.acceleration, mover.turn_rate}, seconds);
    const Vec3d end = start + state.velocity * seconds;
    const Vec3 position = in_game_axes(end, up);
    if (!is_vector(position)) return Status::invalid_position;
    mover.position = position;
    mover.remainder = in_game_axes(end - upright(position, up), up);
    mover.velocity = in_game_axes(state.velocity, up);
    mover.facing = in_game_axes(state.facing, up);
    return Status::ok;
}

}  // namespace

Status steer_to(Mover& mover, const Destination& destination, float seconds) {
    const StandardFloatMode mode;
    if (const Status status = check_step(mover, seconds); status != Status::ok) return status;
    if (!is_vector(destination.point)) return Status::invalid_position;
    if (!is_amount(destination.reach)) return Status::invalid_distance;
    if (!is_amount(destination.end_speed)) return Status::invalid_speed;

    // Arrival is judged on the rounded position, which is the one that the game sees.
    const Vec3d point = upright(destination.point, mover.up);
    const double gap = distance(point, upright(mover.position, mover.up));
    const bool there = destination.end_speed == 0 && gap <= destination.reach;
    const Vec3d offset = there ? Vec3d{} : point - exact_position(mover);
    const Goal goal{offset, min_of(destination.reach, length(offset)) * aimed_reach_share,
                    destination.end_speed};
    const Status status = advance(mover, goal, mover.speed, seconds);
    if (status != Status::ok || seconds == 0) return status;

    // Beside a coordinate of zero, floats are fine enough to show the rounding of the last step.
    if (distance(point, exact_position(mover)) <= landing_error * mover.speed * seconds) {
        mover.position = destination.point;
        mover.remainder = {};
    }
    return Status::ok;
}

Status steer_along(Mover& mover, Vec3 direction, float seconds) {
    const StandardFloatMode mode;
    if (const Status status = check_step(mover, seconds); status != Status::ok) return status;
    if (!is_vector(direction)) return Status::invalid_velocity;
    return advance(mover, goal_along(upright(direction, mover.up), mover.speed), mover.speed, seconds);
}

Status steer_wander(Mover& mover, Wanderer& wanderer, float seconds) {
    const StandardFloatMode mode;
    if (const Status status = check_step(mover, seconds); status != Status::ok) return status;
    if (!is_vector(wanderer.center)) return Status::invalid_position;
    if (!is_amount(wanderer.range)) return Status::invalid_distance;
    if (!is_vector(wanderer.direction)) return Status::invalid_velocity;

    const Up up = mover.up;
    const Vec3d position = exact_position(mover);
    const Vec3d center = upright(wanderer.center, up);
    Vec3d home = center - position;
    if (!wanderer.flies) home.z = 0;
    if (wanderer.range == 0) {
        const double height = wanderer.flies ? center.z : position.z;
        return steer_to(mover, {lift({center.x, center.y}, height, up)}, seconds);
    }
    // From outside, the room to move in is the whole way back.
    const double room = max_of(wanderer.range, length(home));
    const double speed = wander_speed(mover.speed, mover.acceleration, room, seconds);

    const std::uint64_t origin = mix(wanderer.seed + 1);
    Random clock{origin + wanderer.clock};
    const Vec3d before = unit(upright(wanderer.direction, up), upright(mover.facing, up));
    const Vec3d direction = wander_in_space(
        before, clock, {position, center, wanderer.range, speed, mover.turn_rate, seconds}, wanderer.flies);
    const Status status = advance(mover, goal_along(direction, speed), speed, seconds);
    if (status != Status::ok || seconds == 0) return status;
    wanderer.direction = in_game_axes(direction, up);
    wanderer.clock = clock.state - origin;
    return Status::ok;
}

}  // namespace harrier
