#pragma once

#include <harrier/events.hpp>

#include "agents/bodies.hpp"
#include "agents/intent.hpp"
#include "agents/mind.hpp"
#include "agents/shared_values.hpp"
#include "core/handle.hpp"
#include "core/spot.hpp"

namespace harrier::detail {

/// A set of event kinds, a bit each.
using EventSet = std::uint32_t;

constexpr EventSet bit_of(EventKind kind) { return EventSet{1} << static_cast<int>(kind); }

/// How long an agent goes without thinking, in seconds: eight steps at 60 a second.
inline constexpr double longest_sleep = 0.134;

/// One that follows a field from afar, with no corner coming, may doze for this many times as long.
inline constexpr int sleeps_in_a_doze = 3;
inline constexpr double longest_doze = sleeps_in_a_doze * longest_sleep;

/// When an agent thinks.
struct Alarm {
    float left = 0;
    float set_to = 0;  ///< So the time since it last thought is this less `left`.
};

/// When the next thought is due, after 0 sleeps (in the next step), 1, or a doze. Thoughts are spread evenly
/// over the steps, and runs of slots think together, which is kinder to the cache.
inline Alarm next_alarm(Index slot, int sleeps, std::int64_t step_number, double seconds) {
    const auto period = sleeps * static_cast<std::uint32_t>(clamp(longest_sleep / seconds, 1, 1 << 20));
    const auto phase = static_cast<std::uint32_t>(step_number + slot / 64);
    const double left = ((sleeps == 0 ? 0 : period - 1 - phase % period) - 0.5) * seconds;
    return {static_cast<float>(left), static_cast<float>(left + seconds)};
}

/// All agents, as arrays by slot.
struct Agents : Bodies {
    SharedValues<AgentDef> settings;  ///< Without the position, heading and user data.
    SharedValues<Order> orders;
    std::vector<std::uint64_t> user_data;
    std::vector<Vec3> off_mesh_position;  ///< Where the body is shown while `may_be_off_mesh`.
    std::vector<std::uint32_t> generation;
    std::vector<Mind> mind;
    std::vector<Marks> marks;
    std::vector<Intent> intent;
    std::vector<Route> route;
    std::vector<Course> course;
    std::vector<Overrides> overrides;
    std::vector<Progress> progress;
    std::vector<Alarm> alarm;
    std::vector<EventSet> pending_events;  ///< In this step, and not yet listed.
    std::vector<std::uint8_t>
        nears_goal;  ///< Whether it may come within reach, or leave it, before it next thinks.

    std::vector<Index> free_slots;
    Up up = Up::z;

    /// Makes room for so many agents, however much their settings differ.
    void reserve(Index size);
    void resize(Index size);

    /// The slot that `add` will fill.
    [[nodiscard]] Index next_slot() const { return free_slots.empty() ? slots() : free_slots.back(); }
    /// Fills a slot with defaults.
    Index add();
    void remove(Index slot);
    [[nodiscard]] Index living() const { return slots() - count(free_slots); }

    [[nodiscard]] AgentId id(Index slot) const { return {make_handle(slot, generation[slot])}; }

    /// The agent's slot, or `none` for a stale handle.
    [[nodiscard]] Index find(AgentId agent) const {
        const Index slot = slot_of(agent.value);
        return slot < slots() && shape[slot].alive && id(slot) == agent ? slot : none;
    }

    [[nodiscard]] const Order& order(Index slot) const { return orders[slot]; }

    /// Takes the settings and user data of a definition.
    void configure(Index slot, AgentDef def);

    /// `position` is always on the mesh, but the game may put a body in a wall, and a link may lead through
    /// one.
    [[nodiscard]] bool may_be_off_mesh(Index slot) const {
        return shape[slot].moved_by == MovedBy::game || overrides[slot].link != none;
    }
    [[nodiscard]] Vec3 shown_position(Index slot) const {
        return may_be_off_mesh(slot) ? off_mesh_position[slot] : lift(position[slot], height[slot], up);
    }

    [[nodiscard]] Spot spot(Index slot) const {
        if (may_be_off_mesh(slot)) return spot_of(off_mesh_position[slot], up);
        return {position[slot], height[slot]};
    }

    /// The length of the way that is left, by its course.
    [[nodiscard]] double remaining(Index slot) const;

    /// Derives `shape` and `Course::plain` from the settings and overrides.
    void refresh(Index slot);

    void say(Index slot, EventKind kind) { pending_events[slot] |= bit_of(kind); }

    /// Makes it think in the next step.
    void wake(Index slot) {
        alarm[slot].set_to -= alarm[slot].left;
        alarm[slot].left = 0;
    }
};

}  // namespace harrier::detail
