#pragma once

#include <atomic>
#include <mutex>
#include <vector>

#include "geometry/box.hpp"

namespace harrier::detail {

/// Boxes within boxes round all bodies, for the game's queries. Bodies are ordered along a Morton curve, so
/// building takes a few passes, and bodies of any size or spread share one tree.
class BodyTree {
public:
    struct Body {
        Vec2 center{};
        float radius = 0;
        std::uint32_t teams = 0;
        Index slot = none;
    };

    void clear() { bodies_.clear(); }
    void add(const Body& body) { bodies_.push_back(body); }
    void build();

    /// Calls `query.visit(body)` for at least the bodies of `teams` (0: all) in boxes for which
    /// `query.bound(box)` is at most `query.limit`. A visit may lower the limit, so low bounds go first.
    template <class Query>
    void search(std::uint32_t teams, Query& query) const {
        if (query.bound(nodes_[1].box) <= query.limit) search_node(1, teams, query);
    }

private:
    static constexpr Index leaf_size = 8;

    struct Node {
        Box2 box;
        std::uint32_t teams = 0;
    };

    struct Key {
        std::uint32_t code = 0;
        Index body = 0;
    };

    template <class Query>
    void search_node(Index node, std::uint32_t teams, Query& query) const {
        const Node& here = nodes_[node];
        if (here.box.low.x > here.box.high.x || (teams != 0 && (here.teams & teams) == 0)) return;
        if (node >= first_leaf_) {
            const Index first = (node - first_leaf_) * leaf_size;
            for (Index i = first; i < first + leaf_size && i < count(keys_); ++i) {
                const Body& body = bodies_[keys_[i].body];
                if (teams == 0 || (body.teams & teams) != 0) query.visit(body);
            }
            return;
        }
        const Index left = 2 * node;
        const double bounds[2] = {query.bound(nodes_[left].box), query.bound(nodes_[left + 1].box)};
        const Index better = bounds[1] < bounds[0] ? 1 : 0;
        for (const Index side : {better, 1 - better})
            if (bounds[side] <= query.limit) search_node(left + side, teams, query);
    }

    void make_keys();
    void sort_keys();

    std::vector<Body> bodies_;
    std::vector<Key> keys_, spare_keys_;
    std::vector<Node> nodes_;  ///< Node n holds 2n and 2n + 1. The root is 1.
    Index first_leaf_ = 1;
};

/// A tree that is built only when asked for, by whichever thread asks first.
struct BodyIndex {
    BodyTree tree;
    std::atomic<std::uint64_t> revision = ~std::uint64_t{0};  ///< The world's, when the tree was built.
    std::mutex mutex;
};

}  // namespace harrier::detail
