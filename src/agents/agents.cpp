#include "agents/agents.hpp"

#include "core/trig.hpp"

#include <cassert>
#include <utility>

namespace harrier::detail {
namespace {

void for_each_array(Agents& a, const auto& visit) {
    const auto visit_all = [&](auto&... arrays) { (visit(arrays), ...); };
    visit_all(a.position, a.height, a.shape, a.footing, a.facing, a.velocity, a.wanted, a.allowed, a.rank,
              a.blocker, a.passing, a.user_data, a.off_mesh_position, a.generation, a.mind, a.marks, a.intent,
              a.route, a.course, a.overrides, a.progress, a.alarm, a.pending_events, a.nears_goal,
              a.needs_care, a.outcome, a.holdup, a.rests);
}

void reserve_slots(Agents& agents, Index size) {
    for_each_array(agents, [size](auto& array) { array.reserve(size); });
    agents.settings.reserve(size);
    agents.orders.reserve(size);
}

}  // namespace

void Agents::reserve(Index size) {
    reserve_slots(*this, size);
    settings.reserve_distinct(size);
    free_slots.reserve(size);
}

void Agents::resize(Index size) {
    // Doubling would leave up to half of a large horde's memory unused.
    const Index spare = 64 + size / 40;
    if (static_cast<std::size_t>(size) > position.capacity()) reserve_slots(*this, size + spare);
    for_each_array(*this, [size](auto& array) { array.resize(size); });
    settings.resize(size);
    orders.resize(size);
}

Index Agents::add() {
    const Index slot = next_slot();
    if (free_slots.empty()) {
        resize(slot + 1);
    } else {
        free_slots.pop_back();
    }
    generation[slot] = next_generation(generation[slot]);
    shape[slot].alive = true;
    blocker[slot] = none;
    return slot;
}

void Agents::remove(Index slot) {
    assert(shape[slot].alive);
    settings.clear(slot);
    orders.clear(slot);
    if (slot < count(posts)) posts[slot] = {};
    const std::uint32_t kept = generation[slot];
    for_each_array(*this, [slot](auto& array) { array[slot] = {}; });
    generation[slot] = kept;
    free_slots.push_back(slot);
}

void Agents::configure(Index slot, AgentDef def) {
    user_data[slot] = std::exchange(def.user_data, 0);
    def.position = {};
    def.heading = 0;
    settings.set(slot, def);
    fit_post(slot);
}

void Agents::fit_post(Index slot) {
    if (slot < count(posts)) {
        if (!settings[slot].breaches) posts[slot] = {};
    } else if (settings[slot].breaches) {
        posts.resize(position.capacity());
    }
}

double Agents::remaining(Index slot) const {
    const Course& now = course[slot];
    if (now.mode != Course::Mode::to_aim) return now.way_beyond_aim;
    return max_of(distance(position[slot], now.aim) + now.way_beyond_aim, 0);
}

AgentState Agents::state(Index slot) const {
    return {.id = id(slot),
            .position = shown_position(slot),
            .velocity = lift(velocity[slot], 0, up),
            .wanted_velocity = lift(allowed[slot], 0, up),
            .heading = static_cast<float>(angle_of(facing[slot])),
            .radius = shape[slot].radius,
            .remaining = static_cast<float>(remaining(slot)),
            .user_data = user_data[slot]};
}

Shape Agents::body_shape(Index slot) const {
    const AgentDef& def = settings[slot];
    Shape body = shape[slot];
    body.radius = def.radius;
    body.inverse_mass = def.immovable ? 0 : 1 / def.mass;
    body.priority = static_cast<std::uint8_t>(def.priority);
    body.layers = def.layers;
    body.collides_with = def.collides_with;
    body.avoidance = def.avoidance;
    body.moved_by = def.moved_by;
    return body;
}

Shape Agents::derive_shape(Index slot) const {
    Shape body = body_shape(slot);
    if (overrides[slot].link == none) return body;
    body.inverse_mass = 0;
    if (!overrides[slot].is_solid_on_link) body.avoidance = Avoidance::none;
    return body;
}

bool Agents::derive_care(Index slot) const {
    const AgentDef& def = settings[slot];
    const Overrides& other = overrides[slot];
    return !is_unlimited(def.acceleration) || !is_unlimited(def.turn_rate) ||
           def.directions != Directions::any || def.moved_by != MovedBy::harrier ||
           other.imposed_seconds != 0 || other.link != none || other.look != Overrides::Look::ahead;
}

void Agents::refresh(Index slot) {
    shape[slot] = derive_shape(slot);
    needs_care[slot] = derive_care(slot) ? 1 : 0;
}

}  // namespace harrier::detail
