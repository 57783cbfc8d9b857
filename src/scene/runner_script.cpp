// How a `Runner` does what a script says.
#include "scene/runner.hpp"

#include <algorithm>

namespace harrier::scene {

void Runner::perform(const ScriptEntry& entry) {
    if (entry.door) {
        check(world_.set_open(doors_[entry.door->door], entry.door->open), entry.place);
        state_.open_doors[entry.door->door] = entry.door->open;
    }
    for (const AgentRange range : entry.agents) {
        for (std::size_t agent = range.first; agent < range.end(); ++agent) {
            perform(entry, agent);
            if (entry.remove) world_.remove_agent(cast_[agent]);
        }
    }
    if (entry.noise) check(world_.make_noise(entry.noise->position, entry.noise->range), entry.place);
}

/// All but removal, so that a rehearsal tries every later entry too.
void Runner::perform(const ScriptEntry& entry, std::size_t agent) {
    const AgentId id = cast_[agent];
    if (!world_.contains(id)) return;
    const auto must = [&](Status status) { check(status, entry.place, agent); };
    if (!entry.settings.empty()) must(change_settings(entry, agent));
    if (entry.teleport || entry.heading) {
        must(world_.teleport(id, entry.teleport.value_or(world_.position(id)), entry.heading));
    }
    if (entry.order) must(give_order(*entry.order, agent));
    if (entry.queue_point) must(world_.queue_point(id, *entry.queue_point));
    if (entry.mood) must(world_.report_mood(id, *entry.mood));
    if (entry.facing) must(face(*entry.facing, id));
    if (entry.push) must(world_.impose_velocity(id, entry.push->velocity, entry.push->seconds));
}

Status Runner::change_settings(const ScriptEntry& entry, std::size_t agent) {
    AgentDef def = *world_.settings(cast_[agent]);
    const MovedBy mover = def.moved_by;
    for (const SettingChange& change : entry.settings) change(def);
    def.teams |= scene_->actors[agent].implied_teams;
    if (def.moved_by != mover) {
        std::vector<std::size_t>& carried = state_.carried;
        const auto slot = std::lower_bound(carried.begin(), carried.end(), agent);
        def.moved_by == MovedBy::game ? carried.insert(slot, agent) : carried.erase(slot);
    }
    return world_.configure(cast_[agent], def);
}

Status Runner::give_order(const Order& order, std::size_t agent) {
    state_.orders[agent] = &order;
    const Status status = world_.order(cast_[agent], cast_.bind(order));
    if (status != Status::stale_target) return status;
    // The same as if the target had been removed just after the order, not before it.
    events_.push_back({.name = name(EventKind::target_lost), .agent = agent});
    return world_.order(cast_[agent], Stop{});
}

Status Runner::face(const Facing& facing, AgentId id) {
    if (facing.point) return world_.face(id, *facing.point);
    const AgentId other = cast_.bind(facing.agent);
    return world_.contains(other) ? world_.face(id, other) : world_.face_travel(id);
}

}  // namespace harrier::scene
