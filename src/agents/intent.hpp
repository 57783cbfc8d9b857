#pragma once

#include <harrier/agent.hpp>

#include "core/vec2.hpp"

namespace harrier::detail {

/// Why an order wants what it wants. `World::explain` puts it in words.
enum class Reason : std::uint8_t {
    stopped,
    going,
    arrived,
    waiting_at_point,
    choosing_target,
    no_target,
    chasing,
    target_in_sight,
    going_home,
    at_home,
    fleeing,
    safe,
    backed_into_corner,
    wandering,
    investigating,
    searching,
    cutting_off,
    flanking,
    taking_place,
    waiting_its_turn,
    escaping,
    out_of_danger,
    cornered,
    seeking_cover,
    hidden,
    finding_range,
    in_range,
};

/// What an order wants of its agent until it thinks again. Routing and steering work out how.
struct Intent {
    /// `straight` is to a point to which the order has found a clear run, so it takes no goal and no way.
    enum class Move : std::uint8_t { hold, to_point, to_target, along, straight };

    AgentId target{};
    Move move = Move::hold;
    Reason reason = Reason::stopped;
    bool announces = false;  ///< Says `caught` within reach of `target`, or with none `arrived` at `point`.
    bool collects = false;   ///< Removes the target on catching it.
    bool holds_ground = false;  ///< At rest, it blocks others instead of making way.
    bool settles = false;       ///< It has arrived when it rests against one that has settled at `point`.
    bool faces_target = false;
    bool lenient = false;  ///< A point that is too near a wall counts as reached from the nearest spot.
    Vec2f point{};         ///< For `along`, a direction.
    float height = 0;
    std::uint32_t teams = 0;  ///< It wants to know which member of these is nearest by way.
    float reach = 0;          ///< If it `watches`, how far by way from its threats it must know the ground.
    float speed_factor = 1;
    float look_ahead = 0;
    Index point_index = none;
};

/// Whether it needs a field of the ways from `teams`, or else from `target`, wherever it is heading itself.
inline bool watches(const Intent& intent) {
    return intent.reason >= Reason::escaping && intent.reason <= Reason::cornered &&
           (intent.target || intent.teams != 0);
}

/// Whether having reached the one means having reached the other.
inline bool same_destination(const Intent& a, const Intent& b) {
    if (a.target || b.target) return a.target == b.target;
    return a.move == b.move && Vec2(a.point) == Vec2(b.point) && a.height == b.height &&
           a.point_index == b.point_index;
}

/// How an agent is getting to what it wants.
struct Route {
    Index goal = none;            ///< In `Goals`.
    Index team_goal = none;       ///< The goal that stands for all of `Intent::teams`.
    Index first_leg = none;       ///< In `Paths`, if it follows a path of its own and not a field.
    Vec2f planned_for{};          ///< Where the goal was when that path was searched for.
    Index via = none;             ///< The mesh's corner that it rounds in this step.
    Index nearest_member = none;  ///< On a graph: the member of `Intent::teams` to go for.
    bool is_off_graph = false;    ///< The graph has no way to its goal.
    bool wants_search = false;
    bool has_way = false;
    bool cut_off = false;
    bool reached = false;
};

/// All that steering needs from one thought to the next.
struct Course {
    enum class Mode : std::uint8_t { stand, to_aim, along };

    Mode mode = Mode::stand;
    bool holds_ground = false;
    bool rounds_corner = false;  ///< The aim lies just past `Route::via`.
    bool plain = true;           ///< It has no limit, push or habit that needs the slow path.
    Vec2f aim{};                 ///< For `along`, a direction.
    Index tracked_goal = none;   ///< With a clear run, the aim follows this goal on every step.
    float way_beyond_aim = 0;    ///< The length of the way beyond the aim.
    float stop_short = 0;        ///< How much of the way it leaves unwalked.
    float pace = 0;              ///< Its top speed under this order.
    float end_speed = 0;         ///< What it may still have at the aim, if it must brake.
    float wake_within = 0;       ///< This near the aim, it thinks on every step.
};

/// What moves or turns an agent besides its order.
struct Overrides {
    enum class Look : std::uint8_t { ahead, at_point, at_agent };

    AgentId look_agent{};
    Vec2f imposed_velocity{};
    float imposed_seconds = 0;
    Index link = none;  ///< The link that it is crossing.
    float link_seconds = 0;
    Vec2f look_point{};
    float since_report = 0;  ///< Seconds since the game said where it is.
    Look look = Look::ahead;
    bool heading_reported = false;
};

}  // namespace harrier::detail
