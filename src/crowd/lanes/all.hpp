#pragma once

// A source file names its instruction set to Highway, and then includes this. The set is switched on only for
// the functions in this folder, which no other file can see, and never by a compiler flag: a shared inline
// function built for AVX2 could be the copy that the linker keeps.

#include "crowd/lanes/anticipate.hpp"
#include "crowd/lanes/cruise.hpp"
#include "crowd/lanes/push.hpp"
#include "crowd/lanes/sorting.hpp"
#include "crowd/lanes/stride.hpp"

namespace harrier::detail {
namespace {

constexpr Kernels these_kernels{.cruise = cruise_bodies,
                                .stride = stride_bodies,
                                .survey = survey_bodies,
                                .enter = enter_bodies,
                                .arrange = arrange_bodies,
                                .anticipate = anticipate_bodies,
                                .push = push_bodies};

}  // namespace
}  // namespace harrier::detail
