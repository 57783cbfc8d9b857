#include "mesh/patch.hpp"

#include <algorithm>
#include <cassert>
#include <tuple>
#include <utility>

#include "core/archive.hpp"
#include "core/random.hpp"
#include "core/sort.hpp"
#include "geometry/disjoint_sets.hpp"

namespace harrier::detail {
namespace {

/// A seam, as its polygon runs along it.
struct Stitch {
    Index edge = none;
    double order = 0;
    Vec2 from{};
    Vec2 to{};
    EdgeOf* result = nullptr;
};

std::vector<Stitch> list_stitches(Patch& patch, const Box2& box) {
    std::vector<Stitch> stitches;
    for (int toward = 0; toward < tile_sides; ++toward) {
        const Vec2 line = toward == east || toward == north ? box.high : box.low;
        const auto point_at = [&](double at) { return toward < south ? Vec2{line.x, at} : Vec2{at, line.y}; };
        const bool rises = toward == east || toward == south;
        patch.seam_edges[toward].resize(patch.seams[toward].size());
        for (Index i = 0; i < count(patch.seams[toward]); ++i) {
            const BorderSpan& seam = patch.seams[toward][i];
            stitches.push_back({seam.edge, rises ? seam.low : -seam.low,
                                point_at(rises ? seam.low : seam.high),
                                point_at(rises ? seam.high : seam.low), &patch.seam_edges[toward][i]});
        }
    }
    sort_range(stitches.begin(), stitches.end(), [](const Stitch& a, const Stitch& b) {
        return std::tie(a.edge, a.order) < std::tie(b.edge, b.order);
    });
    return stitches;
}

/// Copies the polygons, cutting edges at the ends of seams.
void cut_edges(const MeshTile& tile, std::span<const Stitch> stitches, Mesh& mesh) {
    const auto step = static_cast<float>(mesh.lattice_step);
    std::vector<Index> moved(tile.edges.size());
    mesh.edges.resize(tile.edges.size() + 2 * stitches.size());
    mesh.polygons = tile.polygons;
    Index edges = 0;
    Vec2f last;
    const auto add = [&](Vec2f point, Index neighbor = none, Index twin = none) {
        last = point;
        mesh.edges[edges++] = {point.x * step, point.y * step, 0, neighbor, twin};
    };
    for (Index polygon = 0; polygon < count(tile.polygons); ++polygon) {
        const MeshPolygon& shape = tile.polygons[polygon];
        mesh.polygons[polygon].first_edge = edges;
        for (Index edge = shape.first_edge; edge < shape.end_edge; ++edge) {
            moved[edge] = edges;
            add(tile.edges[edge].from, tile.edges[edge].neighbor, tile.edges[edge].twin);
            for (; !stitches.empty() && stitches[0].edge == edge; stitches = stitches.subspan(1)) {
                if (stitches[0].from != Vec2(last)) add(stitches[0].from);
                *stitches[0].result = {polygon, edges - 1};
                if (stitches[0].to != Vec2(tile.edges[shape.next(edge)].from)) add(stitches[0].to);
            }
        }
        mesh.polygons[polygon].end_edge = edges;
    }
    assert(stitches.empty());
    mesh.edges.resize(edges);
    if (edges == count(tile.edges)) return;
    for (MeshEdge& edge : mesh.edges) edge.twin = edge.twin == none ? none : moved[edge.twin];
}

void measure(Patch& patch) {
    Mesh& mesh = patch.mesh;
    std::vector<Box2> boxes(mesh.polygons.size());
    DisjointSets parts(count(mesh.polygons));
    for (Index polygon = 0; polygon < count(mesh.polygons); ++polygon) {
        const MeshPolygon shape = mesh.polygons[polygon];
        Vec2 end = mesh.edges[shape.first_edge].vertex();
        Box2 box{end, end};
        for (Index i = shape.end_edge - 1; i >= shape.first_edge; --i) {
            MeshEdge& edge = mesh.edges[i];
            const Vec2 start = edge.vertex();
            box.add(start);
            edge.inverse_length = static_cast<float>(1 / distance(start, std::exchange(end, start)));
            if (edge.neighbor > polygon) parts.join(polygon, edge.neighbor);
        }
        boxes[polygon] = box;
    }
    patch.polygon_tree = BoxTree(boxes);
    std::vector<Index> labels;
    mesh.region_count = parts.label(labels);
    for (Index polygon = 0; polygon < count(labels); ++polygon) mesh.polygons[polygon].part = labels[polygon];
}

void find_corners(Patch& patch, const Box2& box) {
    Mesh& mesh = patch.mesh;
    std::vector<bool> is_seam(mesh.edges.size());
    for (const auto& seams : patch.seam_edges) {
        for (const EdgeOf seam : seams) is_seam[seam.edge] = true;
    }
    const Box2 inside = box.grown(-1).scaled(mesh.lattice_step);
    mesh.corners.reserve(std::count_if(mesh.edges.begin(), mesh.edges.end(),
                                       [](const MeshEdge& edge) { return edge.neighbor == none; }));
    for (Index polygon = 0; polygon < count(mesh.polygons); ++polygon) {
        const MeshPolygon shape = mesh.polygons[polygon];
        for (EdgeOf at{polygon, shape.first_edge}; at.edge < shape.end_edge; ++at.edge) {
            if (!is_wall(mesh, at)) continue;
            if (inside.holds(start_of(mesh, at))) {
                add_corner(mesh, at);
            } else if (!is_seam[at.edge]) {
                patch.border_walls.push_back(at);
            }
        }
    }
}

/// For items without padding. It is never stored, so it may differ between machines.
template <class Item>
std::uint64_t checksum_of_bytes(const std::vector<Item>& items) {
    return checksum({reinterpret_cast<const std::uint8_t*>(items.data()), items.size() * sizeof(Item)});
}

}  // namespace

Patch make_patch(const MeshTile& tile, BorderSpans seams, const Box2& box, double lattice_step) {
    Patch patch;
    patch.seams = std::move(seams);
    patch.mesh.lattice_step = lattice_step;
    cut_edges(tile, list_stitches(patch, box), patch.mesh);
    measure(patch);
    find_corners(patch, box);
    patch.checksum = mix(checksum_of_bytes(patch.mesh.polygons)) + checksum_of_bytes(patch.mesh.edges);
    for (const auto& side : patch.seam_edges) patch.checksum = mix(patch.checksum) + checksum_of_bytes(side);
    return patch;
}

}  // namespace harrier::detail
