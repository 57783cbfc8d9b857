#pragma once

#include <harrier/level.hpp>

namespace harrier::detail {

/// Which mesh of a terrain is meant.
struct MeshKey {
    float clearance = 0;
    std::uint32_t profile = 0;
    Blocks purpose = Blocks::walking;  ///< One of `walking`, `sight` and `shots`.

    friend constexpr bool operator==(const MeshKey&, const MeshKey&) = default;

    [[nodiscard]] constexpr bool may_use_link(std::uint32_t only_for) const {
        return purpose == Blocks::walking && (only_for == 0 || (only_for & profile) != 0);
    }
};

}  // namespace harrier::detail
