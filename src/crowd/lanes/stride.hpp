#pragma once

#include "crowd/lanes/slots.hpp"

// Moving the bodies that stay well within their polygons.
HWY_BEFORE_NAMESPACE();
namespace harrier::detail {
namespace {

HWY_FLATTEN Index stride_bodies(const Strides& shared, Index begin, Index end, Index* others) {
    const Strides step = shared;  // A copy stays in registers across stores.
    std::size_t count = 0;
    float speeds[2 * bodies_in_a_batch];
    for_each_slots(begin, end, [&](auto slots) HWY_ATTR {
        const Vectors velocity = load(step.allowed, slots);
        const Floats room = load(step.footing, &Footing::room, slots) -
                            length(velocity) * all(static_cast<float>(step.seconds));
        const Mask is_near_edge = room < all(0.f);
        const Vectors free = only(hn::Not(is_near_edge), velocity);
        hn::StoreInterleaved2(free.x, free.y, float_tag, speeds + 2 * (slots.first - begin));
        const Spread<float> rooms(room);
        for (Index lane = 0; lane < slots.count(); ++lane) step.footing[slots[lane]].room = rooms.of[lane];
        for_each_lane(bits_of(is_near_edge) & ~(~0U << slots.count()),
                      [&](Index lane) { others[count++] = static_cast<Index>(slots.first + lane); });
    });
    for (Index i = 0; i < 2 * (end - begin); ++i) {
        // As one run of numbers, which a compiler takes by the vector.
        char* const coordinate = reinterpret_cast<char*>(step.position + begin) + i * sizeof(double);
        double value = 0;
        std::memcpy(&value, coordinate, sizeof value);
        value += speeds[i] * step.seconds;
        std::memcpy(coordinate, &value, sizeof value);
    }
    return static_cast<Index>(count);
}

}  // namespace
}  // namespace harrier::detail
HWY_AFTER_NAMESPACE();
