#include "step/phases.hpp"

// Each agent thinks every few steps, and sooner when something is about to happen. Between thoughts it only
// follows its course.
namespace harrier::detail {
namespace {

void wake_for_departed(const SenseView& step) {
    const Agents& agents = step.agents;
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        const Mind& mind = agents.mind[slot];
        const AgentId aimed_at = agents.intent[slot].target;
        if ((mind.has_target && agents.find(mind.target) == none) ||
            (aimed_at && agents.find(aimed_at) == none))
            step.alarm[slot].ring();
    }
}

void cut_dozes_to_sleeps(std::span<Alarm> alarms) {
    for (Alarm& alarm : alarms) {
        const auto cut =
            static_cast<float>(std::floor(max_of(alarm.left, 0) / longest_sleep) * longest_sleep);
        alarm = {alarm.left - cut, alarm.set_to - cut};
    }
}

/// Counts down the alarms from `slot` on, up to the first that is due, and returns that.
Index sleep_on(std::span<Alarm> alarms, Index slot, float seconds) {
    auto due = alarms.begin() + slot;
    for (; due != alarms.end() && due->left > 0; ++due) due->left -= seconds;
    return static_cast<Index>(due - alarms.begin());
}

void list_thinkers(const SenseView& step) {
    const auto passed = static_cast<float>(step.seconds);
    const std::span<Alarm> alarms = step.alarm;
    step.thinkers.clear();
    step.thinkers.reserve(step.agents.position.capacity());
    for (Index slot = 0;; ++slot) {
        slot = sleep_on(alarms, slot, passed);
        if (slot == count(alarms)) return;
        const Agents& a = step.agents;
        if (!a.shape[slot].alive || (a.needs_care[slot] != 0 && a.is_groundless(slot))) continue;
        step.thinkers.push_back({slot});
    }
}

}  // namespace

void sense(const SenseView& step) {
    if (!step.departed.empty()) wake_for_departed(step);
    const bool one_jumped = step.goals.track(step, step.seconds);
    if (one_jumped) cut_dozes_to_sleeps(step.alarm);
    list_thinkers(step);
}

}  // namespace harrier::detail
