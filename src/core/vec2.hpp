#pragma once

#include <cmath>

#include "core/number.hpp"

namespace harrier::detail {

/// A point or direction on the ground. Doubles keep slow bodies moving far from the origin, and make the
/// cross product of lattice points exact.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
};

/// Storage for a `Vec2` in arrays that every step walks through, where size is speed.
struct Vec2f {
    float x = 0;
    float y = 0;

    constexpr Vec2f() = default;
    constexpr Vec2f(Vec2 v) : x(static_cast<float>(v.x)), y(static_cast<float>(v.y)) {}
    constexpr operator Vec2() const { return {x, y}; }
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator-(Vec2 v) { return {-v.x, -v.y}; }
constexpr Vec2 operator*(Vec2 v, double scale) { return {v.x * scale, v.y * scale}; }
constexpr Vec2 operator/(Vec2 v, double divisor) { return {v.x / divisor, v.y / divisor}; }
constexpr Vec2& operator+=(Vec2& a, Vec2 b) { return a = a + b; }
constexpr Vec2& operator-=(Vec2& a, Vec2 b) { return a = a - b; }
constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }

/// Positive when `b` points to the left of `a`.
constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
constexpr Vec2 left_of(Vec2 v) { return {-v.y, v.x}; }

/// Turns `v` by the heading of the unit vector `turn`.
constexpr Vec2 rotate(Vec2 v, Vec2 turn) {
    return {v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

constexpr double length_squared(Vec2 v) { return dot(v, v); }
inline double length(Vec2 v) { return std::sqrt(dot(v, v)); }
inline double distance(Vec2 a, Vec2 b) { return length(a - b); }

/// The unit vector along `v`, or `fallback` if it has no length.
inline Vec2 unit(Vec2 v, Vec2 fallback = {}) {
    const double size = length(v);
    return size > 0 ? v / size : fallback;
}

inline Vec2 limit_length(Vec2 v, double longest) {
    const double size = length(v);
    return size > longest ? v * (longest / size) : v;
}

constexpr Vec2 within_limits(Vec2 v) {
    return {clamp(v.x, -largest_length, largest_length), clamp(v.y, -largest_length, largest_length)};
}

/// Whether it could be the sum of a few points and offsets that are within the limits.
constexpr bool is_bounded(Vec2 v) {
    return absolute(v.x) <= 4 * largest_length && absolute(v.y) <= 4 * largest_length;
}

inline Vec2 nearest_on_segment(Vec2 point, Vec2 a, Vec2 b) {
    const Vec2 along = b - a;
    const double reached = dot(point - a, along);
    if (reached <= 0) return a;
    if (reached >= length_squared(along)) return b;
    return a + along * (reached / length_squared(along));
}

}  // namespace harrier::detail
