#include <harrier/steering.hpp>

#include "core/float_mode.hpp"
#include "core/trig.hpp"
#include "motion/drive.hpp"
#include "motion/upright.hpp"

namespace harrier {

using namespace detail;

namespace {

Status check(const FollowDef& def) {
    if (!is_vector(def.position) || !is_vector(def.target)) return Status::invalid_position;
    if (!is_amount(def.speed)) return Status::invalid_speed;
    if (!is_amount(def.seconds)) return Status::invalid_time;
    if (!is_vector(def.previous_step)) return Status::invalid_velocity;
    if (def.directions > Directions::eight || !is_listed(def.up)) return Status::invalid_option;
    return Status::ok;
}

Vec3d displacement(Vec3d offset, double step, const FollowDef& def) {
    const double whole = length(offset);
    const Vec2 ground{offset.x, offset.y};
    if (def.directions == Directions::any || ground == Vec2{})
        return whole > step ? offset * (step / whole) : offset;

    const double level = length(ground);
    const Vec2 moved =
        arcade_step(ground, step * (level / whole), def.directions, ground_of(def.previous_step, def.up));
    return {moved.x, moved.y, offset.z * (length(moved) / level)};
}

}  // namespace

Result<float> heading_of(Vec3 direction, Up up) {
    const StandardFloatMode mode;
    if (!is_vector(direction)) return {Status::invalid_velocity};
    if (!is_listed(up)) return {Status::invalid_option};
    return {Status::ok, static_cast<float>(angle_of(ground_of(direction, up)))};
}

Result<Vec3> direction_of(float heading, Up up) {
    const StandardFloatMode mode;
    if (!is_finite(heading)) return {Status::invalid_angle};
    if (!is_listed(up)) return {Status::invalid_option};
    return {Status::ok, lift(direction_at(heading), 0, up)};
}

Result<float> wrap_angle(float angle) {
    const StandardFloatMode mode;
    if (!is_finite(angle)) return {Status::invalid_angle};
    // The float nearest pi is a little above it, and must not come back as -pi.
    return {Status::ok, absolute(angle) <= pi ? angle : static_cast<float>(wrap(angle))};
}

Result<float> turn_heading(float heading, float wanted, float largest_angle) {
    const StandardFloatMode mode;
    if (!is_finite(heading) || !is_finite(wanted) || !is_limit(largest_angle)) return {Status::invalid_angle};
    const double from = wrap(heading);
    const double turn = wrap(wrap(wanted) - from);
    if (absolute(turn) <= largest_angle) return wrap_angle(wanted);
    return {Status::ok, static_cast<float>(wrap(from + clamp(turn, -largest_angle, largest_angle)))};
}

Result<Vec3> turn_facing(Vec3 facing, Vec3 wanted, float largest_angle, Up up) {
    const StandardFloatMode mode;
    if (!is_vector(facing) || !is_vector(wanted)) return {Status::invalid_velocity};
    if (!is_limit(largest_angle)) return {Status::invalid_angle};
    if (!is_listed(up)) return {Status::invalid_option};
    const Vec3d from = unit(upright(facing, up), {1, 0, 0});
    return {Status::ok, in_game_axes(turn_in_space(from, upright(wanted, up), largest_angle), up)};
}

Result<Vec3> follow(const FollowDef& def) {
    const StandardFloatMode mode;
    if (const Status status = check(def); status != Status::ok) {
        return {status, is_vector(def.position) ? def.position : Vec3{}};
    }
    const Vec3d start = upright(def.position, def.up);
    const Vec3d offset = upright(def.target, def.up) - start;
    const double step = static_cast<double>(def.speed) * def.seconds;
    const Vec3d moved = displacement(offset, step, def);
    if (moved == offset) return {Status::ok, def.target};

    const Vec3 end = in_game_axes(start + moved, def.up);
    if (distance(upright(end, def.up) - start, moved) > step / 2)
        return {Status::invalid_position, def.position};
    return {Status::ok, end};
}

}  // namespace harrier
