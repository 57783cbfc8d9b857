// Paths and polygons on 3D levels, which each side bakes from the same triangles for the same body.
#include <Recast.h>

#include <DetourNavMeshBuilder.h>
#include <cstdio>
#include <numeric>
#include <stdexcept>

#include "detour_mesh.hpp"
#include "rows.hpp"
#include "stopwatch.hpp"
#include "support/sculpture.hpp"

namespace bench {
namespace {

template <class Type>
using Owned = std::unique_ptr<Type, void (*)(Type*)>;

void must(bool succeeded) {
    if (!succeeded) throw std::runtime_error("Recast could not build its mesh");
}

/// Recast's own advice: cells of half the radius, and the rest as in its demo, but with no limit on an edge's
/// length, which gives it the fewest polygons.
class BakedByRecast {
public:
    explicit BakedByRecast(const std::vector<Vec3>& triangles) {
        rcContext context(false);
        const Owned<rcCompactHeightfield> ground = find_ground(context, triangles);
        const Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
        must(rcBuildContours(&context, *ground, 1.3f, 0, *contours));
        const Owned<rcPolyMesh> mesh(rcAllocPolyMesh(), rcFreePolyMesh);
        must(rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *mesh));
        const Owned<rcPolyMeshDetail> detail(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
        must(rcBuildPolyMeshDetail(&context, *mesh, *ground, 6 * cell, voxel, *detail));
        std::fill_n(mesh->flags, mesh->npolys, 1);
        polygon_count = mesh->npolys;
        load(*mesh, *detail);
    }

    /// The length of the corridor pulled straight, if it comes to the goal.
    std::optional<float> path_length(const Query& query) {
        const MeshPoint from = nearest(query.from);
        const MeshPoint to = nearest(query.to);
        int polygons = 0;
        query_.findPath(from.polygon, to.polygon, from.position.data(), to.position.data(), &filter_,
                        corridor_.data(), &polygons, longest_path);
        if (polygons == 0 || corridor_[polygons - 1] != to.polygon) return {};
        int count = 0;
        query_.findStraightPath(from.position.data(), to.position.data(), corridor_.data(), polygons,
                                &corners_[0].x, nullptr, nullptr, &count, longest_path);
        float length = 0;
        for (int i = 1; i < count; ++i)
            length += std::hypot(corners_[i].x - corners_[i - 1].x, corners_[i].z - corners_[i - 1].z);
        return length;
    }

    int polygon_count = 0;

private:
    static constexpr harrier::io::BakeOptions walker{};
    static constexpr float cell = walker.clearance / 2;
    static constexpr float voxel = cell / 2;
    static constexpr int longest_path = 8192;

