#pragma once

#include <harrier/aim.hpp>

#include <cstddef>

#include "core/vec3d.hpp"

namespace harrier::detail {

/// A stretch of a target's future with one acceleration. Time counts from when the shot leaves.
struct CourseLeg {
    double start = 0;
    double end = infinity;
    Vec3d position;  ///< At `start`, as is `velocity`.
    Vec3d velocity;
    Vec3d acceleration;

    [[nodiscard]] Vec3d position_at(double time) const {
        const double elapsed = time - start;
        return position + (velocity + acceleration * (elapsed / 2)) * elapsed;
    }
};

/// Walks through a target's future a leg at a time: a fall and then the floor, or the sides of a route.
/// The first leg starts at time 0, and the last never ends.
class TargetCourse {
public:
    explicit TargetCourse(const AimDef& def);

    [[nodiscard]] const CourseLeg& leg() const { return leg_; }

    /// Moves to the next leg. False on the last.
    bool advance();

    /// Where the target is at a time in this leg or a later one.
    [[nodiscard]] Vec3d position_at(double time) const;

private:
    void head_for_next_point();

    CourseLeg leg_;
    std::span<const Vec3> route_;
    double route_speed_;
    std::size_t next_point_ = 0;
};

}  // namespace harrier::detail
