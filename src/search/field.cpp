#include "search/field.hpp"

#include <algorithm>
#include <cassert>

#include "mesh/mesh_change.hpp"
#include "mesh/mesh_query.hpp"

namespace harrier::detail {
namespace {

/// The work of the innermost tier, small enough to be done again on every step. Each next has this many times
/// more.
constexpr Work first_quota = 2500;
constexpr Work quota_growth = 8;

/// A tier is flooded again once a source has drifted this much of the radius of the tier inside it, so its
/// old root always lies well within a fresher flood.
constexpr double drift_per_radius = 0.2;

/// How far past the farthest user a field reaches, so that one who falls behind keeps its lead.
constexpr double reach_margin = 1.125;

/// A flood that only makes distances exact takes this part of the budget.
constexpr Work leisurely_share = 16;

/// Up to this size, all that a field may need is set aside at once. Beyond it, tiers grow when first used.
constexpr Index small_mesh_polygons = 2048;
constexpr Work ample_work_per_polygon = 128;

constexpr Work quota_per_source(Index tier) {
    return tier == 0 ? first_quota : quota_growth * quota_per_source(tier - 1);
}

/// Where a place of some mesh is on a flood's.
std::optional<Place> place_for(const Flood& flood, const Mesh& mesh, Place place) {
    return are_alike(mesh, flood.mesh()) ? place : carry(mesh, flood.mesh(), place);
}

/// How far the sources, which are on `mesh`, are from where a flood had them, at least.
double drift(const Flood& flood, std::span<const Source> sources, const Mesh& mesh) {
    if (sources.size() != flood.sources().size()) return infinity;
    double most = 0;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        const Source& then = flood.sources()[i];
        const std::optional<Place> place = place_for(flood, mesh, sources[i].place);
        if (sources[i].id != then.id || !place) return infinity;
        const Place now = *place;
        if (now == then.place) continue;
        const std::optional<Lead> lead = flood.look_up(now);
        const double by_way = lead ? lead->distance : flood.frontier();
        // The way may lead to another source, or through a teleporter.
        most = max_of(most, max_of(by_way, distance(now.point, then.place.point)));
    }
    return most;
}

}  // namespace

/// What one update has to do.
struct Field::Plan {
    double reach = 0;       ///< Of the last tier.
    bool is_still = false;  ///< Whether the sources are where they were in the last update.
    bool is_urgent = true;  ///< Whether users need the last tier's work, or it only makes distances exact.
};

void Field::reset(const Mesh& mesh) {
    mesh_ = &mesh;
    live_.clear();
    live_.reserve(slot_count);
    let_go_of_charts();
    sources_.clear();
    sources_.reserve(usual_sources);
    if (count(mesh.polygons) > small_mesh_polygons) return;
    const Work most = ample_work_per_polygon * count(mesh.polygons);
    for (Index tier = 0; tier < last_tier && quota_per_source(tier) < most; ++tier) make_room(tier);
    make_room(last_tier);
}

void Field::reset(std::shared_ptr<const Chart> chart) {
    reset(*chart->mesh);
    chart_ = std::move(chart);
}

void Field::retire() {
    live_.clear();
    let_go_of_charts();
    chart_ = nullptr;
}

void Field::move_to(std::shared_ptr<const Chart> chart) {
    const Mesh& mesh = *chart->mesh;
    if (!have_same_source(*mesh_, mesh)) return reset(std::move(chart));  // No snapshot could hold the old.
    Index kept = 0;
    for (const Source source : sources_) {
        if (const auto place = carry(*mesh_, mesh, source.place)) sources_[kept++] = {*place, source.id};
    }
    sources_.resize(kept);
    mesh_ = &mesh;
    chart_ = std::move(chart);
}

void Field::let_go_of_charts() {
    for (Index slot = 0; slot < slot_count; ++slot) {
        if (floods_[slot].chart && !is_live(slot)) floods_[slot].chart = nullptr;
    }
}

