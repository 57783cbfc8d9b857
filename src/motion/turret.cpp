#include <harrier/turret.hpp>

#include "core/float_mode.hpp"
#include "core/trig.hpp"
#include "motion/shot_problem.hpp"

namespace harrier {

using namespace detail;

namespace {

/// Where a barrel points.
struct Pose {
    double swing = 0;  ///< The heading, from the middle of the arc.
    double pitch = 0;
};

/// A shot, and the turn that the turret must make for it.
struct Plan {
    Shot shot;
    Pose turn;

    [[nodiscard]] double angle() const { return greater(absolute(turn.swing), absolute(turn.pitch)); }
};

bool is_pitch(float angle) { return absolute(angle) <= pi / 2; }

AimStatus check(const Turret& turret, float seconds) {
    if (!is_limit(turret.turn_rate)) return AimStatus::invalid_turn_rate;
    if (!is_finite(turret.heading) || !is_finite(turret.arc_center) || !is_limit(turret.arc_width) ||
        !is_amount(turret.tolerance) || !is_pitch(turret.pitch) || !is_pitch(turret.lowest_pitch) ||
        !is_pitch(turret.highest_pitch) || turret.lowest_pitch > turret.highest_pitch) {
        return AimStatus::invalid_angle;
    }
    if (turret.up > Up::y) return AimStatus::invalid_option;
    return is_amount(seconds) ? AimStatus::hit : AimStatus::invalid_time;
}

AimStatus check(const AimDef& weapon, std::span<const AimTarget> targets) {
    AimStatus status = check_aim(with_target(weapon, {}));
    for (const AimTarget& target : targets) {
        if (status == AimStatus::hit) status = check_aim(with_target(weapon, target));
    }
    return status;
}

Vec3 barrel_direction(const Turret& turret) {
    const Vec2 tilt = direction_at(turret.pitch);
    return lift(direction_at(turret.heading) * tilt.x, tilt.y, turret.up);
}

Plan plan_shot(const Turret& turret, const AimDef& def) {
    constexpr double rounding = 1e-6;
    Shot shot = aim(def);
    const Vec2 ground = ground_of(shot.direction, turret.up);
    const double swing = wrap(double{turret.heading} - turret.arc_center);
    const Pose wanted{ground == Vec2{} ? swing : wrap(angle_of(ground) - turret.arc_center),
                      angle_of({length(ground), height_of(shot.direction, turret.up)})};
    const Pose allowed{clamp(wanted.swing, -turret.arc_width / 2, turret.arc_width / 2),
                       clamp(wanted.pitch, turret.lowest_pitch, turret.highest_pitch)};
    const bool blind = (ground != Vec2{} && absolute(wanted.swing - allowed.swing) > rounding) ||
                       absolute(wanted.pitch - allowed.pitch) > rounding;
    if (shot && blind) shot.status = AimStatus::out_of_arc;
    // Only a turret with no blind side may go the short way round.
    const double turn = allowed.swing - swing;
    return {shot, {turret.arc_width >= full_turn ? wrap(turn) : turn, allowed.pitch - turret.pitch}};
}

struct Choice {
    const AimTarget* target = nullptr;
    Plan plan;  ///< For firing now. If that cannot hit, no target can be hit, and this is the nearest.
};

Choice choose_target(const Turret& turret, const AimDef& weapon, std::span<const AimTarget> targets) {
    for (const AimTarget& target : targets) {
        if (turret.target != target.id) continue;
        const Plan plan = plan_shot(turret, with_target(weapon, target));
        if (plan.shot) return {&target, plan};
    }
    Choice best;
    double best_distance = infinity;
    for (const AimTarget& target : targets) {
        const double away = distance(widen(target.position), widen(weapon.shooter));
        const bool nearer = away < best_distance || (away == best_distance && target.id < best.target->id);
        if (best.plan.shot && !nearer) continue;
        const Plan plan = plan_shot(turret, with_target(weapon, target));
        if (plan.shot || (nearer && !best.plan.shot)) {
            best = {&target, plan};
            best_distance = away;
        }
    }
    return best;
}

/// The plan for the first moment at which the barrel can be on its mark, having turned for `seconds` already.
Plan lead_for_turning(const Turret& turret, const AimDef& def, double seconds) {
    const auto plan_after = [&](double wait) {
        AimDef later = def;
        later.delay = static_cast<float>(lesser(def.delay + wait, largest_length));
        return plan_shot(turret, later);
    };
    const auto in_time = [&](double wait) {
        return plan_after(wait).angle() <= turret.turn_rate * (seconds + wait);
    };
    // Guessing again and again would diverge when the target crosses faster than the barrel turns.
    constexpr int strides = 16;
    constexpr int halvings = 14;
    const double stride = full_turn / turret.turn_rate / strides;
    double early = 0;
    for (int i = 1; i < strides && !in_time(early + stride); ++i) early += stride;
    double late = early + stride;
    for (int i = 0; i < halvings; ++i) {
        const double middle = (early + late) / 2;
        (in_time(middle) ? late : early) = middle;
    }
    return plan_after(late);
}

/// Turns by at most `angle` on each axis.
void turn_barrel(Turret& turret, Pose turn, double angle) {
    turret.heading = static_cast<float>(wrap(turret.heading + clamp(turn.swing, -angle, angle)));
    turret.pitch =
        static_cast<float>(clamp(turret.pitch + clamp(turn.pitch, -angle, angle), -pi / 2, pi / 2));
}

Tracking engage(Turret& turret, const AimDef& def, Plan plan, double seconds) {
    const double reach = is_unlimited(turret.turn_rate) ? infinity : turret.turn_rate * seconds;
    const bool ready = plan.angle() <= reach + turret.tolerance;
    double wait = ready ? 0 : unlimited;
    if (!ready && turret.turn_rate > 0) {
        // A target that will be gone by then is followed all the same: it may stop.
        if (const Plan later = lead_for_turning(turret, def, seconds); later.shot) plan = later;
        wait = clamp((plan.angle() - reach) / turret.turn_rate, 0, unlimited);
    }
    turn_barrel(turret, plan.turn, reach);
    return {AimStatus::hit, ready, static_cast<float>(wait), barrel_direction(turret), plan.shot};
}

}  // namespace

Tracking track(Turret& turret, const AimDef& weapon, std::span<const AimTarget> targets, float seconds) {
    const StandardFloatMode mode;
    AimStatus fault = check(turret, seconds);
    if (fault == AimStatus::hit) fault = check(weapon, targets);
    if (fault != AimStatus::hit) return {.status = fault, .shot = {.status = fault}};

    const Choice choice = choose_target(turret, weapon, targets);
    const Shot& shot = choice.plan.shot;
    if (!shot) {
        turret.target.reset();
        return {.status = shot.status, .direction = barrel_direction(turret), .shot = shot};
    }
    turret.target = choice.target->id;
    return engage(turret, with_target(weapon, *choice.target), choice.plan, seconds);
}

}  // namespace harrier
