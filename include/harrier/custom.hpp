#pragma once

#include <harrier/agent.hpp>

#include <functional>
#include <span>

// Orders that a game writes: see `World::define_order` and `Custom`.
namespace harrier {

/// What an agent with a `Custom` order knows when it thinks.
struct Situation {
    AgentState agent{};
    float speed = 0;  ///< Its top speed.
    /// The order's target, or the member of its teams that a chaser would take. None if there is none left.
    std::optional<AgentState> target{};
    bool sees_target = false;             ///< The target is within `Senses::range`, and nothing blocks sight.
    Vec3 point{};                         ///< The order's.
    std::span<const float> parameters{};  ///< The order's.
    /// Eight numbers for the function to keep its state in, which snapshots and hashes hold. They are 0 at
    /// the first thought, and must stay finite.
    std::span<float> memory{};
    bool is_first = false;  ///< This is its first thought under the order, or since its mood changed.
    bool reached = false;   ///< It has said `arrived` or `caught` where it last made for.
    bool cut_off = false;   ///< No way leads to where it last made for.
    bool stuck = false;     ///< It tries to move, and does not.
    double time = 0;        ///< The world's.
    float elapsed = 0;      ///< Seconds since its last thought; 0 at the first.
    float random = 0;       ///< From 0 to below 1: the next of the agent's own seeded stream.
};

enum class ActionKind : std::uint8_t {
    hold,       ///< Stands still.
    to_point,   ///< Takes the shortest way to `point`.
    to_target,  ///< Takes the shortest way to the target; with none, holds.
    along,      ///< Goes in `direction`, sliding along walls.
};

/// What an agent is to do until it next thinks. Its limits, avoidance and walls all still apply.
struct Action {
    ActionKind kind = ActionKind::hold;
    Vec3 point{};
    Vec3 direction{};              ///< Of any length. With none along the ground, it holds.
    std::optional<float> reach{};  ///< Of the point or the target, between centers. Default: touching.
    float speed_factor = 1;
    bool faces_target = false;  ///< Whichever way it travels.
    bool announces = true;      ///< Says `arrived`, `caught`, `out_of_reach`, `unreachable` and `too_slow`.
    bool thinks_every_step = true;  ///< If not, about eight times a second, which suits hordes.
};

/// An order of the game's own. It runs inside `World::step`, on that thread, for one agent at a time, and may
/// call the world's `const` functions. Results are the same on every machine only if its answers are.
using OrderFunction = std::function<Action(const Situation& situation)>;

}  // namespace harrier
