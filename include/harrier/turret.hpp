#pragma once

#include <harrier/aim.hpp>

#include <cstdint>
#include <optional>
#include <span>

namespace harrier {

/// A barrel that takes time to turn. It is a plain value: copy it to roll back, and change any field at any
/// time. Angles are in radians. A 2D game, from above or from the side, uses only the heading.
struct Turret {
    float turn_rate = unlimited;  ///< Radians a second, for heading and pitch each.
    float heading = 0;            ///< Where the barrel points now. `track` turns it.
    float pitch = 0;              ///< Its angle above the ground now, within a quarter turn of 0.
    float arc_center = 0;         ///< The heading in the middle of its arc.
    float arc_width = 2 * pi;     ///< The whole angle that it covers. At 2 pi or more it has no blind side.
    float lowest_pitch = -pi / 2;
    float highest_pitch = pi / 2;
    float tolerance = 0.001f;  ///< How far off the barrel may be, and still be ready.
    Up up = Up::z;
    std::optional<std::uint64_t> target{};  ///< The id that it is committed to. Set it to choose for it.
};

struct Tracking {
    /// `hit` if it has a target that it can hit once it has turned. Otherwise why it cannot hit the nearest,
    /// such as `out_of_range` or `out_of_arc`; `no_target` if there are none; or what was invalid.
    AimStatus status = AimStatus::no_target;
    bool ready = false;       ///< Whether to fire now.
    float wait = 0;           ///< Seconds of turning still to do.
    Vec3 direction{1, 0, 0};  ///< Of the barrel now.
    Shot shot{};              ///< What to fire if `ready`; until then, the shot that it is turning toward.
};

/// Turns the turret for `seconds`, toward where it must point by the time that it gets there. It keeps its
/// target for as long as it can hit it, then takes the nearest that it can; with none it stays still.
/// `weapon` says where the turret is and what it fires, and its target is not used. Invalid input changes
/// nothing.
Tracking track(Turret& turret, const AimDef& weapon, std::span<const AimTarget> targets, float seconds);

}  // namespace harrier
