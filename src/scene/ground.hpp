#pragma once

#include <harrier/level.hpp>

#include <algorithm>
#include <optional>

namespace harrier::scene {

/// A point with the ground in x and y, and its height in z, whichever axis is up.
constexpr Vec3 to_ground(Vec3 point, Up up) { return up == Up::z ? point : Vec3{point.x, point.z, point.y}; }
constexpr Vec3 from_ground(Vec3 point, Up up) { return to_ground(point, up); }

/// Grows a box, or starts one, so that it holds the point.
inline void enclose(std::optional<Bounds>& box, Vec3 point) {
    const auto [low, high] = box.value_or(Bounds{point, point});
    box = Bounds{{std::min(low.x, point.x), std::min(low.y, point.y), std::min(low.z, point.z)},
                 {std::max(high.x, point.x), std::max(high.y, point.y), std::max(high.z, point.z)}};
}

}  // namespace harrier::scene
