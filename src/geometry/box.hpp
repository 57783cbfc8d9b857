#pragma once

#include <span>

#include "core/vec2.hpp"

// This layer measures in lattice steps. Lattice points are whole numbers within 2^24 of the origin, so
// doubles hold their cross products exactly.
namespace harrier::detail {

inline Vec2 round_to_lattice(Vec2 v) { return {std::floor(v.x + 0.5), std::floor(v.y + 0.5)}; }

/// The order in which sweeps meet points: by x, then by y.
constexpr bool before(Vec2 a, Vec2 b) { return a.x < b.x || (a.x == b.x && a.y < b.y); }

/// Positive when `point` lies to the left of the line from `a` to `b`.
constexpr double side(Vec2 a, Vec2 b, Vec2 point) { return cross(b - a, point - a); }

/// Closed, and empty by default.
struct Box2 {
    Vec2 low{infinity, infinity};
    Vec2 high{-infinity, -infinity};

    constexpr void add(const Box2& box) {
        low = {min_of(low.x, box.low.x), min_of(low.y, box.low.y)};
        high = {max_of(high.x, box.high.x), max_of(high.y, box.high.y)};
    }
    constexpr void add(Vec2 point) { add(Box2{point, point}); }

    [[nodiscard]] constexpr Vec2 size() const { return high - low; }
    [[nodiscard]] constexpr Vec2 center() const { return (low + high) * 0.5; }
    [[nodiscard]] constexpr Box2 grown(double by) const { return {low - Vec2{by, by}, high + Vec2{by, by}}; }
    [[nodiscard]] constexpr Box2 scaled(double by) const { return {low * by, high * by}; }
    [[nodiscard]] constexpr bool touches(const Box2& box) const {
        return low.x <= box.high.x && box.low.x <= high.x && low.y <= box.high.y && box.low.y <= high.y;
    }
    [[nodiscard]] constexpr bool holds(Vec2 point) const { return touches({point, point}); }
    [[nodiscard]] constexpr Vec2 nearest(Vec2 point) const {
        return {clamp(point.x, low.x, high.x), clamp(point.y, low.y, high.y)};
    }
};

constexpr Box2 box_of(Vec2 a, Vec2 b) {
    Box2 box{a, a};
    box.add(b);
    return box;
}

constexpr Box2 box_of(std::span<const Vec2> points) {
    Box2 box;
    for (const Vec2 point : points) box.add(point);
    return box;
}

}  // namespace harrier::detail
