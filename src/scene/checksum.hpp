#pragma once

#include <harrier/vec3.hpp>

#include <cstdint>
#include <cstring>

namespace harrier::scene {

/// Folds numbers into one, a byte at a time, by Fowler, Noll and Vo's FNV-1a.
struct Checksum {
    std::uint64_t value = 0;

    void add(std::uint64_t number) {
        for (int shift = 0; shift < 64; shift += 8)
            value = (value ^ (number >> shift & 0xff)) * 0x100000001b3;
    }

    /// Both zeros count as one.
    void add(Vec3 vector) {
        for (const float number : {vector.x + 0, vector.y + 0, vector.z + 0}) {
            std::uint32_t bits = 0;
            std::memcpy(&bits, &number, sizeof bits);
            add(bits);
        }
    }
};

}  // namespace harrier::scene