void Field::make_room(Index tier) {
    const Work work = std::min(quota_per_source(tier), ample_work_per_polygon * small_mesh_polygons);
    for (const Index slot : {finished(tier), building(tier)})
        floods_[slot].reserve(*mesh_, work, tier == last_tier ? INT32_MAX : std::max(quota(tier), work));
}

Work Field::update(const FieldDemand& demand, Work budget) {
    assert(std::all_of(demand.sources.begin(), demand.sources.end(),
                       [&](const Source& source) { return is_on(*mesh_, source.place); }));
    if (demand.sources.empty()) {
        live_.clear();
        sources_.clear();
        let_go_of_charts();
        return 0;
    }
    const Plan todo = plan(demand);
    // Each inner tier may take half of what is left, so none starves. What remains goes round again.
    Work spent = 0;
    for (Index tier = 0; tier < last_tier; ++tier) spent += advance(tier, todo, (budget - spent) / 2);
    const Work share = todo.is_urgent ? budget : std::max(first_quota, budget / leisurely_share);
    spent += advance(last_tier, todo, std::min(share, budget - spent));
    for (Index tier = 0; tier < last_tier; ++tier) spent += advance(tier, todo, budget - spent);
    let_go_of_charts();
    return spent;
}

Field::Plan Field::plan(const FieldDemand& demand) {
    Plan todo{.reach = reach_margin * demand.farthest + 2 * demand.tolerance,
              .is_still =
                  std::equal(sources_.begin(), sources_.end(), demand.sources.begin(), demand.sources.end())};
    sources_.assign(demand.sources.begin(), demand.sources.end());

    // A flood that has had no budget yet may as well start from where the sources are now.
    std::erase_if(live_, [&](Index slot) { return floods_[slot].settled() == 0; });

    // An inner tier is worth having only while it costs much less than the whole.
    Work whole = 0;
    for (const Index slot : live_) whole = std::max(whole, floods_[slot].work_to_pass(todo.reach));
    Index inner_tiers = 0;
    while (inner_tiers < last_tier && 2 * quota(inner_tiers) <= whole) ++inner_tiers;
    const auto allowed_drift = [&](Index tier) {
        return tier == 0 ? demand.tolerance : max_of(demand.tolerance, drift_per_radius * radius(tier - 1));
    };

    // Outer tiers first: a new flood passes through the ground of the tiers inside it, and stands in for
    // them.
    plan_last_tier(demand, allowed_drift(inner_tiers), todo);
    for (Index tier = inner_tiers - 1; tier >= 0; --tier) {
        const auto stands_in = [&](Index slot) {
            const bool is_idle = slot == building(last_tier) && !todo.is_urgent;
            return slot >= finished(tier) && (!is_idle || floods_[slot].spent() >= quota(tier));
        };
        const Index newest = *std::find_if(live_.begin(), live_.end(), stands_in);
        if (!is_live(building(tier)) && is_stale(newest, tier, allowed_drift(tier))) begin(tier);
    }
    return todo;
}

void Field::plan_last_tier(const FieldDemand& demand, double allowed_drift, Plan& todo) {
    const Flood& old = floods_[finished(last_tier)];
    const bool has_old = is_live(finished(last_tier));
    const bool is_due = !has_old || is_stale(finished(last_tier), last_tier, allowed_drift);
    const bool is_inexact =
        todo.is_still && has_old &&
        !(are_alike(old.mesh(), *mesh_) &&
          std::equal(sources_.begin(), sources_.end(), old.sources().begin(), old.sources().end()));
    if ((is_due || is_inexact) && !is_live(building(last_tier))) begin(last_tier);
    todo.is_urgent = is_due || !old.has_passed(todo.reach);
    if (has_old && is_live(building(last_tier))) {
        // Users measured `farthest` to the old roots, and the new ones may be farther.
        const Flood& fresh = floods_[building(last_tier)];
        const double moved = drift(old, fresh.sources(), fresh.mesh());
        todo.reach += moved < infinity ? moved : demand.farthest;
    }
}

