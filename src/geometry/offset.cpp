#include "geometry/offset.hpp"

#include <cassert>

#include "core/trig.hpp"

namespace harrier::detail {
namespace {

/// With eight sides to a circle, a margin is at most 8% too wide at a corner, and costs few polygons.
constexpr double widest_arc_step = half_turn / 4;

/// In steps. It keeps a right angle at two when rounding has widened it.
constexpr double arc_step_slack = 1e-3;

/// A turn to the right from one direction to another, in equal steps.
class Arc {
public:
    Arc(Vec2 from, Vec2 to) : from_(unit(from)), to_(unit(to)) {
        const double angle = cross(from, to) < 0 ? -angle_between(from, to) : half_turn;
        steps_ = 1 + static_cast<int>(max_of(angle / widest_arc_step - arc_step_slack, 0));
        half_step_ = direction_at(-angle / (2 * steps_));
    }

    [[nodiscard]] int steps() const { return steps_; }

    /// Where two successive tangents of the unit circle meet. The first and the last are measured from their
    /// own walls, so that the margin of a wall that follows an axis follows it too.
    [[nodiscard]] Vec2 vertex(int step) const {
        const double overshoot = -half_step_.y / half_step_.x;
        if (step > 0 && step == steps_ - 1) return left_of(to_) - to_ * overshoot;
        Vec2 along = from_;
        for (int i = 0; i < 2 * step; ++i) along = rotate(along, half_step_);
        return left_of(along) + along * overshoot;
    }

private:
    Vec2 from_;
    Vec2 to_;
    Vec2 half_step_;
    int steps_;
};

}  // namespace

void outline_margin(const WallRun& wall, double radius, Ring& ring) {
    assert(wall.from != wall.to && radius > 0);
    const Vec2 along = wall.to - wall.from;
    const Vec2 normal = left_of(unit(along));
    ring.assign({wall.to, wall.from});
    if (wall.starts_at_corner) {
        const Arc arc(wall.from - wall.previous, along);
        for (int step = 0; step < arc.steps(); ++step) {
            ring.push_back(wall.from + round_to_lattice(arc.vertex(step) * radius));
        }
    } else {
        ring.push_back(wall.from + round_to_lattice(normal * radius));
    }
    const Vec2 last = wall.ends_at_corner ? Arc(along, wall.next - wall.to).vertex(0) : normal;
    ring.push_back(wall.to + round_to_lattice(last * radius));
}

}  // namespace harrier::detail
