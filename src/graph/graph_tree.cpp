#include "graph/graph_tree.hpp"

#include <algorithm>

namespace harrier::detail {

NodeTree::NodeTree(std::span<const Vec3> nodes) {
    items_.reserve(nodes.size());
    for (const Vec3 position : nodes) items_.push_back({position, count(items_)});
    split(items_);
}

// Every item ends as the middle of some run under a total order, so any standard library builds the same
// tree.
void NodeTree::split(std::span<Item> run) {
    if (run.size() < 2) return;
    int axis = 0;
    double widest = 0;
    for (int candidate = 0; candidate < 3; ++candidate) {
        double low = infinity;
        double high = -infinity;
        for (const Item& item : run) {
            low = min_of(low, along(widen(item.position), candidate));
            high = max_of(high, along(widen(item.position), candidate));
        }
        if (high - low > widest) axis = candidate;
        widest = max_of(widest, high - low);
    }
    const Index middle = count(run) / 2;
    std::nth_element(run.begin(), run.begin() + middle, run.end(), [axis](const Item& a, const Item& b) {
        const double gap = along(widen(a.position) - widen(b.position), axis);
        return gap != 0 ? gap < 0 : a.node < b.node;
    });
    run[middle].axis = axis;
    split(run.first(middle));
    split(run.subspan(middle + 1));
}

// Descends on the point's own side, and leaves a lead for each node and each other half that it passes.
Work NodeTree::open(Lead run, Vec3d point, Heap<Lead>& leads) const {
    Work work = 0;
    for (; run.begin < run.end; work += 2) {
        const Index middle = (run.begin + run.end) / 2;
        const Item& item = items_[middle];
        const Vec3d offset = point - widen(item.position);
        leads.push({length_squared(offset), item.node});

        const double beyond = along(offset, item.axis);
        Lead other{max_of(run.distance_squared, square(beyond)), none, run.begin, run.end};
        (beyond > 0 ? other : run).end = middle;
        (beyond > 0 ? run : other).begin = middle + 1;
        if (other.begin < other.end) leads.push(other);
    }
    return work;
}

}  // namespace harrier::detail
