#pragma once

#include "geometry/drawing.hpp"
#include "geometry/surfaces.hpp"
#include "geometry/triangle_tree.hpp"
#include "mesh/ceilings.hpp"
#include "mesh/grid_borders.hpp"
#include "mesh/tile_grid.hpp"
#include "mesh/zone.hpp"

namespace harrier::detail {

/// On a coarser lattice, rounding would show in the shape of a level or a tile.
inline constexpr double fewest_steps_across = 1024;

/// Smaller tiles make a door cheaper, but their borders cost polygons, and so search time.
inline constexpr Work corners_a_tile = 256;

/// Beyond the reach of welding, a figure makes no difference. In lattice steps.
inline constexpr double figure_margin = 2 * weld_reach;

/// One outline on one sheet.
struct Figure {
    Ring ring;
    Layer layer;
    Barrier barrier;  ///< Floors, walls and fences apply to everyone.
    std::vector<SheetRing> spared{};
};

/// A level's source geometry, put on its lattice and sorted into tiles. All its meshes are made from this.
struct Blueprint {
    LevelDef def;
    std::uint64_t fingerprint = 0;
    bool is_joined = false;  ///< From pieces.
    double step = 1;         ///< Of the lattice.
    Bounds bounds;
    Surfaces surfaces;
    TriangleTree triangles;  ///< The definition's, or else its surfaces.
    Ceilings ceilings;
    /// The level's own areas, but for the breakable; in 3D, its walls and fences too.
    Zones zones;
    std::vector<std::uint32_t> link_masks;  ///< The distinct values of `Link::only_for`.
    GridBorders grid_borders;
    Work corner_count = 0;
    TileGrid grid;
    BoxTree tile_tree;                         ///< In the level's own unit.
    std::vector<std::vector<Figure>> figures;  ///< For each tile.

    /// The tiles of a joined level are set out from the origin, so that they stay put as pieces come and go.
    struct Joined {
        double tile_size = 0;  ///< A power of two in the level's own unit, if that does not make too many.
        std::uint64_t fingerprint = 0;
    };

    /// Fails as `Level::build` does. Adds to the allowance in proportion to the level's size.
    static Result<std::shared_ptr<const Blueprint>> make(LevelDef source, Allowance& allowance,
                                                         std::optional<Joined> joined = {},
                                                         std::optional<TileGrid> tiles = {});
    [[nodiscard]] std::shared_ptr<const Blueprint> with_tiles(const TileGrid& tiles) const;

    [[nodiscard]] Zone make_zone(const Area& area, Allowance& allowance) const;

    /// What decides a point's floor in a window of a tile, which may be all of it. The key's clearance is
    /// ignored.
    [[nodiscard]] Drawing draw(Index tile, const Box2& window, const MeshKey& key, const Zones& laid_over,
                               Allowance& allowance) const;
};

/// What stops sight and shots in a 3D level that gives no triangles.
std::vector<Vec3> triangles_of(std::span<const Outline> surfaces);

}  // namespace harrier::detail
