#pragma once

#include <harrier/level.hpp>

#include <memory>
#include <span>

#include "nav/mesh.hpp"

namespace harrier::detail {

/// Which mesh of a terrain is meant.
struct MeshKey {
    float clearance = 0;
    std::uint32_t profile = 0;
    Blocks purpose = Blocks::walking;  ///< One of `walking`, `sight` and `shots`.

    friend constexpr bool operator==(const MeshKey&, const MeshKey&) = default;
};

/// What a `Level` holds: its source geometry, the areas that a world has laid over it, and a cache of meshes.
class Terrain {
public:
    static const Terrain& of(const Level& level) { return *level.terrain_; }

    /// The level with `areas` in place of those laid over it before. Its meshes are those of a fresh build,
    /// but only the tiles near an area that came or went are built again. The areas must pass `check`.
    static Level with_areas(const Level& level, std::span<const Area> areas);

    /// Whether this is the open plane, which has no meshes.
    [[nodiscard]] bool is_open() const;
    [[nodiscard]] bool has_heights() const;
    [[nodiscard]] Up up() const;

    /// A checksum of the source geometry, without the areas laid over it.
    [[nodiscard]] std::uint64_t fingerprint() const;

    [[nodiscard]] Status check(const Area& area) const;
    [[nodiscard]] Status check(Walker walker) const;

    /// Builds the mesh on first use. Keys that give the same ground share one mesh.
    [[nodiscard]] std::shared_ptr<const Mesh> mesh(MeshKey key) const;

    /// Whether any area scales speed, and by how much those at a point scale a profile's (the least wins).
    [[nodiscard]] bool scales_speed() const;
    [[nodiscard]] double speed_factor(Vec2 point, double height, std::uint32_t profile) const;
};

}  // namespace harrier::detail
