#pragma once

#include "crowd/lanes/block.hpp"
#include "crowd/walls.hpp"

// Contact. A body is blocked by those that rank before it, so a crowd never presses on its own front, and
// shoves those that rank after it, so a doorway never locks. It slides off the one that it presses most,
// shortens its step to the gap that all of them leave, and is eased out of its overlaps.
//
// A step s keeps clear of a body at offset d, which it would touch at distance r, if s.d <= (d.d - r r) / 2.
// That bound, the *room*, needs no root.
HWY_BEFORE_NAMESPACE();
namespace harrier::detail {
namespace {

// Squared distances, as shares of that at which two bodies touch.
constexpr float snug = 0.99f;         ///< So slight an overlap is left alone, and bodies come to rest.
constexpr float core = 0.94f;         ///< A shove goes no deeper...
constexpr float stream_core = 0.85f;  ///< ...but in a horde that goes one way, which frees a doorway.
constexpr float deep = 0.83f;         ///< From here on, rank is no excuse for staying put.

/// How much of an overlap two bodies undo in a step.
constexpr float easing = 0.7f;
/// The share of that which falls to the later in rank. With even shares a pile creeps, and a knot holds.
constexpr float yielding = 0.85f;
constexpr float longest_ease = cell_size / 4;
/// Positions are rounded to whole grid units, so a shorter ease could go to and fro for ever.
constexpr float shortest_ease = 1;
/// A body is squeezed if its share of an overlap is about half this share of the distance between the two.
constexpr float least_squeeze = 0.01f;
/// A body that is stopped dead ahead still goes round, by this share of its step.
constexpr float least_slide = 0.25f;
/// All pass on the same hand unless the other is this much nearer, so that opposite streams form lanes...
constexpr float leaning = 0.3f;
/// ...and only to break a tie if the blocker is not oncoming, as the longer way round slows a horde.
constexpr float least_leaning = 0.05f;

/// The shifts at which some lane has a body in reach. In a heap too deep to list, it goes through them all.
class Contacts {
public:
    static constexpr Index capacity = 48;

    HWY_INLINE Contacts(const SortedBodies& sorted, const Block& block) : candidates_(sorted, block) {
        std::size_t count = 0;
        for (const ShiftRange& range : candidates_) {
            std::ptrdiff_t others = block.first + range.begin;
            const std::ptrdiff_t end = block.first + range.end;
            do {
                // Within a stretch, the list cannot overflow.
                const std::ptrdiff_t last = HWY_MIN(end, others + capacity);
                for (count = HWY_MIN(count, std::size_t{capacity}); others < last; ++others) {
                    firsts_[count] = static_cast<Index>(others);
                    const unsigned meet = bits_of(pairs_at(sorted, block, others).in_reach);
                    count += (meet + (others != block.first ? all_lanes : 0)) >> lanes;
                }
            } while (others < end);
        }
        count_ = static_cast<Index>(count);
    }

    [[nodiscard]] bool empty() const { return count_ == 0; }
    [[nodiscard]] bool is_listed() const { return count_ < capacity; }

