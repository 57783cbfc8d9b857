#pragma once

#include <harrier/vec3.hpp>

#include "core/vec2.hpp"

namespace harrier::detail {

/// The runtime's own vector in space. It never computes with `Vec3`, whose inline operators the linker may
/// take from the game, fused multiply-adds and all.
struct Vec3d {
    double x = 0;
    double y = 0;
    double z = 0;

    friend constexpr bool operator==(Vec3d, Vec3d) = default;
};

constexpr Vec3d operator+(Vec3d a, Vec3d b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3d operator-(Vec3d a, Vec3d b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3d operator-(Vec3d v) { return {-v.x, -v.y, -v.z}; }
constexpr Vec3d operator*(Vec3d v, double scale) { return {v.x * scale, v.y * scale, v.z * scale}; }
constexpr Vec3d operator/(Vec3d v, double divisor) { return {v.x / divisor, v.y / divisor, v.z / divisor}; }
constexpr Vec3d& operator+=(Vec3d& a, Vec3d b) { return a = a + b; }
constexpr double dot(Vec3d a, Vec3d b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3d cross(Vec3d a, Vec3d b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
constexpr double length_squared(Vec3d v) { return dot(v, v); }
inline double length(Vec3d v) { return std::sqrt(dot(v, v)); }
inline double distance(Vec3d a, Vec3d b) { return length(a - b); }

/// The unit vector along `v`, or `fallback` if it has no length.
inline Vec3d unit(Vec3d v, Vec3d fallback = {}) {
    const double size = length(v);
    return size > 0 ? v / size : fallback;
}

constexpr Vec3d widen(Vec3 v) { return {v.x, v.y, v.z}; }
constexpr Vec3 narrow(Vec3d v) { return {v.x, v.y, v.z}; }

/// Whether it can serve as a position or a velocity.
constexpr bool is_vector(Vec3 v) {
    constexpr double most = square(largest_length);
    return square(v.x) <= most && square(v.y) <= most && square(v.z) <= most;
}

constexpr Vec2 ground_of(Vec3 v, Up up) { return {v.x, up == Up::z ? v.y : v.z}; }
constexpr float height_of(Vec3 v, Up up) { return up == Up::z ? v.z : v.y; }
constexpr Vec3 lift(Vec2 ground, double height, Up up) {
    return up == Up::z ? Vec3{ground.x, ground.y, height} : Vec3{ground.x, height, ground.y};
}

}  // namespace harrier::detail
