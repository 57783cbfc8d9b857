#include "search/hops.hpp"

#include "mesh/mesh_index.hpp"
#include "search/gaze.hpp"

namespace harrier::detail {
namespace {

/// Keeps time and memory in step with the mesh, where all its corners see each other.
constexpr Index most_windows_of_a_turn = 256;

struct HopFinder : Gaze<HopFinder> {
    HopFinder(const Mesh& mesh, std::vector<Window>& windows, std::vector<Hop>& found)
        : Gaze(mesh, windows), hops(found) {}

    bool is_open(Index edge) {
        if (Gaze::is_open(edge)) return true;
        farthest_wall_squared =
            max_of(farthest_wall_squared, length_squared(mesh_.edges[edge].vertex() - root_));
        least_inverse_length = min_of(least_inverse_length, mesh_.edges[edge].inverse_length);
        return false;
    }
    void see(Index polygon, Index edge) {
        const Index index = mesh_.edges[edge].corner;
        const Corner& corner = mesh_.corners[index];
        const Shadow shadow = shadow_of(corner, corner.point - root_, edge);
        if (shadow != Shadow::nowhere)
            hops.push_back({{index, shadow}, door_into(shadow, mesh_.polygons[polygon], edge)});
    }
    void see_link_end(Index /*end*/) { sees_link = true; }

    /// Sight ends at walls. The factor covers rounding.
    [[nodiscard]] double reach() const {
        return 1.001 * (std::sqrt(farthest_wall_squared) + 1 / least_inverse_length);
    }

    std::vector<Hop>& hops;
    bool sees_link = false;
    double farthest_wall_squared = 0;  ///< To where it starts.
    double least_inverse_length = infinity;
};

}  // namespace

Hops::Hops(const Mesh& mesh) : corners_(mesh.corners.size()) {
    std::vector<Window> windows;
    for (Index index = 0; index < count(mesh.corners); ++index) {
        const Corner& corner = mesh.corners[index];
        if (corner.polygon == none) continue;
        corners_[index].point = corner.point;
        for (const Shadow shadow : {Shadow::left, Shadow::right}) {
            const Vec2 along_wall = shadow == Shadow::left ? -corner.wall_ahead : -corner.wall_behind;
            const Index first = count(hops_);
            HopFinder finder(mesh, windows, hops_);
            const Viewpoint from = viewpoint_behind(mesh, corner, shadow, along_wall);
            if (finder.look(from, most_windows_of_a_turn) && !finder.sees_link) {
                corners_[index].lists[Turn(index, shadow).side()] = {first, count(hops_),
                                                                     static_cast<float>(finder.reach())};
            } else {
                hops_.erase(hops_.begin() + first, hops_.end());
            }
        }
    }
    hops_.shrink_to_fit();
}

// A tile that is the same in both meshes has the same edges in the same order, but its corners may differ.
Hops::List Hops::after(Turn turn, const Mesh& mended) const {
    const MeshIndex& index = *mended.index;
    const MeshIndex& built = *index.as_built->index;
    const Corner& corner = mended.corners[turn.corner()];
    const Index home = index.tile_of(corner.polygon);
    if (index.checksums[home] != built.checksums[home]) return {};
    const Index own =
        index.as_built->edges[corner.edge - index.starts[home].edge + built.starts[home].edge].corner;
    if (own == none) return {};

    List list = after({own, turn.shadow()});
    const Box2 in_reach = Box2{corner.point, corner.point}.grown(list.reach);
    index.blueprint->grid.for_each_near(in_reach.scaled(1 / mended.lattice_step), [&](Index tile) {
        if (index.checksums[tile] != built.checksums[tile]) list.end = none;
    });
    return list;
}

Hop Hops::renumbered(Hop hop, const Mesh& mended) {
    const std::vector<PatchStart>& starts = mended.index->as_built->index->starts;
    const auto tile = std::partition_point(starts.begin(), starts.end(),
                                           [&](const PatchStart& at) { return at.edge <= hop.door; }) -
                      starts.begin() - 1;
    const Index door = hop.door - starts[tile].edge + mended.index->starts[tile].edge;
    const Index from_corner = hop.turn.shadow() == Shadow::left ? mended.edges[door].twin : door;
    return {{mended.edges[from_corner].corner, hop.turn.shadow()}, door};
}

}  // namespace harrier::detail
