#include "motion/shot_problem.hpp"

namespace harrier::detail {
namespace {

/// Bounds the time that one call can take.
constexpr int most_rounds = 10000;
constexpr Vec3d along_x{1, 0, 0};

/// `is_vector` for two. The first test nearly always settles it, and does not branch on each sign.
bool are_vectors(Vec3 a, Vec3 b) {
    const float size = a.x * a.x + a.y * a.y + a.z * a.z + (b.x * b.x + b.y * b.y + b.z * b.z);
    return size < static_cast<float>(square(largest_length / 2)) || (is_vector(a) && is_vector(b));
}

}  // namespace

AimStatus check_aim(const AimDef& def) { return def.speed > 0 ? check_lob(def) : AimStatus::invalid_speed; }

AimStatus check_lob(const AimDef& def) {
    if (!are_vectors(def.shooter, def.target)) return AimStatus::invalid_position;
    for (const Vec3 point : def.route) {
        if (!is_vector(point)) return AimStatus::invalid_position;
    }
    if (!are_vectors(def.target_velocity, def.shooter_velocity)) {
        return AimStatus::invalid_velocity;
    }
    if (!are_vectors(def.target_acceleration, def.gravity)) return AimStatus::invalid_acceleration;
    if (!is_amount(def.route_speed)) return AimStatus::invalid_speed;
    if (!is_amount(def.delay) || !is_amount(def.time_step) || !is_limit(def.life)) {
        return AimStatus::invalid_time;
    }
    if (!is_amount(def.barrel) || !is_limit(def.range) || !is_limit(def.floor_distance)) {
        return AimStatus::invalid_distance;
    }
    if (!is_amount(def.tolerance) || def.rounds < 1 || def.rounds > most_rounds) {
        return AimStatus::invalid_number;
    }
    if (def.arc > Arc::high || def.method > AimMethod::add_velocity ||
        def.integrator > Integrator::explicit_euler) {
        return AimStatus::invalid_option;
    }
    return AimStatus::hit;
}

Vec3d stepping_drift(const AimDef& def) {
    const double steps_ahead = def.integrator == Integrator::semi_implicit_euler ? 0.5 : -0.5;
    return widen(def.gravity) * (steps_ahead * def.time_step);
}

ShotProblem::ShotProblem(const AimDef& def)
    : def_(def),
      course_(def),
      pivot_(widen(def.shooter) + widen(def.shooter_velocity) * def.delay),
      drift_(widen(def.shooter_velocity) + stepping_drift(def)),
      half_gravity_(widen(def.gravity) / 2) {}

Closing ShotProblem::closing_on(const CourseLeg& leg) const {
    return {.offset = gap_to(leg.position, leg.start),
            .velocity = leg.velocity - drift_ - half_gravity_ * (2 * leg.start),
            .curve = leg.acceleration / 2 - half_gravity_,
            .radius = def_.barrel + def_.speed * leg.start,
            .speed = def_.speed};
}

bool ShotProblem::allows(Vec3d impact, double time) const {
    // A hit right on a limit stays one, however the inputs were rounded.
    if (time > min_of(def_.life * (1 + float_slack), largest_length)) return false;
    return is_unlimited(def_.range) ||
           length_squared(impact - pivot_) <= square(def_.range) * (1 + float_slack);
}

Shot ShotProblem::shot_at(Vec3d impact, double time) const {
    return make_shot({unit(gap_to(impact, time), along_x), def_.speed, time}, impact);
}

Shot ShotProblem::timed_shot(double time) const {
    if (time > largest_length) return {.status = AimStatus::out_of_range};
    const Vec3d impact = course_.position_at(time);
    const Vec3d gap = gap_to(impact, time);
    const double speed = (length(gap) - def_.barrel) / time;
    if (speed < 0) return {.status = AimStatus::too_close};
    if (speed > square(largest_length) || !allows(impact, time)) return {.status = AimStatus::out_of_range};
    return make_shot({unit(gap, along_x), speed, time}, impact);
}

Shot ShotProblem::fallback(AimStatus status, double speed) const {
    const double flight = max_of(length(line_of_sight()) - def_.barrel, 0);
    const double time = speed > 0 ? min_of(flight / speed, largest_length) : 0;
    const Launch launch{unit(line_of_sight(), along_x), speed, time};
    const Vec3d target = course_.position_at(time);
    Shot shot = make_shot(launch, target);
    shot.status = status;
    shot.miss =
        static_cast<float>(distance(gap_to(target, time), launch.direction * (def_.barrel + speed * time)));
    return shot;
}

Shot ShotProblem::make_shot(const Launch& launch, Vec3d impact) const {
    return {.status = AimStatus::hit,
            .time = static_cast<float>(launch.time),
            .velocity = narrow(widen(def_.shooter_velocity) + launch.direction * launch.speed),
            .direction = narrow(launch.direction),
            .impact = narrow(impact),
            .origin = narrow(pivot_ + launch.direction * def_.barrel)};
}

}  // namespace harrier::detail
