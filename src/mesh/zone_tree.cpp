#include "mesh/zone_tree.hpp"

#include <algorithm>
#include <bit>

#include "core/sort.hpp"
#include "mesh/zone.hpp"

namespace harrier::detail {
namespace {

using ZoneNode = ZoneTree::Node;
using ZoneBranch = std::shared_ptr<const ZoneNode>;
using ZoneKey = std::array<std::uint64_t, 2>;

constexpr int key_bits = 128;

/// Twice as far as any floor reaches, in lattice steps. What lies beyond is filed at the edge.
constexpr int bits_of_an_axis = 26;
constexpr double half_axis = 1 << (bits_of_an_axis - 1);

ZoneNode leaf_of(const ZoneTree::Shared& zone, const Box2& box, std::uint64_t checksum, Index copies) {
    const auto cell = [](double at) {
        return static_cast<std::uint64_t>(clamp(at + half_axis, 0, 2 * half_axis - 1));
    };
    const std::uint64_t x = cell(box.center().x);
    const std::uint64_t y = cell(box.center().y);
    std::uint64_t order = 0;
    for (int bit = bits_of_an_axis - 1; bit >= 0; --bit)
        order = order * 4 + (y >> bit & 1) * 2 + (x >> bit & 1);
    const Index corners = zone && zone->barrier.blocks != Blocks::nothing ? count(zone->ring) : 0;
    return {.box = box,
            .zone = zone,
            .key = {order, checksum},
            .shared_bits = key_bits,
            .copies = copies,
            .barrier_corners = corners,
            .barrier_box = corners > 0 ? box : Box2{}};
}

int bits_in_common(const ZoneKey& a, const ZoneKey& b) {
    return a[0] != b[0] ? std::countl_zero(a[0] ^ b[0]) : key_bits / 2 + std::countl_zero(a[1] ^ b[1]);
}

std::size_t bit_of(const ZoneKey& key, int bit) { return key[bit / 64] >> (63 - bit % 64) & 1; }

/// Either may be null.
ZoneBranch fork_of(ZoneBranch a, ZoneBranch b) {
    if (!a || !b) return a ? a : b;
    if (b->key < a->key) std::swap(a, b);
    ZoneNode node{.box = a->box, .key = a->key, .shared_bits = bits_in_common(a->key, b->key)};
    node.box.add(b->box);
    node.barrier_corners = a->barrier_corners + b->barrier_corners;
    for (const Box2& box : {a->barrier_box, b->barrier_box}) node.barrier_box.add(box);
    node.children = {std::move(a), std::move(b)};
    return std::make_shared<ZoneNode>(std::move(node));
}

/// The leaves are sorted.
ZoneBranch grow_branch(std::span<const ZoneNode> leaves) {
    const int bits = bits_in_common(leaves.front().key, leaves.back().key);
    if (bits == key_bits) {
        const auto leaf = std::make_shared<ZoneNode>(leaves.front());
        leaf->copies = count(leaves);
        return leaf;
    }
    const auto middle = std::partition_point(
        leaves.begin(), leaves.end(), [&](const ZoneNode& leaf) { return bit_of(leaf.key, bits) == 0; });
    return fork_of(grow_branch({leaves.begin(), middle}), grow_branch({middle, leaves.end()}));
}

ZoneBranch with_leaf(const ZoneBranch& node, ZoneNode leaf) {
    if (!node || bits_in_common(node->key, leaf.key) < node->shared_bits)
        return fork_of(node, std::make_shared<ZoneNode>(std::move(leaf)));
    if (node->zone) {
        leaf.copies += node->copies;
        return leaf.copies > 0 ? std::make_shared<ZoneNode>(std::move(leaf)) : nullptr;
    }
    const std::size_t side = bit_of(leaf.key, node->shared_bits);
    return fork_of(with_leaf(node->children[side], std::move(leaf)), node->children[1 - side]);
}

void list_missing(const ZoneNode* own, const ZoneNode* other, std::vector<ZoneTree::Shared>& zones) {
    if (own == nullptr || own == other) return;
    if (other != nullptr &&
        bits_in_common(own->key, other->key) < std::min(own->shared_bits, other->shared_bits))
        other = nullptr;
    if (other != nullptr && other->shared_bits < own->shared_bits)
        return list_missing(own, other->children[bit_of(own->key, other->shared_bits)].get(), zones);
    if (own->zone) {
        if (other == nullptr) zones.push_back(own->zone);
        return;
    }
    const bool fork_alike = other != nullptr && other->shared_bits == own->shared_bits;
    for (const std::size_t side : {0, 1})
        list_missing(own->children[side].get(), fork_alike ? other->children[side].get() : other, zones);
}

/// Below 0 if no branch has more corners.
int most_shared_bits(const ZoneNode* node, Work corners) {
    if (node == nullptr || node->barrier_corners <= corners) return -1;
    return std::max({node->shared_bits, most_shared_bits(node->children[0].get(), corners),
                     most_shared_bits(node->children[1].get(), corners)});
}

}  // namespace

ZoneTree::ZoneTree(std::vector<Shared> zones) {
    std::vector<Node> leaves;
    leaves.reserve(zones.size());
    for (const Shared& zone : zones) leaves.push_back(leaf_of(zone, box_of(zone->ring), zone->checksum, 1));
    sort_range(leaves.begin(), leaves.end(), [](const Node& a, const Node& b) { return a.key < b.key; });
    if (!leaves.empty()) root_ = grow_branch(leaves);
}

Index ZoneTree::copies_of(const Zone& zone) const {
    const ZoneKey key = leaf_of(nullptr, box_of(zone.ring), zone.checksum, 0).key;
    const Node* node = root_.get();
    while (node != nullptr && !node->zone) node = node->children[bit_of(key, node->shared_bits)].get();
    return node != nullptr && node->key == key ? node->copies : 0;
}

double ZoneTree::smallest_square_with(Work corners) const {
    const int bits = std::min(most_shared_bits(root_.get(), corners), key_bits / 2);
    return bits < 0 ? infinity : 1 << (key_bits / 2 - bits + 1) / 2;
}

void ZoneTree::change(const Shared& zone, Index copies) {
    root_ = with_leaf(root_, leaf_of(zone, box_of(zone->ring), zone->checksum, copies));
}

std::vector<ZoneTree::Shared> ZoneTree::missing_from(const ZoneTree& other) const {
    std::vector<Shared> zones;
    list_missing(root_.get(), other.root_.get(), zones);
    return zones;
}

}  // namespace harrier::detail
