#include "search/wavefront.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "mesh/mesh_query.hpp"

namespace harrier::detail {
namespace {

// Measured, so that a unit of work takes as long here as in a flood.
constexpr Work work_per_pop = 2;
constexpr Work work_per_gap = 1;

/// A way must beat another by more than rounding does.
constexpr double clearly_less = 1 - 1e-9;

/// A cone passes a gap if it has the best way to one of its ends. Where crossing the gap lengthwise would
/// cost this share of the way, its ends say too little, so a cone also passes if it saves that share in
/// between.
constexpr double wide_gap_share = 0.1;
constexpr double worthwhile_saving = 0.003;

/// Estimates are raised by this much. It costs far less in ways than it saves in search.
constexpr double haste = 1.03;

/// Raised estimates find the best way to a point late. To go on from it again, a way must cost this share.
constexpr double worth_going_over = 0.98;

}  // namespace

struct Wavefront::Slit {
    Vec2 start{};  ///< From the node.
    Vec2 along{};
    double foot = 0;  ///< Where the gap's line is nearest the node.
    double first = 0;
    double last = 0;

    Slit(const Wavefront& front, const Outlook& outlook) {
        const Gap& gap = front.plots_->gaps[outlook.gap];
        const Vec2 right = front.plots_->points[gap.right];
        start = right - front.nodes_[outlook.node].point;
        along = (front.plots_->points[gap.left] - right) / gap.length;
        foot = -dot(start, along);
        const auto meets = [&](Vec2 ray, double otherwise) {
            const double rate = cross(ray, along);
            return rate > 0 ? clamp(cross(start, ray) / rate, 0, gap.length) : otherwise;
        };
        first = meets(outlook.cone.right, 0);
        last = max_of(meets(outlook.cone.left, gap.length), first);
    }

