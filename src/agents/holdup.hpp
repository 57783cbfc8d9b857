#pragma once

#include <array>

#include "core/vec2.hpp"

namespace harrier::detail {

/// How other bodies have been holding an agent up.
struct Holdup {
    /// The time that it has lost lately: what it lost on earlier ground fades as it gets on. Or, if it
    /// `stands`, for how long it has.
    float seconds = 0;
    float longest = 0;       ///< The most that was, since it began to ask.
    float since_answer = 0;  ///< Seconds for which it has asked without one.
    bool stands = false;
    bool asks = false;         ///< For a weighed way, because it is held up or diverted.
    bool is_diverted = false;  ///< By its last answer, the shortest way is not free.
    std::uint8_t stops = 0;    ///< How many of its `Bypass`'s are left.
};

/// The next stretch of a way that is longer than the shortest, but quicker. It counts only while
/// `Holdup::stops` is not 0.
struct Bypass {
    static constexpr Index most_stops = 3;

    std::array<Vec2f, most_stops> stops{};  ///< The last comes first.
    Index entrance = none;                  ///< The link's end that the last stop is at, if any.
    Vec2f shortest_aim{};                   ///< Where it would be heading otherwise.
};

}  // namespace harrier::detail
