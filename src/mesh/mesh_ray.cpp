#include <algorithm>
#include <cassert>

#include "mesh/mesh_query.hpp"
#include "mesh/mesh_walls.hpp"
#include "mesh/plain_slide.hpp"

namespace harrier::detail {
namespace {

/// What counts as on a line, in lattice steps: far more than rounding moves a point, and far less than one.
constexpr double line_tolerance = 0x1p-8;

/// A goal outside its polygon by this share of the tolerance would take thousands of moves to build up to it.
constexpr double harmless_share = 0x1p-12;

/// In tolerances. A line that went through a vertex may end a few of them from the edges that meet there.
constexpr double edge_slack = 4;

/// A line crosses no edge twice, so it takes no more steps than there are edges, and these to start and end.
constexpr Index spare_ray_steps = 4;

double tolerance_of(const Mesh& mesh) { return mesh.lattice_step * line_tolerance; }

Vec2 direction_of(const Mesh& mesh, EdgeOf at) { return unit(end_of(mesh, at) - start_of(mesh, at)); }

/// Follows a line from polygon to polygon. A line that comes within the tolerance of a vertex goes through
/// it, and sets out afresh from there into whichever polygon round that vertex it points into. Walls end that
/// turning, so no line slips between two that touch.
class RayWalk {
public:
    /// A line that runs into the tip of a fence, end on, may go along either side: `sides` has a bit for
    /// each.
    RayWalk(const Mesh& mesh, Place from, Vec2 to, unsigned sides)
        : mesh_(mesh),
          from_(from),
          to_(to),
          tolerance_(tolerance_of(mesh)),
          sides_(sides),
          polygon_(from.polygon) {
        aim_from(from.point);
    }

    Ray walk() {
        for (Index steps = count(mesh_.edges) + spare_ray_steps; steps > 0; --steps) {
            const Exit exit = find_exit();
            const std::optional<Ray> end = exit.is_crossing ? cross_edge(exit) : pass_vertex(exit);
            if (end) return *end;
        }
        return stop_at(from_, {from_.polygon, mesh_.polygons[from_.polygon].first_edge});
    }

    [[nodiscard]] int tips_met() const { return tips_met_; }

private:
    /// An edge that the line clearly crosses; or else the edge from the farthest vertex on the line, if any.
    struct Exit {
        Index edge = none;
        bool is_crossing = false;
        double share = 0;  ///< How far along the edge the crossing is, or along the line the vertex is.
    };

    void aim_from(Vec2 origin) {
        origin_ = origin;
        along_ = to_ - origin;
        length_ = length(along_);
    }

    [[nodiscard]] Exit find_exit() const {
        const MeshPolygon& polygon = mesh_.polygons[polygon_];
        const double slack = tolerance_ * length_;
        Exit exit;
        Index previous = polygon.end_edge - 1;
        double previous_side = cross(along_, mesh_.edges[previous].vertex() - origin_);
        for (Index edge = polygon.first_edge; edge < polygon.end_edge; previous = edge++) {
            const Vec2 offset = mesh_.edges[edge].vertex() - origin_;
            const double vertex_side = cross(along_, offset);
            if (vertex_side > slack) {
                if (previous_side < -slack)
                    return {previous, true, previous_side / (previous_side - vertex_side)};
            } else if (vertex_side >= -slack && (exit.edge == none || dot(along_, offset) > exit.share)) {
                exit = {edge, false, dot(along_, offset)};
            }
            previous_side = vertex_side;
        }
        return exit;
    }

    std::optional<Ray> cross_edge(const Exit& exit) {
        const EdgeOf at{polygon_, exit.edge};
        const MeshEdge& edge = mesh_.edges[exit.edge];
        const Vec2 a = edge.vertex();
        const Vec2 b = end_of(mesh_, at);
        const double depth = side(a, b, to_) * edge.inverse_length;
        if (depth >= (edge.neighbor == none ? -tolerance_ : 0)) return arrive();
        if (edge.neighbor == none) return stop_at({a + (b - a) * exit.share, polygon_}, at);
        polygon_ = edge.neighbor;
        return {};
    }

