#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/number.hpp"

namespace harrier::detail {

/// Which nodes can be reached from which, answered by look-up.
class GraphReach {
public:
    GraphReach() = default;
    explicit GraphReach(std::span<const std::vector<Index>> links);

    [[nodiscard]] bool reaches(Index from, Index to) const;

private:
    /// Nodes that all reach each other. Only parts that a one-way link leaves have a row of the table, and
    /// only those that one enters have a column, which keeps it small.
    struct Part {
        Index row = none;
        Index column = none;
    };

    void find_parts(std::span<const std::vector<Index>> links);
    void fill_table(std::span<const std::vector<Index>> links);

    std::vector<Index> part_of_;
    std::vector<Part> parts_;  ///< Links lead only from later parts to earlier ones.
    std::vector<std::uint64_t> table_;
    Index row_words_ = 0;
};

}  // namespace harrier::detail
