#pragma once

#include <algorithm>
#include <cassert>
#include <numeric>

#include "core/sort.hpp"
#include "geometry/arrangement.hpp"

namespace harrier::detail {

/// What a line that sweeps from left to right finds at a point. Edges are listed from the lowest up.
struct SweepStop {
    Index point = none;
    Index below = none;  ///< The nearest edge that passes under the point.
    std::span<const Index> ending{};
    Range starting{};
};

/// Visits the ends of edges that are ordered as those of an `Arrangement` are.
template <class Visit>
void sweep_plane(std::span<const Vec2> points, std::span<const PlaneEdge> edges, const Visit& visit) {
    std::vector<Index> ends;
    ends.reserve(edges.size());
    for (const PlaneEdge& edge : edges) ends.push_back(edge.to);
    sort_range(ends.begin(), ends.end());

    std::vector<Index> crossed;
    Range starting;
    for (Index ended = 0; ended < count(ends);) {
        const Index point =
            starting.end < count(edges) ? std::min(ends[ended], edges[starting.end].from) : ends[ended];
        starting.first = starting.end;
        while (starting.end < count(edges) && edges[starting.end].from == point) ++starting.end;

        auto first = std::partition_point(crossed.begin(), crossed.end(), [&](Index edge) {
            return side(points[edges[edge].from], points[edges[edge].to], points[point]) > 0;
        });
        auto last = first;
        for (; ended < count(ends) && ends[ended] == point; ++ended) ++last;
        assert(std::all_of(first, last, [&](Index edge) { return edges[edge].to == point; }));
        visit(SweepStop{point,
                        first == crossed.begin() ? none : first[-1],
                        {crossed.data() + (first - crossed.begin()), static_cast<std::size_t>(last - first)},
                        starting});

        const auto gained = starting.end - starting.first - (last - first);
        first = gained > 0 ? crossed.insert(first, gained, none) : crossed.erase(first, first - gained);
        std::iota(first, first + (starting.end - starting.first), starting.first);
    }
    assert(crossed.empty());
}

}  // namespace harrier::detail
