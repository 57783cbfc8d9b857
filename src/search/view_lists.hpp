#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <span>
#include <utility>
#include <vector>

#include "core/number.hpp"

namespace harrier::detail {

/// Each polygon's or plot's views, side by side in one pool, because a look-up on a large mesh mostly waits
/// for memory. A list that is full moves to a block twice as large, and leaves its own to the next that needs
/// one.
template <class View>
class ViewLists {
public:
    struct Room {
        std::size_t polygons = 0;
        std::size_t touched_polygons = 0;
        std::size_t views = 0;
    };

    void reserve(const Room& room) {
        lists_.resize(std::max(lists_.size(), room.polygons));
        touched_.reserve(room.touched_polygons);
        pool_.reserve(room.views);
    }

    /// Call it before the first `add`, too.
    void clear() {
        for (const Index polygon : touched_) lists_[polygon] = {};
        touched_.clear();
        pool_.clear();
        free_blocks_.fill(none);
        added_ = 0;
    }

    [[nodiscard]] Index added() const { return added_; }

    /// The oldest first.
    [[nodiscard]] std::span<const View> of(Index polygon) const {
        return {pool_.data() + lists_[polygon].first, static_cast<std::size_t>(lists_[polygon].size)};
    }

    void add(Index polygon, const View& view) {
        List& list = lists_[polygon];
        if (list.size == 0) {
            touched_.push_back(polygon);
            list.first = take_block(0);
        } else if (list.size >= smallest_block && (list.size & (list.size - 1)) == 0) {
            move_up(list);
        }
        pool_[list.first + list.size++] = view;
        ++added_;
    }

private:
    static constexpr Index smallest_block = 2;
    static constexpr Index block_sizes = 30;  ///< As many doublings as an `Index` holds.

    struct List {
        Index first = 0;
        Index size = 0;
    };

    Index take_block(Index doublings) {
        assert(doublings < block_sizes);
        if (free_blocks_[doublings] != none) {
            return std::exchange(free_blocks_[doublings], pool_[free_blocks_[doublings]].node);
        }
        const Index first = count(pool_);
        for (Index i = smallest_block << doublings; i > 0; --i) pool_.emplace_back();
        return first;
    }

    void move_up(List& list) {
        Index doublings = 0;
        while (smallest_block << doublings < list.size) ++doublings;
        const Index first = take_block(doublings + 1);
        std::copy_n(pool_.begin() + list.first, list.size, pool_.begin() + first);
        pool_[list.first].node = std::exchange(free_blocks_[doublings], list.first);
        list.first = first;
    }

    std::vector<List> lists_;
    std::vector<Index> touched_;
    std::vector<View> pool_;
    std::array<Index, block_sizes>
        free_blocks_{};  ///< By size. The first view of a free block names the next.
    Index added_ = 0;
};

}  // namespace harrier::detail
