#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "mesh/mesh_query.hpp"

namespace harrier::detail {

/// Shortest ways by brute force: every pair of nodes that see each other is joined.
class VisibilityGraph {
public:
    using Sees = std::function<bool(Place, Place)>;

    struct Hop {
        Place from;
        Place to;
        double cost;
    };

    VisibilityGraph(std::vector<Place> nodes, const std::vector<Hop>& hops, Sees sees)
        : nodes_(std::move(nodes)), sees_(std::move(sees)) {
        const std::size_t first_hop = nodes_.size();
        for (const Hop& hop : hops) nodes_.insert(nodes_.end(), {hop.from, hop.to});
        arrivals_.resize(nodes_.size());
        for (std::size_t i = 0; i < hops.size(); ++i) {
            arrivals_[first_hop + 2 * i + 1].push_back({first_hop + 2 * i, hops[i].cost});
        }
        for (std::size_t a = 0; a < nodes_.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                const double cost = leg(nodes_[a], nodes_[b]);
                if (cost == infinity) continue;
                arrivals_[a].push_back({b, cost});
                arrivals_[b].push_back({a, cost});
            }
        }
    }

    void set_goal(Place goal) {
        goal_ = goal;
        rest_.clear();
        for (const Place& node : nodes_) rest_.push_back(leg(node, goal));
        for (bool changed = true; changed;) {
            changed = false;
            for (std::size_t to = 0; to < nodes_.size(); ++to) {
                for (const auto& [from, cost] : arrivals_[to]) {
                    changed = changed || rest_[to] + cost < rest_[from];
                    rest_[from] = std::min(rest_[from], rest_[to] + cost);
                }
            }
        }
    }

    /// `infinity` if there is no way.
    [[nodiscard]] double length_from(Place start) const {
        double shortest = leg(start, goal_);
        for (std::size_t i = 0; i < nodes_.size(); ++i) {
            if (distance(start.point, nodes_[i].point) + rest_[i] < shortest) {
                shortest = std::min(shortest, leg(start, nodes_[i]) + rest_[i]);
            }
        }
        return shortest;
    }

private:
    [[nodiscard]] double leg(Place a, Place b) const {
        return sees_(a, b) ? distance(a.point, b.point) : infinity;
    }

    std::vector<Place> nodes_;
    Sees sees_;
    std::vector<std::vector<std::pair<std::size_t, double>>> arrivals_;
    Place goal_;
    std::vector<double> rest_;
};

/// The graph of a mesh's corners and links, which sees by casting rays.
inline VisibilityGraph graph_of(const Mesh& mesh) {
    std::vector<Place> nodes;
    for (const Corner& corner : mesh.corners) nodes.push_back(place_of(corner));
    std::vector<VisibilityGraph::Hop> hops;
    for (Index end = 0; end < count(mesh.link_ends); ++end) {
        const LinkEnd& entrance = mesh.link_ends[end];
        if (entrance.can_enter)
            hops.push_back({entrance.place, mesh.link_ends[end ^ 1].place, entrance.cost});
    }
    return {nodes, hops, [&mesh](Place a, Place b) { return is_clear(mesh, a, b); }};
}

/// A graph that knows no mesh, only lines that a way must keep a hair's breadth from. So whatever touches is
/// shut, and nothing is in line. Its nodes stand in a ring round each end of a line.
inline VisibilityGraph graph_of(const std::vector<std::pair<Vec2, Vec2>>& lines) {
    constexpr double hair = 1e-6;
    const auto is_near = [](Vec2 point, Vec2 a, Vec2 b) {
        return length_squared(point - nearest_on_segment(point, a, b)) < hair * hair;
    };
    const auto sees = [=](Place from, Place to) {
        const Vec2 p = from.point;
        const Vec2 q = to.point;
        return std::none_of(lines.begin(), lines.end(), [&](const std::pair<Vec2, Vec2>& line) {
            const auto [a, b] = line;
            const bool crosses = cross(q - p, a - p) * cross(q - p, b - p) < 0 &&
                                 cross(b - a, p - a) * cross(b - a, q - a) < 0;
            return crosses || is_near(a, p, q) || is_near(b, p, q) || is_near(p, a, b) || is_near(q, a, b);
        });
    };
    std::vector<Place> nodes;
    for (const auto& [a, b] : lines) {
        for (const Vec2 end : {a, b}) {
            for (const Vec2 out : {Vec2{7, 2}, Vec2{-2, 7}, Vec2{-7, -2}, Vec2{2, -7}}) {
                const Place node{end + out * hair};
                if (std::find(nodes.begin(), nodes.end(), node) == nodes.end()) nodes.push_back(node);
            }
        }
    }
    return {nodes, {}, sees};
}

}  // namespace harrier::detail
