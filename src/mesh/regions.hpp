#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/number.hpp"

namespace harrier::detail {

struct OneWay {
    Index from = 0;
    Index to = 0;
};

/// Which islands of floor lead to which, through one-way links.
class Reachability {
public:
    /// Groups islands that lead to each other into regions, and returns each island's region.
    std::vector<Index> find_regions(Index island_count, std::span<const OneWay> ways);

    [[nodiscard]] Index region_count() const { return region_count_; }

    [[nodiscard]] bool leads(Index from, Index to) const {
        if (from == to) return true;
        if (from >= linked_count_ || to >= linked_count_) return false;
        return (bits_[from * row_words() + to / 64] >> (to % 64) & 1) != 0;
    }

private:
    [[nodiscard]] Index row_words() const { return (linked_count_ + 63) / 64; }

    Index region_count_ = 0;
    Index linked_count_ = 0;  ///< The regions with a one-way link come first, and only they have a row.
    std::vector<std::uint64_t> bits_;
};

}  // namespace harrier::detail
