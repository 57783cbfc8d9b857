#pragma once

#include <array>

#include "core/vec2.hpp"

namespace harrier::detail {

/// Another gap is taken only if it costs less than this share of the present one.
inline constexpr double switching_share = 0.5;

/// Rounds of going downhill to the middle of the present gap. It starts near, from the last step's answer.
inline constexpr int downhill_rounds = 3;

/// Chooses a direction away from several threats. Each asks for the heading straight away from it, with a
/// weight of one over its distance squared, and the answer is the mean of those angles. A sum of vectors
/// would cancel between two threats; a mean of angles points sideways.
class Evasion {
public:
    /// Only the nearest 16 count.
    void add_threat(Vec2 offset_to_threat);

    /// Of length 1, or zero if there is no threat. It keeps to the gap that `previous_direction` (which may
    /// be zero) leads through, unless another is much better.
    [[nodiscard]] Vec2 direction(Vec2 previous_direction) const;

    static constexpr Index capacity = 16;

private:
    struct Threat {
        Vec2 offset{};
        double distance_squared = 0;
    };

    std::array<Threat, capacity> threats_{};  ///< Nearest first.
    Index count_ = 0;
    bool threatened_ = false;  ///< Also by one that is exactly on top, and so has no direction.
};

}  // namespace harrier::detail
