#pragma once

namespace harrier::detail {

/// The band that `value` is in. `threshold(i)` is the top of band i, for all but the last band, and rises
/// with i. The current band (-1 at first) reaches `hysteresis` higher.
template <class Threshold>
int band_for(double value, int current, int band_count, double hysteresis, Threshold threshold) {
    int band = 0;
    for (; band < band_count - 1; ++band) {
        const double top = threshold(band);
        if (value <= (band == current ? top + hysteresis : top)) break;
    }
    return band;
}

}  // namespace harrier::detail
