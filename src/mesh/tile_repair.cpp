#include "mesh/tile_repair.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

#include "core/random.hpp"
#include "core/sort.hpp"
#include "geometry/boundary.hpp"

// The floor's outline is found anew round each change. The polygons where it differs are taken out, and the
// cavity is made into polygons as a small tile would be.
namespace harrier::detail {

/// What takes the place of some polygons of a tile as built.
struct Graft {
    std::uint64_t checksum = 0;  ///< Of all else that it follows from.
    Work effort = 0;
    std::vector<Index> gone{};  ///< Sorted.
    MeshTile cavity{};
    /// An edge of the cavity that leads to another polygon, and the old edge that it stands for.
    std::vector<std::array<Index, 2>> portals{};
};

namespace {

/// A repair takes its walls through the stages twice, so it pays only for a part of a tile.
constexpr double largest_repair = 0.6;
constexpr Index most_wounds = 16;

/// Rounding moves nothing by this many steps, so a window that is wider by them is right in the middle.
constexpr double window_margin = 4;

/// A side of a sheet's floor, which lies to its left.
struct FloorSide {
    Vec2 from{};
    Vec2 to{};
    Index sheet = 0;
    bool is_fenced = false;
    Index edge = none;  ///< In the old tile, if it is from there.

    [[nodiscard]] auto key() const { return std::tie(from.x, from.y, to.x, to.y, sheet, is_fenced); }
    friend bool operator<(const FloorSide& a, const FloorSide& b) { return a.key() < b.key(); }
};

/// Where the floor may have changed, and the old polygons there, sorted.
struct Wound {
    Box2 change;
    std::vector<Index> polygons{};
};

Box2 overlap_of(const Box2& a, const Box2& b) { return {a.nearest(b.low), a.nearest(b.high)}; }

/// Above 0 if all of a box is to the left of a line, and below 0 if all is to the right.
int side_of_box(Vec2 from, Vec2 to, const Box2& box) {
    const Vec2 along = to - from;
    const Vec2 leftmost{along.y > 0 ? box.low.x : box.high.x, along.x > 0 ? box.high.y : box.low.y};
    if (side(from, to, leftmost) < 0) return -1;
    return side(from, to, box.low + box.high - leftmost) > 0 ? 1 : 0;
}

bool reaches_into(const FloorSide& edge, const Box2& box) {
    return box_of(edge.from, edge.to).touches(box) && side_of_box(edge.from, edge.to, box) == 0;
}

std::uint64_t mix_in(std::uint64_t sum, Vec2 point) {
    const auto whole = [](double at) { return static_cast<std::uint64_t>(static_cast<std::int64_t>(at)); };
    return mix(mix(sum) + (whole(point.x) << 32) + whole(point.y));
}

/// Equal for two sets of sides that lead from the same points to the same points.
std::uint64_t checksum_of_ends(std::span<const FloorSide> sides) {
    std::uint64_t sum = 0;
    for (const FloorSide& each : sides) sum += mix_in(each.sheet, each.to) - mix_in(each.sheet, each.from);
    return sum;
}

/// The order of the segments makes no difference to it, as it makes none to the polygons.
std::uint64_t checksum_of_drawing(const Drawing& drawing, const Box2& change) {
    std::uint64_t sum = mix_in(mix_in(0, change.low), change.high);
    for (const Layer layer : drawing.layers) sum = mix(mix(sum + layer.sheet) + static_cast<int>(layer.role));
    for (const Segment& segment : drawing.segments)
        sum += mix_in(mix_in(mix(segment.layer) + segment.winding, segment.from), segment.to);
    return sum;
}

/// Adds a wound to some that are apart, and joins it with those that it touches or shares a polygon with.
void add_wound(Box2 change, std::vector<Wound>& wounds, const auto& polygons_at) {
    for (;;) {
        std::vector<Index> own = polygons_at(change);
        const auto near = std::find_if(wounds.begin(), wounds.end(), [&](const Wound& other) {
            return other.change.touches(change) ||
                   std::find_first_of(own.begin(), own.end(), other.polygons.begin(), other.polygons.end()) !=
                       own.end();
        });
        if (near == wounds.end()) return wounds.push_back({change, std::move(own)});
        change.add(near->change);
        wounds.erase(near);
    }
}

FloorSide side_at(const MeshTile& tile, const MeshPolygon& polygon, Index edge) {
    return {tile.edges[edge].from, tile.edges[polygon.next(edge)].from, polygon.sheet,
            tile.edges[edge].is_fenced, edge};
}

/// Whether its sheet ends there, at a wall, at another sheet or at the tile's border.
bool is_rim(const MeshTile& tile, const MeshPolygon& polygon, Index edge) {
    const Index neighbor = tile.edges[edge].neighbor;
    return neighbor == none || tile.polygons[neighbor].sheet != polygon.sheet;
}

std::vector<Index> polygons_touching(const TileToRepair& old, const Box2& box) {
    std::vector<Index> found;
    old.patch.polygon_tree.for_each_touching(box.scaled(old.patch.mesh.lattice_step), [&](Index number) {
        const MeshPolygon& polygon = old.tile.polygons[number];
        for (Index edge = polygon.first_edge; edge < polygon.end_edge; ++edge) {
            const FloorSide bound = side_at(old.tile, polygon, edge);
            if (side_of_box(bound.from, bound.to, box) < 0) return;
        }
        found.push_back(number);
    });
    sort_range(found.begin(), found.end());
    return found;
}

/// Mends one wound.
class Grafter {
public:
    Grafter(const TileToRepair& old, const Wound& wound)
        : old_(old), change_(wound.change), window_(wound.change) {
        for (const Index number : wound.polygons) {
            const MeshPolygon& polygon = old.tile.polygons[number];
            for (Index edge = polygon.first_edge; edge < polygon.end_edge; ++edge) {
                const FloorSide bound = side_at(old.tile, polygon, edge);
                if (!is_rim(old.tile, polygon, edge) || !reaches_into(bound, change_)) continue;
                lost_.push_back(bound);
                window_.add(box_of(bound.from, bound.to));
            }
        }
    }

