#pragma once

#include "mesh/mesh_index.hpp"

namespace harrier::detail {

/// What a mesh follows from.
struct MeshRecipe {
    std::shared_ptr<const Blueprint> blueprint;
    const Zones* laid_over = nullptr;
    const Zones* laid_at_first = nullptr;    ///< Over the level as it was built.
    MeshKey key{};                           ///< Its clearance is ignored.
    std::shared_ptr<const Mesh> base{};      ///< If given, the mesh is this one, with its walls grown...
    double growth = 0;                       ///< ...by this many lattice steps.
    std::vector<const MeshIndex*> donors{};  ///< Meshes of other levels, which may have some of its tiles.
};

/// A mesh of the same recipe but for the zones laid over it, which were these.
struct EarlierMesh {
    std::shared_ptr<const Mesh> mesh{};
    const Zones* laid_over = nullptr;
};

/// Without an earlier mesh, this is the mesh as built. With one it is a mended mesh, for which only the tiles
/// that differ are made, and which is the same whichever was the earlier. Null if the allowance runs out.
std::shared_ptr<const Mesh> build_mesh(const MeshRecipe& recipe, const EarlierMesh& earlier,
                                       Allowance& allowance);

}  // namespace harrier::detail