Work Field::advance(Index tier, const Plan& todo, Work budget) {
    if (!is_live(building(tier)))
        return tier == last_tier ? floods_[finished(tier)].advance(todo.reach, budget) : 0;
    Flood& flood = floods_[building(tier)];
    const bool is_last = tier == last_tier;
    const Work spent = is_last ? flood.advance(todo.reach, budget)
                               : flood.advance(infinity, std::min(budget, quota(tier) - flood.spent()));
    if (is_last ? flood.has_passed(todo.reach) : flood.is_complete() || flood.spent() >= quota(tier))
        finish(tier);
    return spent;
}

void Field::begin(Index tier) {
    Flood& flood = floods_[building(tier)];
    // A rollback may yet want the flood that was replaced last, and a large one is slow to make again.
    const bool is_large = tier == last_tier && count(mesh_->polygons) > small_mesh_polygons;
    if (is_large && !flood.holds(*mesh_, sources_)) std::swap(flood, spare_);
    make_room(tier);
    flood.begin(*mesh_, sources_);
    flood.chart = chart_;
    live_.insert(live_.begin(), building(tier));
}

/// The new flood replaces all older ones of its tier and of those inside it.
void Field::finish(Index tier) {
    const auto own = std::find(live_.begin(), live_.end(), building(tier));
    *own = finished(tier);
    live_.erase(std::remove_if(own + 1, live_.end(), [&](Index slot) { return slot <= finished(tier); }),
                live_.end());
    std::swap(floods_[finished(tier)], floods_[building(tier)]);
}

bool Field::is_live(Index slot) const { return std::find(live_.begin(), live_.end(), slot) != live_.end(); }

/// Whether a flood can no longer stand in for a tier.
bool Field::is_stale(Index slot, Index tier, double allowed_drift) const {
    const Flood& flood = floods_[slot];
    const double moved = drift(flood, sources_, *mesh_);
    const bool is_outrun = slot == finished(slot / 2) && moved > 0 && moved >= flood.frontier();
    if (moved > allowed_drift || moved == infinity || is_outrun) return true;
    if (are_alike(flood.mesh(), *mesh_)) return false;
    return flood.is_outdated_by(*mesh_,
                                tier == last_tier ? flood.frontier() : flood.frontier_after(quota(tier)));
}

Work Field::quota(Index tier) const { return quota_per_source(tier) * count(sources_); }

/// How far a tier's quota went in the newest flood that has spent as much.
double Field::radius(Index tier) const {
    for (const Index slot : live_) {
        if (floods_[slot].spent() >= quota(tier)) return floods_[slot].frontier_after(quota(tier));
    }
    return 0;
}

std::optional<Lead> Field::look_up(Place place) const {
    for (const Index slot : live_) {
        const Flood& flood = floods_[slot];
        const std::optional<Place> there = place_for(flood, *mesh_, place);
        if (!there) continue;
        std::optional<Lead> lead = flood.look_up(*there);
        // A place that has strayed a little from its polygon can fall between all cones.
        if (!lead && slot == live_.back()) lead = flood.look_up(snap_to_lattice(flood.mesh(), *there));
        if (!lead) continue;
        lead->flood = slot;
        if (!are_alike(flood.mesh(), *mesh_)) lead = brought_up_to_date(*lead, place);
        if (lead) return lead;
    }
    return std::nullopt;
}

Lead Field::after(const Lead& lead) const {
    const Flood& flood = floods_[lead.flood];
    Lead next = flood.after(lead.node);
    next.flood = lead.flood;
    if (are_alike(flood.mesh(), *mesh_)) return next;
    const Bend& bend = lead.bend;
    const Place from = bend.is_turn() ? place_of(bend, *mesh_) : mesh_->link_ends[bend.index ^ 1].place;
    return brought_up_to_date(next, from).value_or(Lead{.bend = {from.point}});
}

