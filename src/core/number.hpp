#pragma once

#include <cstdint>
#include <cstring>
#include <limits>

namespace harrier::detail {

/// A position in one of the flat arrays that hold all state.
using Index = std::int32_t;
inline constexpr Index none = -1;

/// Search effort. Budgets count it instead of time, so that every machine does the same in a step.
using Work = std::int64_t;

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// No coordinate, length or speed may pass this, so that their squares and cubes stay finite as floats.
inline constexpr double largest_length = 1e9;

// Not the standard library's: its inline copies may have been compiled by the game, with fast math.
constexpr double absolute(double x) { return -x > x ? -x : x; }  // `x < 0` would compile to a branch.
// Adding 0 turns -0 into 0. Some clangs use an instruction here that picks the other zero than this code
// does.
constexpr double min_of(double a, double b) { return (b < a ? b : a) + 0.0; }
constexpr double max_of(double a, double b) { return (a < b ? b : a) + 0.0; }
constexpr double clamp(double x, double low, double high) { return min_of(max_of(x, low), high); }
constexpr double square(double x) { return x * x; }
constexpr bool is_finite(double x) { return absolute(x) < infinity; }

/// Whether it can serve as a length, a speed or a time.
constexpr bool is_amount(double x) { return x >= 0 && x <= largest_length; }

/// Whether it can serve as a limit, which may be `unlimited`.
constexpr bool is_limit(double x) { return x >= 0; }
constexpr bool is_unlimited(double limit) { return limit > largest_length; }

/// As `std::bit_cast`, which the oldest supported libc++ lacks.
template <class To, class From>
To bits_as(From from) {
    static_assert(sizeof(To) == sizeof(From));
    To to{};
    std::memcpy(&to, &from, sizeof to);
    return to;
}

template <class Container>
constexpr Index count(const Container& container) {
    return static_cast<Index>(container.size());
}

}  // namespace harrier::detail
