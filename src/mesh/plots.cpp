#include "mesh/plots.hpp"

#include <algorithm>

#include "mesh/mesh_index.hpp"
#include "mesh/mesh_query.hpp"

namespace harrier::detail {
namespace {

/// A line that costs this many times the least that is possible is as good as any.
constexpr double as_good_as_least = 1.002;

/// A straight line, as far as it has been walked.
struct Walk {
    Vec2 from{};
    Vec2 to{};
    Vec2 heading{};
    double length = 0;
    double slack = 0;
    double walked = 0;

    /// How far along it leaves its plot by a gap; `infinity` if it does not.
    [[nodiscard]] double leaves_by(const Plots& plots, const Gap& gap) const {
        const Vec2 right = plots.points[gap.right];
        const Vec2 left = plots.points[gap.left];
        if (max_of(cross(heading, right - from), -cross(heading, left - from)) > slack) return infinity;
        const double inside_at_start = side(right, left, from);
        const double inside_at_end = side(right, left, to);
        const double hair = slack * gap.length;
        if (inside_at_end < -hair) {
            if (inside_at_start <= 0) return walked;
            return max_of(length * inside_at_start / (inside_at_start - inside_at_end), walked);
        }
        const bool runs_along = inside_at_end <= hair && absolute(inside_at_start) <= hair;
        if (!runs_along || plots.plots[gap.beyond].weight >= plots.plots[gap.from].weight) return infinity;
        const double one_end = dot(right - from, heading);
        const double other_end = dot(left - from, heading);
        const double joins = max_of(min_of(one_end, other_end), walked);
        return min_of(max_of(one_end, other_end), length) > joins + slack ? joins : infinity;
    }
};

bool nearly_holds(const Mesh& mesh, Index polygon, Vec2 point) {
    const MeshPolygon& shape = mesh.polygons[polygon];
    for (Index edge = shape.first_edge; edge < shape.end_edge; ++edge) {
        const MeshEdge& start = mesh.edges[edge];
        const double inside = side(start.vertex(), mesh.edges[shape.next(edge)].vertex(), point);
        if (inside * start.inverse_length < -2 * mesh.rounding_slack()) return false;
    }
    return true;
}

bool is_near(const Plots& plots, const Gap& gap, Vec2 point, double tolerance) {
    const Vec2 nearest = nearest_on_segment(point, plots.points[gap.right], plots.points[gap.left]);
    return length_squared(nearest - point) <= square(tolerance);
}

/// A line that starts a hair outside its plot may find no gap to leave by, and yet end far from it.
bool nearly_ends_in(const Mesh& mesh, Index plot, Vec2 point) {
    const Plots& plots = *mesh.plots;
    const Plot& own = plots.plots[plot];
    if (!nearly_holds(mesh, own.polygon, point)) return false;
    return plots.plot_at({point, own.polygon}) == plot ||
           std::any_of(plots.gaps.begin() + own.first_gap, plots.gaps.begin() + own.end_gap,
                       [&](const Gap& gap) { return is_near(plots, gap, point, 4 * mesh.rounding_slack()); });
}

}  // namespace

Index Plots::plot_at(Place place) const {
    Index part = first_cuts[place.polygon];
    while (part >= 0) {
        const Cut& cut = cuts[part];
        part = side(cut.from, cut.to, place.point) >= 0 ? cut.left : cut.right;
    }
    return ~part;
}

Index plot_under(const Mesh& mesh, Place place) {
    const Plots& plots = *mesh.plots;
    const Index plot = plots.plot_at(place);
    const Plot& own = plots.plots[plot];
    if (!own.is_dearer) return plot;
    for (const Gap& gap : std::span(plots.gaps).subspan(own.first_gap, own.end_gap - own.first_gap)) {
        if (!gap.is_border || plots.plots[gap.beyond].weight > own.weight) continue;
        if (is_near(plots, gap, place.point, mesh.rounding_slack())) return gap.beyond;
    }
    return plot;
}

Run run_straight(const Mesh& mesh, Index plot, Vec2 from, Vec2 to, std::vector<Crossing>* crossings) {
    const Plots& plots = *mesh.plots;
    const double span = distance(from, to);
    if (span == 0) return {0, plot};
    Walk walk{from, to, (to - from) / span, span, mesh.rounding_slack()};
    // Rounding could take it round and round one vertex.
    constexpr Index most_turns_on_the_spot = 64;
    Run run;
    for (Index came_by = none, on_the_spot = 0; on_the_spot < most_turns_on_the_spot; ++on_the_spot) {
        const Plot& here = plots.plots[plot];
        Index way_out = none;
        double leaves = infinity;
        for (Index gap = here.first_gap; gap < here.end_gap; ++gap) {
            if (gap == came_by || plots.gaps[gap].entrance != none) continue;
            const double at = walk.leaves_by(plots, plots.gaps[gap]);
            if (at < leaves) way_out = gap;
            leaves = min_of(leaves, at);
        }
        if (way_out == none) {
            if (nearly_ends_in(mesh, plot, to)) run.plot = plot;
            break;
        }
        const Gap& gap = plots.gaps[way_out];
        if (leaves > walk.walked) on_the_spot = 0;
        run.cost += here.weight * (leaves - walk.walked);
        walk.walked = leaves;
        if (crossings != nullptr) crossings->push_back({from + walk.heading * leaves, way_out});
        came_by = gap.back;
        plot = gap.beyond;
    }
    run.cost += plots.plots[plot].weight * (span - walk.walked);
    return run;
}

double surcharge_along(const Mesh& mesh, Place from, Vec2 to) {
    if (!mesh.plots) return 0;
    return run_straight(mesh, plot_under(mesh, from), from.point, to).cost - distance(from.point, to);
}

Vec2 beside_border(const Mesh& mesh, Place place, double berth) {
    if (!mesh.plots) return place.point;
    const auto weight_at = [&](const Ray& ray) {
        return mesh.plots->plots[mesh.plots->plot_at(ray.end)].weight;
    };
    Vec2 away;
    for (const Vec2 direction : {Vec2{0.8, 0.6}, Vec2{-0.6, 0.8}}) {
        const Ray one = cast_ray(mesh, place, place.point + direction * berth);
        const Ray other = cast_ray(mesh, place, place.point - direction * berth);
        if (one.wall != none || other.wall != none) return place.point;
        const double ratio = weight_at(one) / weight_at(other);
        if (ratio > 1.01) away -= direction;
        if (ratio < 1 / 1.01) away += direction;
    }
    return place.point + unit(away) * berth;
}

bool is_unbeatable(const Mesh& mesh, Place from, Vec2 to) {
    if (!mesh.plots) return true;
    const Plots& plots = *mesh.plots;
    const double span = distance(from.point, to);
    const double cost = span + surcharge_along(mesh, from, to);
    if (cost <= as_good_as_least * plots.least_weight * span) return true;
    // A way that strays so far costs more, even over the cheapest ground.
    const Vec2 middle = (from.point + to) / 2;
    double least = infinity;
    mesh.index->for_each_polygon(Box2{middle, middle}.grown(cost / max_of(plots.least_weight, 1e-9) / 2),
                                 [&](Index polygon) { least = min_of(least, plots.least_weights[polygon]); });
    return cost <= as_good_as_least * least * span;
}

}  // namespace harrier::detail
