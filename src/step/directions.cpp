#include "step/directions.hpp"

// Any offset is two runs along allowed directions, in either order. A body takes the one that keeps its aim
// in plain sight, so the way that routing found stays good, and every step shortens it.
namespace harrier::detail {
namespace {

/// A body that has only a direction keeps to its run until that is shorter than this share of the other.
constexpr double share_to_keep_run = 0.6;

/// It takes a bend slowly enough to stray by no more than this share of the run that follows, so it cannot
/// orbit.
constexpr double stray_share = 0.125;

class Runs {
public:
    Runs(const StepView& step, Index slot, std::optional<Vec2> sight, double look_ahead)
        : navigator_(step.navigator(slot)),
          here_(place_of(step.agents, slot)),
          height_(step.agents.height[slot]),
          sight_(sight),
          look_ahead_(look_ahead) {}

    [[nodiscard]] bool is_good(Vec2 run) const {
        if (run == Vec2{}) return false;
        const Probe ahead = navigator_.probe(here_, height_, here_.point + limit_length(run, look_ahead_));
        return !ahead.blocked && (!sight_ || sees_aim_from(ahead.end));
    }

    /// A graph's link that was made by hand leads through what blocks sight.
    [[nodiscard]] bool is_blind() const {
        return sight_ && !navigator_.knows_walls() && !sees_aim_from(here_);
    }

private:
    [[nodiscard]] bool sees_aim_from(Place place) const {
        return !navigator_.probe(place, height_, here_.point + *sight_).blocked;
    }

    const Navigator& navigator_;
    Place here_;
    float height_;
    std::optional<Vec2> sight_;
    double look_ahead_;
};

DriveGoal drive_along(const Dogleg& runs, const DriveGoal& whole, const DriveLimits& limits, double radius) {
    if (runs.second == Vec2{} || is_unlimited(limits.acceleration))
        return {runs.first, 0, runs.second == Vec2{} ? whole.end_speed : 0};
    const double stray = min_of(radius / 2, stray_share * length(runs.second));
    return {runs.first, 0, std::sqrt(2 * limits.acceleration * stray)};
}

}  // namespace

DriveGoal goal_in_allowed_direction(const StepView& step, Index slot, const DriveGoal& goal,
                                    std::optional<Vec2> sight, const DriveLimits& limits) {
    const AgentDef& settings = step.agents.settings[slot];
    const Vec2 velocity = step.agents.wanted[slot];
    const bool brakes = !is_unlimited(limits.acceleration) && limits.acceleration > 0;
    const double speed =
        brakes ? min_of(length(velocity) + limits.acceleration * step.seconds, limits.speed) : limits.speed;
    const double stride = speed * step.seconds;
    const bool turns_on_the_spot = velocity == Vec2{} && !is_unlimited(limits.turn_rate);
    Dogleg runs = dogleg(goal.offset, stride, settings.directions,
                         turns_on_the_spot ? Vec2(step.agents.facing[slot]) : velocity);
    if (runs.first == Vec2{}) return {};
    if (!sight && length(runs.first) < share_to_keep_run * length(runs.second))
        std::swap(runs.first, runs.second);

    const Runs choice(step, slot, sight, stride + (brakes ? square(speed) / (2 * limits.acceleration) : 0));
    if (choice.is_good(runs.first) || choice.is_blind())
        return drive_along(runs, goal, limits, settings.radius);
    std::swap(runs.first, runs.second);
    // In a slanting gap that is no wider than a step, only the slant itself gets through.
    return choice.is_good(runs.first) ? drive_along(runs, goal, limits, settings.radius) : goal;
}

}  // namespace harrier::detail
