#pragma once

#include <harrier/world.hpp>

namespace harrier::detail {

/// Null if every invariant of a world holds between two calls; else words for the first that does not. Its
/// meshes never change, and are checked as they are built.
const char* validate(const World& world);

}  // namespace harrier::detail