    std::optional<Ray> pass_vertex(const Exit& exit) {
        if (choose_side_of_fence()) return {};
        const bool ends_first = exit.edge != none && exit.share >= square(length_);
        if (ends_first || distance(nearest_in_polygon(mesh_, polygon_, to_), to_) <= 2 * tolerance_)
            return arrive();
        if (exit.edge == none) {
            aim_from(nearest_in_polygon(mesh_, polygon_, origin_));  // It began just outside, and missed.
            return {};
        }
        const EdgeOf start{polygon_, exit.edge};
        aim_from(start_of(mesh_, start));
        EdgeOf ahead;
        EdgeOf behind;
        if (enters(start) || turn_counterclockwise(start, behind) || turn_clockwise(start, ahead)) return {};
        if (ahead.edge == none || behind.edge == none) return arrive();
        const bool leans_ahead =
            dot(direction_of(mesh_, ahead), along_) >= -dot(direction_of(mesh_, behind), along_);
        const EdgeOf wall = leans_ahead ? ahead : behind;
        return stop_at({origin_, wall.polygon}, wall);
    }

    bool choose_side_of_fence() {
        const MeshPolygon& polygon = mesh_.polygons[polygon_];
        const double slack = tolerance_ * length_;
        for (Index edge = polygon.first_edge; edge < polygon.end_edge; ++edge) {
            const Index corner = mesh_.edges[edge].corner;
            if (corner == none || corner == last_tip_) continue;
            const Vec2 offset = mesh_.edges[edge].vertex() - origin_;
            const double reached = dot(along_, offset);
            if (absolute(cross(along_, offset)) > slack || reached < -slack ||
                reached >= square(length_) - slack)
                continue;
            const Corner& tip = mesh_.corners[corner];
            if (!runs_along(tip.wall_ahead) || !runs_along(tip.wall_behind)) continue;
            polygon_ = (sides_ & 1) == 0 ? tip.polygon : wall_before(mesh_, {tip.polygon, tip.edge}).polygon;
            sides_ >>= 1;
            ++tips_met_;
            last_tip_ = corner;
            aim_from(tip.point);
            return true;
        }
        return false;
    }

    /// These two turn round a vertex until the line enters a polygon, or they meet a wall and note it.
    bool turn_clockwise(EdgeOf start, EdgeOf& wall) {
        EdgeOf at = start;
        while (!is_wall(mesh_, at)) {
            at = next_of(mesh_, twin_of(mesh_, at));
            if (at.edge == start.edge) return false;
            if (enters(at)) return true;
        }
        wall = at;
        return false;
    }

    bool turn_counterclockwise(EdgeOf start, EdgeOf& wall) {
        EdgeOf at = start;
        while (!is_wall(mesh_, previous_of(mesh_, at))) {
            at = twin_of(mesh_, previous_of(mesh_, at));
            if (at.edge == start.edge) return false;
            if (enters(at)) return true;
        }
        wall = previous_of(mesh_, at);
        return false;
    }

    /// Moves into a polygon, given by its edge from the origin, if the line points into it.
    bool enters(EdgeOf at) {
        const Vec2 right = end_of(mesh_, at) - origin_;
        const Vec2 left = start_of(mesh_, previous_of(mesh_, at)) - origin_;
        const bool points_in = cross(right, along_) > 0 && cross(along_, left) > 0;
        if (!points_in && !runs_along(right) && !runs_along(left)) return false;
        polygon_ = at.polygon;
        return true;
    }

    /// Whether the shorter of the line and an edge from its origin ends on the other.
    [[nodiscard]] bool runs_along(Vec2 edge) const {
        return dot(edge, along_) > 0 &&
               square(cross(edge, along_)) <=
                   square(tolerance_) * max_of(length_squared(edge), square(length_));
    }

    /// The goal is kept to the bit, unless it is outside by enough to build up over many moves.
    [[nodiscard]] Ray arrive() const {
        const Vec2 inside = nearest_in_polygon(mesh_, polygon_, to_);
        return {
            {length_squared(inside - to_) <= square(tolerance_ * harmless_share) ? to_ : inside, polygon_}};
    }

    [[nodiscard]] Ray stop_at(Place place, EdgeOf wall) const {
        const bool is_behind = dot(place.point - from_.point, to_ - from_.point) < 0;
        return {is_behind ? from_ : place, wall.edge, left_of(direction_of(mesh_, wall))};
    }

