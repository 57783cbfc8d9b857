#pragma once

#include <harrier/aim.hpp>

#include "core/vec3d.hpp"
#include "motion/meeting_times.hpp"
#include "motion/target_course.hpp"

namespace harrier::detail {

/// What is wrong with a definition, or `hit` if nothing is.
AimStatus check_aim(const AimDef& def);

/// The same for all but its `speed`, which lobs do not use.
AimStatus check_lob(const AimDef& def);

/// The velocity that a fixed-step integrator seems to add: at each step the shot is on the true parabola of
/// one that left this much faster.
Vec3d stepping_drift(const AimDef& def);

/// A valid definition, as every way of aiming sees it. Time counts from when the shot leaves.
class ShotProblem {
public:
    explicit ShotProblem(const AimDef& def);

    [[nodiscard]] const AimDef& def() const { return def_; }
    [[nodiscard]] const TargetCourse& course() const { return course_; }

    /// From the shooter to the target at time 0.
    [[nodiscard]] Vec3d line_of_sight() const { return course_.leg().position - pivot_; }

    /// What the barrel and the muzzle speed must cover for a hit at that time.
    [[nodiscard]] Vec3d gap_at(double time) const { return gap_to(course_.position_at(time), time); }

    /// The same through one leg, with time counted from its start.
    [[nodiscard]] Closing closing_on(const CourseLeg& leg) const;

    /// Whether a hit there and then is within the shot's range and life.
    [[nodiscard]] bool allows(Vec3d impact, double time) const;

    /// The shot at the definition's speed toward where the target is at that time.
    [[nodiscard]] Shot shot_at(Vec3d impact, double time) const;

    /// The shot that hits at that time, above 0, at whatever speed. A failure has only a status.
    [[nodiscard]] Shot timed_shot(double time) const;

    /// The shot straight at the target, for when there is no solution.
    [[nodiscard]] Shot fallback(AimStatus status, double speed) const;

private:
    struct Launch {
        Vec3d direction;
        double speed;
        double time;
    };

    [[nodiscard]] Vec3d gap_to(Vec3d point, double time) const {
        return point - pivot_ - (drift_ + half_gravity_ * time) * time;
    }
    [[nodiscard]] Shot make_shot(const Launch& launch, Vec3d impact) const;

    const AimDef& def_;
    TargetCourse course_;
    Vec3d pivot_;  ///< The shooter at time 0.
    Vec3d drift_;  ///< The velocity that the shot has whichever way it is fired.
    Vec3d half_gravity_;
};

}  // namespace harrier::detail
