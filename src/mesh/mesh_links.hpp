#pragma once

#include "mesh/mesh.hpp"
#include "mesh/mesh_key.hpp"

namespace harrier::detail {

/// Gives a mesh the links that a key may use, and whose ends both find a place on it.
void add_links(Mesh& mesh, const MeshKey& key);

}  // namespace harrier::detail
