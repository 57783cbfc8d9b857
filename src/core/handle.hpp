#pragma once

#include "core/number.hpp"

// A handle is a slot and the number of times that the slot has been filled, within 53 bits.
namespace harrier::detail {

inline constexpr int slot_bits = 20;
inline constexpr Index most_slots = 1 << slot_bits;

constexpr std::uint64_t make_handle(Index slot, std::uint32_t generation) {
    return std::uint64_t{generation} << slot_bits | static_cast<std::uint64_t>(slot);
}

constexpr Index slot_of(std::uint64_t handle) { return static_cast<Index>(handle % most_slots); }

/// Generations skip 0, so that no handle is 0.
constexpr std::uint32_t next_generation(std::uint32_t generation) {
    return generation == UINT32_MAX ? 1 : generation + 1;
}

}  // namespace harrier::detail
