#include "step/phases.hpp"

// Two streams can plug a corridor from wall to wall, and then no shove clears it. So a body that makes no
// headway against one coming the other way shrinks, as others feel it, until it slips past.
namespace harrier::detail {
namespace {

constexpr double seconds_to_squeeze = 2;
constexpr double seconds_to_recover = 6;
/// As a share of the speed that it wants.
constexpr double crawl = 0.25;

/// Not `wanted`, which anticipation may have turned right round.
Vec2 intended_velocity(const Agents& agents, Index slot) {
    const Course& course = agents.course[slot];
    if (course.mode == Course::Mode::stand || agents.outcome[slot].reached) return {};
    const Vec2 aim = course.aim;
    return unit(course.mode == Course::Mode::along ? aim : aim - agents.position[slot]) * course.pace;
}

bool is_jammed(const Agents& agents, Index slot, double elapsed) {
    const Index other = agents.blocker[slot];
    if (other == none) return false;
    // Those that close in on one goal, or on each other, are not trying to pass.
    const AgentId target = agents.intent[slot].target;
    const AgentId their_target = agents.intent[other].target;
    const bool share_a_goal =
        target ? target == their_target : agents.route[slot].goal == agents.route[other].goal;
    if (share_a_goal || agents.find(target) == other || agents.find(their_target) == slot) return false;
    const Vec2 headway = agents.position[slot] - agents.progress[slot].last;
    const Vec2 intended = intended_velocity(agents, slot);
    return dot(intended, intended_velocity(agents, other)) < 0 &&
           dot(headway, intended) < crawl * length_squared(intended) * elapsed;
}

}  // namespace

void watch_for_jams(const WatchView& step) {
    const Agents& agents = step.agents;
    step.jobs.split(count(step.thinkers), bodies_in_a_job / 4, [&](Index begin, Index end) {
        for (const Thinker& thinker : step.thinkers.subspan(begin, end - begin)) {
            const double elapsed = agents.alarm[thinker.slot].elapsed();
            const double rate =
                is_jammed(agents, thinker.slot, elapsed) ? 1 / seconds_to_squeeze : -1 / seconds_to_recover;
            // A rise is rounded up, so that even the shortest step counts.
            const double change = rate * elapsed * full_squeeze + (rate > 0 ? 1 : 0);
            std::uint8_t& squeeze = step.squeeze[thinker.slot];
            squeeze = static_cast<std::uint8_t>(clamp(squeeze + change, 0, full_squeeze));
        }
    });
}

}  // namespace harrier::detail
