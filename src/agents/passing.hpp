#pragma once

#include "core/vec2.hpp"

namespace harrier::detail {

/// What a body is doing, for a short while, about the bodies in its way.
struct Passing {
    enum class Kind : std::uint16_t {  // So that one comparison tests it and `veer`.
        nothing,
        going_left,  ///< Round bodies that stand.
        going_right,
        pressing,    ///< It found no room to go round, and has those that stand make way.
        making_way,  ///< For a body with the right of way.
        waiting,     ///< In a queue whose front stands.
        settling,    ///< It is as near to its point as the group there lets it come.
        squeezed,    ///< It stands in overlaps that cancel out. It may not rest, as one of them could end.
    };

    Vec2f velocity{};       ///< With which it makes way. While it goes round, a direction.
    float seconds = 0;      ///< Until `kind` lapses.
    Index for_whom = none;  ///< The body whose right of way it carries, while it makes way.
    float way_to_beat = 0;  ///< It has gone round once its way is shorter than this.
    Kind kind = Kind::nothing;
    /// How hard it bears to the right of an oncoming stream. From `full_veer` on, it turns no further.
    std::uint16_t veer = 0;

    [[nodiscard]] bool goes_round() const { return kind == Kind::going_left || kind == Kind::going_right; }
    [[nodiscard]] bool goes_straight() const { return veer == 0 && !goes_round(); }
    [[nodiscard]] bool is_calm() const { return kind == Kind::nothing && veer == 0; }
};

inline constexpr int full_veer = 1 << 15;

}  // namespace harrier::detail
