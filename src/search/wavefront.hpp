#pragma once

#include <optional>

#include "core/heap.hpp"
#include "mesh/plots.hpp"
#include "search/sweep.hpp"
#include "search/taut_way.hpp"
#include "search/view_lists.hpp"
#include "search/way.hpp"

namespace harrier::detail {

/// The cheapest ways to the nearest of some sources, over a mesh that has plots. Within one weight it sweeps
/// cones from the last bend, so ways are straight there. They bend at the points of gaps, which on borders
/// stand in for the whole line (Aleksandrov, Maheshwari and Sack, JACM 2005).
///
/// It works in turns, and only ever appends, so it can answer as it would have after any earlier turn.
class Wavefront {
public:
    /// Starts over. Given the one place that a way is wanted from, it heads there, as A* does.
    void begin(const Mesh& mesh, std::optional<Place> wanted = std::nullopt);

    /// Sources come first, and each takes a turn.
    void add_source(const Source& source);
    /// Only while the frontier is finite.
    void take_turn();

    /// No way that is yet to be found costs less than this.
    [[nodiscard]] double frontier() const { return tasks_.empty() ? infinity : tasks_.top().key; }
    [[nodiscard]] Work spent() const { return spent_; }
    /// From one of `Plots::points`, as far as is known.
    [[nodiscard]] double cost_from(Index point) const { return marks_[point].cost; }

    [[nodiscard]] bool has_found_way() const { return frontier() >= wanted_way_.cost; }
    /// The bends from the wanted place on, pulled taut; none if there is no way.
    void read_way(std::vector<Bend>& bends);

    /// As it stood after some turns, and only if the way costs less than `dearest`.
    [[nodiscard]] std::optional<Lead> look_up(Place place, Index turns, double dearest) const;
    [[nodiscard]] Lead after(Index index) const;

private:
    /// A source, or a bend and the way on from it.
    struct Node {
        Vec2f point{};
        Index next = none;
        Index source = none;
        Index gap = none;    ///< By which the search came here.
        Index index = none;  ///< In `Plots::points`, if it is one of those.
        double cost = 0;
        double length = 0;
    };

    /// The part of a gap that a node sees.
    struct Outlook {
        Cone cone{};
        Index node = none;
        Index gap = none;
        bool can_pass = false;  ///< Whether the cone is yet to go on into the plot beyond.
    };

    /// The part of a plot that a node sees.
    struct PlotView {
        Vec2f right{};
        Vec2f left{};
        Index node = none;
        Index turn = 0;
        float least = 0;  ///< No way by this view or a newer one costs less.
    };

    struct Mark {
        double cost = infinity;
        Index outlook = none;  ///< That gave the cost, until the point has been made a node.
    };

    struct Task {
        double key = 0;
        Index outlook = none;

        friend bool precedes(const Task& a, const Task& b) {
            return a.key != b.key ? a.key < b.key : a.outlook < b.outlook;
        }
    };

    /// The first node of a way, and the cost of it all.
    struct Choice {
        Index node = none;
        double cost = infinity;
    };

    /// A gap as a node sees it, measured along it from its right end.
    struct Slit;

    void bound_by_landmarks(Place wanted);
    [[nodiscard]] double estimate(Index point) const;
    [[nodiscard]] double least_through(const Outlook& outlook) const;

    bool take(Index index);
    [[nodiscard]] bool improves_beyond(const Outlook& outlook) const;
    void bend_at(Vec2 point, Index index, const Outlook& outlook);
    void sweep(Index node, Index plot, const Cone& cone, Index came_by);
    void look_at(Index index, Index node, const Cone& cone);
    /// A flood's frontier never falls. A search for one way presses on wherever its estimates do.
    void queue(double key, Index outlook) {
        tasks_.push({wanted_plot_ == none ? max_of(key, key_) : key, outlook});
    }

    [[nodiscard]] Choice best_view(Index plot, Vec2 point, Index turns, bool on_border = false) const;
    [[nodiscard]] bool is_on_border(const Node& node) const {
        return node.gap != none && plots_->gaps[node.gap].is_border;
    }
    [[nodiscard]] bool may_be_needless(const Node& node, Vec2 from, double cost) const;
    [[nodiscard]] Lead lead(Vec2 from, double weight, Index index) const;
    double slide_bend(Place from, Index plot, Lead& lead) const;
    [[nodiscard]] Vec2 point_of(const Node& node) const;
    /// The plot from which walkers come to a node.
    [[nodiscard]] Index plot_before(const Node& node) const;

    const Mesh* mesh_ = nullptr;
    const Plots* plots_ = nullptr;
    std::vector<Source> sources_;
    std::vector<Node> nodes_;
    std::vector<Outlook> outlooks_;
    ViewLists<PlotView> views_;
    std::vector<Mark> marks_;  ///< For each point.
    std::vector<Index> touched_points_;
    Heap<Task> tasks_;
    double key_ = 0;  ///< Of the task in hand.
    Index turns_ = 0;
    Work spent_ = 0;

    Place wanted_{};
    Index wanted_plot_ = none;
    Choice wanted_way_{};
    Plots::LandmarkCosts least_to_landmarks_{};  ///< From the wanted place.
    Plots::LandmarkCosts most_to_landmarks_{};
    TautWay taut_way_;
};

}  // namespace harrier::detail
