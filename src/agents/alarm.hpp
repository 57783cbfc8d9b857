#pragma once

#include "core/number.hpp"

namespace harrier::detail {

/// How long an agent goes without thinking, in seconds: eight steps at 60 a second.
inline constexpr double longest_sleep = 0.134;

/// One that follows a field from afar, with no corner coming, may doze for this many times as long.
inline constexpr int sleeps_in_a_doze = 3;
inline constexpr double longest_doze = sleeps_in_a_doze * longest_sleep;

/// One with no order sleeps longer the longer it has stood, up to this many times as long.
inline constexpr int sleeps_in_a_slumber = 16;

/// When an agent thinks.
struct Alarm {
    float left = 0;
    float set_to = 0;

    /// Since it last thought.
    [[nodiscard]] double elapsed() const { return set_to - left; }

    /// Makes it think in the next step.
    void ring() {
        set_to -= left;
        left = 0;
    }
};

/// Thoughts are spread evenly over the steps, and runs of slots think together, which is kinder to the cache.
struct Rhythm {
    Rhythm(Index slot, std::int64_t step_number, double seconds) {
        constexpr Index slots_in_a_run = 64;
        constexpr double most_steps = 1 << 20;
        steps_in_a_sleep = static_cast<std::uint32_t>(clamp(longest_sleep / seconds, 1, most_steps));
        phase = static_cast<std::uint32_t>(step_number + slot / slots_in_a_run);
    }

    std::uint32_t steps_in_a_sleep;
    std::uint32_t phase;
};

/// Whether this is a step in which an agent that sleeps would think.
inline bool is_its_turn(Index slot, std::int64_t step_number, double seconds) {
    const Rhythm rhythm(slot, step_number, seconds);
    return rhythm.phase % rhythm.steps_in_a_sleep == 0;
}

/// When the next thought is due, after 0 sleeps (in the next step), 1, or more.
inline Alarm next_alarm(Index slot, int sleeps, std::int64_t step_number, double seconds) {
    const Rhythm rhythm(slot, step_number, seconds);
    const std::uint32_t period = sleeps * rhythm.steps_in_a_sleep;
    const double left = ((sleeps == 0 ? 0 : period - 1 - rhythm.phase % period) - 0.5) * seconds;
    return {static_cast<float>(left), static_cast<float>(left + seconds)};
}

}  // namespace harrier::detail
