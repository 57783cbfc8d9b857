#pragma once

#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>

#include <array>
#include <memory>
#include <optional>
#include <span>

#include "map.hpp"

namespace bench {

/// A point with y up, as Detour wants it, and the polygon that it is on.
struct MeshPoint {
    dtPolyRef polygon = 0;
    std::array<float, 3> position{};
};

/// Recast's mesh of a grid for `body`, and Detour's searches on it.
class DetourMesh {
public:
    explicit DetourMesh(const harrier::Grid& grid);

    [[nodiscard]] dtNavMesh* get() { return mesh_.get(); }
    [[nodiscard]] int polygon_count() const { return polygon_count_; }
    [[nodiscard]] MeshPoint nearest(Vec3 point) const;
    [[nodiscard]] MeshPoint nearest_on(dtPolyRef polygon, const MeshPoint& point) const;

    /// The polygons between two points, or as far as it gets. They stand until the next search.
    std::span<const dtPolyRef> find_corridor(const MeshPoint& from, const MeshPoint& to);

    /// The length of the corridor pulled straight, if it comes to the goal.
    std::optional<float> path_length(const Query& query);
    [[nodiscard]] std::vector<Vec3> last_path() const;

private:
    void add_tiles(const harrier::Grid& grid, int tile_cells);

    static constexpr int longest_path = 8192;

    std::unique_ptr<dtNavMesh, decltype(&dtFreeNavMesh)> mesh_{dtAllocNavMesh(), dtFreeNavMesh};
    int polygon_count_ = 0;
    dtNavMeshQuery query_;
    dtQueryFilter filter_;
    std::vector<dtPolyRef> corridor_ = std::vector<dtPolyRef>(longest_path);
    int corner_count_ = 0;
    std::vector<float> corners_ = std::vector<float>(3 * longest_path);
};

}  // namespace bench
