#include "core/float_mode.hpp"

#if defined(__x86_64__) || defined(_M_X64)
#include <xmmintrin.h>
#endif

namespace harrier::detail {
namespace {

#if defined(__x86_64__) || defined(_M_X64)
constexpr std::uint64_t unusual_bits = 0xe040;  // MXCSR: flush to zero, rounding, denormals are zero.
std::uint64_t read_mode() { return _mm_getcsr(); }
void write_mode(std::uint64_t mode) { _mm_setcsr(static_cast<unsigned>(mode)); }
#elif defined(__aarch64__)
constexpr std::uint64_t unusual_bits = 0x1c00000;  // FPCR: flush to zero, rounding.
std::uint64_t read_mode() {
    std::uint64_t mode = 0;
    asm volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
}
void write_mode(std::uint64_t mode) { asm volatile("msr fpcr, %0" : : "r"(mode)); }
#else
constexpr std::uint64_t unusual_bits = 0;  // WebAssembly has only the standard mode.
std::uint64_t read_mode() { return 0; }
void write_mode(std::uint64_t /*mode*/) {}
#endif

}  // namespace

StandardFloatMode::StandardFloatMode() : callers_mode_(read_mode()) {
    if ((callers_mode_ & unusual_bits) != 0) write_mode(callers_mode_ & ~unusual_bits);
}

StandardFloatMode::~StandardFloatMode() {
    if ((callers_mode_ & unusual_bits) != 0) write_mode(callers_mode_);
}

}  // namespace harrier::detail
