#pragma once

#include "geometry/arrangement.hpp"
#include "geometry/surfaces.hpp"

namespace harrier::detail {

/// Where one sheet's floor ends along an edge.
struct Rim {
    Index sheet = 0;
    Index partner = none;    ///< The rim of another sheet at which the floor goes on, if any.
    bool is_above = false;   ///< Which side of the edge the floor is on.
    bool is_fenced = false;  ///< Closed, whatever lies beyond.

    friend constexpr bool operator==(const Rim&, const Rim&) = default;
};

/// The edges at which floor ends, sheet after sheet. Each sheet has points of its own, and its points and
/// edges are ordered as those of an `Arrangement` are.
struct Boundary {
    std::vector<Vec2> points;
    std::vector<PlaneEdge> edges;
    std::vector<Rim> rims;  ///< The edges' labels.
};

/// Finds each sheet's floor from the layers' winding numbers, and returns its outline.
/// Sheets are cut apart from each other, but two that join have the very same edges there. The drawing must
/// have been clipped.
Boundary find_boundary(const Drawing& drawing, const Surfaces& surfaces, Allowance& allowance);

/// Joins edges that go straight on through a point that no other edge uses.
void straighten(Boundary& boundary);

}  // namespace harrier::detail
