#include "core/trig.hpp"
#include "tactics/tactics.hpp"

// What one chaser of a pack does with the place and the way that `plan_pack` gave it.
namespace harrier::detail {
namespace {

/// An attacker passes its target this many radii outside the ring.
constexpr double passing_radii = 3;

/// It takes at least so many sleeps to come to its station, or it would stand there before it thinks again;
/// and it aims at most so many seconds ahead.
constexpr double sleeps_to_station = 1.5;
constexpr double longest_aim = 1.5;

/// This near its bearing, in radians, an attacker goes straight in.
constexpr double bearing_tolerance = 0.2;

/// It spirals in: it aims at most this far round the target, and at this share of its distance from the ring.
constexpr double widest_turn = 0.5;
constexpr double spiral_share = 0.7;

/// Where to head next, from the target, so as to get to its place without brushing past the target.
Vec2 next_offset(Vec2 offset, double angle, const SurroundMemory& memory, double radius) {
    const double ring = length(memory.place);
    const double turn = clamp(angle, -widest_turn, widest_turn);
    const double wide = memory.waits ? 0 : min_of(absolute(angle - turn), 1) * passing_radii * radius;
    const double spiral = spiral_share * (length(offset) - ring) * min_of(absolute(angle), 1);
    return rotate(unit(offset, unit(memory.place)), direction_at(turn)) * (ring + max_of(wide, spiral));
}

/// Runs to a point that moves with the target, and falls in with it. Empty if it cannot.
std::optional<Intent> keep_station(Vec2 offset, Reason reason, const Intent& follow,
                                   const Decision& decision) {
    const Index target = slot_of(follow.target.value);
    const Spot theirs = decision.agents.spot(target);
    const Vec2 here = decision.spot().point;
    const Quarry station{theirs.point + offset - here, decision.agents.velocity[target]};
    const double seconds = max_of(time_to_meet(station, pace_of(decision, follow.speed_factor)),
                                  sleeps_to_station * longest_sleep);
    if (seconds == infinity) return std::nullopt;
    const Place center = place_of_other(target, decision);
    if (decision.navigator.probe(center, theirs.height, center.point + offset).blocked) return std::nullopt;

    const Vec2 velocity = station.velocity + station.offset / seconds;
    const Vec2 aim = here + velocity * min_of(seconds, longest_aim);
    const Probe probe = decision.navigator.probe(decision.place(), decision.spot().height, aim);
    if (probe.blocked) return std::nullopt;
    Intent intent = straight_to(spot_at(probe.end, decision), reason, follow);
    intent.keeps_station = true;
    intent.speed_factor =
        static_cast<float>(min_of(length(velocity) / decision.settings().speed, follow.speed_factor));
    return intent;
}

/// A waiter whose place is behind a wall keeps its distance where it is.
Intent wait_nearby(Vec2 offset, double ring, const Intent& follow, const Decision& decision) {
    const Vec2 out = unit(offset, decision.agents.facing[decision.self]) * ring;
    if (const auto intent = keep_station(out, Reason::waiting_its_turn, follow, decision)) return *intent;
    if (length(offset) > ring) return follow;
    Intent intent = straight_to(decision.spot(), Reason::waiting_its_turn, follow);
    intent.keeps_station = true;
    return intent;
}

Intent take_place(const Intent& follow, const Decision& decision) {
    const auto& memory = decision.memory<SurroundMemory>();
    if (memory.plan.has_point) return run_to(spot_of(memory.plan), Reason::flanking, follow, decision);
    if (Vec2(memory.place) == Vec2{}) return follow;

    const Spot theirs = decision.agents.spot(slot_of(follow.target.value));
    const Vec2 offset = decision.spot().point - theirs.point;
    if (!had_clear_run(decision)) return follow;
    const double angle = angle_between(offset, memory.place);
    if (!memory.waits && absolute(angle) < bearing_tolerance) return follow;
    if (!has_clear_run(spot_at(place_of_other(slot_of(follow.target.value), decision), decision), decision))
        return follow;

    const Vec2 next = next_offset(offset, angle, memory, decision.settings().radius);
    const Reason reason = memory.waits ? Reason::waiting_its_turn : Reason::taking_place;
    if (const std::optional<Intent> intent = keep_station(next, reason, follow, decision)) return *intent;
    return memory.waits ? wait_nearby(offset, length(memory.place), follow, decision) : follow;
}

Intent surround_afresh(Decision& decision) {
    const auto& order = decision.order<Chase>();
    Intent follow = plain_pursuit(Reason::chasing, order.speed_factor, decision);
    follow.look_ahead = order.look_ahead;
    // Another of its pack may have planned for all, earlier in this step.
    if (decision.memory<SurroundMemory>().plan.milliseconds == 0) plan_pack(order, follow, decision);
    return take_place(follow, decision);
}

}  // namespace

Intent surround(const Intent& follow, Decision& decision) {
    auto& memory = decision.memory<SurroundMemory>();
    if (decision.intent().target != follow.target) memory = {memory.chase};
    if (pace_of(decision, follow.speed_factor) == 0 || decision.outcome.cut_off) return follow;
    if (count_down(memory.plan, decision)) decision.ask_to_plan(surround_afresh);
    return take_place(follow, decision);
}

}  // namespace harrier::detail
