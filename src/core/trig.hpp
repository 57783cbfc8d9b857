#pragma once

#include "core/vec2.hpp"

// The platforms' math libraries disagree in the last bit. These use only + - * /, and are good to 1e-9.
namespace harrier::detail {

inline constexpr double half_turn = 3.14159265358979323846;
inline constexpr double full_turn = 2 * half_turn;

/// The same angle within [-pi, pi].
double wrap(double angle);

/// The cosine and sine of an angle.
Vec2 direction_at(double angle);

/// The angle of a vector, in (-pi, pi]; 0 for the zero vector.
double angle_of(Vec2 v);

/// The signed angle that turns `from` onto `to` the short way.
inline double angle_between(Vec2 from, Vec2 to) { return angle_of({dot(from, to), cross(from, to)}); }

/// e to the power of -x, for x of 0 or more: what is left after fading for x time constants.
double decay(double x);

}  // namespace harrier::detail
