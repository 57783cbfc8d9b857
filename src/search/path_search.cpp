#include "search/path_search.hpp"

#include <algorithm>
#include <cassert>

#include "mesh/mesh_index.hpp"
#include "mesh/mesh_query.hpp"

namespace harrier::detail {
namespace {

// Room to set aside: enough for nearly any search on a small mesh, but bounded on a large one, where few
// searches visit much of it.
constexpr std::size_t tasks_per_polygon = 4;
constexpr std::size_t usual_exits = 256;
constexpr std::size_t most_reserved_tasks = 1 << 15;
constexpr std::size_t most_reserved_bends = 1 << 12;

// Measured, so that a unit of work takes as long here as in a flood.
constexpr Work work_per_polygon = 3;
constexpr Work work_per_task = 7;
constexpr Work work_per_glanced_polygon = 1;
constexpr Index hops_per_work = 2;

/// The shortest line from the root through an opening to a goal, which is given from the root.
double length_through(const Opening& opening, const Cone& cone, Vec2 goal) {
    const double side = cross(opening.along, goal - opening.start);
    if (side > 0) goal = goal - left_of(opening.along) * (2 * side / length_squared(opening.along));
    const bool past_right = cross(cone.right, goal) < 0;
    if (!past_right && cross(goal, cone.left) >= 0) return length(goal);
    const Vec2 end = opening.at(past_right ? opening.right : opening.left);
    return length(end) + distance(end, goal);
}

/// The same by what is known of the rest of the way from the opening's ends. It can be no less from a point
/// between than from an end, less the distance to that.
double length_by_ends(const Opening& opening, double from_right, double from_left) {
    const double best =
        clamp(0.5 + 0.5 * (from_right - from_left) / opening.size, opening.right, opening.left);
    return length(opening.at(best)) +
           max_of(from_right - best * opening.size, from_left - (1 - best) * opening.size);
}

/// Follows only the cones that hold one place.
struct Glance : Gaze<Glance> {
    Glance(const Mesh& mesh, std::vector<Window>& windows, Place sought)
        : Gaze(mesh, windows), goal(sought) {}

    void cover(Index polygon, const Cone& cone) {
        sees_goal = sees_goal || (polygon == goal.polygon && cone.holds(goal.point - root_));
    }
    void see(Index /*polygon*/, Index /*edge*/) {}
    void leave(Index edge, Index next, const Cone& cone) {
        if (!sees_goal && cone.holds(goal.point - root_)) Gaze::leave(edge, next, cone);
    }

