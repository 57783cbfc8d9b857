#pragma once

#include "navigator/navigator.hpp"

namespace harrier::detail {

/// Where a body goes when its ground changes: about the nearest place of the new ground to which it could
/// have walked on the old, so never through a wall. Empty if there is none.
std::optional<Place> resettle(const Navigator& before, const Navigator& after, Place place, float height,
                              Scout& scout);

}  // namespace harrier::detail
