#pragma once

#include "crowd/crowd.hpp"
#include "decision/custom_orders.hpp"
#include "decision/planner.hpp"
#include "formations/formations.hpp"
#include "routing/router.hpp"
#include "step/areas.hpp"
#include "step/stance.hpp"

// The phases of a step, in order. Each may read the whole world through `StepView`, and can write only what
// its own view adds. `RouteView`, which comes after `DecideView`, is with the router.
namespace harrier::detail {

/// How many bodies go into one job, in the phases that do little for each.
inline constexpr Index bodies_in_a_job = 4096;

/// A removed agent that an event may still have to name.
struct Departed {
    AgentId id{};
    std::uint64_t user_data = 0;
};

struct SenseView : StepView {
    std::span<const Departed> departed;

    Goals& goals;
    std::span<Alarm> alarm;
    std::vector<Thinker>& thinkers;
};

/// Follows the agents that are goals, and lists who thinks in this step.
void sense(const SenseView& step);

struct WatchView : StepView {
    const Goals& goals;

    std::span<Thinker> thinkers;
    std::span<Progress> progress;
    std::span<Holdup> holdup;
    std::span<EventSet> events;
};

/// Measures holdups, and says `stuck`, `too_slow` and `wrong_direction`.
void watch_progress(const WatchView& step);

struct DecideView : StepView {
    const Goals& goals;
    const Paths& paths;
    std::span<const Noise> noises;

    Rosters& tally;  ///< For its count of attackers, by those that think alone.
    std::span<Thinker> thinkers;
    std::span<Sequel> sequels;  ///< By thinker.
    std::span<Mind> mind;
    std::span<Marks> marks;
    std::span<Intent> intent;
    std::span<Outcome> outcome;
    std::span<Alarm> alarm;
    std::span<EventSet> events;
    CustomOrders& customs;
    const Formations& formations;
};

/// Asks each thinker's order for an intent.
void decide(const DecideView& step);
/// Runs the searches that orders asked for, one at a time, until `budget` is spent. Returns the work spent.
Work plan(const DecideView& step, Planner planner, Work budget);

/// Who have chosen one end of a breach as their post. It is scratch.
struct Claim {
    Index besiegers = 0;
    Index nearest = none;
};

struct SiegeView : StepView {
    const Goals& goals;
    const Paths& paths;
    const Overlay& overlay;
    std::span<const Thinker> thinkers;

    std::vector<Claim>& claims;
    std::span<Post> posts;
    std::span<Course> course;
    std::span<Holdup> holdup;
    std::span<Vec2f> facing;
    std::span<EventSet> events;
};

/// Spreads those whose ways lead through a wall along it, and says `blocked`. It drops their passages.
void besiege(const SiegeView& step, std::vector<Passage>& passages);

/// Who is on the links. It follows from the agents, or is scratch.
struct LinkTraffic {
    struct Disc {
        Vec2 center{};
        double radius = 0;
    };

    /// What this step's searches for a landing know of the bodies on the ground.
    struct Ground {
        int searches = 0;
        const BodyGrid* grid = nullptr;  ///< Null while the searches are too few to repay a sort.
        double top_speed = 0;
    };

    Ground ground;
    std::vector<Index> crossers;  ///< By rising slot. Some may since have left, or been removed.
    std::vector<Index> held_links;
    std::vector<Disc> discs;
};

struct PassageView : StepView {
    std::span<const Thinker> thinkers;

    LinkTraffic& traffic;
    Crowd& crowd;
    std::vector<Aloft>& aloft;
    Stance stance;
    std::span<Shape> shape;
    std::span<Overrides> overrides;
    std::span<std::uint8_t> needs_care;
    std::span<Vec2f> wanted;
    std::span<Alarm> alarm;
    std::span<EventSet> events;
};

/// Starts the moves that are no walk, such as the crossing of a link, and drops from the list those that must
/// wait.
void begin_passages(const PassageView& step, std::vector<Passage>& passages);
/// After the report: hands back to their orders those who have crossed a link.
void end_passages(const PassageView& step, std::span<const Event> events);

struct DashView : StepView {
    std::vector<Index>& dashers;  ///< By rising slot: those with an imposed velocity, or that the game hurls.
    std::span<std::uint8_t> nears_goal;
};

/// Lists the dashers, and has `report` look at every chase of which one is a part.
void watch_dashes(const DashView& step);

struct SteerView : StepView {
    const Goals& goals;
    const Paths& paths;

    Crowd& crowd;
    std::vector<GoalAim>& goal_aims;
    std::span<std::uint8_t> rests;
    std::span<Course> course;  ///< For the aims that follow a goal.
    std::span<float> rank;
    std::span<Vec2f> preferred;  ///< Empty if no body anticipates.
    std::span<Vec2f> wanted;
    std::span<Vec2f> facing;
    std::span<Alarm> alarm;
    std::span<Overrides> overrides;  ///< For the slopes of a graph.
    double frame_seconds = 0;        ///< For which the game will keep to a wanted velocity.
};

/// Turns courses into the velocities that bodies want.
void steer(const SteerView& step);

struct AvoidView : StepView {
    const Goals& goals;
    bool any_collide = false;
    std::span<const Index> dashers;

    Crowd& crowd;
    std::span<float> rank;
    std::span<Vec2f> allowed;
    std::span<Index> blocker;
    std::span<Passing> passing;
    std::span<std::uint8_t> rests;
};

/// Shortens and turns velocities where bodies touch, and has those that are blocked decide how to pass.
void avoid(const AvoidView& step);

struct MoveView : StepView {
    const Goals& goals;
    const Paths& paths;
    const Crowd& crowd;

    Stance stance;
    std::span<Vec2f> velocity;
    std::span<Vec2f> wanted;  ///< A wall takes momentum.
    std::span<Overrides> overrides;
    std::span<std::uint8_t> needs_care;
    std::span<Alarm> alarm;
    std::span<EventSet> events;
};

void move(const MoveView& step);

struct ReportView : StepView {
    const Goals& goals;
    std::span<const Departed> departed;

    std::span<Outcome> outcome;
    std::span<Marks> marks;
    std::span<Alarm> alarm;
    std::span<EventSet> events;
    std::vector<Event>& list;
    double frame_seconds = 0;  ///< That the game's last move of a body took.
};

/// Finds who has come within reach, and lists the step's events.
void report(const ReportView& step);

/// Whether it is held up by others that chase the same target, of whom some have reached it.
bool waits_in_pile(const Agents& agents, const Goals& goals, Index slot);

}  // namespace harrier::detail
