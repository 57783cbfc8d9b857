#include "mesh/mesh_query.hpp"

#include <cassert>

#include "core/vec3d.hpp"
#include "mesh/mesh_index.hpp"
#include "mesh/plain_slide.hpp"

namespace harrier::detail {
namespace {

const Surfaces& surfaces_of(const Mesh& mesh) { return mesh.index->blueprint->surfaces; }

/// The height of the surfaces, which tells floors apart. The true ground may be a little off it.
double rough_height_at(const Mesh& mesh, Place place, double flat_height) {
    const Surfaces& surfaces = surfaces_of(mesh);
    if (surfaces.empty()) return flat_height;
    return surfaces.height_at(mesh.polygons[place.polygon].sheet, place.point / mesh.lattice_step);
}

/// The nearest of the places offered to it.
struct Closest {
    Place place{};
    double gap = infinity;

    void offer(Place candidate, double candidate_gap) {
        if (candidate_gap >= gap) return;
        place = candidate;
        gap = candidate_gap;
    }
    [[nodiscard]] std::optional<Place> result() const {
        return place.polygon == none ? std::nullopt : std::optional(place);
    }
};

/// The first polygon that holds a point, and whose sheet passes a test.
template <class Test>
std::optional<Place> find_place(const Mesh& mesh, Vec2 point, const Test& is_wanted) {
    std::optional<Place> place;
    const MeshIndex& index = *mesh.index;
    index.blueprint->grid.for_each_near(
        Box2{point, point}.scaled(1 / index.blueprint->step), [&](Index tile) {
            if (place) return;
            const Index first = index.starts[tile].polygon;
            const Index found = index.patches[tile]->polygon_tree.find_holding(point, [&](Index polygon) {
                return holds(mesh, first + polygon, point) && is_wanted(mesh.polygons[first + polygon].sheet);
            });
            if (found != none) place = {point, first + found};
        });
    return place;
}

std::optional<Place> locate_exactly(const Mesh& mesh, Vec2 point, Index sheet) {
    return find_place(mesh, point, [&](Index other) { return other == sheet; });
}

Underfoot ground_near(const Mesh& mesh, Place place, double rough) {
    const Blueprint& plan = *mesh.index->blueprint;
    const LevelDef& def = plan.def;
    const bool is_exact = def.triangles.empty();
    if (is_exact && plan.surfaces.is_level(mesh.polygons[place.polygon].sheet)) return {rough};
    const double error = def.baked_error > 0 ? def.baked_error : 2 * plan.surfaces.tolerance();
    const std::optional<TriangleTree::Top> top =
        plan.triangles.top_at(place.point, rough - error, rough + error);
    if (!top) return {rough};
    // What is steeper is the side of a step.
    constexpr double steepest = 10;
    return {is_exact ? rough : top->height,
            length_squared(top->tilt) > square(steepest) ? Vec2{} : top->tilt};
}

bool patch_is_reachable(const Mesh& mesh, Index tile, Index from_region) {
    const MeshIndex& index = *mesh.index;
    for (Index part = index.starts[tile].part; part < index.starts[tile + 1].part; ++part) {
        const Index region = mesh.part_regions[part];
        if (region != none && index.reachability.leads(from_region, region)) return true;
    }
    return false;
}

/// Offers the four lattice points round a place that lie in its polygon, or in plain view in another.
void offer_cell(const Mesh& mesh, Place place, Vec2 cell, Closest& closest) {
    for (const Vec2 offset : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
        const Vec2 point = (Vec2{std::floor(cell.x), std::floor(cell.y)} + offset) * mesh.lattice_step;
        const double gap = length_squared(point - place.point);
        if (gap >= closest.gap) continue;
        const Index polygon = cast_ray(mesh, place, point).end.polygon;
        if (holds(mesh, polygon, point)) closest.offer({point, polygon}, gap);
    }
}

}  // namespace

std::optional<Place> locate(const Mesh& mesh, Vec2 point, double height) {
    const Surfaces& surfaces = surfaces_of(mesh);
    const double reach = weld_reach * mesh.lattice_step;
    // The floor is chosen before the walls are, or a point too near a wall would fall to the floor below.
    const Index floor = surfaces.empty() ? 0 : surfaces.sheet_at(point / mesh.lattice_step, height);
    if (floor == none) return {};
    if (const auto place = locate_exactly(mesh, point, floor)) return place;

    Closest closest;
    mesh.index->for_each_polygon(Box2{point, point}.grown(reach), [&](Index polygon) {
        const Vec2 nearest = nearest_in_polygon(mesh, polygon, point);
        const double gap = length_squared(nearest - point);
        if (gap <= square(reach) &&
            surfaces.meet(floor, mesh.polygons[polygon].sheet, point / mesh.lattice_step)) {
            closest.offer({nearest, polygon}, gap);
        }
    });
    return closest.result();
}

std::optional<Place> nearest_place(const Mesh& mesh, Vec2 point, double height, Index from_region) {
    if (surfaces_of(mesh).empty()) {
        const std::optional<Place> place = locate_exactly(mesh, point, 0);
        if (place && (from_region == none || reaches(mesh, from_region, mesh.region_of(*place))))
            return place;
    }
    const MeshIndex& index = *mesh.index;
    // From far overhead, the ground below is meant rather than the tallest tower.
    const Up up = index.blueprint->def.up;
    height = clamp(height, height_of(index.blueprint->bounds.low, up),
                   height_of(index.blueprint->bounds.high, up));
    Closest closest;
    index.blueprint->tile_tree.for_each_within(point, closest.gap, [&](Index tile) {
        if (from_region != none && !patch_is_reachable(mesh, tile, from_region)) return;
        index.patches[tile]->polygon_tree.for_each_within(point, closest.gap, [&](Index in_patch) {
            const Index polygon = index.starts[tile].polygon + in_patch;
            if (from_region != none && !reaches(mesh, from_region, mesh.region_of(polygon))) return;
            const Place place{nearest_in_polygon(mesh, polygon, point), polygon};
            closest.offer(place, length_squared(place.point - point) +
                                     square(rough_height_at(mesh, place, height) - height));
        });
    });
    if (closest.place.polygon == none || surfaces_of(mesh).empty()) return closest.result();

    // Above a slope the nearest place in space is uphill, but the one underfoot is what is meant.
    const Ray below = cast_ray(mesh, closest.place, point);
    return below.wall == none ? below.end : closest.place;
}

bool reaches(const Mesh& mesh, Index from_region, Index to_region) {
    assert(from_region < mesh.region_count && to_region < mesh.region_count);
    return mesh.index->reachability.leads(from_region, to_region);
}

double height_at(const Mesh& mesh, Place place, double flat_height) {
    const bool has_triangles = !surfaces_of(mesh).empty() && !mesh.index->blueprint->def.triangles.empty();
    return has_triangles ? underfoot(mesh, place).height : rough_height_at(mesh, place, flat_height);
}

Underfoot underfoot(const Mesh& mesh, Place place) {
    return ground_near(mesh, place, rough_height_at(mesh, place, 0));
}

std::optional<Foothold> plain_foothold(const Mesh& mesh, Vec2 point, double height) {
    const Surfaces& surfaces = surfaces_of(mesh);
    if (surfaces.empty()) return {};
    double rough = 0;
    const std::optional<Place> place = find_place(mesh, point, [&](Index sheet) {
        if (!surfaces.reaches(sheet, height)) return false;
        rough = surfaces.height_at(sheet, point / mesh.lattice_step);
        return absolute(rough - height) <= surfaces.tolerance();
    });
    if (!place) return {};
    return Foothold{*place, ground_near(mesh, *place, rough).height};
}

Place snap_to_lattice(const Mesh& mesh, Place place) {
    const Vec2 cell = place.point / mesh.lattice_step;
    const Vec2 rounded = round_to_lattice(cell) * mesh.lattice_step;
    if (holds(mesh, place.polygon, rounded)) return {rounded, place.polygon};

    // A sliver may hold no lattice point nearby, but it widens toward some vertex, which is one.
    Closest closest;
    offer_cell(mesh, place, cell, closest);
    const MeshPolygon& polygon = mesh.polygons[place.polygon];
    for (double steps = 1; square(steps * mesh.lattice_step) < closest.gap / 4; steps *= 2) {
        for (Index edge = polygon.first_edge; edge < polygon.end_edge; ++edge) {
            const Vec2 vertex = mesh.edges[edge].vertex();
            closest.offer({vertex, place.polygon}, length_squared(vertex - place.point));
            offer_cell(mesh, place, cell + unit(vertex - place.point) * steps, closest);
        }
    }
    return closest.result().value_or(place);
}

double room_in_polygon(const Mesh& mesh, Place place) {
    const MeshPolygon& polygon = mesh.polygons[place.polygon];
    const double room =
        least_gap(&mesh.edges[polygon.first_edge], &mesh.edges[polygon.end_edge - 1], place.point);
    constexpr double float_error = 0x1p-22;  // In the inverse lengths.
    return max_of(room * (1 - float_error), 0);
}

}  // namespace harrier::detail
