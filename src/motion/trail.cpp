#include <harrier/trail.hpp>

#include "core/float_mode.hpp"
#include "core/vec3d.hpp"

namespace harrier {

using namespace detail;

Trail::Trail() : ring_(TrailDef{}.capacity) {}

Result<Trail> Trail::make(const TrailDef& def) {
    constexpr int largest_capacity = 1 << 20;
    Result<Trail> made;
    if (!is_amount(def.spacing)) made.status = Status::invalid_distance;
    if (def.capacity < 1) made.status = Status::invalid_number;
    if (def.capacity > largest_capacity) made.status = Status::too_large;
    made.value.failure_ = made.status;
    if (!made) return made;
    made.value.ring_.resize(def.capacity);
    made.value.spacing_ = def.spacing;
    return made;
}

Status Trail::add(Vec3 position) {
    const StandardFloatMode mode;
    if (failure_ != Status::ok) return failure_;
    if (!is_vector(position)) return Status::invalid_position;
    if (spacing_ == 0 || size_ == 0) {
        lay(position);
    } else {
        lay_toward(position);
    }
    head_ = position;
    return Status::ok;
}

void Trail::clear() { size_ = 0; }

Result<Vec3> Trail::point(int index) const {
    if (failure_ != Status::ok) return {failure_};
    if (index < 0 || index >= size_) return {Status::invalid_number};
    return {Status::ok, at(index)};
}

Result<Vec3> Trail::behind(float distance) const {
    const StandardFloatMode mode;
    if (failure_ != Status::ok) return {failure_};
    if (!is_amount(distance)) return {Status::invalid_distance};
    if (size_ == 0) return {Status::no_points};
    Vec3d here = widen(head_);
    double left = distance;
    for (int index = 0; index < size_; ++index) {
        const Vec3d next = widen(at(index));
        const double leg = length(next - here);
        if (left < leg) return {Status::ok, narrow(here + (next - here) * (left / leg))};
        left -= leg;
        here = next;
    }
    return {Status::ok, narrow(here)};
}

void Trail::lay(Vec3 position) {
    newest_ = (newest_ + 1) % count(ring_);
    ring_[newest_] = position;
    if (size_ < count(ring_)) ++size_;
}

void Trail::lay_toward(Vec3 position) {
    const Vec3d start = widen(head_);
    const double travel = distance(widen(position), start);
    if (travel == 0) return;
    const Vec3d along = (widen(position) - start) / travel;

    // The first new point is where the line leaves the ball of one spacing round the last point.
    const Vec3d back = widen(at(0)) - start;
    const double abreast = dot(back, along);
    const double inside = max_of(0, square(spacing_) - length_squared(back - along * abreast));
    const double first = max_of(0, abreast + std::sqrt(inside));
    if (first > travel) return;

    // Of a long leap, only the points that the ring can hold are laid.
    const double last = std::floor((travel - first) / spacing_);
    for (auto back_from_last = static_cast<int>(min_of(last, count(ring_) - 1)); back_from_last >= 0;
         --back_from_last) {
        lay(narrow(start + along * (first + (last - back_from_last) * spacing_)));
    }
}

Vec3 Trail::at(int index) const { return ring_[(newest_ + count(ring_) - index) % count(ring_)]; }

}  // namespace harrier
