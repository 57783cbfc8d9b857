#include <harrier/aim.hpp>

#include "core/float_mode.hpp"
#include "motion/shot_problem.hpp"

namespace harrier {
namespace detail {
namespace {

/// The muzzle's height depends on the aim. Every round's shot hits; later ones only correct the apex.
constexpr int barrel_rounds = 6;

/// A shot's height above the shooter, which does not depend on where along the ground it is aimed.
struct Rise {
    Vec3d up;
    double gravity = 0;
    double speed = 0;  ///< Upward, as it leaves.
    Vec3d start;
};

/// When the shot, past its apex, first meets the target's height. Negative if it never does.
double time_to_come_down(const ShotProblem& problem, const Rise& rise) {
    const double apex_time = rise.speed / rise.gravity;
    TargetCourse course = problem.course();
    do {
        const CourseLeg& leg = course.leg();
        // The shot is above the target by a t^2 + 2 b t + c, with t counted from the start of the leg.
        const double a = -(rise.gravity + dot(leg.acceleration, rise.up)) / 2;
        const double b = (rise.speed - rise.gravity * leg.start - dot(leg.velocity, rise.up)) / 2;
        const double c =
            dot(rise.start - leg.position, rise.up) + (rise.speed - rise.gravity * leg.start / 2) * leg.start;
        const double discriminant = b * b - a * c;
        if (discriminant < -float_slack * b * b || (b >= 0 && a == 0)) continue;
        const double root = std::sqrt(max_of(discriminant, 0));
        const double time = leg.start + (b < 0 ? c / (root - b) : -(b + root) / a);
        const double slack = float_slack * time;
        if (time + slack >= max_of(leg.start, apex_time) && time <= leg.end) return time;
    } while (course.advance());
    return -1;
}

Shot lob_over_apex(const ShotProblem& problem, double height) {
    const AimDef& def = problem.def();
    const double gravity = length(widen(def.gravity));
    const Vec3d pivot = problem.course().leg().position - problem.line_of_sight();
    Rise rise{widen(def.gravity) / -gravity, gravity, std::sqrt(2 * gravity * height), pivot};
    const int rounds = def.barrel > 0 ? barrel_rounds : 1;
    Shot shot{.status = AimStatus::above_apex};
    for (int round = 0; round < rounds; ++round) {
        const Vec3d direction = round == 0 ? rise.up : widen(shot.direction);
        rise.start = pivot + direction * def.barrel;
        const double time = time_to_come_down(problem, rise);
        if (time <= 0) return {.status = AimStatus::above_apex};
        shot = problem.timed_shot(time);
        if (!shot) break;
    }
    return shot;
}

}  // namespace
}  // namespace detail

Shot lob_by_time(const AimDef& def, float seconds) {
    const detail::StandardFloatMode mode;
    if (const AimStatus fault = detail::check_lob(def); fault != AimStatus::hit) return {.status = fault};
    if (!detail::is_amount(seconds) || seconds == 0) return {.status = AimStatus::invalid_time};
    const detail::ShotProblem problem(def);
    const Shot shot = problem.timed_shot(seconds);
    return shot ? shot : problem.fallback(shot.status, 0);
}

Shot lob_by_height(const AimDef& def, float height) {
    const detail::StandardFloatMode mode;
    if (const AimStatus fault = detail::check_lob(def); fault != AimStatus::hit) return {.status = fault};
    if (!detail::is_amount(height) || height == 0) return {.status = AimStatus::invalid_distance};
    if (detail::widen(def.gravity) == detail::Vec3d{}) return {.status = AimStatus::invalid_acceleration};
    const detail::ShotProblem problem(def);
    const Shot shot = detail::lob_over_apex(problem, height);
    return shot ? shot : problem.fallback(shot.status, 0);
}

}  // namespace harrier
