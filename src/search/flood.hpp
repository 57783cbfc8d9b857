#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/heap.hpp"
#include "geometry/box.hpp"
#include "search/chart.hpp"
#include "search/sweep.hpp"
#include "search/view_lists.hpp"
#include "search/wavefront.hpp"

namespace harrier::detail {

/// Room is kept for this many sources, which is the players of a co-op game.
inline constexpr std::size_t usual_sources = 8;

/// The shortest ways to the nearest of some fixed sources, found in order of distance. Each corner learns
/// its way, and each polygon the cones in which it is seen from such corners. On a mesh with plots, a
/// wavefront finds the cheapest ways instead: each of its turns counts as a node, and all distances are
/// costs.
///
/// A flood only ever appends, so it can be wound back and replayed at next to no cost.
class Flood {
public:
    /// Whether its ways lead to the sources, or from them. They differ at one-way links.
    enum class Direction : std::uint8_t { inward, outward };

    Flood() = default;
    explicit Flood(Direction direction) : direction_(direction) {}

    /// Makes room for about `usual` work on a mesh. A flood that turns out large makes room for the `most`.
    void reserve(const Mesh& mesh, Work usual, Work most);

    /// Starts over. What it has found is kept for replay if the mesh and the sources are the same.
    void begin(const Mesh& mesh, std::span<const Source> sources);
    [[nodiscard]] bool holds(const Mesh& mesh, std::span<const Source> sources) const;

    /// Floods until the frontier is past `reach` or it has spent `budget`, and returns what it spent.
    Work advance(double reach, Work budget);

    /// Goes back or on to where that many nodes were settled.
    void seek(Index settled);

    /// Only for as long as that lives.
    [[nodiscard]] const Mesh& mesh() const { return *mesh_; }
    [[nodiscard]] std::span<const Source> sources() const { return sources_; }
    [[nodiscard]] Index settled() const { return settled_; }
    [[nodiscard]] Work spent() const { return spent_before(settled_); }

    /// All ways shorter than this are known.
    [[nodiscard]] double frontier() const { return frontier_; }
    [[nodiscard]] bool is_complete() const { return frontier_ == infinity; }
    [[nodiscard]] bool has_passed(double reach) const { return frontier_ > reach || is_complete(); }

    /// Where the frontier was after some work, and the reverse. Both stop at the present.
    [[nodiscard]] double frontier_after(Work work) const;
    [[nodiscard]] Work work_to_pass(double reach) const;

    /// Not on a mesh with plots.
    [[nodiscard]] bool has_touched(Index polygon) const {
        return !views_.of(polygon).empty() && views_.of(polygon).front().node < settled_;
    }
    /// Whether the ways that it has found, of up to some length, may be otherwise on another mesh.
    [[nodiscard]] bool is_outdated_by(const Mesh& other, double reach) const;

    /// A box round all of a polygon whose ways are no longer than `reach`. It must have touched it.
    [[nodiscard]] Box2 box_within(Index polygon, double reach) const;

    /// Empty past the frontier.
    [[nodiscard]] std::optional<Lead> look_up(Place place) const;
    [[nodiscard]] Lead after(Index node) const;

    std::shared_ptr<const Chart> chart;  ///< Its owner's hold on its mesh.

private:
    friend class Sweep<Flood>;

    /// A source, a corner or a link's entrance whose way is settled.
    struct Node {
        float x = 0;  ///< On the lattice.
        float y = 0;
        double distance = 0;   ///< To the source's lattice point.
        double remaining = 0;  ///< To the source itself.
        Work spent = 0;        ///< By the whole flood, once this was swept.
        Index next = none;
        Index index = none;
        Index source = none;  ///< In `sources_`.
        Bend::Kind kind = Bend::Kind::end;

        [[nodiscard]] Vec2 point() const { return {x, y}; }
    };

    /// A cone in which a node sees a polygon. The rays are in lattice steps.
    struct View {
        std::int32_t right_x, right_y, left_x, left_y;
        Index node;
    };

    struct Candidate {
        double distance = 0;
        Index mark = none;
        Index next = none;
        Index polygon = none;
        Index edge = none;  ///< Where a corner was seen.

        friend bool precedes(const Candidate& a, const Candidate& b) {
            return a.distance != b.distance ? a.distance < b.distance : a.mark < b.mark;
        }
    };

    void make_room(const Mesh& mesh, Work work);
    [[nodiscard]] bool is_out_of_range(Vec2 point) const;
    [[nodiscard]] Index first_node(Place place) const;
    [[nodiscard]] Lead lead(Vec2 from, Index node) const;
    void settle_next();
    void take_wavefront_turn();
    void settle_source(Index source);
    void settle(const Candidate& candidate);
    void drain(Sweep<Flood>& sweep);
    void see_link_end(Index end);
    bool improve(Index mark, double distance);
    [[nodiscard]] double best_to(Index corner) const { return corner == none ? infinity : marks_[corner]; }
    [[nodiscard]] Work spent_before(Index node) const { return node == 0 ? 0 : nodes_[node - 1].spent; }
    [[nodiscard]] double frontier_before(Index node) const;

    [[nodiscard]] bool is_open(Index edge) const { return mesh_->edges[edge].neighbor != none; }
    void cover(Index polygon, const Cone& cone);
    void see(Index polygon, Index edge);
    void leave(Index edge, Index next, const Cone& cone);

    Direction direction_ = Direction::inward;
    const Mesh* mesh_ = nullptr;
    MeshIdentity identity_;
    double steps_per_unit_ = 1;
    Work most_work_ = INT32_MAX;
    std::vector<Source> sources_;

    std::vector<Node> nodes_;  ///< By rising distance. The last is the root of the sweep under way.
    ViewLists<View> views_;
    std::vector<double> marks_;  ///< The shortest way yet from each corner, then from each link end.
    std::vector<Index> touched_marks_;
    Heap<Candidate> candidates_;
    std::vector<Window> windows_;
    Wavefront wavefront_;

    Index settled_ = 0;  ///< How many of `nodes_` count.
    double frontier_ = 0;
};

}  // namespace harrier::detail
