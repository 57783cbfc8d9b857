#include "crowd/making_way.hpp"

#include <optional>

#include "crowd/manners.hpp"
#include "crowd/walls.hpp"

namespace harrier::detail {
namespace {

/// How long a body goes on making way when it is no longer asked. Its order is sure to notice.
constexpr auto seconds_of_courtesy = static_cast<float>(1.05 * longest_sleep);
/// A body that makes way steps aside at this share of the comer's speed.
constexpr double sidestep_share = 0.8;
/// Or at this share, if the comer is on a link.
constexpr double leap_share = 1.3;
/// It steps to the comer's left, which is the hand on which all pass, unless it lies this slope to its
/// right.
constexpr double sidestep_leaning = 0.3;

/// One that has got nowhere for this long lets its blocker out of a corner, for so long.
constexpr double seconds_before_letting_out = 0.4;
constexpr float seconds_of_letting_out = 2 * seconds_of_courtesy;
/// It backs off at this share of its speed. That makes no stride, so it can still be found stuck.
constexpr double backing_share = 0.3;
/// A way out has at least this cosine with the side that was tried, and this share of a body's width.
constexpr double least_turn_aside = 0.3;
constexpr double least_share_of_room = 0.95;

/// Where walls lead a body that is pressed `away` and tries for one side, if all of it fits there.
std::optional<Vec2> way_along_walls(const Meetings& step, Index slot, Vec2 away, Vec2 side) {
    const double radius = step.agents.shape[slot].radius;
    const Vec2 out = unit(stride_within_walls(step, slot, unit(away + side) * radius));
    const double room = length(stride_within_walls(step, slot, out * (2 * radius)));
    const bool fits = dot(out, side) > least_turn_aside && room > least_share_of_room * 2 * radius;
    return fits ? std::optional(out) : std::nullopt;
}

/// Those that press a body into a corner shut it in. So they back off, while it leaves by any side that has
/// room. False if none has.
bool let_out(const Meetings& step, Index blocker, Index comer, Vec2 away, Vec2 aside) {
    const Agents& agents = step.agents;
    std::optional<Vec2> out = way_along_walls(step, blocker, away, aside);
    if (!out) out = way_along_walls(step, blocker, away, -aside);
    if (!out) return false;
    const Index principal = principal_of(agents, comer);
    const double speed = length(attempt_of(agents, comer));
    step.begin(blocker, {*out * speed, seconds_of_letting_out, principal, 0, Passing::Kind::making_way});
    for (const Index presser : {principal, comer}) {
        if (!can_make_way(agents, presser) || agents.passing[presser].for_whom == blocker) continue;
        const Vec2 back = attempt_of(agents, presser) * -backing_share;
        step.begin(presser, {back, seconds_of_letting_out, blocker, 0, Passing::Kind::making_way});
    }
    return true;
}

}  // namespace

void make_way(const Meetings& step, Index blocker, Index comer) {
    const Agents& agents = step.agents;
    const Vec2 attempt = attempt_of(agents, comer);
    const Vec2 ahead = unit(attempt);
    const Vec2 away = unit(agents.position[blocker] - agents.position[comer], ahead);
    const Vec2 aside = left_of(ahead) * (cross(ahead, away) > -sidestep_leaning * dot(ahead, away) ? 1 : -1);
    const double room = share_of_room(step, blocker, aside);
    const Index principal = principal_of(agents, comer);
    const Progress& progress = agents.progress[principal];
    const bool is_cornered = room < 1 && progress.standing > seconds_before_letting_out && !progress.stuck;
    if (is_cornered && let_out(step, blocker, comer, away, aside)) return;

    const double speed = length(attempt);
    Vec2 velocity = aside * (sidestep_share * speed * room);
    velocity += away * max_of(dot(attempt - velocity, away), 0);
    step.begin(blocker,
               {limit_length(velocity, speed), seconds_of_courtesy, principal, 0, Passing::Kind::making_way});
}

void clear_link(const Meetings& step, const Aloft& crosser) {
    const Agents& agents = step.agents;
    const Vec2 ahead = unit(agents.wanted[crosser.slot]) * agents.shape[crosser.slot].radius;
    step.for_each_within(crosser.slot, crosser.spot.point + ahead, 0, [&](Index other) {
        const Vec2 offset = agents.position[other] - crosser.spot.point;
        if (!can_make_way(agents, other) || dot(offset, ahead) <= 0) return;
        // There is mostly a wall ahead, so only the side will do.
        const Vec2 aside =
            left_of(agents.wanted[crosser.slot]) * (cross(ahead, offset) >= 0 ? leap_share : -leap_share);
        step.begin(other, {limit_length(aside, largest_length), static_cast<float>(2 * step.seconds),
                           crosser.slot, 0, Passing::Kind::making_way});
    });
}

}  // namespace harrier::detail
