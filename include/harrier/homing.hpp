#pragma once

#include <harrier/status.hpp>
#include <harrier/vec3.hpp>

namespace harrier {

/// A shot in flight that steers, in 2D or 3D.
struct HomingDef {
    Vec3 position{};
    Vec3 velocity{};
    Vec3 target{};
    Vec3 target_velocity{};
    float turn_rate = unlimited;  ///< Radians a second, 0 or more.
    float gain = 4;  ///< How many times as fast as the line of sight it turns: 0 or more, usually 3 to 5.
};

/// The shot's velocity for the next `seconds`, by proportional navigation. Its speed does not change. A shot
/// that is flying away from its target first turns round. Fails with `invalid_position`, `invalid_velocity`,
/// `invalid_turn_rate`, `invalid_number` or `invalid_time`.
[[nodiscard]] Result<Vec3> home(const HomingDef& def, float seconds);

}  // namespace harrier
