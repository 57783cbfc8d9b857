#pragma once

#include "document.hpp"
#include "shapes.hpp"

namespace harrier::io::detail {

/// From the cell units of an isometric grid to pixels, with the top corner of cell (0, 0) at (`top`, 0).
Transform isometric_cells(Point cell_size, double top);

/// Where Tiled draws the cells and objects of a map, for each of its orientations.
class TiledLayout {
public:
    explicit TiledLayout(const Node& map);

    [[nodiscard]] Point cell_size() const { return cell_size_; }
    [[nodiscard]] bool is_orthogonal() const { return orientation_ == Orientation::orthogonal; }
    [[nodiscard]] bool is_isometric() const { return orientation_ == Orientation::isometric; }
    [[nodiscard]] bool is_hexagonal() const { return orientation_ == Orientation::hexagonal; }

    /// From the coordinates that objects are saved in.
    [[nodiscard]] const Transform& objects_to_pixels() const { return objects_; }

    /// Where the bottom left corner of a cell's picture goes.
    [[nodiscard]] Point picture_corner(int x, int y) const;

    /// The point in cell units. In a staggered map it may be one cell off.
    [[nodiscard]] Point to_cells(Point pixel) const { return cells_.inverse()(pixel); }

    /// Gives `add` polygons that together cover just the range's cells.
    void cover(CellRange range, const std::function<void(const Shape&)>& add) const;

private:
    enum class Orientation : std::uint8_t { orthogonal, oblique, isometric, staggered, hexagonal };

    void stagger(const Node& map);
    [[nodiscard]] bool is_staggered() const {
        return is_hexagonal() || orientation_ == Orientation::staggered;
    }
    /// Swaps x and y if columns are staggered, so that the rest can speak of rows.
    [[nodiscard]] Point as_rows(Point p) const { return staggers_columns_ ? Point{p.y, p.x} : p; }
    [[nodiscard]] Point staggered_corner(int x, int y) const;
    [[nodiscard]] Shape staggered_cell(int x, int y) const;

    Orientation orientation_ = Orientation::orthogonal;
    Point cell_size_;
    Transform cells_;
    Transform objects_;
    bool staggers_columns_ = false;
    bool shifts_even_ = false;
    double tip_ = 0;  ///< How far a staggered cell reaches in between those of the next row.
};

}  // namespace harrier::io::detail
