#include "geometry/box_tree.hpp"

#include <algorithm>
#include <cstdint>
#include "core/sort.hpp"

namespace harrier::detail {
namespace {

/// Along each axis, so that a place on Hilbert's curve and an index fit 64 bits together.
constexpr int curve_bits = 16;
constexpr std::uint32_t curve_side = 1U << curve_bits;

/// The curve is followed for this many bits of each axis at a time.
constexpr int stride_bits = 4;
constexpr std::uint32_t stride_mask = (1U << stride_bits) - 1;

/// For how a square lies (1 if transposed, plus 2 if turned over) and a cell's x and y in it: the cell's
/// place on the curve, and in the two lowest bits, how it lies in turn.
constexpr auto curve_strides = [] {
    std::array<std::uint16_t, 4 << 2 * stride_bits> strides{};
    for (std::uint32_t i = 0; i < strides.size(); ++i) {
        std::uint32_t lie = i >> 2 * stride_bits;
        std::uint32_t place = 0;
        for (int bit = stride_bits - 1; bit >= 0; --bit) {
            const std::uint32_t x = (i >> (stride_bits + bit) ^ lie >> 1) & 1;
            const std::uint32_t y = (i >> bit ^ lie >> 1) & 1;
            const std::uint32_t right = (lie & 1) != 0 ? y : x;
            const std::uint32_t up = (lie & 1) != 0 ? x : y;
            place = place * 4 + ((3 * right) ^ up);
            // The lower quadrants are transposed, and the lower right one is also turned over.
            if (up == 0) lie ^= 1 + 2 * right;
        }
        strides[i] = static_cast<std::uint16_t>(place * 4 + lie);
    }
    return strides;
}();

std::uint64_t place_on_curve(Vec2 point) {
    const auto x = static_cast<std::uint32_t>(point.x);
    const auto y = static_cast<std::uint32_t>(point.y);
    std::uint64_t place = 0;
    std::uint32_t lie = 0;
    for (int bit = curve_bits - stride_bits; bit >= 0; bit -= stride_bits) {
        const std::uint32_t stride =
            curve_strides[(lie << stride_bits | (x >> bit & stride_mask)) << stride_bits |
                          (y >> bit & stride_mask)];
        place = place << 2 * stride_bits | stride >> 2;
        lie = stride & 3;
    }
    return place;
}

}  // namespace

BoxTree::BoxTree(std::span<const Box2> boxes) {
    Box2 centers;
    for (const Box2& box : boxes) centers.add(box.center());
    const double extent = max_of(centers.size().x, centers.size().y);
    const double scale = extent > 0 ? (curve_side - 1) / extent : 0;

    std::vector<std::uint64_t> order(boxes.size());
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        order[i] = place_on_curve((boxes[i].center() - centers.low) * scale) << 32 | i;
    }
    sort_range(order.begin(), order.end());

    nodes_.reserve(boxes.size() * 4 / 3 + 16);
    for (const std::uint64_t key : order) {
        const auto item = static_cast<Index>(key & 0xffffffff);
        nodes_.push_back({boxes[item], item, 0});
    }
    for (Index first = 0; count(nodes_) - first > 1;) {
        for (const Index end = count(nodes_); first < end;) {
            Node parent{{}, first, std::min(fan_out, end - first)};
            for (Index i = 0; i < parent.children; ++i) parent.box.add(nodes_[first++].box);
            nodes_.push_back(parent);
        }
    }
}

}  // namespace harrier::detail
