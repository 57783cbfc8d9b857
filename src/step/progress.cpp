#include "core/prefetch.hpp"
#include "crowd/right_of_way.hpp"
#include "routing/holdup.hpp"
#include "step/phases.hpp"

// Each test compares distances over whole spells, never speeds, so late and noisy positions do not fool it.
namespace harrier::detail {
namespace {

constexpr double seconds_until_stuck = 2;
/// Before this, it is not worth finding out why a body has made no stride.
constexpr double seconds_until_held_up = 0.3;
constexpr double seconds_to_close_in = 4;

/// A way that is shorter than this many seconds of walking is none.
constexpr double seconds_of_no_way = 0.01;

/// A body is moving if it gets a *stride* from where it was: this many seconds of walking, or half its
/// radius.
constexpr double seconds_in_a_stride = 0.15;
/// It is stuck once it should have made so many strides, and free again after making so many.
constexpr double strides_until_stuck = 5;
constexpr double strides_until_free = 4;

/// It is being carried away once it has lost this many radii, and this many seconds of walking.
constexpr double radii_carried = 4;
constexpr double seconds_carried = 0.4;

/// A chaser closes in if it gains this share of its pace, and is outrun by a target with this share of its
/// speed.
constexpr double least_closing_share = 0.005;
constexpr double outrunning_share = 0.8;

/// A look at one agent, some time after the last.
struct Look {
    const Agents& agents;
    EventSet& events;
    Index slot;
    Vec2 here;
    double elapsed;
    double pace;
};

bool is_trying_to_move(const Agents& agents, Index slot) {
    const Course& course = agents.course[slot];
    if (course.pace == 0 || agents.outcome[slot].reached) return false;
    // Besiegers behind the front rank wait for the wall too.
    if (agents.blocker[slot] != none && agents.has_post(agents.blocker[slot]) &&
        agents.settings[slot].breaches)
        return false;
    if (course.mode == Course::Mode::stand) return agents.overrides[slot].is_queue_stalled;
    if (course.mode == Course::Mode::along) return true;
    const double next_to_nothing = seconds_of_no_way * course.pace;
    const bool has_more_legs = course.wake_within > 0;
    return agents.remaining(slot) > course.stop_short + next_to_nothing &&
           (has_more_legs || distance(agents.position[slot], course.aim) > next_to_nothing);
}

/// The speed that it should be making. Turning on the spot and gathering speed are not being stuck.
double effort(const Look& look) {
    const AgentDef& settings = look.agents.settings[look.slot];
    const bool is_limited = !is_unlimited(settings.acceleration) || !is_unlimited(settings.turn_rate);
    const bool is_able = settings.acceleration > 0 && settings.turn_rate > 0;
    const bool is_free = look.agents.blocker[look.slot] == none;
    return is_limited && is_able && is_free ? length(look.agents.wanted[look.slot]) : look.pace;
}

void watch_for_stuck(const Look& look, Progress& progress) {
    const double stride = max_of(seconds_in_a_stride * look.pace, look.agents.shape[look.slot].radius / 2.0);
    if (length_squared(look.here - progress.origin) >
        square(progress.stuck ? strides_until_free * stride : stride)) {
        progress.origin = look.here;
        progress.trying = 0;
        progress.standing = 0;
        progress.expected = 0;
        progress.stuck = false;
    } else if (!progress.stuck) {
        progress.standing += static_cast<float>(look.elapsed);
        progress.trying += static_cast<float>(look.elapsed);
        progress.expected += static_cast<float>(effort(look) * look.elapsed);
        progress.stuck =
            progress.trying >= seconds_until_stuck && progress.expected >= strides_until_stuck * stride;
        if (progress.stuck && !is_going_back(look.agents.intent[look.slot]))
            look.events.add(EventKind::stuck);
    }
}

void watch_for_wrong_direction(const Look& look, Vec2 aim, Progress& progress) {
    const Agents& agents = look.agents;
    const double lost = distance(look.here, aim) - distance(progress.last, aim);
    // A heavy body that is still turning about is not being carried, nor is one that a crowd jostles.
    const bool is_own_doing = agents.overrides[look.slot].imposed_seconds == 0 &&
                              dot(agents.wanted[look.slot], aim - look.here) < 0;
    const bool is_jostled = agents.overrides[look.slot].imposed_seconds == 0 &&
                            (agents.blocker[look.slot] != none || !agents.passing[look.slot].is_calm());
    if (lost > 0 && (is_own_doing || is_jostled)) return;

    const double too_far =
        max_of(radii_carried * agents.shape[look.slot].radius, seconds_carried * look.pace);
    const double carried = progress.carried + lost;
    progress.carried = static_cast<float>(clamp(carried, 0, too_far));
    if (carried >= too_far && !progress.wrong_direction) look.events.add(EventKind::wrong_direction);
    progress.wrong_direction = carried >= too_far || (progress.wrong_direction && carried > 0);
}

void watch_for_too_slow(const Look& look, Index target, Progress& progress) {
    const Agents& agents = look.agents;
    if (progress.chasing == 0) progress.gap = static_cast<float>(agents.remaining(look.slot));
    progress.chasing += static_cast<float>(look.elapsed);
    if (progress.chasing < seconds_to_close_in) return;

    const double closed = progress.gap - agents.remaining(look.slot);
    const bool is_closing = closed > least_closing_share * look.pace * progress.chasing;
    // A way also grows when its target teleports or a door shuts, and speed is no cure for that.
    const bool is_outrun =
        length(agents.velocity[target]) > outrunning_share * length(agents.velocity[look.slot]);
    if (!is_closing && is_outrun && !progress.too_slow) {
        progress.too_slow = true;
        look.events.add(EventKind::too_slow);
    }
    progress.too_slow = progress.too_slow && !is_closing;
    progress.chasing = 0;
}

/// What only a thought reads has left the cache since the last.
void recall(const Agents& a, Index slot) {
    prefetch(a.mind[slot], a.mind[slot].band, a.intent[slot], a.route[slot], a.progress[slot],
             a.overrides[slot].link, a.holdup[slot]);
}

void look_ahead_in_queue(const WatchView& step, Thinker& thinker) {
    const Agents& agents = step.agents;
    const Index slot = thinker.slot;
    const Progress& progress = agents.progress[slot];
    thinker.waits_its_turn = progress.trying > seconds_until_held_up &&
                             (waits_in_pile(agents, step.goals, slot) || waits_its_turn(agents, slot));
    thinker.is_deep_in_queue = progress.standing > seconds_until_held_up && is_deep_in_queue(agents, slot);
}

void watch_agent(const WatchView& step, const Thinker& thinker) {
    const Index slot = thinker.slot;
    const Agents& agents = step.agents;
    Progress& progress = step.progress[slot];
    const Course& course = agents.course[slot];
    const Route& route = agents.route[slot];
    const Vec2 here = agents.position[slot];
    const Index target = agents.find(agents.intent[slot].target);
    // Each target gets a spell of chasing of its own.
    if (std::exchange(progress.quarry, target) != target) progress.chasing = 0;
    const Goal* goal = route.goal != none ? &step.goals[route.goal] : nullptr;

    if (!is_trying_to_move(agents, slot)) {
        // A pause while it waits for a way, or for room to run, does not end an episode.
        const bool is_paused = (goal != nullptr && !route.has_way) || agents.intent[slot].is_thwarted;
        if (!is_paused) progress = {.origin = here, .quarry = target};
        progress.last = here;
        return;
    }

    const double ground = step.ground_speed_factor(slot);
    const Look look{agents,
                    step.events[slot],
                    slot,
                    here,
                    agents.alarm[slot].elapsed(),
                    course.pace * (ground > 0 ? ground : 1)};
    if (thinker.waits_its_turn) progress.trying = progress.expected = 0;
    if (thinker.is_deep_in_queue) progress.standing = 0;
    watch_for_stuck(look, progress);
    if (course.mode == Course::Mode::to_aim && goal != nullptr) {
        watch_for_wrong_direction(look, course.tracked_goal != none ? goal->root.point : Vec2(course.aim),
                                  progress);
        const bool runs_at_it = target != none && goal->key.agent && agents.intent[slot].announces;
        if (runs_at_it && !agents.outcome[slot].cut_off && !progress.stuck)
            watch_for_too_slow(look, target, progress);
    }
    progress.last = here;
}

}  // namespace

bool waits_in_pile(const Agents& agents, const Goals& goals, Index slot) {
    const Index goal = agents.route[slot].goal;
    const Index blocker = agents.blocker[slot];
    if (agents.intent[slot].target && agents.passing[slot].kind == Passing::Kind::waiting) return true;
    return goal != none && blocker != none && agents.route[blocker].goal == goal &&
           goals[goal].pile.has_front;
}

void watch_progress(const WatchView& step) {
    // This reads the progress of others, so it must be over before any of that is written.
    step.jobs.split(count(step.thinkers), thinkers_in_a_job, [&](Index begin, Index end) {
        const std::span<Thinker> thinkers = step.thinkers.subspan(begin, end - begin);
        for (const Thinker& thinker : thinkers) recall(step.agents, thinker.slot);
        for (Thinker& thinker : thinkers) look_ahead_in_queue(step, thinker);
    });
    step.jobs.split(count(step.thinkers), thinkers_in_a_job, [&](Index begin, Index end) {
        for (const Thinker& thinker : step.thinkers.subspan(begin, end - begin)) {
            watch_holdup(step, step.goals, thinker.slot, step.holdup[thinker.slot]);
            watch_agent(step, thinker);
        }
    });
}

}  // namespace harrier::detail
