#include "mesh/mesh_change.hpp"

#include "core/differences.hpp"
#include "mesh/mesh_index.hpp"
#include "mesh/mesh_query.hpp"
#include "mesh/plots.hpp"

namespace harrier::detail {
namespace {

Box2 box_of_tile(const MeshIndex& index, Index tile) {
    return index.blueprint->grid.box(tile).scaled(index.blueprint->step);
}

/// The tile of another mesh that holds the same; or `none`.
Index twin_tile(const MeshIndex& from, const MeshIndex& to, Index tile) {
    const Blueprint& plan = *to.blueprint;
    const Index other = from.blueprint == to.blueprint
                            ? tile
                            : plan.grid.nearest_tile(box_of_tile(from, tile).center() / plan.step);
    return from.checksums[tile] == to.checksums[other] ? other : none;
}

}  // namespace

bool are_alike(const Mesh& a, const Mesh& b) {
    return &a == &b || (a.patch_checksum == b.patch_checksum && a.link_checksum == b.link_checksum &&
                        a.price_checksum == b.price_checksum && a.polygons.size() == b.polygons.size() &&
                        have_same_source(a, b));
}

bool have_same_source(const Mesh& a, const Mesh& b) {
    return a.index->blueprint->fingerprint == b.index->blueprint->fingerprint;
}

std::optional<Place> in_same_tile(const Mesh& from, const Mesh& to, Place place) {
    const Index tile = from.index->tile_of(place.polygon);
    const Index twin = twin_tile(*from.index, *to.index, tile);
    if (twin == none) return std::nullopt;
    return Place{place.point,
                 place.polygon - from.index->starts[tile].polygon + to.index->starts[twin].polygon};
}

std::optional<Place> carry(const Mesh& from, const Mesh& to, Place place) {
    if (const std::optional<Place> same = in_same_tile(from, to, place)) return same;
    return locate(to, place.point, height_at(from, place, 0));
}

std::vector<Index> tiles_lost(const Mesh& from, const Mesh& to) {
    const MeshIndex& index = *from.index;
    std::vector<Index> tiles;
    const auto consider = [&](Index tile) {
        if (twin_tile(index, *to.index, tile) == none && !index.patches[tile]->mesh.polygons.empty())
            tiles.push_back(tile);
    };
    if (index.blueprint == to.index->blueprint) {
        for_each_difference(index.checksums, to.index->checksums, consider);
    } else {
        for (Index tile = 0; tile < count(index.checksums); ++tile) consider(tile);
    }
    return tiles;
}

double least_weight_on(const Mesh& a, const Mesh& b) {
    double least = infinity;
    for (const Mesh* mesh : {&a, &b}) {
        least = min_of(least, mesh->plots ? mesh->plots->least_weight : 1);
        for (Index end = 0; end < count(mesh->link_ends); end += 2) {
            const double span =
                distance(mesh->link_ends[end].place.point, mesh->link_ends[end + 1].place.point);
            if (mesh->link_ends[end].cost < least * span) least = mesh->link_ends[end].cost / span;
        }
    }
    return least;
}

Index corner_at(const Mesh& mesh, Place place) {
    const MeshPolygon& polygon = mesh.polygons[place.polygon];
    for (Index edge = polygon.first_edge; edge < polygon.end_edge; ++edge) {
        if (mesh.edges[edge].vertex() == place.point) return mesh.edges[edge].corner;
    }
    return none;
}

Index link_end_like(const Mesh& mesh, Place place, const Mesh& other, Index end) {
    const LinkEnd& wanted = other.link_ends[end];
    for (Index own = mesh.polygons[place.polygon].first_link_end; own != none;) {
        const LinkEnd& found = mesh.link_ends[own];
        if (found.can_enter && found.is_breach() == wanted.is_breach() && found.cost == wanted.cost &&
            found.place.point == wanted.place.point &&
            mesh.link_ends[own ^ 1].place.point == other.link_ends[end ^ 1].place.point)
            return own;
        own = found.next_in_polygon;
    }
    return none;
}

MeshChange::MeshChange(const Mesh& before, const Mesh& after) : before_(before), after_(after) {
    if (are_alike(before, after)) return;
    least_weight_ = least_weight_on(before, after);
    std::vector<Box2> boxes;
    for (const Index tile : tiles_lost(before, after)) boxes.push_back(box_of_tile(*before.index, tile));
    for (const Index tile : tiles_lost(after, before)) boxes.push_back(box_of_tile(*after.index, tile));
    tiles_ = BoxTree(boxes);
}

bool MeshChange::touches(const Box2& box) const {
    bool is_touched = false;
    tiles_.for_each_passing([&](const Box2& tile) { return !is_touched && box.touches(tile); },
                            [&](Index /*tile*/) { is_touched = true; });
    return is_touched;
}

// Every way of that cost lies within an ellipse round its ends.
bool MeshChange::bears_on(Vec2 from, Vec2 to, double cost) const {
    if (before_.link_checksum != after_.link_checksum || before_.price_checksum != after_.price_checksum)
        return true;
    bool is_near = false;
    const auto is_within = [&](const Box2& tile) {
        const double by_tile = distance(from, tile.nearest(from)) + distance(to, tile.nearest(to));
        return !is_near && least_weight_ * (by_tile - after_.rounding_slack()) <= cost;
    };
    tiles_.for_each_passing(is_within, [&](Index /*tile*/) { is_near = true; });
    return is_near;
}

}  // namespace harrier::detail
