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

    [[nodiscard]] double angle() const { return max_of(absolute(turn.swing), absolute(turn.pitch)); }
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
    constexpr double rounding = 1e-6;  // Radians: what a float heading may be out by.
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

struct TurretChoice {
    const AimTarget* target = nullptr;
    Plan plan;  ///< For firing now. If that cannot hit, no target can be hit, and this is the nearest.
};

TurretChoice choose_target(const Turret& turret, const AimDef& weapon, std::span<const AimTarget> targets) {
    for (const AimTarget& target : targets) {
        if (turret.target != target.id) continue;
        const Plan plan = plan_shot(turret, with_target(weapon, target));
        if (plan.shot) return {&target, plan};
    }
    TurretChoice best;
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

/// Finds the first moment at which the barrel can be on its mark. Guessing again and again would diverge when
/// the target crosses faster than the barrel turns, so this strides ahead and then halves.
class TurningLead {
public:
    /// The barrel has had `head_start` seconds to turn already.
    TurningLead(const Turret& turret, const AimDef& def, double head_start)
        : turret_(turret), def_(def), head_start_(head_start) {}

    [[nodiscard]] Plan find() const {
        constexpr int strides =
            16;  // To a full turn: short enough that the barrel seldom meets the aim twice in one.
        const double stride = full_turn / turret_.turn_rate / strides;
        Moment early = after(0);
        for (int i = 1; i <= strides; ++i) {
            const Moment late = after(stride * i);
            if (has_met(early, late)) {
                if (const Moment first = first_between(early, late); first.in_time) return first.plan;
            }
            early = late;
        }
        return early.plan;
    }

private:
    struct Moment {
        double wait;
        Plan plan;
        bool in_time;
    };

    [[nodiscard]] Moment after(double wait) const {
        AimDef later = def_;
        later.delay = static_cast<float>(min_of(def_.delay + wait, largest_length));
        const Plan plan = plan_shot(turret_, later);
        return {wait, plan, plan.angle() <= turret_.turn_rate * (head_start_ + wait)};
    }

    /// A mark that sweeps across the barrel may be out of reach on both sides of it.
    static bool has_met(const Moment& early, const Moment& late) {
        return late.in_time || early.plan.turn.swing * late.plan.turn.swing < 0;
    }

    [[nodiscard]] Moment first_between(Moment early, Moment late) const {
        constexpr int halvings = 14;  // They narrow a stride to some 2e-5 radians.
        Moment first = late;
        for (int i = 0; i < halvings; ++i) {
            const Moment middle = after((early.wait + late.wait) / 2);
            if (middle.in_time) first = middle;
            (has_met(early, middle) ? late : early) = middle;
        }
        return first;
    }

    const Turret& turret_;
    const AimDef& def_;
    double head_start_;
};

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
        if (const Plan later = TurningLead(turret, def, seconds).find(); later.shot) plan = later;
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

    const TurretChoice choice = choose_target(turret, weapon, targets);
    const Shot& shot = choice.plan.shot;
    if (!shot) {
        turret.target.reset();
        return {.status = shot.status, .direction = barrel_direction(turret), .shot = shot};
    }
    turret.target = choice.target->id;
    return engage(turret, with_target(weapon, *choice.target), choice.plan, seconds);
}

}  // namespace harrier
