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

namespace {

const Mesh& as_built(const Mesh& mesh) { return mesh.index->as_built ? *mesh.index->as_built : mesh; }

/// Null if the mesh is to have none.
const Guide* find_or_make_guide(const Mesh& built) {
    // Pieces come and go during play, which cannot wait for a guide.
    if (built.index->blueprint->is_joined || count(built.corners) > most_guided_corners) return nullptr;
    GuideSlot& slot = *built.index->guide_slot;
    std::call_once(slot.once, [&] { slot.guide = std::make_shared<Guide>(built); });
    return slot.guide.get();
}

}  // namespace

Guidance guidance_for(const Mesh& mesh) {
    const Mesh& built = as_built(mesh);
    const bool has_other_links = mesh.link_checksum != built.link_checksum ||
                                 (!mesh.link_ends.empty() && mesh.link_ends.back().is_breach());
    const Guide* const guide = mesh.plots || has_other_links ? nullptr : find_or_make_guide(built);
    if (guide == nullptr) return {};

    // New walls make no way shorter, so the landmarks still bound them.
    const bool has_bounds = !guide->landmarks.empty() && (&mesh == &built || guide->edits_only_add_walls);
    return {&guide->hops, has_bounds ? &guide->landmarks : nullptr};
}

void prepare_guide(const Mesh& mesh) {
    // Costs that are built into a level never go, so all its paths are found over plots.
    const Blueprint& plan = *mesh.index->blueprint;
    if (!plan.grid_borders.has_costs && !plan.zones.bend_ways()) find_or_make_guide(as_built(mesh));
}

}  // namespace harrier::detail
