#pragma once

#include "core/number.hpp"

namespace harrier::detail {

/// An agent that thinks in this step, and what each phase leaves for the later ones to do for it.
struct Thinker {
    Index slot : 22 = none;
    std::uint32_t waits_its_turn : 1 = 0;
    std::uint32_t is_deep_in_queue : 1 = 0;
    std::uint32_t is_restless : 1 = 0;
    std::uint32_t is_deferred : 1 = 0;
    std::uint32_t may_doze : 1 = 0;
    std::uint32_t changes_goal : 1 = 0;
    std::uint32_t has_own_path : 1 = 0;
    std::uint32_t has_team_goal : 1 = 0;
    std::uint32_t has_field : 1 = 0;
    std::uint32_t enters_link : 1 = 0;  ///< At the end that `Route::via` names.
    float way = 0;                      ///< Its length by its field; infinite where the field has not got to.
};

inline constexpr Index thinkers_in_a_job = 512;

}  // namespace harrier::detail
