#pragma once

#include <harrier/vec3.hpp>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <array>
#include <cstdint>
#include <string_view>

namespace harrier::scene {

/// Folds values into one number: each is hashed with what came before as its seed.
struct Checksum {
    std::uint64_t value = 0;

    void add(std::uint64_t number) { value = XXH64(&number, sizeof number, value); }
    void add(std::string_view text) { value = XXH64(text.data(), text.size(), value); }

    /// Both zeros count as one.
    void add(Vec3 vector) {
        const std::array numbers{vector.x + 0, vector.y + 0, vector.z + 0};
        value = XXH64(numbers.data(), sizeof numbers, value);
    }
};

}  // namespace harrier::scene
