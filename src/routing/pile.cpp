#include <algorithm>

#include "core/trig.hpp"
#include "routing/goals.hpp"

namespace harrier::detail {
namespace {

// A *lean* is a mean of directions from the target: 0 for a full circle, and of length 1 for a line.

/// A pile that leans as its ground does, to within this, is left alone and comes to rest.
constexpr double even_enough = 0.14;
constexpr double eagerness = 3;

/// A pile takes in those who have been held up for this long, within this many radii of its back.
constexpr double seconds_to_join = 0.5;
constexpr double radii_to_join = 6;
/// A pile keeps up with a target that makes less than this share of its chasers' speed, or is held up itself.
constexpr double creep = 0.25;

/// Walls near the target leave room on some sides only.
Vec2 lean_of_ground(const Navigator& navigator, const Goal& goal, double radius) {
    constexpr int rays = 16;
    Vec2 sum{};
    double area = 0;
    for (int ray = 0; ray < rays; ++ray) {
        const Vec2 direction = direction_at(2 * double{pi} * ray / rays);
        const Place end =
            navigator.probe(goal.root, goal.root_height, goal.root.point + direction * radius).end;
        const double sector = length_squared(end.point - goal.root.point);
        sum += direction * sector;
        area += sector;
    }
    return area > 0 ? sum / area : Vec2{};
}

}  // namespace

void Goals::add_to_depth(const Agents& agents, Index slot, bool is_in_front) {
    const Index index = agents.route[slot].goal;
    if (index == none || (!is_in_front && agents.holdup[slot].seconds < seconds_to_join)) return;
    const Goal& goal = state_.goals[index];
    const Course& course = agents.course[slot];
    const double way_left = is_in_front ? 0 : agents.remaining(slot) - course.stop_short;
    const Index target = agents.find(goal.key.agent);
    const bool creeps = length(goal.velocity) < creep * course.pace ||
                        (target != none && agents.holdup[target].seconds >= seconds_to_join);
    if (!creeps || !(is_in_front || goal.pile.holds(way_left))) return;
    double& depth = pile_sums_[index].depth;
    depth = max_of(depth, way_left + radii_to_join * agents.shape[slot].radius);
}

void Goals::survey_piles(const WorldView& context) {
    const Agents& agents = context.agents;
    pile_sums_.assign(state_.goals.items.size(), {});
    const bool has_deep_pile = std::any_of(state_.goals.items.begin(), state_.goals.items.end(),
                                           [](const Goal& goal) { return goal.pile.depth > 0; });
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        const bool is_in_front = agents.nears_goal[slot] != 0 && agents.outcome[slot].reached;
        if (!is_in_front && agents.blocker[slot] == none) continue;
        if (is_in_front || has_deep_pile) add_to_depth(agents, slot, is_in_front);
        const Index goal = agents.course[slot].tracked_goal;
        if (goal == none || agents.shape[slot].avoidance == Avoidance::none) continue;
        const Vec2 offset = agents.position[slot] - state_.goals[goal].root.point;
        PileSums& sums = pile_sums_[goal];
        sums.directions += unit(offset);
        sums.distances += length(offset);
        ++(is_in_front ? sums.in_front : sums.behind);
    }
    for (Index index = 0; index < state_.goals.size(); ++index) {
        Goal& goal = state_.goals[index];
        const PileSums& sums = pile_sums_[index];
        goal.pile = {.has_front = sums.in_front > 0, .depth = static_cast<float>(sums.depth)};
        if (sums.in_front == 0 || sums.behind == 0) continue;
        const double bodies = sums.in_front + sums.behind;
        // In a disk, the mean distance from the center is two thirds of the radius.
        const double radius = 1.5 * sums.distances / bodies;
        const Vec2 lack =
            lean_of_ground(context.navigators[goal.key.navigator], goal, radius) - sums.directions / bodies;
        goal.pile.drift = unit(lack) * (eagerness * max_of(length(lack) - even_enough, 0));
    }
}

}  // namespace harrier::detail
