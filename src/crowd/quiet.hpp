#pragma once

#include "crowd/grid.hpp"

namespace harrier::detail {

/// Finds the bodies that rest far from any that stirs. Nothing can touch them in this step, so they need no
/// place in the grid.
class QuietBodies {
public:
    void reserve(Index slots) { is_quiet_.reserve(slots); }

    /// A flag by slot, which stands until the next call. It is empty where too few rest to repay the search.
    std::span<const std::uint8_t> find(const BodyGrid& grid, const BodyGrid::Input& input, const Jobs& jobs);

private:
    std::vector<std::uint8_t> is_quiet_;
};

}  // namespace harrier::detail
