#include "mesh/tile.hpp"

#include <algorithm>
#include <tuple>

#include "core/sort.hpp"
#include "geometry/faces.hpp"
#include "mesh/mesh_walls.hpp"

namespace harrier::detail {
namespace {

void note_opening(const Box2& edge, BorderSpan opening, const Box2& box, BorderSpans& openings) {
    const bool is_upright = edge.size().x == 0;
    opening.low = is_upright ? edge.low.y : edge.low.x;
    opening.high = is_upright ? edge.high.y : edge.high.x;
    if (edge.high.x == box.low.x) openings[west].push_back(opening);
    if (edge.low.x == box.high.x) openings[east].push_back(opening);
    if (edge.high.y == box.low.y) openings[south].push_back(opening);
    if (edge.low.y == box.high.y) openings[north].push_back(opening);
}

MeshTile list_polygons(const Boundary& boundary, std::span<const HalfEdge> half_edges) {
    MeshTile tile;
    std::vector<EdgeOf> listed(half_edges.size());
    tile.edges.reserve(std::count_if(half_edges.begin(), half_edges.end(),
                                     [](const HalfEdge& edge) { return edge.next != none; }));
    for (Index first = 0; first < count(half_edges); ++first) {
        if (listed[first].edge != none || half_edges[first].next == none) continue;
        const Index first_edge = count(tile.edges);
        for (Index i = first; listed[i].edge == none; i = half_edges[i].next) {
            const HalfEdge& edge = half_edges[i];
            listed[i] = {count(tile.polygons), count(tile.edges)};
            tile.edges.push_back({boundary.points[edge.origin], edge.twin, none,
                                  edge.twin == none && boundary.rims[edge.rim].is_fenced});
        }
        tile.polygons.push_back({first_edge, count(tile.edges), 0, half_edges[first].sheet});
    }
    for (MeshTile::Edge& edge : tile.edges) {
        if (edge.twin == none) continue;
        edge.neighbor = listed[edge.twin].polygon;
        edge.twin = listed[edge.twin].edge;
    }
    return tile;
}

/// A stretch that two openings share: that of the west or south tile, then the other's.
using Match = std::array<BorderSpan, 2>;

std::vector<Match> find_overlaps(std::span<const BorderSpan> first, std::span<const BorderSpan> second) {
    std::vector<Match> matches;
    for (const BorderSpan& a : first) {
        while (!second.empty() && second.front().high <= a.low) second = second.subspan(1);
        for (const BorderSpan& b : second) {
            if (b.low >= a.high) break;
            const double low = max_of(a.low, b.low);
            const double high = min_of(a.high, b.high);
            if (low < high) matches.push_back({{{low, high, a.edge, a.sheet}, {low, high, b.edge, b.sheet}}});
        }
    }
    return matches;
}

/// Among floors that lie over each other, a sheet goes on into itself, or else into one at its own height.
template <class PointAt>
std::vector<Match> choose_floors(std::span<const Match> matches, const Surfaces& surfaces,
                                 const PointAt& point_at) {
    std::vector<Match> chosen;
    for (const Match& match : matches) {
        if (match[0].sheet == match[1].sheet) chosen.push_back(match);
    }
    for (const Match& match : matches) {
        const auto competes = [&](const Match& other) {
            return (other[0].edge == match[0].edge || other[1].edge == match[1].edge) &&
                   other[0].low < match[0].high && match[0].low < other[0].high;
        };
        if (std::none_of(chosen.begin(), chosen.end(), competes) &&
            surfaces.meet(match[0].sheet, match[1].sheet, point_at(match[0].low)) &&
            surfaces.meet(match[0].sheet, match[1].sheet, point_at(match[0].high))) {
            chosen.push_back(match);
        }
    }
    return chosen;
}

}  // namespace

MeshTile make_tile(Drawing drawing, const Box2& box, const Surfaces& surfaces, Allowance& allowance) {
    drawing.clip(box);
    Boundary boundary = find_boundary(drawing, surfaces, allowance);
    straighten(boundary);
    MeshTile tile = cut_into_polygons(boundary, allowance);
    find_openings(tile, box);
    return tile;
}

MeshTile cut_into_polygons(const Boundary& boundary, Allowance& allowance) {
    std::vector<HalfEdge> half_edges = triangulate(boundary);
    make_delaunay(half_edges, boundary.points, allowance);
    merge_convex(half_edges, boundary.points);
    return list_polygons(boundary, half_edges);
}

void find_openings(MeshTile& tile, const Box2& box) {
    const Box2 inside = box.grown(-1);
    for (const MeshPolygon& polygon : tile.polygons) {
        for (Index i = polygon.first_edge; i < polygon.end_edge; ++i) {
            const MeshTile::Edge& edge = tile.edges[i];
            if (inside.holds(edge.from) || edge.twin != none || edge.is_fenced) continue;
            note_opening(box_of(edge.from, tile.edges[polygon.next(i)].from),
                         {.edge = i, .sheet = polygon.sheet}, box, tile.openings);
        }
    }
    for (std::vector<BorderSpan>& openings : tile.openings) {
        sort_range(openings.begin(), openings.end(), [](const BorderSpan& a, const BorderSpan& b) {
            return std::tie(a.low, a.edge) < std::tie(b.low, b.edge);
        });
    }
}

BorderSpans find_seams(std::span<const std::shared_ptr<const MeshTile>> tiles, Index tile,
                       const TileGrid& grid, const Surfaces& surfaces) {
    BorderSpans seams;
    for (int toward = 0; toward < tile_sides; ++toward) {
        const Index neighbor = grid.neighbor(tile, toward);
        if (neighbor == none) continue;
        const Index second = std::max(tile, neighbor);
        std::vector<Match> matches = find_overlaps(tiles[std::min(tile, neighbor)]->openings[toward | 1],
                                                   tiles[second]->openings[toward & 2]);
        if (!surfaces.empty()) {
            const Vec2 corner = grid.box(second).low;
            matches = choose_floors(matches, surfaces, [&](double along) {
                return toward < south ? Vec2{corner.x, along} : Vec2{along, corner.y};
            });
        }
        for (const Match& match : matches) seams[toward].push_back(match[tile == second ? 1 : 0]);
    }
    return seams;
}

}  // namespace harrier::detail
