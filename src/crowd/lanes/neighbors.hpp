#pragma once

#include "crowd/lanes/block.hpp"

HWY_BEFORE_NAMESPACE();
namespace harrier::detail {
namespace {

/// A body minds only this many others. Those behind them matter little, as it cannot get at them.
constexpr Index most_neighbors = 6;

/// One neighbor of each lane's body, in grid units.
struct Neighbor {
    Mask exists;
    Vectors offset;
    Floats touching;
    Vectors intent;  ///< The velocity that it would like.
    Vectors velocity;
    Mask is_idle;
    Floats remaining;  ///< The length of its way.
    Floats duty;       ///< 1 if both are to give way alike; up to 2 if it is all up to the lane's body.
};

/// By lane, the sorted places of the nearest bodies in reach, nearest first; then the body's own place.
struct NearestPlaces {
    Index places[most_neighbors][lanes];
};

HWY_INLINE void find_nearest(const SortedBodies& sorted, const Block& block, NearestPlaces& nearest) {
    // A key is a rounded distance with a place in its low bits, so that a chain of minimums sorts both.
    std::int32_t place_bits = 0xffff;
    while (place_bits < sorted.count) place_bits = 2 * place_bits + 1;
    const Ints own_place = hn::Iota(int_tag, block.first);
    const Ints nobody = hn::Or(all(hwy::LimitsMax<std::int32_t>() & ~place_bits), own_place);
    Ints keys[most_neighbors];
    for (Ints& key : keys) key = nobody;

    for_each_shift(Candidates(sorted, block), [&](Index shift) HWY_ATTR {
        const Pairs pairs = pairs_at(sorted, block, shift);
        const Floats gap = hn::Abs(pairs.distance_squared - pairs.touching * pairs.touching);
        const Ints rounded = hn::AndNot(all(place_bits), hn::BitCast(int_tag, gap));
        Ints key =
            pick(colliding(sorted, block, shift, pairs), hn::Or(rounded, own_place + all(shift)), nobody);
        if (!any(is_less(key, keys[most_neighbors - 1]))) return;
        for (Ints& kept : keys) {
            const Ints later = hn::Max(kept, key);
            kept = hn::Min(kept, key);
            key = later;
        }
    });
    for (Index i = 0; i < most_neighbors; ++i) store(hn::And(keys[i], all(place_bits)), nearest.places[i]);
}

/// Fetches what is known of the body at each lane's place.
HWY_INLINE Neighbor gather(const SortedBodies& sorted, const Bodies& bodies, const Block& block,
                           const Index* places) {
    std::int32_t x[lanes] = {}, y[lanes] = {};
    float radius[lanes] = {}, remaining[lanes] = {}, duty[lanes] = {};
    float intent_x[lanes] = {}, intent_y[lanes] = {}, velocity_x[lanes] = {}, velocity_y[lanes] = {};
    for (Index lane = 0; lane < block.count; ++lane) {
        const Index place = places[lane];
        const Index slot = sorted.slot[place];
        x[lane] = sorted.x[place];
        y[lane] = sorted.y[place];
        radius[lane] = sorted.radius[place];
        intent_x[lane] = sorted.velocity_x[place];
        intent_y[lane] = sorted.velocity_y[place];
        velocity_x[lane] = bodies.velocity[slot].x;
        velocity_y[lane] = bodies.velocity[slot].y;
        remaining[lane] = bodies.rank[slot];
        duty[lane] = 1;
        if (sorted.inverse_mass == nullptr) continue;
        const float mine = sorted.inverse_mass[block.first + lane];
        const float both = mine + sorted.inverse_mass[place];
        if (both > 0) duty[lane] = 2 * mine / both;
        const Index self = sorted.slot[block.first + lane];
        const bool insists =
            bodies.rank[self] == idle_rank || bodies.shape[self].priority != bodies.shape[slot].priority;
        if (insists && sorted.clout[block.first + lane] > sorted.clout[place]) duty[lane] = 0;
        if (bodies.shape[self].priority < bodies.shape[slot].priority && mine > 0) duty[lane] = 2;
    }
    return {.exists = hn::Not(is_equal(load(places), hn::Iota(int_tag, block.first))),
            .offset = {to_floats(load(x) - block.x), to_floats(load(y) - block.y)},
            .touching = block.radius + load(radius),
            .intent = {load(intent_x), load(intent_y)},
            .velocity = Vectors{load(velocity_x), load(velocity_y)} * all(sorted.scale),
            .is_idle = load(remaining) == all(idle_rank),
            .remaining = hn::Min(load(remaining) * all(sorted.scale), all(1e9f)),
            .duty = load(duty)};
}

}  // namespace
}  // namespace harrier::detail
HWY_AFTER_NAMESPACE();