    Place goal;
    bool sees_goal = false;
};

}  // namespace

void PathSearch::reserve(const Mesh& mesh) {
    if (mesh.plots) return;
    const auto is_known = [&](const Pockets& pockets) { return pockets.mesh().is(mesh); };
    if (std::any_of(pockets_.begin(), pockets_.end(), is_known)) return;
    const auto is_spare = [](const Pockets& pockets) { return pockets.mesh().is_gone(); };
    auto spare = std::find_if(pockets_.begin(), pockets_.end(), [&](const Pockets& pockets) {
        return is_spare(pockets) && pockets.suits(mesh);
    });
    if (spare == pockets_.end()) spare = std::find_if(pockets_.begin(), pockets_.end(), is_spare);
    (spare == pockets_.end() ? pockets_.emplace_back() : *spare).build(mesh);

    marks_.resize(std::max(marks_.size(), static_cast<std::size_t>(mark_count(mesh))));
    const std::size_t room =
        std::min(tasks_per_polygon * mesh.polygons.size() + usual_exits, most_reserved_tasks);
    roots_.reserve(room);
    windows_.reserve(room);
    tasks_.reserve(room);
    exits_.reserve(usual_exits);
    gaze_windows_.reserve(usual_exits);
    bound_.reserve();
    bends_.reserve(std::min(marks_.size() + 1, most_reserved_bends));
}

void PathSearch::start(const Mesh& mesh, Place from, Place to) {
    assert(from.polygon != none && to.polygon != none);
    mesh_ = &mesh;
    bends_.clear();
    spent_ = 0;
    done_ = false;
    if (mesh.plots) {
        wavefront_.begin(mesh, from);
        return wavefront_.add_source({to});
    }
    reserve(mesh);
    for (pockets_in_use_ = 0; !pockets_[pockets_in_use_].mesh().is(mesh);) ++pockets_in_use_;
    goal_ = snap_to_lattice(mesh, to);
    true_goal_ = to.point;
    goal_rank_ = pockets_[pockets_in_use_].rank_of(goal_.polygon);
    find_shortcuts();
    guidance_ = guidance_for(mesh);
    bound_.clear();

    ++stamp_;
    roots_.clear();
    windows_.clear();
    tasks_.clear();
    shortest_ = infinity;
    last_root_ = none;
    const Place origin = snap_to_lattice(mesh, from);
    queue(Root{.point = origin.point, .polygon = origin.polygon});
}

void PathSearch::find_shortcuts() {
    shortcuts_ = {};
    for (Index end = 0; end < count(mesh_->link_ends); ++end) {
        const LinkEnd& entrance = mesh_->link_ends[end];
        const Vec2 from = entrance.place.point;
        const Vec2 to = mesh_->link_ends[end ^ 1].place.point;
        const double saved = distance(from, to) - entrance.cost;
        if (!entrance.can_enter || saved <= 0) continue;
        shortcuts_.savings += saved;
        shortcuts_.onward = min_of(shortcuts_.onward, entrance.cost + distance(to, goal_.point));
        shortcuts_.low = {min_of(shortcuts_.low.x, from.x), min_of(shortcuts_.low.y, from.y)};
        shortcuts_.high = {max_of(shortcuts_.high.x, from.x), max_of(shortcuts_.high.y, from.y)};
    }
}

/// The least that the rest of a way can be, given the least that it can be without a shortcut.
double PathSearch::estimate(Vec2 from, double on_foot) const {
    if (shortcuts_.savings == 0) return on_foot;
    const Vec2 entrance{clamp(from.x, shortcuts_.low.x, shortcuts_.high.x),
                        clamp(from.y, shortcuts_.low.y, shortcuts_.high.y)};
    return clamp(distance(from, entrance) + shortcuts_.onward, on_foot - shortcuts_.savings, on_foot);
}

Work PathSearch::advance_wavefront(Work budget) {
    const Work before = spent_;
    while (!done_ && spent_ - before < budget) {
        if (!wavefront_.has_found_way()) wavefront_.take_turn();
        done_ = wavefront_.has_found_way();
        if (done_) wavefront_.read_way(bends_);
        spent_ = wavefront_.spent();
    }
    return spent_ - before;
}

Work PathSearch::advance(Work budget) {
    if (mesh_->plots) return advance_wavefront(budget);
    const Work before = spent_;
    while (!done_ && spent_ - before < budget) {
        if (spent_ == 0) {
            set_out();
        } else {
            step();
        }
        if (tasks_.empty() || tasks_.top().estimate >= shortest_) finish();
    }
    return spent_ - before;
}

/// Many ways are straight. For the rest, it pays to see where the goal lies among the landmarks.
void PathSearch::set_out() {
    root_ = 0;
    look_for_goal({{roots_[root_].point, roots_[root_].polygon}});
    if (guidance_.landmarks != nullptr && tasks_.top().estimate < shortest_)
        spent_ += work_per_polygon * bound_.aim(*guidance_.landmarks, *mesh_, goal_);
}

void PathSearch::step() {
    spent_ += work_per_task;
    const Index id = tasks_.pop().id;
    root_ = id < 0 ? ~id : windows_[id].root;
    const Root root = roots_[root_];
    if (best_to(root.mark) < root.distance) return;

    Sweep sweep(*mesh_, root.point, *this);
    exits_.clear();
    if (id >= 0) {
        sweep.through(windows_[id].window);
    } else if (root.shadow == Shadow::nowhere) {
        sweep.around(root.polygon);
    } else {
        const Vec2 travel = root.point - roots_[root.parent].point;
        if (hop_on(root, travel)) return;
        const Viewpoint from = root.edge == none
                                   ? viewpoint_behind(*mesh_, mesh_->corners[root.mark], root.shadow, travel)
                                   : Viewpoint{{root.point, root.polygon}, root.shadow, root.edge, travel};
        sweep.behind({from.place.polygon, from.edge}, travel, root.shadow);
    }
    while (exits_.size() == 1) {
        const MeshEdge& edge = mesh_->edges[exits_.front().edge];
        const Window window{exits_.front().cone, edge.neighbor, edge.twin};
        exits_.clear();
        sweep.through(window);
    }
    for (const Exit& exit : exits_) queue(exit);
}

/// Goes on from a corner without a sweep, if its hops are known.
bool PathSearch::hop_on(const Root& root, Vec2 travel) {
    if (guidance_.hops == nullptr) return false;
    const Hops& hops = *guidance_.hops;
    const bool is_mended = mesh_->index->as_built != nullptr;
    const Turn here(root.mark, root.shadow);
    const Hops::List list = is_mended ? hops.after(here, *mesh_) : hops.after(here);
    if (list.end == none) return false;

    if (const Vec2 to_goal = goal_.point - root.point; length_squared(to_goal) <= square(list.reach)) {
        const Corner& corner = mesh_->corners[root.mark];
        const Cone shadow =
            root.shadow == Shadow::left ? Cone{travel, corner.wall_behind} : Cone{corner.wall_ahead, travel};
        if (shadow.holds(to_goal)) look_for_goal(viewpoint_behind(*mesh_, corner, root.shadow, travel));
    }
    const Vec2 onward = root.shadow == Shadow::left ? travel : -travel;
    for (Index hop = list.first; hop < list.end; ++hop) {
        const Vec2 point = hops.point_of(hops[hop].turn);
        if (cross(onward, point - root.point) < 0) continue;
        const auto [turn, door] = is_mended ? Hops::renumbered(hops[hop], *mesh_) : hops[hop];
        const double so_far = root.distance + distance(root.point, point);
        if (improve(turn.corner(), so_far) && is_open(door))
            queue(Root{point, so_far, root_, turn.corner(), none, none, turn.shadow()});
    }
    spent_ += (list.end - list.first) / hops_per_work;
    return true;
}

/// From the root in hand.
void PathSearch::look_for_goal(const Viewpoint& from) {
    Glance glance(*mesh_, gaze_windows_, goal_);
    glance.look(from);
    spent_ += work_per_glanced_polygon * glance.polygons();
    if (glance.sees_goal) reach_goal();
}

/// For when the root in hand sees it.
void PathSearch::reach_goal() {
    const double whole = roots_[root_].distance + distance(roots_[root_].point, goal_.point);
    if (whole < shortest_) last_root_ = root_;
    shortest_ = min_of(shortest_, whole);
}

void PathSearch::queue(const Exit& exit) {
    const Root& root = roots_[root_];
    const MeshEdge& edge = mesh_->edges[exit.edge];
    const MeshEdge& next = mesh_->edges[exit.next];
    const Opening opening(edge, next, root.point, exit.cone);
    if (opening.is_beaten(root.distance, best_to(edge.corner), best_to(next.corner))) return;
    const double on_foot = length_through(opening, exit.cone, goal_.point - root.point);
    double rest = estimate(root.point, on_foot);
    if (bound_.is_aimed())
        rest = max_of(rest, length_by_ends(opening, bound_.from(edge.corner), bound_.from(next.corner)));
    tasks_.push({root.distance + rest, count(windows_)});
    windows_.push_back({{exit.cone, edge.neighbor, edge.twin}, root_});
}

void PathSearch::queue(const Root& root) {
    const double rest =
        max_of(estimate(root.point, distance(root.point, goal_.point)), bound_.from(root.mark));
    tasks_.push({root.distance + rest, ~count(roots_)});
    roots_.push_back(root);
}

void PathSearch::cover(Index polygon, const Cone& cone) {
    spent_ += work_per_polygon;
    const Vec2 from = roots_[root_].point;
    if (polygon == goal_.polygon && cone.holds(goal_.point - from)) reach_goal();
    for (Index end = mesh_->polygons[polygon].first_link_end; end != none;) {
        const LinkEnd& link_end = mesh_->link_ends[end];
        if (cone.holds(link_end.place.point - from)) cross_link(end);
        end = link_end.next_in_polygon;
    }
}

void PathSearch::see(Index polygon, Index edge) {
    const Root& root = roots_[root_];
    const Index index = mesh_->edges[edge].corner;
    const Corner& corner = mesh_->corners[index];
    assert(corner.point == mesh_->edges[edge].vertex());
    const Vec2 travel = corner.point - root.point;
    const double so_far = root.distance + length(travel);
    if (!improve(index, so_far)) return;
    const Shadow shadow = shadow_of(corner, travel, edge);
    if (shadow == Shadow::nowhere) return;
    if (!is_open(door_into(shadow, mesh_->polygons[polygon], edge))) return;
    queue(Root{corner.point, so_far, root_, index, polygon, edge, shadow});
}

void PathSearch::cross_link(Index entrance) {
    const LinkEnd& end = mesh_->link_ends[entrance];
    const double so_far = roots_[root_].distance + distance(roots_[root_].point, end.place.point);
    if (!improve(count(mesh_->corners) + entrance, so_far) || !end.can_enter) return;
    const Index mark = count(mesh_->corners) + (entrance ^ 1);
    const Place exit = mesh_->link_ends[entrance ^ 1].place;
    if (improve(mark, so_far + end.cost))
        queue(Root{exit.point, so_far + end.cost, root_, mark, exit.polygon});
}

double PathSearch::best_to(Index mark) const {
    return mark != none && marks_[mark].stamp == stamp_ ? marks_[mark].distance : infinity;
}

bool PathSearch::improve(Index mark, double distance) {
    if (best_to(mark) <= distance) return false;
    marks_[mark] = {distance, stamp_};
    return true;
}

void PathSearch::finish() {
    done_ = true;
    if (last_root_ == none) return;
    bends_.push_back({.point = true_goal_});
    Vec2 onward = goal_.point;
    for (const Root* root = &roots_[last_root_]; root->parent != none; root = &roots_[root->parent]) {
        const double remaining = bends_.back().remaining + distance(root->point, bends_.back().point);
        if (root->shadow == Shadow::nowhere) {
            const Index entrance = (root->mark - count(mesh_->corners)) ^ 1;
            const LinkEnd& end = mesh_->link_ends[entrance];
            bends_.push_back({end.place.point, remaining + end.cost, entrance, Bend::Kind::link});
        } else if (!runs_straight(roots_[root->parent].point, root->point, onward)) {
            bends_.push_back({root->point, remaining, root->mark, Bend::Kind::corner});
        } else {
            continue;
        }
        onward = bends_.back().point;
    }
    std::reverse(bends_.begin(), bends_.end());
}

}  // namespace harrier::detail
