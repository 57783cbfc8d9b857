#include "detour_mesh.hpp"

#include <DetourCommon.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <algorithm>
#include <stdexcept>

namespace bench {

namespace {

// Recast advises voxels of half the radius. These are the nearest to that which fit the grid exactly.
constexpr int voxels_per_unit = 6;
constexpr float voxel_size = 1.f / voxels_per_unit;
constexpr int radius_in_voxels = 2;
constexpr float outline_error = 1.3f;  // In voxels, as in Recast's demo.
constexpr int border = radius_in_voxels + 3;
// Seams lengthen Detour's paths, so tiles are large: den520d is one.
constexpr int largest_tile_cells = 320;
constexpr int headroom = 2;
constexpr int search_nodes = 65535;  // The most that Detour allows.

template <class Type>
using Owned = std::unique_ptr<Type, void (*)(Type*)>;

void check(bool succeeded) {
    if (!succeeded) throw std::runtime_error("Recast could not build its mesh");
}

/// A rectangle of the grid's cells.
struct Tile {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// Writes the floor's voxels directly, which spares Recast the rasterizing of triangles.
Owned<rcHeightfield> voxelize(rcContext& context, const harrier::Grid& grid, const Tile& tile) {
    const auto voxels_per_cell = static_cast<int>(voxels_per_unit * grid.cell_size);
    const int left = tile.x * voxels_per_cell - border;
    const int top = tile.y * voxels_per_cell - border;
    const int width = tile.width * voxels_per_cell + 2 * border;
    const int height = tile.height * voxels_per_cell + 2 * border;
    const Vec3 low = Vec3{left, -1, top} * voxel_size;
    const Vec3 high = low + Vec3{width, headroom + 2, height} * voxel_size;
    Owned<rcHeightfield> field(rcAllocHeightfield(), rcFreeHeightField);
    check(rcCreateHeightfield(&context, *field, width, height, &low.x, &high.x, voxel_size, voxel_size));
    for (int y = std::max(top, 0); y < std::min(top + height, grid.height * voxels_per_cell); ++y) {
        for (int x = std::max(left, 0); x < std::min(left + width, grid.width * voxels_per_cell); ++x) {
            const int cell = y / voxels_per_cell * grid.width + x / voxels_per_cell;
            if (grid.solid[cell] != 0) continue;
            // Costs are whole numbers, and each is the number of its own area.
            const auto area = static_cast<unsigned char>(grid.costs.empty() ? 1 : grid.costs[cell]);
            check(rcAddSpan(&context, *field, x - left, y - top, 0, 1, area, 0));
        }
    }
    return field;
}

/// The floor is flat, so the filters for ledges and the mesh of height details are left out.
Owned<rcPolyMesh> build_polygons(const harrier::Grid& grid, const Tile& tile) {
    rcContext context(false);
    const Owned<rcCompactHeightfield> floor(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    check(rcBuildCompactHeightfield(&context, headroom, 1, *voxelize(context, grid, tile), *floor));
    check(rcErodeWalkableArea(&context, radius_in_voxels, *floor));
    check(rcBuildDistanceField(&context, *floor));
    check(rcBuildRegions(&context, *floor, border, 8 * 8, 20 * 20));
    const Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
    check(rcBuildContours(&context, *floor, outline_error, 0, *contours));
    Owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
    check(rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons));
    std::fill_n(polygons->flags, polygons->npolys, 1);
    return polygons;
}

void add_tile(dtNavMesh& mesh, const rcPolyMesh& polygons, const Tile& tile, int tile_cells) {
    if (polygons.npolys == 0) return;
    dtNavMeshCreateParams params{};
    params.verts = polygons.verts;
    params.vertCount = polygons.nverts;
    params.polys = polygons.polys;
    params.polyFlags = polygons.flags;
    params.polyAreas = polygons.areas;
    params.polyCount = polygons.npolys;
    params.nvp = polygons.nvp;
    params.tileX = tile.x / tile_cells;
    params.tileY = tile.y / tile_cells;
    dtVcopy(params.bmin, polygons.bmin);
    dtVcopy(params.bmax, polygons.bmax);
    params.walkableHeight = headroom * voxel_size;
    params.walkableRadius = body_radius;
    params.walkableClimb = params.cs = params.ch = voxel_size;
    params.buildBvTree = true;
    unsigned char* data = nullptr;
    int size = 0;
    check(dtCreateNavMeshData(&params, &data, &size));
    check(dtStatusSucceed(mesh.addTile(data, size, DT_TILE_FREE_DATA, 0, nullptr)));
}

}  // namespace

DetourMesh::DetourMesh(const harrier::Grid& grid) {
    try {
        add_tiles(grid, largest_tile_cells);
    } catch (const std::runtime_error&) {
        // Among scattered blocks, so large a tile has more vertices than Recast can number.
        add_tiles(grid, largest_tile_cells / 2);
    }
    for (int area = 1; area < DT_MAX_AREAS; ++area) filter_.setAreaCost(area, static_cast<float>(area));
    check(dtStatusSucceed(query_.init(mesh_.get(), search_nodes)));
}

void DetourMesh::add_tiles(const harrier::Grid& grid, int tile_cells) {
    mesh_.reset(dtAllocNavMesh());
    polygon_count_ = 0;
    const dtNavMeshParams params{.orig = {},
                                 .tileWidth = tile_cells * grid.cell_size,
                                 .tileHeight = tile_cells * grid.cell_size,
                                 .maxTiles = 64,
                                 .maxPolys = 1 << 16};
    check(dtStatusSucceed(mesh_->init(&params)));
    for (int y = 0; y < grid.height; y += tile_cells) {
        for (int x = 0; x < grid.width; x += tile_cells) {
            const Tile tile{x, y, std::min(tile_cells, grid.width - x),
                            std::min(tile_cells, grid.height - y)};
            const Owned<rcPolyMesh> polygons = build_polygons(grid, tile);
            add_tile(*mesh_, *polygons, tile, tile_cells);
            polygon_count_ += polygons->npolys;
        }
    }
}

MeshPoint DetourMesh::nearest(Vec3 point) const {
    const std::array<float, 3> center{point.x, 0, point.y};
    const std::array<float, 3> reach{0.5f, 1, 0.5f};
    MeshPoint found{.position = center};
    query_.findNearestPoly(center.data(), reach.data(), &filter_, &found.polygon, found.position.data());
    return found;
}

MeshPoint DetourMesh::nearest_on(dtPolyRef polygon, const MeshPoint& point) const {
    MeshPoint found{.polygon = polygon};
    query_.closestPointOnPolyBoundary(polygon, point.position.data(), found.position.data());
    return found;
}

std::span<const dtPolyRef> DetourMesh::find_corridor(const MeshPoint& from, const MeshPoint& to) {
    int count = 0;
    query_.findPath(from.polygon, to.polygon, from.position.data(), to.position.data(), &filter_,
                    corridor_.data(), &count, longest_path);
    return {corridor_.data(), static_cast<std::size_t>(count)};
}

std::optional<float> DetourMesh::path_length(const Query& query) {
    const MeshPoint from = nearest(query.from);
    const MeshPoint to = nearest(query.to);
    const std::span<const dtPolyRef> corridor = find_corridor(from, to);
    if (corridor.empty() || corridor.back() != to.polygon) return {};
    int& count = corner_count_;
    query_.findStraightPath(from.position.data(), to.position.data(), corridor.data(),
                            static_cast<int>(corridor.size()), corners_.data(), nullptr, nullptr, &count,
                            longest_path);
    float length = 0;
    for (int i = 1; i < count; ++i) length += dtVdist2D(&corners_[3 * i - 3], &corners_[3 * i]);
    return length;
}

std::vector<Vec3> DetourMesh::last_path() const {
    std::vector<Vec3> points;
    for (int i = 0; i < corner_count_; ++i) points.emplace_back(corners_[3 * i], corners_[3 * i + 2]);
    return points;
}

}  // namespace bench
