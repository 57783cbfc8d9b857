#pragma once

#include <harrier/vec3.hpp>

#include <functional>

namespace harrier {

/// The game's own test of whether nothing blocks the straight line between two points. Results are the same
/// on every machine only if its answers are.
using Sight = std::function<bool(Vec3 from, Vec3 to)>;

}  // namespace harrier
