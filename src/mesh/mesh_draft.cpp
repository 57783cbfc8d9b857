#include "mesh/mesh_draft.hpp"

#include <cassert>
#include <utility>

#include "core/archive.hpp"
#include "core/differences.hpp"
#include "core/random.hpp"
#include "core/sort.hpp"
#include "geometry/disjoint_sets.hpp"

namespace harrier::detail {
namespace {

/// One takes the next edit. The others come back from searches that began on them.
constexpr std::size_t most_spares = 8;

/// A mended mesh gives a tile what it was built with and this, which is some five small walls.
constexpr PatchStart least_spare_room{32, 128, 32, 4};

constexpr std::array item_kinds{&PatchStart::polygon, &PatchStart::edge, &PatchStart::corner,
                                &PatchStart::part};

PatchStart size_of(const Patch& patch) {
    const Mesh& mesh = patch.mesh;
    return {count(mesh.polygons), count(mesh.edges), count(mesh.corners) + count(patch.border_walls),
            mesh.region_count};
}

/// What a tile of a mended mesh takes up. It grows by half at a time, so that few edits change it.
PatchStart claim_of(const Patch& patch, const Patch& as_built) {
    const PatchStart need = size_of(patch);
    PatchStart claim = size_of(as_built);
    if (claim.polygon == 0 && need.polygon == 0) return {};
    for (const auto kind : item_kinds) {
        claim.*kind += least_spare_room.*kind;
        while (claim.*kind < need.*kind) claim.*kind += claim.*kind / 2;
    }
    return claim;
}

/// With room for a few more, since to move the whole would be a hitch.
void set_room(Mesh& mesh, const PatchStart& size) {
    mesh.polygons.reserve(size.polygon + size.polygon / 8);
    mesh.edges.reserve(size.edge + size.edge / 8);
    mesh.corners.reserve(size.corner + size.corner / 8);
}

/// `none` stays `none`.
constexpr Index shifted(Index index, Index by) { return index + (index == none ? 0 : by); }

/// `groups` joins whatever `group_of` gives for a place. Returns the region of each of its items.
template <class GroupOf>
std::vector<Index> find_regions(DisjointSets& groups, const GroupOf& group_of, Reachability& reachability,
                                Mesh& mesh) {
    std::vector<OneWay> ways;
    for (Index end = 0; end < count(mesh.link_ends); end += 2) {
        const OneWay way{group_of(mesh.link_ends[end].place), group_of(mesh.link_ends[end + 1].place)};
        if (mesh.link_ends[end + 1].can_enter) {
            groups.join(way.from, way.to);
        } else {
            ways.push_back(way);
        }
    }
    std::vector<Index> islands;
    const Index island_count = groups.label(islands);
    for (OneWay& way : ways) way = {islands[way.from], islands[way.to]};
    reachability = {};
    const std::vector<Index> regions = reachability.find_regions(island_count, ways);
    mesh.region_count = reachability.region_count();
    for (Index& island : islands) island = regions[island];
    return islands;
}

std::uint64_t checksum_of_links(const Mesh& mesh) {
    std::vector<std::uint8_t> bytes;
    Writer write(bytes);
    write.together([&] {
        for (const LinkEnd& end : mesh.link_ends)
            write(end.place.point, end.cost, end.can_enter, end.link, end.door);
    });
    return bytes.empty() ? 0 : checksum(bytes);
}

}  // namespace

std::unique_ptr<MeshDraft> SpareMeshes::take() {
    const std::lock_guard lock(mutex_);
    if (drafts_.empty()) return nullptr;
    std::unique_ptr<MeshDraft> newest = std::move(drafts_.back());
    drafts_.pop_back();
    return newest;
}

void SpareMeshes::keep(std::unique_ptr<MeshDraft> draft) {
    const std::lock_guard lock(mutex_);
    if (drafts_.size() >= most_spares) drafts_.erase(drafts_.begin());
    drafts_.push_back(std::move(draft));
}

std::unique_ptr<MeshDraft> MeshDraft::begin(std::shared_ptr<const Blueprint> blueprint,
                                            const std::shared_ptr<const Mesh>& earlier) {
    std::shared_ptr<const Mesh> as_built =
        earlier && earlier->index->as_built ? earlier->index->as_built : earlier;
    std::unique_ptr<MeshDraft> draft = as_built ? as_built->index->spares->take() : nullptr;
    if (!draft) draft = as_built != earlier ? copy_of(*earlier) : std::make_unique<MeshDraft>();
    MeshIndex& index = draft->index;
    const Index tiles = blueprint->grid.tile_count();
    index.tiles.resize(tiles);
    index.patches.resize(tiles);
    index.checksums.resize(tiles);
    index.stamps.resize(tiles);
    index.joints.resize(2 * index.tiles.size());
    draft->mesh.lattice_step = blueprint->step;
    if (!as_built) index.spares = std::make_shared<SpareMeshes>();
    index.blueprint = std::move(blueprint);
    index.as_built = std::move(as_built);
    if (earlier) draft->take_tiles_of(*earlier->index);
    return draft;
}

std::unique_ptr<MeshDraft> MeshDraft::copy_of(const Mesh& mended) {
    auto draft = std::make_unique<MeshDraft>();
    set_room(draft->mesh, mended.index->starts.back());
    draft->mesh = mended;
    draft->mesh.index = nullptr;
    draft->index = *mended.index;
    return draft;
}

// Copies of the mesh share its index, so the draft is free only once that has gone too.
std::shared_ptr<const Mesh> MeshDraft::share(std::unique_ptr<MeshDraft> draft) {
    MeshDraft* const own = draft.release();
    own->mesh.index = std::shared_ptr<const MeshIndex>(&own->index, [own](const MeshIndex* /*index*/) {
        std::unique_ptr<MeshDraft> unused(own);
        const std::shared_ptr<const Mesh> as_built = std::move(own->index.as_built);
        own->index.base = nullptr;
        if (as_built) as_built->index->spares->keep(std::move(unused));
    });
    return {&own->mesh, [own](const Mesh* /*mesh*/) { std::exchange(own->mesh.index, nullptr); }};
}

void MeshDraft::take_tiles_of(const MeshIndex& other) {
    for_each_difference(index.tiles, other.tiles, [&](Index tile) { set_tile(tile, other.tiles[tile]); });
    for_each_difference(index.patches, other.patches,
                        [&](Index tile) { set_patch(tile, other.patches[tile]); });
}

void MeshDraft::set_tile(Index tile, std::shared_ptr<const MeshTile> made) {
    index.effort += made->effort - (index.tiles[tile] ? index.tiles[tile]->effort : 0);
    index.tiles[tile] = std::move(made);
}

void MeshDraft::set_patch(Index tile, std::shared_ptr<const Patch> patch) {
    const std::shared_ptr<const Patch>& old = index.patches[tile];
    if (!old || old->checksum != patch->checksum) {
        const auto number = static_cast<std::uint64_t>(tile);
        mesh.patch_checksum += mix(patch->checksum + number) - (old ? mix(old->checksum + number) : 0);
        has_labels_ = has_labels_ && old && old->mesh.region_count == patch->mesh.region_count;
        replaced_.push_back(tile);
    }
    index.checksums[tile] = patch->checksum;
    index.patches[tile] = std::move(patch);
}

void MeshDraft::pack() {
    index.starts.assign(1, {});
    Index on_borders = 0;
    for (const auto& patch : index.patches) {
        PatchStart end = size_of(*patch);
        // A packed mesh has no place for a corner that is none, so it lists those on borders last.
        end.corner = count(patch->mesh.corners);
        on_borders += count(patch->border_walls);
        for (const auto kind : item_kinds) end.*kind += index.starts.back().*kind;
        index.starts.push_back(end);
    }
    mesh.polygons.resize(index.starts.back().polygon);
    mesh.edges.resize(index.starts.back().edge);
    mesh.corners.reserve(index.starts.back().corner + on_borders);
    mesh.corners.resize(index.starts.back().corner);
}

// As in a hash table with linear probing, a tile starts at its home unless those before it reach past that.
void MeshDraft::make_room() {
    const MeshIndex& built = *index.as_built->index;
    if (homes_.empty()) {
        homes_.assign(1, {});
        for (const auto& patch : built.patches) {
            PatchStart end = claim_of(*patch, *patch);
            for (const auto kind : item_kinds) end.*kind += end.*kind / 2 + homes_.back().*kind;
            homes_.push_back(end);
        }
    }
    const bool is_new = index.starts.empty();
    if (is_new) {
        index.starts = homes_;
        set_room(mesh, homes_.back());
    }
    std::vector<Index> rewritten;
    for (Index tile : replaced_) {
        if (!rewritten.empty() && tile <= rewritten.back()) continue;
        if (!is_new) unmark_corners(tile, index.starts[tile].corner);
        for (bool has_moved = true; has_moved; ++tile) {
            rewritten.push_back(tile);
            PatchStart end = claim_of(*index.patches[tile], *built.patches[tile]);
            for (const auto kind : item_kinds)
                end.*kind = std::max(end.*kind + index.starts[tile].*kind, homes_[tile + 1].*kind);
            const PatchStart old_end = std::exchange(index.starts[tile + 1], end);
            has_labels_ = has_labels_ && end.part == old_end.part;
            has_moved = end != old_end && tile + 1 < count(index.patches);
            if (has_moved && !is_new) unmark_corners(tile + 1, old_end.corner);
        }
    }
    replaced_ = std::move(rewritten);
    mesh.polygons.resize(index.starts.back().polygon);
    mesh.edges.resize(index.starts.back().edge);
    mesh.corners.resize(index.starts.back().corner);
}

/// The edges of other tiles name the corners on its border.
void MeshDraft::unmark_corners(Index tile, Index first) {
    const Box2 inside = index.blueprint->grid.box(tile).grown(-1).scaled(mesh.lattice_step);
    for (Index i = first; i < index.starts[tile + 1].corner; ++i) {
        const Corner& corner = mesh.corners[i];
        if (corner.polygon != none && !inside.holds(corner.point))
            mark_corner(mesh, {corner.polygon, corner.edge}, none);
    }
}

void MeshDraft::copy_patch(Index tile) {
    const Mesh& patch = index.patches[tile]->mesh;
    const PatchStart start = index.starts[tile];
    const PatchStart end = index.starts[tile + 1];
    index.stamps[tile] = index.checksums[tile] + mix(std::uint64_t{1} * start.polygon << 32 | start.edge);
    auto polygons = mesh.polygons.begin() + start.polygon;
    for (MeshPolygon polygon : patch.polygons) {
        polygon.first_edge += start.edge;
        polygon.end_edge += start.edge;
        polygon.part += start.part;
        *polygons++ = polygon;
    }
    auto edges = mesh.edges.begin() + start.edge;
    for (MeshEdge edge : patch.edges) {
        edge.neighbor = shifted(edge.neighbor, start.polygon);
        edge.twin = shifted(edge.twin, start.edge);
        edge.corner = shifted(edge.corner, start.corner);
        *edges++ = edge;
    }
    auto corners = mesh.corners.begin() + start.corner;
    for (Corner corner : patch.corners) {
        corner.polygon += start.polygon;
        corner.edge += start.edge;
        *corners++ = corner;
    }
    std::fill(polygons, mesh.polygons.begin() + end.polygon, MeshPolygon{.part = start.part});
    std::fill(edges, mesh.edges.begin() + end.edge, MeshEdge{});
    std::fill(corners, mesh.corners.begin() + end.corner, Corner{});
}

EdgeOf MeshDraft::in_mesh(Index tile, EdgeOf at) const {
    return {at.polygon + index.starts[tile].polygon, at.edge + index.starts[tile].edge};
}

void MeshDraft::sew(Index tile, int toward) {
    const Index neighbor = index.blueprint->grid.neighbor(tile, toward);
    if (neighbor == none) return;
    const std::vector<EdgeOf>& seams = index.patches[tile]->seam_edges[toward];
    const std::vector<EdgeOf>& twins = index.patches[neighbor]->seam_edges[toward ^ 1];
    assert(seams.size() == twins.size());
    std::vector<Joint> joints;
    for (Index i = 0; i < count(seams); ++i) {
        const std::array ends{in_mesh(tile, seams[i]), in_mesh(neighbor, twins[i])};
        for (const int own : {0, 1}) {
            mesh.edges[ends[own].edge].neighbor = ends[1 - own].polygon;
            mesh.edges[ends[own].edge].twin = ends[1 - own].edge;
        }
        const auto [low, high] =
            std::minmax(mesh.polygons[ends[0].polygon].part, mesh.polygons[ends[1].polygon].part);
        if (joints.empty() || joints.back() != Joint{low, high}) joints.push_back({low, high});
    }
    sort_distinct(joints);
    std::vector<Joint>& known = index.joints[2 * std::min(tile, neighbor) + toward / 2];
    has_labels_ = has_labels_ && joints == known;
    known = std::move(joints);
}

/// Only those in a box, which is in the level's own unit.
void MeshDraft::mark_border_corners(Index tile, const Box2& box) {
    const Patch& patch = *index.patches[tile];
    const Index first = index.starts[tile].corner + count(patch.mesh.corners);
    for (Index i = 0; i < count(patch.border_walls); ++i) {
        const EdgeOf wall = in_mesh(tile, patch.border_walls[i]);
        if (!box.holds(start_of(patch.mesh, patch.border_walls[i]))) continue;
        if (!index.as_built) {
            add_corner(mesh, wall);
            continue;
        }
        const std::optional<Corner> corner = find_corner(mesh, wall);
        mark_corner(mesh, wall, corner ? first + i : none);
        mesh.corners[first + i] = corner.value_or(Corner{});
    }
}

void MeshDraft::assemble() {
    for (const LinkEnd& end : mesh.link_ends) mesh.polygons[end.place.polygon].first_link_end = none;
    has_labels_ = has_labels_ && mesh.link_ends.empty();
    mesh.link_ends.clear();

    sort_distinct(replaced_);
    if (index.as_built) {
        make_room();
    } else {
        pack();
    }

    const TileGrid& grid = index.blueprint->grid;
    for (const Index tile : replaced_) copy_patch(tile);
    for (const Index tile : replaced_) {
        for (int toward = 0; toward < tile_sides; ++toward) sew(tile, toward);
    }
    for (const Index tile : replaced_) {
        grid.for_each_near(grid.box(tile), [&](Index near) {
            if (near == tile || !std::binary_search(replaced_.begin(), replaced_.end(), near))
                mark_border_corners(near, grid.box(tile).scaled(mesh.lattice_step));
        });
    }
    replaced_.clear();
}

void MeshDraft::label_regions() {
    mesh.link_checksum = checksum_of_links(mesh);
    if (has_labels_ && mesh.link_ends.empty()) return;
    // Parts are numbered without the room between tiles, or each unused number would make a region.
    std::vector<Index> numbers(index.starts.back().part, none);
    Index parts = 0;
    for (Index tile = 0; tile < count(index.patches); ++tile) {
        for (Index part = 0; part < index.patches[tile]->mesh.region_count; ++part)
            numbers[index.starts[tile].part + part] = parts++;
    }
    DisjointSets groups(parts);
    for (const std::vector<Joint>& joints : index.joints) {
        for (const Joint joint : joints) groups.join(numbers[joint[0]], numbers[joint[1]]);
    }
    const auto group_of = [&](Place place) { return numbers[mesh.polygons[place.polygon].part]; };
    const std::vector<Index> regions = find_regions(groups, group_of, index.reachability, mesh);
    for (Index& number : numbers) number = number == none ? none : regions[number];
    mesh.part_regions = std::move(numbers);
    has_labels_ = true;
}

void relabel_regions(Mesh& mesh) {
    const auto index = std::make_shared<MeshIndex>(*mesh.index);
    DisjointSets groups(mesh.region_count);
    const auto group_of = [&](Place place) { return mesh.region_of(place); };
    const std::vector<Index> regions = find_regions(groups, group_of, index->reachability, mesh);
    for (Index& region : mesh.part_regions) region = region == none ? none : regions[region];
    mesh.link_checksum = checksum_of_links(mesh);
    mesh.index = index;
}

}  // namespace harrier::detail
