#pragma once

#include <harrier/level.hpp>

#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "geometry/allowance.hpp"
#include "mesh/link_changes.hpp"
#include "mesh/mesh.hpp"
#include "mesh/mesh_key.hpp"
#include "mesh/prices.hpp"
#include "search/path_search_pool.hpp"

namespace harrier::detail {

struct GroundParts;
class TriangleTree;

/// What any level may spend on its first meshes, however small it is, and as much again for the areas that a
/// world lays over it: about a million crossings.
inline constexpr Work basic_allowance = 4'000'000 * Allowance::item;

/// What makes one state of a world's level of another.
struct LevelDifference {
    std::vector<Area> removed;
    std::vector<Area> added;
    std::optional<LinkChanges> links;
};

/// What a `Level` holds: its source geometry, the areas that a world has laid over it, and a cache of meshes.
class Terrain {
public:
    static const Terrain& of(const Level& level) { return *level.terrain_; }

    static Result<Level> build(const LevelDef& def);

    /// A level of several parts. It takes what tiles it can from a world's present level, and from what was
    /// prepared for a new piece. The result is the same either way.
    static Result<Level> join(const GroundParts& parts, const Level& present, const Level& newcomer);
    static Result<Level> prepare_piece(const Level& present, const LevelDef& def);

    /// Before any world changed its areas or links.
    static Level as_built(const Level& level);

    /// A result whose level has no floor and no meshes, and fails every check with that status.
    static Result<Level> failed(Status status);

    /// The level with `areas` in place of those laid over it before. Its meshes are those of a fresh build,
    /// but only the tiles near an area that came or went are built again. The areas must pass `check`.
    static Level with_areas(const Level& level, std::span<const Area> areas);

    /// The same for one area that goes and one that comes, in time that hardly grows with the others. Either
    /// may be null.
    static Level with_area_replaced(const Level& level, const Area* old_area, const Area* new_area);

    /// Both levels must be changes of the same one.
    static LevelDifference difference(const Level& from, const Level& to);
    static Level with_difference(const Level& level, const LevelDifference& difference);
    /// Whether two have the same source, areas and links.
    static bool are_alike(const Level& a, const Level& b);

    /// The same for links, which must pass their `check`. No tile is built again.
    static Level with_links(const Level& level, const LinkChanges& links);

    /// Why the level could not be made, if it could not.
    [[nodiscard]] Status failure() const { return failure_; }

    /// Whether it has no meshes: it is the open plane, or has failed.
    [[nodiscard]] bool is_open() const;
    [[nodiscard]] bool has_heights() const;
    [[nodiscard]] Up up() const;

    /// A checksum of the source geometry, without the areas laid over it.
    [[nodiscard]] std::uint64_t fingerprint() const;

    [[nodiscard]] Status check(const Area& area) const;
    [[nodiscard]] Status check(Walker walker) const;

    /// The height that stands for all that share a mesh with this one, which must pass `check`. It is 0 if no
    /// ceiling is too low.
    [[nodiscard]] float height_class(float height) const;

    /// Equal for heights that the same ceilings are too low for.
    [[nodiscard]] std::uint64_t ceiling_checksum(float height) const;

    /// Whether a clearance is so wide that its mesh is grown from another's, and not from the point's.
    [[nodiscard]] bool grows_in_stages(float clearance) const;
    /// Makes room in the cache for the meshes of so many kinds of walker.
    void keep_meshes_for(Index walkers) const;
    /// Takes the meshes of a clearance out of the cache.
    void forget(float clearance) const;

    /// Mends the first meshes, but gives up with `too_many_crossings` once the areas laid over the level cost
    /// more than any level may. The answer does not depend on what is cached. After a failure, drop the
    /// terrain.
    [[nodiscard]] Status check_crossings(Work times_allowed = 1) const;
    /// How much more effort the areas may take before that fails, and about the most that one more would.
    [[nodiscard]] Work effort_to_spare() const;
    [[nodiscard]] Work effort_for(const Area& area) const;

    /// Builds the mesh on first use. Keys that give the same ground share one mesh. Null if `is_open`.
    [[nodiscard]] std::shared_ptr<const Mesh> mesh(MeshKey key) const;

    /// The same mesh, but with plots if a profile's ways bend by the prices of a terrain of the same
    /// source.
    [[nodiscard]] std::shared_ptr<const Mesh> weighed_mesh(MeshKey key, const Terrain& priced,
                                                           std::uint32_t profile) const;
    /// Checksums of the areas laid over it that have a price, and of those that block anything.
    [[nodiscard]] std::uint64_t price_checksum() const;
    [[nodiscard]] std::uint64_t barrier_checksum() const;

