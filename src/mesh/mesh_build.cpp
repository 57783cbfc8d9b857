#include "mesh/mesh_build.hpp"

#include <cassert>
#include <numeric>

#include "core/differences.hpp"
#include "core/random.hpp"
#include "core/sort.hpp"
#include "geometry/offset.hpp"
#include "mesh/mesh_draft.hpp"
#include "mesh/mesh_flaws.hpp"
#include "mesh/mesh_growth.hpp"
#include "mesh/mesh_links.hpp"
#include "mesh/tile_repair.hpp"

namespace harrier::detail {
namespace {

/// How far from a zone it can change a mesh by more than rounding, in lattice steps. At each stage of growth,
/// its margin may face another across a tight gap.
double influence_of_zones(const MeshRecipe& recipe) {
    double reach = 2 * figure_margin + 2 * margin_reach(recipe.growth);
    for (const Mesh* mesh = recipe.base.get(); mesh != nullptr; mesh = mesh->index->base.get())
        reach += 2 * margin_reach(mesh->index->growth);
    return reach;
}

std::vector<Index> find_stale_tiles(const MeshRecipe& recipe, const EarlierMesh& earlier) {
    const TileGrid& grid = recipe.blueprint->grid;
    std::vector<Index> stale(earlier.mesh ? 0 : grid.tile_count());
    std::iota(stale.begin(), stale.end(), 0);
    if (!earlier.mesh) return stale;

    const auto add = [&](const Box2& box) {
        grid.for_each_near(box, [&](Index tile) { stale.push_back(tile); });
    };
    if (recipe.base) {
        const Mesh& earlier_base = *earlier.mesh->index->base;
        for_each_difference(earlier_base.index->checksums, recipe.base->index->checksums, [&](Index tile) {
            stale.push_back(tile);
            for (const Box2& box : find_changed_margins(earlier_base, *recipe.base, tile, recipe.growth))
                add(box);
        });
    }
    const Zones& now = *recipe.laid_over;
    const double reach = influence_of_zones(recipe);
    for (const auto& zones : {now.missing_from(*earlier.laid_over), earlier.laid_over->missing_from(now)}) {
        for (const Zones::Shared& zone : zones) {
            if (zone->barrier.stops(recipe.key)) add(box_of(zone->ring).grown(reach));
        }
    }
    sort_distinct(stale);
    return stale;
}

/// Leaves a drawing with only what shapes a tile, and returns a checksum of that.
std::uint64_t pare(Drawing& drawing, const Box2& box, double step) {
    drawing.clip(box);
    std::vector<Index> used;
    for (const Segment& segment : drawing.segments) used.push_back(segment.layer);
    sort_distinct(used);
    for (Index i = 0; i < count(used); ++i) drawing.layers[i] = drawing.layers[used[i]];
    drawing.layers.resize(used.size());

    std::uint64_t sum = bits_as<std::uint64_t>(step);
    const auto add = [&](double a, double b) {
        sum = mix(sum + (static_cast<std::uint64_t>(static_cast<std::int64_t>(a)) << 32)) +
              static_cast<std::uint64_t>(static_cast<std::int64_t>(b));
    };
    for (const Vec2 corner : {box.low, box.high}) add(corner.x, corner.y);
    for (Segment& segment : drawing.segments) {
        segment.layer =
            static_cast<Index>(std::lower_bound(used.begin(), used.end(), segment.layer) - used.begin());
        for (const Vec2 end : {segment.from, segment.to}) add(end.x, end.y);
        add(8 * segment.layer + static_cast<int>(drawing.layers[segment.layer].role), segment.winding);
    }
    return mix(sum) | 1;
}

Drawing draw_window(const MeshRecipe& recipe, Index tile, const Box2& window, Allowance& allowance) {
    return recipe.base ? draw_grown(*recipe.base, tile, window, recipe.growth)
                       : recipe.blueprint->draw(tile, window, recipe.key, *recipe.laid_over, allowance);
}

/// A tile, and if it is another mesh's, the patch that it had there.
struct MadeTile {
    std::shared_ptr<const MeshTile> tile;
    std::shared_ptr<const Patch> patch{};
};

MadeTile make_or_borrow(const MeshRecipe& recipe, Index tile, Allowance& allowance) {
    const Blueprint& plan = *recipe.blueprint;
    const Box2 box = plan.grid.box(tile);
    Work left_before = allowance.left;
    Drawing drawing = draw_window(recipe, tile, box, allowance);
    const bool is_lendable = plan.is_joined && plan.surfaces.empty();
    const std::uint64_t drawn = is_lendable ? pare(drawing, box, plan.step) : 0;
    if (is_lendable) left_before = allowance.left;  // A borrower's drawing may have taken another effort.
    for (const MeshIndex* donor : recipe.donors) {
        const Index theirs = donor->blueprint->grid.nearest_tile(box.center());
        if (!is_lendable || donor->tiles[theirs]->drawn != drawn) continue;
        allowance.spend(donor->tiles[theirs]->effort);
        return {donor->tiles[theirs], donor->patches[theirs]};
    }
    MeshTile made = make_tile(std::move(drawing), box, plan.surfaces, allowance);
    made.drawn = drawn;
    made.effort = left_before - allowance.left;
    return {std::make_shared<MeshTile>(std::move(made))};
}

/// It follows from the tile as built and the zones that have come and gone, and never from what came between.
MadeTile mend_tile(const MeshRecipe& recipe, const MeshIndex& earlier, Index tile, Allowance& allowance) {
    const MeshIndex& built = earlier.as_built ? *earlier.as_built->index : earlier;
    const Blueprint& plan = *recipe.blueprint;
    const Box2 box = plan.grid.box(tile);
    const double reach = influence_of_zones(recipe);
    std::vector<Box2> changes;
    const auto add_missing = [&](const Zones& zones, const Zones& others) {
        zones.for_each_touching(box.grown(reach), [&](const Zone& zone) {
            if (zone.barrier.stops(recipe.key) && others.tree().copies_of(zone) == 0)
                changes.push_back(box_of(zone.ring).grown(reach));
        });
    };
    add_missing(*recipe.laid_over, *recipe.laid_at_first);
    add_missing(*recipe.laid_at_first, *recipe.laid_over);
    if (changes.empty()) return {built.tiles[tile], built.patches[tile]};

    const Work left_before = allowance.left;
    const auto draw = [&](const Box2& window) { return draw_window(recipe, tile, window, allowance); };
    std::optional<MeshTile> made = repair_tile(
        {*built.tiles[tile], *built.patches[tile], *earlier.tiles[tile], box, plan.surfaces, draw}, changes,
        allowance);
    const Work kept_effort = made ? built.tiles[tile]->effort : 0;
    if (!made) made = make_tile(draw(box), box, plan.surfaces, allowance);
    made->effort = kept_effort + (left_before - allowance.left);
    return {std::make_shared<MeshTile>(std::move(*made))};
}

/// Whether a neighbor would find the same seams with either.
bool open_alike(std::span<const BorderSpan> a, std::span<const BorderSpan> b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](const BorderSpan& one, const BorderSpan& other) {
                          return one.low == other.low && one.high == other.high && one.sheet == other.sheet;
                      });
}

