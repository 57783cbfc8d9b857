#include "mesh/level_checksum.hpp"

#include "mesh/level_fields.hpp"

namespace harrier::detail {

std::uint64_t checksum_of(const LevelDef& def) { return lasting_checksum(def); }
std::uint64_t checksum_of(const Area& area) { return lasting_checksum(area); }

}  // namespace harrier::detail