    /// It holds the change, and all the old sides that reach there.
    [[nodiscard]] const Box2& window() const { return window_; }

    /// Null if the new sides do not meet the old.
    std::shared_ptr<const Graft> run(Allowance& allowance) {
        Drawing drawing = old_.draw(overlap_of(old_.box, window_.grown(window_margin)));
        Graft graft{checksum_of_drawing(drawing, change_)};
        for (const std::shared_ptr<const Graft>& known : old_.last.grafts) {
            if (known->checksum == graft.checksum) return allowance.spend(known->effort) ? known : nullptr;
        }
        const Work left_before = allowance.left;
        find_new_sides(std::move(drawing), allowance);
        if (allowance.is_spent() || checksum_of_ends(lost_) != checksum_of_ends(gained_)) return nullptr;
        const Box2 changed = leave_out_same_sides();
        if (changed.touches(change_)) {
            if (!window_.holds(changed.low) || !window_.holds(changed.high)) return nullptr;
            graft.gone = polygons_touching(old_, overlap_of(change_, changed));
            if (!fill_cavity(graft, allowance)) return nullptr;
        }
        graft.effort = left_before - allowance.left;
        return std::make_shared<Graft>(std::move(graft));
    }

private:
    void find_new_sides(Drawing drawing, Allowance& allowance) {
        drawing.clip(old_.box);
        Boundary boundary = find_boundary(drawing, old_.surfaces, allowance);
        straighten(boundary);
        for (const PlaneEdge& edge : boundary.edges) {
            for (const Rim& rim : edge.labels.of(boundary.rims)) {
                const FloorSide found{boundary.points[rim.is_above ? edge.from : edge.to],
                                      boundary.points[rim.is_above ? edge.to : edge.from], rim.sheet,
                                      rim.is_fenced};
                if (reaches_into(found, change_)) gained_.push_back(found);
            }
        }
    }

