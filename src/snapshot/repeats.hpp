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
    void read(Reader& read, Agents& agents, Index slot) {
        std::uint8_t place = recent_orders;
        if (read.version() >= 2) read(place);
        if (place == recent_orders) {
            read(order_);
            agents.orders.set(slot, order_);
            recent_[stored_++ % recent_orders] = slot;
        } else if (read.expect(place < recent_orders && place < stored_)) {
            agents.orders.share(slot, recent_[place]);
        }
    }

private:
    Order order_;
    std::array<Index, recent_orders> recent_{};  ///< The slots that they were read for.
    Index stored_ = 0;
};

/// Settings are stored whole for each agent, but a run of equal ones is read only once.
class SettingsReader {
public:
    void read(Reader& read, Agents& agents, Index slot) {
        if (last_slot_ != none && read.skip(last_bytes_)) {
            agents.settings.share(slot, last_slot_);
        } else {
            const std::span<const std::uint8_t> bytes = read.bytes_left();
            AgentDef settings;
            read(settings);
            agents.settings.set(slot, settings);
            last_bytes_ = bytes.first(bytes.size() - read.bytes_left().size());
            last_slot_ = slot;
        }
        agents.fit_post(slot);
    }

private:
    std::span<const std::uint8_t> last_bytes_;
    Index last_slot_ = none;
};

}  // namespace harrier::detail
