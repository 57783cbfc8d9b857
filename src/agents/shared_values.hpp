#pragma once

#include <array>
#include <cassert>

#include "core/pool.hpp"

namespace harrier::detail {

/// An array by slot in which equal values, set at about the same time, share one copy. A horde then takes
/// little memory, and its settings and orders stay in the cache.
template <class Value>
class SharedValues {
public:
    SharedValues() {
        entries_.reserve(64);
        entries_.take();
    }

    void reserve(Index slots) { entry_of_.reserve(slots); }
    void resize(Index slots) { entry_of_.resize(slots, blank); }

    /// Makes room for so many slots to differ.
    void reserve_distinct(Index values) { entries_.reserve(values + 2); }

    /// The reference lasts until the next `set`.
    const Value& operator[](Index slot) const { return entries_[entry_of_[slot]].value; }

    void set(Index slot, const Value& value) {
        const Index entry = entry_for(value);
        ++entries_[entry].users;
        clear(slot);
        entry_of_[slot] = entry;
    }

    /// Gives a slot that has the default value the value of another.
    void share(Index slot, Index with) {
        assert(entry_of_[slot] == blank && entry_of_[with] != blank);
        entry_of_[slot] = entry_of_[with];
        ++entries_[entry_of_[slot]].users;
    }
    /// Whether the slot before has the same copy. What holds for that one's value then needs no second look.
    [[nodiscard]] bool repeats(Index slot) const {
        return slot > 0 && entry_of_[slot] == entry_of_[slot - 1];
    }

    /// The slot's value, to change in place. It is first copied if it is shared.
    Value& edit(Index slot) {
        if (entries_[entry_of_[slot]].users != 1) {
            const Index entry = entries_.take();
            entries_[entry] = {(*this)[slot], 1};
            clear(slot);
            entry_of_[slot] = entry;
        }
        return entries_[entry_of_[slot]].value;
    }

    /// Gives a slot the default value.
    void clear(Index slot) {
        const Index entry = entry_of_[slot];
        if (entry != blank && --entries_[entry].users == 0) entries_.release(entry);
        entry_of_[slot] = blank;
    }

private:
    static constexpr Index blank = 0;

    struct Entry {
        Value value{};
        Index users = 0;
    };

    Index entry_for(const Value& value) {
        for (const Index entry : recent_) {
            if (entries_[entry].users > 0 && entries_[entry].value == value) return entry;
        }
        const Index entry = entries_.take();
        entries_[entry].value = value;
        recent_[oldest_++ % recent_.size()] = entry;
        return entry;
    }

    Pool<Entry> entries_;
    std::vector<Index> entry_of_;
    std::array<Index, 8> recent_{};
    std::size_t oldest_ = 0;
};

}  // namespace harrier::detail
