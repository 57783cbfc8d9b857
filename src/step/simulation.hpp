#pragma once

#include <harrier/world.hpp>

#include "crowd/body_tree.hpp"
#include "crowd/crowd.hpp"
#include "decision/planner.hpp"
#include "routing/router.hpp"
#include "step/areas.hpp"

namespace harrier::detail {

/// A removed agent that an event may still have to name.
struct Departed {
    AgentId id{};
    std::uint64_t user_data = 0;
};

/// How many agents need each of the phases that a step can skip.
struct Census {
    Index colliding = 0;
    Index anticipating = 0;
    Index immovable = 0;

    void count(const AgentDef& def, Index change) {
        if (def.avoidance != Avoidance::none) colliding += change;
        if (def.avoidance == Avoidance::anticipate) anticipating += change;
        if (def.avoidance != Avoidance::none && def.immovable) immovable += change;
    }
};

struct Clock {
    double time = 0;
    std::int64_t steps = 0;
};

/// All that a `World` holds.
struct Simulation {
    explicit Simulation(const WorldDef& def);

    Surroundings surroundings;
    Jobs jobs;
    Work work_budget;
    Index reserve;

    std::uint64_t seed;
    Clock clock;
    Agents agents;
    Overlay overlay;
    std::vector<Noise> noises;
    std::vector<Departed> departed;
    Router router;
    Work plan_debt = 0;  ///< What tactics' searches have spent, and later steps have yet to pay for.
    std::vector<Event> events;

    // These follow from the above, or are scratch.
    Census census;
    Navigators navigators;
    Rosters rosters;
    Crowd crowd;
    BodyIndex body_index;
    Planner planner;
    std::vector<Thinker> thinkers;
    std::vector<Obstacle> obstacles_now;
    bool has_slow_ground = false;
    std::uint64_t revision = 0;  ///< Rises whenever a body may have moved, come or gone.

    /// Sizes the arrays for `reserve` agents.
    void make_room();

    /// The level as it would be under an overlay.
    [[nodiscard]] Level level_under(const Overlay& other) const;

    [[nodiscard]] const Navigator& navigator(Index slot) const {
        return navigators[agents.shape[slot].navigator];
    }
};

/// How many bodies go into one job, in the phases that do little for each.
inline constexpr Index bodies_in_a_job = 4096;

// The phases of a step, in order.
void lay_obstacles(Simulation& simulation);
void sense(Simulation& simulation, double seconds);
void decide(Simulation& simulation, double seconds);
void plan(Simulation& simulation, double seconds);
void route(Simulation& simulation, double seconds);
void steer(Simulation& simulation, double seconds);
void avoid(Simulation& simulation, double seconds);
void move(Simulation& simulation, double seconds);
void report(Simulation& simulation);

/// Squeezes the thinkers that are jammed, and lets the others out again.
void watch_for_jams(Simulation& simulation);

/// Says `stuck`, `too_slow` and `wrong_direction`, for an agent that is about to think.
void watch_progress(Simulation& simulation, Index slot, double elapsed);

/// Whether it is held up by others that chase the same target, of whom some have reached it.
bool waits_in_pile(const Simulation& simulation, Index slot);

/// How much the ground under an agent scales its speed.
double ground_speed_factor(const Simulation& simulation, Index slot);

/// From where an agent stands, as far as it has planned.
std::vector<Waypoint> planned_path(const Simulation& simulation, Index slot);

/// Stands a body on the nearest place where it fits.
void put_down(Agents& agents, const Navigator& navigator, Index slot, Spot spot);

void remove_agent(Simulation& simulation, Index slot);

/// Checks every setting but the position and heading.
Status check_settings(const AgentDef& def);

/// Checks a position for an agent with these settings.
Status check_position(Vec3 position, const AgentDef& def, Up up);

/// Has the rosters list the teams that an order names.
void watch_teams(const Order& order, Rosters& rosters);

}  // namespace harrier::detail
