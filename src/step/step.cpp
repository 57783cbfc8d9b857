#include <algorithm>

#include "step/simulation.hpp"

// The one place that hands each phase the arrays that it may write.
namespace harrier::detail {
namespace {

/// Tactics' own searches get this small a part of the work budget, as each also leads to a search for a path.
constexpr Work budget_per_share_of_plans = 64;

/// A longer call of `step` is a leap in time, and says nothing of how the game moves its bodies.
constexpr double longest_frame = 0.25;

void think(Simulation& simulation, const StepView& step) {
    Agents& a = simulation.agents;
    Router& router = simulation.router;
    sense({step, simulation.departed, router.goals, a.alarm, simulation.thinkers});

    watch_progress({step, router.goals, simulation.thinkers, a.progress, a.holdup, a.pending_events});

    simulation.sequels.reserve(simulation.thinkers.capacity());
    simulation.sequels.resize(simulation.thinkers.size());
    const DecideView decisions{step,
                               router.goals,
                               router.paths,
                               simulation.noises,
                               simulation.rosters,
                               simulation.thinkers,
                               simulation.sequels,
                               a.mind,
                               a.marks,
                               a.intent,
                               a.outcome,
                               a.alarm,
                               a.pending_events,
                               simulation.customs,
                               simulation.formations};
    simulation.customs.time = simulation.clock.time;
    decide(decisions);
    const Work share = simulation.work_budget / budget_per_share_of_plans;
    const Work debt = std::max<Work>(simulation.plan_debt - share, 0);
    const Work planned = plan(decisions, {simulation.scout, simulation.pack, a.mind}, share - debt);
    simulation.plan_debt = debt + planned;
    router.spent += planned;
    simulation.noises.clear();

    simulation.passages.clear();
    const Work budget = simulation.work_budget - std::min(simulation.plan_debt, simulation.work_budget / 2);
    const Work spent_before = router.spent;
    router.route(simulation.thinkers, {step, a.route, a.course, a.outcome, a.nears_goal, a.alarm, a.holdup,
                                       a.pending_events, simulation.passages, budget});
    simulation.pricing.is_busy =
        2 * (router.spent - spent_before) >= budget || router.bypasses.state().asker != none;
    simulation.formations.advance(
        {step, router.goals, router.paths, a.mind, a.course, a.height, a.alarm, a.holdup},
        simulation.thinkers);
    if (a.posts.empty()) return;
    besiege({step, router.goals, router.paths, simulation.overlay, simulation.thinkers, simulation.claims,
             a.posts, a.course, a.holdup, a.facing, a.pending_events},
            simulation.passages);
}

void act(Simulation& simulation, const StepView& step, double frame_seconds) {
    Agents& a = simulation.agents;
    const Goals& goals = simulation.router.goals;
    const PassageView passages{
        step,    simulation.thinkers, simulation.traffic, simulation.crowd, a.aloft, Stance(a),
        a.shape, a.overrides,         a.needs_care,       a.wanted,         a.alarm, a.pending_events};
    begin_passages(passages, simulation.passages);
    simulation.router.pass(simulation.passages, a.route);

    watch_dashes({step, simulation.dashers, a.nears_goal});
    a.preferred.resize(simulation.census.anticipating > 0 ? a.position.capacity() : 0);
    steer({step, goals, simulation.router.paths, simulation.crowd, simulation.goal_aims, a.rests, a.course,
           a.rank, a.preferred, a.wanted, a.facing, a.alarm, a.overrides, frame_seconds});
    avoid({step, goals, simulation.census.colliding > 0, simulation.dashers, simulation.crowd, a.rank,
           a.allowed, a.blocker, a.passing, a.rests});
    move({step, goals, simulation.router.paths, simulation.crowd, Stance(a), a.velocity, a.wanted,
          a.overrides, a.needs_care, a.alarm, a.pending_events});

    const std::size_t earlier_events = simulation.events.size();
    report({step, goals, simulation.departed, a.outcome, a.marks, a.alarm, a.pending_events,
            simulation.events, frame_seconds});
    end_passages(passages, std::span(simulation.events).subspan(earlier_events));
}

void remove_collected(Simulation& simulation, std::span<const Event> events) {
    Agents& agents = simulation.agents;
    for (const Event& event : events) {
        const Index target = event.kind == EventKind::caught ? agents.find(event.target) : none;
        if (target == none || !agents.marks[target].is_collected) continue;
        const Index collector = agents.find(event.agent);
        if (collector != none && !agents.intent[collector].collects) continue;
        if (collector != none) agents.mind[collector].has_target = false;
        remove_agent(simulation, target);
    }
}

}  // namespace

void advance(Simulation& simulation, double seconds, double frame_seconds) {
    widen_plane(simulation);
    lay_obstacles(simulation);
    mend(simulation);
    reweigh(simulation, seconds);
    simulation.rosters.update(simulation.agents);
    const std::size_t earlier_events = simulation.events.size();
    const StepView step{simulation.view(), simulation.jobs, seconds, simulation.clock.steps};
    think(simulation, step);
    act(simulation, step, min_of(frame_seconds, longest_frame));

    simulation.departed.clear();
    remove_collected(simulation, std::span(simulation.events).subspan(earlier_events));
    simulation.clock.time += seconds;
    ++simulation.clock.steps;
    ++simulation.revision;
}

}  // namespace harrier::detail
