#pragma once

#include "routing/goals.hpp"
#include "search/path_search.hpp"

namespace harrier::detail {

class MeshChange;

/// A bend of one agent's path.
struct Leg {
    Bend bend{};
    float height = 0;
    Index next = none;
    Index node = none;  ///< On a graph.
    Vec2f start{};  ///< From here the line to the bend is known to be the way; on a graph, that is its link.
};

/// A goal that has moved by less than this share of the way to it keeps the path that was planned for it.
inline constexpr double tolerated_drift = 0.1;

/// Whether a goal has moved so far from where a path was planned for that the path may be a poor one.
inline bool has_drifted(const Route& route, double length, const Goal& goal, const Navigator& navigator) {
    return distance(route.planned_for, goal.root.point) >
           tolerated_drift * length + navigator.walker().clearance;
}

/// What paths are tended with. They write only routes.
struct PathContext : WorldView {
    const Goals& goals;
    std::span<Route> route;
};

/// The paths of the agents that share no field. A path is mended while that is cheap and loses little, and
/// searched for afresh otherwise: one search at a time, in slices, for each agent in turn.
class Paths {
public:
    /// What a snapshot stores. The search in hand is redone from its ends and its work.
    struct State {
        Pool<Leg> legs;
        Index turn = 0;  ///< The slot to offer a search to next.
        bool anyone_waiting = false;
        Index searcher = none;
        Place from{};
        Place to{};
        Work spent = 0;
        std::shared_ptr<const Chart> chart{};  ///< What it searches. A snapshot stores this apart.
    };

    void reserve(Index agents);
    void reserve(const Mesh& mesh);
    void reserve(const Navigators& navigators);  ///< For every mesh in use.

    /// Brings an agent's path up to date with where it and its goal now are, or asks for a search. Returns
    /// the work spent, which is little, and about `budget` at most.
    Work tend(Index agent, const PathContext& context, Work budget);

    /// Searches until one agent has a new path or `budget` is spent, and takes the work from it. Returns that
    /// agent, or `none`.
    Index search(const PathContext& context, Work& budget);

    /// The bends between two places that are near each other, until the next call. Empty if they are not, or
    /// `budget` is spent. It takes its work from that.
    std::span<const Bend> find_short_way(const Mesh& mesh, Place from, Place to, Work& budget);

    void go_straight(Index agent, Route& route, const Goal& goal);
    void prepend(Route& route, Leg leg);

    /// Drops the legs before `leg`, which the agent has passed.
    void advance(Route& route, Index leg);
    void clear(Index agent, Route& route);
    /// Drops all after the first bend, where the path then ends. It must have more than one leg.
    void end_at_first_bend(Route& route);

    void ask_for_search(Route& route);
    void ask_for_comparison(Route& route);
    /// The next in turn of those that have asked for either, or `none`.
    Index next_searcher(const Agents& agents);

    /// The path is still walked, until a search has replaced it.
    void search_again(Index agent, Route& route);
    /// Gives a path the numbers of a changed mesh, and has it searched for again if the change bears on it.
    /// False if it does.
    bool carry_over(Index agent, Route& route, Vec2 here, const MeshChange& change);
    /// After the level under a graph has changed: the path is still walked, until a search has replaced it.
    void distrust(Index agent, Route& route);

    const Leg& operator[](Index leg) const { return state_.legs[leg]; }
    [[nodiscard]] std::int64_t search_count() const { return search_count_; }

    [[nodiscard]] const State& state() const { return state_; }
    /// Takes a checked state.
    void restore(State& state, const WorldView& context);

private:
    /// Links legs for some bends in front of `tail`, and returns the first.
    Index make_legs(std::span<const Bend> bends, const Mesh& mesh, float height, Index tail);
    void measure(const Route& route, const Navigator& navigator);
    [[nodiscard]] bool can_cut_corner(Place here, const Leg& leg, const Navigator& navigator) const;
    [[nodiscard]] bool ends_at_goal(Index agent, const PathContext& context) const;
    [[nodiscard]] bool needs_no_mending(Index agent, const PathContext& context) const;
    bool mend_start(Index agent, const PathContext& context, Work& budget);
    bool mend_end(Index agent, const PathContext& context, Work& budget);

    State state_;
    PathSearch search_;
    PathSearch short_search_;
    std::int64_t search_count_ = 0;
};

}  // namespace harrier::detail
