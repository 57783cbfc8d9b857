#pragma once

#include <span>
#include <vector>

#include "core/heap.hpp"
#include "core/vec3d.hpp"

namespace harrier::detail {

/// A k-d tree over a graph's nodes (Bentley, 1975). Each run of the array is split at its middle item.
class NodeTree {
public:
    /// A node, or a run of the tree that is no nearer than `distance_squared`.
    struct Lead {
        double distance_squared = 0;
        Index node = none;
        Index begin = 0;
        Index end = 0;

        // Runs come before nodes, so that equally near nodes come out in the order of their indices.
        friend bool precedes(const Lead& a, const Lead& b) {
            if (a.distance_squared != b.distance_squared) return a.distance_squared < b.distance_squared;
            return a.node != b.node ? a.node < b.node : a.begin < b.begin;
        }
    };

    NodeTree() = default;
    explicit NodeTree(std::span<const Vec3> nodes);

    /// Calls `visit(node)` for each node within range, in an order that depends on the nodes alone.
    template <class Visit>
    Work visit_within(Vec3d point, double range, Visit visit) const {
        return visit_run({point, square(range)}, 0, count(items_), visit);
    }

    /// Offers nodes to `accept`, nearest first, and returns the first that it takes, or `none`.
    template <class Accept>
    Index nearest(Vec3d point, Heap<Lead>& leads, Work& work, Accept accept) const {
        leads.clear();
        if (!items_.empty()) leads.push({0, none, 0, count(items_)});
        while (!leads.empty()) {
            const Lead lead = leads.pop();
            if (lead.node == none) {
                work += open(lead, point, leads);
            } else if (accept(lead.node)) {
                return lead.node;
            }
        }
        return none;
    }

private:
    struct Item {
        Vec3 position{};
        Index node = none;
        int axis = 0;
    };
    struct Ball {
        Vec3d center{};
        double radius_squared = 0;
    };

    static double along(Vec3d v, int axis) { return axis == 0 ? v.x : axis == 1 ? v.y : v.z; }
    static void split(std::span<Item> run);
    Work open(Lead run, Vec3d point, Heap<Lead>& leads) const;

    template <class Visit>
    Work visit_run(const Ball& ball, Index begin, Index end, Visit& visit) const {
        Work work = 0;
        for (; begin < end; ++work) {
            const Index middle = (begin + end) / 2;
            const Item& item = items_[middle];
            const Vec3d offset = ball.center - widen(item.position);
            if (length_squared(offset) <= ball.radius_squared) visit(item.node);
            const double beyond = along(offset, item.axis);
            const bool straddles = square(beyond) <= ball.radius_squared;
            if (straddles) work += visit_run(ball, begin, middle, visit);
            if (straddles || beyond > 0) {
                begin = middle + 1;
            } else {
                end = middle;
            }
        }
        return work;
    }

    std::vector<Item> items_;
};

}  // namespace harrier::detail
