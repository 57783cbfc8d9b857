#include "core/trig.hpp"
#include "routing/goals.hpp"

namespace harrier::detail {
namespace {

// A *lean* is a mean of directions from the target: 0 for a full circle, and of length 1 for a line.

/// A pile that leans as its ground does, to within this, is left alone and comes to rest.
constexpr double even_enough = 0.2;
constexpr double eagerness = 3;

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

void Goals::survey_piles(const WorldView& context) {
    const Agents& agents = context.agents;
    pile_sums_.assign(state_.goals.items.size(), {});
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        const bool is_in_front = agents.nears_goal[slot] != 0 && agents.outcome[slot].reached;
        if (!is_in_front && agents.blocker[slot] == none) continue;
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
        goal.pile = {.has_front = sums.in_front > 0};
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
