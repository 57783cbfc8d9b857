#include "search/guide.hpp"

#include <algorithm>

#include "mesh/level_checks.hpp"
#include "mesh/mesh_index.hpp"

namespace harrier::detail {
namespace {

/// For a larger mesh, a guide would add seconds to loading.
constexpr Index most_guided_corners = 1 << 18;

}  // namespace

struct Guide {
    explicit Guide(const Mesh& mesh) : hops(mesh), landmarks(mesh) {
        const std::vector<Area>& areas = mesh.index->blueprint->def.areas;
        edits_only_add_walls = std::none_of(areas.begin(), areas.end(), is_breakable);
    }

    Hops hops;
    Landmarks landmarks;
    bool edits_only_add_walls = false;
};

Guidance guidance_for(const Mesh& mesh) {
    const bool is_mended = mesh.index->as_built != nullptr;
    const Mesh& as_built = is_mended ? *mesh.index->as_built : mesh;
    const MeshIndex& index = *as_built.index;
    const bool has_other_links = mesh.link_checksum != as_built.link_checksum ||
                                 (!mesh.link_ends.empty() && mesh.link_ends.back().is_breach());
    // Pieces come and go during play, which cannot wait for a guide.
    if (mesh.plots || has_other_links || index.blueprint->is_joined ||
        count(as_built.corners) > most_guided_corners)
        return {};
    GuideSlot& slot = *index.guide_slot;
    std::call_once(slot.once, [&] { slot.guide = std::make_shared<Guide>(as_built); });

    // New walls make no way shorter, so the landmarks still bound them.
    const Guide& guide = *slot.guide;
    const bool has_bounds = !guide.landmarks.empty() && (!is_mended || guide.edits_only_add_walls);
    return {&guide.hops, has_bounds ? &guide.landmarks : nullptr};
}

}  // namespace harrier::detail
