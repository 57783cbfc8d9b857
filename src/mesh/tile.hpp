#pragma once

#include <array>

#include "geometry/drawing.hpp"
#include "geometry/surfaces.hpp"
#include "mesh/mesh.hpp"
#include "mesh/tile_grid.hpp"

namespace harrier::detail {

struct Boundary;
struct Graft;

/// A stretch of an edge along a side of its tile, through which the floor may go on into the next tile.
struct BorderSpan {
    double low = 0;  ///< The coordinate that varies along that side.
    double high = 0;
    Index edge = none;
    Index sheet = 0;

    friend constexpr bool operator==(const BorderSpan&, const BorderSpan&) = default;
};

using BorderSpans = std::array<std::vector<BorderSpan>, tile_sides>;  ///< For each `TileSide`.

/// The convex polygons of one tile, by rising sheet. It measures in lattice steps.
struct MeshTile {
    struct Edge {
        Vec2f from{};
        Index twin = none;
        Index neighbor = none;
        bool is_fenced = false;  ///< Closed, whatever lies beyond.
    };

    std::vector<MeshPolygon> polygons;
    std::vector<Edge> edges;
    BorderSpans openings;  ///< By rising `low`.
    std::uint64_t drawn =
        0;  ///< In a flat level that is joined from pieces: a checksum of what it follows from.
    std::vector<std::shared_ptr<const Graft>> grafts;  ///< If it was repaired: the new parts, to use again.
    Work effort = 0;  ///< What drawing and making it took from the allowance.
};

MeshTile make_tile(Drawing drawing, const Box2& box, const Surfaces& surfaces, Allowance& allowance);

/// Its last two stages.
MeshTile cut_into_polygons(const Boundary& boundary, Allowance& allowance);
void find_openings(MeshTile& tile, const Box2& box);

/// The stretches of a tile's openings that its neighbors' openings match. Both tiles list a side's stretches
/// in the same order.
BorderSpans find_seams(std::span<const std::shared_ptr<const MeshTile>> tiles, Index tile,
                       const TileGrid& grid, const Surfaces& surfaces);

}  // namespace harrier::detail
