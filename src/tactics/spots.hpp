#pragma once

#include "decision/planner.hpp"

namespace harrier::detail {

/// What makes a spot good to stand on.
class Wish {
public:
    [[nodiscard]] virtual bool is_met_at(Spot spot) const = 0;

    /// What passing a point counts as, in length, on top of the way to it.
    [[nodiscard]] virtual double penalty_at(Vec2 point) const = 0;

protected:
    Wish() = default;
    Wish(const Wish&) = default;
    Wish& operator=(const Wish&) = default;
    ~Wish() = default;
};

/// Where to look, besides the mesh's polygons or the waypoint graph's nodes.
struct Hints {
    double range = 0;  ///< Along rays this long.
    Spot center{};
    double radius = 0;  ///< If more than 0, on this circle.
};

/// A nearby spot that meets a wish, out of a sample. The decision must have its planner.
std::optional<Spot> find_spot(const Wish& wish, const Hints& hints, const Decision& decision);

}  // namespace harrier::detail
