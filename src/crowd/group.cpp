#include "crowd/group.hpp"

#include <optional>

#include "crowd/manners.hpp"

namespace harrier::detail {
namespace {

/// The share of its disk that a group covers. Bodies that come to rest by chance pack to about 0.7, so this
/// leaves room for the last.
constexpr double group_packing = 0.58;
/// A wider group, of over 900, would never come to rest if all of it moved up for each straggler.
constexpr double radii_of_largest_bowl = 40;
/// A body that is to settle counts those of its group within this many times its own distance from the point.
constexpr double group_lookout = 3;
/// How much a settled group moves toward its thin side, beside moving away from the newcomer.
constexpr double pull_of_thin_side = 3;
/// How long a group moves up for, before the newcomer looks again.
constexpr float seconds_of_moving_up = 0.25f;
/// Chasers can move up only if their reach leaves this many of their radii to the target's edge.
constexpr double radii_to_move_up = 3;
/// One of them moves up if there is another behind it, within this many of its radii.
constexpr double radii_from_crowd = 0.5;

struct Bowl {
    Vec2 center{};
    double rim = 0;
    Vec2 pull{};
};

/// The members of a body's group within some range of a point.
struct Members {
    double area = 0;  ///< Over pi.
    Vec2 moment{};
};

Members count_members(const Meetings& step, Index slot, Vec2 point, double range) {
    const Agents& agents = step.agents;
    Members members;
    const auto add = [&](Index member) {
        members.area += square(agents.shape[member].radius);
        members.moment += (agents.position[member] - point) * square(agents.shape[member].radius);
    };
    add(slot);
    step.for_each_within(slot, point, range, [&](Index other) {
        if (distance(agents.position[other], point) <= range && queues_behind(agents, slot, other))
            add(other);
    });
    return members;
}

/// A settled group is as large as its members need.
std::optional<Bowl> bowl_of_settlers(const Meetings& step, Index slot) {
    const Vec2 point = step.agents.intent[slot].point;
    const double way = distance(step.agents.position[slot], point);
    const Members members = count_members(step, slot, point, group_lookout * way);
    const double rim = std::sqrt(members.area / group_packing) + step.agents.shape[slot].radius / 2;
    if (members.area == 0 || way <= rim || rim > radii_of_largest_bowl * step.agents.shape[slot].radius)
        return std::nullopt;
    return Bowl{point, rim, members.moment * (-pull_of_thin_side / (members.area * rim))};
}

/// That of chasers is as large as their reach, and may be full.
std::optional<Bowl> bowl_of_chasers(const Meetings& step, Index slot, Index target) {
    const Agents& agents = step.agents;
    const double rim = agents.intent[slot].reach;
    const double radius = agents.shape[slot].radius;
    const double hole = agents.shape[target].radius;
    if (rim <= hole + radii_to_move_up * radius) return std::nullopt;
    const Vec2 center = agents.position[target];
    const double room = group_packing * (square(rim) - square(hole));
    if (count_members(step, slot, center, rim).area >= room) return std::nullopt;
    return Bowl{center, rim};
}

bool is_crowded(const Meetings& step, Index slot, Vec2 ahead) {
    const Vec2 here = step.agents.position[slot];
    bool has_one_behind = false;
    step.for_each_within(slot, here, radii_from_crowd * step.agents.shape[slot].radius, [&](Index other) {
        has_one_behind = has_one_behind || dot(step.agents.position[other] - here, ahead) < 0;
    });
    return has_one_behind;
}

}  // namespace

bool move_group_up(const Meetings& step, Index slot) {
    const Agents& agents = step.agents;
    const Index target = agents.find(agents.intent[slot].target);
    const std::optional<Bowl> bowl =
        target == none ? bowl_of_settlers(step, slot) : bowl_of_chasers(step, slot, target);
    const auto is_behind_wall = [&] {
        return agents.remaining(slot) >
               distance(agents.position[slot], bowl->center) + 2 * agents.shape[slot].radius;
    };
    if (!bowl || is_behind_wall()) return false;

    step.begin(slot, {.seconds = seconds_of_moving_up, .kind = Passing::Kind::pressing});
    step.for_each_within(slot, bowl->center, bowl->rim, [&](Index member) {
        const Vec2 here = agents.position[member];
        if (distance(here, bowl->center) > bowl->rim || !has_same_goal(agents, slot, member) ||
            !can_make_way(agents, member))
            return;
        const Vec2 velocity =
            unit(unit(here - agents.position[slot]) + bowl->pull) * agents.course[slot].pace;
        const double rim = target == none ? bowl->rim : agents.intent[member].reach;
        if (distance(here + velocity * seconds_of_moving_up, bowl->center) >
            rim - agents.shape[member].radius)
            return;
        // Chasers keep their distance, but for those that are crowded from behind.
        if (target != none && !is_crowded(step, member, velocity)) return;
        step.begin(member, {velocity, seconds_of_moving_up, slot, 0, Passing::Kind::making_way});
    });
    return true;
}

}  // namespace harrier::detail
