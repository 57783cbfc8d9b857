#pragma once

#include <harrier/status.hpp>

#include <span>

// Decisions that do not flicker, on any finite number: distance, health, light.
namespace harrier {

/// Between the two numbers a switch stays as it is. With `on_at` the lower, it is on for low values;
/// otherwise for high ones.
struct SwitchDef {
    float on_at = 0;
    float off_at = 0;
};

/// Whether the switch is on now. Fails with `invalid_number`, and then the value is `was_on`.
[[nodiscard]] Result<bool> switch_for(float value, bool was_on, SwitchDef def);

/// Band i is entered at `thresholds[i]` or below, and left above that plus `hysteresis`. One more band lies
/// above the last threshold.
struct BandsDef {
    std::span<const float> thresholds{};  ///< Rising.
    float hysteresis = 0;                 ///< 0 or more.
};

/// The band that a value is in, from 0, given the band that it was in (-1 at first). Fails with
/// `bands_out_of_order` or `invalid_number`, and then the value is the old band, or 0 if that is no band.
[[nodiscard]] Result<int> band_for(float value, int current, const BandsDef& def);

}  // namespace harrier
