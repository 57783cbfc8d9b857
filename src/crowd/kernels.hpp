#pragma once

#include "crowd/crowd.hpp"

#if defined(__x86_64__) || defined(_M_X64)
#define HARRIER_X86_64
#endif

namespace harrier::detail {

/// The loops over neighbors, built once for each instruction set. All give the same bits. Each does the
/// sorted bodies from `begin`, a multiple of `most_lanes`, to `end`.
struct Kernels {
    using Kernel = void (*)(const SortedBodies& sorted, const CrowdStep& step, Index begin, Index end);

    Kernel anticipate = nullptr;
    Kernel push = nullptr;
};

extern const Kernels scalar_kernels;
extern const Kernels kernels_128;  ///< SSE4, NEON or WebAssembly's; scalar where there is none of those.
extern const Kernels kernels_256;  ///< AVX2, on x86-64 only.

/// The widest that this processor runs, within `lane_limit` unless that is 0.
const Kernels& choose_kernels(int lane_limit);

}  // namespace harrier::detail
