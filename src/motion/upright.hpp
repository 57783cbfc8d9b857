#pragma once

#include "core/vec3d.hpp"

// Steering computes with z up. These convert from and to the game's axes.
namespace harrier::detail {

constexpr bool is_listed(Up up) { return up == Up::z || up == Up::y; }

constexpr Vec3d upright(Vec3 v, Up up) { return up == Up::z ? Vec3d{v.x, v.y, v.z} : Vec3d{v.x, v.z, v.y}; }
constexpr Vec3 in_game_axes(Vec3d v, Up up) { return lift({v.x, v.y}, v.z, up); }

}  // namespace harrier::detail
