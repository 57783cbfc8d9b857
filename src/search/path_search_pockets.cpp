#include "search/path_search_pockets.hpp"

#include <algorithm>

namespace harrier::detail {
namespace {

/// Whether a link end's link may be quicker than walking. The lattice alone can make it seem so.
bool is_shortcut(const Mesh& mesh, Index end) {
    const double span = distance(mesh.link_ends[end].place.point, mesh.link_ends[end ^ 1].place.point);
    return mesh.link_ends[end].cost < span - mesh.rounding_slack();
}

}  // namespace

struct Pockets::Visit {
    Index polygon;
    Index door;  ///< Its own edge that the walk came in by; `none` after a link.
    Index edge;  ///< With `link_end`, the next way out to try.
    Index link_end;
    std::uint32_t lowest;  ///< The least rank next to it or to anything first reached through it.
    Index shortcuts = 0;   ///< The ends of shortcuts in it, and in all first reached through it.
};

Pockets::Visit Pockets::arrive(const Mesh& mesh, Index polygon, Index door) {
    ranks_[polygon] = ++ranked_;
    return {polygon, door, mesh.polygons[polygon].first_edge, mesh.polygons[polygon].first_link_end, ranked_};
}

// The doors are the bridges of the graph of polygons (Tarjan, 1974), in which links count both ways.
void Pockets::build(const Mesh& mesh) {
    mesh_ = MeshIdentity(mesh);
    ranked_ = 0;
    ranks_.assign(mesh.polygons.size(), 0);
    behind_.clear();
    behind_.reserve(mesh.edges.size());
    for (const MeshEdge& edge : mesh.edges) behind_.push_back({0, edge.neighbor == none ? 0 : UINT32_MAX});

    Index shortcuts = 0;
    for (Index end = 0; end < count(mesh.link_ends); ++end) shortcuts += is_shortcut(mesh, end) ? 1 : 0;

    std::vector<Visit> trail;
    const auto go = [&](Index polygon, Index door) {
        if (ranks_[polygon] == 0) return trail.push_back(arrive(mesh, polygon, door));
        trail.back().lowest = std::min(trail.back().lowest, ranks_[polygon]);
    };
    const auto go_back = [&] {
        const Visit done = trail.back();
        trail.pop_back();
        if (trail.empty()) return;
        trail.back().lowest = std::min(trail.back().lowest, done.lowest);
        trail.back().shortcuts += done.shortcuts;
        const std::uint32_t rank = ranks_[done.polygon];
        if (done.door == none || done.lowest < rank) return;
        // Going in at one end of a door and out at the other can pay, if a teleporter lies behind it.
        if (done.shortcuts == 0) behind_[mesh.edges[done.door].twin] = {rank, ranked_ + 1 - rank};
        if (done.shortcuts == shortcuts) behind_[done.door] = {ranked_ + 1, rank - ranked_ - 1};
    };
    for (Index polygon = 0; polygon < count(mesh.polygons); ++polygon) {
        if (ranks_[polygon] == 0) go(polygon, none);
        while (!trail.empty()) {
            Visit& visit = trail.back();
            if (visit.edge < mesh.polygons[visit.polygon].end_edge) {
                const Index edge = visit.edge++;
                const MeshEdge& way_out = mesh.edges[edge];
                if (way_out.neighbor != none && edge != visit.door) go(way_out.neighbor, way_out.twin);
            } else if (const Index end = visit.link_end; end != none) {
                visit.link_end = mesh.link_ends[end].next_in_polygon;
                visit.shortcuts += is_shortcut(mesh, end) ? 1 : 0;
                go(mesh.link_ends[end ^ 1].place.polygon, none);
            } else {
                go_back();
            }
        }
    }
}

}  // namespace harrier::detail
