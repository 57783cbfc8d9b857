#include "level/terrain.hpp"
#include "step/simulation.hpp"

namespace harrier::detail {
namespace {

/// A body that the game has not reported for this long is taken to be at rest.
constexpr double seconds_until_unreported = 0.3;

/// How long past its time the game may take to carry a body over a link.
constexpr double seconds_of_grace_on_link = 5;

/// Moves a body that may leave its polygon in this step.
void move_over_mesh(Agents& agents, const Mesh& mesh, Index slot, double seconds) {
    const Place start = place_of(agents, slot);
    const Vec2 aim = start.point + agents.allowed[slot] * seconds;
    if (const double room = room_in_polygon(mesh, {aim, start.polygon}); room > 0) {
        agents.position[slot] = aim;
        agents.footing[slot].room = static_cast<float>(0.999 * room);
        return;
    }
    // The straight line to a point past a corner cuts through the wall, so it goes by way of the corner.
    const bool rounds_corner = agents.course[slot].rounds_corner &&
                               Vec2(agents.allowed[slot]) == Vec2(agents.wanted[slot]) &&
                               distance(aim, agents.course[slot].aim) <
                                   0.01 * agents.course[slot].pace * seconds + 4 * mesh.lattice_step;
    const Place end =
        slide(mesh, rounds_corner ? place_of(mesh.corners[agents.route[slot].via]) : start, aim);

    agents.position[slot] = end.point;
    agents.footing[slot] = {end.polygon, static_cast<float>(0.999 * room_in_polygon(mesh, end))};
    if (end.point == aim) return;
    const Vec2 velocity = (end.point - start.point) / seconds;
    agents.velocity[slot] = velocity;
    // A wall takes the momentum that ran into it.
    const bool has_momentum = !agents.course[slot].plain && !is_unlimited(agents.settings[slot].acceleration);
    if (has_momentum && Vec2(agents.allowed[slot]) == Vec2(agents.wanted[slot]))
        agents.wanted[slot] = velocity;
}

void move_over_plane(Agents& agents, Index slot, double seconds) {
    const Vec2 aim = agents.position[slot] + agents.allowed[slot] * seconds;
    const Vec2 end{clamp(aim.x, -largest_length, largest_length),
                   clamp(aim.y, -largest_length, largest_length)};
    agents.position[slot] = end;
    agents.footing[slot].room =
        static_cast<float>((largest_length - max_of(absolute(end.x), absolute(end.y))) / 2);
}

inline void walk(Simulation& simulation, Index slot, double seconds) {
    Agents& agents = simulation.agents;
    const Vec2 step = agents.allowed[slot] * seconds;
    agents.velocity[slot] = agents.allowed[slot];
    float& room = agents.footing[slot].room;
    const double span = length(step);
    if (span <= room) {
        room -= static_cast<float>(span);
        agents.position[slot] += step;
    } else if (const Mesh* mesh = simulation.navigators.meshes()[agents.shape[slot].navigator]) {
        move_over_mesh(agents, *mesh, slot, seconds);
    } else {
        move_over_plane(agents, slot, seconds);
    }
}

void cross_link(Simulation& simulation, Index slot, double seconds) {
    Agents& agents = simulation.agents;
    Overrides& overrides = agents.overrides[slot];
    const Spot shown = agents.spot(slot);
    const Spot exit{agents.position[slot], agents.height[slot]};
    const double left = overrides.link_seconds - seconds;

    bool is_over = left <= seconds / 2;
    if (agents.shape[slot].moved_by == MovedBy::game) {
        const double gap = distance(Vec3d{shown.point.x, shown.point.y, shown.height},
                                    {exit.point.x, exit.point.y, exit.height});
        is_over = gap <= agents.shape[slot].radius + agents.course[slot].pace * seconds ||
                  left < -seconds_of_grace_on_link;
        if (is_over) put_down(agents, simulation.navigator(slot), slot, shown);
    } else {
        const double share = is_over ? 1 : seconds / overrides.link_seconds;
        agents.off_mesh_position[slot] =
            lift(shown.point + (exit.point - shown.point) * share,
                 shown.height + (double{exit.height} - shown.height) * share, agents.up);
        agents.velocity[slot] = limit_length(agents.wanted[slot], largest_length);
    }
    overrides.link_seconds = static_cast<float>(left);
    if (is_over) agents.say(slot, EventKind::link_left);
}

void move_with_care(Simulation& simulation, Index slot, double seconds) {
    Agents& agents = simulation.agents;
    Overrides& overrides = agents.overrides[slot];
    if (overrides.link != none) {
        cross_link(simulation, slot, seconds);
    } else if (agents.shape[slot].moved_by == MovedBy::harrier) {
        walk(simulation, slot, seconds);
    }

    if (agents.shape[slot].moved_by == MovedBy::game) {
        overrides.since_report = static_cast<float>(min_of(overrides.since_report + seconds, largest_length));
        if (overrides.since_report > max_of(seconds_until_unreported, 2 * seconds))
            agents.velocity[slot] = Vec2{};
    }
    if (overrides.imposed_seconds > 0) {
        const double left = overrides.imposed_seconds - seconds;
        overrides.imposed_seconds = left > 1e-3 * seconds ? static_cast<float>(left) : 0;
        if (overrides.imposed_seconds == 0) {
            agents.wanted[slot] = limit_length(agents.wanted[slot], agents.settings[slot].speed);
            agents.refresh(slot);
            agents.wake(slot);
        }
    }
}

void follow_ground(Simulation& simulation, Index slot) {
    Agents& agents = simulation.agents;
    if (!agents.shape[slot].alive || agents.may_be_off_mesh(slot) || Vec2(agents.velocity[slot]) == Vec2{})
        return;
    agents.height[slot] =
        simulation.navigator(slot).spot_at(place_of(agents, slot), agents.height[slot]).height;
}

/// With no level to give heights, a body climbs evenly toward the next point of its way.
void follow_graph(Simulation& simulation, Index slot, double seconds) {
    Agents& agents = simulation.agents;
    const Course& course = agents.course[slot];
    const Index leg = agents.route[slot].first_leg;
    if (leg == none || course.mode != Course::Mode::to_aim || agents.may_be_off_mesh(slot)) return;
    const Leg& next = simulation.router.paths[leg];
    const bool is_tracking = course.tracked_goal != none;
    const double rise =
        (is_tracking ? simulation.router.goals[course.tracked_goal].root_height : next.height) -
        agents.height[slot];
    const double ahead = is_tracking ? agents.remaining(slot) - course.stop_short
                                     : distance(agents.position[slot], next.bend.point);
    const double walked = length(agents.velocity[slot]) * seconds;
    const double step = course.pace * seconds;
    const double climb = ahead > step ? rise * walked / (ahead + walked) : clamp(rise, -step, step);
    agents.height[slot] += static_cast<float>(climb);
}

}  // namespace

void put_down(Agents& agents, const Navigator& navigator, Index slot, Spot spot) {
    const Place place = navigator.nearest(spot);
    stand_on(agents, slot, place, navigator.spot_at(place, spot.height).height);
}

void move(Simulation& simulation, double seconds) {
    Agents& agents = simulation.agents;
    const Terrain& terrain = Terrain::of(simulation.surroundings.level);
    const bool has_heights = terrain.has_heights();
    const bool has_only_graph = terrain.is_open() && simulation.surroundings.graph;
    simulation.jobs.split(agents.slots(), bodies_in_a_job, [&](Index begin, Index end) {
        for (Index slot = begin; slot < end; ++slot) {
            if (agents.course[slot].plain) {
                walk(simulation, slot, seconds);
            } else {
                move_with_care(simulation, slot, seconds);
            }
            if (has_heights) follow_ground(simulation, slot);
            if (has_only_graph) follow_graph(simulation, slot, seconds);
        }
    });
}

}  // namespace harrier::detail
