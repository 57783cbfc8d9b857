#pragma once

// The kernels need none of these extensions, so the processor is not asked for them.
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C
#include <hwy/highway.h>

#include "crowd/kernels.hpp"

// Numbers with a lane for each body. Lanes never mix, which is why every width gives the same bits.
HWY_BEFORE_NAMESPACE();
namespace harrier::detail {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<float> float_tag;
constexpr hn::ScalableTag<std::int32_t> int_tag;
constexpr hn::Rebind<std::uint8_t, hn::ScalableTag<float>> byte_tag;
constexpr Index lanes = static_cast<Index>(hn::MaxLanes(float_tag));
static_assert(lanes <= most_lanes);
constexpr unsigned all_lanes = (1U << lanes) - 1;  ///< As bits.

using Floats = hn::Vec<hn::ScalableTag<float>>;
using Ints = hn::Vec<hn::ScalableTag<std::int32_t>>;
using Mask = hn::Mask<hn::ScalableTag<float>>;

HWY_INLINE Floats all(float value) { return hn::Set(float_tag, value); }
HWY_INLINE Ints all(std::int32_t value) { return hn::Set(int_tag, value); }
HWY_INLINE Floats load(const float* from) { return hn::LoadU(float_tag, from); }
HWY_INLINE Ints load(const std::int32_t* from) { return hn::LoadU(int_tag, from); }
HWY_INLINE void store(Floats values, float* to) { hn::StoreU(values, float_tag, to); }
HWY_INLINE void store(Ints values, std::int32_t* to) { hn::StoreU(values, int_tag, to); }
HWY_INLINE Floats to_floats(Ints values) { return hn::ConvertTo(float_tag, values); }

HWY_INLINE bool any(Mask mask) { return !hn::AllFalse(float_tag, mask); }
HWY_INLINE unsigned bits_of(Mask mask) {
    static_assert(lanes <= 8);
    std::uint8_t bytes[8];
    hn::StoreMaskBits(float_tag, mask, bytes);
    return bytes[0];
}
HWY_INLINE Mask is_less(Ints a, Ints b) { return hn::RebindMask(float_tag, a < b); }
HWY_INLINE Mask is_equal(Ints a, Ints b) { return hn::RebindMask(float_tag, a == b); }
HWY_INLINE Floats pick(Mask mask, Floats yes, Floats no) { return hn::IfThenElse(mask, yes, no); }
HWY_INLINE Ints pick(Mask mask, Ints yes, Ints no) {
    return hn::IfThenElse(hn::RebindMask(int_tag, mask), yes, no);
}
HWY_INLINE Floats only(Mask mask, Floats values) { return hn::IfThenElseZero(mask, values); }

HWY_INLINE Ints only(Mask mask, Ints values) {
    return hn::IfThenElseZero(hn::RebindMask(int_tag, mask), values);
}

/// Fills each lane with `value_of(lane)`. A processor's own gather is slower than this on many, since the
/// Downfall fault was patched.
template <class ValueOf>
HWY_INLINE auto by_lane(const ValueOf& value_of) {
    decltype(value_of(0)) values[lanes];
    for (Index lane = 0; lane < lanes; ++lane) values[lane] = value_of(lane);
    return load(values);
}

/// Lanes, to be read one by one.
template <class Number>
struct Spread {
    template <class Vector>
    HWY_INLINE explicit Spread(Vector values) {
        store(values, of);
    }

    Number of[lanes];
};

template <class Visit>
HWY_INLINE void for_each_lane(unsigned bits, const Visit& visit) {
    for (; bits != 0; bits &= bits - 1) visit(static_cast<Index>(hwy::Num0BitsBelowLS1Bit_Nonzero32(bits)));
}

/// Within 3.5% (Lomont, "Fast Inverse Square Root", 2003), and unlike a processor's own estimate the same on
/// all of them. It is finite at 0.
HWY_INLINE Floats rough_inverse_root(Floats values) {
    return hn::BitCast(float_tag, all(0x5f3759df) - hn::ShiftRight<1>(hn::BitCast(int_tag, values)));
}

/// A divisor that is too small to matter in grid units, and keeps 0 / 0 away.
constexpr float tiny = 1e-12f;
/// And one that is in any units.
constexpr float least_normal = 0x1p-126f;

struct Vectors {
    Floats x, y;
};

HWY_INLINE Vectors operator+(Vectors a, Vectors b) { return {a.x + b.x, a.y + b.y}; }
HWY_INLINE Vectors operator-(Vectors a, Vectors b) { return {a.x - b.x, a.y - b.y}; }
HWY_INLINE Vectors operator*(Vectors v, Floats scale) { return {v.x * scale, v.y * scale}; }
HWY_INLINE Vectors operator/(Vectors v, Floats divisor) { return {v.x / divisor, v.y / divisor}; }
HWY_INLINE Floats dot(Vectors a, Vectors b) { return a.x * b.x + a.y * b.y; }
HWY_INLINE Floats cross(Vectors a, Vectors b) { return a.x * b.y - a.y * b.x; }
HWY_INLINE Floats length(Vectors v) { return hn::Sqrt(dot(v, v)); }
HWY_INLINE Vectors left_of(Vectors v) { return {hn::Neg(v.y), v.x}; }
HWY_INLINE Vectors no_vectors() { return {all(0.f), all(0.f)}; }
HWY_INLINE Vectors only(Mask mask, Vectors v) { return {only(mask, v.x), only(mask, v.y)}; }
HWY_INLINE Vectors pick(Mask mask, Vectors yes, Vectors no) {
    return {pick(mask, yes.x, no.x), pick(mask, yes.y, no.y)};
}

/// Processors disagree on which zero is the lesser, so results leave the kernels with only the positive one.
HWY_INLINE void store(Vectors v, float* x, float* y) {
    store(v.x + all(0.f), x);
    store(v.y + all(0.f), y);
}

}  // namespace
}  // namespace harrier::detail
HWY_AFTER_NAMESPACE();
