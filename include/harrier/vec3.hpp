#pragma once

#include <cfloat>
#include <cmath>
#include <cstdint>
#include <type_traits>

namespace harrier {

inline constexpr float pi = 3.14159265358979323846f;

/// "No limit", wherever a limit is asked for. Infinity means the same.
inline constexpr float unlimited = FLT_MAX;

/// Which axis is height. The other two are the ground, on which a heading is measured in radians from +x
/// toward the second ground axis: +y when z is up, +z when y is up.
enum class Up : std::uint8_t { z, y };

/// A point or a direction, in any unit of length. 2D games write `{x, y}`.
struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    constexpr Vec3() = default;

    template <class X, class Y, class Z = float,
              class = std::enable_if_t<std::is_arithmetic_v<X> && std::is_arithmetic_v<Y> &&
                                       std::is_arithmetic_v<Z>>>
    constexpr Vec3(X x_value, Y y_value, Z z_value = 0)
        : x(static_cast<float>(x_value)), y(static_cast<float>(y_value)), z(static_cast<float>(z_value)) {}

    friend constexpr bool operator==(Vec3, Vec3) = default;
};

// These are compiled with the game's flags, so the library itself never calls them.
constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3 operator-(Vec3 v) { return {-v.x, -v.y, -v.z}; }
constexpr Vec3 operator*(Vec3 v, float scale) { return {v.x * scale, v.y * scale, v.z * scale}; }
constexpr Vec3 operator*(float scale, Vec3 v) { return v * scale; }
constexpr Vec3 operator/(Vec3 v, float divisor) { return {v.x / divisor, v.y / divisor, v.z / divisor}; }
constexpr Vec3& operator+=(Vec3& a, Vec3 b) { return a = a + b; }
constexpr Vec3& operator-=(Vec3& a, Vec3 b) { return a = a - b; }
[[nodiscard]] constexpr float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
[[nodiscard]] inline float length(Vec3 v) { return std::sqrt(dot(v, v)); }
[[nodiscard]] inline float distance(Vec3 a, Vec3 b) { return length(a - b); }

/// The same direction with length 1; zero stays zero.
[[nodiscard]] inline Vec3 normalized(Vec3 v) { return length(v) > 0 ? v / length(v) : Vec3{}; }

}  // namespace harrier
