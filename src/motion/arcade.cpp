#include "motion/drive.hpp"

namespace harrier::detail {
namespace {

constexpr double diagonal_part = 0.70710678118654752;

/// A step runs along an axis if it is nearer to it than to a diagonal: about the tangent of 22.5 degrees.
constexpr double steepest_along_axis = 0.4;

Vec2 mirrored(Vec2 v) { return {v.y, v.x}; }

/// Whether a step ran along the x axis, rather than a diagonal or y, and toward the goal.
bool ran_along_x(Vec2 step, Vec2 offset) {
    return step.x * offset.x > 0 && absolute(step.y) < steepest_along_axis * absolute(step.x);
}

/// For a goal that is at least as far off in x as in y.
Vec2 step_mostly_in_x(Vec2 offset, double step, Directions directions, Vec2 previous_step) {
    if (directions == Directions::four) {
        if (absolute(offset.y) >= step && ran_along_x(mirrored(previous_step), mirrored(offset))) {
            return {0, clamp(offset.y, -step, step)};
        }
    } else {
        const double part = step * diagonal_part;
        if (absolute(offset.y) >= part && !ran_along_x(previous_step, offset)) {
            return {clamp(offset.x, -part, part), clamp(offset.y, -part, part)};
        }
    }
    return {clamp(offset.x, -step, step), 0};
}

}  // namespace

Vec2 arcade_step(Vec2 offset, double step, Directions directions, Vec2 previous_step) {
    if (directions == Directions::any) return limit_length(offset, step);
    if (absolute(offset.x) >= absolute(offset.y))
        return step_mostly_in_x(offset, step, directions, previous_step);
    return mirrored(step_mostly_in_x(mirrored(offset), step, directions, mirrored(previous_step)));
}

Dogleg dogleg(Vec2 offset, double step, Directions directions, Vec2 previous_step) {
    const Vec2 now = arcade_step(offset, step, directions, previous_step);
    Vec2 first{now.x != 0 ? offset.x : 0, now.y != 0 ? offset.y : 0};
    if (directions == Directions::eight) {
        const double part = min_of(absolute(offset.x), absolute(offset.y));
        const Vec2 diagonal{clamp(offset.x, -part, part), clamp(offset.y, -part, part)};
        first = now.x != 0 && now.y != 0 ? diagonal : offset - diagonal;
    }
    if (length_squared(first) < length_squared(now)) first = now;
    return {first, offset - first};
}

}  // namespace harrier::detail
