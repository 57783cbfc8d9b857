#include "mesh/mesh_growth.hpp"

#include <algorithm>
#include <iterator>

#include "core/random.hpp"
#include "core/sort.hpp"
#include "geometry/offset.hpp"
#include "mesh/gaps.hpp"
#include "mesh/mesh_index.hpp"

namespace harrier::detail {
namespace {

/// A wall also shapes the margin of a corner across a tight gap from it.
constexpr double influence_of_wall(double radius) { return 3 * margin_reach(radius); }

WallRun run_of(const Mesh& mesh, EdgeOf wall) {
    const double scale = 1 / mesh.lattice_step;
    const EdgeOf after = wall_after(mesh, wall);
    return {start_of(mesh, wall_before(mesh, wall)) * scale,
            start_of(mesh, wall) * scale,
            start_of(mesh, after) * scale,
            end_of(mesh, after) * scale,
            mesh.edges[wall.edge].corner != none,
            mesh.edges[after.edge].corner != none};
}

template <class Visit>
void for_each_wall(const Mesh& mesh, Index polygon, const Visit& visit) {
    for (Index edge = mesh.polygons[polygon].first_edge; edge < mesh.polygons[polygon].end_edge; ++edge) {
        if (mesh.edges[edge].neighbor == none) visit(EdgeOf{polygon, edge});
    }
}

bool are_within(Vec2 a, Vec2 b, Vec2 c, Vec2 d, double reach) {
    const auto is_near = [&](Vec2 point, Vec2 from, Vec2 to) {
        return length_squared(nearest_on_segment(point, from, to) - point) <= square(reach);
    };
    const bool do_cross = side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
    return do_cross || is_near(a, c, d) || is_near(b, c, d) || is_near(c, a, b) || is_near(d, a, b);
}

/// Whether the edge from `c` to `d` meets the margin of the wall from `a` to `b`. Behind a wall, where the
/// stairs down from its floor may run, a margin lies only round its ends.
bool meets_margin(Vec2 a, Vec2 b, Vec2 c, Vec2 d, double reach) {
    if (side(a, b, c) >= 0 || side(a, b, d) >= 0) return are_within(a, b, c, d, reach);
    return are_within(a, a, c, d, reach) || are_within(b, b, c, d, reach);
}

bool has(std::span<const Index> list, Index item) {
    return std::find(list.begin(), list.end(), item) != list.end();
}

/// The polygons that a body could walk onto without leaving a wall's margin.
std::vector<Index> polygons_beside(const Mesh& mesh, EdgeOf wall, double reach) {
    std::vector<Index> polygons{wall.polygon};
    for (Index i = 0; i < count(polygons); ++i) {
        const MeshPolygon& polygon = mesh.polygons[polygons[i]];
        for (EdgeOf at{polygons[i], polygon.first_edge}; at.edge < polygon.end_edge; ++at.edge) {
            const Index neighbor = mesh.edges[at.edge].neighbor;
            if (neighbor == none || has(polygons, neighbor)) continue;
            if (meets_margin(start_of(mesh, wall), end_of(mesh, wall), start_of(mesh, at), end_of(mesh, at),
                             reach))
                polygons.push_back(neighbor);
        }
    }
    return polygons;
}

/// The ground that a wall's margin lies on, in a tile or with `none` in any. So the margin of a bridge's rail
/// spares the road below, even where that is of the bridge's own sheet.
Footprint footprint_of_margin(const Mesh& mesh, EdgeOf wall, double reach, Index tile) {
    const std::vector<Index> beside = polygons_beside(mesh, wall, reach);
    Footprint footprint;
    for (const Index polygon : beside) {
        if (!has(footprint.sheets, mesh.polygons[polygon].sheet))
            footprint.sheets.push_back(mesh.polygons[polygon].sheet);
    }
    // Floor of the wall's own sheet that is near but not beside it is behind some other wall, whose margin
    // takes all that this one would; unless the way from there to the wall leads onto another sheet first.
    const Vec2 from = start_of(mesh, wall);
    const Vec2 to = end_of(mesh, wall);
    std::vector<Index> apart;
    bool must_spare = false;
    mesh.index->for_each_polygon(box_of(from, to).grown(reach), [&](Index polygon) {
        const MeshPolygon& shape = mesh.polygons[polygon];
        if (!has(footprint.sheets, shape.sheet) || has(beside, polygon)) return;
        bool is_near = holds(mesh, polygon, from);
        bool leads_off = shape.sheet != mesh.polygons[wall.polygon].sheet;
        for (EdgeOf at{polygon, shape.first_edge}; at.edge < shape.end_edge; ++at.edge) {
            if (!are_within(from, to, start_of(mesh, at), end_of(mesh, at), reach)) continue;
            is_near = true;
            leads_off = leads_off || (!is_wall(mesh, at) &&
                                      mesh.polygons[mesh.edges[at.edge].neighbor].sheet != shape.sheet);
        }
        must_spare = must_spare || (is_near && leads_off);
        if (is_near && (tile == none || mesh.index->tile_of(polygon) == tile)) apart.push_back(polygon);
    });
    for (Index i = 0; must_spare && i < count(apart); ++i) {
        const MeshPolygon& shape = mesh.polygons[apart[i]];
        Ring ring;
        for (Index edge = shape.first_edge; edge < shape.end_edge; ++edge)
            ring.push_back(mesh.edges[edge].vertex() / mesh.lattice_step);
        footprint.spared.push_back({shape.sheet, std::move(ring)});
    }
    return footprint;
}

/// Gives each sheet a layer, by rising sheet, and draws the outline of a tile's polygons that are near a box.
/// A wall that is near it is left out: the side of its margin that runs back along it is left out too.
void draw_floor(const Mesh& base, Index tile, const Box2& near, Drawing& drawing) {
    const MeshIndex& index = *base.index;
    const Index first = index.starts[tile].polygon;
    const Index end = index.end_polygon(tile);
    const double scale = 1 / base.lattice_step;
    std::vector<std::uint8_t> is_drawn(end - first);
    index.patches[tile]->polygon_tree.for_each_touching(near, [&](Index polygon) { is_drawn[polygon] = 1; });
    for (Index polygon = first; polygon < end; ++polygon) {
        if (is_drawn[polygon - first] == 0) continue;
        const MeshPolygon& shape = base.polygons[polygon];
        if (drawing.layers.empty() || drawing.layers.back().sheet != shape.sheet)
            drawing.add_layer({Role::remainder, shape.sheet});
        for (EdgeOf at{polygon, shape.first_edge}; at.edge < shape.end_edge; ++at.edge) {
            const Vec2 from = start_of(base, at);
            const Vec2 to = end_of(base, at);
            const Index neighbor = base.edges[at.edge].neighbor;
            if (neighbor == none && box_of(from, to).touches(near)) continue;
            if (neighbor >= first && neighbor < end && is_drawn[neighbor - first] != 0 &&
                base.polygons[neighbor].sheet == shape.sheet)
                continue;
            drawing.add_segment(count(drawing.layers) - 1, from * scale, to * scale);
        }
    }
}

/// Its first side runs back along the wall. The floors' layers are the first `floors` of the drawing.
void draw_margin(const Ring& margin, const Footprint& footprint, Index own_sheet, Index floors,
                 Drawing& drawing) {
    for (const Index sheet : footprint.sheets) {
        const auto found = std::partition_point(drawing.layers.begin(), drawing.layers.begin() + floors,
                                                [&](const Layer& layer) { return layer.sheet < sheet; });
        const auto layer = static_cast<Index>(found - drawing.layers.begin());
        if (layer == floors || found->sheet != sheet) continue;
        if (footprint.spared.empty()) {
            for (Index i = sheet == own_sheet ? 1 : 0; i < count(margin); ++i)
                drawing.add_segment(layer, margin[i], margin[i + 1 == count(margin) ? 0 : i + 1]);
        } else {
            if (sheet == own_sheet) drawing.add_segment(layer, margin[1], margin[0]);
            drawing.add_figure({Role::wall, sheet}, margin, footprint.spared);
        }
    }
}

/// A wall, and a checksum of the ground that its margin lies on.
struct Margin {
    WallRun wall;
    std::uint64_t footprint = 0;
};

bool in_wall_order(const Margin& a, const Margin& b) {
    if (a.wall.from != b.wall.from) return before(a.wall.from, b.wall.from);
    return a.wall.to != b.wall.to ? before(a.wall.to, b.wall.to) : a.footprint < b.footprint;
}

std::uint64_t checksum_of_footprint(const Mesh& mesh, EdgeOf wall, double reach) {
    const Footprint footprint = footprint_of_margin(mesh, wall, reach, none);
    std::uint64_t sum = mix(footprint.sheets.front() + 1);
    for (const Index sheet : footprint.sheets) sum = mix(sum + sheet + 1);
    for (const SheetRing& spared : footprint.spared) {
        for (const Vec2 point : spared.ring)
            sum = mix(mix(sum + bits_as<std::uint64_t>(point.x)) + bits_as<std::uint64_t>(point.y) +
                      spared.sheet);
    }
    return sum;
}

/// Those of a tile's walls that bear on other tiles; and in a 3D level, of all such whose margins may lie on
/// it.
std::vector<Margin> list_margins(const Mesh& mesh, Index tile, double radius) {
    const MeshIndex& index = *mesh.index;
    const bool is_flat = index.blueprint->surfaces.empty();
    const double reach = margin_reach(radius) * mesh.lattice_step;
    const Box2 box = index.blueprint->grid.box(tile);
    const Box2 inside = box.grown(-influence_of_wall(radius) - 2).scaled(mesh.lattice_step);
    const Box2 surroundings = box.scaled(mesh.lattice_step).grown(reach);
    std::vector<Margin> margins;
    const auto add = [&](Index polygon) {
        for_each_wall(mesh, polygon, [&](EdgeOf wall) {
            const Vec2 from = start_of(mesh, wall);
            const Vec2 to = end_of(mesh, wall);
            if ((inside.holds(from) && inside.holds(to)) || !box_of(from, to).touches(surroundings)) return;
            margins.push_back({run_of(mesh, wall), is_flat ? 0 : checksum_of_footprint(mesh, wall, reach)});
        });
    };
    if (is_flat) {
        for (Index polygon = index.starts[tile].polygon; polygon < index.end_polygon(tile); ++polygon)
            add(polygon);
    } else {
        index.for_each_polygon(surroundings, add);
    }
    sort_range(margins.begin(), margins.end(), in_wall_order);
    return margins;
}

}  // namespace

Drawing draw_grown(const Mesh& base, Index tile, const Box2& window, double radius) {
    const MeshIndex& index = *base.index;
    const double reach = margin_reach(radius) * base.lattice_step;
    const Box2 surroundings = window.scaled(base.lattice_step).grown(reach);
    Drawing drawing;
    draw_floor(base, tile, surroundings, drawing);
    if (drawing.layers.empty()) return drawing;

    const Index floors = count(drawing.layers);
    Footprint footprint{{0}};
    Ring margin;
    GapFinder at_start(base);
    GapFinder at_end(base);
    // A body passes these gaps, but the vertices of its margins might close them.
    const auto tight_at = [&](GapFinder& finder, EdgeOf wall) {
        const Index corner = base.edges[wall.edge].corner;
        return corner == none ? std::span<const Vec2>{}
                              : finder.gaps_at(corner, 2 * radius * base.lattice_step, 2 * reach);
    };
    index.for_each_polygon(surroundings, [&](Index polygon) {
        const bool is_own = polygon >= index.starts[tile].polygon && polygon < index.starts[tile + 1].polygon;
        for_each_wall(base, polygon, [&](EdgeOf wall) {
            if (!box_of(start_of(base, wall), end_of(base, wall)).touches(surroundings)) return;
            outline_margin(run_of(base, wall), radius, margin,
                           {tight_at(at_start, wall), tight_at(at_end, wall_after(base, wall))});
            if (!index.blueprint->surfaces.empty()) footprint = footprint_of_margin(base, wall, reach, tile);
            draw_margin(margin, footprint, is_own ? base.polygons[polygon].sheet : none, floors, drawing);
        });
    });
    return drawing;
}

std::vector<Box2> find_changed_margins(const Mesh& earlier, const Mesh& later, Index tile, double radius) {
    const std::vector<Margin> old_margins = list_margins(earlier, tile, radius);
    const std::vector<Margin> new_margins = list_margins(later, tile, radius);
    std::vector<Margin> changed;
    std::set_symmetric_difference(old_margins.begin(), old_margins.end(), new_margins.begin(),
                                  new_margins.end(), std::back_inserter(changed), in_wall_order);
    const double reach = influence_of_wall(radius);
    std::vector<Box2> boxes;
    for (const auto& [wall, footprint] : changed)
        boxes.push_back(box_of(std::array{wall.previous, wall.from, wall.to, wall.next}).grown(reach));
    return boxes;
}

}  // namespace harrier::detail
