#pragma once

#include "crowd/lanes/block.hpp"
#include "crowd/lanes/slots.hpp"

// Finding the nearest neighbors of one body at a time. Its candidates lie side by side in the sorted order,
// so a vector tests several at once.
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

/// A block with one body in every lane.
HWY_INLINE Block load_seeker(const SortedBodies& sorted, Index place) {
    const Floats radius = all(sorted.radius[place]);
    const Vectors velocity{all(sorted.velocity_x[place]), all(sorted.velocity_y[place])};
    return {place,
            all(sorted.x[place]),
            all(sorted.y[place]),
            radius,
            velocity,
            reach_of(sorted, radius, velocity)};
}

/// Calls `visit(first, end)` for vectors of bodies that cover a body's neighbors. Each has a neighbor only
/// before `end`, or else one that another vector has too.
template <class Visit>
HWY_INLINE void for_each_near(const SortedBodies& sorted, Index place, const Visit& visit) {
    const auto visit_run = [&](std::ptrdiff_t first, Index end) HWY_ATTR {
        for (; first < end; first += lanes) visit(first, end);
    };
    if (place >= sorted.in_cells) return visit_run(0, sorted.count);
    const Index* const own = sorted.cell_start + sorted.cell[place];
    for (const Index* const row : {own - sorted.row, own, own + sorted.row}) {
        if (HWY_LIKELY(row[-1] >= 0 && row[2] <= sorted.in_cells)) {
            visit_run(row[-1], row[2]);
            continue;
        }
        for (Index lap = -sorted.in_cells; lap <= sorted.in_cells; lap += sorted.in_cells)
            visit_run(HWY_MAX(row[-1] + lap, 0), HWY_MIN(row[2] + lap, sorted.in_cells));
    }
    visit_run(sorted.in_cells, sorted.count);
}

/// Some bodies, one for each lane, by their sorted places.
struct Party {
    Index places[lanes];
    Index nearest[most_neighbors][lanes];  ///< Those in reach, nearest first; then the body's own place.
};

HWY_INLINE void enlist(const SortedBodies& sorted, const Block& seeker, Index lane, Party& party) {
    // A key is a rounded distance with a place in its low bits, so that a chain of minimums sorts both.
    std::int32_t place_bits = 0xffff;
    while (place_bits < sorted.count) place_bits = 2 * place_bits + 1;
    std::int32_t nearest[most_neighbors];
    for (std::int32_t& key : nearest) key = (hwy::LimitsMax<std::int32_t>() & ~place_bits) | seeker.first;

    const auto own = [&](const auto* values) HWY_ATTR { return all(values[seeker.first]); };
    for_each_near(sorted, seeker.first, [&](std::ptrdiff_t first, Index end) HWY_ATTR {
        const Pairs pairs = pairs_at(sorted, seeker, first);
        const Ints places = hn::Iota(int_tag, 0) + all(static_cast<Index>(first));
        const Floats gap = hn::Abs(pairs.distance_squared - pairs.touching * pairs.touching);
        const Ints keys = hn::Or(hn::AndNot(all(place_bits), hn::BitCast(int_tag, gap)), places);
        const Mask is_other = hn::AndNot(is_equal(places, all(seeker.first)), is_less(places, all(end)));
        const Mask is_nearer = hn::And(is_other, is_less(keys, all(nearest[most_neighbors - 1])));
        const Spread<std::int32_t> found(keys);
        for_each_lane(bits_of(hn::And(is_nearer, colliding(sorted, pairs, own, first))), [&](Index other) {
            std::int32_t key = found.of[other];
            for (std::int32_t& kept : nearest) {
                const std::int32_t later = HWY_MAX(kept, key);
                kept = HWY_MIN(kept, key);
                key = later;
            }
        });
    });
    party.places[lane] = seeker.first;
    for (Index i = 0; i < most_neighbors; ++i) party.nearest[i][lane] = nearest[i] & place_bits;
}

HWY_INLINE float duty_toward(const SortedBodies& sorted, const Bodies& bodies, Index own, Index other) {
    const float mine = sorted.inverse_mass[own];
    const float both = mine + sorted.inverse_mass[other];
    const int precedence =
        bodies.shape[sorted.slot[own]].priority - bodies.shape[sorted.slot[other]].priority;
    if (precedence < 0 && mine > 0) return 2;
    const bool insists = bodies.rank[sorted.slot[own]] == idle_rank || precedence != 0;
    if (insists && sorted.clout[own] > sorted.clout[other]) return 0;
    return both > 0 ? 2 * mine / both : 1;
}

/// Fetches what is known of the body at each lane's place. Times are in steps.
HWY_INLINE Neighbor neighbor_at(const SortedBodies& sorted, const CrowdStep& crowd, const Party& party,
                                const Index* places) {
    const auto own = [&](const auto* values)
                         HWY_ATTR { return by_lane([&](Index lane) { return values[party.places[lane]]; }); };
    const auto other = [&](const auto* values)
                           HWY_ATTR { return by_lane([&](Index lane) { return values[places[lane]]; }); };
    const Bodies& bodies = crowd.agents;
    const Spread<Index> slots(other(sorted.slot));
    const Vectors velocity{load(bodies.velocity.data(), &Vec2f::x, slots.of),
                           load(bodies.velocity.data(), &Vec2f::y, slots.of)};
    const Floats remaining = by_lane([&](Index lane) { return bodies.rank[slots.of[lane]]; });
    const Floats seconds = all(static_cast<float>(crowd.seconds));
    const auto duty = [&](Index lane)
                          HWY_ATTR { return duty_toward(sorted, bodies, party.places[lane], places[lane]); };
    return {
        .exists = hn::Not(is_equal(load(places), load(party.places))),
        .offset = {to_floats(other(sorted.x) - own(sorted.x)), to_floats(other(sorted.y) - own(sorted.y))},
        .touching = own(sorted.radius) + other(sorted.radius),
        .intent = Vectors{other(sorted.velocity_x), other(sorted.velocity_y)} * seconds,
        .velocity = velocity * all(sorted.scale) * seconds,
        .is_idle = remaining == all(idle_rank),
        .remaining = hn::Min(remaining * all(sorted.scale), all(1e9f)),
        .duty = sorted.inverse_mass == nullptr ? all(1.f) : by_lane(duty)};
}

}  // namespace
}  // namespace harrier::detail
HWY_AFTER_NAMESPACE();
