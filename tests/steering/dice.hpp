#pragma once

#include <harrier/vec3.hpp>

#include <initializer_list>
#include <ostream>

#include "core/random.hpp"

namespace harrier {

inline void PrintTo(Vec3 v, std::ostream* out) { *out << '(' << v.x << ", " << v.y << ", " << v.z << ')'; }

/// Seeded inputs for property tests.
struct Dice {
    detail::Random random{};

    float between(double low, double high) { return static_cast<float>(random.between(low, high)); }
    float one_of(std::initializer_list<float> values) {
        return values.begin()[random.next() % values.size()];
    }
    Vec3 point(double size, bool in_space = false) {
        return {between(-size, size), between(-size, size), in_space ? between(-size, size) : 0};
    }
};

}  // namespace harrier