    const Mesh& mesh_;
    Place from_;
    Vec2 to_;
    double tolerance_;
    unsigned sides_;
    int tips_met_ = 0;
    Index last_tip_ = none;
    Index polygon_;
    Vec2 origin_;
    Vec2 along_;
    double length_ = 0;
};

/// Walks a line on each side of the first few fences that it meets end on, until one result is accepted.
template <class Accept>
bool try_sides(const Mesh& mesh, Place from, Vec2 to, const Accept& accept) {
    constexpr int most_tips = 4;  // Each tip of a fence doubles the lines to try.
    int tips = 0;
    for (unsigned sides = 0; sides < 1U << std::min(tips, most_tips); ++sides) {
        RayWalk line(mesh, from, to, sides);
        if (accept(line.walk())) return true;
        tips = std::max(tips, line.tips_met());
    }
    return false;
}

/// Whether a place is also in another polygon, by way of the open edges that pass through it.
bool is_also_in(const Mesh& mesh, Place place, Index other) {
    if (place.polygon == other) return true;
    const double slack = square(edge_slack * tolerance_of(mesh));
    const auto opens_here = [&](EdgeOf at) {
        return !is_wall(mesh, at) &&
               length_squared(nearest_on_segment(place.point, start_of(mesh, at), end_of(mesh, at)) -
                              place.point) <= slack;
    };
    const MeshPolygon& polygon = mesh.polygons[place.polygon];
    for (EdgeOf first{place.polygon, polygon.first_edge}; first.edge < polygon.end_edge; ++first.edge) {
        for (const auto turn : {next_of, previous_of}) {
            for (EdgeOf at = first; opens_here(at);) {
                if (mesh.edges[at.edge].neighbor == other) return true;
                at = turn(mesh, twin_of(mesh, at));
                if (at.edge == first.edge) break;
            }
        }
    }
    return false;
}

}  // namespace

std::optional<Landing> slide_plainly(const Mesh& mesh, Index polygon, Vec2 to) {
    constexpr int most_polygons = 3;
    for (int tried = 0; tried < most_polygons; ++tried) {
        const MeshPolygon& shape = mesh.polygons[polygon];
        Index nearest = none;
        double least = infinity;
        double second = infinity;
        Index edge = shape.end_edge - 1;
        Vec2 to_start = mesh.edges[edge].vertex() - to;
        for (Index next = shape.first_edge; next < shape.end_edge; edge = next++) {
            const Vec2 to_end = mesh.edges[next].vertex() - to;
            const double gap = gap_to(mesh.edges[edge], to_start, to_end);
            if (gap < 0) nearest = edge;
            const double farther = least > gap ? least : gap;
            second = second < farther ? second : farther;
            least = least < gap ? least : gap;
            to_start = to_end;
        }
        if (least >= 0) return Landing{{to, polygon}, least + 0.0};
        if (second + least <= edge_slack * tolerance_of(mesh)) break;
        const EdgeOf at{polygon, nearest};
        if (!is_wall(mesh, at)) {
            polygon = mesh.edges[nearest].neighbor;
        } else if (least >= -harmless_share * tolerance_of(mesh)) {
            return Landing{{to, polygon}};
        } else {
            return Landing{{nearest_on_segment(to, start_of(mesh, at), end_of(mesh, at)), polygon}};
        }
    }
    return std::nullopt;
}

Ray cast_ray(const Mesh& mesh, Place from, Vec2 to) {
    assert(from.polygon >= 0 && from.polygon < count(mesh.polygons));
    if (to == from.point || holds(mesh, from.polygon, to)) return {{to, from.polygon}};
    Ray farthest;
    try_sides(mesh, from, to, [&](const Ray& ray) {
        if (ray.wall == none || farthest.wall == none ||
            length_squared(ray.end.point - to) < length_squared(farthest.end.point - to)) {
            farthest = ray;
        }
        return ray.wall == none;
    });
    return farthest;
}

bool is_clear(const Mesh& mesh, Place from, Place to) {
    if (from.polygon == to.polygon || from.point == to.point) return is_also_in(mesh, from, to.polygon);
    return try_sides(mesh, from, to.point, [&](const Ray& ray) {
        return ray.wall == none && is_also_in(mesh, ray.end, to.polygon);
    });
}

Place slide(const Mesh& mesh, Place from, Vec2 to) {
    constexpr int most_walls = 8;  // Bounds the cost in a jagged corner, where more would gain little.
    if (const std::optional<Landing> end = slide_plainly(mesh, from.polygon, to)) return end->place;
    const Vec2 wanted = to - from.point;
    for (int walls = 0; walls < most_walls; ++walls) {
        const Ray ray = cast_ray(mesh, from, to);
        from = ray.end;
        if (ray.wall == none) break;
        const Vec2 tangent = left_of(ray.normal);
        const Vec2 rest = tangent * dot(to - from.point, tangent);
        // Turning back against the move is what makes bodies shiver in a sharp corner.
        if (dot(rest, wanted) <= 0 || length_squared(rest) <= square(tolerance_of(mesh))) break;
        to = from.point + rest;
    }
    return from;
}

}  // namespace harrier::detail
