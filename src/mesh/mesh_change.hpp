#pragma once

#include <optional>

#include "geometry/box_tree.hpp"
#include "mesh/mesh.hpp"

// What differs between two meshes of one kind of walker. All is judged by content and never by address, so a
// world that was restored finds the same.
namespace harrier::detail {

/// Whether they hold the same, under the same numbers.
bool are_alike(const Mesh& a, const Mesh& b);

/// Whether their levels differ in no more than areas and links.
bool have_same_source(const Mesh& a, const Mesh& b);

/// The place of another mesh that a place is, if its tile is the same in both.
std::optional<Place> in_same_tile(const Mesh& from, const Mesh& to, Place place);

/// The same, and otherwise whatever place lies there.
std::optional<Place> carry(const Mesh& from, const Mesh& to, Place place);

/// The tiles of a mesh that have ground, and are not so in another.
std::vector<Index> tiles_lost(const Mesh& from, const Mesh& to);

/// No way on either costs less than its ends' distance times this.
double least_weight_on(const Mesh& a, const Mesh& b);

/// The corner at a place, if it is a vertex of its polygon and has one.
Index corner_at(const Mesh& mesh, Place place);

/// The end of a mesh's link that stands for one of another mesh, at a place; or `none`.
Index link_end_like(const Mesh& mesh, Place place, const Mesh& other, Index end);

/// Where a mesh has changed. Both must outlive it.
class MeshChange {
public:
    MeshChange(const Mesh& before, const Mesh& after);

    [[nodiscard]] const Mesh& before() const { return before_; }
    [[nodiscard]] const Mesh& after() const { return after_; }

    [[nodiscard]] bool is_empty() const { return are_alike(before_, after_); }
    [[nodiscard]] bool touches(const Box2& box) const;
    /// Whether it may have spoiled, or bettered, a best way of that cost between two points.
    [[nodiscard]] bool bears_on(Vec2 from, Vec2 to, double cost) const;

private:
    const Mesh& before_;
    const Mesh& after_;
    BoxTree tiles_;
    double least_weight_ = 1;
};

}  // namespace harrier::detail
