#pragma once

#include "crowd/lanes/neighbors.hpp"
#include "crowd/walls.hpp"

// Velocity obstacles (Fiorini and Shiller, 1998), shared between both bodies as in van den Berg, Guy, Lin and
// Manocha's "Reciprocal n-Body Collision Avoidance" (2011). Their linear program stalls in a dense crowd, and
// contact is there to catch what is missed, so a velocity is only nudged toward the edge of each obstacle.
HWY_BEFORE_NAMESPACE();
namespace harrier::detail {
namespace {

/// Bodies aim to pass this many times as far apart as they would touch.
constexpr float berth = 1.1f;
/// How much of a correction is made in walking one radius.
constexpr float agility = 2;
/// Bodies pass on the same hand, unless they are already this share of their width toward the other.
constexpr float handedness = 0.05f;
/// Two ways run together if the cosine between them is more than this.
constexpr float same_direction = 0.8f;
/// One keeps pace with another if it has more than this share of its speed.
constexpr float same_pace = 0.9f;
/// A body joins those that have arrived, instead of going round them, within this many widths of its goal.
constexpr float joining_widths = 5;
/// It also joins them if this many are near, however far the middle of their pile is.
constexpr float pile_size = 3;

/// One that has got nowhere for this long walks straight on, and leaves the rest to the right of way.
constexpr float seconds_of_dithering = 0.3f;

/// Each lane's own body. Times are in steps, so that products of speeds and lengths stay within a float.
struct Walker {
    Vectors intent;
    Floats speed;
    Vectors velocity;
    Floats remaining;
    Vectors to_goal;  ///< As if its way ran straight on.
    Mask is_idle;
};

HWY_INLINE Vectors toward_goal(Vectors intent, Floats speed, Floats remaining) {
    return intent / hn::Max(speed, all(tiny)) * remaining;
}

/// Whether a relative velocity brings two bodies within `width` of each other, before the walker's way ends.
HWY_INLINE Mask leads_to_collision(const Walker& walker, Vectors offset, Vectors velocity, Floats width) {
    const Floats closing = dot(offset, velocity);
    const Floats miss = cross(offset, velocity);
    const Floats speed_squared = dot(velocity, velocity);
    const Floats depth = width * width * speed_squared - miss * miss;
    // The time to the collision, multiplied by `speed_squared`.
    const Floats time = closing - hn::Sqrt(hn::Max(depth, all(0.f)));
    const Mask is_soon = hn::Or(walker.is_idle, time * walker.speed < walker.remaining * speed_squared);
    return hn::And(hn::And(closing > all(0.f), depth > all(0.f)), is_soon);
}

HWY_INLINE Mask has_arrived(const Neighbor& other) {
    const Mask is_still = dot(other.intent, other.intent) == all(0.f);
    return hn::And(other.exists, hn::AndNot(other.is_idle, is_still));
}

/// Bodies that go the same way, or to the same place, queue by contact. Dodging would only stir them up.
HWY_INLINE Mask is_companion(const Walker& walker, const Neighbor& other, Mask is_at_pile) {
    const Floats speed = length(other.intent);
    const Mask keeps_pace = speed > walker.speed * all(same_pace);
    const Mask runs_along = dot(walker.intent, other.intent) > walker.speed * speed * all(same_direction);

    const Floats width_squared = other.touching * other.touching;
    const Vectors from_goal = other.offset - walker.to_goal;
    const Vectors between_goals = from_goal + toward_goal(other.intent, speed, other.remaining);
    const Mask is_goal = dot(from_goal, from_goal) < width_squared;
    const Mask shares_goal = dot(between_goals, between_goals) < width_squared;
    const Mask is_near_goal = walker.remaining < other.touching * all(joining_widths);

    const Mask queues = hn::Or(hn::And(keeps_pace, runs_along),
                               hn::And(shares_goal, hn::Or(hn::Or(keeps_pace, is_near_goal), is_at_pile)));
    const Mask joins = hn::And(has_arrived(other), hn::Or(is_at_pile, is_near_goal));
    return hn::AndNot(walker.is_idle, hn::Or(is_goal, hn::Or(queues, joins)));
}

/// The speed at which each body is to dodge: 0 if nothing is in its way. An idle one matches the comer's.
HWY_INLINE Floats dodging_speed(const Walker& walker, const Neighbor* neighbors) {
    Floats arrivals = all(0.f);
    for (Index i = 0; i < most_neighbors; ++i)
        arrivals = arrivals + only(has_arrived(neighbors[i]), all(1.f));

    Floats speed = all(0.f);
    Mask insists = hn::FirstN(float_tag, 0);
    for (Index i = 0; i < most_neighbors; ++i) {
        const Neighbor& other = neighbors[i];
        const Mask is_stranger =
            hn::AndNot(is_companion(walker, other, arrivals >= all(pile_size)), other.exists);
        if (!any(is_stranger)) continue;
        // Its intent counts too, or both would turn back as soon as each saw the other swerve.
        const Floats width = other.touching * all(berth);
        const Mask will_meet = leads_to_collision(walker, other.offset, walker.intent - other.intent, width);
        const Mask may_meet = leads_to_collision(walker, other.offset, walker.intent - other.velocity, width);
        // Idle bodies do not shy from each other's shuffling, only from one that is driven.
        const Floats comer_speed =
            hn::Max(length(other.intent), only(other.duty > all(1.9f), length(other.velocity)));
        const Mask is_threat = hn::And(is_stranger, hn::Or(will_meet, may_meet));
        speed = hn::Max(speed, only(is_threat, pick(walker.is_idle, comer_speed, walker.speed)));

        // At close quarters one must keep its course, or a narrow place would fill with ditherers.
        const Mask is_close =
            dot(other.offset, other.offset) < other.touching * other.touching * all(berth * berth);
        const Mask goes_first = hn::Or(other.is_idle, walker.remaining < other.remaining);
        insists = hn::Or(insists, hn::And(is_threat, hn::And(is_close, goes_first)));
    }
    return only(hn::Or(walker.is_idle, hn::Not(insists)), speed);
}

/// The least change that takes a velocity to the edge of a neighbor's obstacle, if it is inside.
HWY_INLINE Vectors way_out(const Walker& walker, const Neighbor& other, Vectors velocity) {
    const Vectors relative = velocity - other.velocity;
    const Floats distance_squared = hn::Max(dot(other.offset, other.offset), all(1.f));
    const Floats width = hn::Min(other.touching * all(berth), hn::Sqrt(distance_squared));
    const Floats tangent = hn::Sqrt(hn::Max(distance_squared - width * width, all(0.f)));
    const Mask goes_left = cross(other.offset, relative) > width * length(relative) * all(handedness);
    const Vectors edge =
        (other.offset * tangent + left_of(other.offset) * pick(goes_left, width, hn::Neg(width))) /
        distance_squared;
    const Mask is_inside = hn::And(other.exists, leads_to_collision(walker, other.offset, relative, width));
    return only(is_inside, edge * dot(relative, edge) - relative);
}

HWY_INLINE Vectors dodge(const Walker& walker, const Neighbor* neighbors, Floats speed, Floats radius) {
    const Floats rate = hn::Min(speed * all(agility) / hn::Max(radius, all(tiny)), all(1.f));
    Vectors velocity = walker.velocity + (walker.intent - walker.velocity) * (rate * all(0.5f));
    for (int round = 0; round < 2; ++round) {
        // The nearest has the last word.
        for (Index i = most_neighbors - 1; i >= 0; --i) {
            const Floats share = hn::Min(rate, all(0.5f)) * neighbors[i].duty;
            velocity = velocity + way_out(walker, neighbors[i], velocity) * share;
        }
    }
    return velocity * (speed / hn::Max(hn::Max(length(velocity), speed), all(tiny)));
}

/// Those that hold their ground do not look ahead, nor those that are busy passing another.
HWY_INLINE bool looks_ahead(const Agents& bodies, Index slot) {
    const Shape& shape = bodies.shape[slot];
    const bool stands_fast = bodies.rank[slot] == idle_rank && shape.inverse_mass == 0;
    const bool is_busy =
        !bodies.passing[slot].is_calm() || bodies.progress[slot].trying > seconds_of_dithering;
    return shape.avoidance == Avoidance::anticipate && !stands_fast && !is_busy;
}

/// False if all in its reach are clearly companions, as they are for most of a horde.
HWY_INLINE bool may_meet_stranger(const SortedBodies& sorted, const Block& seeker) {
    constexpr float margin = 1.001f;  // For rounding, as `is_companion` has the last word.
    const Vectors intent = seeker.velocity;
    const Floats slowest = dot(intent, intent) * all(margin * same_pace * same_pace);
    const Floats widest = dot(intent, intent) * all(margin * same_direction * same_direction);
    Mask found = hn::FirstN(float_tag, 0);
    for_each_near(sorted, seeker.first, [&](std::ptrdiff_t first, Index /*end*/) HWY_ATTR {
        const Vectors other{load(sorted.velocity_x + first), load(sorted.velocity_y + first)};
        const Floats along = dot(intent, other);
        const Floats speed_squared = dot(other, other);
        const Mask queues = hn::And(speed_squared > slowest, along * hn::Abs(along) > widest * speed_squared);
        found = hn::Or(found, hn::AndNot(queues, pairs_at(sorted, seeker, first).in_reach));
    });
    return any(found);
}

HWY_INLINE Walker walker_of(const Neighbor& self) {
    const Floats speed = length(self.intent);
    return {.intent = self.intent,
            .speed = speed,
            .velocity = self.velocity,
            .remaining = self.remaining,
            .to_goal = toward_goal(self.intent, speed, self.remaining),
            .is_idle = hn::And(self.is_idle, speed == all(0.f))};
}

HWY_NOINLINE HWY_FLATTEN void anticipate_party(const SortedBodies& sorted, const CrowdStep& crowd,
                                               const Party& party, Index size) {
    // Without the braces, g++ for ARM64 makes a constructor that lacks the instruction set.
    Neighbor neighbors[most_neighbors]{};
    for (Index i = 0; i < most_neighbors; ++i)
        neighbors[i] = neighbor_at(sorted, crowd, party, party.nearest[i]);
    const Neighbor self = neighbor_at(sorted, crowd, party, party.places);
    const Walker walker = walker_of(self);
    const Floats speed = only(hn::FirstN(float_tag, size), dodging_speed(walker, neighbors));
    if (!any(speed > all(0.f))) return;

    float x[lanes], y[lanes];
    const Vectors dodged = dodge(walker, neighbors, speed, self.touching * all(0.5f));
    store(dodged / all(sorted.scale) / all(static_cast<float>(crowd.seconds)), x, y);
    for_each_lane(bits_of(speed > all(0.f)), [&](Index lane) {
        prefer_within_walls(crowd, sorted.slot[party.places[lane]], {x[lane], y[lane]});
    });
}

HWY_FLATTEN void anticipate_bodies(const SortedBodies& shared, const CrowdStep& crowd, Index begin,
                                   Index end) {
    const SortedBodies sorted = shared;  // A copy stays in registers across stores.
    Party party{};
    Index size = 0;
    for (Index place = begin; place < end; ++place) {
        // A body in a jam has many neighbors, and no need to look at them.
        if (crowd.agents.blocker[sorted.slot[place]] != none) continue;
        const Block seeker = load_seeker(sorted, place);
        if (!may_meet_stranger(sorted, seeker) || !looks_ahead(crowd.agents, sorted.slot[place])) continue;
        enlist(sorted, seeker, size, party);
        if (++size < lanes) continue;
        anticipate_party(shared, crowd, party, size);
        size = 0;
    }
    if (size > 0) anticipate_party(shared, crowd, party, size);
}

}  // namespace
}  // namespace harrier::detail
HWY_AFTER_NAMESPACE();