    /// Whether any area scales speed.
    [[nodiscard]] bool scales_speed() const;
    /// Not if `is_open`. The terrain must outlive them.
    [[nodiscard]] Prices prices(std::uint32_t profile) const { return {*blueprint_, *laid_over_, profile}; }

    /// As `Lines::spot_meant`, for the game's points.
    [[nodiscard]] Vec3 point_meant(Vec3 point, std::uint32_t profile) const;

    /// None of these three if `is_open`.
    [[nodiscard]] const TriangleTree& triangles() const;
    [[nodiscard]] const Blueprint& blueprint() const { return *blueprint_; }
    [[nodiscard]] const Zones& laid_over() const { return *laid_over_; }

    /// Null if `is_open`.
    [[nodiscard]] const std::shared_ptr<const Blueprint>& shared_blueprint() const { return blueprint_; }

    /// Null if no link has that number now.
    [[nodiscard]] const Link* link(Index number) const;
    /// Whether it was built with any, or has any now.
    [[nodiscard]] bool has_links() const;

    [[nodiscard]] const LevelDef& definition() const;
    [[nodiscard]] std::optional<Bounds> bounds() const;
    [[nodiscard]] SearchPool& searches() const { return as_built_ ? as_built_->searches_ : searches_; }

private:
    struct CachedMesh {
        MeshKey key;        ///< Without its clearance...
        double radius = 0;  ///< ...for which this stands: how far the walls are grown, in lattice steps.
        // A mesh with breaches keeps its clearance, and has an infinite radius so that no other key shares
        // it.
        std::shared_ptr<const Mesh> mesh;
        std::shared_ptr<const Zones> laid_over;  ///< If not the terrain's, the mesh is mended when next used.
    };

    struct WeighedMesh {
        MeshKey key;
        std::uint32_t profile = 0;
        std::shared_ptr<const Mesh> plain;
        std::uint64_t price_checksum = 0;
        std::shared_ptr<const Mesh> mesh;
    };

    /// For a new terrain that has its blueprint.
    static Result<Level> finish(const std::shared_ptr<Terrain>& terrain, Allowance& allowance);
    static Level with_zones(const Level& level, Zones zones);
    /// A level as built, or the same with tiles that suit the zones better.
    static std::shared_ptr<const Terrain> tiled_for(const std::shared_ptr<const Terrain>& origin,
                                                    const Zones& zones);
    [[nodiscard]] std::shared_ptr<const Zones> ceilings_under(float height) const;
    [[nodiscard]] double radius_for(float clearance) const;
    [[nodiscard]] bool give_same_ground(const MeshKey& a, const MeshKey& b) const;
    [[nodiscard]] std::optional<Work> build_first_meshes(Work allowed) const;
    std::shared_ptr<const Mesh> find_or_build(const MeshKey& key, double radius, Allowance& allowance) const;
    std::shared_ptr<const Mesh> build_or_mend(const CachedMesh& earlier, Allowance& allowance) const;
    std::shared_ptr<const Mesh> find_or_breach(const MeshKey& key, std::shared_ptr<const Mesh> shut) const;

    std::shared_ptr<const Blueprint> blueprint_;  ///< Null for the open plane.
    std::shared_ptr<const Zones> laid_over_;
    std::shared_ptr<const Terrain> origin_;    ///< What it is a change of; null if it is none.
    std::shared_ptr<const Terrain> as_built_;  ///< That, with the tiles that this has.
    mutable std::vector<std::shared_ptr<const Terrain>> retiled_;  ///< The last few that `tiled_for` made.
    std::shared_ptr<const GroundParts> parts_;                     ///< If it was joined from them.
    std::vector<CachedMesh> donors_;         ///< Meshes of other levels, which may have some of its tiles.
    mutable std::optional<Level> prepared_;  ///< For a piece: the level that it will be joined into.
    double first_stage_ = infinity;  ///< A wider radius is grown from a mesh of this one, or a multiple.
    Work own_effort_ = 0;            ///< What its dearest first mesh took, with no areas laid over it.
    Status failure_ = Status::ok;
    LevelDef no_definition_;
    mutable std::mutex mutex_;
    mutable std::size_t cache_size_ = 48;
    mutable std::vector<CachedMesh> cache_;  ///< The most recently used is last.
    mutable std::vector<WeighedMesh> weighed_meshes_;
    mutable SearchPool searches_;
};

/// The status that `Level::find_path` would give, found with no search.
Status judge_way(const Level& level, Vec3 from, Vec3 to, Walker walker);

}  // namespace harrier::detail
