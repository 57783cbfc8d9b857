#pragma once

#include <harrier/level.hpp>

namespace harrier::detail {

std::uint64_t checksum_of(const LevelDef& def);
std::uint64_t checksum_of(const Area& area);

}  // namespace harrier::detail
