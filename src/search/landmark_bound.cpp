#include "search/landmark_bound.hpp"

#include <algorithm>
#include <utility>

#include "core/random.hpp"
#include "mesh/mesh_change.hpp"
#include "mesh/mesh_index.hpp"
#include "mesh/mesh_query.hpp"
#include "search/gaze.hpp"

namespace harrier::detail {
namespace {

// The marks that so many windows show place these well enough.
constexpr Index windows_round_goal = 12;
constexpr Index windows_round_new_corner = 48;

constexpr std::size_t usual_bracketing_windows = 256;
constexpr float beyond_any_way = 1e30F;

/// The place of the mesh as built at a point of a mended one, on the same side of any fence.
std::optional<Place> place_as_built(const Mesh& mended, Place place) {
    const Mesh& as_built = *mended.index->as_built;
    if (const std::optional<Place> same = in_same_tile(mended, as_built, place)) return same;
    const MeshPolygon& polygon = mended.polygons[place.polygon];
    Vec2 sum;
    for (Index edge = polygon.first_edge; edge < polygon.end_edge; ++edge) sum += mended.edges[edge].vertex();
    const std::optional<Place> middle =
        carry(mended, as_built, {sum / (polygon.end_edge - polygon.first_edge), place.polygon});
    if (!middle) return std::nullopt;
    const Ray ray = cast_ray(as_built, *middle, place.point);
    if (ray.wall != none) return std::nullopt;
    return snap_to_lattice(as_built, {place.point, ray.end.polygon});
}

}  // namespace

/// Narrows down a place's distances by those of the marks that it sees.
struct LandmarkBound::Bracketer : Gaze<Bracketer> {
    Bracketer(const Mesh& mesh, std::vector<Window>& windows, const Landmarks& laid)
        : Gaze(mesh, windows), landmarks(laid) {
        found.most.fill(beyond_any_way);
    }

    void see(Index /*polygon*/, Index edge) { narrow(mesh_.edges[edge].corner, mesh_.edges[edge].vertex()); }
    void see_link_end(Index end) { narrow(count(mesh_.corners) + end, mesh_.link_ends[end].place.point); }

    void narrow(Index mark, Vec2 point) {
        const Distances distances = landmarks[mark];
        const auto leg = static_cast<float>(distance(root_, point));
        for (std::size_t i = 0; i < Landmarks::landmark_count; ++i) {
            found.least[i] = std::max(distances[i] - leg, +found.least[i]);
            found.most[i] = std::min(distances[i] + leg, +found.most[i]);
        }
    }

    const Landmarks& landmarks;
    Bracket found;
};

LandmarkBound::Bracket LandmarkBound::bracket(const Mesh& as_built, std::optional<Place> place,
                                              Index most_windows) {
    Bracketer bracketer(as_built, windows_, *landmarks_);
    if (!place) return bracketer.found;
    if (const Index corner = corner_at(as_built, *place); corner != none)
        return {(*landmarks_)[corner], (*landmarks_)[corner]};
    // Every way from a landmark comes by some mark in sight.
    if (bracketer.look({*place}, most_windows) && bracketer.found.most[0] < beyond_any_way)
        bracketer.found.least = bracketer.found.most;
    bracketer.found.polygons = bracketer.polygons();
    return bracketer.found;
}

void LandmarkBound::reserve() { windows_.reserve(usual_bracketing_windows); }

Index LandmarkBound::aim(const Landmarks& landmarks, const Mesh& mesh, Place goal) {
    landmarks_ = &landmarks;
    slack_ = landmarks.error();
    const Mesh* as_built = mesh.index->as_built.get();
    mended_ = as_built != nullptr ? &mesh : nullptr;
    if (mended_ == nullptr) {
        goal_ = bracket(mesh, goal, windows_round_goal);
        return goal_.polygons;
    }

    // Beside a new wall, a margin may be drawn a little tighter round a corner than it was.
    slack_ += mesh.index->growth * mesh.lattice_step + 4 * mesh.rounding_slack();
    std::erase_if(known_, [](const KnownCorners& each) { return each.as_built.is_gone(); });
    for (known_in_use_ = 0; known_in_use_ < known_.size() && !known_[known_in_use_].as_built.is(*as_built);)
        ++known_in_use_;
    if (known_in_use_ == known_.size()) known_.push_back({MeshIdentity(*as_built), {}});
    std::vector<KnownCorner>& corners = known_[known_in_use_].corners;
    corners.resize(std::max(corners.size(), mesh.corners.size()));
    goal_ = bracket(*as_built, place_as_built(mesh, goal), windows_round_goal);
    return goal_.polygons;
}

double LandmarkBound::from_mended(Index mark) {
    const Mesh& mesh = *mended_;
    if (const Index end = mark - count(mesh.corners); end >= 0)
        return from((*landmarks_)[count(mesh.index->as_built->corners) + end]);
    KnownCorner& known = known_[known_in_use_].corners[mark];
    if (known.mesh != mesh.patch_checksum) get_to_know(mesh.corners[mark], known);
    return from(known.distances) - known.error;
}

void LandmarkBound::get_to_know(const Corner& corner, KnownCorner& known) {
    const MeshIndex& index = *mended_->index;
    const Index tile = index.tile_of(corner.polygon);
    const std::uint64_t name = index.checksums[tile] + mix(corner.edge - index.starts[tile].edge + 1);
    known.mesh = mended_->patch_checksum;
    if (std::exchange(known.name, name) == name) return;
    known.error = 0;
    const Bracket found = bracket(*mended_->index->as_built, place_as_built(*mended_, place_of(corner)),
                                  windows_round_new_corner);
    for (std::size_t i = 0; i < Landmarks::landmark_count; ++i) {
        known.distances[i] = (found.least[i] + found.most[i]) / 2;
        known.error = std::max(known.error, found.most[i] - known.distances[i]);
    }
}

}  // namespace harrier::detail
