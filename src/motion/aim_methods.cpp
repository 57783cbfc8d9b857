#include "motion/aim_methods.hpp"

#include "core/float_mode.hpp"
#include "motion/shot_problem.hpp"

namespace harrier::detail {
namespace {

Shot aim_exactly(const ShotProblem& problem) {
    const AimDef& def = problem.def();
    double best_time = -1;
    Vec3d best_impact;
    bool falls_short = widen(def.gravity) != Vec3d{};
    TargetCourse course = problem.course();
    do {
        const CourseLeg& leg = course.leg();
        MeetingTimes meetings(problem.closing_on(leg), min_of(leg.end - leg.start, largest_length), def.arc);
        for (double elapsed = meetings.next(); elapsed >= 0; elapsed = meetings.next()) {
            const double time = leg.start + elapsed;
            const Vec3d impact = leg.position_at(time);
            if (problem.allows(impact, time)) {
                best_time = time;
                best_impact = impact;
                break;
            }
            falls_short = true;
        }
    } while ((best_time < 0 || def.arc == Arc::high) && course.advance());
    if (best_time >= 0) return problem.shot_at(best_impact, best_time);
    return problem.fallback(falls_short ? AimStatus::out_of_range : AimStatus::target_too_fast, def.speed);
}

Shot aim_by_guessing(const ShotProblem& problem) {
    const AimDef& def = problem.def();
    const double first_distance = length(problem.line_of_sight());
    double time = 0;
    double gap = first_distance;
    double best_time = 0;
    double best_miss = infinity;
    bool converged = false;
    for (int round = 0; round < def.rounds && !converged; ++round) {
        time = clamp((gap - def.barrel) / def.speed, 0, largest_length);
        gap = length(problem.gap_at(time));
        const double miss = absolute(gap - def.barrel - def.speed * time);
        converged = miss <= def.tolerance * min_of(first_distance, gap);
        if (converged || miss < best_miss) {
            best_time = time;
            best_miss = miss;
        }
    }
    const bool limited = converged || !is_unlimited(def.range) || !is_unlimited(def.life);
    if (limited && !problem.allows(problem.course().position_at(time), time)) {
        return problem.fallback(AimStatus::out_of_range, def.speed);
    }
    Shot shot = problem.shot_at(problem.course().position_at(best_time), best_time);
    shot.status = converged ? AimStatus::hit : AimStatus::not_converged;
    shot.miss = static_cast<float>(best_miss);
    return shot;
}

Shot aim_by_adding_velocity(const ShotProblem& problem) {
    const AimDef& def = problem.def();
    const double time = (length(problem.line_of_sight()) - def.barrel) / def.speed;
    if (time == 0) return problem.shot_at(problem.course().leg().position, 0);
    const Shot shot = problem.timed_shot(time);
    return shot ? shot : problem.fallback(shot.status, def.speed);
}

Shot aim_instantly(const ShotProblem& problem) {
    Shot shot = problem.fallback(AimStatus::too_close, 0);
    shot.velocity = {};
    if (length(problem.line_of_sight()) < problem.def().barrel) return shot;
    const bool in_range = problem.allows(problem.course().leg().position, 0);
    shot.status = in_range ? AimStatus::hit : AimStatus::out_of_range;
    shot.miss = 0;
    return shot;
}

}  // namespace

Shot aim_any_shot(const AimDef& def) {
    const StandardFloatMode mode;
    if (const AimStatus fault = check_aim(def); fault != AimStatus::hit) return {.status = fault};
    const ShotProblem problem(def);
    if (is_unlimited(def.speed)) return aim_instantly(problem);
    if (def.barrel > 0 && length(problem.line_of_sight()) < def.barrel) {
        return problem.fallback(AimStatus::too_close, def.speed);
    }
    if (def.method == AimMethod::exact) return aim_exactly(problem);
    return def.method == AimMethod::iterative ? aim_by_guessing(problem) : aim_by_adding_velocity(problem);
}

}  // namespace harrier::detail
