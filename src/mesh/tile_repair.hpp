#pragma once

#include <functional>
#include <optional>

#include "mesh/patch.hpp"

namespace harrier::detail {

/// A tile as it was built, and how to draw what has become of it. Boxes are in lattice steps.
struct TileToRepair {
    const MeshTile& tile;
    const Patch& patch;
    const MeshTile& last;  ///< As it was last mended. It saves work, and makes no difference.
    Box2 box;
    const Surfaces& surfaces;
    std::function<Drawing(const Box2&)> draw;  ///< The drawing need only be right within that window.
};

/// The tile with new polygons in place of those that some changes touch. Outside those boxes its floor must
/// be as it was. Empty if it is better made afresh: the changes cover much of it, or rounding has kept the
/// new walls from meeting the old.
std::optional<MeshTile> repair_tile(const TileToRepair& old, std::span<const Box2> changes,
                                    Allowance& allowance);

}  // namespace harrier::detail