/// Walks a leg of an earlier mesh over the present one.
std::optional<Lead> Field::brought_up_to_date(Lead lead, Place from) const {
    const Ray walk = cast_ray(*mesh_, from, lead.bend.point);
    if (walk.wall != none) return std::nullopt;
    const Mesh& earlier = floods_[lead.flood].mesh();
    const std::optional<Place> same = lead.bend.kind == Bend::Kind::end
                                          ? std::nullopt
                                          : in_same_tile(earlier, *mesh_, place_of(lead.bend, earlier));
    const std::optional<Bend> bend = renumber(lead.bend, earlier, *mesh_, same.value_or(walk.end));
    if (!bend) return std::nullopt;
    lead.bend = *bend;
    return lead;
}

std::vector<Branch> Field::tree() const {
    std::vector<Branch> branches;
    const auto add_from = [&](Place from) {
        const std::optional<Lead> lead = look_up(from);
        if (!lead || lead->bend.point == from.point) return;
        const bool ends = lead->bend.kind == Bend::Kind::end;
        branches.push_back(
            {from, ends ? cast_ray(*mesh_, from, lead->bend.point).end : place_of(lead->bend, *mesh_)});
    };
    for (const Corner& corner : mesh_->corners) {
        if (corner.polygon != none) add_from(place_of(corner));
    }
    for (const LinkEnd& end : mesh_->link_ends) add_from(end.place);
    return branches;
}

FieldRecipe Field::recipe() const {
    FieldRecipe recipe{.sources = sources_};
    recipe.floods.reserve(live_.size());
    for (const Index slot : live_) {
        const Flood& flood = floods_[slot];
        recipe.floods.push_back(
            {{flood.sources().begin(), flood.sources().end()}, flood.settled(), slot, flood.chart});
    }
    return recipe;
}

bool Field::is_valid(const FieldRecipe& recipe, const Mesh& mesh) {
    for (const Source& source : recipe.sources) {
        if (!is_on(mesh, source.place)) return false;
    }
    std::array<bool, slot_count> is_taken{};
    for (const FloodRecipe& flood : recipe.floods) {
        if (flood.slot < 0 || flood.slot >= slot_count || is_taken[flood.slot] || flood.settled < 0)
            return false;
        if (is_taken[finished(flood.slot / 2)]) return false;  // It would be newer than its replacement.
        is_taken[flood.slot] = true;
        for (const Source& source : flood.sources) {
            if (!is_on(flood.chart ? *flood.chart->mesh : mesh, source.place)) return false;
        }
    }
    return true;
}

void Field::restore(std::shared_ptr<const Chart> chart, const FieldRecipe& recipe) {
    restore(*chart->mesh, recipe);
    chart_ = std::move(chart);
}

void Field::restore(const Mesh& present, const FieldRecipe& recipe) {
    reset(present);
    sources_.assign(recipe.sources.begin(), recipe.sources.end());
    for (const FloodRecipe& wanted : recipe.floods) {
        Flood& flood = floods_[wanted.slot];
        const Mesh& mesh = wanted.chart ? *wanted.chart->mesh : present;
        const auto take_if_wanted = [&](Flood& other) {
            if (!flood.holds(mesh, wanted.sources) && other.holds(mesh, wanted.sources))
                std::swap(flood, other);
        };
        // A tier's floods change places whenever one is finished.
        if (!is_live(wanted.slot ^ 1)) take_if_wanted(floods_[wanted.slot ^ 1]);
        take_if_wanted(spare_);
        make_room(wanted.slot / 2);
        flood.begin(mesh, wanted.sources);
        flood.chart = wanted.chart;
        flood.seek(wanted.settled);
        live_.push_back(wanted.slot);
    }
}

}  // namespace harrier::detail
