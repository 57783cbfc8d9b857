#pragma once

#include "crowd/lanes/lanes.hpp"

// A block is a run of sorted bodies, one in each lane. Bodies that are next to each other in the order have
// neighbors that are too, so one plain load at some *shift* from the block gives every lane a candidate of
// its own, with no gather. Each shift is tried once, in rising order, and a body out of reach has no effect.
// A lane thus meets the same neighbors in the same order, whichever bodies share its block.
HWY_BEFORE_NAMESPACE();
namespace harrier::detail {
namespace {

struct Block {
    Index first;
    Ints x, y;
    Floats radius;
    Vectors velocity;
    Floats reach;
};

HWY_INLINE Floats reach_of(const SortedBodies& sorted, Floats radius, Vectors velocity) {
    return radius * all(sorted.lookout.radii) + length(velocity) * all(sorted.lookout.seconds);
}

HWY_INLINE Block load_block(const SortedBodies& sorted, Index first) {
    const Floats radius = load(sorted.radius + first);
    const Vectors velocity{load(sorted.velocity_x + first), load(sorted.velocity_y + first)};
    return {.first = first,
            .x = load(sorted.x + first),
            .y = load(sorted.y + first),
            .radius = radius,
            .velocity = velocity,
            .reach = reach_of(sorted, radius, velocity)};
}

/// Each lane's body and its candidate, of the bodies from one place on.
struct Pairs {
    Vectors offset;  ///< To the candidate.
    Floats distance_squared;
    Floats touching;  ///< The distance at which they touch.
    Mask in_reach;
};

HWY_INLINE Pairs pairs_at(const SortedBodies& sorted, const Block& block, std::ptrdiff_t others) {
    const Vectors offset{to_floats(load(sorted.x + others) - block.x),
                         to_floats(load(sorted.y + others) - block.y)};
    const Floats radius = load(sorted.radius + others);
    const Floats distance_squared = dot(offset, offset);
    const Floats range = block.reach + radius;
    return {offset, distance_squared, block.radius + radius, distance_squared < range * range};
}

/// The pairs in reach that are also on one floor, and in each other's layers. `own` fetches the lanes' own
/// values from a sorted array.
template <class Own>
HWY_INLINE Mask colliding(const SortedBodies& sorted, const Pairs& pairs, const Own& own,
                          std::ptrdiff_t others) {
    Mask mask = pairs.in_reach;
    if (sorted.layers != nullptr) {
        const Ints mine = own(sorted.layers);
        const Ints theirs = load(sorted.layers + others);
        const Ints low_half = all(0xffff);
        const Ints they_meet_me = hn::And(hn::And(mine, low_half), hn::ShiftRight<16>(theirs));
        const Ints i_meet_them = hn::And(hn::And(theirs, low_half), hn::ShiftRight<16>(mine));
        mask = hn::And(mask, is_less(all(0), hn::Min(they_meet_me, i_meet_them)));
    }
    if (sorted.height != nullptr) {
        // The offset allows for a slope between them.
        const Floats rise = load(sorted.height + others) - own(sorted.height);
        const float* halves = sorted.half_height;
        const Floats level = halves == nullptr ? pairs.touching : load(halves + others) + own(halves);
        mask = hn::And(mask, rise * rise < level * level + pairs.distance_squared * all(0.25f));
    }
    return mask;
}

struct ShiftRange {
    Index begin, end;
};

/// Every shift at which some lane of a block may have a neighbor, in rising ranges that do not overlap.
class Candidates {
public:
    HWY_INLINE Candidates(const SortedBodies& sorted, const Block& block) : next_(1 - lanes - block.first) {
        const Index last = HWY_MIN(block.first + lanes, sorted.count) - 1;
        if (last >= sorted.in_cells) {
            add({next_, sorted.count - block.first});
            return;
        }
        const ShiftRange rows[3] = {cover_row(sorted, block, -sorted.row), cover_row(sorted, block, 0),
                                    cover_row(sorted, block, sorted.row)};
        // Where there are oversize bodies, their range takes over as soon as it begins.
        const bool has_oversize = sorted.in_cells < sorted.count;
        const ShiftRange rest{sorted.in_cells - (has_oversize ? last : block.first),
                              sorted.count - block.first};
        const bool wraps = block.first + rows[0].begin < 0 || last + rows[2].end > sorted.in_cells;
        if (HWY_LIKELY(!wraps && !has_oversize)) {
            for (const ShiftRange& row : rows) add(row);
            return;
        }
        for (Index lap = wraps ? -1 : 0; lap <= (wraps ? 1 : 0); ++lap) {
            const Index around = lap * sorted.in_cells;
            for (const ShiftRange& row : rows)
                add({row.begin + around, HWY_MIN(row.end + around, rest.begin)});
        }
        add(rest);
    }

    [[nodiscard]] const ShiftRange* begin() const { return ranges_; }
    [[nodiscard]] const ShiftRange* end() const { return ranges_ + count_; }

private:
    /// Covers the three cells beside each body's own, `cells_on` further on.
    static HWY_INLINE ShiftRange cover_row(const SortedBodies& sorted, const Block& block, Index cells_on) {
        const Index* start = sorted.cell_start + cells_on - 1;
        const Index* cells = sorted.cell + block.first;
#if HWY_TARGET == HWY_SCALAR
        return {start[cells[0]] - block.first, start[cells[0] + 3] - block.first};
#else
        // One load has the start of the first cell and the end of the third.
        constexpr hn::FixedTag<std::int32_t, 4> four;
        auto least = hn::LoadU(four, start + cells[0]);
        auto most = least;
        for (Index lane = 1; lane < lanes; ++lane) {
            const auto starts = hn::LoadU(four, start + cells[lane]) + hn::Set(four, -lane);
            least = hn::Min(least, starts);
            most = hn::Max(most, starts);
        }
        return {hn::GetLane(least) - block.first, hn::GetLane(hn::Broadcast<3>(most)) - block.first};
#endif
    }

    HWY_INLINE void add(ShiftRange range) {
        range.begin = HWY_MAX(range.begin, next_);
        if (range.begin >= range.end) return;
        ranges_[count_++] = range;
        next_ = range.end;
    }

    ShiftRange ranges_[10];
    Index count_ = 0;
    Index next_;
};

}  // namespace
}  // namespace harrier::detail
HWY_AFTER_NAMESPACE();