void put_in_tiles(const std::vector<Index>& stale, std::span<const MadeTile> made, MeshDraft& draft) {
    const MeshIndex& index = draft.index;
    const Blueprint& plan = *index.blueprint;
    std::vector<Index> bordering = stale;
    for (Index i = 0; i < count(stale); ++i) {
        const MeshTile* const old = index.tiles[stale[i]].get();
        for (int toward = 0; old != nullptr && toward < tile_sides; ++toward) {
            const Index neighbor = plan.grid.neighbor(stale[i], toward);
            if (neighbor != none && !open_alike(old->openings[toward], made[i].tile->openings[toward]))
                bordering.push_back(neighbor);
        }
        draft.set_tile(stale[i], made[i].tile);
    }
    sort_distinct(bordering);
    for (const Index tile : bordering) {
        BorderSpans seams = find_seams(index.tiles, tile, plan.grid, plan.surfaces);
        const auto at = std::lower_bound(stale.begin(), stale.end(), tile);
        const std::shared_ptr<const Patch> known =
            at != stale.end() && *at == tile ? made[at - stale.begin()].patch : index.patches[tile];
        if (known && known->seams == seams) {
            draft.set_patch(tile, known);
            continue;
        }
        draft.set_patch(tile, std::make_shared<Patch>(make_patch(*index.tiles[tile], std::move(seams),
                                                                 plan.grid.box(tile), plan.step)));
    }
}

}  // namespace

std::shared_ptr<const Mesh> build_mesh(const MeshRecipe& recipe, const EarlierMesh& earlier,
                                       Allowance& allowance) {
    const std::vector<Index> stale = find_stale_tiles(recipe, earlier);
    const std::uint64_t link_changes = recipe.laid_over->link_checksum();
    const bool was_mended = earlier.mesh && earlier.mesh->index->as_built;
    // One that kept an older base would keep that from being used again.
    if (was_mended && stale.empty() && earlier.mesh->index->link_changes == link_changes &&
        earlier.mesh->index->base == recipe.base)
        return earlier.mesh;

    std::vector<MadeTile> made;
    for (const Index tile : stale) {
        made.push_back(earlier.mesh ? mend_tile(recipe, *earlier.mesh->index, tile, allowance)
                                    : make_or_borrow(recipe, tile, allowance));
        if (allowance.is_spent()) return nullptr;
    }

    std::unique_ptr<MeshDraft> owned = MeshDraft::begin(recipe.blueprint, earlier.mesh);
    MeshDraft& draft = *owned;
    draft.index.base = recipe.base;
    draft.index.growth = recipe.growth;
    draft.index.link_changes = link_changes;
    put_in_tiles(stale, made, draft);
    draft.assemble();

    std::shared_ptr<const Mesh> mesh = MeshDraft::share(std::move(owned));
    add_links(draft.mesh, recipe.key, recipe.laid_over->links());
    draft.label_regions();
    assert(validate(*mesh) == nullptr);
    return mesh;
}

}  // namespace harrier::detail
