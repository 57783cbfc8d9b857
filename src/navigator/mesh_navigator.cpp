#include "navigator/mesh_navigator.hpp"

#include "graph/graph_data.hpp"
#include "level/terrain.hpp"
#include "mesh/mesh_query.hpp"
#include "search/guide.hpp"

namespace harrier::detail {
namespace {

/// A link that was made by hand through one of the level's own walls stays.
WaypointGraph passable_part(const WaypointGraph& graph, const Level& level, std::uint32_t profile) {
    const Level as_built = Terrain::with_areas(level, {});
    const Terrain& terrain = Terrain::of(level);
    if (&Terrain::of(as_built) == &terrain) return graph;
    const std::shared_ptr<const Mesh> now = terrain.mesh({.profile = profile});
    const std::shared_ptr<const Mesh> before = Terrain::of(as_built).mesh({.profile = profile});
    std::vector<NodePair> blocked;
    for (Index node = 0; node < count(graph.nodes()); ++node) {
        const Spot from = spot_of(graph.nodes()[node], terrain.up());
        for (const Index other : graph.links_from(node)) {
            const Spot to = spot_of(graph.nodes()[other], terrain.up());
            if (!joins(*now, from, to) && joins(*before, from, to)) blocked.push_back({node, other});
        }
    }
    WaypointGraph part = Graph::without(graph, blocked);
    (void)Graph::of(part).reach();  // Now, and not within a step.
    return part;
}

}  // namespace

std::shared_ptr<const Chart> make_chart(const Level& level, MeshKey key) {
    const Terrain& terrain = Terrain::of(level);
    return std::make_shared<Chart>(
        Chart{level, key, terrain.weighed_mesh(key, terrain, key.profile & ~ghost_profile)});
}

MeshNavigator::MeshNavigator(const Surroundings& surroundings, Walker walker)
    : Navigator(surroundings, walker),
      level_(surroundings.priced_level),
      sight_(Terrain::of(level_), Blocks::sight),
      shots_(Terrain::of(level_), Blocks::shots),
      reach_(Terrain::of(level_), Blocks::walking, walker.profile | ghost_profile) {
    const Terrain& terrain = Terrain::of(level_);
    walker.breaches = walker.breaches && !graph_;
    const std::uint32_t own_profile = walker.profile & ~ghost_profile;
    plain_mesh_ = terrain.mesh(key_for_ways(walker));
    if (walker.clearance == 0)
        prepare_guide(*terrain.mesh({.profile = walker.profile, .height = walker.height}));
    chart_ = make_chart(level_, key_for_ways(walker));
    mesh_ = chart_->mesh;
    bare_mesh_ = terrain.mesh({.profile = walker.profile | ghost_profile});
    ground_ = plain_mesh_.get();
    corners_ = mesh_->corners;
    link_ends_ = mesh_->link_ends;
    if (!graph_) return;
    graph_ = passable_part(*graph_, level_, walker.profile | ghost_profile);
    graph_->weigh(level_, {walker.clearance, own_profile});
}

bool MeshNavigator::holds(Place place) const {
    if (!mesh_->has_polygon(place.polygon)) return false;
    const MeshPolygon& polygon = mesh_->polygons[place.polygon];
    const MeshEdge* edge = &mesh_->edges[polygon.end_edge - 1];
    for (Index next = polygon.first_edge; next < polygon.end_edge; edge = &mesh_->edges[next++]) {
        if (side(edge->vertex(), mesh_->edges[next].vertex(), place.point) * edge->inverse_length <
            -resolution())
            return false;
    }
    return true;
}

bool MeshNavigator::leads(Index from_region, Index to_region) const {
    return reaches(*mesh_, from_region, to_region);
}

Place MeshNavigator::find_nearest(Spot spot, Index from_region) const {
    return nearest_place(*mesh_, spot.point, spot.height, from_region).value_or(Place{});
}

Spot MeshNavigator::spot_at(Place place, float flat_height) const {
    if (!has_heights()) return {place.point, flat_height};
    return {place.point, static_cast<float>(height_at(*mesh_, place, flat_height))};
}

double MeshNavigator::room_at(Place place) const { return room_in_polygon(*mesh_, place); }

double MeshNavigator::speed_factor_at(Spot spot) const {
    if (!surroundings_.has_slow_ground) return 1;
    return Terrain::of(surroundings_.level).prices(walker().profile & ~ghost_profile).speed_factor(spot);
}

bool MeshNavigator::can_walk(Place from, float /*from_height*/, Place to, float /*to_height*/) const {
    return is_clear(*mesh_, from, to);
}

bool MeshNavigator::can_walk_to(Place from, float height, Spot to) const {
    const Probe walk = probe(from, height, to.point);
    return !walk.blocked && (!has_heights() || nearest(to).polygon == walk.end.polygon);
}

Probe MeshNavigator::probe(Place from, float /*height*/, Vec2 to) const {
    const Ray ray = cast_ray(*mesh_, from, to);
    return {ray.end, ray.wall != none, ray.normal};
}

Place MeshNavigator::slide(Place from, Vec2 to) const { return detail::slide(*mesh_, from, to); }

bool MeshNavigator::can_touch(Spot from, Spot to) const {
    return joins(*bare_mesh_, reach_.spot_meant(*bare_mesh_, from), reach_.spot_meant(*bare_mesh_, to));
}

bool MeshNavigator::can_reach(const Stature& from, Spot from_ground, const Stature& to,
                              Spot to_ground) const {
    if (!has_heights() && can_touch(from_ground, to_ground)) return true;
    // A hand goes up to the higher one's middle and then across, as it does over the edge of a crate.
    Spot low = from.part(middle_share);
    Spot high = to.part(middle_share);
    if (low.height > high.height) std::swap(low, high);
    const Spot elbow{low.point, high.height};
    if (!reach_.have_heights() || !reach_.is_clear(elbow, high) || !reach_.is_clear(low, elbow)) return false;
    // Where surfaces are all that is known, a gap between two at one level may well be a wall.
    return !has_heights() || !level_.definition().triangles.empty() ||
           absolute(rise(from_ground, to_ground)) > walker().clearance || can_touch(from_ground, to_ground);
}

Place MeshNavigator::place_under(Spot spot) const {
    const Place place = nearest(spot);
    if (!has_heights()) return place;
    const Blueprint& plan = Terrain::of(level_).blueprint();
    const double overhead = spot.height + plan.surfaces.tolerance();
    if (spot_at(place, 0).height <= overhead) return place;
    const double lowest = height_of(plan.bounds.low, up()) - plan.surfaces.tolerance();
    const std::optional<double> floor =
        plan.triangles.height_between(spot.point, overhead, min_of(lowest, overhead));
    return floor ? nearest({spot.point, static_cast<float>(*floor)}) : place;
}

bool MeshNavigator::send(Scout& scout, Place from) const {
    scout.begin(*mesh_, from);
    return true;
}

Approach MeshNavigator::approach(const Trip& trip, Scout& scout) const {
    return find_approach(*mesh_, trip, scout);
}

}  // namespace harrier::detail
