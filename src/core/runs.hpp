#pragma once

#include <span>

#include "core/number.hpp"

namespace harrier::detail {

/// Calls `visit(first, last)` for each run from `begin` to `end` in which flags, of 0 or 1, have some value.
/// Long runs of either cost next to nothing. With no flags, all are 0.
template <class Visit>
void for_each_run(std::span<const std::uint8_t> flags, int value, Index begin, Index end,
                  const Visit& visit) {
    const auto find = [&](int wanted, Index from) {
        if (flags.empty()) return wanted == 0 ? from : end;
        const void* found = std::memchr(flags.data() + from, wanted, end - from);
        return found == nullptr ? end
                                : static_cast<Index>(static_cast<const std::uint8_t*>(found) - flags.data());
    };
    while ((begin = find(value, begin)) < end) {
        const Index last = find(1 - value, begin);
        visit(begin, last);
        begin = last;
    }
}

/// Calls `visit(index)` for each member of those runs.
template <class Visit>
void for_each_with(std::span<const std::uint8_t> flags, int value, Index begin, Index end,
                   const Visit& visit) {
    for_each_run(flags, value, begin, end, [&](Index first, Index last) {
        for (Index index = first; index < last; ++index) visit(index);
    });
}

}  // namespace harrier::detail
