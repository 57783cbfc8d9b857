#pragma once

#include "routing/pile.hpp"
#include "routing/world_view.hpp"
#include "search/field.hpp"

namespace harrier::detail {

/// As `GoalKey::teams` beside an agent: a team of that agent alone, which like any team always has a field.
inline constexpr std::uint32_t team_of_one = ~0U;

/// Agents whose keys are equal share a goal. It is an agent, else some teams, else a point.
struct GoalKey {
    AgentId agent{};
    std::uint32_t teams = 0;
    Spot spot{};
    Index navigator = none;
    Index region = none;

    friend bool operator==(const GoalKey&, const GoalKey&) = default;
};

/// Somewhere that agents are heading, and what they all need to know about it.
struct Goal {
    GoalKey key{};
    Index users = 0;
    Index field = none;

    Spot spot{};      ///< Where it is.
    Vec2 velocity{};  ///< Zero unless it stands on its root, as it cannot be followed elsewhere.
    Place root{};     ///< The place nearest it that its users can reach.
    float root_height = 0;
    Vec2 rooted_for{};           ///< Where it was when the root was chosen.
    double gap = 0;              ///< From the root to it.
    bool is_accessible = false;  ///< Whether nothing stands between the two.

    // The longest ways that its users reported in this round of thinking and the last: its field's extent.
    double farthest = 0;
    double farthest_before = 0;
    double seconds_of_full_flood = 0;  ///< For which it floods without limit, as a user has no lead.
    double seconds_to_catch_up = 1;    ///< For which its field may still lag behind a jump.

    double seconds_to_relist = 0;  ///< For which the field of a large team keeps its sources.
    double seconds_misplaced = 0;  ///< For which it has been shut away, with a nearer place than its root.

    Pile pile{};
};

/// No chaser keeps a target that is over this many times as far as another.
inline constexpr double longest_way_kept = 1.4;

/// A chaser turns to another target only if the way to that one is shorter than this.
inline double switching_distance(double present_way, double radius) {
    constexpr double share_of_present_way = 0.85;  // Enough that two targets side by side cause no dithering.
    return max_of(share_of_present_way * present_way - radius, present_way / longest_way_kept);
}

/// The goals in use. One with many users has a field; the users of the others search for paths of their own.
class Goals {
public:
    /// All but the fields themselves: what a snapshot stores.
    struct State {
        Pool<Goal> goals;
        Index next_to_flood = 0;
        double round_seconds = 0;
    };

    void reserve(Index size);

    Index join(const GoalKey& key, const WorldView& context);
    void leave(Index goal);

    /// Follows the agents that are goals, and says whether one has jumped.
    bool track(const WorldView& context, double seconds);

    /// Has a field reach as far as a user's way is long: `infinity` if it has not got to that user.
    void extend_field(Index goal, double way);

    /// Has every field go on, on its navigator's present mesh.
    void renew_fields(const Navigators& navigators);
    /// The same after walls have changed, with each goal's new region, for which it is rooted again. Of goals
    /// that have become one, all but one get the region `none`, and their users must leave them.
    void carry_over(std::span<const Index> regions, const WorldView& context);

    void survey_piles(const WorldView& context);

    /// Gives fields to the goals that deserve them, floods them in turn, and returns the work spent.
    Work flood(const WorldView& context, Work budget);

    const Goal& operator[](Index goal) const { return state_.goals[goal]; }
    /// Null if it has none.
    [[nodiscard]] const Field* field(Index goal) const {
        const Index slot = state_.goals[goal].field;
        return slot == none ? nullptr : &fields_[slot];
    }
    /// Those that are agents, as of the last `flood`.
    [[nodiscard]] std::span<const Index> of_agents() const { return of_agents_; }
    [[nodiscard]] Index field_count() const { return fields_.in_use(); }

    [[nodiscard]] const State& state() const { return state_; }
    /// The recipe of each goal that has a field, in the goals' order.
    [[nodiscard]] std::vector<FieldRecipe> recipes() const;
    /// Takes a checked state. Any `Goal::field` but `none` claims the next recipe.
    void restore(State& state, std::span<const FieldRecipe> recipes, const Navigators& navigators);

    /// How many fields may be held at once on a mesh, to bound their memory.
    static Index most_fields(const Mesh& mesh);

private:
    Index& bucket(const GoalKey& key);
    void rehash();
    void release_field(Index field);
    void add_to_depth(const Agents& agents, Index slot, bool is_in_front);
    void give_field(Goal& goal, const Navigator& navigator);
    void list_sources(const Goal& goal, const WorldView& context);
    std::span<const Source> sources_for(Goal& goal, const WorldView& context);

    State state_;
    Pool<Field> fields_;
    std::vector<Index> buckets_;  ///< A hash table of the goals in use, chained through `next_in_bucket_`.
    std::vector<Index> next_in_bucket_;
    std::vector<Index> of_agents_;
    std::vector<Source> sources_;
    std::vector<PileSums> pile_sums_;
};

}  // namespace harrier::detail
