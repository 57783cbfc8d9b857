#include "level/terrain.hpp"

#include <algorithm>
#include <cassert>

#include "core/float_mode.hpp"
#include "core/sort.hpp"
#include "core/vec3d.hpp"
#include "level/breaches.hpp"
#include "mesh/level_checks.hpp"
#include "mesh/level_checksum.hpp"
#include "mesh/mesh_build.hpp"
#include "mesh/mesh_change.hpp"
#include "search/guide.hpp"
#include "search/weighed_mesh.hpp"

namespace harrier::detail {
namespace {

/// A walker's own mesh, the one that it is grown from, and the one for its breaches or its reach.
constexpr std::size_t meshes_per_walker = 3;

/// Walls grow by this share less than the clearance, so that a body that fits a gap exactly passes.
constexpr double skin = 0.003;

/// In lattice steps. A smaller margin would be all rounding.
constexpr double least_radius = 4;

/// The first stage of a wide margin spans this many gaps between walls, which merges most details...
constexpr double gaps_in_first_stage = 4;
/// ...but at least this many lattice steps, so that the rounding of each stage does not show.
constexpr double least_first_stage = 1024;
/// A stage is passed over if it is more than this share of the radius, since little would be left to grow.
constexpr double widest_stage_share = 0.75;

/// Margins much wider than the gaps between walls cross each other very often. So a wide one is grown in
/// stages. This is the first one's radius, by the gaps of the densest tile.
double find_first_stage(const Mesh& mesh) {
    Index most_edges = 1;
    for (const auto& patch : mesh.index->patches) most_edges = std::max(most_edges, count(patch->mesh.edges));
    return max_of(gaps_in_first_stage * mesh.index->blueprint->grid.size / std::sqrt(most_edges),
                  least_first_stage);
}

double stage_before(double radius, double first_stage) {
    double previous = 0;
    for (double stage = first_stage; stage < widest_stage_share * radius; stage *= 2) previous = stage;
    return previous;
}

bool has_effect(const Area& area) {
    return area.blocks != Blocks::nothing || area.speed_factor != 1 || area.cost != 1 || area.kind != 0;
}

Zones::Shared zone_to_lay(const Blueprint& plan, const Area& area, Allowance& allowance) {
    assert(check_area(area) == Status::ok);
    const auto zone = std::make_shared<Zone>(plan.make_zone(area, allowance));
    zone->area = std::make_shared<Area>(area);
    return zone;
}

Zones::Shared zone_to_lay(const Blueprint& plan, const Area& area) {
    Allowance ample;
    return zone_to_lay(plan, area, ample);
}

}  // namespace

Result<Level> Terrain::build(const LevelDef& def) {
    const StandardFloatMode mode;
    Allowance allowance{basic_allowance};
    const auto blueprint = Blueprint::make(def, allowance);
    if (!blueprint) return failed(blueprint.status);
    const auto terrain = std::make_shared<Terrain>();
    terrain->blueprint_ = *blueprint;
    return finish(terrain, allowance);
}

Result<Level> Terrain::finish(const std::shared_ptr<Terrain>& terrain, Allowance& allowance) {
    const Blueprint& plan = *terrain->blueprint_;
    std::vector<Zones::Shared> doors;
    for (const Area& area : plan.def.areas) {
        if (is_breakable(area) && has_effect(area)) doors.push_back(zone_to_lay(plan, area, allowance));
    }
    if (allowance.is_spent()) return failed(Status::too_many_crossings);
    terrain->laid_over_ = std::make_shared<Zones>(std::move(doors));

    const std::optional<Work> effort = terrain->build_first_meshes(allowance.left);
    if (!effort) return failed(Status::too_many_crossings);
    terrain->own_effort_ = *effort;
    std::shared_ptr<const Mesh> floor = terrain->mesh({});
    if (!floor->has_ground()) floor = terrain->mesh({.profile = ~0U});
    if (!floor->has_ground()) return failed(Status::no_floor);
    terrain->first_stage_ = find_first_stage(*floor);
    Result<Level> level;
    level.value.terrain_ = terrain;
    return level;
}

Result<Level> Terrain::failed(Status status) {
    assert(status != Status::ok);
    const auto terrain = std::make_shared<Terrain>();
    terrain->failure_ = status;
    Result<Level> level{status};
    level.value.terrain_ = terrain;
    return level;
}

/// Returns what the dearest takes when built afresh, or nothing if that is more than is allowed. Every other
/// profile meets only some of these outlines, so no later mesh can cost much more.
std::optional<Work> Terrain::build_first_meshes(Work allowed) const {
    const std::lock_guard lock(mutex_);
    Work most = 0;
    for (const Blocks purpose : {Blocks::sight, Blocks::shots, Blocks::walking}) {
        const MeshKey key{.purpose = purpose};
        const bool is_as_walking = blueprint_->zones.treat_alike(key, {}) && laid_over_->treat_alike(key, {});
        if (purpose != Blocks::walking && (is_as_walking || has_heights())) continue;
        Allowance allowance{allowed};
        const std::shared_ptr<const Mesh> mesh = find_or_build(key, 0, allowance);
        if (!mesh || mesh->index->effort > allowed) return std::nullopt;
        most = std::max(most, mesh->index->effort);
    }
    return most;
}

Status Terrain::check_crossings(Work times_allowed) const {
    if (is_open()) return failure_;
    const StandardFloatMode mode;
    return build_first_meshes(own_effort_ + times_allowed * basic_allowance) ? Status::ok
                                                                             : Status::too_many_crossings;
}

Work Terrain::effort_to_spare() const {
    const Work allowed = own_effort_ + basic_allowance;
    return allowed - build_first_meshes(Allowance{}.left).value_or(allowed);
}

// Each of its sides may cross its others, and all that is near it.
Work Terrain::effort_for(const Area& area) const {
    constexpr Work effort_of_a_crossing = 8 * Allowance::item;
    Box2 box;
    for (const Vec3 point : area.outline) box.add(ground_of(point, up()) / blueprint_->step);
    Work near = effort_of_a_crossing * count(area.outline);
    laid_over_->for_each_touching(box, [&](const Zone& zone) {
        if (zone.barrier.blocks != Blocks::nothing) near += effort_of_a_crossing * count(zone.ring);
    });
    const std::shared_ptr<const Mesh> floor = (as_built_ ? *as_built_ : *this).mesh({});
    blueprint_->grid.for_each_near(box, [&](Index tile) { near += floor->index->tiles[tile]->effort; });
    return near * count(area.outline);
}

Level Terrain::with_areas(const Level& level, std::span<const Area> areas) {
    const Terrain& old = of(level);
    if (old.is_open() || (areas.empty() && old.laid_over_->empty())) return level;
    const StandardFloatMode mode;
    std::vector<Zones::Shared> known = old.laid_over_->missing_from({});
    sort_range(known.begin(), known.end(),
               [](const Zones::Shared& a, const Zones::Shared& b) { return a->checksum < b->checksum; });
    std::vector<Zones::Shared> zones;
    zones.reserve(areas.size());
    for (const Area& area : areas) {
        if (!has_effect(area)) continue;
        const std::uint64_t checksum = checksum_of(area);
        const auto found = std::partition_point(
            known.begin(), known.end(), [&](const Zones::Shared& zone) { return zone->checksum < checksum; });
        const bool is_known = found != known.end() && (*found)->checksum == checksum;
        zones.push_back(is_known ? *found : zone_to_lay(*old.blueprint_, area));
    }
    Zones laid(std::move(zones));
    laid.set_links(old.laid_over_->links());
    return with_zones(level, std::move(laid));
}

Level Terrain::with_area_replaced(const Level& level, const Area* old_area, const Area* new_area) {
    const Terrain& old = of(level);
    Zones laid = *old.laid_over_;
    if (old_area != nullptr) laid.remove(zone_to_lay(*old.blueprint_, *old_area));
    if (new_area != nullptr && has_effect(*new_area)) laid.add(zone_to_lay(*old.blueprint_, *new_area));
    return with_zones(level, std::move(laid));
}

LevelDifference Terrain::difference(const Level& from, const Level& to) {
    LevelDifference difference;
    if (are_alike(from, to)) return difference;
    const Zones& before = of(from).laid_over();
    const Zones& after = of(to).laid_over();
    for (const Zones::Shared& zone : before.missing_from(after)) difference.removed.push_back(*zone->area);
    for (const Zones::Shared& zone : after.missing_from(before)) difference.added.push_back(*zone->area);
    if (before.link_checksum() != after.link_checksum()) difference.links = after.links().in_use();
    return difference;
}

Level Terrain::with_difference(const Level& level, const LevelDifference& difference) {
    if (difference.removed.empty() && difference.added.empty() && !difference.links) return level;
    const Terrain& old = of(level);
    Zones laid = *old.laid_over_;
    for (const Area& area : difference.removed) laid.remove(zone_to_lay(*old.blueprint_, area), INT32_MAX);
    for (const Area& area : difference.added) laid.add(zone_to_lay(*old.blueprint_, area));
    if (difference.links) laid.set_links(*difference.links);
    return with_zones(level, std::move(laid));
}

bool Terrain::are_alike(const Level& a, const Level& b) {
    return of(a).fingerprint() == of(b).fingerprint() &&
           of(a).barrier_checksum() == of(b).barrier_checksum() &&
           of(a).price_checksum() == of(b).price_checksum();
}

Level Terrain::with_links(const Level& level, const LinkChanges& links) {
    const Terrain& old = of(level);
    if (old.is_open() || links.checksum() == old.laid_over_->link_checksum()) return level;
    Zones laid = *old.laid_over_;
    laid.set_links(links);
    return with_zones(level, std::move(laid));
}

Level Terrain::with_zones(const Level& level, Zones zones) {
    const Terrain& old = of(level);
    const auto terrain = std::make_shared<Terrain>();
    terrain->origin_ = old.origin_ ? old.origin_ : level.terrain_;
    terrain->as_built_ = tiled_for(terrain->origin_, zones);
    terrain->blueprint_ = terrain->as_built_->blueprint_;
    terrain->first_stage_ = old.first_stage_;
    terrain->own_effort_ = old.own_effort_;
    terrain->laid_over_ = std::make_shared<Zones>(std::move(zones));
    const std::lock_guard lock(old.mutex_);
    terrain->cache_size_ = old.cache_size_;
    if (terrain->blueprint_ == old.blueprint_) {
        terrain->cache_ = old.cache_;
        terrain->weighed_meshes_ = old.weighed_meshes_;
    }
    Level changed = level;
    changed.terrain_ = terrain;
    return changed;
}

bool Terrain::is_open() const { return blueprint_ == nullptr; }
bool Terrain::has_heights() const { return !is_open() && !blueprint_->surfaces.empty(); }
Up Terrain::up() const { return definition().up; }
std::uint64_t Terrain::fingerprint() const { return is_open() ? 0 : blueprint_->fingerprint; }
const TriangleTree& Terrain::triangles() const { return blueprint_->triangles; }
const LevelDef& Terrain::definition() const { return is_open() ? no_definition_ : blueprint_->def; }

const Link* Terrain::link(Index number) const {
    return is_open() ? nullptr : laid_over_->links().find(blueprint_->def, number);
}

bool Terrain::has_links() const {
    return !is_open() && (!blueprint_->def.links.empty() || laid_over_->link_checksum() != 0);
}

std::optional<Bounds> Terrain::bounds() const {
    return is_open() ? std::nullopt : std::optional(blueprint_->bounds);
}

Status Terrain::check(const Area& area) const {
    if (failure_ != Status::ok) return failure_;
    if (is_open()) return Status::needs_level;
    return check_laid_area(area);
}

Status Terrain::check(Walker walker) const {
    if (failure_ != Status::ok) return failure_;
    if (!is_amount(walker.clearance)) return Status::invalid_clearance;
    if (!is_amount(walker.height)) return Status::invalid_distance;
    return has_heights() && walker.height > 0 && !ceilings_under(walker.height) ? Status::too_many_crossings
                                                                                : Status::ok;
}

std::shared_ptr<const Zones> Terrain::ceilings_under(float height) const {
    const StandardFloatMode mode;
    return blueprint_->ceilings.lower_than(*blueprint_, Ceilings::round_up(height));
}

float Terrain::height_class(float height) const {
    return has_heights() && height > 0 && !ceilings_under(height)->empty() ? Ceilings::round_up(height) : 0;
}

std::uint64_t Terrain::ceiling_checksum(float height) const {
    return has_heights() && height > 0 ? ceilings_under(height)->barrier_checksum() : 0;
}

bool Terrain::grows_in_stages(float clearance) const {
    return stage_before(radius_for(clearance), first_stage_) > 0;
}

void Terrain::keep_meshes_for(Index walkers) const {
    const std::lock_guard lock(mutex_);
    cache_size_ = std::max(cache_size_, meshes_per_walker * walkers);
}

void Terrain::forget(float clearance) const {
    const double radius = radius_for(clearance);
    const std::lock_guard lock(mutex_);
    std::erase_if(cache_, [&](const CachedMesh& cached) { return radius > 0 && cached.radius == radius; });
}

std::shared_ptr<const Mesh> Terrain::mesh(MeshKey key) const {
    if (is_open()) return nullptr;
    const StandardFloatMode mode;
    key.height = height_class(key.height);
    const std::lock_guard lock(mutex_);
    Allowance ample;
    const std::shared_ptr<const Mesh> plain = find_or_build(
        {0, key.profile, key.purpose,
         key.breakables == Breakables::gone ? Breakables::gone : Breakables::standing, key.height},
        radius_for(key.clearance), ample);
    // A point's mesh mostly serves only to look through, and to grow others from.
    if (key.clearance > 0) prepare_guide(*plain);
    return key.breakables == Breakables::breached ? find_or_breach(key, plain) : plain;
}

std::shared_ptr<const Mesh> Terrain::find_or_breach(const MeshKey& key,
                                                    std::shared_ptr<const Mesh> shut) const {
    MeshKey gone = key;
    gone.clearance = 0;
    gone.breakables = Breakables::gone;
    if (laid_over_->treat_alike(gone, key)) return shut;
    const auto own = std::find_if(cache_.begin(), cache_.end(),
                                  [&](const CachedMesh& cached) { return cached.key == key; });
    if (own != cache_.end()) {
        if (own->laid_over->barrier_checksum() == laid_over_->barrier_checksum()) return own->mesh;
        cache_.erase(own);
    }
    Allowance ample;
    const double radius = radius_for(key.clearance);
    const std::shared_ptr<const Mesh> open = find_or_build(gone, radius, ample);
    const Ramparts ramparts{*shut, *open, *laid_over_, key.profile, key.clearance, radius * blueprint_->step};
    if (cache_.size() >= cache_size_) cache_.erase(cache_.begin());
    cache_.push_back({key, infinity, with_breaches(ramparts, searches()), laid_over_});
    return cache_.back().mesh;
}

std::shared_ptr<const Mesh> Terrain::weighed_mesh(MeshKey key, const Terrain& priced,
                                                  std::uint32_t profile) const {
    std::shared_ptr<const Mesh> plain = mesh(key);
    if (!plain || !priced.prices(profile).bend_ways()) return plain;
    const StandardFloatMode mode;
    const std::lock_guard lock(mutex_);
    const std::uint64_t prices = priced.price_checksum();
    for (const WeighedMesh& known : weighed_meshes_) {
        if (known.key == key && known.profile == profile && known.price_checksum == prices &&
            detail::are_alike(*known.plain, *plain))
            return known.mesh;
    }
    // Only the level as it was built lasts long enough to pay for landmarks, and is kept for when it is back.
    const auto is_as_built = [](const WeighedMesh& each) {
        return !each.plain->index->as_built && each.price_checksum == 0;
    };
    std::erase_if(weighed_meshes_, [&](const WeighedMesh& known) {
        const bool is_replaced = known.key == key && known.profile == profile;
        return !is_as_built(known) && (is_replaced || known.price_checksum != prices);
    });
    if (weighed_meshes_.size() >= cache_size_) weighed_meshes_.erase(weighed_meshes_.begin());
    WeighedMesh made{key, profile, plain, prices, nullptr};
    made.mesh = weigh_mesh(*plain, priced.prices(profile), is_as_built(made));
    return weighed_meshes_.emplace_back(std::move(made)).mesh;
}

std::uint64_t Terrain::price_checksum() const { return is_open() ? 0 : laid_over_->price_checksum(); }
std::uint64_t Terrain::barrier_checksum() const { return is_open() ? 0 : laid_over_->barrier_checksum(); }

bool Terrain::scales_speed() const {
    return !is_open() && (blueprint_->zones.scale_speed() || laid_over_->scale_speed());
}

double Terrain::radius_for(float clearance) const {
    const double baked = has_heights() ? blueprint_->def.baked_clearance : 0;
    const double steps = (clearance - baked) / blueprint_->step;
    const double radius = steps - max_of(skin * steps, 1);
    const Vec2 size = blueprint_->grid.bounds.size();
    return radius < least_radius ? 0 : min_of(radius, min_of(size.x, size.y));
}

bool Terrain::give_same_ground(const MeshKey& a, const MeshKey& b) const {
    const std::vector<std::uint32_t>& masks = blueprint_->link_masks;
    return (a.height == b.height || ceiling_checksum(a.height) == ceiling_checksum(b.height)) &&
           blueprint_->zones.treat_alike(a, b) && laid_over_->treat_alike(a, b) &&
           laid_over_->links().treat_alike(a, b) &&
           (!as_built_ || as_built_->laid_over_->treat_alike(a, b)) &&
           std::all_of(masks.begin(), masks.end(),
                       [&](std::uint32_t mask) { return a.may_use_link(mask) == b.may_use_link(mask); });
}

std::shared_ptr<const Mesh> Terrain::build_or_mend(const CachedMesh& earlier, Allowance& allowance) const {
    const MeshKey& key = earlier.key;
    MeshRecipe recipe{blueprint_, laid_over_.get(), (as_built_ ? *as_built_ : *this).laid_over_.get(), key};
    if (earlier.radius > 0) {
        const double base = stage_before(earlier.radius, first_stage_);
        assert(base < earlier.radius);
        recipe.base = find_or_build(key, base, allowance);
        recipe.growth = earlier.radius - base;
    }
    for (const CachedMesh& donor : donors_) {
        if (donor.radius == earlier.radius) recipe.donors.push_back(donor.mesh->index.get());
    }
    if (!as_built_) return build_mesh(recipe, {}, allowance);

    EarlierMesh start{earlier.mesh, earlier.laid_over.get()};
    if (!start.mesh) {
        const std::lock_guard lock(as_built_->mutex_);
        Allowance ample;
        start = {as_built_->find_or_build(key, earlier.radius, ample), as_built_->laid_over_.get()};
    }
    const bool is_as_built =
        recipe.base ? !recipe.base->index->as_built
                    : laid_over_->link_checksum() == 0 &&
                          laid_over_->wall_checksum(key) == as_built_->laid_over_->wall_checksum(key);
    if (!is_as_built) return build_mesh(recipe, start, allowance);
    return start.mesh->index->as_built ? start.mesh->index->as_built : start.mesh;
}

std::shared_ptr<const Mesh> Terrain::find_or_build(const MeshKey& key, double radius,
                                                   Allowance& allowance) const {
    const auto own = std::find_if(cache_.begin(), cache_.end(), [&](const CachedMesh& cached) {
        return cached.key == key && cached.radius == radius;
    });
    CachedMesh entry{key, radius, nullptr, nullptr};
    if (own != cache_.end()) {
        entry = std::move(*own);
        cache_.erase(own);
    }
    if (entry.laid_over != laid_over_) {
        const auto alike = std::find_if(cache_.begin(), cache_.end(), [&](const CachedMesh& cached) {
            return cached.laid_over == laid_over_ && cached.radius == radius &&
                   give_same_ground(cached.key, key);
        });
        entry.mesh = alike != cache_.end() ? alike->mesh : build_or_mend(entry, allowance);
        if (!entry.mesh) return nullptr;
        entry.laid_over = laid_over_;
        // Or a key that is seldom asked for would keep an old mesh from being used again.
        for (CachedMesh& cached : cache_) {
            if (cached.radius == radius && give_same_ground(cached.key, key))
                cached = {cached.key, radius, entry.mesh, laid_over_};
        }
    }
    if (cache_.size() >= cache_size_) cache_.erase(cache_.begin());
    cache_.push_back(std::move(entry));
    return cache_.back().mesh;
}

}  // namespace harrier::detail
