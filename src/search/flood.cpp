#include "search/flood.hpp"

#include <algorithm>
#include <cassert>

#include "mesh/mesh_change.hpp"
#include "mesh/mesh_index.hpp"
#include "mesh/mesh_query.hpp"

namespace harrier::detail {
namespace {

/// A flood with this many views is taken to be going as far as it may.
constexpr Index views_of_large_flood = 1 << 15;

// Room to set aside. Only the frontier has candidates, and only one sweep has windows.
constexpr Work views_per_candidate = 8;
constexpr std::size_t usual_windows = 128;

// Measured, so that a unit of work takes about 20 ns on a 2.6 GHz server core.
constexpr Work work_per_view = 5;
constexpr Work work_per_node = 10;

/// Few levels need more: rooms and caves take about 4, a field of scattered pillars 10.
constexpr std::size_t ample_views_per_polygon = 16;

/// How far outside a cone a place still counts as in it, in lattice steps. It only covers rounding.
constexpr double cone_slack = 1.0 / 1024;

/// Less than 0 if it is to the right by more than the slack.
double leftness(Vec2 ray, Vec2 offset, double slack) {
    return cross(ray, offset) + slack * (absolute(ray.x) + absolute(ray.y));
}

}  // namespace

void Flood::reserve(const Mesh& mesh, Work usual, Work most) {
    most_work_ = std::min<Work>(most, INT32_MAX);
    make_room(mesh, usual);
}

void Flood::make_room(const Mesh& mesh, Work work) {
    if (mesh.plots) return;
    constexpr std::size_t spare = 1024;  // A flood ends its last sweep, even past its budget.
    const auto room_for = [](std::size_t most, Work count) {
        return std::min(most, static_cast<std::size_t>(count) + spare);
    };
    const std::size_t marks = mesh.corners.size() + mesh.link_ends.size();
    const Work views = work / work_per_view;
    sources_.reserve(usual_sources);
    nodes_.reserve(room_for(marks + sources_.capacity(), work / (work_per_node + work_per_view)));
    views_.reserve({.polygons = mesh.polygons.size(),
                    .touched_polygons = room_for(mesh.polygons.size(), views),
                    .views = room_for(ample_views_per_polygon * mesh.polygons.size() + spare, 2 * views)});
    touched_marks_.reserve(room_for(marks, views));
    candidates_.reserve(room_for(2 * marks, views / views_per_candidate));
    windows_.reserve(usual_windows);
    marks_.resize(std::max(marks_.size(), marks), infinity);
}

bool Flood::holds(const Mesh& mesh, std::span<const Source> sources) const {
    return identity_.is(mesh) && std::equal(sources.begin(), sources.end(), sources_.begin(), sources_.end());
}

void Flood::begin(const Mesh& mesh, std::span<const Source> sources) {
    if (!holds(mesh, sources)) {
        for (const Index mark : touched_marks_) marks_[mark] = infinity;
        touched_marks_.clear();
        nodes_.clear();
        views_.clear();
        candidates_.clear();
        make_room(mesh, 0);
        if (mesh.plots) wavefront_.begin(mesh);
        mesh_ = &mesh;
        identity_ = MeshIdentity(mesh);
        steps_per_unit_ = 1 / mesh.lattice_step;
        sources_.assign(sources.begin(), sources.end());
    }
    seek(0);
}

bool Flood::is_outdated_by(const Mesh& other, double reach) const {
    if (are_alike(*mesh_, other)) return false;
    if (mesh_->link_checksum != other.link_checksum || mesh_->price_checksum != other.price_checksum)
        return true;
    const MeshIndex& index = *mesh_->index;
    const double least_weight = least_weight_on(*mesh_, other);
    for (const Index tile : tiles_lost(*mesh_, other)) {
        const Box2 box = index.blueprint->grid.box(tile).scaled(mesh_->lattice_step);
        const auto is_near = [&](const Source& source) {
            return least_weight * distance(source.place.point, box.nearest(source.place.point)) <= reach;
        };
        if (std::none_of(sources_.begin(), sources_.end(), is_near)) continue;
        for (Index polygon = index.starts[tile].polygon; polygon < index.end_polygon(tile); ++polygon) {
            if (mesh_->plots || has_touched(polygon)) return true;
        }
    }
    return false;
}

Work Flood::advance(double reach, Work budget) {
    const Work before = spent();
    while (!has_passed(reach) && spent() - before < budget) seek(settled_ + 1);
    return spent() - before;
}

void Flood::seek(Index settled) {
    while (count(nodes_) < settled && frontier_before(count(nodes_)) < infinity) settle_next();
    settled_ = std::min(settled, count(nodes_));
    frontier_ = frontier_before(settled_);
}

double Flood::frontier_before(Index node) const {
    if (node < count(sources_)) return 0;
    if (node < count(nodes_)) return nodes_[node].distance;
    if (mesh_->plots) return wavefront_.frontier();
    return candidates_.empty() ? infinity : candidates_.top().distance;
}

double Flood::frontier_after(Work work) const {
    const auto last = std::partition_point(nodes_.begin(), nodes_.begin() + settled_,
                                           [&](const Node& node) { return node.spent < work; });
    return frontier_before(std::min(static_cast<Index>(last - nodes_.begin()) + 1, settled_));
}

Work Flood::work_to_pass(double reach) const {
    const auto beyond = std::partition_point(nodes_.begin(), nodes_.begin() + settled_,
                                             [&](const Node& node) { return node.distance <= reach; });
    return spent_before(static_cast<Index>(beyond - nodes_.begin()));
}

void Flood::take_wavefront_turn() {
    const double frontier = frontier_before(count(nodes_));
    if (count(nodes_) < count(sources_)) {
        wavefront_.add_source(sources_[count(nodes_)]);
    } else {
        wavefront_.take_turn();
    }
    nodes_.push_back({.distance = frontier, .spent = wavefront_.spent()});
}

void Flood::settle_next() {
    if (mesh_->plots) return take_wavefront_turn();
    assert(count(nodes_) < count(sources_) || !candidates_.empty());
    // One large move now, instead of ever larger ones that would each stall a step.
    if (views_.added() > views_of_large_flood) make_room(*mesh_, most_work_);

    if (count(nodes_) < count(sources_)) {
        settle_source(count(nodes_));
    } else {
        settle(candidates_.pop());
    }
    nodes_.back().spent = work_per_node * count(nodes_) + work_per_view * views_.added();
    while (!candidates_.empty() && marks_[candidates_.top().mark] < candidates_.top().distance)
        candidates_.pop();
}

void Flood::settle_source(Index source) {
    const Place place = snap_to_lattice(*mesh_, sources_[source].place);
    nodes_.push_back(
        {.x = static_cast<float>(place.point.x), .y = static_cast<float>(place.point.y), .source = source});
    Sweep sweep(*mesh_, place.point, *this);
    sweep.around(place.polygon);
    drain(sweep);
}

void Flood::settle(const Candidate& candidate) {
    const Index entrance = candidate.mark - count(mesh_->corners);
    const bool is_link = entrance >= 0;
    const Vec2 point =
        is_link ? mesh_->link_ends[entrance].place.point : mesh_->corners[candidate.mark].point;
    const Vec2 exit = is_link ? mesh_->link_ends[entrance ^ 1].place.point : point;
    Index next = candidate.next;
    assert(next < count(nodes_) && nodes_[next].distance <= candidate.distance);
    const Vec2 travel = point - nodes_[next].point();
    if (nodes_[next].kind == Bend::Kind::corner &&
        runs_straight(exit, nodes_[next].point(), nodes_[nodes_[next].next].point())) {
        next = nodes_[next].next;
    }
    nodes_.push_back(
        {.x = static_cast<float>(point.x),
         .y = static_cast<float>(point.y),
         .distance = candidate.distance,
         .remaining = lead(exit, next).distance + (is_link ? mesh_->link_ends[entrance].cost : 0),
         .next = next,
         .index = is_link ? entrance : candidate.mark,
         .source = nodes_[next].source,
         .kind = is_link ? Bend::Kind::link : Bend::Kind::corner});

    Sweep sweep(*mesh_, point, *this);
    if (is_link) {
        sweep.around(candidate.polygon);
    } else {
        const Shadow shadow = shadow_of(mesh_->corners[candidate.mark], travel, candidate.edge);
        sweep.behind({candidate.polygon, candidate.edge}, travel, shadow);
    }
    drain(sweep);
}

void Flood::drain(Sweep<Flood>& sweep) {
    while (!windows_.empty()) {
        const Window window = windows_.back();
        windows_.pop_back();
        sweep.through(window);
    }
}

void Flood::cover(Index polygon, const Cone& cone) {
    const auto steps = [&](double length) { return static_cast<std::int32_t>(length * steps_per_unit_); };
    views_.add(polygon, {steps(cone.right.x), steps(cone.right.y), steps(cone.left.x), steps(cone.left.y),
                         count(nodes_) - 1});
    for (Index end = mesh_->polygons[polygon].first_link_end; end != none;) {
        const LinkEnd& link_end = mesh_->link_ends[end];
        if (cone.holds(link_end.place.point - nodes_.back().point())) see_link_end(end);
        end = link_end.next_in_polygon;
    }
}

void Flood::see(Index polygon, Index edge) {
    const Node& root = nodes_.back();
    const MeshEdge& seen = mesh_->edges[edge];
    const Vec2 travel = seen.vertex() - root.point();
    const double way = root.distance + length(travel);
    if (improve(seen.corner, way) &&
        shadow_of(mesh_->corners[seen.corner], travel, edge) != Shadow::nowhere) {
        candidates_.push({way, seen.corner, count(nodes_) - 1, polygon, edge});
    }
}

// A flood runs against the walkers, so it crosses a link from the exit to the entrance.
void Flood::see_link_end(Index end) {
    const Node& root = nodes_.back();
    const LinkEnd& entrance = mesh_->link_ends[end ^ 1];
    const double way = root.distance + distance(root.point(), mesh_->link_ends[end].place.point);
    const bool leads = mesh_->link_ends[direction_ == Direction::inward ? end ^ 1 : end].can_enter;
    if (!improve(count(mesh_->corners) + end, way) || !leads) return;
    const Index mark = count(mesh_->corners) + (end ^ 1);
    if (improve(mark, way + entrance.cost)) {
        candidates_.push({way + entrance.cost, mark, count(nodes_) - 1, entrance.place.polygon});
    }
}

void Flood::leave(Index edge, Index next, const Cone& cone) {
    const Node& root = nodes_.back();
    const MeshEdge& crossed = mesh_->edges[edge];
    const MeshEdge& following = mesh_->edges[next];
    const Opening opening(crossed, following, root.point(), cone);
    if (opening.is_beaten(root.distance, best_to(crossed.corner), best_to(following.corner))) return;
    windows_.push_back({cone, crossed.neighbor, crossed.twin});
}

bool Flood::improve(Index mark, double distance) {
    if (marks_[mark] <= distance) return false;
    if (marks_[mark] == infinity) touched_marks_.push_back(mark);
    marks_[mark] = distance;
    return true;
}

Box2 Flood::box_within(Index polygon, double reach) const {
    Box2 box;
    for (const View& view : views_.of(polygon)) {
        const Node& node = nodes_[view.node];
        box.add(Box2{node.point(), node.point()}.grown(max_of(reach - node.distance, 0)));
    }
    return box;
}

// Nodes that a rewind has hidden are no nearer than the frontier, so their views never win.
Index Flood::first_node(Place place) const {
    const double slack = cone_slack * mesh_->lattice_step;
    double shortest = frontier_;
    Index first = none;
    for (const View& view : views_.of(place.polygon)) {
        const Node& node = nodes_[view.node];
        const Vec2 offset = place.point - node.point();
        const Vec2 right{static_cast<double>(view.right_x), static_cast<double>(view.right_y)};
        const Vec2 left{static_cast<double>(view.left_x), static_cast<double>(view.left_y)};
        // No branch could be foreseen here, so a view that does not hold the place has an endless way.
        const double inside = min_of(leftness(right, offset, slack), leftness(left, -offset, slack));
        const double way = max_of(node.distance + length(offset), inside * -DBL_MAX);
        first += (view.node - first) * static_cast<Index>(way < shortest);
        shortest = way < shortest ? way : shortest;
    }
    while (first != none && nodes_[first].kind == Bend::Kind::corner) {
        const Node& node = nodes_[first];
        const bool stands_on_it = length_squared(place.point - node.point()) <= square(slack);
        if (!stands_on_it && !runs_straight(place.point, node.point(), nodes_[node.next].point())) break;
        first = node.next;
    }
    return first;
}

Lead Flood::lead(Vec2 from, Index node) const {
    const Node& first = nodes_[node];
    const Source& source = sources_[first.source];
    const Vec2 point = first.kind == Bend::Kind::end ? source.place.point : first.point();
    return {.bend = {point, first.remaining, first.index, first.kind},
            .distance = first.remaining + distance(from, point),
            .source = source.id,
            .node = node};
}

/// Most look-ups in an inner tier fail, and this tells so without a visit to memory.
bool Flood::is_out_of_range(Vec2 point) const {
    if (sources_.size() != 1 || !mesh_->link_ends.empty()) return false;
    const double least_weight = mesh_->plots ? mesh_->plots->least_weight : 1;
    const double range = frontier_ / least_weight + mesh_->rounding_slack();
    return length_squared(point - sources_[0].place.point) > square(range);
}

std::optional<Lead> Flood::look_up(Place place) const {
    if (is_out_of_range(place.point)) return std::nullopt;
    if (mesh_->plots) return wavefront_.look_up(place, settled_, frontier_);
    const Index node = first_node(place);
    if (node == none) return std::nullopt;
    return lead(place.point, node);
}

Lead Flood::after(Index node) const {
    if (mesh_->plots) return wavefront_.after(node);
    const Node& bend = nodes_[node];
    return lead(bend.kind == Bend::Kind::link ? mesh_->link_ends[bend.index ^ 1].place.point : bend.point(),
                bend.next);
}

}  // namespace harrier::detail
