#pragma once

#include <cstdint>

// With these, no file takes more than 2 GB to read. docs/level-files.md states them.
namespace harrier::detail::limits {

inline constexpr std::int64_t cells = 1 << 24;  ///< In one grid or layer.

}  // namespace harrier::detail::limits
