#pragma once

#include <cstdint>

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

}  // namespace harrier::detail