    /// Returns a box round those that are left, and sorts them.
    Box2 leave_out_same_sides() {
        for (std::vector<FloorSide>* sides : {&lost_, &gained_}) sort_range(sides->begin(), sides->end());
        std::vector<FloorSide> changed;
        std::set_symmetric_difference(lost_.begin(), lost_.end(), gained_.begin(), gained_.end(),
                                      std::back_inserter(changed));
        lost_.clear();
        gained_.clear();
        Box2 box;
        for (const FloorSide& each : changed) {
            (each.edge != none ? lost_ : gained_).push_back(each);
            box.add(box_of(each.from, each.to));
        }
        return box;
    }

    /// Its edges toward other polygons are drawn as fences, which join nothing, and listed.
    [[nodiscard]] Drawing draw_cavity(std::span<const Index> gone, std::vector<FloorSide>& portals) const {
        Drawing drawing;
        const auto draw = [&](const FloorSide& edge) {
            Index layer = 0;
            while (layer < count(drawing.layers) && drawing.layers[layer].sheet != edge.sheet) layer += 2;
            if (layer == count(drawing.layers)) {
                for (const Role role : {Role::remainder, Role::fence}) drawing.add_layer({role, edge.sheet});
            }
            drawing.add_segment(layer, edge.from, edge.to);
            if (edge.is_fenced) drawing.add_segment(layer + 1, edge.from, edge.to);
        };
        for (const Index number : gone) {
            const MeshPolygon& polygon = old_.tile.polygons[number];
            for (Index edge = polygon.first_edge; edge < polygon.end_edge; ++edge) {
                FloorSide bound = side_at(old_.tile, polygon, edge);
                const Index neighbor = old_.tile.edges[edge].neighbor;
                if (neighbor != none && !std::binary_search(gone.begin(), gone.end(), neighbor)) {
                    bound.is_fenced = true;
                    draw(portals.emplace_back(bound));
                } else if (is_rim(old_.tile, polygon, edge) &&
                           !std::binary_search(lost_.begin(), lost_.end(), bound)) {
                    draw(bound);
                }
            }
        }
        for (const FloorSide& each : gained_) draw(each);
        drawing.clip(old_.box);
        return drawing;
    }

    /// False if rounding has bent a portal.
    bool fill_cavity(Graft& graft, Allowance& allowance) const {
        std::vector<FloorSide> portals;
        graft.cavity = cut_into_polygons(
            find_boundary(draw_cavity(graft.gone, portals), old_.surfaces, allowance), allowance);
        sort_range(portals.begin(), portals.end());
        for (const MeshPolygon& polygon : graft.cavity.polygons) {
            for (Index edge = polygon.first_edge; edge < polygon.end_edge; ++edge) {
                const FloorSide bound = side_at(graft.cavity, polygon, edge);
                const auto portal = std::lower_bound(portals.begin(), portals.end(), bound);
                if (portal != portals.end() && !(bound < *portal))
                    graft.portals.push_back({edge, portal->edge});
            }
        }
        return !allowance.is_spent() && graft.portals.size() == portals.size();
    }

