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
namespace {

/// A repair takes its walls through the stages twice, so it pays only for less than this share of a tile.
constexpr double largest_repair = 0.4;
constexpr Index most_wounds = 32;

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

/// Where the floor may have changed, and a window that also holds all the old sides that reach there.
struct Wound {
    Box2 change;
    Box2 window;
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

/// Equal for two sets of sides that lead from the same points to the same points.
std::uint64_t checksum_of_ends(std::span<const FloorSide> sides) {
    const auto number = [](Vec2 point, Index sheet) {
        const auto whole = [](double at) {
            return static_cast<std::uint64_t>(static_cast<std::int64_t>(at));
        };
        return mix(mix((whole(point.x) << 32) + whole(point.y)) + sheet);
    };
    std::uint64_t sum = 0;
    for (const FloorSide& each : sides) sum += number(each.to, each.sheet) - number(each.from, each.sheet);
    return sum;
}

/// Adds a wound to some whose windows are apart, and joins it with all that `widen` makes it touch.
void add_wound(Wound wound, std::vector<Wound>& wounds, const auto& widen) {
    for (;;) {
        wound.window = widen(wound.change);
        const auto near = std::find_if(wounds.begin(), wounds.end(), [&](const Wound& other) {
            return other.window.touches(wound.window);
        });
        if (near == wounds.end()) return wounds.push_back(wound);
        wound.change.add(near->change);
        wounds.erase(near);
    }
}

class Repair {
public:
    Repair(const TileToRepair& old, Allowance& allowance)
        : old_(old), tile_(old.tile), allowance_(allowance), is_gone_(tile_.polygons.size()) {}

    std::optional<MeshTile> run(std::span<const Box2> changes) {
        std::vector<Wound> clusters;
        for (const Box2& change : changes) {
            const Box2 whole{round_to_lattice(change.low), round_to_lattice(change.high)};
            add_wound({overlap_of(old_.box, whole), {}}, clusters, [](const Box2& box) { return box; });
            if (count(clusters) > most_wounds) return {};
        }
        std::vector<Wound> wounds;
        for (const Wound& cluster : clusters)
            add_wound(cluster, wounds, [&](const Box2& box) { return window_round(box); });

        const auto area_of = [](const Box2& box) { return box.size().x * box.size().y; };
        double area = 0;
        for (const Wound& wound : wounds) area += area_of(wound.window);
        if (area > largest_repair * area_of(old_.box)) return {};
        for (const Wound& wound : wounds) {
            if (!find_difference(wound)) return {};
        }
        return fill_cavity();
    }

private:
    [[nodiscard]] FloorSide side_at(const MeshPolygon& polygon, Index edge) const {
        return {tile_.edges[edge].from, tile_.edges[polygon.next(edge)].from, polygon.sheet,
                tile_.edges[edge].is_fenced, edge};
    }

    /// Whether its sheet ends there, at a wall, at another sheet or at the tile's border.
    [[nodiscard]] bool is_rim(const MeshPolygon& polygon, Index edge) const {
        const Index neighbor = tile_.edges[edge].neighbor;
        return neighbor == none || tile_.polygons[neighbor].sheet != polygon.sheet;
    }

    template <class Visit>
    void for_each_near(const Box2& box, const Visit& visit) const {
        old_.patch.polygon_tree.for_each_touching(box.scaled(old_.patch.mesh.lattice_step), visit);
    }

    [[nodiscard]] std::vector<FloorSide> old_sides_at(const Box2& box) const {
        std::vector<FloorSide> sides;
        for_each_near(box, [&](Index number) {
            const MeshPolygon& polygon = tile_.polygons[number];
            for (Index edge = polygon.first_edge; edge < polygon.end_edge; ++edge) {
                if (is_rim(polygon, edge) && reaches_into(side_at(polygon, edge), box))
                    sides.push_back(side_at(polygon, edge));
            }
        });
        return sides;
    }

    [[nodiscard]] Box2 window_round(Box2 change) const {
        for (const FloorSide& each : old_sides_at(change)) change.add(box_of(each.from, each.to));
        return change;
    }

    std::vector<FloorSide> new_sides_at(const Wound& wound) {
        Drawing drawing = old_.draw(overlap_of(old_.box, wound.window.grown(window_margin)));
        drawing.clip(old_.box);
        Boundary boundary = find_boundary(drawing, old_.surfaces, allowance_);
        straighten(boundary);
        std::vector<FloorSide> sides;
        for (const PlaneEdge& edge : boundary.edges) {
            for (const Rim& rim : edge.labels.of(boundary.rims)) {
                const FloorSide found{boundary.points[rim.is_above ? edge.from : edge.to],
                                      boundary.points[rim.is_above ? edge.to : edge.from], rim.sheet,
                                      rim.is_fenced};
                if (reaches_into(found, wound.change)) sides.push_back(found);
            }
        }
        return sides;
    }

