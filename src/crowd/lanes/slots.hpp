#pragma once

#include <bit>

#include "crowd/lanes/lanes.hpp"

// Reading the agents' own arrays, with a slot in each lane.
HWY_BEFORE_NAMESPACE();
namespace harrier::detail {
namespace {

/// As many slots in a row as there are lanes.
struct FullSlots {
    std::ptrdiff_t first;

    [[nodiscard]] HWY_INLINE std::ptrdiff_t operator[](Index lane) const { return first + lane; }
    [[nodiscard]] static HWY_INLINE Index count() { return lanes; }
};

/// Fewer, of which the last fills the spare lanes.
struct LastSlots {
    Index first, end;

    [[nodiscard]] HWY_INLINE Index operator[](Index lane) const { return HWY_MIN(first + lane, end - 1); }
    [[nodiscard]] HWY_INLINE Index count() const { return end - first; }
};

template <class Visit>
HWY_INLINE void for_each_slots(Index begin, Index end, const Visit& visit) {
    for (; begin + lanes <= end; begin += lanes) visit(FullSlots{begin});
    if (begin < end) visit(LastSlots{begin, end});
}

HWY_INLINE Vectors load(const Vec2f* values, FullSlots slots) {
    Vectors vectors = no_vectors();
    hn::LoadInterleaved2(float_tag, &values[slots.first].x, vectors.x, vectors.y);
    return vectors;
}
HWY_INLINE Vectors load(const Vec2f* values, LastSlots slots) {
    return {by_lane([&](Index lane) { return values[slots[lane]].x; }),
            by_lane([&](Index lane) { return values[slots[lane]].y; })};
}
HWY_INLINE void store(Vectors vectors, Vec2f* values, FullSlots slots) {
    hn::StoreInterleaved2(vectors.x, vectors.y, float_tag, &values[slots.first].x);
}

/// One field of each slot's struct.
template <class Struct, class Number, class Slots>
HWY_INLINE auto load(const Struct* structs, Number Struct::*field, const Slots& slots) {
    return by_lane([&](Index lane) { return structs[slots[lane]].*field; });
}

/// Four bytes of each slot's struct, from some offset on. Small fields come quicker this way than one by one.
template <class Struct, class Slots>
HWY_INLINE Ints load_word(const Struct* structs, std::size_t offset, const Slots& slots) {
    static_assert(std::endian::native == std::endian::little);
    return by_lane([&](Index lane) {
        std::int32_t word = 0;
        std::memcpy(&word, reinterpret_cast<const char*>(structs + slots[lane]) + offset, sizeof word);
        return word;
    });
}

/// The byte so far into such a word.
template <std::size_t Offset>
HWY_INLINE Ints byte_of(Ints word) {
    static_assert(Offset < 4);
    return hn::And(hn::ShiftRight<8 * Offset>(word), all(0xff));
}

template <class Enum>
HWY_INLINE Mask is(Ints values, Enum value) {
    return is_equal(values, all(static_cast<std::int32_t>(value)));
}

}  // namespace
}  // namespace harrier::detail
HWY_AFTER_NAMESPACE();
