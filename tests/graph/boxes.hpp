#pragma once

#include <harrier/waypoint_graph.hpp>

#include <algorithm>
#include <vector>

#include "core/random.hpp"

namespace harrier {

/// A game's own collision: solid boxes in space.
struct Boxes {
    std::vector<Bounds> boxes{};

    bool operator()(Vec3 a, Vec3 b) const {
        return std::none_of(boxes.begin(), boxes.end(), [&](const Bounds& box) { return hits(box, a, b); });
    }

    static bool hits(const Bounds& box, Vec3 a, Vec3 b) {
        double enter = 0;
        double leave = 1;
        for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
            const double start = a.*axis;
            const double span = b.*axis - start;
            if (span == 0 && (start < box.low.*axis || start > box.high.*axis)) return false;
            if (span == 0) continue;
            const double low = (box.low.*axis - start) / span;
            const double high = (box.high.*axis - start) / span;
            enter = std::max(enter, std::min(low, high));
            leave = std::min(leave, std::max(low, high));
        }
        return enter < leave;
    }

    [[nodiscard]] Boxes shrunk(float by) const {
        Boxes smaller = *this;
        for (Bounds& box : smaller.boxes) box = {box.low + Vec3{by, by, by}, box.high - Vec3{by, by, by}};
        return smaller;
    }
};

/// Seeded boxes and nodes in a square, or for odd seeds a slab.
struct Yard {
    detail::Random random;
    double height;
    Boxes sight{};
    WaypointGraphDef def{};
    WaypointGraph graph{};

    explicit Yard(std::uint64_t seed) : random{seed}, height(seed % 2 ? 6 : 0) {
        for (int i = 0; i < 10; ++i) {
            const Vec3 center = anywhere();
            const Vec3 half = i % 2 ? Vec3{0.4, 4, 4} : Vec3{4, 0.4, 4};
            sight.boxes.push_back({center - half, center + half});
        }
        def.range = seed % 5 == 0 ? unlimited : static_cast<float>(random.between(3, 9));
        while (def.nodes.size() < 40) def.nodes.push_back(free_point());
        graph = *WaypointGraph::make(def);
    }

    Vec3 anywhere() { return {random.between(0, 20), random.between(0, 20), random.between(0, height)}; }
    int any_node() { return static_cast<int>(random.next() % def.nodes.size()); }

    Vec3 free_point() {
        Vec3 point = anywhere();
        while (!sight(point, point)) point = anywhere();
        return point;
    }

    /// Cuts some links, makes some one-way, and adds one through whatever lies between.
    void edit() {
        for (int i = 0; i < 30; ++i) {
            const int node = any_node();
            const auto links = graph.links_from(node);
            if (links.empty()) continue;
            const int other = links[random.next() % links.size()];
            i % 3 ? graph.make_one_way(node, other) : graph.cut_link(node, other);
        }
        const int node = any_node();
        graph.make_one_way(node, any_node());
    }
};

}  // namespace harrier
