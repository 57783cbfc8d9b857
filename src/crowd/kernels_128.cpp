#include "crowd/kernels.hpp"

#if defined(HARRIER_X86_64)
#define HWY_COMPILE_ONLY_STATIC
#define HWY_BASELINE_TARGETS (HWY_SSE4 | HWY_SCALAR)
#elif defined(__aarch64__) || defined(__wasm_simd128__)
#define HWY_COMPILE_ONLY_STATIC
// Vectors of no fixed size cannot be members of a struct.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#else
#define HWY_COMPILE_ONLY_SCALAR  // 32-bit NEON, for one, does not round as the standard says.
#endif
#include "crowd/lanes/all.hpp"

constinit const harrier::detail::Kernels harrier::detail::kernels_128 = these_kernels;
