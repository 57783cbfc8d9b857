#include "search/landmarks.hpp"

#include "core/heap.hpp"
#include "geometry/disjoint_sets.hpp"
#include "search/gaze.hpp"

namespace harrier::detail {
namespace {

/// Among fewer corners, searches are over before landmarks would pay.
constexpr Index fewest_corners_for_landmarks = 256;

/// Landmarks pay where the ways from the first are this much longer than straight lines, or shorter.
constexpr double least_detour_share = 0.03;

Place place_of_mark(const Mesh& mesh, Index mark) {
    const Index end = mark - count(mesh.corners);
    return end < 0 ? place_of(mesh.corners[mark]) : mesh.link_ends[end].place;
}

/// Measures the way to every mark, as a flood does. But it keeps no views, and links lead both ways for it,
/// so that a distance bounds ways in both directions.
class MarkMeasurer : public Gaze<MarkMeasurer> {
public:
    using Gaze::Gaze;

    const std::vector<double>& measure_from(std::span<const Index> sources) {
        distances_.assign(mark_count(mesh_), infinity);
        for (const Index source : sources) look_round(source, 0);
        while (!waiting_.empty()) {
            const Waiting next = waiting_.pop();
            so_far_ = next.distance;
            if (so_far_ > distances_[next.mark]) continue;
            const Vec2 point = place_of_mark(mesh_, next.mark).point;
            look({{point, next.polygon}, next.shadow, next.edge, point - next.from});
        }
        return distances_;
    }

    void see(Index polygon, Index edge) {
        const MeshEdge& seen = mesh_.edges[edge];
        const Vec2 travel = seen.vertex() - root_;
        const double way = so_far_ + length(travel);
        if (!improve(seen.corner, way)) return;
        const Shadow shadow = shadow_of(mesh_.corners[seen.corner], travel, edge);
        if (shadow != Shadow::nowhere) waiting_.push({way, root_, seen.corner, polygon, edge, shadow});
    }

    void see_link_end(Index end) {
        const double way = so_far_ + distance(root_, mesh_.link_ends[end].place.point);
        improve(count(mesh_.corners) + end, way);
        look_round(count(mesh_.corners) + (end ^ 1), way + mesh_.link_ends[end].cost);
    }

    void leave(Index edge, Index next, const Cone& cone) {
        const auto best_to = [&](const MeshEdge& at) {
            return at.corner == none ? infinity : distances_[at.corner];
        };
        const Opening opening(mesh_.edges[edge], mesh_.edges[next], root_, cone);
        if (!opening.is_beaten(so_far_, best_to(mesh_.edges[edge]), best_to(mesh_.edges[next])))
            Gaze::leave(edge, next, cone);
    }

private:
    struct Waiting {
        double distance = 0;
        Vec2f from{};
        Index mark = none;
        Index polygon = none;
        Index edge = none;
        Shadow shadow = Shadow::nowhere;

        friend bool precedes(const Waiting& a, const Waiting& b) {
            return a.distance != b.distance ? a.distance < b.distance : a.mark < b.mark;
        }
    };

    bool improve(Index mark, double way) {
        if (distances_[mark] <= way) return false;
        distances_[mark] = way;
        return true;
    }

    void look_round(Index mark, double way) {
        if (improve(mark, way)) waiting_.push({way, {}, mark, place_of_mark(mesh_, mark).polygon});
    }

    std::vector<double> distances_;
    Heap<Waiting> waiting_;
    double so_far_ = 0;
};

/// For each mark, a number that it shares with all that floor or links join it to.
std::vector<Index> find_islands(const Mesh& mesh) {
    DisjointSets joined(mesh.region_count);
    for (Index end = 0; end < count(mesh.link_ends); end += 2)
        joined.join(mesh.region_of(mesh.link_ends[end].place), mesh.region_of(mesh.link_ends[end + 1].place));
    std::vector<Index> islands(mark_count(mesh), none);
    for (Index mark = 0; mark < count(islands); ++mark) {
        const Place place = place_of_mark(mesh, mark);
        if (place.polygon != none) islands[mark] = joined.root(mesh.region_of(place));
    }
    return islands;
}

}  // namespace

// Each island has landmarks of its own. The first is at one side of it, and each next is the mark with the
// largest product of distances from those before, which puts them round its rim.
Landmarks::Landmarks(const Mesh& mesh) {
    if (count(mesh.corners) < fewest_corners_for_landmarks) return;
    const std::vector<Index> islands = find_islands(mesh);
    const Index marks = count(islands);
    std::vector<double> remoteness(marks);
    for (Index mark = 0; mark < marks; ++mark)
        remoteness[mark] = dot(place_of_mark(mesh, mark).point, {1, 1});

    std::vector<Window> windows;
    MarkMeasurer measurer(mesh, windows);
    std::vector<Distances> found(marks);
    for (std::size_t landmark = 0; landmark < landmark_count; ++landmark) {
        std::vector<Index> remotest(mesh.region_count, none);
        for (Index mark = 0; mark < marks; ++mark) {
            if (islands[mark] == none) continue;
            Index& best = remotest[islands[mark]];
            if (best == none || remoteness[mark] > remoteness[best]) best = mark;
        }
        std::vector<Index> sources = remotest;
        std::erase(sources, none);
        const std::vector<double>& ways = measurer.measure_from(sources);

        double straight_lines = 0;
        double detours = 0;
        for (Index mark = 0; mark < marks; ++mark) {
            if (islands[mark] == none) continue;
            found[mark][landmark] = static_cast<float>(ways[mark]);
            remoteness[mark] = landmark == 0 ? ways[mark] : remoteness[mark] * ways[mark];
            error_ = max_of(error_, 0x1p-21 * ways[mark]);
            const double straight =
                distance(place_of_mark(mesh, mark).point, place_of_mark(mesh, remotest[islands[mark]]).point);
            straight_lines += straight;
            detours += absolute(ways[mark] - straight);
        }
        if (landmark == 0 && detours < least_detour_share * straight_lines) return;
    }
    distances_ = std::move(found);
}

}  // namespace harrier::detail
