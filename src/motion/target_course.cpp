#include "motion/target_course.hpp"

namespace harrier::detail {
namespace {

double time_to_fall(const CourseLeg& leg, double height) {
    const double pull = length(leg.acceleration);
    if (pull == 0) return infinity;
    const double sinking = dot(leg.velocity, leg.acceleration) / pull;
    const double landing_speed = std::sqrt(square(sinking) + 2 * pull * height);
    return sinking > 0 ? 2 * height / (landing_speed + sinking) : (landing_speed - sinking) / pull;
}

}  // namespace

TargetCourse::TargetCourse(const AimDef& def)
    : leg_{-double{def.delay}, infinity, widen(def.target), {}, {}},
      route_(def.route),
      route_speed_(def.route_speed) {
    if (route_.empty()) {
        leg_.velocity = widen(def.target_velocity);
        leg_.acceleration = widen(def.target_acceleration);
        if (!is_unlimited(def.floor_distance)) leg_.end = leg_.start + time_to_fall(leg_, def.floor_distance);
    } else {
        head_for_next_point();
    }
    while (leg_.end <= 0) advance();
    if (leg_.start < 0) {
        leg_.position = leg_.position_at(0);
        leg_.velocity += leg_.acceleration * -leg_.start;
        leg_.start = 0;
    }
}

bool TargetCourse::advance() {
    if (leg_.end == infinity) return false;
    if (route_.empty()) {
        const Vec3d down = unit(leg_.acceleration);
        const Vec3d along_floor = leg_.velocity - down * dot(leg_.velocity, down);
        leg_ = {leg_.end, infinity, leg_.position_at(leg_.end), along_floor, {}};
    } else {
        leg_ = {leg_.end, infinity, widen(route_[next_point_++]), {}, {}};
        head_for_next_point();
    }
    return true;
}

Vec3d TargetCourse::position_at(double time) const {
    if (time <= leg_.end) return leg_.position_at(time);
    TargetCourse ahead = *this;
    while (time > ahead.leg_.end) ahead.advance();
    return ahead.leg_.position_at(time);
}

void TargetCourse::head_for_next_point() {
    if (next_point_ == route_.size() || route_speed_ == 0) return;
    const Vec3d side = widen(route_[next_point_]) - leg_.position;
    leg_.velocity = unit(side) * route_speed_;
    leg_.end = leg_.start + length(side) / route_speed_;
}

}  // namespace harrier::detail
