#pragma once

#include <harrier/orders.hpp>

#include "core/pool.hpp"

namespace harrier::detail {

/// The orders in force. Agents that are given the same order one after another share one copy, which keeps a
/// horde small.
class OrderBook {
public:
    /// The entry of `Stop`, which is always there.
    static constexpr Index stop = 0;

    OrderBook() {
        entries_.reserve(64);
        entries_.take();
    }

    Index add(const Order& order) {
        if (std::holds_alternative<Stop>(order)) return stop;
        if (entries_[latest_].users == 0 || !(entries_[latest_].order == order)) {
            latest_ = entries_.take();
            entries_[latest_].order = order;
        }
        ++entries_[latest_].users;
        return latest_;
    }

    void drop(Index entry) {
        if (entry != stop && --entries_[entry].users == 0) entries_.release(entry);
    }

    const Order& operator[](Index entry) const { return entries_[entry].order; }

private:
    struct Entry {
        Order order;
        Index users = 0;
    };

    Pool<Entry> entries_;
    Index latest_ = stop;
};

}  // namespace harrier::detail
