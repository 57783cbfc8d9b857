#include "routing/goals.hpp"

#include <algorithm>
#include <utility>

#include "core/sort.hpp"
#include "navigator/mesh_navigator.hpp"
#include "routing/fringe.hpp"

namespace harrier::detail {
namespace {

/// Those who wait for a target that is shut away keep their spot until it has moved this many times its gap,
/// or so many of their clearances.
constexpr double gaps_of_leeway = 4;
constexpr double clearances_of_leeway = 32;
/// They also give it up once it has been this many times as far as the nearest for so many seconds: one that
/// paces comes back to it sooner. For one that stands they wait far less.
constexpr double gaps_when_misplaced = 1.05;
constexpr double seconds_of_patience = 10;
constexpr double haste_for_one_that_stands = 20;

/// The field of a large team is flooded again this often, with this part of the budget at most.
constexpr double seconds_between_listings = 0.25;
constexpr Work budget_per_large_team = 4;

/// A root that moves this many radii more than its agent can walk between two thoughts has jumped.
constexpr double radii_in_a_jump = 4;

/// Bounds on the fields that are held at once, and on their memory.
constexpr Index fewest_fields = 4;
constexpr Index most_fields_on_any_mesh = 1024;
constexpr Index cells_in_all_fields = 2'000'000;
constexpr Index fields_reserved = 64;

/// With fewer users, a search for each is cheaper than one flood on any mesh.
constexpr Index fewest_users_for_field = 6;
/// A flood covers an area and a path only a band across it, so a field needs users by the root of the
/// polygons.
constexpr double users_per_root_of_polygons = 0.5;
/// The field of an agent is flooded again and again as that moves, and the budget keeps only so many fresh.
/// Beyond them, as in a battle, it takes this many users.
constexpr Index fields_kept_fresh = 8;
constexpr Index users_for_further_field = 256;

Index users_for_field(const Mesh& mesh) {
    const double users = users_per_root_of_polygons * std::sqrt(static_cast<double>(mesh.polygons.size()));
    return std::max(fewest_users_for_field, static_cast<Index>(users));
}

/// Minus zero equals zero, so it must hash alike.
std::uint64_t bits_of(double number) { return bits_as<std::uint64_t>(number + 0.0); }

/// The place nearest an agent that walkers from a region can reach.
Place place_near(Index agent, const GoalKey& key, const WorldView& context) {
    const Agents& agents = context.agents;
    const Navigator& navigator = context.navigators[key.navigator];
    const bool shares_mesh = context.navigator(agent).shares_ground_with(navigator);
    const Place own = place_of(agents, agent);
    if (shares_mesh && navigator.region_of(own) == key.region && !agents.may_be_off_mesh(agent)) return own;
    // One that is in a jump may be nearer to the floor above than to its own.
    Spot spot = agents.spot(agent);
    if (agents.overrides[agent].link == none) spot.height = agents.height[agent];
    return navigator.nearest(spot, key.region);
}

/// Says whether it keeps a root that is no longer the nearest.
bool root(Goal& goal, Place nearest, const Navigator& navigator) {
    const Spot beside = navigator.spot_at(nearest, goal.spot.height);
    const double gap = distance(beside.point, goal.spot.point);
    const bool is_accessible =
        (gap == 0 && !navigator.has_heights()) || navigator.can_touch(beside, goal.spot);

    // While it is shut away, those who wait for it keep their spot, or its every step would cost a search.
    const bool was_shut_away = goal.users > 0 && !goal.is_accessible;
    // One that is only up on something may come within reach anywhere.
    const double clearance = navigator.walker().clearance;
    const bool is_above = goal.spot.height > beside.height + clearance;
    const double leeway = is_above ? gap / 2 : max_of(gaps_of_leeway * gap, clearances_of_leeway * clearance);
    if (is_accessible || !was_shut_away || distance(goal.spot.point, goal.rooted_for) > leeway ||
        goal.seconds_misplaced > seconds_of_patience) {
        goal.root = nearest;
        goal.root_height = beside.height;
        goal.rooted_for = goal.spot.point;
    }
    goal.gap = distance(goal.root.point, goal.spot.point);
    goal.is_accessible = is_accessible;
    return goal.gap > gaps_when_misplaced * gap;
}

/// Says whether its root has jumped.
bool follow_agent(Goal& goal, const WorldView& context, double seconds) {
    const Index agent = context.agents.find(goal.key.agent);
    if (agent == none) return false;
    const Vec2 old_root = goal.root.point;
    const Spot spot = context.agents.spot(agent);
    if (goal.users == 0 || spot != goal.spot || goal.seconds_misplaced > 0) {
        const double waited = seconds * (spot == goal.spot ? haste_for_one_that_stands : 1);
        goal.spot = spot;
        const bool is_misplaced =
            root(goal, place_near(agent, goal.key, context), context.navigators[goal.key.navigator]);
        goal.seconds_misplaced = is_misplaced ? goal.seconds_misplaced + waited : 0;
    }
    goal.velocity = goal.gap == 0 && goal.is_accessible ? Vec2(context.agents.velocity[agent]) : Vec2{};
    const AgentDef& settings = context.agents.settings[agent];
    const double stride = radii_in_a_jump * settings.radius + longest_sleep * settings.speed;
    return length_squared(goal.root.point - old_root) > square(stride);
}

}  // namespace

void Goals::reserve(Index size) {
    of_agents_.reserve(size);
    pile_sums_.reserve(size);
    state_.goals.reserve(size);
    sources_.reserve(size);
    fields_.reserve(fields_reserved);
    rehash();
}

Index& Goals::bucket(const GoalKey& key) {
    const std::uint64_t point = mix(bits_of(key.spot.point.x)) ^ bits_of(key.spot.point.y);
    const std::uint64_t hash = mix(mix(point ^ key.agent.value) + key.teams + key.region);
    return buckets_[hash % buckets_.size()];
}

void Goals::rehash() {
    const std::size_t room = std::max<std::size_t>(state_.goals.items.capacity(), 1);
    buckets_.assign(room, none);
    next_in_bucket_.assign(room, none);
    for (Index index = 0; index < state_.goals.size(); ++index) {
        if (state_.goals[index].users == 0) continue;
        next_in_bucket_[index] = std::exchange(bucket(state_.goals[index].key), index);
    }
}

Index Goals::join(const GoalKey& key, const WorldView& context) {
    if (buckets_.empty()) rehash();
    Index index = bucket(key);
    while (index != none && state_.goals[index].key != key) index = next_in_bucket_[index];

    if (index == none) {
        index = state_.goals.take();
        if (index >= count(buckets_)) rehash();
        next_in_bucket_[index] = std::exchange(bucket(key), index);

        Goal& goal = state_.goals[index];
        goal = {.key = key, .spot = key.spot};
        const Navigator& navigator = context.navigators[key.navigator];
        if (key.teams == 0 && key.agent) {
            follow_agent(goal, context, 0);
        } else if (key.teams == 0) {
            root(goal, navigator.nearest(key.spot, key.region), navigator);
        }
    }
    ++state_.goals[index].users;
    return index;
}

void Goals::release_field(Index field) {
    fields_[field].retire();
    fields_.release(field);
}

void Goals::leave(Index goal) {
    Goal& left = state_.goals[goal];
    assert(left.users > 0);
    const bool is_spare = left.key.agent && left.key.teams == 0 && fields_.in_use() > fields_kept_fresh;
    if (left.field != none && left.users <= (is_spare ? fewest_users_for_field : 1))
        release_field(std::exchange(left.field, none));
    if (--left.users > 0) return;
    Index* link = &bucket(left.key);
    while (*link != goal) link = &next_in_bucket_[*link];
    *link = next_in_bucket_[goal];
    left = {};
    state_.goals.release(goal);
}

bool Goals::track(const WorldView& context, double seconds) {
    state_.round_seconds += seconds;
    const bool round_ends = state_.round_seconds > longest_doze;
    if (round_ends) state_.round_seconds = 0;

    bool one_jumped = false;
    for (Goal& goal : state_.goals.items) {
        goal.seconds_to_catch_up = max_of(goal.seconds_to_catch_up - seconds, 0);
        if (goal.key.agent && goal.key.teams == 0 && follow_agent(goal, context, seconds)) {
            goal.seconds_to_catch_up = Goal{}.seconds_to_catch_up;
            one_jumped = true;
        }
        goal.seconds_to_relist = max_of(goal.seconds_to_relist - seconds, 0);
        if (round_ends) goal.farthest_before = std::exchange(goal.farthest, 0);
        goal.seconds_of_full_flood = max_of(goal.seconds_of_full_flood - seconds, 0);
    }
    return one_jumped;
}

void Goals::extend_field(Index goal, double way) {
    Goal& extended = state_.goals[goal];
    if (is_finite(way)) {
        extended.farthest = max_of(extended.farthest, way);
    } else {
        extended.seconds_of_full_flood = longest_sleep;
    }
}

Index Goals::most_fields(const Mesh& mesh) {
    const Index cells = mesh.plots ? count(mesh.plots->points) : count(mesh.polygons) + count(mesh.corners);
    return std::clamp(cells_in_all_fields / (cells + 1), fewest_fields, most_fields_on_any_mesh);
}

void Goals::give_field(Goal& goal, const Navigator& navigator) {
    const bool is_of_teams = goal.key.teams != 0;
    if ((!is_of_teams && goal.users < fewest_users_for_field) || navigator.ways() != Ways::mesh) return;
    const Mesh& mesh = *mesh_of(navigator);
    const bool is_further = goal.key.agent && fields_.in_use() >= fields_kept_fresh;
    const Index needed = std::max(users_for_field(mesh), is_further ? users_for_further_field : 0);
    if ((!is_of_teams && goal.users < needed) || fields_.in_use() >= most_fields(mesh)) return;
    goal.field = fields_.take();
    fields_[goal.field].reset(chart_of(navigator));
}

void Goals::renew_fields(const Navigators& navigators) {
    for (const Goal& goal : state_.goals.items) {
        if (goal.field != none) fields_[goal.field].move_to(chart_of(navigators[goal.key.navigator]));
    }
}

void Goals::carry_over(std::span<const Index> regions, const WorldView& context) {
    renew_fields(context.navigators);
    std::fill(buckets_.begin(), buckets_.end(), none);
    for (Index index = 0; index < state_.goals.size(); ++index) {
        Goal& goal = state_.goals[index];
        if (goal.users == 0) continue;
        goal.key.region = regions[index];
        Index same = bucket(goal.key);
        while (same != none && state_.goals[same].key != goal.key) same = next_in_bucket_[same];
        next_in_bucket_[index] = std::exchange(bucket(goal.key), index);
        if (same != none)
            (state_.goals[same].users < goal.users ? state_.goals[same] : goal).key.region = none;
    }
    rehash();

    for (Goal& goal : state_.goals.items) {
        goal.seconds_to_relist = 0;
        if (goal.users == 0 || goal.key.teams != 0 || goal.key.region == none) continue;
        const Navigator& navigator = context.navigators[goal.key.navigator];
        const Index agent = context.agents.find(goal.key.agent);
        if (agent != none) goal.spot = context.agents.spot(agent);
        goal.is_accessible = true;  // Or it would keep a root that may have gone.
        goal.seconds_misplaced = 0;
        root(goal,
             agent != none ? place_near(agent, goal.key, context)
                           : navigator.nearest(goal.spot, goal.key.region),
             navigator);
    }
}

void Goals::list_sources(const Goal& goal, const WorldView& context) {
    sources_.clear();
    if (goal.key.teams == 0) return sources_.push_back({goal.root, 0});

    const Navigator& navigator = context.navigators[goal.key.navigator];
    const auto add = [&](Index member) { sources_.push_back({place_of(context.agents, member), member}); };
    if (!goal.key.agent) context.rosters.for_each(goal.key.teams, add);
    if (const Index one = context.agents.find(goal.key.agent); one != none) add(one);
    if (count(sources_) > few_members) keep_fringe(sources_, context);

    Index accessible = 0;
    for (const Source source : sources_) {
        const Index member = source.id;
        const Place place = place_near(member, goal.key, context);
        const Spot spot = context.agents.spot(member);
        const bool is_on_it = place.point == spot.point && !navigator.has_heights();
        if (is_on_it || navigator.can_touch(navigator.spot_at(place, spot.height), spot)) {
            sources_[accessible++] = {place, member};
        }
    }
    sources_.resize(accessible);
    sort_range(sources_.begin(), sources_.end(),
               [](const Source& a, const Source& b) { return a.id < b.id; });
}

std::span<const Source> Goals::sources_for(Goal& goal, const WorldView& context) {
    if (goal.seconds_to_relist > 0) {
        const std::span<const Source> kept = fields_[goal.field].sources();
        sources_.assign(kept.begin(), kept.end());
        return sources_;
    }
    list_sources(goal, context);
    if (goal.key.teams == 0) return sources_;
    goal.is_accessible = !sources_.empty();
    if (!goal.key.agent && context.rosters.is_large(goal.key.teams))
        goal.seconds_to_relist = seconds_between_listings;
    return sources_;
}

Work Goals::flood(const WorldView& context, Work budget) {
    Work spent = 0;
    const Index total = state_.goals.size();
    of_agents_.clear();
    of_agents_.reserve(state_.goals.items.capacity());
    for (Index turn = 0, next = state_.next_to_flood; turn < total; ++turn) {
        const Index index = next < total ? next : 0;
        next = index + 1;
        Goal& goal = state_.goals[index];
        if (goal.users == 0) continue;
        if (goal.key.agent) of_agents_.push_back(index);
        const Navigator& navigator = context.navigators[goal.key.navigator];
        if (goal.field == none) give_field(goal, navigator);
        if (goal.field == none || spent >= budget) continue;

        const std::span<const Source> sources = sources_for(goal, context);
        const Work share =
            std::min(budget - spent, goal.seconds_to_relist > 0 ? budget / budget_per_large_team : budget);
        const double farthest =
            goal.seconds_of_full_flood > 0 ? infinity : max_of(goal.farthest, goal.farthest_before);
        const double tolerance = navigator.walker().clearance;
        spent += fields_[goal.field].update({sources, tolerance, farthest}, share);
        if (spent >= budget) state_.next_to_flood = (index + 1) % total;
    }
    return spent;
}

std::vector<FieldRecipe> Goals::recipes() const {
    std::vector<FieldRecipe> all;
    for (const Goal& goal : state_.goals.items) {
        if (goal.field != none) all.push_back(fields_[goal.field].recipe());
    }
    return all;
}

void Goals::restore(State& state, std::span<const FieldRecipe> recipes, const Navigators& navigators) {
    // A goal that is still here keeps its field, whose floods are then mostly the ones wanted.
    std::vector<Index> kept(state.goals.size(), none);
    for (Index index = 0; index < state_.goals.size(); ++index) {
        const Goal& old = state_.goals[index];
        if (old.field == none) continue;
        if (index < state.goals.size() && state.goals[index].field != none) {
            kept[index] = old.field;
        } else {
            release_field(old.field);
        }
    }

    std::swap(state_, state);
    for (Index index = 0; index < state_.goals.size(); ++index) {
        Goal& goal = state_.goals[index];
        if (goal.field == none) continue;
        goal.field = kept[index] != none ? kept[index] : fields_.take();
        const Navigator& navigator = navigators[goal.key.navigator];
        fields_[goal.field].restore(chart_of(navigator), recipes.front());
        recipes = recipes.subspan(1);
    }
    rehash();
}

}  // namespace harrier::detail
