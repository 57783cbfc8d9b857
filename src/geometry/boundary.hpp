#pragma once

#include "geometry/arrangement.hpp"
#include "geometry/surfaces.hpp"

namespace harrier::detail {

/// Where one sheet's floor ends along an edge.
struct Rim {
    Index sheet = 0;
    Index partner = none;    ///< The sheet that the floor goes on in, if any.
    bool is_above = false;   ///< Which side of the edge the floor is on.
    bool is_fenced = false;  ///< Closed, whatever lies beyond.

    friend constexpr bool operator==(const Rim&, const Rim&) = default;
};

/// The edges at which floor ends. They are ordered as those of an `Arrangement` are.
struct Boundary {
    std::vector<Vec2> points;
    std::vector<PlaneEdge> edges;
    std::vector<Rim> rims;  ///< The edges' labels.
};

/// Finds each sheet's floor from the layers' winding numbers, and returns its outline with no needless point.
Boundary find_boundary(Arrangement plane, std::span<const Layer> layers, const Surfaces& surfaces,
                       Allowance& allowance);

}  // namespace harrier::detail
