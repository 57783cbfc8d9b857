#include "mesh/blueprint.hpp"

#include <algorithm>
#include <cassert>

#include "core/archive.hpp"
#include "core/sort.hpp"
#include "core/vec3d.hpp"
#include "mesh/grid_outline.hpp"
#include "mesh/level_checks.hpp"
#include "mesh/level_checksum.hpp"

namespace harrier::detail {
namespace {

/// In steps from the origin. A float holds every lattice point exactly, and a double every cross product.
constexpr double lattice_extent = 0x1p24;

/// With fewer, rounding would show in the shape of a grid's cell.
constexpr double fewest_steps_a_cell = 16;

/// A narrower floor counts as none, which keeps the lattice's step far from underflow.
constexpr double smallest_level = 1e-9;

/// With no baked clearance to go by, surfaces join across a step of this share of a typical one's width.
constexpr double small_step_share = 1.0 / 64;

/// What each corner adds to a level's allowance, so that a large level is not taken for a tangle.
constexpr Work allowance_per_corner = 40 * Allowance::item;

Ring ring_of(const Box2& box) {
    return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
}

/// `bounds` and the grid, in the level's unit.
std::vector<Box2> floor_boxes(const LevelDef& def) {
    std::vector<Box2> boxes;
    if (def.bounds)
        boxes.push_back(box_of(ground_of(def.bounds->low, def.up), ground_of(def.bounds->high, def.up)));
    if (!def.grid.solid.empty()) {
        const Vec2 origin = ground_of(def.grid.origin, def.up);
        const double cell = def.grid.cell_size;
        boxes.push_back({origin, origin + Vec2{def.grid.width * cell, def.grid.height * cell}});
    }
    return boxes;
}

Bounds find_bounds(const LevelDef& def, Box2& ground) {
    for (const Box2& box : floor_boxes(def)) ground.add(box);
    for (const Outline& floor : def.floors) {
        for (const Vec3 point : floor) ground.add(ground_of(point, def.up));
    }
    double lowest = def.surfaces.empty() ? 0 : infinity;
    double highest = def.surfaces.empty() ? 0 : -infinity;
    for (const Outline& surface : def.surfaces) {
        for (const Vec3 point : surface) {
            ground.add(ground_of(point, def.up));
            lowest = min_of(lowest, height_of(point, def.up));
            highest = max_of(highest, height_of(point, def.up));
        }
    }
    return {lift(ground.low, lowest, def.up), lift(ground.high, highest, def.up)};
}

double longer_side(const Box2& box) { return max_of(box.size().x, box.size().y); }

Status choose_lattice(Blueprint& plan) {
    Box2 ground;
    plan.bounds = find_bounds(plan.def, ground);
    if (!(min_of(ground.size().x, ground.size().y) >= smallest_level)) return Status::no_floor;
    const double farthest =
        max_of(max_of(-ground.low.x, ground.high.x), max_of(-ground.low.y, ground.high.y));
    if (farthest > largest_length) return Status::invalid_position;
    while (plan.step * lattice_extent < farthest) plan.step *= 2;
    while (plan.step * lattice_extent >= 2 * farthest) plan.step /= 2;
    assert(farthest <= plan.step * lattice_extent);

    const Box2 box{round_to_lattice(ground.low / plan.step), round_to_lattice(ground.high / plan.step)};
    const bool has_fine_cells =
        !plan.def.grid.solid.empty() && plan.def.grid.cell_size < fewest_steps_a_cell * plan.step;
    if (longer_side(box) < fewest_steps_across || has_fine_cells) return Status::invalid_position;
    if (box.size().x == 0 || box.size().y == 0) return Status::no_floor;
    plan.grid.bounds = box;
    return Status::ok;
}

/// Each tile cuts all the floors over it, so those of a tower count as one.
Work corners_of_one_floor(const Blueprint& plan) {
    if (plan.surfaces.empty()) return plan.corner_count;
    auto corners = static_cast<double>(plan.corner_count);
    for (const Outline& surface : plan.def.surfaces) corners -= count(surface);
    double area = 0;
    for (const SheetRing& outline : plan.surfaces.outlines()) {
        corners += count(outline.ring);
        area += signed_area(outline.ring);
    }
    const Vec2 size = plan.grid.bounds.size();
    return static_cast<Work>(corners / max_of(area / (size.x * size.y), 1));
}

TileGrid fitted_tiles(const Blueprint& plan) {
    const Work corners = corners_of_one_floor(plan);
    TileGrid grid(plan.grid.bounds, 2 * lattice_extent);
    while (grid.size >= 2 * longer_side(grid.bounds) ||
           (grid.tile_count() * corners_a_tile < corners && grid.size > fewest_steps_across)) {
        grid = TileGrid(grid.bounds, grid.size / 2);
    }
    return grid;
}

TileGrid fixed_tiles(const Blueprint& plan, double wanted_size) {
    // Pieces that lie far apart would otherwise have empty tiles without end between them.
    const Work most_tiles = 256 + 8 * plan.corner_count / corners_a_tile;
    const Box2 box = plan.grid.bounds;
    for (double size = clamp(wanted_size / plan.step, fewest_steps_across, lattice_extent);; size *= 2) {
        const auto down = [&](Vec2 point) {
            return Vec2{std::floor(point.x / size), std::floor(point.y / size)} * size;
        };
        const TileGrid grid({down(box.low), -down(-box.high)}, size);
        if (grid.tile_count() <= most_tiles) return grid;
    }
}

void set_tiles(Blueprint& plan, const TileGrid& grid) {
    plan.grid = grid;
    std::vector<Box2> boxes;
    for (Index tile = 0; tile < grid.tile_count(); ++tile) boxes.push_back(grid.box(tile).scaled(plan.step));
    plan.tile_tree = BoxTree(boxes);
}

Ring to_lattice(const Blueprint& plan, const Outline& outline) {
    Ring ring;
    ring.reserve(outline.size());
    for (const Vec3 point : outline)
        ring.push_back(round_to_lattice(ground_of(point, plan.def.up) / plan.step));
    return ring;
}

/// Whether no corner lies outside any edge by more than rounding explains. Short edges point only roughly.
bool is_convex(const Ring& ring) {
    Vec2 a = ring.back();
    for (const Vec2 b : ring) {
        const auto is_outside = [&](Vec2 point) {
            return side(a, b, point) < -2 * weld_reach * (distance(a, b) + distance(a, point));
        };
        if (std::any_of(ring.begin(), ring.end(), is_outside)) return false;
        a = b;
    }
    return true;
}

Status make_surfaces(Blueprint& plan, Allowance& allowance) {
    std::vector<Surface> surfaces;
    for (const Outline& outline : plan.def.surfaces) {
        Surface surface{to_lattice(plan, outline), {}};
        for (const Vec3 point : outline) surface.heights.push_back(height_of(point, plan.def.up));
        if (signed_area(surface.ring) < 0) {
            std::reverse(surface.ring.begin(), surface.ring.end());
            std::reverse(surface.heights.begin(), surface.heights.end());
        }
        if (!is_convex(surface.ring)) return Status::invalid_outline;
        if (signed_area(surface.ring) > 0) surfaces.push_back(std::move(surface));
    }
    if (surfaces.empty() && !plan.def.surfaces.empty()) return Status::no_floor;

    std::vector<double> areas;
    for (const Surface& surface : surfaces) areas.push_back(signed_area(surface.ring));
    sort_range(areas.begin(), areas.end());
    const double guess =
        areas.empty() ? 0 : std::sqrt(areas[areas.size() / 2]) * plan.step * small_step_share;
    const double tolerance = plan.def.baked_clearance > 0 ? plan.def.baked_clearance : guess;
    plan.surfaces = Surfaces(std::move(surfaces), max_of(tolerance, figure_margin * plan.step), allowance);
    return allowance.is_spent() ? Status::too_many_crossings : Status::ok;
}

/// One with more than three corners need not be plane, and is a fan round its middle, as it is underfoot.
void add_triangles(const Outline& surface, std::vector<Vec3>& corners) {
    if (surface.size() == 3) {
        for (const Vec3 corner : surface) corners.push_back(corner);
        return;
    }
    Vec3d sum;
    for (const Vec3 corner : surface) sum += widen(corner);
    for (Index j = 0, i = count(surface) - 1; j < count(surface); i = j++) {
        for (const Vec3 corner : {narrow(sum / count(surface)), surface[i], surface[j]})
            corners.push_back(corner);
    }
}

void add_figures(const Zone& zone, Role role, std::vector<Figure>& figures) {
    if (zone.barrier.blocks == Blocks::nothing) return;
    for (const Index sheet : zone.sheets)
        figures.push_back({zone.ring, {role, sheet}, zone.barrier, zone.spared});
}

void weld_figures(std::vector<Figure>& figures, Allowance& allowance) {
    std::vector<WeldedRing> rings;
    rings.reserve(figures.size());
    for (Figure& figure : figures)
        rings.push_back(
            {&figure.ring, figure.layer.role != Role::fence, figure.layer.role == Role::remainder});
    weld(rings, allowance);
}

/// The rings of a sheet's outline come one after another, and share a layer, so that holes take floor away.
void draw_figure(const Figure& figure, Drawing& drawing) {
    const bool goes_on = figure.layer.role == Role::remainder && !drawing.layers.empty() &&
                         drawing.layers.back().sheet == figure.layer.sheet;
    if (goes_on) return drawing.add_ring(count(drawing.layers) - 1, figure.ring);
    drawing.add_figure(figure.layer, figure.ring, figure.spared);
}

Zone place_outline(const Blueprint& plan, const Outline& outline, Allowance& allowance) {
    Zone zone{to_lattice(plan, outline), {0}, {}};
    double height = 0;
    for (const Vec3 point : outline) height += height_of(point, plan.def.up);
    zone.mean_height = height / count(outline);
    if (plan.surfaces.empty()) return zone;
    Footprint footprint = plan.surfaces.footprint_of(zone.ring, zone.mean_height, allowance);
    zone.sheets = std::move(footprint.sheets);
    zone.spared = std::move(footprint.spared);
    return zone;
}

/// Also makes the blueprint's zones.
std::vector<Figure> list_figures(Blueprint& plan, Allowance& allowance) {
    std::vector<Figure> figures;
    for (const Box2& box : floor_boxes(plan.def)) {
        const Box2 floor{round_to_lattice(box.low / plan.step), round_to_lattice(box.high / plan.step)};
        figures.push_back({ring_of(floor), {Role::floor, 0}, {}});
    }
    for (const Outline& floor : plan.def.floors)
        figures.push_back({to_lattice(plan, floor), {Role::floor, 0}, {}});
    for (const SheetRing& outline : plan.surfaces.outlines()) {
        figures.push_back({outline.ring, {Role::remainder, outline.sheet}, {}});
    }
    std::vector<Zones::Shared> zones;
    for (const Role role : {Role::wall, Role::fence}) {
        for (const Outline& outline : role == Role::wall ? plan.def.walls : plan.def.fences) {
            Zone zone = place_outline(plan, outline, allowance);
            add_figures(zone, role, figures);
            if (plan.surfaces.empty()) continue;
            // In a 3D level no mesh judges sight, so lines must be able to find the walls themselves.
            zone.checksum = zones.size();
            zone.is_fence = role == Role::fence;
            zones.push_back(std::make_shared<Zone>(std::move(zone)));
        }
    }
    for (const Area& area : plan.def.areas) {
        if (is_breakable(area)) continue;
        zones.push_back(std::make_shared<Zone>(plan.make_zone(area, allowance)));
        add_figures(*zones.back(), Role::wall, figures);
    }
    plan.zones = Zones(std::move(zones));
    return figures;
}

/// Sorts figures into the block of tiles from `first` to `last`, by halving it, so that a long outline costs
/// each tile only its own part.
void distribute(std::vector<Figure> figures, std::pair<Index, Index> block, Blueprint& plan,
                Allowance& allowance) {
    const auto [first, last] = block;
    const Box2 box = Box2{plan.grid.box(first).low, plan.grid.box(last).high}.grown(figure_margin);
    std::erase_if(figures, [&](const Figure& figure) { return !box_of(figure.ring).touches(box); });
    for (Figure& figure : figures) {
        figure.ring = prune(std::move(figure.ring), box);
        if (!allowance.spend((first == last ? Allowance::item : Allowance::side_test) * count(figure.ring)))
            return;
    }
    if (first == last) {
        plan.figures[first].assign(figures.begin(), figures.end());
        return;
    }
    const Index columns = plan.grid.columns;
    const Index width = last % columns - first % columns + 1;
    const Index height = last / columns - first / columns + 1;
    const Index stride = width >= height ? 1 : columns;
    const Index extent = std::max(width, height);
    distribute(figures, {first, last - (extent - extent / 2) * stride}, plan, allowance);
    distribute(std::move(figures), {first + extent / 2 * stride, last}, plan, allowance);
}

}  // namespace

std::vector<Vec3> triangles_of(std::span<const Outline> surfaces) {
    std::vector<Vec3> corners;
    for (const Outline& surface : surfaces) add_triangles(surface, corners);
    return corners;
}

Result<std::shared_ptr<const Blueprint>> Blueprint::make(LevelDef source, Allowance& allowance,
                                                         std::optional<Joined> joined,
                                                         std::optional<TileGrid> tiles) {
    const auto plan = std::make_shared<Blueprint>();
    plan->def = std::move(source);
    plan->is_joined = joined.has_value();
    const LevelDef& def = plan->def;
    if (const Status status = check_definition(def); status != Status::ok) return {status};
    if (const Status status = choose_lattice(*plan); status != Status::ok) return {status};
    plan->corner_count = static_cast<Work>(count_points(def)) + GridOutline(def, plan->step).count_corners();
    if (plan->corner_count > static_cast<Work>(most_level_points)) return {Status::too_many_corners};
    if (!plan->grid_borders.find(def, most_level_points)) return {Status::too_many_corners};
    allowance.left += allowance_per_corner * plan->corner_count;
    if (const Status status = make_surfaces(*plan, allowance); status != Status::ok) return {status};
    plan->triangles = def.triangles.empty() ? TriangleTree(triangles_of(def.surfaces), def.up)
                                            : TriangleTree(def.triangles, def.up);
    if (!tiles) tiles = joined ? fixed_tiles(*plan, joined->tile_size) : fitted_tiles(*plan);
    set_tiles(*plan, *tiles);

    std::vector<Figure> figures = list_figures(*plan, allowance);
    weld_figures(figures, allowance);
    plan->figures.resize(plan->grid.tile_count());
    distribute(std::move(figures), {0, plan->grid.tile_count() - 1}, *plan, allowance);
    if (allowance.is_spent()) return {Status::too_many_crossings};

    std::vector<std::uint32_t>& masks = plan->link_masks;
    for (const Link& link : def.links) masks.push_back(link.only_for);
    sort_distinct(masks);
    plan->fingerprint = joined ? joined->fingerprint : checksum_of(def);
    return {Status::ok, plan};
}

std::shared_ptr<const Blueprint> Blueprint::with_tiles(const TileGrid& tiles) const {
    Allowance ample{Allowance{}.left / 2};
    return *make(def, ample, is_joined ? std::optional(Joined{.fingerprint = fingerprint}) : std::nullopt,
                 tiles);
}

Zone Blueprint::make_zone(const Area& area, Allowance& allowance) const {
    Zone zone = place_outline(*this, area.outline, allowance);
    zone.barrier = {area.blocks, area.open_to};
    zone.barrier.is_low = !is_unlimited(area.height);
    zone.height = area.height;
    zone.speed_factor = area.speed_factor;
    zone.cost = area.cost;
    zone.kind = area.kind;
    zone.barrier.is_breakable = is_breakable(area);
    zone.breach = area.breach.value_or(0);
    zone.outline_checksum = checksum_of_points(area.outline);
    zone.checksum = checksum_of(area);
    return zone;
}

Drawing Blueprint::draw(Index tile, const Box2& window, const MeshKey& key, const Zones& laid_over,
                        Allowance& allowance) const {
    const Box2 near = window.grown(figure_margin);
    std::vector<Figure> welded;
    laid_over.for_each_touching(window, [&](const Zone& zone) {
        if (zone.barrier.stops(key)) add_figures(zone, Role::wall, welded);
    });
    const bool has_zones = !welded.empty();
    Drawing drawing;
    for (const Figure& whole : figures[tile]) {
        if (!whole.barrier.stops(key) || !box_of(whole.ring).touches(near)) continue;
        Figure figure = whole;
        figure.ring = prune(std::move(figure.ring), near);
        // A door is welded to the walls beside it. Surfaces are left be, or they would part at tile borders.
        if (has_zones && surfaces.empty()) {
            welded.push_back(std::move(figure));
        } else {
            draw_figure(figure, drawing);
        }
    }
    if (has_zones) weld_figures(welded, allowance);
    if (key.height > 0) {
        ceilings.lower_than(*this, key.height)->for_each_touching(window, [&](const Zone& zone) {
            add_figures(zone, Role::wall, welded);
        });
    }
    for (const Figure& figure : welded) draw_figure(figure, drawing);
    GridOutline(def, step).draw(window, drawing);
    return drawing;
}

}  // namespace harrier::detail
