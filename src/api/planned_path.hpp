#pragma once

#include "step/simulation.hpp"

namespace harrier::detail {

/// From where an agent stands, as far as it has planned.
std::vector<Waypoint> planned_path(const Simulation& simulation, Index slot);

}  // namespace harrier::detail
