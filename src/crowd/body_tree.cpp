#include "crowd/body_tree.hpp"

#include <array>

namespace harrier::detail {
namespace {

/// Puts a zero before each of the low 16 bits.
std::uint32_t spread_bits(std::uint32_t bits) {
    bits = (bits | bits << 8) & 0x00ff00ff;
    bits = (bits | bits << 4) & 0x0f0f0f0f;
    bits = (bits | bits << 2) & 0x33333333;
    return (bits | bits << 1) & 0x55555555;
}

}  // namespace

void BodyTree::build() {
    make_keys();
    sort_keys();

    first_leaf_ = 1;
    while (first_leaf_ * leaf_size < count(keys_)) first_leaf_ *= 2;
    nodes_.assign(2 * static_cast<std::size_t>(first_leaf_), {});
    for (Index i = 0; i < count(keys_); ++i) {
        const Body& body = bodies_[keys_[i].body];
        Node& leaf = nodes_[first_leaf_ + i / leaf_size];
        leaf.box.add(Box2{body.center, body.center}.grown(body.radius));
        leaf.teams |= body.teams;
    }
    for (Index node = count(nodes_) - 1; node > 1; --node) {
        nodes_[node / 2].box.add(nodes_[node].box);
        nodes_[node / 2].teams |= nodes_[node].teams;
    }
}

void BodyTree::make_keys() {
    Box2 extent;
    for (const Body& body : bodies_) extent.add(body.center);
    const double scale = 0xffff / max_of(max_of(extent.size().x, extent.size().y), 1e-30);
    keys_.resize(bodies_.size());
    for (Index i = 0; i < count(bodies_); ++i) {
        const Vec2 cell = (bodies_[i].center - extent.low) * scale;
        const std::uint32_t x = spread_bits(static_cast<std::uint32_t>(cell.x));
        const std::uint32_t y = spread_bits(static_cast<std::uint32_t>(cell.y));
        keys_[i] = {x | y << 1, i};
    }
}

// A radix sort, a byte at a time.
void BodyTree::sort_keys() {
    spare_keys_.resize(keys_.size());
    for (int shift = 0; shift < 32; shift += 8) {
        std::array<Index, 257> start{};
        for (const Key& key : keys_) ++start[(key.code >> shift & 0xff) + 1];
        for (std::size_t byte = 1; byte < start.size(); ++byte) start[byte] += start[byte - 1];
        for (const Key& key : keys_) spare_keys_[start[key.code >> shift & 0xff]++] = key;
        keys_.swap(spare_keys_);
    }
}

}  // namespace harrier::detail
