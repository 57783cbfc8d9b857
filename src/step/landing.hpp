#pragma once

#include "step/phases.hpp"

namespace harrier::detail {

/// Where a body that crosses a link can come down on nobody, in so many seconds: `wanted`, or else a place
/// near it. One that `is_solid` on its way also keeps clear of others there, if it can. Empty if there is no
/// place.
std::optional<Place> find_landing(const PassageView& step, Index slot, Place wanted, double seconds,
                                  bool is_solid);

}  // namespace harrier::detail
