#pragma once

#include <cstdint>

namespace harrier {

/// The directions in which a body may move: any, or those of an arcade stick. A diagonal is no faster.
enum class Directions : std::uint8_t { any, four, eight };

}  // namespace harrier
