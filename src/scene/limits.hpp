#pragma once

#include <cstddef>
#include <cstdint>

// docs/scene-files.md states these.
namespace harrier::scene::limits {

inline constexpr std::size_t text_size = std::size_t{32} << 20;
inline constexpr std::size_t name_size = 200;
inline constexpr std::int64_t agents = 1 << 20;
inline constexpr int teams = 32;
inline constexpr std::size_t doors = 1024;  ///< A change to one costs time for each that is shut.
inline constexpr std::size_t script_actions = 10'000'000;  ///< An entry counts once for each of its agents.
inline constexpr double seconds = 86'400;
inline constexpr std::int64_t ticks = 10'000'000;
inline constexpr double lowest_tick_rate = 0.1;
inline constexpr double highest_tick_rate = 10'000;

}  // namespace harrier::scene::limits
