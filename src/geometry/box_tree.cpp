#include "geometry/box_tree.hpp"

#include <algorithm>
#include <cstdint>
#include "core/sort.hpp"

namespace harrier::detail {
namespace {

/// Along each axis, so that a place on Hilbert's curve and an index fit 64 bits together.
constexpr int curve_bits = 16;
constexpr std::uint32_t curve_side = 1U << curve_bits;

std::uint64_t place_on_curve(Vec2 point) {
    auto x = static_cast<std::uint32_t>(point.x);
    auto y = static_cast<std::uint32_t>(point.y);
    std::uint64_t place = 0;
    for (int bit = curve_bits - 1; bit >= 0; --bit) {
        const std::uint32_t right = (x >> bit) & 1;
        const std::uint32_t up = (y >> bit) & 1;
        place = place * 4 + ((3 * right) ^ up);
        // The lower quadrants are transposed, and the lower right one is also turned over.
        const std::uint32_t swap = (x ^ y) & (up - 1);
        const std::uint32_t turn = (0 - right) & (up - 1);
        x ^= swap ^ turn;
        y ^= swap ^ turn;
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
