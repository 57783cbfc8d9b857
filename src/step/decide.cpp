#include "crowd/manners.hpp"
#include "decision/targets.hpp"
#include "orders/orders.hpp"
#include "step/phases.hpp"

namespace harrier::detail {
namespace {

/// More thinkers than this in a step, if they are over a quarter of all, are a rush.
constexpr Index thinkers_in_a_rush = 512;

Decision begin_decision(const DecideView& step, const Thinker& thinker) {
    const Index slot = thinker.slot;
    return {.agents = step.agents,
            .rosters = step.rosters,
            .navigator = step.navigator(slot),
            .goals = step.goals,
            .paths = step.paths,
            .noises = step.noises,
            .formations = step.formations,
            .self = slot,
            .elapsed = step.agents.alarm[slot].elapsed(),
            .seconds = step.seconds,
            .step_number = step.number,
            .mind = step.mind[slot],
            .marks = step.marks[slot],
            .outcome = step.outcome[slot],
            .events = step.events[slot],
            .restless = thinker.is_restless != 0};
}

/// With no order, all that a thought does is count how long the body has stood. That must be exact only for
/// one that cannot be moved.
int sleeps_after(const Decision& decision) {
    constexpr double share_of_time_stood = 0.5;
    if (decision.restless) return 0;
    const Agents& agents = decision.agents;
    if (!std::holds_alternative<Stop>(agents.order(decision.self)) || is_fixed(agents.shape[decision.self]))
        return 1;
    const double sleeps = share_of_time_stood * agents.holdup[decision.self].seconds / longest_sleep;
    return static_cast<int>(clamp(sleeps, 1, sleeps_in_a_slumber));
}

void adopt(const Intent& intent, const Decision& decision, const DecideView& step, Thinker& thinker) {
    const Index slot = thinker.slot;
    assert(is_bounded(intent.point) && is_amount(intent.speed_factor) && intent.reach >= 0);
    assert(intent.move != Intent::Move::to_target || step.agents.find(intent.target) != none);
    if (!same_destination(intent, step.intent[slot])) step.outcome[slot] = {};
    if (!intent.announces) step.outcome[slot].reached = false;
    step.intent[slot] = intent;
    step.alarm[slot] = next_alarm(slot, sleeps_after(decision), step.number, step.seconds);
    thinker.may_doze = decision.may_doze && !decision.restless;
    thinker.changes_goal = !has_right_goals(step, step.goals, slot);
}

Intent think(Decision& decision) { return decide_order(decision.agents.order(decision.self), decision); }

/// First thoughts about a large team are dear, so in a rush each waits for the agent's usual turn.
bool sits_out_rush(const Decision& decision) {
    const Mind& mind = decision.mind;
    if (mind.has_target || mind.band >= 0 || !std::holds_alternative<std::monostate>(mind.memory))
        return false;
    const Target* target = target_of(decision.agents.order(decision.self));
    return target != nullptr && is_large(*target, decision) &&
           !is_its_turn(decision.self, decision.step_number, decision.seconds);
}

}  // namespace

void decide(const DecideView& step) {
    const bool is_rush = count(step.thinkers) > std::max(thinkers_in_a_rush, step.agents.living() / 4);
    step.jobs.split(count(step.thinkers), thinkers_in_a_job, [&](Index begin, Index end) {
        for (Index i = begin; i < end; ++i) {
            Thinker& thinker = step.thinkers[i];
            Decision decision = begin_decision(step, thinker);
            const Intent intent =
                is_rush && sits_out_rush(decision) ? hold(Reason::choosing_target) : think(decision);
            if (decision.thinks_again) {
                decision.defer_to(think);
                decision.restless = false;
            }
            step.sequels[i] = decision.sequel;
            thinker.is_restless = decision.restless;
            thinker.is_deferred = decision.is_deferred;
            if (!decision.is_deferred) adopt(intent, decision, step, thinker);
        }
    });

    for (Index i = 0; i < count(step.thinkers); ++i) {
        Thinker& thinker = step.thinkers[i];
        if (!thinker.is_deferred) continue;
        Decision decision = begin_decision(step, thinker);
        decision.customs = &step.customs;
        decision.is_alone = true;
        const Intent intent = step.sequels[i](decision);
        step.sequels[i] = decision.sequel;
        step.tally.count_attacker(step.intent[thinker.slot], -1);
        step.tally.count_attacker(intent, 1);
        adopt(intent, decision, step, thinker);
    }
}

Work plan(const DecideView& step, Planner planner, Work budget) {
    // Who is served first changes from step to step, so that none waits for ever.
    const std::size_t total = step.thinkers.size();
    const std::uint64_t first = mix(static_cast<std::uint64_t>(step.number)) >> 32;
    std::size_t i = total > 0 ? first % total : 0;
    Work spent = 0;
    for (std::size_t turn = 0; turn < total && spent < budget; ++turn, i = i + 1 < total ? i + 1 : 0) {
        if (step.sequels[i] == nullptr) continue;
        Decision decision = begin_decision(step, step.thinkers[i]);
        decision.elapsed = 0;
        decision.planner = &planner;
        decision.is_alone = true;
        const Intent intent = step.sequels[i](decision);
        adopt(intent, decision, step, step.thinkers[i]);
        spent += planner.take_spent();
    }
    return spent;
}

}  // namespace harrier::detail
