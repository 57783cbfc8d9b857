#include "agents/agents.hpp"

namespace harrier::detail {
namespace {

void for_each_array(Agents& a, const auto& visit) {
    const auto visit_all = [&](auto&... arrays) { (visit(arrays), ...); };
    visit_all(a.position, a.height, a.shape, a.footing, a.facing, a.velocity, a.preferred, a.wanted,
              a.allowed, a.rank, a.blocker, a.settings, a.generation, a.order_entry, a.mind, a.intent,
              a.route, a.course, a.sway, a.progress, a.alarm, a.said, a.close);
}

}  // namespace

void Agents::reserve(Index size) {
    for_each_array(*this, [size](auto& array) { array.reserve(size); });
    free_slots.reserve(size);
}

void Agents::resize(Index size) {
    for_each_array(*this, [size](auto& array) { array.resize(size); });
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
    orders.drop(order_entry[slot]);
    const std::uint32_t kept = generation[slot];
    for_each_array(*this, [slot](auto& array) { array[slot] = {}; });
    generation[slot] = kept;
    free_slots.push_back(slot);
}

void Agents::set_order(Index slot, const Order& order) {
    const Index entry = orders.add(order);
    orders.drop(order_entry[slot]);
    order_entry[slot] = entry;
}

double Agents::remaining(Index slot) const {
    const Course& now = course[slot];
    if (now.mode != Course::Mode::to_aim) return now.rest;
    return distance(position[slot], now.aim) + now.rest;
}

void Agents::refresh(Index slot) {
    const AgentDef& def = settings[slot];
    const Sway& swayed = sway[slot];
    Shape& body = shape[slot];
    body.radius = def.radius;
    body.inverse_mass = def.immovable ? 0 : 1 / def.mass;
    body.layers = def.layers;
    body.collides_with = def.collides_with;
    body.avoidance = swayed.link == none ? def.avoidance : Avoidance::none;
    body.moved_by = def.moved_by;
    course[slot].plain = is_unlimited(def.acceleration) && is_unlimited(def.turn_rate) &&
                         def.directions == Directions::any && def.moved_by == MovedBy::harrier &&
                         def.avoidance != Avoidance::anticipate && swayed.imposed_seconds == 0 &&
                         swayed.link == none && swayed.look == Sway::Look::ahead &&
                         !intent[slot].faces_target;
}

}  // namespace harrier::detail
