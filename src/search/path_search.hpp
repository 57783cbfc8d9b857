#pragma once

#include <span>
#include <vector>

#include "core/heap.hpp"
#include "search/gaze.hpp"
#include "search/guide.hpp"
#include "search/landmark_bound.hpp"
#include "search/path_search_pockets.hpp"
#include "search/wavefront.hpp"

namespace harrier::detail {

/// The shortest way between two places, found in slices. It keeps its memory from one search to the next.
/// It is A* over windows and corners, after Cui, Harabor and Grastien's Polyanya (IJCAI 2017).
/// A mesh's guide saves it most sweeps, and sharpens its estimates.
/// On a mesh with plots it is the cheapest way instead, and a wavefront finds it.
class PathSearch {
public:
    /// Makes room for searches on a mesh, so that they seldom allocate, and finds its dead ends. That takes
    /// time in proportion to the mesh, once; `start` does it for a mesh that it has not met.
    void reserve(const Mesh& mesh);

    /// The goal's region must be reachable from the start's. The mesh must outlive the search.
    void start(const Mesh& mesh, Place from, Place to);

    /// Searches until it is done or has spent `budget`, and returns what it spent. How a search is sliced
    /// changes nothing: `start`, then `advance(spent())`, brings a search half done back.
    Work advance(Work budget);

    [[nodiscard]] bool done() const { return done_; }
    [[nodiscard]] Work spent() const { return spent_; }

    /// Once done: the bends after the start, the last being the goal itself. Empty if there is no way.
    [[nodiscard]] std::span<const Bend> bends() const { return bends_; }

private:
    friend class Sweep<PathSearch>;

    /// The start, a corner or a link's exit, and one way to it.
    struct Root {
        Vec2 point{};
        double distance = 0;
        Index parent = none;
        Index mark = none;
        Index polygon = none;
        Index edge = none;  ///< Where a corner was seen, unless it was hopped to.
        Shadow shadow = Shadow::nowhere;
    };

    /// The shortest way yet to a corner or a link's end. It counts only in the search that stamped it.
    struct Mark {
        double distance = infinity;
        std::uint64_t stamp = 0;
    };

    struct Opened {
        Window window{};
        Index root = none;
    };

    /// A root or a window that waits its turn.
    struct Task {
        double estimate = 0;
        Index id = 0;  ///< In `windows_`, or the complement of a place in `roots_`.

        friend bool precedes(const Task& a, const Task& b) {
            return a.estimate != b.estimate ? a.estimate < b.estimate : a.id > b.id;
        }
    };

    struct Exit {
        Cone cone{};
        Index edge = none;
        Index next = none;
    };

    /// Bounds what links that cost less than their span can save.
    struct Shortcuts {
        double savings = 0;
        double onward = infinity;      ///< The least from any of their entrances to the goal.
        Vec2 low{infinity, infinity};  ///< With `high`, the box round their entrances.
        Vec2 high{-infinity, -infinity};
    };

    Work advance_wavefront(Work budget);
    void find_shortcuts();
    void set_out();
    void step();
    bool hop_on(const Root& root, Vec2 travel);
    void look_for_goal(const Viewpoint& from);
    void reach_goal();
    void finish();
    void queue(const Exit& exit);
    void queue(const Root& root);
    void cross_link(Index entrance);
    bool improve(Index mark, double distance);
    [[nodiscard]] double best_to(Index mark) const;
    [[nodiscard]] double estimate(Vec2 from, double on_foot) const;

    [[nodiscard]] bool is_open(Index edge) const {
        return pockets_[pockets_in_use_].leads_to(edge, goal_rank_);
    }
    void cover(Index polygon, const Cone& cone);
    void see(Index polygon, Index edge);
    void leave(Index edge, Index next, const Cone& cone) { exits_.push_back({cone, edge, next}); }

    const Mesh* mesh_ = nullptr;
    std::vector<Pockets> pockets_;  ///< One for each living mesh that it has met.
    std::size_t pockets_in_use_ = 0;
    Shortcuts shortcuts_;
    Guidance guidance_;
    LandmarkBound bound_;
    std::vector<Window> gaze_windows_;
    Place goal_{};  ///< On the lattice.
    Vec2 true_goal_{};
    std::uint32_t goal_rank_ = 0;

    std::vector<Mark> marks_;  ///< Corners, then link ends.
    std::uint64_t stamp_ = 0;
    std::vector<Root> roots_;
    std::vector<Opened> windows_;
    Heap<Task> tasks_;
    std::vector<Exit> exits_;  ///< Of the polygons just swept...
    Index root_ = none;        ///< ...from this root.

    Wavefront wavefront_;
    double shortest_ = infinity;
    Index last_root_ = none;
    std::vector<Bend> bends_;
    Work spent_ = 0;
    bool done_ = true;
};

}  // namespace harrier::detail
