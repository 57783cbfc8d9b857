#pragma once

#include <harrier/vec3.hpp>

#include <optional>

namespace example {

/// Every game advances by this much at a time.
inline constexpr float tick_seconds = 1.f / 60;

/// What the player does during one tick.
struct Input {
    harrier::Vec3 move{};  ///< Of length 1 at most.
    std::optional<harrier::Vec3> click{};
};

}  // namespace example
