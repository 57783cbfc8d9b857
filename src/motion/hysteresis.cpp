#include <harrier/hysteresis.hpp>

#include "core/float_mode.hpp"
#include "core/number.hpp"
#include "motion/bands.hpp"

namespace harrier {

using namespace detail;

Result<bool> switch_for(float value, bool was_on, SwitchDef def) {
    const StandardFloatMode mode;
    if (!is_finite(value) || !is_finite(def.on_at) || !is_finite(def.off_at))
        return {Status::invalid_number, was_on};
    if (def.on_at < def.off_at) return {Status::ok, was_on ? value < def.off_at : value <= def.on_at};
    return {Status::ok, value >= def.on_at || (was_on && value > def.off_at)};
}

Result<int> band_for(float value, int current, const BandsDef& def) {
    const StandardFloatMode mode;
    const int last = count(def.thresholds);
    if (current < -1 || current > last) return {Status::invalid_number};
    const int old = current < 0 ? 0 : current;
    if (!is_finite(value) || !is_finite(def.hysteresis) || def.hysteresis < 0)
        return {Status::invalid_number, old};
    for (int i = 0; i < last; ++i) {
        if (!is_finite(def.thresholds[i])) return {Status::invalid_number, old};
        if (i > 0 && def.thresholds[i] <= def.thresholds[i - 1]) return {Status::bands_out_of_order, old};
    }
    const auto threshold = [&](int band) { return def.thresholds[band]; };
    return {Status::ok, detail::band_for(value, current, last + 1, def.hysteresis, threshold)};
}

}  // namespace harrier
