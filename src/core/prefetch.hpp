#pragma once

#include <hwy/cache_control.h>

namespace harrier::detail {

/// Starts to bring the beginnings of some values into the cache.
template <class... Values>
void prefetch(const Values&... values) {
    (hwy::Prefetch(&values), ...);
}

}  // namespace harrier::detail
