#pragma once

#include "crowd/crowd.hpp"
#include "crowd/sorting.hpp"

#if defined(__x86_64__) || defined(_M_X64)
#define HARRIER_X86_64
#endif

namespace harrier::detail {

/// The loops over all bodies, built once for each instruction set. All give the same bits.
struct Kernels {
    // These do the slots from `begin` to `end`.

    Index (*cruise)(const Cruise& step, Index begin, Index end, Index* others) = nullptr;
    Index (*stride)(const Strides& step, Index begin, Index end, Index* others) = nullptr;
    void (*survey)(const BodyGrid::Input& input, Index begin, Index end, Survey& survey) = nullptr;
    void (*enter)(const Sorting& sorting, Index begin, Index end) = nullptr;

    // And these the sorted bodies from `begin`, a multiple of `most_lanes`, to `end`.

    void (*arrange)(const Sorting& sorting, Index begin, Index end) = nullptr;
    void (*anticipate)(const SortedBodies& sorted, const CrowdStep& step, Index begin, Index end) = nullptr;
    void (*push)(const SortedBodies& sorted, const CrowdStep& step, Index begin, Index end) = nullptr;
};

extern const Kernels scalar_kernels;
extern const Kernels kernels_128;  ///< SSE4, NEON or WebAssembly's; scalar where there is none of those.
extern const Kernels kernels_256;  ///< AVX2, on x86-64 only.

/// The widest that this processor runs, within `lane_limit` unless that is 0.
const Kernels& choose_kernels(int lane_limit);

}  // namespace harrier::detail