    /// Notes the sides that go and come, and the polygons that go. False if those sides make no closed rings.
    bool find_difference(const Wound& wound) {
        std::vector<FloorSide> were = old_sides_at(wound.change);
        std::vector<FloorSide> are = new_sides_at(wound);
        if (allowance_.is_spent() || checksum_of_ends(were) != checksum_of_ends(are)) return false;
        sort_range(were.begin(), were.end());
        sort_range(are.begin(), are.end());
        const Index known_lost = count(lost_);
        const Index known_gained = count(gained_);
        std::set_difference(were.begin(), were.end(), are.begin(), are.end(), std::back_inserter(lost_));
        std::set_difference(are.begin(), are.end(), were.begin(), were.end(), std::back_inserter(gained_));

        Box2 changed;
        for (const auto& sides :
             {std::span(lost_).subspan(known_lost), std::span(gained_).subspan(known_gained)}) {
            for (const FloorSide& each : sides) changed.add(box_of(each.from, each.to));
        }
        if (!changed.touches(wound.change)) return true;
        take_out(overlap_of(wound.change, changed));
        return wound.window.holds(changed.low) && wound.window.holds(changed.high);
    }

    void take_out(const Box2& box) {
        for_each_near(box, [&](Index number) {
            const MeshPolygon& polygon = tile_.polygons[number];
            for (Index edge = polygon.first_edge; edge < polygon.end_edge; ++edge) {
                const FloorSide bound = side_at(polygon, edge);
                if (side_of_box(bound.from, bound.to, box) < 0) return;
            }
            is_gone_[number] = 1;
        });
    }

    /// Its edges toward the polygons that stay are fences, which join nothing. They are listed as `portals_`.
    Drawing draw_cavity() {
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
        sort_range(lost_.begin(), lost_.end());
        for (Index number = 0; number < count(tile_.polygons); ++number) {
            const MeshPolygon& polygon = tile_.polygons[number];
            for (Index edge = polygon.first_edge; is_gone_[number] != 0 && edge < polygon.end_edge; ++edge) {
                FloorSide bound = side_at(polygon, edge);
                const Index neighbor = tile_.edges[edge].neighbor;
                if (neighbor != none && is_gone_[neighbor] == 0) {
                    bound.is_fenced = true;
                    draw(portals_.emplace_back(bound));
                } else if (is_rim(polygon, edge) && !std::binary_search(lost_.begin(), lost_.end(), bound)) {
                    draw(bound);
                }
            }
        }
        for (const FloorSide& each : gained_) draw(each);
        sort_range(portals_.begin(), portals_.end());
        drawing.clip(old_.box);
        return drawing;
    }

    /// The polygons of both tiles go in by rising sheet. Here the cavity's are numbered after the old ones.
    std::optional<MeshTile> fill_cavity() {
        const MeshTile cavity =
            cut_into_polygons(find_boundary(draw_cavity(), old_.surfaces, allowance_), allowance_);
        MeshTile whole;
        whole.polygons.reserve(tile_.polygons.size() + cavity.polygons.size());
        whole.edges.reserve(tile_.edges.size() + cavity.edges.size());
        std::vector<EdgeOf> moved(tile_.edges.size() + cavity.edges.size());
        const auto copy = [&](const MeshTile& source, MeshPolygon polygon, Index shift) {
            const Index first = count(whole.edges);
            for (Index edge = polygon.first_edge; edge < polygon.end_edge; ++edge) {
                moved[edge + shift] = {count(whole.polygons), count(whole.edges)};
                MeshTile::Edge& copied = whole.edges.emplace_back(source.edges[edge]);
                if (copied.twin != none) copied.twin += shift;
            }
            whole.polygons.push_back({first, count(whole.edges), 0, polygon.sheet});
        };
        const Index shift = count(tile_.edges);
        Index kept = 0;
        const auto copy_kept = [&](Index last_sheet) {
            for (; kept < count(tile_.polygons) && tile_.polygons[kept].sheet <= last_sheet; ++kept) {
                if (is_gone_[kept] == 0) copy(tile_, tile_.polygons[kept], 0);
            }
        };
        for (const MeshPolygon& polygon : cavity.polygons) {
            copy_kept(polygon.sheet);
            copy(cavity, polygon, shift);
        }
        copy_kept(std::numeric_limits<Index>::max());

        Index sewn = 0;
        for (const MeshPolygon& polygon : cavity.polygons) {
            for (Index edge = polygon.first_edge; edge < polygon.end_edge; ++edge) {
                const FloorSide wanted{cavity.edges[edge].from, cavity.edges[polygon.next(edge)].from,
                                       polygon.sheet, true};
                const auto portal = std::lower_bound(portals_.begin(), portals_.end(), wanted);
                if (portal == portals_.end() || wanted < *portal) continue;
                const Index beyond = tile_.edges[portal->edge].twin;
                whole.edges[moved[edge + shift].edge] = {wanted.from, beyond};
                whole.edges[moved[beyond].edge].twin = edge + shift;
                ++sewn;
            }
        }
        if (allowance_.is_spent() || sewn != count(portals_)) return {};
        for (MeshTile::Edge& edge : whole.edges) {
            if (edge.twin == none) continue;
            edge.neighbor = moved[edge.twin].polygon;
            edge.twin = moved[edge.twin].edge;
        }
        find_openings(whole, old_.box);
        return whole;
    }

    const TileToRepair& old_;
    const MeshTile& tile_;
    Allowance& allowance_;
    std::vector<std::uint8_t> is_gone_;  ///< For each old polygon.
    std::vector<FloorSide> lost_;
    std::vector<FloorSide> gained_;
    std::vector<FloorSide> portals_;
};

}  // namespace

std::optional<MeshTile> repair_tile(const TileToRepair& old, std::span<const Box2> changes,
                                    Allowance& allowance) {
    return Repair(old, allowance).run(changes);
}

}  // namespace harrier::detail
