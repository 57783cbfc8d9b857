#pragma once

#include <harrier/aim.hpp>

#include "core/vec3d.hpp"

namespace harrier::detail {

/// The shots fired in every direction form a sphere that grows as it drifts and falls. From its center, the
/// target is at `offset + velocity t + curve t^2`; it can be hit whenever that is `radius + speed t` away.
struct Closing {
    Vec3d offset;
    Vec3d velocity;
    Vec3d curve;
    double radius = 0;
    double speed = 0;
};

/// Rounding the inputs to floats can turn a graze into a miss, or equal speeds into unequal ones. Squared
/// lengths that differ by less than this fraction count as equal.
inline constexpr double float_slack = 5e-7;

/// The times at which the target is on the sphere, found one by one so that the first costs no more than it
/// must. A time may come twice.
class MeetingTimes {
public:
    /// Looks from 0 to `duration`, which is finite: forward for the low arc, backward for the high one.
    MeetingTimes(const Closing& closing, double duration, Arc arc);

    /// The next time, or a negative number if there are no more.
    double next();

private:
    void solve_quadratic(double duration);
    void split_at_inflections(double duration);
    [[nodiscard]] double root_from(double start, double end) const;
    [[nodiscard]] double value_at(double time) const;
    [[nodiscard]] double slope_at(double time) const;
    [[nodiscard]] bool touches(double time) const;

    double terms_[5];  ///< Of the squared distance less the squared radius, from the constant up.
    double radius_;
    double speed_;
    bool backward_;
    double times_[4] = {};  ///< A quadratic's roots, or the ends of a quartic's sections, in rising order.
    int tries_ = 0;
    int tried_ = 0;
};

}  // namespace harrier::detail
