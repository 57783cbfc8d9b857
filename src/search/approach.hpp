#pragma once

#include <span>

#include "search/scout.hpp"

namespace harrier::detail {

/// A line from wall to wall that costs a toll to cross.
struct Gate {
    Vec2 left{};
    Vec2 right{};
};

struct Trip {
    Place from{};
    Place to{};
    double longest = infinity;  ///< Tolls included.
    std::span<const Gate> gates{};
    double toll = 0;
};

/// A way that a scout has found. It can be read from the scout until its next search.
struct Approach {
    Index last_stop = none;  ///< `none` if it found none within its means.
    double length = infinity;
};

/// Nearly the cheapest way between two places.
Approach find_approach(const Mesh& mesh, const Trip& trip, Scout& scout);

}  // namespace harrier::detail
