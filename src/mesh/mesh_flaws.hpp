#pragma once

#include "mesh/mesh.hpp"

namespace harrier::detail {

/// Null if a mesh keeps all that mesh.hpp says of it, else words for the first invariant that it breaks.
/// It looks at every edge, so it is for tests and assertions.
[[nodiscard]] const char* validate(const Mesh& mesh);

}  // namespace harrier::detail
