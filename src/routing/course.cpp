#include "routing/course.hpp"

#include <utility>

#include "mesh/mesh_walls.hpp"
#include "navigator/mesh_navigator.hpp"

namespace harrier::detail {
namespace {

/// A chaser closes to this share of its reach, so that its target's next move does not shake it off.
constexpr double holding_share_of_reach = 0.9;

/// A body that is held up this near the entrance of a link is at it.
constexpr double radii_of_a_link_queue = 1.5;

/// The sine of the gentlest bend that a body brakes for.
constexpr double gentlest_bend = 0.01;

/// The tip of a square corner is the square root of 2 clearances from where a body fits.
constexpr double clearances_to_a_corner_tip = 1.42;
/// A reach that stands for a gap is this much longer, so that rounding cannot leave it short.
constexpr double reach_per_gap = 1.01;

/// What storing a number as a float may change it by, as a share.
constexpr double float_rounding = 0x1p-23;

float pace_of(const Agents& agents, Index slot) {
    return static_cast<float>(
        min_of(double{agents.settings[slot].speed} * agents.intent[slot].speed_factor, largest_length));
}

Course& begin_course(const CourseContext& context, Course::Mode mode) {
    const Agents& agents = context.agents;
    const Intent& intent = agents.intent[context.self];
    context.route.surcharge = 0;
    Course& course = context.course;
    course = {.mode = mode,
              .holds_ground = intent.holds_ground,
              .faces_target = intent.faces_target,
              .pace = pace_of(agents, context.self)};
    return course;
}

double holding_distance(const CourseContext& context) {
    const Agents& agents = context.agents;
    const Intent& intent = agents.intent[context.self];
    if (intent.move != Intent::Move::to_target || agents.outcome[context.self].cut_off) return 0;
    const Shape& own = agents.shape[context.self];
    const Index target = slot_of(intent.target.value);
    const Shape& theirs = agents.shape[target];
    const double held = holding_share_of_reach * intent.reach;
    return max_of(context.navigator.along_ground(held, agents.spot(context.self), agents.spot(target)),
                  collide(own, theirs) ? double{own.radius} + theirs.radius : 0);
}

Course& begin_way(const CourseContext& context, Vec2 aim, double beyond) {
    Route& route = context.route;
    route.has_way = true;
    Course& course = begin_course(context, Course::Mode::to_aim);
    course.aim = aim;
    course.way_beyond_aim = static_cast<float>(beyond + context.goals[route.goal].gap);
    course.stop_short = static_cast<float>(holding_distance(context));
    return course;
}

/// The speed at which a body can take the coming bends and stray by no more than half its radius.
double cornering_speed(const CourseContext& context, WayCursor way, double beyond) {
    const AgentDef& settings = context.agents.settings[context.self];
    const Vec2 corner = way.bend().point;
    const Vec2 inward = unit(corner - context.agents.position[context.self]);
    Vec2 outward = inward;
    // A rounded corner is several bends close together, which the body takes as one.
    for (Vec2 from = corner; !way.at_end() && distance(from, corner) <= 2 * double{settings.radius};) {
        way.advance();
        outward = unit(way.bend().point - from, outward);
        from = way.bend().point;
    }
    const double sideways = dot(inward, outward) < 0 ? 1 : absolute(cross(inward, outward));
    const double to_take_bend =
        std::sqrt(double{settings.acceleration} * settings.radius) / max_of(sideways, gentlest_bend);
    const double to_stop_in_time = std::sqrt(double{settings.acceleration} * max_of(beyond, 0));
    return min_of(to_take_bend, to_stop_in_time);
}

/// How a body takes corners.
struct Gait {
    double pace = 0;
    bool brakes = false;
    bool is_nimble = false;  ///< It can turn on the very corner.
    bool goes_wide = false;
    double margin = 0;  ///< How near to a bend is near enough, for one that goes wide.
};

Gait gait_of(const Agents& agents, Index slot) {
    const AgentDef& settings = agents.settings[slot];
    const bool brakes = !is_unlimited(settings.acceleration);
    const bool is_nimble = !brakes && is_unlimited(settings.turn_rate) &&
                           settings.directions == Directions::any && settings.moved_by == MovedBy::harrier;
    const bool goes_wide =
        !is_nimble || agents.blocker[slot] != none || settings.avoidance == Avoidance::anticipate;
    return {pace_of(agents, slot), brakes, is_nimble, goes_wide, goes_wide ? settings.radius : 0};
}

Vec2 aim_for(const WayCursor& way, const Gait& gait, const CourseContext& context) {
    const Bend& bend = way.bend();
    if (!gait.goes_wide || !bend.is_turn() || bend.index == none) return bend.point;
    if (bend.kind == Bend::Kind::corner)
        return outside(context.navigator.corners()[bend.index], context.navigator, gait.margin / 2);
    // It keeps off dear ground as it does off walls, unless it is going in. From afar that is the same
    // heading.
    constexpr double margins_in_sight = 12;
    if (distance(context.agents.position[context.self], bend.point) > margins_in_sight * gait.margin)
        return bend.point;
    WayCursor onward = way;
    onward.advance();
    if (onward.bend().weight > bend.weight) return bend.point;
    return beside_border(*mesh_of(context.navigator), {bend.point, bend.index}, gait.margin);
}

/// One step along a way, up to the last corner that it passes.
struct Stride {
    Vec2 from{};
    Vec2 aim{};       ///< For the bend after that.
    double left = 0;  ///< Of the step.
    Index via = none;
    bool passes = false;
};

Stride take_stride(const CourseContext& context, const Gait& gait, WayCursor& way) {
    const Agents& agents = context.agents;
    const Vec2 here = agents.position[context.self];
    const double speed =
        gait.brakes ? length(agents.wanted[context.self])
                    : gait.pace * context.navigator.speed_factor_at(agents.ground_spot(context.self));
    const double step = speed * context.seconds;
    const double rounding = (absolute(here.x) + absolute(here.y)) * 2 * float_rounding;
    const bool climbs_graph = !context.navigator.knows_walls() && !agents.may_be_off_mesh(context.self);
    Stride stride{here, aim_for(way, gait, context), step + rounding};
    // A graph's node has no outside to aim at, and a crowd cannot all stand on it.
    double slack = way.bend().index == none ? gait.margin : 0;
    while (way.bend().is_turn()) {
        const double run = distance(stride.from, stride.aim);
        const double rise = climbs_graph ? way.height() - agents.height[context.self] : 0;
        const double left = stride.left - (rise == 0 ? run : length(Vec2{run, rise}));
        if (left < -std::exchange(slack, 0)) break;
        const Index via = way.bend().kind == Bend::Kind::corner ? way.bend().index : stride.via;
        way.advance();
        stride = {stride.aim, aim_for(way, gait, context), max_of(left, 0), via, true};
    }
    return stride;
}

/// A way round a corner ends where the target was a moment ago, so it cannot be trusted to say "near enough".
void allow_for_old_way(const CourseContext& context, Course& course) {
    const Agents& agents = context.agents;
    const Index target = agents.find(agents.intent[context.self].target);
    if (target == none || !agents.outcome[context.self].reached) {
        course.stop_short = 0;
    } else if (Vec2(agents.velocity[target]) != Vec2{}) {
        course.wake_within = static_cast<float>(largest_length);
        course.stop_short =
            static_cast<float>(max_of(course.stop_short - context.navigator.walker().clearance, 0));
    }
}

void set_course_to_clear_point(const CourseContext& context) {
    const Intent& intent = context.agents.intent[context.self];
    Course& course = begin_course(context, Course::Mode::to_aim);
    course.aim = intent.point;
    if (intent.runs_through) course.end_speed = course.pace;
    if (intent.keeps_station) {
        // It ranks in the crowd by its way to the target, and stops at the point.
        course.way_beyond_aim = static_cast<float>(
            distance(intent.point, context.agents.spot(slot_of(intent.target.value)).point));
        course.stop_short = course.way_beyond_aim;
    }
}

/// Whether a polygon that meets at a corner holds a point. It is much quicker than a ray from the corner.
bool is_beside(const Mesh& mesh, const Corner& corner, Vec2 point) {
    for (EdgeOf at{corner.polygon, corner.edge}; at.polygon != none;
         at = twin_of(mesh, previous_of(mesh, at)))
        if (holds(mesh, at.polygon, point)) return true;
    return false;
}

}  // namespace

Vec2 outside(const Corner& corner, const Navigator& navigator, double berth) {
    const Vec2 outward = -unit(unit(corner.wall_ahead) + unit(corner.wall_behind));
    const Vec2 end = corner.point + outward * (2 * berth);
    const bool is_clear = is_beside(*mesh_of(navigator), corner, end);
    return (corner.point + (is_clear ? end : navigator.probe(place_of(corner), 0, end).end.point)) / 2;
}

bool queues_at_link(const Agents& agents, Index slot, double gap) {
    const bool is_in_crowd = agents.overrides[slot].seconds_queued > 0 || agents.blocker[slot] != none ||
                             agents.shape[slot].avoidance == Avoidance::anticipate;
    return is_in_crowd && gap <= radii_of_a_link_queue * agents.shape[slot].radius;
}

Passage wait_for_link(const CourseContext& context, Index entrance, double remaining) {
    Course& course = begin_way(context, context.agents.position[context.self], 0);
    course.mode = Course::Mode::stand;
    course.way_beyond_aim = static_cast<float>(remaining);
    course.holds_ground = true;  // The queue is not to shove it past the entrance.
    return {context.self, entrance};
}

double reach_of(const WorldView& world, const Goals& goals, Index slot) {
    const Agents& agents = world.agents;
    const Intent& intent = agents.intent[slot];
    double reach = intent.reach;
    if (const Index index = agents.route[slot].goal; index != none && goals[index].gap > 0) {
        const Goal& goal = goals[index];
        const AgentDef& settings = agents.settings[slot];
        const double own = settings.clearance.value_or(settings.radius);
        const double kept = max_of(own, world.navigator(slot).walker().clearance);
        // Sharing a larger body's mesh must put nothing out of its reach.
        const double forgiven = intent.lenient ? clearances_to_a_corner_tip * kept : 0;
        const double with_own_mesh = kept > own ? reach + clearances_to_a_corner_tip * (kept - own) : 0;
        if (goal.is_accessible && goal.gap <= max_of(forgiven, with_own_mesh))
            reach = max_of(reach, reach_per_gap * goal.gap);
    }
    // Aims are floats, so a reach of 0 needs some rounding forgiven.
    const Vec2 position = agents.position[slot];
    return reach + (absolute(position.x) + absolute(position.y) + agents.course[slot].pace) * float_rounding;
}

void set_free_course(const CourseContext& context) {
    const Intent& intent = context.agents.intent[context.self];
    if (intent.move == Intent::Move::straight) return set_course_to_clear_point(context);
    const bool moves = intent.move == Intent::Move::along;
    begin_course(context, moves ? Course::Mode::along : Course::Mode::stand).aim = intent.point;
}

void set_straight_course(const CourseContext& context) {
    const Route& route = context.agents.route[context.self];
    const Goal& goal = context.goals[route.goal];
    Course& course = begin_way(context, goal.root.point, 0);
    if (goal.key.agent) course.tracked_goal = route.goal;

    const double look_ahead = context.agents.intent[context.self].look_ahead;
    if (look_ahead == 0 || context.agents.outcome[context.self].reached || course.pace == 0) return;
    // It never looks farther ahead than the time that it needs to get there.
    const Place here = place_of(context.agents, context.self);
    const double gap = distance(here.point, goal.root.point) - course.stop_short;
    const double seconds = min_of(look_ahead, gap / (course.pace + length(goal.velocity)));
    if (seconds < longest_sleep) return;
    const Place ahead =
        context.navigator.probe(goal.root, goal.root_height, goal.root.point + goal.velocity * seconds).end;
    if (!context.navigator.can_walk(here, context.agents.height[context.self], ahead, goal.root_height) ||
        !context.navigator.is_best_way(here, ahead.point))
        return;
    course.aim = ahead.point;
    course.tracked_goal = none;
    course.end_speed = course.pace;
    course.wake_within = static_cast<float>(largest_length);
}

void set_waiting_course(const CourseContext& context) {
    const Agents& agents = context.agents;
    Route& route = context.route;
    const Place here = place_of(agents, context.self);
    const Course& old = agents.course[context.self];

    // Just after a door has moved, the old aim is the best that is known, if it is still in sight.
    const bool was_on_its_way = route.has_way && old.mode == Course::Mode::to_aim && old.tracked_goal == none;
    if (was_on_its_way && context.navigator.knows_walls() &&
        !context.navigator.probe(here, 0, old.aim).blocked)
        return;

    route.has_way = false;
    const double straight = distance(here.point, context.goals[route.goal].spot.point);
    begin_course(context, Course::Mode::stand).way_beyond_aim = static_cast<float>(straight);
}

std::optional<Passage> set_course(const CourseContext& context, WayCursor& way) {
    const Agents& agents = context.agents;
    const Index self = context.self;
    Route& route = context.route;
    const Goal& goal = context.goals[route.goal];
    if (way.at_end() && !route.is_off_graph &&
        (way.bend().point == goal.root.point ||
         context.navigator.can_walk(place_of(agents, self), agents.height[self], goal.root,
                                    goal.root_height))) {
        set_straight_course(context);
        route.surcharge = static_cast<float>(way.bend().surcharge_from(agents.position[self]));
        return std::nullopt;
    }

    const Gait gait = gait_of(agents, self);
    const Stride stride = take_stride(context, gait, way);
    const Bend bend = way.bend();
    const double to_aim = distance(stride.from, stride.aim);
    if (bend.kind == Bend::Kind::link && gait.pace > 0 &&
        (to_aim <= max_of(stride.left, gait.margin) || queues_at_link(agents, self, to_aim)))
        return wait_for_link(context, bend.index, bend.remaining + goal.gap);

    // What is left of the step after a corner is spent on the next leg, so that no corner costs a stumble.
    const bool lands = stride.passes && gait.is_nimble && (stride.via != none || !gait.goes_wide);
    const Vec2 stop = lands ? stride.from + limit_length(stride.aim - stride.from, stride.left) : stride.aim;
    // Going wide does not make the way itself any longer.
    const double detour = to_aim - distance(stride.from, bend.point);
    Course& course = begin_way(context, stop, distance(stop, stride.aim) - detour + bend.remaining);
    route.surcharge = static_cast<float>(bend.surcharge_from(stride.from));
    route.via = gait.goes_wide ? none : stride.via;
    course.rounds_corner = route.via != none;
    if (stride.passes || !way.at_end()) {
        const double queue =
            bend.kind == Bend::Kind::link ? radii_of_a_link_queue * agents.shape[self].radius : 0;
        course.wake_within = static_cast<float>(2 * gait.pace * context.seconds + max_of(gait.margin, queue));
    }
    if (!gait.is_nimble && bend.is_turn()) {
        const double fastest =
            gait.brakes ? cornering_speed(context, way, bend.remaining - course.stop_short) : infinity;
        course.end_speed = static_cast<float>(min_of(fastest, course.pace));
    }
    allow_for_old_way(context, course);
    return std::nullopt;
}

}  // namespace harrier::detail
