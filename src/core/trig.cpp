#include "core/trig.hpp"

namespace harrier::detail {
namespace {

/// Taylor's series, for angles within an eighth of a turn of zero.
Vec2 direction_near_zero(double angle) {
    const double squared = angle * angle;
    double cosine = 1;
    double sine = 1;
    for (int power = 12; power > 0; power -= 2) {
        cosine = 1 - cosine * squared * (1.0 / (power * (power - 1)));
        sine = 1 - sine * squared * (1.0 / (power * (power + 1)));
    }
    return {cosine, sine * angle};
}

/// The arc tangent of a slope from 0 to 1.
double arc_tangent(double slope) {
    // Measuring steep slopes from the diagonal keeps the series short.
    constexpr double sixteenth_turn_slope = 0.41421356237309505;
    const bool steep = slope > sixteenth_turn_slope;
    const double x = steep ? (slope - 1) / (slope + 1) : slope;
    double sum = 0;
    for (int power = 21; power > 0; power -= 2) sum = 1.0 / power - sum * x * x;
    return (steep ? half_turn / 4 : 0) + sum * x;
}

}  // namespace

double wrap(double angle) {
    if (absolute(angle) <= half_turn) return angle;
    return std::remainder(angle, full_turn);  // IEEE 754 defines it exactly, so it is the same everywhere.
}

Vec2 direction_at(double angle) {
    const double wrapped = wrap(angle);
    const double quarters = std::floor(wrapped / (half_turn / 2) + 0.5);
    const Vec2 rest = direction_near_zero(wrapped - quarters * (half_turn / 2));
    if (quarters == 0) return rest;
    if (quarters == 1) return left_of(rest);
    return quarters == -1 ? -left_of(rest) : -rest;
}

double angle_of(Vec2 v) {
    const double across = absolute(v.x);
    const double along = absolute(v.y);
    if (across == 0 && along == 0) return 0;
    double angle =
        along <= across ? arc_tangent(along / across) : half_turn / 2 - arc_tangent(across / along);
    if (v.x < 0) angle = half_turn - angle;
    return v.y < 0 ? -angle : angle;
}

double decay(double x) {
    if (x > 700) return 0;
    int halvings = 0;
    for (; x > 0.125; ++halvings) x /= 2;
    double left = 1;
    for (int power = 9; power > 0; --power) left = 1 - left * x / power;
    for (; halvings > 0; --halvings) left *= left;
    return left;
}

}  // namespace harrier::detail