    /// Calls `visit(shift, number)`. The numbers count up from 0 if it `is_listed`, and else are all 0.
    template <class Visit>
    HWY_INLINE void for_each(const Block& block, const Visit& visit) const {
        if (HWY_LIKELY(is_listed())) {
            for (Index i = 0; i < count_; ++i) visit(firsts_[i] - block.first, i);
            return;
        }
        for (const ShiftRange& range : candidates_) {
            for (Index shift = range.begin; shift < range.end; ++shift)
                if (shift != 0) visit(shift, 0);
        }
    }

private:
    Candidates candidates_;
    Index firsts_[2 * capacity];
    Index count_;
};

/// Which candidates rank before each lane's body, or have more clout. Equals go by their place in the order.
HWY_INLINE Mask goes_first(const SortedBodies& sorted, const Block& block, Index shift) {
    // Immovable bodies block each other.
    const Ints mine = hn::Max(load(sorted.rank + block.first), all(immovable_order + 1));
    const Mask ranks_first = is_less(load(sorted.rank + block.first + shift), mine + all(shift < 0 ? 1 : 0));
    if (sorted.clout == nullptr) return ranks_first;
    const Mask has_more_clout =
        is_less(load(sorted.clout + block.first), load(sorted.clout + block.first + shift));
    return hn::Or(ranks_first, hn::And(has_more_clout, is_less(all(0), load(sorted.rank + block.first))));
}

/// The product of each lane's velocity and its candidate's.
HWY_INLINE Floats agreement_at(const SortedBodies& sorted, const Block& block, Index shift) {
    const Index others = block.first + shift;
    return dot({load(sorted.velocity_x + others), load(sorted.velocity_y + others)}, block.velocity);
}

/// How near each lane's body presses to a candidate, as a share of the squared distance at which they touch.
/// Rank 0 and immovable bodies know no limit.
HWY_INLINE Floats solid_share(const SortedBodies& sorted, const Block& block, Index shift, Mask yields) {
    const Ints rank = load(sorted.rank + block.first);
    const Mask goes_along =
        agreement_at(sorted, block, shift) > dot(block.velocity, block.velocity) * all(0.5f);
    const Mask is_in_horde = hn::And(goes_along, is_less(all(0), hn::And(rank, all(horde_bit))));
    return pick(yields, all(1.f),
                only(is_less(all(0), rank), pick(is_in_horde, all(stream_core), all(core))));
}

/// What the candidates at one shift leave of a step.
struct Gap {
    Vectors offset;  ///< Zero where they do not collide.
    Floats double_room;
    Ints shift;
};

/// Those of a block's listed contacts, for a second look.
class Gaps {
public:
    HWY_INLINE void keep(Index number, const Gap& gap) {
        store(gap.offset.x, kept_[number].x);
        store(gap.offset.y, kept_[number].y);
        store(gap.double_room, kept_[number].double_room);
        store(gap.shift, kept_[number].shift);
    }

    [[nodiscard]] HWY_INLINE Gap operator[](Index number) const {
        const Kept& kept = kept_[number];
        return {{load(kept.x), load(kept.y)}, load(kept.double_room), load(kept.shift)};
    }

private:
    struct alignas(lanes * sizeof(float)) Kept {
        float x[lanes], y[lanes], double_room[lanes];
        Index shift[lanes];
    };

