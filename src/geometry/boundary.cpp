#include "geometry/boundary.hpp"

#include <algorithm>

#include "core/sort.hpp"
#include "geometry/plane_sweep.hpp"

namespace harrier::detail {
namespace {

/// Carries winding numbers upward across one sheet's edges, and notes where its floor begins and ends.
class Classifier {
public:
    Classifier(const Arrangement& plane, std::span<const Layer> layers, Index sheet)
        : plane_(plane), layers_(layers), sheet_(sheet) {
        covers_.reserve(plane.edges.size());
    }

    /// Takes the edges in order. `below` is the one next under this. Returns the effort that it took.
    Work cross(const PlaneEdge& edge, Index below, Boundary& boundary) {
        const Cover under = below == none ? Cover{} : covers_[below];
        Cover over;
        over.windings = add_windings(under.windings, edge.labels.of(plane_.changes));
        over.is_floor = has_floor(over.windings);
        covers_.push_back(over);

        bool is_fenced = false;
        for (const Winding change : edge.labels.of(plane_.changes)) {
            if (layers_[change.layer].role != Role::fence) continue;
            is_fenced = is_fenced || (under.is_floor && !is_exempt(change.layer, under.windings)) ||
                        (over.is_floor && !is_exempt(change.layer, over.windings));
        }
        const Index first = count(boundary.rims);
        if (under.is_floor && (is_fenced || !over.is_floor))
            boundary.rims.push_back({sheet_, none, false, is_fenced});
        if (over.is_floor && (is_fenced || !under.is_floor))
            boundary.rims.push_back({sheet_, none, true, is_fenced});
        const Index added = count(boundary.rims) - first;
        const Index shift = count(boundary.points);
        if (added > 0) boundary.edges.push_back({edge.from + shift, edge.to + shift, {first, first + added}});
        return Allowance::small_edit * (over.windings.end - over.windings.first + Work{added} * added);
    }

private:
    /// What lies over a face: the layers that wind round it, and so whether it is floor.
    struct Cover {
        Range windings;
        bool is_floor = false;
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

    [[nodiscard]] bool is_exempt(Index layer, Range windings) const {
        if (layer + 1 == count(layers_) || layers_[layer + 1].role != Role::exemption) return false;
        for (const Winding winding : windings.of(windings_)) {
            if (winding.layer == layer + 1) return true;
        }
        return false;
    }

    [[nodiscard]] bool has_floor(Range windings) const {
        bool is_floor = false;
        for (const Winding winding : windings.of(windings_)) {
            const Role role = layers_[winding.layer].role;
            if (role == Role::wall && !is_exempt(winding.layer, windings)) return false;
            is_floor = is_floor || role == Role::floor || (role == Role::remainder && winding.turns > 0);
        }
        return is_floor;
    }

    const Arrangement& plane_;
    std::span<const Layer> layers_;
    Index sheet_;
    std::vector<Cover> covers_;  ///< Above each edge.
    std::vector<Winding> windings_;
};

void add_sheet(const Arrangement& plane, std::span<const Layer> layers, Index sheet, Boundary& boundary,
               Allowance& allowance) {
    Classifier classifier(plane, layers, sheet);
    sweep_plane(plane.points, plane.edges, [&](const SweepStop& stop) {
        Index below = stop.below;
        for (Index edge = stop.starting.first; edge < stop.starting.end && !allowance.is_spent(); ++edge) {
            allowance.spend(classifier.cross(plane.edges[edge], below, boundary));
            below = edge;
        }
    });
    boundary.points.insert(boundary.points.end(), plane.points.begin(), plane.points.end());
}

/// One sheet's part of a drawing.
struct Part {
    Index sheet = 0;
    std::vector<Segment> segments{};
    std::vector<Vec2> marks{};
};

/// By rising sheet. Also says which part each layer is in.
std::vector<Part> split_by_sheet(const Drawing& drawing, std::vector<Index>& parts_of_layers) {
    std::vector<Index> sheets;
    for (const Layer layer : drawing.layers) sheets.push_back(layer.sheet);
    sort_range(sheets.begin(), sheets.end());
    sheets.erase(std::unique(sheets.begin(), sheets.end()), sheets.end());
    std::vector<Part> parts(sheets.size());
    for (const Layer layer : drawing.layers) {
        const auto part = std::lower_bound(sheets.begin(), sheets.end(), layer.sheet) - sheets.begin();
        parts_of_layers.push_back(static_cast<Index>(part));
        parts[part].sheet = layer.sheet;
    }
    for (const Segment& segment : drawing.segments)
        parts[parts_of_layers[segment.layer]].segments.push_back(segment);
    return parts;
}

/// Has sheets bend the segments at which they join through the same marks.
void share_along_seams(const Drawing& drawing, std::span<const Index> parts_of_layers,
                       const Surfaces& surfaces, std::span<Part> parts, Allowance& allowance) {
    std::vector<Brink> brinks;
    for (const Segment& segment : drawing.segments) {
        const Layer layer = drawing.layers[segment.layer];
        if (layer.role != Role::remainder) continue;
        brinks.push_back(surfaces.brink_of(layer.sheet, segment.from, segment.to, segment.winding > 0,
                                           parts_of_layers[segment.layer]));
    }
    pair_brinks(brinks, surfaces.tolerance(), allowance);
    for (bool has_changed = true; has_changed && !allowance.is_spent();) {
        has_changed = false;
        for (const Brink& brink : brinks) {
            if (brink.partner == none || brink.partner == brink.owner) continue;
            has_changed |= share_marks({brink.from, brink.to}, parts[brink.owner].marks,
                                       parts[brink.partner].marks, allowance);
        }
    }
}

void pair_rims(Boundary& boundary, const Surfaces& surfaces, Allowance& allowance) {
    std::vector<Brink> brinks;
    for (const PlaneEdge& edge : boundary.edges) {
        const Rim& rim = boundary.rims[edge.labels.first];
        if (rim.is_fenced) continue;
        brinks.push_back(surfaces.brink_of(rim.sheet, boundary.points[edge.from], boundary.points[edge.to],
                                           rim.is_above, edge.labels.first));
    }
    pair_brinks(brinks, surfaces.tolerance(), allowance);
    for (const Brink& brink : brinks) boundary.rims[brink.owner].partner = brink.partner;
}

}  // namespace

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

Boundary find_boundary(const Drawing& drawing, const Surfaces& surfaces, Allowance& allowance) {
    std::vector<Index> parts_of_layers;
    std::vector<Part> parts = split_by_sheet(drawing, parts_of_layers);
    for (Part& part : parts) part.marks = mark_cells(part.segments, allowance);
    if (parts.size() > 1) share_along_seams(drawing, parts_of_layers, surfaces, parts, allowance);

    Boundary boundary;
    for (Part& part : parts) {
        add_sheet(snap_round(part.segments, std::move(part.marks), allowance), drawing.layers, part.sheet,
                  boundary, allowance);
    }
    if (parts.size() > 1) pair_rims(boundary, surfaces, allowance);
    if (allowance.is_spent()) return {};
    return boundary;
}

}  // namespace harrier::detail
