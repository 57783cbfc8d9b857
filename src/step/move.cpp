#include <algorithm>
#include <array>

#include "core/prefetch.hpp"
#include "core/runs.hpp"
#include "mesh/mesh_query.hpp"
#include "mesh/plain_slide.hpp"
#include "routing/graph_ways.hpp"
#include "step/phases.hpp"

namespace harrier::detail {
namespace {

/// A body that the game has not reported for this long is taken to be at rest.
constexpr double seconds_until_unreported = 0.3;

/// How long past its time the game may take to carry a body over a link.
constexpr double seconds_of_grace_on_link = 5;

/// A step that ends within this share of its length, and so many steps of rounding, of its aim was meant for
/// it.
constexpr double share_of_step_at_aim = 0.01;
constexpr double roundings_at_aim = 4;

/// Room is kept as a float and spent bit by bit, so a little is held back for rounding.
constexpr double usable_share_of_room = 0.999;

/// What is left of an imposed velocity's time is rounding, if it is less than this share of a step.
constexpr double negligible_share_of_step = 1e-3;

/// The straight line to a point past a corner cuts through the wall, so a body goes by way of the corner.
bool rounds_corner(const MoveView& step, Index slot, Vec2 aim) {
    const Course& course = step.agents.course[slot];
    return course.rounds_corner && Vec2(step.agents.allowed[slot]) == Vec2(step.agents.wanted[slot]) &&
           distance(aim, course.aim) < share_of_step_at_aim * course.pace * step.seconds +
                                           roundings_at_aim * step.navigator(slot).resolution();
}

Landing land(const MoveView& step, Index slot, Place start, Vec2 aim) {
    if (start.polygon == none || aim == start.point) {
        const Place end = aim == start.point ? start : step.navigator(slot).slide(start, aim);
        return {end, step.navigator(slot).room_at(end)};
    }
    const Mesh& mesh = *step.navigators.meshes()[step.agents.shape[slot].navigator];
    const std::optional<Landing> plain = slide_plainly(mesh, start.polygon, aim);
    const bool goes_round = rounds_corner(step, slot, aim);
    if (plain && !goes_round) return *plain;
    const Place end =
        slide(mesh, goes_round ? place_of(mesh.corners[step.agents.route[slot].via]) : start, aim);
    return {end, room_in_polygon(mesh, end)};
}

void walk_to_edge(const MoveView& step, Index slot, Vec2 aim) {
    const Agents& agents = step.agents;
    const Place start = place_of(agents, slot);
    const auto [end, room] = land(step, slot, start, aim);
    step.stance.position[slot] = end.point;
    step.stance.footing[slot] = {end.polygon, static_cast<float>(usable_share_of_room * room)};
    if (end.point == aim) return;
    step.velocity[slot] = (end.point - start.point) / step.seconds;
    // A wall takes the momentum that ran into it.
    const bool has_momentum =
        agents.needs_care[slot] != 0 && !is_unlimited(agents.settings[slot].acceleration);
    if (has_momentum && Vec2(agents.allowed[slot]) == Vec2(agents.wanted[slot]))
        step.wanted[slot] = step.velocity[slot];
}

/// Most that are near an edge turn out to stay within their polygons. Those are all over the mesh, and
/// fetching them together takes little longer than fetching one.
void walk_near_edges(const MoveView& step, std::span<const Index> slots) {
    struct Ring {
        const MeshEdge *first, *last;
    };
    const Agents& agents = step.agents;
    const std::span<const Mesh* const> meshes = step.navigators.meshes();
    std::array<Ring, bodies_in_a_batch> rings;
    for (std::size_t i = 0; i < slots.size(); ++i) {
        rings[i] = {};
        const Index number = agents.footing[slots[i]].polygon;
        if (number == none) continue;
        const Mesh& mesh = *meshes[agents.shape[slots[i]].navigator];
        rings[i] = {&mesh.edges[mesh.polygons[number].first_edge],
                    &mesh.edges[mesh.polygons[number].end_edge - 1]};
        prefetch(rings[i].first[0], rings[i].first[2], *rings[i].last);
    }
    for (std::size_t i = 0; i < slots.size(); ++i) {
        const Index slot = slots[i];
        const Vec2 aim = agents.position[slot] + agents.allowed[slot] * step.seconds;
        const double room = rings[i].first == nullptr ? 0 : least_gap(rings[i].first, rings[i].last, aim);
        if (room <= 0) {
            walk_to_edge(step, slot, aim);
            continue;
        }
        step.stance.position[slot] = aim;
        step.stance.footing[slot].room = static_cast<float>(usable_share_of_room * room);
    }
}

void walk(const MoveView& step, Index begin, Index end) {
    const auto allowed = step.agents.allowed.begin();
    std::copy(allowed + begin, allowed + end, step.velocity.begin() + begin);
    const Strides strides{step.agents.allowed.data(), step.seconds, step.stance.position.data(),
                          step.stance.footing.data()};
    std::array<Index, bodies_in_a_batch> others;
    for (; begin < end; begin += bodies_in_a_batch) {
        const Index left =
            step.crowd.stride(strides, begin, std::min(begin + bodies_in_a_batch, end), others.data());
        walk_near_edges(step, std::span(others).first(left));
    }
}

void cross_link(const MoveView& step, Index slot) {
    const Agents& agents = step.agents;
    const double seconds = step.seconds;
    Overrides& overrides = step.overrides[slot];
    const Spot shown = agents.spot(slot);
    const Spot exit = agents.ground_spot(slot);
    const double left = overrides.link_seconds - seconds;

    const bool is_done = overrides.carrier == Overrides::Carrier::done;
    bool is_over = left <= seconds / 2;
    if (agents.shape[slot].moved_by == MovedBy::game) {
        const double gap = distance(Vec3d{shown.point.x, shown.point.y, shown.height},
                                    {exit.point.x, exit.point.y, exit.height});
        is_over = is_done || gap <= agents.shape[slot].radius + agents.course[slot].pace * seconds ||
                  left < -seconds_of_grace_on_link;
        if (is_over) step.stance.put_down(slot, step.navigator(slot), shown);
    } else {
        const double share = is_over ? 1 : seconds / overrides.link_seconds;
        step.stance.off_mesh_position[slot] =
            lift(shown.point + (exit.point - shown.point) * share,
                 shown.height + (double{exit.height} - shown.height) * share, agents.up);
        step.velocity[slot] = limit_length(agents.wanted[slot], largest_length);
    }
    overrides.link_seconds = static_cast<float>(left);
    if (is_over) step.events[slot].add(EventKind::link_left);
}

/// All that happens to a body besides walking.
void move_with_care(const MoveView& step, Index slot) {
    const Agents& agents = step.agents;
    const double seconds = step.seconds;
    Overrides& overrides = step.overrides[slot];
    if (overrides.link != none) {
        const bool is_carried =
            overrides.carrier == Overrides::Carrier::time && agents.settings[slot].speed > 0;
        if (is_carried || overrides.carrier == Overrides::Carrier::done) {
            cross_link(step, slot);
        } else if (agents.shape[slot].moved_by == MovedBy::harrier) {
            step.velocity[slot] = Vec2{};
        }
    }

    if (agents.shape[slot].moved_by == MovedBy::game) {
        overrides.since_report = static_cast<float>(min_of(overrides.since_report + seconds, largest_length));
        if (overrides.since_report > max_of(seconds_until_unreported, 2 * seconds))
            step.velocity[slot] = Vec2{};
    }
    if (overrides.imposed_seconds > 0) {
        const double left = overrides.imposed_seconds - seconds;
        overrides.imposed_seconds = left > negligible_share_of_step * seconds ? static_cast<float>(left) : 0;
        if (overrides.imposed_seconds == 0) {
            step.wanted[slot] = limit_length(agents.wanted[slot], agents.settings[slot].speed);
            step.needs_care[slot] = agents.derive_care(slot) ? 1 : 0;
            step.alarm[slot].ring();
        }
    }
}

void follow_ground(const MoveView& step, Index slot) {
    const Agents& agents = step.agents;
    const Vec2 velocity = agents.velocity[slot];
    if (!agents.shape[slot].alive || velocity == Vec2{}) return;
    float& ground_share = step.overrides[slot].ground_share;
    ground_share = 1;
    if (agents.may_be_off_mesh(slot)) return;
    const Underfoot ground = underfoot(step.navigator(slot).ground(), place_of(agents, slot));
    step.stance.height[slot] = static_cast<float>(ground.height);
    if (ground.tilt != Vec2{})
        ground_share = static_cast<float>(1 / std::sqrt(1 + square(dot(ground.tilt, unit(velocity)))));
}

/// It climbs evenly, and at the end as fast as what is left of its stride allows.
void follow_graph(const MoveView& step, Index slot) {
    const Climb ahead = climb_ahead(step.agents, step.goals, step.paths, slot);
    if (ahead.rise == 0) return;
    const double walked = length(step.agents.velocity[slot]) * step.seconds;
    const double stride = step.agents.course[slot].pace * step.seconds;
    const double most = std::sqrt(max_of(square(stride) - square(walked), 0));
    const double climb = ahead.run > stride ? ahead.rise * walked / (ahead.run + walked) : ahead.rise;
    step.stance.height[slot] += static_cast<float>(clamp(climb, -most, most));
}

void move_run(const MoveView& step, Index begin, Index end) {
    const Agents& agents = step.agents;
    Index walked = begin;
    for_each_with(step.needs_care, 1, begin, end, [&](Index slot) {
        if (!agents.may_be_off_mesh(slot)) return;
        if (walked < slot) walk(step, walked, slot);
        walked = slot + 1;
    });
    walk(step, walked, end);
    for_each_with(step.needs_care, 1, begin, end, [&](Index slot) { move_with_care(step, slot); });
    if (!step.surroundings.has_heights()) return;
    const auto follow = step.surroundings.has_level() ? follow_ground : follow_graph;
    for (Index slot = begin; slot < end; ++slot) follow(step, slot);
}

}  // namespace

void move(const MoveView& step) {
    step.jobs.split(step.agents.slots(), bodies_in_a_job, [&](Index begin, Index end) {
        for_each_run(step.agents.rests, 0, begin, end,
                     [&](Index first, Index last) { move_run(step, first, last); });
    });
}

}  // namespace harrier::detail
