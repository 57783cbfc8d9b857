#include <harrier/aim.hpp>

#include "core/float_mode.hpp"
#include "motion/shot_problem.hpp"

namespace harrier {

using namespace detail;

namespace {

bool can_fly(const Shot& shot) {
    const double size = length(widen(shot.origin)) + length(widen(shot.impact)) +
                        length(widen(shot.velocity)) * (1.0 + shot.time);
    return !is_invalid(shot.status) && is_amount(shot.time) && size < unlimited / 2;
}

}  // namespace

Status sample_arc(const AimDef& def, const Shot& shot, std::span<Vec3> points) {
    const StandardFloatMode mode;
    if (check_lob(def) != AimStatus::hit || !can_fly(shot)) return Status::invalid_number;
    const Vec3d origin = widen(shot.origin);
    const Vec3d velocity = widen(shot.velocity) + stepping_drift(def);
    const Vec3d along = shot.time > 0 ? velocity * shot.time : widen(shot.impact) - origin;
    const Vec3d fall = widen(def.gravity) * (square(shot.time) / 2);
    const double last = max_of(static_cast<double>(points.size()) - 1, 1);
    for (std::size_t i = 0; i < points.size(); ++i) {
        const double part = static_cast<double>(i) / last;
        points[i] = narrow(origin + (along + fall * part) * part);
    }
    return Status::ok;
}

}  // namespace harrier
