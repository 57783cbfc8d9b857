#pragma once

#include "search/hops.hpp"
#include "search/landmarks.hpp"

namespace harrier::detail {

/// What was worked out ahead, for paths on a mesh. Either part may be null.
struct Guidance {
    const Hops* hops = nullptr;
    const Landmarks* landmarks = nullptr;
};

/// It follows from the mesh alone, so no search depends on what was asked before. The first call for a mesh
/// as built takes about as long as building it did; one that is mended from it costs nothing more.
Guidance guidance_for(const Mesh& mesh);

/// Takes that time now, so that no path waits for it, whatever edits come and go. For a mesh without plots or
/// breaches.
void prepare_guide(const Mesh& mesh);

}  // namespace harrier::detail
