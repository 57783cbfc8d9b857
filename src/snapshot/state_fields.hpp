#pragma once

#include "agents/order_list.hpp"
#include "core/archive.hpp"
#include "mesh/level_fields.hpp"
#include "snapshot/charts.hpp"

// The one list of a world's fields, for saving, loading and hashing.
namespace harrier::detail {

// The durable part, which every later release opens. A change here needs a new format version, and a
// migration.

void fields(auto& archive, AgentId& id) { archive(id.value); }
void fields(auto& archive, AreaId& id) { archive(id.value); }
void fields(auto& archive, Target& target) { archive(target.agent, target.teams); }
void fields(auto& archive, Senses& s) { archive(s.range, s.field_of_view, s.memory); }
void fields(auto& archive, AgentDef& d) {
    archive(d.radius, d.speed, d.acceleration, d.turn_rate, d.moved_by, d.avoidance, d.teams, d.clearance,
            d.profile, d.directions, d.mass, d.immovable, d.layers, d.collides_with, d.senses);
    if (archive.version() >= 2) archive(d.priority);
    if (archive.version() >= 3) archive(d.height, d.eye_height, d.breaches);
}

void fields(auto& /*archive*/, std::monostate& /*memory*/) {}
void fields(auto& archive, TravelMemory& m) {
    archive(m.rest_point, m.waiting, m.finished);
    if (archive.version() >= 3) archive(m.missed);
}
void fields(auto& archive, ChaseMemory& m) { archive(m.home, m.home_height, m.going_home, m.hunting); }
void fields(auto& archive, FleeMemory& m) { archive(m.direction, m.resting); }
void fields(auto& archive, WanderMemory& m) { archive(m.center, m.center_height, m.direction, m.returning); }
void fields(auto& archive, GuardMemory& m) {
    archive(m.spot, m.spot_height, m.post, m.post_height, m.post_heading, m.trail_heading, m.unsensed,
            m.timer, m.state);
    if (archive.version() >= 3) archive(m.missed);
}
void fields(auto& archive, Plan& p) { archive(p.point, p.height, p.milliseconds, p.has_point); }
void fields(auto& archive, InterceptMemory& m) { archive(m.chase, m.plan, m.drift, m.foresight, m.swerving); }
void fields(auto& archive, SurroundMemory& m) { archive(m.chase, m.plan, m.place, m.waits); }
void fields(auto& archive, RefugeMemory& m) { archive(m.flee, m.plan, m.gap, m.cornered, m.settled); }
void fields(auto& archive, FormationMemory& m) {
    archive(m.heading, m.waiting, m.trying, m.patience, m.unseen, m.is_enlisted, m.has_stood, m.has_arrived,
            m.is_cut_off, m.has_lost_leader, m.fights, m.sees_foe);
}
void fields(auto& archive, Mind& m) {
    archive(m.random.state, m.target, m.memory, m.beat.points_key, m.beat.next, m.mood_value, m.band,
            m.has_target, m.lost_mood_target);
}
void fields(auto& archive, Overrides& s) {
    archive(s.look_agent, s.imposed_velocity, s.imposed_seconds, s.link, s.link_seconds, s.look_point,
            s.since_report, s.look, s.heading_reported);
    if (archive.version() >= 2) archive(s.seconds_queued, s.is_solid_on_link);
    if (archive.version() >= 3) archive(s.carrier, s.ground_share, s.has_said_loss);
}

void fields(auto& archive, Post& p) { archive(p.door, p.point, p.mouth, p.beyond, p.stage, p.widens); }

void fields(auto& archive, Clock& clock) { archive(clock.time, clock.steps); }
void fields(auto& archive, AreaSlot& slot) { archive(slot.area, slot.generation, slot.alive, slot.open); }
void fields(auto& archive, Obstacle& obstacle) {
    archive(obstacle.spot, obstacle.radius);
    if (archive.version() >= 2) archive(obstacle.is_laid);
}
void fields(auto& archive, LinkSlot& slot) { archive(slot.link, slot.generation, slot.alive); }
void fields(auto& archive, PieceSlot& p) { archive(p.bytes, p.generation, p.alive, p.doors, p.links); }
void fields(auto& archive, Overlay& overlay) {
    archive(overlay.areas, overlay.obstacles);
    if (archive.version() >= 3) archive(overlay.links.removed, overlay.links.added, overlay.graph_edits);
    if (archive.version() >= 3) archive(overlay.pieces, overlay.plane_reach);
}
void fields(auto& archive, Noise& noise) { archive(noise.spot, noise.range); }
void fields(auto& archive, Departed& departed) { archive(departed.id, departed.user_data); }

/// What one agent keeps, besides its settings and order. It includes where the agent was heading and what it
/// has said of that, so that it does not say it again.
void durable_fields(auto& archive, auto& agents, Index slot) {
    auto& intent = agents.intent[slot];
    archive(agents.user_data[slot], agents.off_mesh_position[slot], agents.position[slot],
            agents.height[slot], agents.facing[slot], agents.velocity[slot], agents.wanted[slot],
            agents.mind[slot], agents.marks[slot].is_named, agents.overrides[slot], intent.target,
            intent.move, intent.point, intent.height, intent.point_index, agents.outcome[slot].reached,
            agents.outcome[slot].cut_off);
    if (agents.settings[slot].breaches) archive(agents.posts[slot]);
}

// The resume part, which only the same release reads. It leaves out the indices of navigators and fields,
// which depend on what a world happened to have cached.

void fields(auto& archive, Course& c) {
    archive(c.mode, c.holds_ground, c.rounds_corner, c.faces_target, c.aim, c.tracked_goal, c.way_beyond_aim,
            c.stop_short, c.pace, c.end_speed, c.wake_within);
}
void fields(auto& archive, Passing& p) {
    archive(p.velocity, p.seconds, p.for_whom, p.way_to_beat, p.kind, p.veer);
}
void fields(auto& archive, Progress& p) {
    archive(p.last, p.origin, p.trying, p.standing, p.expected, p.chasing, p.quarry, p.gap, p.carried,
            p.stuck, p.too_slow, p.wrong_direction);
}

void fields(auto& archive, Holdup& h) {
    archive(h.seconds, h.longest, h.since_answer, h.stands, h.asks, h.is_diverted, h.stops);
}

void resume_fields(auto& archive, auto& agents, Index slot) {
    auto& i = agents.intent[slot];
    auto& r = agents.route[slot];
    archive(i.reason, i.announces, i.collects, i.holds_ground, i.settles, i.faces_target, i.lenient,
            i.runs_through, i.keeps_station, i.is_thwarted, i.watch_distance, i.teams, i.reach,
            i.speed_factor, i.look_ahead, i.keeps_place);
    archive(r.goal, r.team_goal, r.first_leg, r.planned_for, r.via, r.nearest_member, r.is_off_graph,
            r.wants_search, r.has_way, r.surcharge, r.is_searching, r.wants_comparison);
    archive(agents.footing[slot].polygon, agents.footing[slot].room, agents.allowed[slot],
            agents.blocker[slot], agents.passing[slot], agents.course[slot], agents.progress[slot],
            agents.alarm[slot].left, agents.alarm[slot].set_to, agents.nears_goal[slot],
            agents.overrides[slot].is_queue_stalled);
    archive(agents.holdup[slot]);
}

template <class Archive>
void fields(Archive& archive, Goal& g) {
    bool has_field = g.field != none;
    archive(g.key.agent, g.key.teams, g.key.spot, g.key.region, has_field, g.spot, g.velocity, g.root,
            g.root_height, g.rooted_for, g.gap, g.is_accessible, g.farthest, g.farthest_before,
            g.seconds_of_full_flood, g.seconds_to_catch_up, g.pile.has_front, g.pile.drift, g.pile.depth);
    archive(g.seconds_to_relist, g.seconds_misplaced);
    if constexpr (Archive::reads) g.field = has_field ? 0 : none;
}
void fields(auto& archive, Goals::State& s) { archive(s.goals, s.next_to_flood, s.round_seconds); }
void fields(auto& archive, Leg& leg) { archive(leg.bend, leg.height, leg.next, leg.node, leg.start); }
void fields(auto& archive, Bypasses::State& s) {
    archive(s.bypasses, s.turn, s.pause, s.asker);
    if (s.asker == none) return;
    archive(s.rate, s.is_for_horde, s.goal, s.beyond, s.surcharge_beyond, s.answered.low, s.answered.high,
            s.weighing, s.seconds, s.spent, s.answers);
}
void fields(auto& archive, Pricing& p) { archive(p.rest, p.is_busy); }
void fields(auto& archive, LinkChanges& links) { archive(links.removed, links.added); }
void fields(auto& archive, LevelDifference& d) { archive(d.removed, d.added, d.links); }
void fields(auto& archive, StoredCharts::Entry& e) {
    archive(e.difference, e.key.clearance, e.key.profile, e.key.breakables, e.key.height);
}
void fields(auto& archive, StoredCharts& c) { archive(c.priced_level, c.entries, c.uses); }
void fields(auto& archive, Station& s) {
    archive(s.spot, s.mark, s.stage, s.angle, s.left, s.right, s.weight, s.dearest, s.heading, s.right_edge,
            s.squeeze);
}
void fields(auto& archive, Recruit& r) {
    archive(r.id, r.offset, r.place, r.progress, r.seconds_blocked, r.has_offset, r.has_place, r.is_released,
            r.is_in_lane);
}
void fields(auto& archive, Troop& t) {
    archive(t.members, t.phase, t.track.stations, t.track.bends, t.track.stride, t.track.start, t.extent.low,
            t.extent.high, t.spacing, t.body_radius, t.pace, t.guide, t.foe, t.anchor, t.anchor_speed,
            t.center, t.heading, t.seconds_to_form, t.seconds_idle, t.seconds_since_sharing, t.needs_way,
            t.needs_places, t.is_displaced, t.is_off_graph);
}
void fields(auto& archive, GraphSearch::Candidate& c) {
    archive(c.estimate, c.cost, c.node, c.parent, c.is_weighed);
}
void fields(auto& archive, GraphSearch::Label& label) { archive(label.cost, label.parent, label.settled); }
void fields(auto& archive, GraphSearch::Quest& q) {
    GraphSearch::Ends& e = q.ends;
    archive(e.query.from, e.query.to, e.query.heading_for, e.first, e.last, e.open_start, e.open_end,
            q.cost_to_beat, q.best, q.can_go_straight, q.is_cut_off);
}
void fields(auto& archive, GraphWays::State& s) {
    GraphWays::Task& t = s.task;
    archive(t.stage);
    if (t.stage == GraphWays::Task::Stage::idle) return;
    archive(t.agent, t.fingerprint, t.planned_for, t.heading_for, t.teams, t.members_left, t.members,
            t.choice, t.shortest, s.search.quest, s.search.open, s.search.touched, s.search.labels);
}
void fields(auto& archive, Paths::State& s) {
    archive(s.legs, s.turn, s.anyone_waiting, s.searcher, s.from, s.to, s.spent);
}

}  // namespace harrier::detail
