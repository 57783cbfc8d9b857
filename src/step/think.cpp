#include <algorithm>

#include "orders/orders.hpp"
#include "step/simulation.hpp"

// The phases in which agents think. Each agent does so every few steps, and sooner when something is about to
// happen; between thoughts it only follows its course.
namespace harrier::detail {
namespace {

/// Tactics' own searches get this small a part of the work budget, as each also leads to a search for a path.
constexpr Work budget_per_share_of_plans = 64;

void wake_for_departed(Agents& agents) {
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        const Mind& mind = agents.mind[slot];
        const AgentId aimed_at = agents.intent[slot].target;
        if ((mind.has_target && agents.find(mind.target) == none) ||
            (aimed_at && agents.find(aimed_at) == none)) {
            agents.wake(slot);
        }
    }
}

void list_thinkers(Simulation& simulation, double seconds) {
    Agents& agents = simulation.agents;
    const auto passed = static_cast<float>(seconds);
    simulation.thinkers.clear();
    simulation.thinkers.reserve(agents.position.capacity());
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        float& left = agents.alarm[slot].left;
        if (left > 0) {
            left -= passed;
        } else if (agents.shape[slot].alive) {
            simulation.thinkers.push_back({slot});
        }
    }
}

/// Cuts every doze to a sleep.
void rouse(Agents& agents) {
    for (Alarm& alarm : agents.alarm) {
        const auto cut =
            static_cast<float>(std::floor(max_of(alarm.left, 0) / longest_sleep) * longest_sleep);
        alarm = {alarm.left - cut, alarm.set_to - cut};
    }
}

void adopt(const Intent& intent, Agents& agents, Index slot) {
    Intent& old = agents.intent[slot];
    Route& route = agents.route[slot];
    if (!same_destination(intent, old)) {
        route.reached = false;
        route.cut_off = false;
        agents.progress[slot].chasing = 0;
    }
    const bool turns_otherwise = intent.faces_target != old.faces_target;
    old = intent;
    if (turns_otherwise) agents.refresh(slot);
}

void think(Simulation& simulation, Thinker& thinker, double elapsed, double seconds, Planner* planner) {
    Agents& agents = simulation.agents;
    const Index slot = thinker.slot;
    const Navigator& navigator = simulation.navigator(slot);
    Decision decision{agents,
                      simulation.rosters,
                      navigator,
                      simulation.router.goals,
                      simulation.noises,
                      slot,
                      elapsed,
                      seconds,
                      planner};
    adopt(decide_order(agents.order(slot), decision), agents, slot);
    agents.alarm[slot] = next_alarm(slot, decision.restless ? 0 : 1, simulation.clock.steps, seconds);
    thinker.may_doze = decision.may_doze && !decision.restless;
    thinker.changes_goal = !simulation.router.has_right_goals(agents, navigator, slot);
    thinker.wants_planner = decision.wants_planner;
}

}  // namespace

void sense(Simulation& simulation, double seconds) {
    if (!simulation.departed.empty()) wake_for_departed(simulation.agents);
    simulation.rosters.update(simulation.agents);
    const GoalContext context{simulation.agents, simulation.rosters, simulation.navigators};
    const bool one_jumped = simulation.router.goals.track(context, seconds);
    if (one_jumped) rouse(simulation.agents);
    list_thinkers(simulation, seconds);
    watch_for_jams(simulation);
}

void decide(Simulation& simulation, double seconds) {
    simulation.jobs.split(count(simulation.thinkers), thinkers_in_a_job, [&](Index begin, Index end) {
        for (Thinker& thinker : std::span(simulation.thinkers).subspan(begin, end - begin)) {
            const Alarm alarm = simulation.agents.alarm[thinker.slot];
            const double elapsed = alarm.set_to - alarm.left;
            watch_progress(simulation, thinker.slot, elapsed);
            think(simulation, thinker, elapsed, seconds, nullptr);
        }
    });
    simulation.noises.clear();
}

void plan(Simulation& simulation, double seconds) {
    const Work share = simulation.work_budget / budget_per_share_of_plans;
    Work& debt = simulation.plan_debt;
    debt = std::max<Work>(debt - share, 0);

    // Who is served first changes from step to step, so that none waits for ever.
    const std::size_t total = simulation.thinkers.size();
    const std::uint64_t first = mix(static_cast<std::uint64_t>(simulation.clock.steps)) >> 32;
    for (std::size_t turn = 0; turn < total && debt < share; ++turn) {
        Thinker& thinker = simulation.thinkers[(first + turn) % total];
        if (!thinker.wants_planner) continue;
        simulation.planner.router = &simulation.router;
        think(simulation, thinker, 0, seconds, &simulation.planner);
        const Work spent = simulation.planner.take_spent();
        debt += spent;
        simulation.router.spent += spent;
    }
}

void route(Simulation& simulation, double seconds) {
    simulation.router.route(
        simulation.thinkers,
        {simulation.agents, simulation.rosters, simulation.navigators, simulation.jobs, seconds,
         simulation.clock.steps,
         simulation.work_budget - std::min(simulation.plan_debt, simulation.work_budget / 2)});
}

}  // namespace harrier::detail
