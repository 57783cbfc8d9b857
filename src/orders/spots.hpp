#pragma once

#include "orders/planner.hpp"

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

/// A nearby spot that meets a wish, out of a sample: along rays as long as `range`, and through the mesh
/// or on the waypoint graph. The decision must have its planner.
std::optional<Spot> find_spot(const Wish& wish, double range, const Decision& decision);

}  // namespace harrier::detail
