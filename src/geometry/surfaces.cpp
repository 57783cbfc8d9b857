#include "geometry/surfaces.hpp"

#include <algorithm>
#include <cassert>
#include "core/sort.hpp"

namespace harrier::detail {
namespace {

/// Welding may move both a surface's edge and a point on it, so this far outside still counts as on it.
constexpr double weld_margin = 2 * weld_reach;

Vec2 mean_of(const Ring& ring) {
    Vec2 sum;
    for (const Vec2 point : ring) sum += point;
    return sum / count(ring);
}

double height_of_rim(const Surface& surface, Vec2 point) {
    double least = infinity;
    double height = surface.heights[0];
    for (Index j = 0, i = count(surface.ring) - 1; j < count(surface.ring); i = j++) {
        const Vec2 a = surface.ring[i];
        const Vec2 b = surface.ring[j];
        const Vec2 nearest = nearest_on_segment(point, a, b);
        if (a == b || length_squared(nearest - point) >= least) continue;
        least = length_squared(nearest - point);
        const double share = dot(nearest - a, b - a) / length_squared(b - a);
        height = surface.heights[i] + (surface.heights[j] - surface.heights[i]) * share;
    }
    return height;
}

/// Where an outline overlaps a sheet.
struct Overlap {
    Index sheet = none;
    Ring ring;
    double gap = 0;  ///< In height.
    bool is_taken = false;
};

}  // namespace

double Surface::height_at(Vec2 point) const {
    assert(ring.size() >= 3 && heights.size() == ring.size());
    // A surface need not be plane. It is taken as a fan of triangles round its middle.
    const Vec2 middle = mean_of(ring);
    double middle_height = 0;
    for (const double height : heights) middle_height += height;
    middle_height /= count(heights);

    for (Index j = 0, i = count(ring) - 1; j < count(ring); i = j++) {
        const double whole = side(middle, ring[i], ring[j]);
        const double share_i = side(middle, point, ring[j]);
        const double share_j = side(middle, ring[i], point);
        if (whole <= 0 || share_i < 0 || share_j < 0 || share_i + share_j > whole) continue;
        return middle_height +
               (share_i * (heights[i] - middle_height) + share_j * (heights[j] - middle_height)) / whole;
    }
    return height_of_rim(*this, point);
}

bool Surface::holds(Vec2 point) const {
    bool is_inside = true;
    Vec2 a = ring.back();
    for (const Vec2 b : ring) {
        if (side(a, b, point) < 0) {
            if (length_squared(nearest_on_segment(point, a, b) - point) <= square(weld_margin)) return true;
            is_inside = false;
        }
        a = b;
    }
    return is_inside;
}

Surfaces::Surfaces(std::vector<Surface> surfaces, double tolerance)
    : surfaces_(std::move(surfaces)), tolerance_(tolerance) {
    std::vector<Box2> boxes;
    boxes.reserve(surfaces_.size());
    for (const Surface& surface : surfaces_) boxes.push_back(box_of(surface.ring).grown(weld_margin));
    tree_ = BoxTree(boxes);
}

bool Surfaces::meet(Index a, Index b, Vec2 point) const {
    return a == b || absolute(surfaces_[a].height_at(point) - surfaces_[b].height_at(point)) <= tolerance_;
}

Index Surfaces::sheet_at(Vec2 point, double height) const {
    Index nearest = none;
    double least = infinity;
    tree_.for_each_touching({point, point}, [&](Index sheet) {
        if (!surfaces_[sheet].holds(point)) return;
        const double gap = absolute(surfaces_[sheet].height_at(point) - height);
        if (gap >= least) return;
        least = gap;
        nearest = sheet;
    });
    return nearest;
}

std::vector<Index> Surfaces::sheets_under(const Ring& ring, double height, Allowance& allowance) const {
    std::vector<Overlap> overlaps;
    double least_gap = infinity;
    tree_.for_each_touching(box_of(ring), [&](Index sheet) {
        if (!allowance.spend(Allowance::item * count(ring))) return;
        Ring shared = intersect(ring, surfaces_[sheet].ring);
        if (shared.empty()) return;
        const Vec2 middle = mean_of(shared);
        tree_.for_each_touching({middle, middle}, [&](Index) { allowance.spend(Allowance::item); });
        if (!meet(sheet, std::max(sheet_at(middle, height), 0), middle)) return;
        const double gap = absolute(surfaces_[sheet].height_at(middle) - height);
        least_gap = min_of(least_gap, gap);
        overlaps.push_back({sheet, std::move(shared), gap});
    });
    sort_range(overlaps.begin(), overlaps.end(),
               [](const Overlap& a, const Overlap& b) { return a.sheet < b.sheet; });

    std::vector<const Overlap*> open;
    const auto take = [&](Overlap& overlap) {
        overlap.is_taken = true;
        open.push_back(&overlap);
    };
    for (Overlap& overlap : overlaps) {
        if (overlap.gap <= least_gap + tolerance_) take(overlap);
    }
    std::vector<Index> sheets;
    while (!open.empty() && !allowance.is_spent()) {
        const Overlap& from = *open.back();
        open.pop_back();
        sheets.push_back(from.sheet);
        for (const Vec2 point : from.ring) {
            tree_.for_each_touching({point, point}, [&](Index sheet) {
                const auto to =
                    std::partition_point(overlaps.begin(), overlaps.end(),
                                         [&](const Overlap& other) { return other.sheet < sheet; });
                allowance.spend(Allowance::sheet_test);
                if (to == overlaps.end() || to->sheet != sheet || to->is_taken) return;
                if (surfaces_[sheet].holds(point) && meet(from.sheet, sheet, point)) take(*to);
            });
        }
    }
    sort_range(sheets.begin(), sheets.end());
    return sheets;
}

}  // namespace harrier::detail