    const TileToRepair& old_;
    Box2 change_;
    Box2 window_;
    std::vector<FloorSide> lost_;
    std::vector<FloorSide> gained_;
};

/// A polygon of the old tile or of a graft. The edges of all these are numbered on, from `first_number`.
struct PolygonSource {
    const MeshTile* tile = nullptr;
    const MeshPolygon* polygon = nullptr;
    Index first_number = 0;
};

/// By rising sheet.
std::vector<PolygonSource> list_sources(const MeshTile& old,
                                        std::span<const std::shared_ptr<const Graft>> grafts) {
    std::vector<PolygonSource> sources;
    for (const MeshPolygon& polygon : old.polygons) sources.push_back({&old, &polygon, 0});
    for (const auto& graft : grafts) {
        for (const Index number : graft->gone) sources[number].tile = nullptr;
    }
    std::erase_if(sources, [](const PolygonSource& source) { return source.tile == nullptr; });
    Index numbers = count(old.edges);
    for (const auto& graft : grafts) {
        for (const MeshPolygon& polygon : graft->cavity.polygons) {
            const auto is_before = [&](const PolygonSource& source) {
                return source.polygon->sheet <= polygon.sheet;
            };
            sources.insert(std::partition_point(sources.begin(), sources.end(), is_before),
                           {&graft->cavity, &polygon, numbers});
        }
        numbers += count(graft->cavity.edges);
    }
    return sources;
}

MeshTile splice(const MeshTile& old, std::vector<std::shared_ptr<const Graft>> grafts) {
    const std::vector<PolygonSource> sources = list_sources(old, grafts);
    std::size_t numbers = old.edges.size();
    for (const auto& graft : grafts) numbers += graft->cavity.edges.size();
    std::vector<EdgeOf> moved(numbers);
    MeshTile whole;
    whole.polygons.resize(sources.size());
    whole.edges.resize(numbers);
    Index edges = 0;
    for (Index number = 0; number < count(sources); ++number) {
        const auto [tile, polygon, first_number] = sources[number];
        whole.polygons[number] = {edges, edges + polygon->end_edge - polygon->first_edge, 0, polygon->sheet};
        for (Index edge = polygon->first_edge; edge < polygon->end_edge; ++edge, ++edges) {
            moved[first_number + edge] = {number, edges};
            whole.edges[edges] = tile->edges[edge];
            if (tile->edges[edge].twin != none) whole.edges[edges].twin += first_number;
        }
    }
    whole.edges.resize(edges);

    Index first_number = count(old.edges);
    for (const auto& graft : grafts) {
        for (const auto [own, replaced] : graft->portals) {
            moved[replaced] = moved[first_number + own];
            whole.edges[moved[replaced].edge] = old.edges[replaced];
        }
        first_number += count(graft->cavity.edges);
    }
    for (MeshTile::Edge& edge : whole.edges) {
        if (edge.twin == none) continue;
        edge.neighbor = moved[edge.twin].polygon;
        edge.twin = moved[edge.twin].edge;
    }
    whole.grafts = std::move(grafts);
    return whole;
}

}  // namespace

std::optional<MeshTile> repair_tile(const TileToRepair& old, std::span<const Box2> changes,
                                    Allowance& allowance) {
    // Boxes that touch are joined first, which is quicker.
    std::vector<Wound> clusters;
    for (const Box2& change : changes) {
        const Box2 whole{round_to_lattice(change.low), round_to_lattice(change.high)};
        add_wound(overlap_of(old.box, whole), clusters,
                  [](const Box2& /*box*/) { return std::vector<Index>{}; });
        if (count(clusters) > most_wounds) return {};
    }
    std::vector<Wound> wounds;
    for (const Wound& cluster : clusters)
        add_wound(cluster.change, wounds, [&](const Box2& box) { return polygons_touching(old, box); });

    const auto area_of = [](const Box2& box) { return box.size().x * box.size().y; };
    std::vector<Grafter> grafters;
    double area = 0;
    for (const Wound& wound : wounds) area += area_of(grafters.emplace_back(old, wound).window());
    if (area > largest_repair * area_of(old.box)) return {};

    std::vector<std::shared_ptr<const Graft>> grafts;
    for (Grafter& grafter : grafters) {
        if (!grafts.emplace_back(grafter.run(allowance))) return {};
    }
    MeshTile tile = splice(old.tile, std::move(grafts));
    find_openings(tile, old.box);
    return tile;
}

}  // namespace harrier::detail
