#pragma once

#include <vector>

#include "core/number.hpp"

namespace harrier::detail {

/// Items that keep their index while they are in use. A released item keeps its memory for its next user.
template <class Item>
struct Pool {
    std::vector<Item> items;
    std::vector<Index> released;

    void reserve(Index size) {
        items.reserve(size);
        released.reserve(size);
    }

    Index take() {
        if (released.empty()) {
            items.emplace_back();
            released.reserve(items.capacity());
            return size() - 1;
        }
        const Index index = released.back();
        released.pop_back();
        return index;
    }

    void release(Index index) { released.push_back(index); }

    [[nodiscard]] Index size() const { return count(items); }
    [[nodiscard]] Index in_use() const { return count(items) - count(released); }
    Item& operator[](Index index) { return items[index]; }
    const Item& operator[](Index index) const { return items[index]; }
};

template <class Item>
void fields(auto& archive, Pool<Item>& pool) {
    archive(pool.items, pool.released);
}

}  // namespace harrier::detail
