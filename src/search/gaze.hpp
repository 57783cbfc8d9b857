#pragma once

#include <vector>

#include "search/sweep.hpp"

namespace harrier::detail {

/// Corners, then link ends, are numbered as *marks*.
inline Index mark_count(const Mesh& mesh) { return count(mesh.corners) + count(mesh.link_ends); }

/// The edge by which a way leaves a polygon, as it turns round the corner at which `edge` starts.
inline Index door_into(Shadow shadow, const MeshPolygon& polygon, Index edge) {
    return shadow == Shadow::left ? polygon.previous(edge) : edge;
}

/// Where a sweep starts: all round a place, or in the shadow of a corner.
struct Viewpoint {
    Place place{};
    Shadow shadow = Shadow::nowhere;
    Index edge = none;  ///< With a shadow: the edge of the place's polygon that starts at the corner...
    Vec2 travel{};      ///< ...and the direction from which the way comes.
};

/// For a way that comes to a corner through any of its polygons.
inline Viewpoint viewpoint_behind(const Mesh& mesh, const Corner& corner, Shadow shadow, Vec2 travel) {
    Viewpoint from{place_of(corner), shadow, corner.edge, travel};
    while (shadow == Shadow::right) {
        const MeshEdge& crossed = mesh.edges[mesh.polygons[from.place.polygon].previous(from.edge)];
        if (crossed.neighbor == none) break;
        from.place.polygon = crossed.neighbor;
        from.edge = crossed.twin;
    }
    return from;
}

/// One whole sweep, near polygons first. `Search` derives from it, and hides the calls that it cares about.
template <class Search>
class Gaze {
public:
    /// `windows` is scratch.
    Gaze(const Mesh& mesh, std::vector<Window>& windows) : mesh_(mesh), windows_(windows) {}

    /// False if it stopped short, because there were more than `most` windows to pass.
    bool look(const Viewpoint& from, Index most = INT32_MAX) {
        root_ = from.place.point;
        windows_.clear();
        Sweep sweep(mesh_, root_, static_cast<Search&>(*this));
        if (from.shadow == Shadow::nowhere) {
            sweep.around(from.place.polygon);
        } else {
            sweep.behind({from.place.polygon, from.edge}, from.travel, from.shadow);
        }
        for (passed_ = 0; passed_ < count(windows_) && passed_ < most; ++passed_)
            sweep.through(Window{windows_[passed_]});
        return passed_ == count(windows_);
    }

    /// How many polygons the last look covered, near enough.
    [[nodiscard]] Index polygons() const { return passed_ + 1; }

    [[nodiscard]] bool is_open(Index edge) const { return mesh_.edges[edge].neighbor != none; }
    void cover(Index polygon, const Cone& cone) {
        for (Index end = mesh_.polygons[polygon].first_link_end; end != none;) {
            const LinkEnd& link_end = mesh_.link_ends[end];
            if (cone.holds(link_end.place.point - root_)) static_cast<Search&>(*this).see_link_end(end);
            end = link_end.next_in_polygon;
        }
    }
    void leave(Index edge, Index /*next*/, const Cone& cone) {
        windows_.push_back({cone, mesh_.edges[edge].neighbor, mesh_.edges[edge].twin});
    }

protected:
    const Mesh& mesh_;
    Vec2 root_{};

private:
    std::vector<Window>& windows_;
    Index passed_ = 0;
};

}  // namespace harrier::detail