    Kept kept_[Contacts::capacity];
};

struct Contact {
    Pairs pairs;
    Mask collides;
    Mask yields;
    Gap gap;
};

HWY_INLINE Contact contact_at(const SortedBodies& sorted, const Block& block, Index shift) {
    const Pairs pairs = pairs_at(sorted, block, block.first + shift);
    const auto own = [&](const auto* values) HWY_ATTR { return load(values + block.first); };
    const Mask collides = colliding(sorted, pairs, own, block.first + shift);
    const Mask yields = goes_first(sorted, block, shift);
    const Floats solid = pairs.touching * pairs.touching * solid_share(sorted, block, shift, yields);
    const Floats double_room = hn::Max(pairs.distance_squared - solid, all(0.f));
    return {pairs, collides, yields, {only(collides, pairs.offset), double_room, all(shift)}};
}

/// What each lane's body finds on the step that it wants.
struct Pressure {
    Floats most;  ///< Twice the amount by which the step passes the room that its blocker leaves.
    Vectors to_blocker;
    Floats agreement;    ///< With the blocker.
    Ints blocker_shift;  ///< 0 if it has none.
    Vectors overlap;     ///< The sum of its shares of all overlaps, times two.
    Floats squeeze;      ///< The largest of those shares, over the distance.
    Floats nearest;      ///< A squared distance.
};

/// Each lane's share of an overlap, given what it would be at equal masses. Two immovable bodies both have
/// none.
HWY_INLINE Floats share_of(const SortedBodies& sorted, const Block& block, Index shift, Floats share) {
    if (sorted.inverse_mass == nullptr) return share;
    const Floats own = load(sorted.inverse_mass + block.first);
    const Floats other = load(sorted.inverse_mass + block.first + shift);
    const Floats mine = own * share;
    const Floats by_mass = mine / hn::Max(mine + other * (all(1.f) - share), all(1e-30f));
    // Clout that does not come of the masses, as they are counted here, decides alone.
    const Ints own_clout = load(sorted.clout + block.first);
    const Ints other_clout = load(sorted.clout + block.first + shift);
    const Mask holds = hn::And(is_less(other_clout, own_clout), hn::And(own >= other, other > all(0.f)));
    const Mask gives = hn::And(is_less(own_clout, other_clout), hn::And(own <= other, own > all(0.f)));
    return pick(gives, all(1.f), only(hn::Not(holds), by_mass));
}

HWY_INLINE Pressure feel(const SortedBodies& sorted, const Block& block, const Contacts& contacts,
                         Vectors step, Gaps& gaps) {
    Pressure felt{all(0.f), no_vectors(), all(0.f), all(0), no_vectors(), all(0.f), all(1.f)};
    const Vectors double_step = step + step;
    const Floats own_deep = only(is_less(all(0), load(sorted.rank + block.first)), all(deep));
    contacts.for_each(block, [&](Index shift, Index number) HWY_ATTR {
        const auto [pairs, collides, yields, gap] = contact_at(sorted, block, shift);
        gaps.keep(number, gap);

        const Floats press = dot(double_step, gap.offset) - gap.double_room;
        const Mask is_most = press > felt.most;
        felt.most = hn::Max(press, felt.most);
        felt.to_blocker = pick(is_most, pairs.offset, felt.to_blocker);
        felt.agreement = pick(is_most, agreement_at(sorted, block, shift), felt.agreement);
        felt.blocker_shift = pick(is_most, gap.shift, felt.blocker_shift);

        const Floats touching_squared = pairs.touching * pairs.touching;
        const Floats depth = touching_squared * all(snug) - pairs.distance_squared;
        const Mask overlaps = hn::And(collides, depth > all(0.f));
        const Floats scale = rough_inverse_root(touching_squared * pairs.distance_squared + all(1.f));
        const Mask is_deep = pairs.distance_squared < touching_squared * pick(yields, all(deep), own_deep);
        const Floats duty = pick(is_deep, all(0.5f), pick(yields, all(yielding), all(1 - yielding)));
        const Floats squeeze = only(overlaps, depth * scale * share_of(sorted, block, shift, duty));
        felt.overlap = felt.overlap + pairs.offset * squeeze;
        felt.squeeze = hn::Max(felt.squeeze, squeeze);
        felt.nearest = pick(overlaps, hn::Min(felt.nearest, pairs.distance_squared), felt.nearest);
    });
    return felt;
}

/// The step without the part that would go into the blocker.
HWY_INLINE Vectors slide_off(const Pressure& felt, Vectors step) {
    const Floats inverse_distance = all(1.f) / hn::Max(length(felt.to_blocker), all(tiny));
    const Vectors normal = felt.to_blocker * inverse_distance;
    const Floats into = felt.most * all(0.5f) * inverse_distance;
    const Floats aside = cross(normal, step);
    const Floats slide = hn::Max(hn::Abs(aside), into * all(least_slide));
    const Floats lean = pick(felt.agreement < all(0.f), all(leaning), all(least_leaning));
    const Floats to_left = pick(aside > into * lean, slide, hn::Neg(slide));
    return pick(felt.most > all(0.f), normal * (dot(step, normal) - into) + left_of(normal) * to_left, step);
}

/// The share of a step that fits before the first body that blocks it, but for the one at shift `cleared`.
HWY_INLINE Floats share_that_fits(const SortedBodies& sorted, const Block& block, const Contacts& contacts,
                                  const Gaps& gaps, Ints cleared, Vectors step) {
    // The least fraction is kept as two numbers, to divide once.
    Floats least_room = all(1.f);
    Floats its_advance = all(1.f);
    const Vectors double_step = step + step;
    contacts.for_each(block, [&](Index shift, Index number) HWY_ATTR {
        const Gap gap = contacts.is_listed() ? gaps[number] : contact_at(sorted, block, shift).gap;
        const Floats advance = dot(double_step, gap.offset);
        const Mask is_least =
            hn::AndNot(is_equal(cleared, gap.shift), gap.double_room * its_advance < least_room * advance);
        least_room = pick(is_least, gap.double_room, least_room);
        its_advance = pick(is_least, advance, its_advance);
    });
    return least_room / its_advance;
}

/// A direction of each slot's own, for bodies on the very same spot.
HWY_INLINE Vectors scatter(const SortedBodies& sorted, const Block& block) {
    // The R2 sequence: multiples of these fractions of 2^32 fill a square evenly.
    const Ints slot = load(sorted.slot + block.first) + all(1);
    return Vectors{to_floats(slot * all(0x3ec056e1)), to_floats(slot * all(0x6e1ef25b))} * all(0x1p-32f);
}

HWY_INLINE Vectors ease_out(const SortedBodies& sorted, const Block& block, const Pressure& felt) {
    const Mask is_movable = is_less(all(immovable_order), load(sorted.rank + block.first));
    const Mask is_stacked = hn::And(is_movable, felt.nearest == all(0.f));
    Vectors ease = felt.overlap * all(-easing / 2);
    if (HWY_UNLIKELY(any(is_stacked)))
        ease = ease + only(is_stacked, scatter(sorted, block) * all(longest_ease));
    const Floats size = length(ease);
    return only(size > all(shortest_ease), ease * (all(longest_ease) / hn::Max(size, all(longest_ease))));
}

/// A wall would turn a slide back into the body that it was to clear, so it is turned before it is fitted.
HWY_INLINE Mask turn_along_walls(const SortedBodies& sorted, const CrowdStep& crowd, const Block& block,
                                 Mask is_blocked, Vectors& step) {
    const Mask nears_edge =
        hn::And(is_blocked, is_less(all(0), hn::And(load(sorted.rank + block.first), all(at_edge_bit))));
    if (!any(nears_edge)) return nears_edge;

    float x[lanes], y[lanes];
    std::int32_t turned[lanes] = {};
    store(step, x, y);
    for_each_lane(bits_of(nears_edge), [&](Index lane) {
        const Index slot = sorted.slot[block.first + lane];
        turned[lane] = turn_along_wall(crowd, slot, sorted.scale, x[lane], y[lane]) ? 1 : 0;
    });
    const Mask is_turned = is_less(all(0), load(turned));
    step = pick(is_turned, {load(x), load(y)}, step);
    return is_turned;
}

HWY_INLINE void push_block(const SortedBodies& sorted, const CrowdStep& crowd, const Block& block) {
    const Contacts contacts(sorted, block);
    if (contacts.empty()) return;

    const Vectors wanted = block.velocity * all(sorted.lookout.seconds);
    Gaps gaps;
    const Pressure felt = feel(sorted, block, contacts, wanted, gaps);
    const Mask is_blocked = felt.most > all(0.f);
    Vectors step = wanted;
    if (any(is_blocked)) {
        step = slide_off(felt, wanted);
        const Mask is_turned = turn_along_walls(sorted, crowd, block, is_blocked, step);
        const Ints cleared = pick(is_turned, all(0), felt.blocker_shift);
        step = pick(is_blocked, step * share_that_fits(sorted, block, contacts, gaps, cleared, step), wanted);
    }
    const Vectors ease = ease_out(sorted, block, felt);
    const Mask is_changed = hn::Or(is_blocked, dot(ease, ease) > all(0.f));

    // A body that met nothing keeps the very bits that it wanted.
    float x[lanes], y[lanes];
    store((step + ease) * all(1 / sorted.scale) / all(sorted.lookout.seconds), x, y);
    const Spread<Index> blocker_shift(felt.blocker_shift);
    for_each_lane(bits_of(is_changed), [&](Index lane) {
        const Index* slot = sorted.slot + block.first + lane;
        const Index own = *slot;
        const Index blocker = slot[blocker_shift.of[lane]];
        crowd.allowed[own].x = x[lane];
        crowd.allowed[own].y = y[lane];
        crowd.blocker[own] = blocker == own ? none : blocker;
        crowd.rests[own] = 0;
    });
    const Mask stays = hn::AndNot(is_changed, dot(wanted, wanted) == all(0.f));
    for_each_lane(bits_of(hn::And(stays, felt.squeeze > all(least_squeeze))), [&](Index lane) {
        Passing& passing = crowd.passing[sorted.slot[block.first + lane]];
        if (passing.kind == Passing::Kind::nothing) passing.kind = Passing::Kind::squeezed;
    });
}

HWY_FLATTEN void push_bodies(const SortedBodies& shared, const CrowdStep& crowd, Index begin, Index end) {
    const SortedBodies sorted = shared;  // A copy stays in registers across stores.
    for (Index first = begin; first < end; first += lanes)
        push_block(sorted, crowd, load_block(sorted, first));
}

}  // namespace
}  // namespace harrier::detail
HWY_AFTER_NAMESPACE();
