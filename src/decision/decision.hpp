#pragma once

#include "routing/goals.hpp"

namespace harrier::detail {

struct Planner;

struct Noise {
    Spot spot{};
    float range = 0;
};

/// What an order sees and may change while one agent thinks. Many think at once, so it writes only that
/// agent's mind, and says events for it alone.
struct Decision {
    Agents& agents;
    const Rosters& rosters;
    const Navigator& navigator;
    const Goals& goals;
    std::span<const Noise> noises;
    Index self = none;
    double elapsed = 0;          ///< Since it last thought.
    double seconds = 0;          ///< Of the coming step.
    Planner* planner = nullptr;  ///< Only while it thinks alone: see `ask_for_planner`.
    bool restless = false;       ///< Set it to think again in the next step, and not in a few.
    bool wants_planner = false;

    /// Null at first. If the budget allows, the order then decides once more in this step, with no time
    /// elapsed and while no other agent thinks, and gets the means to search.
    Planner* ask_for_planner() {
        wants_planner = true;
        return planner;
    }

    bool may_doze = false;  ///< Set it if nothing but the way can change the intent.

    [[nodiscard]] Mind& mind() const { return agents.mind[self]; }
    [[nodiscard]] const AgentDef& settings() const { return agents.settings[self]; }
    [[nodiscard]] const Route& route() const { return agents.route[self]; }
    [[nodiscard]] Spot spot() const { return agents.spot(self); }
    [[nodiscard]] Place place() const { return place_of(agents, self); }
    [[nodiscard]] Spot spot_of(Vec3 point) const { return detail::spot_of(point, agents.up); }

    void say(EventKind kind) const { agents.say(self, kind); }

    /// What the order remembers. At its first thought that is `fresh`.
    template <class Kind>
    Kind& memory(const Kind& fresh = {}) const {
        if (!std::holds_alternative<Kind>(mind().memory)) mind().memory = fresh;
        return *std::get_if<Kind>(&mind().memory);
    }

    /// Whether it has reached what an intent that it had before asks for.
    [[nodiscard]] bool has_reached(const Intent& intent) const {
        return route().reached && same_destination(intent, agents.intent[self]);
    }
};

inline Intent hold(Reason reason) { return {.reason = reason}; }

/// Heads for a point, and says nothing on getting there.
inline Intent head_for(Spot spot, Reason reason, float speed_factor) {
    return {.move = Intent::Move::to_point,
            .reason = reason,
            .point = spot.point,
            .height = spot.height,
            .speed_factor = speed_factor};
}

inline Intent move_along(Vec2 direction, Reason reason, float speed_factor) {
    return {.move = Intent::Move::along, .reason = reason, .point = direction, .speed_factor = speed_factor};
}

}  // namespace harrier::detail
