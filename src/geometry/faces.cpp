#include "geometry/faces.hpp"

#include <algorithm>
#include <cassert>

#include "core/sort.hpp"
#include "geometry/disjoint_sets.hpp"

namespace harrier::detail {
namespace {

/// Of the sum of its terms, far more than the circle test's few products can be out by.
constexpr double circle_test_error = 1e-14;

/// A moving body tests every side of its polygon, so a round room is better cut up than kept whole.
constexpr Index most_sides = 16;

/// Whether the origin is inside the circle through three counterclockwise points, by more than rounding
/// could account for. Flips that pass this truly improve the triangles, and so come to an end.
bool is_in_circle(Vec2 a, Vec2 b, Vec2 c) {
    const double first = length_squared(a) * cross(b, c);
    const double second = length_squared(b) * cross(c, a);
    const double third = length_squared(c) * cross(a, b);
    return first + second + third >
           circle_test_error * (absolute(first) + absolute(second) + absolute(third));
}

void chain(std::span<HalfEdge> edges, Index from, Index to) {
    edges[from].next = to;
    edges[to].previous = from;
}

bool is_first_of_diagonal(std::span<const HalfEdge> edges, Index edge) {
    return edges[edge].rim == none && edge < edges[edge].twin;
}

/// Turns one half of a diagonal, whose neighbors before the flip were `own` and, across it, `other`.
void flip_half(std::span<HalfEdge> edges, Index edge, const HalfEdge& own, const HalfEdge& other) {
    edges[edge].origin = edges[other.previous].origin;
    chain(edges, edge, own.previous);
    chain(edges, own.previous, other.next);
    chain(edges, other.next, edge);
}

}  // namespace

void make_delaunay(std::span<HalfEdge> edges, std::span<const Vec2> points, Allowance& allowance) {
    std::vector<Index> to_check;
    for (Index edge = 0; edge < count(edges); ++edge) {
        if (is_first_of_diagonal(edges, edge)) to_check.push_back(edge);
    }
    while (!to_check.empty() && allowance.spend(Allowance::small_edit)) {
        const HalfEdge own = edges[to_check.back()];
        const HalfEdge other = edges[own.twin];
        to_check.pop_back();
        assert(edges[own.next].origin == other.origin && own.sheet == other.sheet);
        const Vec2 tip = points[edges[other.previous].origin];
        if (!is_in_circle(points[own.origin] - tip, points[other.origin] - tip,
                          points[edges[own.previous].origin] - tip)) {
            continue;
        }
        flip_half(edges, other.twin, own, other);
        flip_half(edges, own.twin, other, own);
        for (const Index edge : {own.next, own.previous, other.next, other.previous}) {
            if (edges[edge].rim == none) to_check.push_back(edge);
        }
    }
}

void merge_convex(std::span<HalfEdge> edges, std::span<const Vec2> points) {
    const auto start = [&](Index edge) { return points[edges[edge].origin]; };
    const auto stays_convex = [&](const HalfEdge& own, const HalfEdge& other) {
        const Vec2 in = points[own.origin] - start(own.previous);
        const Vec2 out = start(edges[other.next].next) - points[own.origin];
        return cross(in, out) > 0 || (cross(in, out) == 0 && dot(in, out) > 0);
    };

    DisjointSets faces(count(edges));
    std::vector<Index> sides(edges.size(), 3);
    std::vector<std::pair<double, Index>> diagonals;
    for (Index edge = 0; edge < count(edges); ++edge) {
        faces.join(edge, edges[edge].next);
        if (!is_first_of_diagonal(edges, edge)) continue;
        diagonals.emplace_back(-length_squared(start(edge) - start(edges[edge].twin)), edge);
    }
    sort_range(diagonals.begin(), diagonals.end());

    for (const auto& [order, edge] : diagonals) {
        const HalfEdge own = edges[edge];
        const HalfEdge other = edges[own.twin];
        if (!stays_convex(own, other) || !stays_convex(other, own)) continue;
        const Index merged_sides = sides[faces.root(edge)] + sides[faces.root(own.twin)] - 2;
        if (merged_sides > most_sides) continue;
        sides[faces.join(edge, own.twin)] = merged_sides;
        chain(edges, own.previous, other.next);
        chain(edges, other.previous, own.next);
        edges[edge].next = none;
        edges[own.twin].next = none;
    }
}

}  // namespace harrier::detail
