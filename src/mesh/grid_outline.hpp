#pragma once

#include <harrier/level.hpp>

#include "geometry/drawing.hpp"

namespace harrier::detail {

/// A level's grid of cells, on its lattice.
class GridOutline {
public:
    GridOutline(const LevelDef& def, double lattice_step);

    /// How many corners the walls have.
    [[nodiscard]] Work count_corners() const;

    /// Adds the outline of the solid cells that overlap a box, as one wall.
    void draw(const Box2& box, Drawing& drawing) const;

private:
    [[nodiscard]] Vec2 corner(int x, int y) const;

    const Grid& grid_;
    Vec2 origin_;
    double cell_size_;
};

}  // namespace harrier::detail
