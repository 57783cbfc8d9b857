#include "geometry/boundary.hpp"

#include <algorithm>

#include "core/sort.hpp"
#include "geometry/plane_sweep.hpp"

namespace harrier::detail {
namespace {

bool contains(std::span<const Index> sheets, Index sheet) {
    return std::binary_search(sheets.begin(), sheets.end(), sheet);
}

/// Carries winding numbers upward across the edges, and notes where that changes which sheets have floor.
class Classifier {
public:
    Classifier(const Arrangement& plane, std::span<const Layer> layers, const Surfaces& surfaces)
        : plane_(plane), layers_(layers), surfaces_(surfaces) {
        covers_.reserve(plane.edges.size());
    }

    /// Takes the edges in order. `below` is the one next under this. Returns the effort that it took.
    Work cross(const PlaneEdge& edge, Index below, Boundary& boundary) {
        const Cover under = below == none ? Cover{} : covers_[below];
        Cover over;
        over.windings = add_windings(under.windings, edge.labels.of(plane_.changes));
        over.sheets = list_sheets(over.windings.of(windings_));
        covers_.push_back(over);

        const Index first = count(boundary.rims);
        list_fenced_sheets(edge);
        add_rims(under.sheets.of(sheets_), over.sheets.of(sheets_), false, boundary.rims);
        add_rims(over.sheets.of(sheets_), under.sheets.of(sheets_), true, boundary.rims);
        const Index added = count(boundary.rims) - first;
        if (added > 1) pair_rims(edge, std::span(boundary.rims).subspan(first));
        if (added > 0) boundary.edges.push_back({edge.from, edge.to, {first, first + added}});
        return Allowance::small_edit * (over.windings.end - over.windings.first + Work{added} * added);
    }

private:
    /// What lies over a face: the layers that wind round it, and so the sheets that have floor there.
    struct Cover {
        Range windings;
        Range sheets;
    };

    Range add_windings(Range old, std::span<const Winding> changes) {
        const Index first = count(windings_);
        const auto copy_layers_before = [&](Index layer) {
            while (old.first < old.end && windings_[old.first].layer < layer) {
                windings_.push_back(Winding(windings_[old.first++]));
            }
        };
        for (Winding change : changes) {
            if (layers_[change.layer].role == Role::fence) continue;
            copy_layers_before(change.layer);
            if (old.first < old.end && windings_[old.first].layer == change.layer) {
                change.turns += windings_[old.first++].turns;
            }
            if (change.turns != 0) windings_.push_back(change);
        }
        copy_layers_before(count(layers_));
        return {first, count(windings_)};
    }

    Range list_sheets(std::span<const Winding> windings) {
        closed_.clear();
        for (const Winding winding : windings) {
            if (layers_[winding.layer].role == Role::wall) closed_.push_back(layers_[winding.layer].sheet);
        }
        sort_range(closed_.begin(), closed_.end());
        const Index first = count(sheets_);
        for (const Winding winding : windings) {
            const auto [role, sheet] = layers_[winding.layer];
            const bool is_floor = role == Role::floor || (role == Role::remainder && winding.turns > 0);
            if (is_floor && !contains(closed_, sheet)) sheets_.push_back(sheet);
        }
        sort_range(sheets_.begin() + first, sheets_.end());
        sheets_.erase(std::unique(sheets_.begin() + first, sheets_.end()), sheets_.end());
        return {first, count(sheets_)};
    }

    void list_fenced_sheets(const PlaneEdge& edge) {
        closed_.clear();
        for (const Winding change : edge.labels.of(plane_.changes)) {
            if (layers_[change.layer].role == Role::fence) closed_.push_back(layers_[change.layer].sheet);
        }
        sort_range(closed_.begin(), closed_.end());
    }

    void add_rims(std::span<const Index> here, std::span<const Index> beyond, bool is_above,
                  std::vector<Rim>& rims) const {
        for (const Index sheet : here) {
            const bool is_fenced = contains(closed_, sheet);
            if (is_fenced || !contains(beyond, sheet)) rims.push_back({sheet, none, is_above, is_fenced});
        }
    }

    void pair_rims(const PlaneEdge& edge, std::span<Rim> rims) const {
        const auto is_free = [](const Rim& rim) { return !rim.is_fenced && rim.partner == none; };
        for (Rim& lower : rims) {
            for (Rim& upper : rims) {
                if (lower.is_above || !upper.is_above || !is_free(lower) || !is_free(upper)) continue;
                if (surfaces_.meet(lower.sheet, upper.sheet, plane_.points[edge.from]) &&
                    surfaces_.meet(lower.sheet, upper.sheet, plane_.points[edge.to])) {
                    lower.partner = upper.sheet;
                    upper.partner = lower.sheet;
                }
            }
        }
    }

    const Arrangement& plane_;
    std::span<const Layer> layers_;
    const Surfaces& surfaces_;
    std::vector<Cover> covers_;  ///< Above each edge.
    std::vector<Winding> windings_;
    std::vector<Index> sheets_;
    std::vector<Index> closed_;  ///< Scratch.
};

/// Joins edges that go straight on through a point that no other edge uses.
void straighten(Boundary& boundary) {
    std::vector<Index> degrees(boundary.points.size());
    for (const PlaneEdge& edge : boundary.edges) {
        ++degrees[edge.from];
        ++degrees[edge.to];
    }
    const auto goes_on = [&](const PlaneEdge& a, const PlaneEdge& b) {
        const auto rims_a = a.labels.of(boundary.rims);
        const auto rims_b = b.labels.of(boundary.rims);
        return side(boundary.points[a.from], boundary.points[a.to], boundary.points[b.to]) == 0 &&
               std::equal(rims_a.begin(), rims_a.end(), rims_b.begin(), rims_b.end());
    };
    std::vector<Index> arrivals(boundary.points.size(), none);
    Index kept = 0;
    for (const PlaneEdge edge : boundary.edges) {
        const Index last = arrivals[edge.from];
        if (last != none && degrees[edge.from] == 2 && goes_on(boundary.edges[last], edge)) {
            boundary.edges[last].to = edge.to;
            arrivals[edge.to] = last;
        } else {
            arrivals[edge.to] = kept;
            boundary.edges[kept++] = edge;
        }
    }
    boundary.edges.resize(kept);
}

}  // namespace

Boundary find_boundary(Arrangement plane, std::span<const Layer> layers, const Surfaces& surfaces,
                       Allowance& allowance) {
    Boundary boundary;
    Classifier classifier(plane, layers, surfaces);
    sweep_plane(plane.points, plane.edges, [&](const SweepStop& stop) {
        Index below = stop.below;
        for (Index edge = stop.starting.first; edge < stop.starting.end && !allowance.is_spent(); ++edge) {
            allowance.spend(classifier.cross(plane.edges[edge], below, boundary));
            below = edge;
        }
    });
    if (allowance.is_spent()) return {};
    boundary.points = std::move(plane.points);
    straighten(boundary);
    return boundary;
}

}  // namespace harrier::detail
