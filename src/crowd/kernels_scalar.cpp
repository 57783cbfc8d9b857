// The reference that the wider kernels must match, bit for bit.
#define HWY_COMPILE_ONLY_SCALAR
#include "crowd/lanes/all.hpp"

constinit const harrier::detail::Kernels harrier::detail::scalar_kernels = these_kernels;
