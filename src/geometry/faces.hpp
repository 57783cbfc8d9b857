#pragma once

#include "geometry/boundary.hpp"

namespace harrier::detail {

/// One side of a face, which lies to its left.
struct HalfEdge {
    Index origin = none;
    Index next = none;  ///< `none` once it has been removed.
    Index previous = none;
    Index twin = none;
    Index rim = none;  ///< In `Boundary::rims`; `none` for a diagonal.
    Index sheet = 0;
};

/// Triangles that cover each sheet's floor, three half-edges in a row each. Partnered rims are twins.
std::vector<HalfEdge> triangulate(const Boundary& boundary);

/// Flips diagonals until the triangles are as fat as the rims allow (Lawson, 1977).
void make_delaunay(std::span<HalfEdge> edges, std::span<const Vec2> points, Allowance& allowance);

/// Removes diagonals, the longest first, while faces stay convex (Hertel and Mehlhorn, 1983).
void merge_convex(std::span<HalfEdge> edges, std::span<const Vec2> points);

}  // namespace harrier::detail
