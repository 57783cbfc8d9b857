#include <algorithm>
#include <array>

#include "core/runs.hpp"
#include "crowd/veer.hpp"
#include "routing/graph_ways.hpp"
#include "step/directions.hpp"
#include "step/phases.hpp"

// From courses to velocities: `preferred`, then `wanted`, then `allowed`.
namespace harrier::detail {
namespace {

/// A goal this many seconds off is too far to brake for.
constexpr double seconds_to_far_goal = 100;

/// A heavy body that has overrun a moving goal takes this long to fall back, or it would surge to and fro.
constexpr double seconds_to_fall_back = 0.1;

/// A course, as it stands in this step.
struct Heading {
    Vec2 direction{};
    double stretch = 0;     ///< How far it may go that way.
    double goal_speed = 0;  ///< How fast the end of that stretch is moving on.
    Vec2 facing = direction;
};

/// A body with no way comes after all that have one. Of two that flee, the farther from its threat is in
/// front.
float rank_without_way(const Agents& agents, Index slot) {
    const Index threat = agents.mind[slot].has_target ? agents.find(agents.mind[slot].target) : none;
    const double lead = threat == none ? 0 : distance(agents.position[slot], agents.position[threat]);
    return static_cast<float>(largest_length + square(largest_length) / (1 + lead));
}

float standing_rank(const Course& course) { return course.holds_ground ? 0 : idle_rank; }

inline Heading read_bare_course(const SteerView& step, Index slot) {
    const Agents& agents = step.agents;
    const Goals& goals = step.goals;
    Course& course = step.course[slot];
    if (course.mode != Course::Mode::to_aim) {
        const bool moves = course.mode == Course::Mode::along && course.pace > 0;
        step.rank[slot] = moves ? rank_without_way(agents, slot) : standing_rank(course);
        return course.mode == Course::Mode::along ? Heading{course.aim, largest_length} : Heading{};
    }

    Vec2 goal_velocity{};
    if (course.tracked_goal != none) {
        goal_velocity = goals[course.tracked_goal].velocity;
        course.aim = step.goal_aims[course.tracked_goal].point;
    }
    // In floats, as `Crowd::cruise` has them.
    const Vec2f offset = course.aim - agents.position[slot];
    const float span = sqrtf(offset.x * offset.x + offset.y * offset.y);
    const double way = span + course.way_beyond_aim;
    step.rank[slot] = static_cast<float>(max_of(way, 0));
    if (span < course.wake_within) step.alarm[slot].ring();
    if (span == 0) return {};
    const Vec2 direction{offset.x / span, offset.y / span};
    const double stretch = course.stop_short > 0 ? clamp(way - course.stop_short, 0, span) : span;
    Heading heading{direction, stretch, dot(goal_velocity, direction)};
    if (course.tracked_goal != none && agents.blocker[slot] != none) {
        const Pile& pile = goals[course.tracked_goal].pile;
        if (pile.drift != Vec2{}) heading.direction = pile.bend(direction);
    }
    return heading;
}

/// Its course, as what it does about other bodies changes it.
inline Heading read_course(const SteerView& step, Index slot) {
    Heading heading = read_bare_course(step, slot);
    const Passing& passing = step.agents.passing[slot];
    if (passing.goes_round() && heading.stretch > 0) return {passing.velocity, largest_length};
    if (passing.veer != 0) heading.direction = veered(heading.direction, passing.veer);
    return heading;
}

double pace_on_ground(const SteerView& step, Index slot) {
    return step.course[slot].pace * step.ground_speed_factor(slot);
}

Vec2 straight_velocity(const Heading& heading, double pace, double seconds) {
    return heading.direction * min_of(pace, heading.stretch / seconds);
}

/// The direction that it has been told to face, if any.
std::optional<Vec2> told_facing(const Agents& agents, Index slot) {
    const Overrides& overrides = agents.overrides[slot];
    const Vec2 here = agents.spot(slot).point;
    if (overrides.look == Overrides::Look::at_point) return overrides.look_point - here;
    const bool by_order = overrides.look == Overrides::Look::ahead;
    if (by_order && !agents.intent[slot].faces_target) return std::nullopt;
    const Index other = agents.find(by_order ? agents.mind[slot].target : overrides.look_agent);
    if (other == none) return std::nullopt;
    return agents.spot(other).point - here;
}

/// A goal too far off to brake for.
DriveGoal run_along(Vec2 direction, double speed) {
    return {direction * (seconds_to_far_goal * speed), 0, speed};
}

/// What a body with limits is to do: stop at its aim, run through it, or fall in with a moving goal.
DriveGoal drive_goal(const Agents& agents, Index slot, const Heading& heading, DriveLimits& limits,
                     double seconds) {
    const Course& course = agents.course[slot];
    if (heading.goal_speed > 0 && heading.stretch > 0) {
        const double excess = heading.stretch - heading.goal_speed * seconds;
        const double closing =
            excess > 0
                ? min_of(excess / seconds, std::sqrt(limits.acceleration * excess))
                : excess / max_of(seconds, is_unlimited(limits.acceleration) ? 0 : seconds_to_fall_back);
        limits.speed = clamp(heading.goal_speed + closing, 0, limits.speed);
        return {heading.direction * (heading.stretch + limits.speed), 0, limits.speed};
    }
    if (course.mode == Course::Mode::along) return run_along(heading.direction, limits.speed);
    return {heading.direction * heading.stretch, 0, course.end_speed};
}

/// Where a body that crosses a link is heading.
Vec2 crossing_velocity(const Agents& agents, Index slot, double seconds) {
    if (agents.settings[slot].speed == 0 || agents.overrides[slot].carrier != Overrides::Carrier::time)
        return {};
    const Vec2 offset = agents.position[slot] - agents.spot(slot).point;
    if (agents.shape[slot].moved_by == MovedBy::game)
        return limit_length(offset / seconds, agents.course[slot].pace);
    return offset / max_of(agents.overrides[slot].link_seconds, seconds);
}

/// The velocity to which anticipation has bent its own, if it has.
std::optional<Vec2> bent_velocity(const Agents& agents, Index slot, Vec2f straight) {
    if (agents.settings[slot].avoidance != Avoidance::anticipate) return std::nullopt;
    const Vec2 preferred = agents.preferred[slot];
    return preferred == Vec2(straight) ? std::nullopt : std::optional(preferred);
}

/// Follows its course as well as its limits and its habits let it.
DriveState drive_on(const SteerView& step, Index slot, DriveState state, const Heading& heading,
                    DriveLimits limits) {
    const Agents& agents = step.agents;
    const double seconds = step.seconds;
    const AgentDef& settings = agents.settings[slot];
    const Course::Mode mode = agents.course[slot].mode;
    DriveGoal goal{};
    const std::optional<Vec2> bent =
        bent_velocity(agents, slot, straight_velocity(heading, limits.speed, seconds));
    if (bent) {
        limits.speed = min_of(length(*bent), mode == Course::Mode::stand ? settings.speed : limits.speed);
        goal = run_along(unit(*bent), limits.speed);
    } else {
        goal = drive_goal(agents, slot, heading, limits, seconds);
    }
    if (settings.directions != Directions::any) {
        const bool has_aim = mode == Course::Mode::to_aim && !bent;
        goal = goal_in_allowed_direction(
            step, slot, goal, has_aim ? std::optional(heading.direction * heading.stretch) : std::nullopt,
            limits);
    }
    state = drive(state, goal, limits, seconds);
    const bool turns_on_the_spot =
        mode == Course::Mode::along && limits.speed == 0 && state.velocity == Vec2{};
    if (turns_on_the_spot && agents.intent[slot].speed_factor == 0) {
        state.facing = turn_toward(agents.facing[slot], heading.direction, settings.turn_rate * seconds);
    }
    return state;
}

/// The game keeps to a velocity for a whole frame, and in a long one that must not overshoot the aim.
double pace_for_frame(const SteerView& step, Index slot, const Heading& heading) {
    const double pace = pace_on_ground(step, slot);
    if (step.frame_seconds <= step.seconds || step.agents.shape[slot].moved_by != MovedBy::game ||
        heading.stretch == 0)
        return pace;
    const double goal_moves = max_of(heading.goal_speed, 0) * (step.frame_seconds - step.seconds);
    return min_of(pace, (heading.stretch + goal_moves) / step.frame_seconds);
}

/// Steers a body that has limits, habits, or something that overrides its course.
void steer_with_care(const SteerView& step, Index slot) {
    const Agents& agents = step.agents;
    const double seconds = step.seconds;
    const AgentDef& settings = agents.settings[slot];
    const Overrides& overrides = agents.overrides[slot];
    const Heading heading = read_course(step, slot);
    const std::optional<Vec2> told = told_facing(agents, slot);
    const Vec2 facing = unit(agents.facing[slot], {1, 0});

    DriveState state{agents.wanted[slot], facing};
    if (overrides.link != none) {
        state.velocity = crossing_velocity(agents, slot, seconds);
        state.facing = turn_toward(facing, state.velocity, settings.turn_rate * seconds);
    } else if (overrides.imposed_seconds > 0) {
        state.velocity = overrides.imposed_velocity * min_of(overrides.imposed_seconds / seconds, 1);
        step.rank[slot] = 0;
    } else {
        // A body that faces something else strafes, so its turn rate does not bind its travel.
        const DriveLimits limits{pace_for_frame(step, slot, heading), settings.acceleration,
                                 told ? infinity : settings.turn_rate};
        state = drive_on(step, slot, state, heading, limits);
    }
    if (told) state.facing = turn_toward(facing, *told, settings.turn_rate * seconds);

    step.wanted[slot] = state.velocity;
    if (!overrides.heading_reported) step.facing[slot] = state.facing;
}

/// A target that stands still holds its ground, or its chasers would shove it about.
void favor_targets(const Agents& agents, const Goals& goals, std::span<float> ranks, float latest_rank) {
    for (const Index goal : goals.of_agents()) {
        const Index target = agents.find(goals[goal].key.agent);
        if (target == none) continue;
        float& rank = ranks[target];
        rank = rank == idle_rank ? 0 : static_cast<float>(min_of(rank, latest_rank));
    }
}

CrowdStep crowd_step(const StepView& step) {
    return {step.agents,
            step.navigators.meshes(),
            step.jobs,
            step.seconds,
            step.number,
            step.surroundings.has_heights(),
            step.surroundings.has_tall_bodies};
}

void gauge_climbs(const SteerView& step) {
    for (Index slot = 0; slot < step.agents.slots(); ++slot) {
        const Climb ahead = climb_ahead(step.agents, step.goals, step.paths, slot);
        const double share = ahead.rise == 0 ? 1 : ahead.run / length(Vec2{ahead.run, ahead.rise});
        step.overrides[slot].ground_share = static_cast<float>(share);
    }
}

/// Steers a body that turns and stops at once.
void steer_nimbly(const SteerView& step, Index slot) {
    const Heading heading = read_course(step, slot);
    step.wanted[slot] = straight_velocity(heading, pace_on_ground(step, slot), step.seconds);
    const bool can_turn = step.course[slot].pace > 0 || step.agents.settings[slot].speed > 0;
    if (heading.stretch > 0 && can_turn) step.facing[slot] = heading.facing;
}

bool takes_care(const Agents& agents, Index slot) {
    return agents.needs_care[slot] != 0 || agents.course[slot].faces_target;
}

/// Whether nothing but its course can move or turn a body.
bool is_left_alone(const Agents& agents, Index slot) {
    const Overrides& overrides = agents.overrides[slot];
    return agents.shape[slot].moved_by == MovedBy::harrier && overrides.link == none &&
           overrides.imposed_seconds == 0 && overrides.look == Overrides::Look::ahead;
}

bool stands_on(const Agents& agents, Index slot) {
    const Course& course = agents.course[slot];
    return course.mode == Course::Mode::stand && !course.faces_target &&
           Vec2(agents.wanted[slot]) == Vec2{} && Vec2(agents.allowed[slot]) == Vec2{} &&
           agents.passing[slot].is_calm() && agents.footing[slot].room >= 0 && is_left_alone(agents, slot);
}

/// Where bodies anticipate, one that takes care only says what it prefers, until that has been bent.
void steer_one(const SteerView& step, Index slot) {
    const bool may_be_bent = !step.preferred.empty();
    if (stands_on(step.agents, slot)) {
        step.rank[slot] = standing_rank(step.course[slot]);
        step.rests[slot] = 1;
    } else if (!takes_care(step.agents, slot)) {
        steer_nimbly(step, slot);
    } else if (may_be_bent) {
        step.preferred[slot] =
            straight_velocity(read_course(step, slot), pace_on_ground(step, slot), step.seconds);
        return;
    } else {
        steer_with_care(step, slot);
    }
    if (may_be_bent) step.preferred[slot] = step.wanted[slot];
}

/// Each is where its goal will be after this step, or a chaser would always be one step behind.
void aim_at_goals(const SteerView& step) {
    const std::vector<Goal>& goals = step.goals.state().goals.items;
    step.goal_aims.reserve(goals.capacity());
    step.goal_aims.resize(goals.size());
    for (const Index index : step.goals.of_agents()) {
        const Goal& goal = goals[index];
        step.goal_aims[index] = {goal.root.point + goal.velocity * step.seconds, goal.pile.drift != Vec2{}};
    }
}

Cruise cruise_of(const SteerView& step) {
    const bool is_uneven = step.surroundings.has_slow_ground || step.surroundings.has_slopes;
    return {step.agents,
            step.goal_aims.data(),
            static_cast<float>(is_uneven ? infinity : 2 * step.seconds),
            step.course.data(),
            step.rank.data(),
            step.preferred.empty() ? nullptr : step.preferred.data(),
            step.wanted.data(),
            step.facing.data(),
            step.rests.data()};
}

void anticipate(const SteerView& step) {
    favor_targets(step.agents, step.goals, step.rank, idle_rank);
    CrowdStep crowd = crowd_step(step);
    crowd.preferred = step.preferred;
    crowd.rests = step.rests;
    step.crowd.anticipate(crowd);
    step.jobs.split(step.agents.slots(), bodies_in_a_job, [&](Index begin, Index end) {
        for_each_with(step.rests, 0, begin, end, [&](Index slot) {
            const bool is_bent =
                bits_as<std::uint64_t>(step.preferred[slot]) != bits_as<std::uint64_t>(step.wanted[slot]);
            if (is_bent || takes_care(step.agents, slot)) steer_with_care(step, slot);
        });
    });
}

}  // namespace

void steer(const SteerView& step) {
    if (step.surroundings.has_slopes && !step.surroundings.has_level()) gauge_climbs(step);
    aim_at_goals(step);
    const Cruise cruise = cruise_of(step);
    step.jobs.split(step.agents.slots(), bodies_in_a_job, [&](Index begin, Index end) {
        std::fill(step.rests.begin() + begin, step.rests.begin() + end, 0);
        std::array<Index, bodies_in_a_batch> others;
        for (; begin < end; begin += count(others)) {
            const Index left =
                step.crowd.cruise(cruise, begin, std::min(begin + count(others), end), others.data());
            for (const Index slot : std::span(others).first(left)) steer_one(step, slot);
        }
    });
    if (!step.preferred.empty()) anticipate(step);
}

void avoid(const AvoidView& step) {
    if (!step.any_collide) {
        std::copy(step.agents.wanted.begin(), step.agents.wanted.end(), step.allowed.begin());
        return;
    }
    // A target that walks goes ahead of its chasers, or their pile would hold it for ever.
    favor_targets(step.agents, step.goals, step.rank, first_rank);
    CrowdStep crowd = crowd_step(step);
    crowd.allowed = step.allowed;
    crowd.blocker = step.blocker;
    crowd.rank = step.rank;
    crowd.passing = step.passing;
    crowd.rests = step.rests;
    crowd.dashers = step.dashers;
    step.crowd.push(crowd);
}

}  // namespace harrier::detail
