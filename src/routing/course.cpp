#include "routing/course.hpp"

namespace harrier::detail {
namespace {

Course& begin_course(const CourseContext& context, Course::Mode mode) {
    Agents& agents = context.agents;
    const Intent& intent = agents.intent[context.self];
    Course& course = agents.course[context.self];
    const double pace =
        lesser(double{agents.settings[context.self].speed} * intent.speed_factor, largest_length);
    course = {.mode = mode,
              .holds_ground = intent.holds_ground,
              .plain = course.plain,
              .pace = static_cast<float>(pace)};
    return course;
}

/// A chaser closes to a little inside its reach, so that its target's next move does not shake it off.
double holding_distance(const CourseContext& context) {
    const Agents& agents = context.agents;
    const Intent& intent = agents.intent[context.self];
    if (intent.move != Intent::Move::to_target || agents.route[context.self].cut_off) return 0;
    const Shape& own = agents.shape[context.self];
    const Shape& theirs = agents.shape[slot_of(intent.target.value)];
    return greater(0.9 * intent.reach, collide(own, theirs) ? double{own.radius} + theirs.radius : 0);
}

Course& begin_way(const CourseContext& context, Vec2 aim, double rest) {
    Route& route = context.agents.route[context.self];
    route.has_way = true;
    Course& course = begin_course(context, Course::Mode::to_aim);
    course.aim = aim;
    course.rest = static_cast<float>(rest + context.goals[route.goal].gap);
    course.stop_short = static_cast<float>(holding_distance(context));
    return course;
}

/// A point outside a corner, at most halfway to the next wall. A crowd that aims at the corner itself jams
/// there, and a body that cannot turn at once scrapes it.
Vec2 outside(const Corner& corner, const Mesh& mesh, double berth) {
    const Vec2 outward = -unit(unit(corner.wall_ahead) + unit(corner.wall_behind));
    const Ray ray = cast_ray(mesh, place_of(corner), corner.point + outward * (2 * berth));
    return (corner.point + ray.end.point) / 2;
}

/// The speed at which a body can take the coming bends and stray by no more than half its radius.
double cornering_speed(const CourseContext& context, WayCursor way, double rest) {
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
        std::sqrt(double{settings.acceleration} * settings.radius) / greater(sideways, 0.01);
    const double to_stop_in_time = std::sqrt(double{settings.acceleration} * greater(rest, 0));
    return lesser(to_take_bend, to_stop_in_time);
}

}  // namespace

void enter_link(const CourseContext& context, Index entrance) {
    Agents& agents = context.agents;
    const Index self = context.self;
    const LinkEnd& start = context.navigator.mesh()->link_ends[entrance];
    const Place exit = context.navigator.mesh()->link_ends[entrance ^ 1].place;

    agents.elsewhere[self] = agents.shown_position(self);
    stand_on(agents, self, exit, context.navigator.spot_at(exit, agents.height[self]).height);
    agents.sway[self].link = start.link;
    agents.sway[self].link_seconds =
        static_cast<float>(lesser(start.cost / agents.course[self].pace, largest_length));
    agents.refresh(self);
    agents.say(self, EventKind::link_entered);
}

void set_course_to_clear_point(const CourseContext& context) {
    const Intent& intent = context.agents.intent[context.self];
    Course& course = begin_course(context, Course::Mode::to_aim);
    course.aim = intent.point;
    if (intent.reason == Reason::cutting_off) course.end_speed = course.pace;
    if (const auto* ring = std::get_if<SurroundMemory>(&context.agents.mind[context.self].memory)) {
        // It ranks in the crowd by its way to the target, and stops at the point.
        course.rest = static_cast<float>(length(ring->place));
        course.stop_short = course.rest;
    }
}

double reach_of(const Agents& agents, const Goals& goals, Index slot) {
    const Intent& intent = agents.intent[slot];
    double reach = intent.reach;
    if (intent.lenient && agents.route[slot].goal != none) {
        // The tip of a square corner is the square root of 2 clearances from where a body fits.
        const Goal& goal = goals[agents.route[slot].goal];
        const AgentDef& settings = agents.settings[slot];
        const double clearance = settings.clearance.value_or(settings.radius);
        if (goal.joined && goal.gap <= 1.42 * clearance) reach = greater(reach, 1.01 * goal.gap);
    }
    // Aims are floats, so a reach of 0 needs some rounding forgiven.
    const Vec2 position = agents.position[slot];
    return reach + (absolute(position.x) + absolute(position.y) + agents.course[slot].pace) * 0x1p-23;
}

void set_free_course(const CourseContext& context) {
    const Intent& intent = context.agents.intent[context.self];
    if (intent.move == Intent::Move::straight) return set_course_to_clear_point(context);
    const bool moves = intent.move == Intent::Move::along;
    begin_course(context, moves ? Course::Mode::along : Course::Mode::rest).aim = intent.point;
}

void set_straight_course(const CourseContext& context) {
    const Route& route = context.agents.route[context.self];
    const Goal& goal = context.goals[route.goal];
    Course& course = begin_way(context, goal.root.point, 0);
    if (goal.key.agent) course.tracked_goal = route.goal;

    const double look_ahead = context.agents.intent[context.self].look_ahead;
    if (look_ahead == 0 || route.reached || course.pace == 0) return;
    // It never looks farther ahead than the time that it needs to get there.
    const Place here = place_of(context.agents, context.self);
    const double gap = distance(here.point, goal.root.point) - course.stop_short;
    const double seconds = lesser(look_ahead, gap / (course.pace + length(goal.velocity)));
    if (seconds < longest_sleep) return;
    const Place ahead =
        context.navigator.probe(goal.root, goal.root_height, goal.root.point + goal.velocity * seconds).end;
    if (!context.navigator.can_walk(here, context.agents.height[context.self], ahead, goal.root_height))
        return;
    course.aim = ahead.point;
    course.tracked_goal = none;
    course.end_speed = course.pace;
    course.wake_within = static_cast<float>(largest_length);
}

void set_waiting_course(const CourseContext& context) {
    Agents& agents = context.agents;
    Route& route = agents.route[context.self];
    const Place here = place_of(agents, context.self);
    const Course& old = agents.course[context.self];

    // Just after a door has moved, the old aim is the best that is known, if it is still in sight.
    const Mesh* mesh = context.navigator.mesh();
    const bool was_on_its_way = route.has_way && old.mode == Course::Mode::to_aim && old.tracked_goal == none;
    if (was_on_its_way && mesh != nullptr && cast_ray(*mesh, here, old.aim).wall == none) return;

    route.has_way = false;
    const double straight = distance(here.point, context.goals[route.goal].spot.point);
    begin_course(context, Course::Mode::rest).rest = static_cast<float>(straight);
}

Index set_course(const CourseContext& context, WayCursor& way) {
    Agents& agents = context.agents;
    const Index self = context.self;
    const AgentDef& settings = agents.settings[self];
    const Goal& goal = context.goals[agents.route[self].goal];
    const Place here = place_of(agents, self);
    const Mesh* mesh = context.navigator.mesh();

    if (way.at_end() && !agents.route[self].is_off_graph &&
        (way.bend().point == goal.root.point ||
         context.navigator.can_walk(here, agents.height[self], goal.root, goal.root_height))) {
        set_straight_course(context);
        return none;
    }

    const bool brakes = !is_unlimited(settings.acceleration);
    const bool is_nimble = !brakes && is_unlimited(settings.turn_rate) &&
                           settings.directions == Directions::any && settings.moved_by == MovedBy::harrier;
    const bool goes_wide =
        !is_nimble || agents.blocker[self] != none || settings.avoidance == Avoidance::anticipate;
    const auto aim_for = [&](const Bend& bend) {
        const bool is_corner = bend.kind == Bend::Kind::corner && bend.index != none;
        if (!goes_wide || !is_corner) return bend.point;
        // The back of a crowd swings wider than its front, so that it rounds the corner several abreast.
        const double radius = settings.radius;
        const double wide =
            agents.blocker[self] == none ? 0 : lesser(0.6 * distance(here.point, bend.point), 8 * radius);
        return outside(mesh->corners[bend.index], *mesh, greater(radius / 2, wide));
    };

    // What is left of the step after a corner is spent on the next leg, so that no corner costs a stumble.
    const double pace = double{settings.speed} * agents.intent[self].speed_factor;
    const double step = (brakes ? length(agents.wanted[self]) : pace) * context.seconds;
    const double rounding = (absolute(here.point.x) + absolute(here.point.y)) * 0x1p-22;
    // A graph's node has no outside to aim at, and a crowd cannot all stand on it.
    const double slack = goes_wide && way.bend().index == none ? settings.radius : 0;
    double left = step + rounding;
    Vec2 from = here.point;
    Vec2 aim = aim_for(way.bend());
    Index via = none;
    bool passes = false;
    while (way.bend().kind == Bend::Kind::corner && distance(from, aim) <= left + (passes ? 0 : slack)) {
        left = greater(left - distance(from, aim), 0);
        from = aim;
        via = way.bend().index;
        passes = true;
        if (mesh == nullptr && context.navigator.has_heights() && settings.moved_by == MovedBy::harrier)
            agents.height[self] = way.height();
        way.advance();
        aim = aim_for(way.bend());
    }

    const Bend bend = way.bend();
    const double entry_distance = greater(left, goes_wide ? settings.radius : 0);
    if (bend.kind == Bend::Kind::link && static_cast<float>(pace) > 0 &&
        distance(from, aim) <= entry_distance) {
        way.advance();
        begin_way(context, agents.position[self], bend.rest).mode = Course::Mode::rest;
        return bend.index;
    }

    const Vec2 stop = passes && is_nimble && slack == 0 ? from + limit_length(aim - from, left) : aim;
    // Going wide does not make the way itself any longer.
    const double detour = distance(from, aim) - distance(from, bend.point);
    Course& course = begin_way(context, stop, distance(stop, aim) - detour + bend.rest);
    // This way may be a little out of date, so it does not stop short on the way's word alone.
    if (!agents.route[self].reached) course.stop_short = 0;
    course.rounds_corner = passes && !goes_wide && via != none;
    agents.route[self].via = course.rounds_corner ? via : none;
    if (passes || !way.at_end()) {
        course.wake_within =
            static_cast<float>(2 * pace * context.seconds + (goes_wide ? settings.radius : 0));
    }
    // At the heels of a target that has turned a corner, an old course would let it get out of reach.
    const bool is_at_heels =
        agents.route[self].reached && Vec2(agents.velocity[slot_of(goal.key.agent.value)]) != Vec2{};
    if (goal.key.agent && is_at_heels) {
        course.wake_within = static_cast<float>(largest_length);
        course.stop_short =
            static_cast<float>(greater(course.stop_short - context.navigator.walker().clearance, 0));
    }
    if (!is_nimble && bend.kind == Bend::Kind::corner) {
        const double fastest = brakes ? cornering_speed(context, way, bend.rest - course.stop_short) : pace;
        course.end_speed = static_cast<float>(lesser(fastest, course.pace));
    }
    return none;
}

}  // namespace harrier::detail
