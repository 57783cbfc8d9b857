#include "routing/bypass.hpp"

#include <algorithm>

#include "navigator/mesh_navigator.hpp"

namespace harrier::detail {
namespace {

/// A leg ends where the way has strayed from its line by this share of a cell.
constexpr double straightness = 0.5;

/// Where a wall is in the way, a bypass must part from the shortest way by an angle of this cosine, or the
/// shortest way is the better guide round that wall.
constexpr double least_parting = 0.8;

/// One that touches a standing body looks for its way from up to this many half cells back.
constexpr int most_steps_back = 4;

/// In a crowd, a stop counts as passed from this many radii off.
constexpr double radii_of_jostle = 5;

constexpr Work work_per_leg = 3;

}  // namespace

std::optional<Descent> BypassTracer::start() {
    // A cell cannot tell on which side of a body in it one is, so the way is taken from before that cell.
    std::optional<Descent> way = search_.descent_from(last_);
    for (int back = 1; back <= most_steps_back && way && search_.pays_toll(*way); ++back) {
        const Vec2 behind = request_.from.point - request_.onward * (back * request_.cell_width / 2);
        last_ = request_.navigator.slide(request_.from, behind);
        way = search_.descent_from(last_);
    }
    return way;
}

Index BypassTracer::trace(Descent way, Bypass& bypass) {
    const bool backs_off = steps_back();
    if (backs_off) add_stop(last_.point);
    for (bool goes_on = true; goes_on;) {
        const Descent start = way;
        const Vec2 from = way.point;
        goes_on = descend_one_leg(way, infinity);
        // Far past a wall, the shortest way to the leg's end may go round its other side.
        if (const Probe line = request_.navigator.probe(last_, 0, way.point); line.blocked) {
            way = start;
            goes_on = descend_one_leg(way, distance(from, line.end.point) + request_.cell_width);
        }
        walked_ += distance(from, way.point);
        // A step back that only leads up to the same body again is not worth taking.
        const double shortest_leg = (backs_off && !goes_on ? most_steps_back : 1) * request_.cell_width / 2;
        const bool is_a_leg = search_.entrance(way) != none || distance(from, way.point) > shortest_leg;
        if (!is_a_leg || !add_leg(way)) break;
    }
    const bool comes_back =
        entrance_ == none && distance(way.point, request_.from.point) < request_.cell_width;
    if (backs_off && (stop_count_ == 1 || comes_back)) return 0;
    std::reverse_copy(stops_.begin(), stops_.begin() + stop_count_, bypass.stops.begin());
    bypass.entrance = entrance_;
    return stop_count_;
}

/// Says whether the way goes on after it. It ends before a body that stands, where there is only waiting.
bool BypassTracer::descend_one_leg(Descent& way, double longest) {
    const Vec2 from = way.point;
    Vec2 direction{};
    for (Descent next = way; walked_ + length(way.point - from) < request_.span; way = next) {
        ++spent_;
        if (!search_.descend(next) || search_.pays_toll(next)) break;
        const Vec2 offset = next.point - from;
        if (absolute(cross(direction, offset)) > straightness * request_.cell_width ||
            distance(from, way.point) > longest)
            return true;
        if (direction == Vec2{} && length_squared(offset) > square(request_.cell_width))
            direction = unit(offset);
    }
    return false;
}

/// Says whether another may follow.
bool BypassTracer::add_leg(const Descent& way) {
    const Navigator& navigator = request_.navigator;
    const Index entrance = search_.entrance(way);
    Place end = entrance != none ? navigator.link_ends()[entrance].place : Place{way.point};
    const Probe line = navigator.probe(last_, 0, end.point);
    spent_ += work_per_leg;
    // With floors, a clear line may still end above or below the way.
    if (!line.blocked && (!navigator.has_heights() || search_.is_beside(way, line.end))) {
        end = line.end;
    } else {
        const bool parts = dot(unit(end.point - last_.point), request_.shortest) < least_parting;
        if (entrance == none) end = search_.place(way);
        if ((stop_count_ == 0 && entrance == none && !parts) || !add_corners_before(end)) return false;
    }
    if (!add_stop(end.point)) return false;
    last_ = end;
    entrance_ = entrance;
    return entrance == none && stop_count_ < Bypass::most_stops;
}

/// Says whether they were all there are.
bool BypassTracer::add_corners_before(Place end) {
    const Navigator& navigator = request_.navigator;
    Work left = 1;
    const std::span<const Bend> bends = paths_.find_short_way(*mesh_of(navigator), last_, end, left);
    spent_ += 1 - left;
    for (const Bend& bend : bends) {
        if (!bend.is_turn()) return bend.kind == Bend::Kind::end;
        const bool is_corner = bend.kind == Bend::Kind::corner;
        if (!add_stop(is_corner ? outside(navigator.corners()[bend.index], navigator, request_.radius)
                                : bend.point))
            break;
    }
    return false;
}

bool BypassTracer::add_stop(Vec2 point) {
    if (stop_count_ == Bypass::most_stops) return false;
    stops_[stop_count_++] = point;
    return true;
}

void aim_at_stop(const CourseContext& context, Vec2 stop) {
    const Agents& agents = context.agents;
    Course& course = context.course;
    const double remaining = agents.remaining(context.self);
    course.aim = stop;
    course.way_beyond_aim = static_cast<float>(remaining - distance(agents.position[context.self], stop));
    course.tracked_goal = none;
    course.rounds_corner = false;
    course.end_speed = course.pace;
    course.wake_within =
        static_cast<float>(agents.shape[context.self].radius + course.pace * context.seconds);
}

std::optional<Passage> follow_bypass(const CourseContext& context, Holdup& holdup, Bypass& bypass) {
    const Agents& agents = context.agents;
    Course& course = context.course;
    const Place here = place_of(agents, context.self);
    const double radius = agents.shape[context.self].radius;
    const auto gap_to = [&](Index stop) { return distance(here.point, bypass.stops[stop]); };
    const auto sees = [&](Index stop) {
        return !context.navigator.probe(here, 0, bypass.stops[stop]).blocked;
    };
    const auto is_at = [&](Index stop) { return gap_to(stop) <= radius + course.pace * context.seconds; };
    // A crowd cannot all stand on one stop.
    const Index blocker = agents.blocker[context.self];
    const bool is_jostled = blocker != none && !agents.holdup[blocker].stands;
    const auto is_past = [&](Index stop) {
        if (stop == 0 && bypass.entrance != none) return false;
        return is_at(stop) ||
               (is_jostled && gap_to(stop) <= radii_of_jostle * radius && (stop == 0 || sees(stop - 1)));
    };

    while (holdup.stops > 0 && is_past(holdup.stops - 1)) --holdup.stops;
    if (holdup.stops == 0 || course.mode != Course::Mode::to_aim ||
        (holdup.since_answer >= seconds_of_trust && !sees(holdup.stops - 1))) {
        holdup.stops = 0;
        return std::nullopt;
    }
    bypass.shortest_aim = course.aim;
    aim_at_stop(context, bypass.stops[holdup.stops - 1]);
    const bool leads_to_link = holdup.stops == 1 && bypass.entrance != none;
    if (!leads_to_link || !(is_at(0) || queues_at_link(agents, context.self, gap_to(0)))) return std::nullopt;
    return wait_for_link(context, bypass.entrance, agents.remaining(context.self));
}

}  // namespace harrier::detail
