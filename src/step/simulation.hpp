#pragma once

#include <harrier/world.hpp>

#include "crowd/body_tree.hpp"
#include "step/areas.hpp"
#include "step/phases.hpp"

namespace harrier::detail {

/// How many agents need each of the phases that a step can skip.
struct Census {
    Index colliding = 0;
    Index anticipating = 0;
    Index immovable = 0;
    Index tall = 0;

    friend bool operator==(const Census&, const Census&) = default;

    void count(const AgentDef& def, Index change) {
        if (def.avoidance != Avoidance::none) colliding += change;
        if (def.avoidance == Avoidance::anticipate) anticipating += change;
        if (def.avoidance != Avoidance::none && def.immovable) immovable += change;
        if (has_given_height(def)) tall += change;
    }
};

struct Clock {
    double time = 0;
    std::int64_t steps = 0;
};

/// All that a `World` holds.
struct Simulation {
    explicit Simulation(const WorldDef& def);

    static const Simulation& of(const World& world) { return *world.simulation_; }

    Surroundings surroundings;
    Jobs jobs;
    Work work_budget;
    Index reserve;
    CustomOrders customs;
    bool is_stepping = false;  ///< Then the game calls from a callback, and may only read.

    std::uint64_t seed;
    Clock clock;
    Agents agents;
    Overlay overlay;
    Pricing pricing;
    Work unmended_effort = 0;  ///< About the most that the areas which wait to be mended will take.
    std::vector<Noise> noises;
    std::vector<Departed> departed;
    Router router;
    Formations formations;
    Work plan_debt = 0;  ///< What tactics' searches have spent, and later steps have yet to pay for.
    std::vector<Event> events;

    // These follow from the above, or are scratch.
    Level shown_level;  ///< What the game is given: the level with its areas, and no obstacle.
    Census census;
    Navigators navigators;
    Rosters rosters;
    Crowd crowd;
    BodyIndex body_index;
    Scout scout;
    std::vector<PackMember> pack;
    std::vector<Thinker> thinkers;
    std::vector<Sequel> sequels;
    std::vector<Passage> passages;
    std::vector<GoalAim> goal_aims;
    std::vector<Index> dashers;
    LinkTraffic traffic;
    std::vector<Claim> claims;
    std::vector<Obstacle> obstacles_now;
    std::uint64_t revision = 0;  ///< Rises whenever a body may have moved, come or gone.

    /// Counts an agent with these settings in, or with -1 out.
    void enroll(const AgentDef& def, Index change) {
        census.count(def, change);
        surroundings.has_tall_bodies = census.tall > 0;
    }

    /// Sizes the arrays for `reserve` agents.
    void make_room();

    /// Call when `surroundings.level` has changed.
    void renew_shown_level();

    [[nodiscard]] WorldView view() const { return {agents, rosters, navigators, surroundings}; }
    [[nodiscard]] const Navigator& navigator(Index slot) const { return view().navigator(slot); }
};

/// Runs every phase once, for a part of a frame or all of it.
void advance(Simulation& simulation, double seconds, double frame_seconds);

/// Makes the level what the overlay says, and mends it. Fails with `too_many_crossings`, or `no_room` for
/// some agent.
Status apply_overlay(Simulation& simulation);

/// The same for one area, where either may be null. Queries see it at once. But if it cannot fail or move a
/// body, agents go on with the ground that they know until `mend`, so that many edits are mended as one.
Status replace_area(Simulation& simulation, const Area* old_area, const Area* new_area);

/// Call it before a step, and before a body is put anywhere.
void mend(Simulation& simulation);

/// The world's own level, joined with an overlay's pieces. `newcomer` may be one that was prepared.
Result<Level> ground_under(const Overlay& overlay, const Surroundings& surroundings,
                           const Level& newcomer = {});
/// Takes up an overlay whose pieces or plane have changed. If a body is left no room on its side of the
/// walls, that is a failure only with `may_crowd_out`.
Status change_ground(Simulation& simulation, const Level& newcomer, bool may_crowd_out);
/// Lets a body that has lost its ground go on, if it has been put over some.
void look_for_ground(Simulation& simulation, Index slot);
/// How far the floor of the open plane must reach for all bodies, their orders, and some points.
float plane_reach_for(const Simulation& simulation, std::span<const Vec3> points);
/// Keeps that floor's edge far from a point, or else from all bodies.
void widen_plane(Simulation& simulation, std::optional<Vec3> point = {});
/// Keeps it beyond the points that an agent has just been given.
void widen_plane(Simulation& simulation, Index slot, const Order& given);

/// In `LinkChanges::added`, or its end. A number is not used again while a body is crossing the link that had
/// it.
Index free_link_slot(const Simulation& simulation);

/// Has ways planned by the ground's present costs, if they have changed and it is time.
void reweigh(Simulation& simulation, double seconds);

/// Where an agent stands once its navigator is another. Empty if it has no room on its side of the walls.
std::optional<Place> place_after_change(Simulation& simulation, Index slot, const Navigator& before,
                                        const Navigator& after);

/// A navigator, and where an agent stands on it.
struct Berth {
    Index navigator = none;
    Place place{};
};

/// For an agent's settings, and its place on `before`; or with no slot, for a newcomer. Empty if it has no
/// room. It may split the classes of size.
std::optional<Berth> find_berth(Simulation& simulation, const AgentDef& def, Index slot = none,
                                const Navigator* before = nullptr);
void change_navigator(Simulation& simulation, Index slot, Berth berth);
/// Moves each agent to the navigator of its class, if the classes are no longer those that were known.
void regroup(Simulation& simulation, std::shared_ptr<const Sizes> known);

/// Makes obstacles of the immovable bodies that are at rest.
void lay_obstacles(Simulation& simulation);

void remove_agent(Simulation& simulation, Index slot);

/// Checks every setting but the position and heading.
Status check_settings(const AgentDef& def);

/// Checks a position for an agent with these settings.
Status check_position(Vec3 position, const AgentDef& def, Up up);

/// Has the rosters list the teams that an order names.
void watch_teams(const Order& order, Rosters& rosters);

/// Has the step look for members of formations, if an order has one in it.
void watch_formations(const Order& order, Formations& formations);

}  // namespace harrier::detail
