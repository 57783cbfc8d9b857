#pragma once

#include <cstdint>

namespace harrier::detail {

/// Scrambles a number. This and `Random` are Steele, Lea and Flood's SplitMix (OOPSLA 2014).
constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

/// A seeded stream of numbers. Its whole state is one integer, so it is saved with whatever owns it.
struct Random {
    std::uint64_t state = 0;

    constexpr std::uint64_t next() { return mix(state += 0x9e3779b97f4a7c15); }

    /// Even over [0, 1).
    constexpr double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    /// Rounding `uniform` to a float could give 1.
    constexpr float uniform_float() { return static_cast<float>(next() >> 40) * 0x1p-24f; }
    constexpr double between(double low, double high) { return low + (high - low) * uniform(); }

    /// Bell-shaped, with mean 0 and deviation 1, and never past 3.
    constexpr double bell() {
        double sum = 0;
        for (int i = 0; i < 3; ++i) sum += between(-1, 1);
        return sum;
    }
};

}  // namespace harrier::detail
