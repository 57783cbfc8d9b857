#include "tiled_layout.hpp"

#include "text/text.hpp"

#include <algorithm>
#include <cmath>

namespace harrier::io::detail {

Transform isometric_cells(Point cell_size, double top) {
    const Point half = cell_size * 0.5;
    return {half, {-half.x, half.y}, {top, 0}};
}

TiledLayout::TiledLayout(const Node& map)
    : cell_size_{map["tilewidth"].number(), map["tileheight"].number()} {
    if (cell_size_.x < 1 || cell_size_.y < 1) map.refuse("a tile's width and height must be at least 1");
    const std::string_view name = map["orientation"].text();
    cells_ = Transform::scale(cell_size_);
    if (name == "isometric") {
        orientation_ = Orientation::isometric;
        cells_ = isometric_cells(cell_size_, std::floor(map["height"].number(0) * cell_size_.x / 2));
        // Along both of the grid's axes, objects count a cell as one tile height.
        objects_ = Transform::scale({1 / cell_size_.y, 1 / cell_size_.y}).then(cells_);
    } else if (name == "oblique") {
        orientation_ = Orientation::oblique;
        const Point skew = map.point("skewx", "skewy");
        cells_ = {{cell_size_.x, skew.y}, {skew.x, cell_size_.y}};
        objects_ = {{1, skew.y / cell_size_.x}, {skew.x / cell_size_.y, 1}};
    } else if (name == "staggered" || name == "hexagonal") {
        orientation_ = name == "staggered" ? Orientation::staggered : Orientation::hexagonal;
        stagger(map);
    } else if (!name.empty() && name != "orthogonal") {
        map.refuse("the orientation " + in_quotes(name) +
                   " is none of orthogonal, isometric, staggered, hexagonal and oblique");
    }
    if (cells_.determinant() == 0) map.refuse("the cells have no area");
}

// Tiled lays these out in whole pixels, so it rounds odd sizes down.
void TiledLayout::stagger(const Node& map) {
    staggers_columns_ = map["staggeraxis"].text() == "x";
    shifts_even_ = map["staggerindex"].text() == "even";
    const Point size = as_rows(cell_size_);
    const double side = is_hexagonal() ? map["hexsidelength"].number(0) : 0;
    if (side < 0 || side > size.y) map.refuse("\"hexsidelength\" must be from 0 to the size of a tile");
    tip_ = std::floor((size.y - side) / 2);
    const double width = 2 * std::floor(size.x / 2);
    cell_size_ = as_rows({width, side + 2 * tip_});
    cells_ = Transform::scale(as_rows({width, side + tip_}));
}

Point TiledLayout::staggered_corner(int x, int y) const {
    const bool shifted = ((staggers_columns_ ? x : y) % 2 == 0) == shifts_even_;
    return cells_(Point{1.0 * x, 1.0 * y} + as_rows({shifted ? 0.5 : 0, 0}));
}

Shape TiledLayout::staggered_cell(int x, int y) const {
    const auto [width, height] = as_rows(cell_size_);
    Shape cell{{{width / 2, 0},
                {width, tip_},
                {width, height - tip_},
                {width / 2, height},
                {0, height - tip_},
                {0, tip_}},
               true};
    cell.points.erase(std::unique(cell.points.begin(), cell.points.end()), cell.points.end());
    return cell.moved({as_rows({1, 0}), as_rows({0, 1}), staggered_corner(x, y)});
}

Point TiledLayout::picture_corner(int x, int y) const {
    if (is_staggered()) return staggered_corner(x, y) + Point{0, cell_size_.y};
    if (is_isometric()) return cells_({1.0 * x, 1.0 * y}) + Point{-cell_size_.x / 2, cell_size_.y};
    return cells_({1.0 * x, y + 1.0});
}

void TiledLayout::cover(CellRange range, const std::function<void(const Shape&)>& add) const {
    if (!is_staggered()) {
        add(rectangle(range.box()).moved(cells_));
        return;
    }
    // The cells along the edge make the zigzag, and one rectangle fills the rest.
    for (int y = 0; y < range.height; ++y) {
        const int stride = y == 0 || y == range.height - 1 ? 1 : std::max(range.width - 1, 1);
        for (int x = 0; x < range.width; x += stride) add(staggered_cell(range.x + x, range.y + y));
    }
    if (range.width > 2 && range.height > 2) {
        const Point inset = as_rows({as_rows(cell_size_).x / 2, tip_});
        add(rectangle({cells_(range.box().low) + inset, cells_(range.box().high)}));
    }
}

}  // namespace harrier::io::detail
