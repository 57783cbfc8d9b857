#pragma once

#include "geometry/box.hpp"

namespace harrier::detail {

/// Opposite sides differ in their lowest bit.
enum TileSide : std::uint8_t { west, east, south, north };
inline constexpr int tile_sides = 4;

/// Square tiles over a box, in lattice steps, numbered row by row. The outermost are cut or stretched to its
/// sides.
struct TileGrid {
    Box2 bounds;
    Vec2 origin;  ///< Where the first tile would start, if it were square.
    double size = 1;
    Index columns = 1;
    Index rows = 1;

    TileGrid() = default;
    TileGrid(const Box2& box, double tile_size) : TileGrid(box, tile_size, box) {}
    /// With only as many tiles as would cover a part of the box.
    TileGrid(const Box2& box, double tile_size, const Box2& part)
        : bounds(box),
          origin(part.low),
          size(tile_size),
          columns(static_cast<Index>((part.size().x - 1) / size) + 1),
          rows(static_cast<Index>((part.size().y - 1) / size) + 1) {}

    [[nodiscard]] Index tile_count() const { return columns * rows; }

    /// For two over the same box.
    [[nodiscard]] bool is_like(const TileGrid& other) const {
        return origin == other.origin && size == other.size && columns == other.columns && rows == other.rows;
    }

    [[nodiscard]] Box2 box(Index tile) const {
        const auto corner = [&](Index column, Index row) {
            return Vec2{column == 0         ? bounds.low.x
                        : column == columns ? bounds.high.x
                                            : origin.x + size * column,
                        row == 0      ? bounds.low.y
                        : row == rows ? bounds.high.y
                                      : origin.y + size * row};
        };
        return {corner(tile % columns, tile / columns), corner(tile % columns + 1, tile / columns + 1)};
    }

    [[nodiscard]] Index neighbor(Index tile, int toward) const {
        switch (toward) {
            case west: return tile % columns > 0 ? tile - 1 : none;
            case east: return tile % columns + 1 < columns ? tile + 1 : none;
            case south: return tile >= columns ? tile - columns : none;
            default: return tile + columns < tile_count() ? tile + columns : none;
        }
    }

    [[nodiscard]] Index nearest_tile(Vec2 point) const {
        const Vec2 at = (point - origin) / size;
        return static_cast<Index>(clamp(at.y, 0, rows - 1)) * columns +
               static_cast<Index>(clamp(at.x, 0, columns - 1));
    }

    /// Visits the tiles within a step of a box, in order.
    template <class Visit>
    void for_each_near(const Box2& box, const Visit& visit) const {
        if (!box.grown(1).touches(bounds)) return;
        const Vec2 low = (box.grown(1).low - origin) / size;
        const Vec2 high = (box.grown(1).high - origin) / size;
        const auto cell = [](double at, Index cells) { return static_cast<Index>(clamp(at, 0, cells - 1)); };
        for (Index row = cell(low.y, rows); row <= cell(high.y, rows); ++row) {
            for (Index column = cell(low.x, columns); column <= cell(high.x, columns); ++column) {
                visit(row * columns + column);
            }
        }
    }
};

}  // namespace harrier::detail
