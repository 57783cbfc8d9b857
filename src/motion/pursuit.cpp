#include <harrier/steering.hpp>

#include "core/float_mode.hpp"
#include "core/trig.hpp"
#include "motion/drive.hpp"
#include "motion/evade.hpp"
#include "motion/mover.hpp"
#include "motion/upright.hpp"

namespace harrier {

using namespace detail;

namespace {

/// Below this sine, the nearest threat and the sum of them all are too nearly in line to give a plane.
constexpr double in_line_sine = 1e-3;

Status check(const Mover& mover, std::span<const Motion> others, float look_ahead) {
    if (const Status status = check_mover(mover); status != Status::ok) return status;
    for (const Motion& other : others) {
        if (!is_vector(other.position)) return Status::invalid_position;
        if (!is_vector(other.velocity)) return Status::invalid_velocity;
    }
    return is_amount(look_ahead) ? Status::ok : Status::invalid_time;
}

struct Escape {
    Vec3d direction{};
    double cost = 0;
};

/// `Evasion` in space, where the mean of directions has no closed form.
class Flight {
public:
    Flight(const Mover& prey, std::span<const Motion> threats, double look_ahead)
        : prey_(prey), threats_(threats), look_ahead_(look_ahead) {}

    [[nodiscard]] Vec3d direction() const {
        const Vec3d moving = unit(upright(prey_.velocity, prey_.up));
        const Escape best = settle(guess(moving));
        if (moving == Vec3d{} || threats_.size() == 1) return best.direction;
        const Escape present = settle(moving);
        return best.cost < switching_share * present.cost ? best.direction : present.direction;
    }

private:
    /// The offset to where a threat will be. It comes at most half of the way: one that was foreseen to pass
    /// the prey would drive it into the real one.
    [[nodiscard]] Vec3d foreseen(const Motion& threat) const {
        const Vec3d offset = upright(threat.position, prey_.up) - upright(prey_.position, prey_.up);
        const Vec3d travel = upright(threat.velocity, prey_.up) * look_ahead_;
        const double longest = length(offset) / 2;
        return offset + (length(travel) > longest ? unit(travel) * longest : travel);
    }

    /// The best gap in the plane through the nearest threat and the weighted sum of them all. So threats on
    /// level ground never send their prey into the air.
    [[nodiscard]] Vec3d guess(Vec3d moving) const {
        Vec3d nearest{};
        Vec3d sum{};
        for (const Motion& threat : threats_) {
            const Vec3d offset = foreseen(threat);
            const double squared = length_squared(offset);
            if (squared == 0) continue;
            if (nearest == Vec3d{} || squared < length_squared(nearest)) nearest = offset;
            sum += unit(offset) / squared;
        }
        const Vec3d first = unit(nearest, unit(upright(prey_.facing, prey_.up), {1, 0, 0}));
        const bool in_line = length(cross(first, sum)) * length_squared(nearest) < in_line_sine;
        const Vec3d second = side_of(first, in_line ? moving : sum);

        Evasion evasion;
        for (const Motion& threat : threats_) {
            const Vec3d offset = foreseen(threat);
            evasion.add_threat(unit(Vec2{dot(offset, first), dot(offset, second)}) * length(offset));
        }
        const Vec2 away = evasion.direction({});
        return first * away.x + second * away.y;
    }

    /// Goes downhill on the sphere, by turning through the mean of the turns that the threats ask for.
    [[nodiscard]] Escape settle(Vec3d direction) const {
        double cost = 0;
        for (int round = 0; round < downhill_rounds; ++round) {
            Vec3d turns{};
            double weights = 0;
            cost = 0;
            for (const Motion& threat : threats_) {
                const Vec3d away = -foreseen(threat);
                if (length_squared(away) == 0) continue;
                const Vec3d side = side_of(direction, away);
                const double angle = angle_of({dot(away, direction), dot(away, side)});
                const double weight = 1 / length_squared(away);
                turns += side * (angle * weight);
                weights += weight;
                cost += square(angle) * weight;
            }
            if (weights == 0) break;
            cost -= length_squared(turns) / weights;  // What this turn saves.
            const Vec2 turn = direction_at(length(turns) / weights);
            direction = unit(direction * turn.x + unit(turns) * turn.y);
        }
        return {direction, cost};
    }

    const Mover& prey_;
    std::span<const Motion> threats_;
    double look_ahead_;
};

}  // namespace

Result<Vec3> pursue(const Mover& pursuer, const Motion& quarry, float look_ahead) {
    const StandardFloatMode mode;
    if (const Status status = check(pursuer, {&quarry, 1}, look_ahead); status != Status::ok) return {status};
    const Vec3d offset = widen(quarry.position) - widen(pursuer.position);
    const Vec3d velocity = widen(quarry.velocity);
    // Counting the quarry's own approach keeps the point from falling behind the pursuer.
    const double closing = pursuer.speed + max_of(0, -dot(velocity, unit(offset)));
    const double seconds = closing > 0 ? min_of(look_ahead, length(offset) / closing) : look_ahead;
    const Vec3 point = narrow(widen(quarry.position) + velocity * seconds);
    if (!is_vector(point)) return {Status::invalid_position};
    return {Status::ok, point};
}

Result<Vec3> evade(const Mover& prey, std::span<const Motion> threats, float look_ahead) {
    const StandardFloatMode mode;
    if (const Status status = check(prey, threats, look_ahead); status != Status::ok) return {status};
    if (threats.empty()) return {};
    return {Status::ok, in_game_axes(Flight(prey, threats, look_ahead).direction(), prey.up)};
}

}  // namespace harrier
