#pragma once

#include <array>

#include "snapshot/state_fields.hpp"

// A horde shares one order, which may hold a long route. So from format 2 on, each agent's order starts with
// a byte: the place of an equal one among the last few that were stored, or `recent_orders` if it follows
// whole.
namespace harrier::detail {

/// Enough for the groups of a game whose agents take slots in turn. It is part of the format.
inline constexpr std::uint8_t recent_orders = 8;

class OrderWriter {
public:
    /// The order must outlive this. The bytes follow from values alone, not from which agents share a copy.
    void write(Writer& write, const Order& order) {
        for (std::uint8_t place = 0; place < recent_orders && place < stored_; ++place) {
            if (recent_[place] == &order || *recent_[place] == order) return write(place);
        }
        write(recent_orders, order);
        recent_[stored_++ % recent_orders] = &order;
    }

private:
    std::array<const Order*, recent_orders> recent_{};
    Index stored_ = 0;
};

class OrderReader {
public:
    /// Null if the bytes name an order that has not been stored. It lasts until the next call.
    const Order* read(Reader& read) {
        std::uint8_t place = recent_orders;
        if (read.version() >= 2) read(place);
        if (place != recent_orders)
            return place < recent_orders && place < stored_ ? &recent_[place] : nullptr;
        Order& order = recent_[stored_++ % recent_orders];
        read(order);
        return &order;
    }

private:
    std::array<Order, recent_orders> recent_{};
    Index stored_ = 0;
};

}  // namespace harrier::detail
