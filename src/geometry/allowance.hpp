#pragma once

#include "core/number.hpp"

namespace harrier::detail {

/// The effort that a build may still spend, in units of about one comparison. Once it is spent, each stage
/// gives up and returns nothing, so that a tangle of outlines is refused instead of taking hours.
struct Allowance {
    /// The price of storing a point or a segment, and taking it through the later stages.
    static constexpr Work item = 100;
    /// The price of a test of a few products, such as a point against a box or a line.
    static constexpr Work side_test = 4;
    /// The price of a test that also rewrites a list, such as a flip of a diagonal.
    static constexpr Work small_edit = 8;
    /// The price of looking a sheet up and comparing heights on it.
    static constexpr Work sheet_test = item / 4;

    Work left = std::numeric_limits<Work>::max();

    bool spend(Work work) {
        left -= work;
        return left >= 0;
    }
    [[nodiscard]] bool is_spent() const { return left < 0; }
};

}  // namespace harrier::detail
