#pragma once

#include "geometry/drawing.hpp"
#include "mesh/mesh.hpp"

// Growing a mesh's walls. Radii and boxes are in lattice steps.
namespace harrier::detail {

/// A tile's floor, less what lies within `radius` of a wall of the same floor. It is right within a window.
Drawing draw_grown(const Mesh& base, Index tile, const Box2& window, double radius);

/// Boxes round the margins near a tile's border that differ between two meshes of one level, because it does.
std::vector<Box2> find_changed_margins(const Mesh& earlier, const Mesh& later, Index tile, double radius);

}  // namespace harrier::detail
