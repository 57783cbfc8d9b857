#pragma once

#include <span>
#include <vector>

#include "geometry/box_tree.hpp"
#include "geometry/ring.hpp"

namespace harrier::detail {

/// A convex, counterclockwise piece of a 3D level's ground. Heights are in the level's own unit.
struct Surface {
    Ring ring;
    std::vector<double> heights;

    /// Outside the ring, this is the height of the ring's nearest point.
    [[nodiscard]] double height_at(Vec2 point) const;

    /// Whether a point is inside, or beside it by no more than welding and rounding can move an edge.
    [[nodiscard]] bool holds(Vec2 point) const;
};

/// The ground of a 3D level. Each surface is a sheet of the mesh. A flat level has none.
class Surfaces {
public:
    Surfaces() = default;

    /// Heights that differ by `tolerance` or less count as the same.
    Surfaces(std::vector<Surface> surfaces, double tolerance);

    [[nodiscard]] bool empty() const { return surfaces_.empty(); }
    [[nodiscard]] std::span<const Surface> all() const { return surfaces_; }
    [[nodiscard]] const Surface& operator[](Index sheet) const { return surfaces_[sheet]; }
    [[nodiscard]] double tolerance() const { return tolerance_; }

    /// Whether two sheets have the same height at a point.
    [[nodiscard]] bool meet(Index a, Index b, Vec2 point) const;

    /// Of the sheets at a point, the one nearest in height, or `none`.
    [[nodiscard]] Index sheet_at(Vec2 point, double height) const;

    /// The sheets that an outline at some height lies on, sorted: the nearest in height, and those joined to
    /// them within the outline. An outline that overhangs a balcony thus leaves the floor below alone.
    [[nodiscard]] std::vector<Index> sheets_under(const Ring& ring, double height,
                                                  Allowance& allowance) const;

private:
    std::vector<Surface> surfaces_;
    BoxTree tree_;
    double tolerance_ = 0;
};

}  // namespace harrier::detail
