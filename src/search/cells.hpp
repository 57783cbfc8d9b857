#pragma once

#include <span>
#include <vector>

#include "geometry/box.hpp"
#include "mesh/mesh.hpp"

namespace harrier::detail {

/// A square of a grid, by its column and row.
struct Square {
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend constexpr bool operator==(Square, Square) = default;
};

/// The ground within one square that hangs together. A thin wall or a second floor makes two cells of it.
struct Cell {
    Square square{};
    Place place{};    ///< The nearest to the middle of the square.
    float share = 0;  ///< About how much of the square it covers.
    Index first_piece = none;
    Index first_side = none;  ///< `none` until someone has asked for its sides.
    Index end_side = none;
};

/// Where a way can come into a cell from.
struct CellSide {
    /// Toward the other cell: 0 to 3 for -x, +x, -y and +y; or `first_link` plus the entrance of a link.
    static constexpr Index first_link = 4;

    Index cell = none;
    Index toward = 0;
};

/// Meshes and the open plane, cut by square grids. Cells are made when first asked for, so a search pays only
/// for the ground that it covers. This is a cache: nothing may depend on the number of a cell.
class Cells {
public:
    void reserve(Index cells);
    /// Forgets all cells, and lets go of their meshes.
    void clear();
    [[nodiscard]] Index size() const { return count(cells_); }

    /// Chooses the grid that the calls below are about. A null mesh is the open plane.
    void use(const std::shared_ptr<const Mesh>& mesh, double width);
    [[nodiscard]] const Mesh* mesh() const { return grids_[grid_].mesh.get(); }
    [[nodiscard]] double width() const { return grids_[grid_].width; }

    Index at(Place place);
    /// `none` if it has not been made.
    [[nodiscard]] Index known_at(Place place) const { return look_up(square_at(place.point), place.polygon); }
    /// In a fixed order. They stand until the next call.
    std::span<const CellSide> sides(Index cell) {
        if (cells_[cell].first_side == none) find_sides(cell);
        return {sides_.data() + cells_[cell].first_side, sides_.data() + cells_[cell].end_side};
    }

    const Cell& operator[](Index cell) const { return cells_[cell]; }
    [[nodiscard]] Square square_at(Vec2 point) const;
    [[nodiscard]] Box2 box(Square square) const;

private:
    struct Grid {
        std::shared_ptr<const Mesh> mesh;
        double width = 0;
    };

    /// The part of one polygon that lies in one square. A cell's pieces follow each other, by rising polygon.
    struct Piece {
        Square square{};
        Index polygon = none;
        Index grid = none;
        Index cell = none;
        Index next_in_bucket = none;
    };

    [[nodiscard]] std::size_t bucket(const Piece& piece) const;
    [[nodiscard]] Index look_up(Square square, Index polygon) const;
    Index find(Square square, Index polygon);
    Index make(Square square, Index polygon);
    void list_pieces(Index first);
    void measure(Cell& cell) const;
    void find_sides(Index cell);

    std::vector<Grid> grids_;
    Index grid_ = none;
    std::vector<Cell> cells_;
    std::vector<CellSide> sides_;
    std::vector<Piece> pieces_;
    std::vector<Index> buckets_;  ///< A hash table of the pieces. Its size is a power of two.
};

}  // namespace harrier::detail
