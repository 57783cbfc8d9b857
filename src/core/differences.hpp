#pragma once

#include <algorithm>
#include <cassert>
#include <cstring>
#include <vector>

#include "core/number.hpp"

namespace harrier::detail {

/// Visits the places at which two lists of one size differ. It is for lists that are nearly alike, and passes
/// over equal bytes many items at a time.
template <class Item, class Visit>
void for_each_difference(const std::vector<Item>& a, const std::vector<Item>& b, const Visit& visit) {
    constexpr Index block = 64;
    assert(a.size() == b.size());
    for (Index first = 0; first < count(a); first += block) {
        const Index end = std::min(first + block, count(a));
        const void* const bytes = &a[first];
        if (std::memcmp(bytes, static_cast<const void*>(&b[first]), (end - first) * sizeof(Item)) == 0)
            continue;
        for (Index i = first; i < end; ++i) {
            if (a[i] != b[i]) visit(i);
        }
    }
}

}  // namespace harrier::detail
