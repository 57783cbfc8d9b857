#pragma once

#include "scene/scene.hpp"

#include <random>

namespace harrier::scene {

/// A stream of numbers that follows from a scene's seed and a name, so that adding one group to a scene does
/// not disturb the others. The standard fixes this engine's output, though not its distributions'.
std::mt19937_64 seeded_stream(std::uint64_t seed, const std::string& name);

/// Where each agent of a group starts, on the level as its doors stand. Throws an `InputError`.
std::vector<Vec3> starting_spots(const Scene& scene, const Group& group, const Level& level);

}  // namespace harrier::scene
