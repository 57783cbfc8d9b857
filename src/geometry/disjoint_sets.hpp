#pragma once

#include <numeric>
#include <vector>

#include "core/number.hpp"

namespace harrier::detail {

/// Groups of the numbers below a size. A group's root is its least member.
class DisjointSets {
public:
    explicit DisjointSets(Index size) : parents_(size) { std::iota(parents_.begin(), parents_.end(), 0); }

    Index root(Index item) {
        while (parents_[item] != item) item = parents_[item] = parents_[parents_[item]];
        return item;
    }

    /// Returns the root of the joined group.
    Index join(Index a, Index b) {
        a = root(a);
        b = root(b);
        return a < b ? parents_[b] = a : parents_[a] = b;
    }

    /// Numbers the groups from 0, writes each item's group, and returns how many there are.
    Index label(std::vector<Index>& labels) {
        Index groups = 0;
        labels.resize(parents_.size());
        for (Index item = 0; item < count(labels); ++item) {
            labels[item] = parents_[item] == item ? groups++ : labels[root(item)];
        }
        return groups;
    }

private:
    std::vector<Index> parents_;
};

}  // namespace harrier::detail
