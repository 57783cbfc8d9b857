#include "scene/runner.hpp"

#include "scene/checksum.hpp"
#include "scene/spots.hpp"
#include "scene/text.hpp"

#include <harrier/steering.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>

namespace harrier::scene {
namespace {

float wave(const Drift& drift, double time) {
    const double turns = time / drift.period;
    return direction_of(static_cast<float>(turns - std::floor(turns)) * (2 * pi))->y;
}

bool has_guard_band(const Moods& moods) {
    return std::any_of(moods.bands.begin(), moods.bands.end(),
                       [](const Mood& band) { return std::holds_alternative<Guard>(band.order); });
}

}  // namespace

Runner::Runner(const Scene& scene, const RunOptions& options) : scene_(&scene) {
    set_stage(options);
    if (scene.script.empty()) return;
    for (const ScriptEntry& entry : scene.script) {
        if (entry.noise) check(world_.make_noise(entry.noise->position, entry.noise->range), entry.place);
        for (const AgentRange range : entry.agents) {
            for (std::size_t agent = range.first; agent < range.end(); ++agent) perform(entry, agent);
        }
    }
    events_.clear();
    set_stage(options);
}

void Runner::set_stage(const RunOptions& options) {
    world_ = World({.level = scene_->level,
                    .seed = scene_->seed,
                    .up = scene_->up,
                    .reserve = static_cast<int>(scene_->actors.size()),
                    .work_budget = scene_->work_budget,
                    .graph = scene_->graph,
                    .parallel_for = options.parallel_for,
                    .vector_lanes = options.vector_lanes});
    cast_ = {};
    doors_.clear();
    state_ = {.weapons = Weapons::of(*scene_)};
    for (const Door& door : scene_->doors) {
        const Result<AreaId> area = world_.add_area(door.area);
        check(area.status, door.place);
        check(world_.set_open(*area, door.open), door.place);
        doors_.push_back(*area);
        state_.open_doors.push_back(door.open);
    }
    for (const Group& group : scene_->groups) add_agents(group);
    for (const Group& group : scene_->groups) instruct(group);
}

void Runner::add_agents(const Group& group) {
    const std::vector<Vec3> spots = starting_spots(*scene_, group, world_.level());
    for (std::size_t agent = group.agents.first; agent < group.agents.end(); ++agent) {
        AgentDef def = group.def;
        def.position = spots[agent - group.agents.first];
        def.teams |= scene_->actors[agent].implied_teams;
        const AddedAgent added = world_.add_agent(def);
        check(added.status, group.place, agent);
        cast_.add(added);
        state_.orders.push_back(&group.order);
        if (def.moved_by == MovedBy::game) state_.carried.push_back(agent);
    }
}

void Runner::instruct(const Group& group) {
    const Order order = cast_.bind(group.order);
    for (std::size_t agent = group.agents.first; agent < group.agents.end(); ++agent) {
        check(world_.order(cast_[agent], order), group.order_place, agent);
        check(face(group.facing, cast_[agent]), group.place, agent);
    }
}

void Runner::step() {
    const auto seconds = static_cast<float>(1 / scene_->tick_rate);
    events_.clear();
    const std::span<const ScriptEntry> rest = std::span(scene_->script).subspan(state_.next_entry);
    const auto later = [this](const ScriptEntry& entry) { return entry.tick > state_.tick; };
    entries_ =
        rest.first(static_cast<std::size_t>(std::find_if(rest.begin(), rest.end(), later) - rest.begin()));
    state_.next_entry += entries_.size();
    for (const ScriptEntry& entry : entries_) perform(entry);
    for (const std::size_t agent : state_.carried) carry(agent, seconds);

    const auto start = std::chrono::steady_clock::now();
    const Status status = world_.step(seconds);
    step_milliseconds_ =
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    check(status, scene_->file);

    ++state_.tick;
    collect_events();
    state_.weapons.advance({*scene_, world_, cast_, seconds, events_});
}

void Runner::carry(std::size_t agent, float seconds) {
    const AgentId id = cast_[agent];
    const Result<AgentState> now = world_.state(id);
    if (!now) return;
    const Group& group = scene_->group_of(agent);
    Vec3 next = now->position;
    if (group.drift) {
        const Drift& drift = *group.drift;
        const float before = wave(drift, static_cast<double>(state_.tick) / scene_->tick_rate);
        const float after = wave(drift, static_cast<double>(state_.tick + 1) / scene_->tick_rate);
        next += drift.velocity * seconds + drift.amplitude * (after - before);
    } else {
        const AgentDef def = *world_.settings(id);
        const Walker walker{def.clearance.value_or(def.radius), def.profile};
        const Result<Vec3> slid = world_.level().slide(next, next + now->wanted_velocity * seconds, walker);
        if (slid) next = *slid;
    }
    check(world_.report(id, next, (next - now->position) / seconds), group.place, agent);
}

void Runner::collect_events() {
    for (const Event& event : world_.events()) {
        events_.push_back(
            {.name = name(event.kind),
             .agent = cast_.number_of(event.agent),
             .target = event.target ? std::optional(cast_.number_of(event.target)) : std::nullopt,
             .state = event.kind == EventKind::state_changed ? state_name(event) : "",
             .point = event.point,
             .link = event.link,
             .user_data = event.user_data});
    }
}

std::string Runner::state_name(const Event& event) const {
    const Order& order = *state_.orders[cast_.number_of(event.agent)];
    if (std::holds_alternative<Guard>(order)) return name(static_cast<GuardState>(event.state));
    const Moods* moods = std::get_if<Moods>(&order);
    // With a guard among the bands, the number could be either's.
    if (moods == nullptr || has_guard_band(*moods)) return world_.explain(event.agent)->state;
    return moods->bands.at(static_cast<std::size_t>(event.state)).name;
}

void Runner::check(Status status, const std::string& place, std::optional<std::size_t> agent) const {
    if (status == Status::ok) return;
    const std::string who = agent ? "for " + in_quotes(scene_->actors[*agent].name) + ", " : "";
    throw InputError(place + ": " + who + describe(status) + " (" + name(status) + ")");
}

std::uint64_t Runner::hash() const {
    Checksum sum{world_.hash()};
    for (const Gunner& gunner : state_.weapons.gunners) {
        sum.add(gunner.target.value);
        sum.add(static_cast<std::uint64_t>(gunner.shots));
        sum.add(static_cast<std::uint64_t>(gunner.hits));
        sum.add(Vec3{gunner.turret.heading, gunner.turret.pitch, gunner.loaded_at});
    }
    for (const Projectile& shot : state_.weapons.projectiles) {
        sum.add(shot.position);
        sum.add(shot.velocity);
    }
    return sum.value;
}

void Runner::save(Snapshot& snapshot) const {
    world_.save(snapshot.world);
    snapshot.state = state_;
}

void Runner::restore(const Snapshot& snapshot) {
    check(world_.restore(snapshot.world), scene_->file + ": restoring a snapshot");
    state_ = snapshot.state;
    events_.clear();
    entries_ = {};
}

}  // namespace harrier::scene