    [[nodiscard]] Vec2 at(double position) const { return start + along * clamp(position, first, last); }
};

void Wavefront::begin(const Mesh& mesh, std::optional<Place> wanted) {
    for (const Index point : touched_points_) marks_[point] = {};
    touched_points_.clear();
    sources_.clear();
    nodes_.clear();
    outlooks_.clear();
    views_.clear();
    tasks_.clear();
    mesh_ = &mesh;
    plots_ = mesh.plots.get();
    marks_.resize(plots_->points.size());
    views_.reserve({.polygons = plots_->plots.size()});
    key_ = 0;
    turns_ = 0;
    spent_ = 0;
    wanted_ = wanted.value_or(Place{});
    wanted_plot_ = wanted ? plot_under(mesh, *wanted) : none;
    wanted_way_ = {};
    if (wanted && !plots_->to_landmarks.empty()) bound_by_landmarks(*wanted);
}

void Wavefront::bound_by_landmarks(Place wanted) {
    least_to_landmarks_.fill(-no_way_to_landmark);
    most_to_landmarks_.fill(no_way_to_landmark);
    const Plot& plot = plots_->plots[wanted_plot_];
    for (Index index = plot.first_gap; index < plot.end_gap; ++index) {
        const Gap& gap = plots_->gaps[index];
        for (Index point = std::min(gap.right, gap.left); point <= std::max(gap.right, gap.left); ++point) {
            const auto leg = static_cast<float>(plot.weight * distance(wanted.point, plots_->points[point]));
            for (std::size_t landmark = 0; landmark < Plots::landmark_count; ++landmark) {
                const float cost = plots_->to_landmarks[point][landmark];
                if (cost == no_way_to_landmark) continue;
                least_to_landmarks_[landmark] = std::max(least_to_landmarks_[landmark], cost - leg);
                if (!plots_->has_one_way_links)
                    most_to_landmarks_[landmark] = std::min(most_to_landmarks_[landmark], cost + leg);
            }
        }
    }
}

/// About the least that the way from the wanted place to a point can cost: by the straight line, and by the
/// triangle that the two make with each landmark (Goldberg and Harrelson, SODA 2005).
double Wavefront::estimate(Index point) const {
    if (wanted_plot_ == none) return 0;
    const double straight = plots_->least_weight * distance(wanted_.point, plots_->points[point]);
    if (plots_->to_landmarks.empty()) return straight;
    float most = 0;
    for (std::size_t landmark = 0; landmark < Plots::landmark_count; ++landmark) {
        const float cost = plots_->to_landmarks[point][landmark];
        most = std::max(most,
                        std::max(least_to_landmarks_[landmark] - cost, cost - most_to_landmarks_[landmark]));
    }
    return max_of(straight, most);
}

/// The least cost, with its estimate, of a way through the part of a gap that a node sees.
double Wavefront::least_through(const Outlook& outlook) const {
    const Gap& gap = plots_->gaps[outlook.gap];
    const double weight = plots_->plots[gap.from].weight;
    const double so_far = nodes_[outlook.node].cost;
    const Slit slit(*this, outlook);
    const double right = estimate(gap.right);
    const double left = estimate(gap.left);
    if (right + left == 0) return so_far + weight * length(slit.at(slit.foot));

    // The estimate runs evenly from end to end, less the most that it could sag between.
    constexpr double steepest = 0.999;
    const double slope = clamp((left - right) / gap.length, -steepest * weight, steepest * weight);
    const double free = square(weight) - square(slope);
    const double aside = absolute(cross(slit.along, slit.start));
    const double best = clamp(slit.foot - aside * slope / std::sqrt(free), slit.first, slit.last);
    const double rest = right + (left - right) * best / gap.length;
    const double sag = (weight - absolute(slope)) * gap.length / 2;
    return so_far + weight * length(slit.at(best)) +
           haste * (rest - min_of(sag, free * square(gap.length) / (right + left)));
}

void Wavefront::add_source(const Source& source) {
    const Place place = snap_to_lattice(*mesh_, source.place);
    nodes_.push_back({.point = place.point, .source = count(sources_)});
    sources_.push_back(source);
    sweep(count(nodes_) - 1, plots_->plot_at(place), {}, none);
    ++turns_;
}

void Wavefront::take_turn() {
    assert(!tasks_.empty());
    for (bool has_swept = false; !has_swept && !tasks_.empty();) {
        const Task task = tasks_.pop();
        key_ = task.key;
        spent_ += work_per_pop;
        has_swept = take(task.outlook);
    }
    ++turns_;
}

/// Says whether anything came of it.
bool Wavefront::take(Index index) {
    const Outlook outlook = outlooks_[index];
    const Gap& gap = plots_->gaps[outlook.gap];
    const Index views_before = views_.added();
    // Whoever is first in a plot must leave a view of all of it, or some of it might never be seen.
    bool must_bend = views_.of(gap.beyond).empty();
    if (outlook.can_pass) {
        outlooks_[index].can_pass = false;
        const bool has_an_end = marks_[gap.right].outlook == index || marks_[gap.left].outlook == index;
        if (!has_an_end && !improves_beyond(outlook)) return false;
        sweep(outlook.node, gap.beyond, outlook.cone, gap.back);
        if (must_bend && !has_an_end) {
            const Slit slit(*this, outlook);
            const Vec2 point = nodes_[outlook.node].point + slit.at(slit.foot);
            bend_at(round_to_lattice(point / mesh_->lattice_step) * mesh_->lattice_step, none, outlook);
        }
    }
    // Each of its points waits its own turn, as a better way may yet take it.
    for (;;) {
        Index first = none;
        double least = infinity;
        for (Index point = std::min(gap.right, gap.left); point <= std::max(gap.right, gap.left); ++point) {
            if (marks_[point].outlook != index) continue;
            const double key = marks_[point].cost + haste * estimate(point);
            if (key < least) first = point;
            least = min_of(least, key);
        }
        if (first == none) break;
        if (!std::exchange(must_bend, false) && least > key_) {
            queue(least, index);
            break;
        }
        marks_[first].outlook = none;
        bend_at(plots_->points[first], first, outlook);
    }
    return views_.added() > views_before;
}

bool Wavefront::improves_beyond(const Outlook& outlook) const {
    const Gap& gap = plots_->gaps[outlook.gap];
    const Node& node = nodes_[outlook.node];
    const double weight = plots_->plots[gap.from].weight;
    if (weight * gap.length < wide_gap_share * node.cost) return false;
    const Slit slit(*this, outlook);
    for (const double position : {slit.foot, slit.first, slit.last}) {
        const Vec2 offset = slit.at(position);
        const double known = best_view(gap.beyond, node.point + offset, turns_ + 1).cost;
        if (node.cost + weight * length(offset) < (1 - worthwhile_saving) * known) return true;
    }
    return false;
}

// The search runs against the walkers, so it crosses a link from where they land to its entrance.
void Wavefront::bend_at(Vec2 point, Index index, const Outlook& outlook) {
    const Gap& gap = plots_->gaps[outlook.gap];
    const Node next = nodes_[outlook.node];
    const double weight = plots_->plots[gap.from].weight;
    const double leg = distance(point, next.point);
    Node node{
        point, outlook.node, next.source, outlook.gap, index, next.cost + weight * leg, next.length + leg};
    if (gap.entrance != none) {
        const LinkEnd& entrance = mesh_->link_ends[gap.entrance];
        node.point = entrance.place.point;
        node.cost += entrance.cost;
        node.length += entrance.cost;
    }
    nodes_.push_back(node);
    // From the cheaper side of a border, a way may run along it and turn back in.
    const bool may_turn_back = plots_->plots[gap.beyond].weight < weight;
    sweep(count(nodes_) - 1, gap.beyond, {}, may_turn_back ? none : gap.back);
}

void Wavefront::sweep(Index node, Index plot, const Cone& cone, Index came_by) {
    const auto least = static_cast<float>(wanted_plot_ == none ? key_ : 0);
    views_.add(plot, {cone.right, cone.left, node, turns_, least});

    const Plot& ground = plots_->plots[plot];
    if (const Vec2 offset = wanted_.point - nodes_[node].point; plot == wanted_plot_ && cone.holds(offset)) {
        const double cost = nodes_[node].cost + ground.weight * length(offset);
        if (cost < wanted_way_.cost) wanted_way_ = {node, cost};
    }
    for (Index gap = ground.first_gap; gap < ground.end_gap; ++gap) {
        if (gap != came_by) look_at(gap, node, cone);
    }
    spent_ += work_per_gap * (ground.end_gap - ground.first_gap);
}

void Wavefront::look_at(Index index, Index node, const Cone& cone) {
    const Gap& gap = plots_->gaps[index];
    const Vec2 root = nodes_[node].point;
    const Vec2 right = plots_->points[gap.right] - root;
    const Vec2 left = plots_->points[gap.left] - root;
    if (cross(cone.right, left) < 0 || cross(right, cone.left) < 0) return;

    const double so_far = nodes_[node].cost;
    const double weight = plots_->plots[gap.from].weight;
    const bool faces_it = cross(right, left) > 0 || dot(right, left) <= 0;
    const bool can_pass = !gap.is_border && gap.entrance == none && faces_it;
    double least = infinity;
    for (Index point = std::min(gap.right, gap.left); point <= std::max(gap.right, gap.left); ++point) {
        const Vec2 offset = plots_->points[point] - root;
        const bool is_past = wanted_plot_ != none && marks_[point].outlook == none;
        const double allowed = (is_past ? worth_going_over : clearly_less) * marks_[point].cost - so_far;
        if (allowed <= 0 || square(weight) * length_squared(offset) >= square(allowed) || !cone.holds(offset))
            continue;
        if (marks_[point].cost == infinity) touched_points_.push_back(point);
        marks_[point] = {so_far + weight * length(offset), count(outlooks_)};
        least = can_pass ? 0 : min_of(least, marks_[point].cost + haste * estimate(point));
    }
    if (least == infinity && !(can_pass && weight * gap.length >= wide_gap_share * so_far)) return;

    const Cone seen{cone.right == Vec2{} || cross(cone.right, right) > 0 ? right : cone.right,
                    cone.left == Vec2{} || cross(left, cone.left) > 0 ? left : cone.left};
    outlooks_.push_back({seen, node, index, can_pass});
    queue(can_pass ? least_through(outlooks_.back()) : least, count(outlooks_) - 1);
}

Wavefront::Choice Wavefront::best_view(Index plot, Vec2 point, Index turns, bool on_border) const {
    const double weight = plots_->plots[plot].weight;
    Choice best;
    for (const PlotView& view : views_.of(plot)) {
        if (view.turn >= turns || view.least > best.cost) break;
        const Node& node = nodes_[view.node];
        const Vec2 offset = point - node.point;
        if (min_of(cross(view.right, offset), cross(offset, view.left)) < 0) continue;
        if (on_border && !is_on_border(node)) continue;
        const double cost = node.cost + weight * length(offset);
        if (cost < best.cost) best = {view.node, cost};
    }
    return best;
}

}  // namespace harrier::detail
