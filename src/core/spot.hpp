#pragma once

#include "core/vec3d.hpp"

namespace harrier::detail {

/// A point on the ground, with the height that picks its floor.
struct Spot {
    Vec2 point{};
    float height = 0;

    friend constexpr bool operator==(const Spot&, const Spot&) = default;
};

void fields(auto& archive, Spot& spot) { archive(spot.point, spot.height); }

constexpr Spot spot_of(Vec3 v, Up up) { return {ground_of(v, up), height_of(v, up)}; }
constexpr Vec3 lift(Spot spot, Up up) { return lift(spot.point, spot.height, up); }

}  // namespace harrier::detail
