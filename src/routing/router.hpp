#pragma once

#include "core/jobs.hpp"
#include "routing/course.hpp"
#include "routing/graph_ways.hpp"

namespace harrier::detail {

/// An agent that thinks in this step, and what the parallel phases leave for the serial ones to do for it.
struct Thinker {
    Index slot : 24 = none;
    std::uint32_t may_doze : 1 = 0;
    std::uint32_t changes_goal : 1 = 0;
    std::uint32_t has_own_path : 1 = 0;
    std::uint32_t has_team_goal : 1 = 0;
    std::uint32_t wants_planner : 1 = 0;
    std::uint32_t enters_link : 1 = 0;  ///< At the end that `Route::via` names.
    Index goal = none;                  ///< If that has a field.
    float way = 0;  ///< Its length by that field; infinite where the field has not got to.
};

inline constexpr Index thinkers_in_a_job = 512;

struct RouteStep {
    Agents& agents;
    const Rosters& rosters;
    const Navigators& navigators;
    const Jobs& jobs;
    double seconds = 0;
    std::int64_t number = 0;
    Work budget = 0;

    [[nodiscard]] const Navigator& navigator(Index slot) const {
        return navigators[agents.shape[slot].navigator];
    }
};

/// Finds each agent a way to what it intends: a straight run, a shared field, or a path of its own.
struct Router {
    Goals goals;
    Paths paths;
    GraphWays graph_ways;
    Work spent = 0;

    /// Whether an agent's goals are still those that its intent asks for.
    [[nodiscard]] bool has_right_goals(const Agents& agents, const Navigator& navigator, Index slot) const;

    /// Sets the course of every thinker, and of those whose search ends.
    void route(std::span<Thinker> thinkers, const RouteStep& step);

    /// The way that an agent follows; empty if it runs straight or has none.
    [[nodiscard]] std::optional<WayCursor> way_of(const Agents& agents, Index slot) const;

    /// Takes an agent off its goals. Its path stays.
    void leave_goals(Agents& agents, Index slot);

    /// Takes an agent off its goals and its path.
    void forget(Agents& agents, Index slot);

private:
    void change_goals(Index slot, const RouteStep& step);
    void route_by_field(Thinker& thinker, const RouteStep& step) const;
    Work route_by_path(Thinker& thinker, const RouteStep& step, Work budget);
    Work route_by_graph(Index slot, const RouteStep& step, Work budget);
    void follow_path(Index slot, const RouteStep& step);
};

}  // namespace harrier::detail
