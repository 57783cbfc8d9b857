#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "geometry/box.hpp"

namespace harrier::detail {

struct Zone;

/// Zones in a radix tree (Morrison, 1968) over the Z-order of their middles. Its shape follows from what it
/// holds, whatever came and went before. Copies share their nodes, and a change makes only one branch anew.
class ZoneTree {
public:
    using Shared = std::shared_ptr<const Zone>;

    ZoneTree() = default;
    explicit ZoneTree(std::vector<Shared> zones);

    [[nodiscard]] bool empty() const { return root_ == nullptr; }

    /// Zones with one checksum are counted, and visited once.
    [[nodiscard]] Index copies_of(const Zone& zone) const;
    void change(const Shared& zone, Index copies);

    /// Of the zones that block anything.
    [[nodiscard]] Index barrier_corners() const { return root_ ? root_->barrier_corners : 0; }
    [[nodiscard]] Box2 barrier_box() const { return root_ ? root_->barrier_box : Box2{}; }
    /// The side of the smallest square of the Z-order that has more of their corners; infinite if none has.
    [[nodiscard]] double smallest_square_with(Work corners) const;

    /// It skips the nodes that the two share.
    [[nodiscard]] std::vector<Shared> missing_from(const ZoneTree& other) const;

    /// Visits the zones whose boxes pass a test, which must also pass any box round one that passes.
    template <class Test, class Visit>
    void for_each_passing(const Test& test, const Visit& visit) const {
        if (root_) descend(*root_, test, visit);
    }

    struct Node {
        Box2 box;
        std::array<std::shared_ptr<const Node>, 2> children{};
        Shared zone{};                       ///< Only in a leaf.
        std::array<std::uint64_t, 2> key{};  ///< Of its first leaf.
        int shared_bits = 0;                 ///< How many leading bits its leaves' keys agree in.
        Index copies = 0;
        Index barrier_corners = 0;
        Box2 barrier_box{};
    };

private:
    template <class Test, class Visit>
    static void descend(const Node& node, const Test& test, const Visit& visit) {
        if (!test(node.box)) return;
        if (node.zone) return visit(node.zone);
        for (const auto& child : node.children) descend(*child, test, visit);
    }

    std::shared_ptr<const Node> root_;
};

}  // namespace harrier::detail
