#include <harrier/steering.hpp>

#include "core/float_mode.hpp"
#include "motion/drive.hpp"
#include "motion/evade.hpp"
#include "motion/mover.hpp"
#include "motion/upright.hpp"

namespace harrier {

using namespace detail;

namespace {

Status check(const Mover& mover, std::span<const Motion> others, float look_ahead) {
    if (const Status status = check_mover(mover); status != Status::ok) return status;
    for (const Motion& other : others) {
        if (!is_vector(other.position)) return Status::invalid_position;
        if (!is_vector(other.velocity)) return Status::invalid_velocity;
    }
    return is_amount(look_ahead) ? Status::ok : Status::invalid_time;
}

/// The offset to where a threat will be. It comes at most half of the way: one that was foreseen to pass the
/// prey would drive it into the real one.
Vec3d foreseen(const Mover& prey, const Motion& threat, double look_ahead) {
    const Vec3d offset = upright(threat.position, prey.up) - upright(prey.position, prey.up);
    const Vec3d travel = upright(threat.velocity, prey.up) * look_ahead;
    const double longest = length(offset) / 2;
    return offset + (length(travel) > longest ? unit(travel) * longest : travel);
}

/// Two unit vectors at right angles.
struct Plane {
    Vec3d first{};
    Vec3d second{};

    [[nodiscard]] Vec2 shadow(Vec3d v) const { return {dot(v, first), dot(v, second)}; }
};

/// The plane through the nearest threat and the weighted sum of them all. What lies outside it cancels out,
/// and threats on level ground never send their prey into the air.
Plane plane_of_escape(const Mover& prey, std::span<const Motion> threats, double look_ahead) {
    Vec3d nearest{};
    Vec3d sum{};
    for (const Motion& threat : threats) {
        const Vec3d offset = foreseen(prey, threat, look_ahead);
        const double squared = length_squared(offset);
        if (squared == 0) continue;
        if (nearest == Vec3d{} || squared < length_squared(nearest)) nearest = offset;
        sum += unit(offset) / squared;
    }
    const Vec3d velocity = upright(prey.velocity, prey.up);
    const Vec3d first = unit(nearest, unit(velocity, unit(upright(prey.facing, prey.up), {1, 0, 0})));
    const bool in_line = length(cross(first, sum)) * length_squared(nearest) < 1e-3;
    return {first, side_of(first, in_line ? velocity : sum)};
}

}  // namespace

Result<Vec3> pursue(const Mover& pursuer, const Motion& quarry, float look_ahead) {
    const StandardFloatMode mode;
    if (const Status status = check(pursuer, {&quarry, 1}, look_ahead); status != Status::ok) return {status};
    const Vec3d offset = widen(quarry.position) - widen(pursuer.position);
    const Vec3d velocity = widen(quarry.velocity);
    // Counting the quarry's own approach keeps the point from falling behind the pursuer.
    const double closing = pursuer.speed + greater(0, -dot(velocity, unit(offset)));
    const double seconds = closing > 0 ? lesser(look_ahead, length(offset) / closing) : look_ahead;
    const Vec3 point = narrow(widen(quarry.position) + velocity * seconds);
    if (!is_vector(point)) return {Status::invalid_position};
    return {Status::ok, point};
}

Result<Vec3> evade(const Mover& prey, std::span<const Motion> threats, float look_ahead) {
    const StandardFloatMode mode;
    if (const Status status = check(prey, threats, look_ahead); status != Status::ok) return {status};
    const Plane plane = plane_of_escape(prey, threats, look_ahead);
    Evasion evasion;
    for (const Motion& threat : threats) {
        const Vec3d offset = foreseen(prey, threat, look_ahead);
        evasion.add_threat(plane.shadow(offset), length_squared(offset));
    }
    const Vec2 away = evasion.direction(plane.shadow(upright(prey.velocity, prey.up)));
    return {Status::ok, in_game_axes(plane.first * away.x + plane.second * away.y, prey.up)};
}

}  // namespace harrier
