#include "crowd/kernels.hpp"

#ifdef HARRIER_X86_64
#define HWY_COMPILE_ONLY_STATIC
#define HWY_BASELINE_TARGETS (HWY_AVX2 | HWY_SCALAR)
#include "crowd/lanes/all.hpp"

constinit const harrier::detail::Kernels harrier::detail::kernels_256 = these_kernels;
#endif
