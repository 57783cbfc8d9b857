#pragma once

#include "routing/bypass.hpp"

namespace harrier::detail {

/// What answering may write.
struct BypassView : StepView {
    const Goals& goals;

    Paths& paths;  ///< For its scratch.
    std::span<Route> route;
    std::span<Course> course;
    std::span<Alarm> alarm;
    std::span<Holdup> holdup;
};

/// Finds ways round jams and round bodies that stand. Those who are held up take turns to have a weighed
/// search made, in slices, and it answers all who head the same way. Only their bypasses outlast it.
class Bypasses {
public:
    /// What a snapshot stores. The search in hand is redone from its weighing and its work.
    struct State {
        /// By slot. It is empty until the first jam, so that a horde that runs free needs no room for it.
        std::vector<Bypass> bypasses{};
        Index turn = 0;      ///< The slot to offer a search to next.
        double pause = 0;    ///< Seconds until it looks for an asker again.
        Index asker = none;  ///< Whose search is in hand. Without one, the rest is empty.
        double rate = 0;     ///< The work that it does in a second.
        bool is_for_horde = false;
        Place goal{};
        double beyond = 0;  ///< The length of the way from the search's source on to the goal.
        double surcharge_beyond = 0;
        Box2 answered{};  ///< Those outside it get no answer.
        Weighing weighing{};
        double seconds = 0;  ///< Since it began.
        Work spent = 0;      ///< On the search itself.
        Index answers = 0;   ///< The slots before this have had theirs.
    };

    void reserve(Index agents);

    /// Returns the work spent: nothing while nobody is held up, and about `budget` at most.
    Work advance(const BypassView& step, Work budget);

    /// For an agent that goes, or changes its navigator.
    void forget(Agents& agents, Index slot);
    /// After the level has changed: bypasses are still walked, while they are in sight.
    void distrust(Agents& agents);

    /// Only for an agent that has `Holdup::stops`.
    Bypass& operator[](Index slot) { return state_.bypasses[slot]; }
    const Bypass& operator[](Index slot) const { return state_.bypasses[slot]; }

    [[nodiscard]] const State& state() const { return state_; }
    /// Whether a state from untrusted bytes is safe to restore.
    [[nodiscard]] static bool is_valid(const State& state, const Agents& agents,
                                       const Navigators& navigators);
    void restore(const State& state, const WorldView& world);

private:
    struct Party;

    Index next_asker(const Agents& agents);
    [[nodiscard]] bool heads_our_way(const BypassView& step, Index slot) const;
    Party gather_party(const BypassView& step);
    void dismiss_party(const BypassView& step);
    void choose_ground(const BypassView& step, const Party& party);
    void choose_cells(const Agents& agents, const Party& party);
    bool add_loads(const BypassView& step, Party& party);
    void begin(const BypassView& step);
    void start_search(const WorldView& world);
    [[nodiscard]] double drift_of(const BypassView& step, Index slot) const;
    [[nodiscard]] BypassRequest request_of(const BypassView& step, Index slot) const;
    [[nodiscard]] bool is_hindered(const BypassView& step, Index slot, const Descent& way) const;
    Work answer(const BypassView& step, Index slot);
    void end();

    State state_;
    WeighedSearch search_;
};

}  // namespace harrier::detail