    static Owned<rcCompactHeightfield> find_ground(rcContext& context, const std::vector<Vec3>& triangles) {
        const auto headroom_voxels = static_cast<int>(std::ceil(walker.headroom / voxel));
        const auto climb = static_cast<int>(std::lround(walker.climb / voxel));
        const auto corner_count = static_cast<int>(triangles.size());
        Vec3 low;
        Vec3 high;
        rcCalcBounds(&triangles[0].x, corner_count, &low.x, &high.x);
        high.y += voxel;
        int width = 0;
        int depth = 0;
        rcCalcGridSize(&low.x, &high.x, cell, &width, &depth);
        const Owned<rcHeightfield> solid(rcAllocHeightfield(), rcFreeHeightField);
        must(rcCreateHeightfield(&context, *solid, width, depth, &low.x, &high.x, cell, voxel));
        std::vector<int> corners(triangles.size());
        std::iota(corners.begin(), corners.end(), 0);
        std::vector<unsigned char> areas(triangles.size() / 3);
        rcMarkWalkableTriangles(&context, 45, &triangles[0].x, corner_count, corners.data(), corner_count / 3,
                                areas.data());
        must(rcRasterizeTriangles(&context, &triangles[0].x, areas.data(), corner_count / 3, *solid, climb));
        rcFilterLowHangingWalkableObstacles(&context, climb, *solid);
        rcFilterLedgeSpans(&context, headroom_voxels, climb, *solid);
        rcFilterWalkableLowHeightSpans(&context, headroom_voxels, *solid);
        Owned<rcCompactHeightfield> ground(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
        must(rcBuildCompactHeightfield(&context, headroom_voxels, climb, *solid, *ground));
        must(rcErodeWalkableArea(&context, 2, *ground));
        must(rcBuildDistanceField(&context, *ground));
        must(rcBuildRegions(&context, *ground, 0, 8 * 8, 20 * 20));
        return ground;
    }

    void load(const rcPolyMesh& mesh, const rcPolyMeshDetail& detail) {
        dtNavMeshCreateParams params{};
        params.verts = mesh.verts;
        params.vertCount = mesh.nverts;
        params.polys = mesh.polys;
        params.polyFlags = mesh.flags;
        params.polyAreas = mesh.areas;
        params.polyCount = mesh.npolys;
        params.nvp = mesh.nvp;
        params.detailMeshes = detail.meshes;
        params.detailVerts = detail.verts;
        params.detailVertsCount = detail.nverts;
        params.detailTris = detail.tris;
        params.detailTriCount = detail.ntris;
        rcVcopy(params.bmin, mesh.bmin);
        rcVcopy(params.bmax, mesh.bmax);
        params.walkableHeight = walker.headroom;
        params.walkableRadius = walker.clearance;
        params.walkableClimb = walker.climb;
        params.cs = cell;
        params.ch = voxel;
        params.buildBvTree = true;
        unsigned char* data = nullptr;
        int size = 0;
        must(dtCreateNavMeshData(&params, &data, &size));
        must(dtStatusSucceed(mesh_->init(data, size, DT_TILE_FREE_DATA)));
        must(dtStatusSucceed(query_.init(mesh_.get(), longest_path)));
    }

    [[nodiscard]] MeshPoint nearest(Vec3 point) const {
        const std::array<float, 3> reach{0.5f, 1, 0.5f};
        MeshPoint found;
        query_.findNearestPoly(&point.x, reach.data(), &filter_, &found.polygon, found.position.data());
        return found;
    }

    Owned<dtNavMesh> mesh_{dtAllocNavMesh(), dtFreeNavMesh};
    dtNavMeshQuery query_;
    dtQueryFilter filter_;
    std::vector<dtPolyRef> corridor_ = std::vector<dtPolyRef>(longest_path);
    std::vector<Vec3> corners_ = std::vector<Vec3>(longest_path);
};

harrier::io::LoadedLevel bake(const Options& options, const std::string& name) {
    // Recast joins no more than 63 floors.
    if (name == "tower") return harrier::tower(40, 16, 4).bake();
    if (name == "hills") return harrier::hills(50, 4).bake();
    if (name == "crags") return harrier::hills(50, 6).bake();
    return harrier::io::load_level((options.maps / "../levels/recast" / (name + ".obj")).string());
}

/// Between seeded points on the level's floors that both sides find a way between.
std::vector<Query> choose_queries(const harrier::Level& level, BakedByRecast& theirs) {
    std::minstd_rand random(1);
    const harrier::Bounds box = *level.bounds();
    const auto between = [&](float low, float high) {
        return low + (high - low) * static_cast<float>(random() % 10000) / 10000;
    };
    const auto anywhere = [&] {
        for (;;) {
            const Vec3 point{between(box.low.x, box.high.x), between(box.low.y, box.high.y),
                             between(box.low.z, box.high.z)};
            if (level.is_walkable(point, body)) return *level.nearest_walkable(point, body);
        }
    };
    std::vector<Query> queries;
    while (queries.size() < 1000) {
        const Query query{anywhere(), anywhere()};
        if (level.find_path(query.from, query.to, body) && theirs.path_length(query))
            queries.push_back(query);
    }
    return queries;
}

}  // namespace

void time_floors(const Options& options, Scorecard& score, const std::string& name) {
    const Stopwatch our_watch;
    const harrier::io::LoadedLevel loaded = bake(options, name);
    if (!loaded) throw std::runtime_error(loaded.error);
    const harrier::Level& level = loaded.level;
    const auto polygons = static_cast<double>(level.mesh_polygons(body).size());
    std::printf("  %-8s %9.1f ms to bake, %g polygons\n", "Harrier", our_watch.milliseconds(), polygons);

    const Stopwatch their_watch;
    BakedByRecast theirs(level.definition().triangles);
    std::printf("  %-8s %9.1f ms to bake, %d polygons\n", "Recast", their_watch.milliseconds(),
                theirs.polygon_count);
    score.at_most("times as many polygons", polygons / theirs.polygon_count, 2);
    race_paths(options, score, {level, choose_queries(level, theirs), [&](const Query& query) {
                                    return theirs.path_length(query);
                                }});
}

}  // namespace bench
