#pragma once

#include <algorithm>
#include <mutex>

#include "mesh/blueprint.hpp"
#include "mesh/patch.hpp"
#include "mesh/regions.hpp"

namespace harrier::detail {

/// Where a patch's items start in its mesh, or how many there are.
struct PatchStart {
    Index polygon = 0;
    Index edge = 0;
    Index corner = 0;
    Index part = 0;

    friend constexpr bool operator==(const PatchStart&, const PatchStart&) = default;
};

/// Two parts, of neighboring tiles, that a seam joins.
using Joint = std::array<Index, 2>;

class SpareMeshes;
struct Guide;

/// Where a mesh as built keeps what speeds its paths, once `search/guide.hpp` has made that.
struct GuideSlot {
    std::once_flag once;
    std::shared_ptr<const Guide> guide;
};

/// A level's mesh as it was built is packed. One that is *mended* leaves room after each tile, so that a tile
/// can be replaced and all others keep their numbers. One that outgrows its room pushes the next few along.
/// The numbers follow from the mesh as built and the tiles as they are, and never from what came between.
struct MeshIndex {
    std::shared_ptr<const Blueprint> blueprint;
    std::shared_ptr<const Mesh> base;      ///< The mesh that this one was grown from, if it was...
    double growth = 0;                     ///< ...and by how many lattice steps.
    std::shared_ptr<const Mesh> as_built;  ///< Null unless it is mended.
    std::shared_ptr<SpareMeshes> spares;   ///< Only of one as built: its mended ones that are out of use.

    std::vector<std::shared_ptr<const MeshTile>> tiles;
    std::vector<std::shared_ptr<const Patch>> patches;
    std::vector<std::uint64_t> checksums;    ///< Those of the patches, side by side.
    std::vector<PatchStart> starts;          ///< For each patch, and one past the last.
    std::vector<std::uint64_t> stamps;       ///< A checksum of each patch and its start.
    std::vector<std::vector<Joint>> joints;  ///< Two lists for each tile: toward the east and the north.
    Reachability reachability;
    Work effort = 0;                 ///< Of all tiles.
    std::uint64_t link_changes = 0;  ///< A checksum of those that its links were found under.
    std::shared_ptr<GuideSlot> guide_slot = std::make_shared<GuideSlot>();

    [[nodiscard]] Index end_polygon(Index tile) const {
        return starts[tile].polygon + count(patches[tile]->mesh.polygons);
    }

    [[nodiscard]] Index tile_of(Index polygon) const {
        const auto after = std::partition_point(starts.begin(), starts.end(),
                                                [&](const PatchStart& at) { return at.polygon <= polygon; });
        return static_cast<Index>(after - starts.begin()) - 1;
    }

    /// Visits the polygons whose boxes touch a box, which is in the level's own unit.
    template <class Visit>
    void for_each_polygon(const Box2& box, const Visit& visit) const {
        blueprint->grid.for_each_near(box.scaled(1 / blueprint->step), [&](Index tile) {
            patches[tile]->polygon_tree.for_each_touching(
                box, [&](Index polygon) { visit(starts[tile].polygon + polygon); });
        });
    }
};

}  // namespace harrier::detail
