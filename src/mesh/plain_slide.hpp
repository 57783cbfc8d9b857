#pragma once

#include <optional>

#include "mesh/mesh.hpp"

namespace harrier::detail {

/// How far a point is on the inner side of an edge, from the point's offsets to the edge's ends.
inline double gap_to(const MeshEdge& edge, Vec2 to_start, Vec2 to_end) {
    return cross(to_start, to_end) * edge.inverse_length;
}

/// The least of those, for the edges of one polygon.
inline double least_gap(const MeshEdge* edge, const MeshEdge* last, Vec2 point) {
    const Vec2 to_first = edge->vertex() - point;
    Vec2 to_start = to_first;
    double least = infinity;
    for (; edge != last; ++edge) {
        const Vec2 to_end = edge[1].vertex() - point;
        const double gap = gap_to(*edge, to_start, to_end);
        least = least < gap ? least : gap;
        to_start = to_end;
    }
    return min_of(least, gap_to(*last, to_start, to_first));
}

/// Where a move ends, and how far that is from the edges of its polygon.
struct Landing {
    Place place{};
    double room = 0;
};

/// Most short moves end within their polygon, or beyond one edge and well within the others. Such a move
/// crosses that edge, or slides along it. Any other has no result here, and needs `slide`.
std::optional<Landing> slide_plainly(const Mesh& mesh, Index polygon, Vec2 to);

}  // namespace harrier::detail
