#include "search/cells.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/sort.hpp"
#include "mesh/mesh_query.hpp"
#include "mesh/mesh_walls.hpp"

namespace harrier::detail {
namespace {

/// Grids are shifted by this odd share of a square, so that walls seldom run along their lines.
constexpr double grid_shift = 0.381966;

/// A world has few sizes of body. With more grids than this, all are forgotten.
constexpr Index most_grids = 16;

constexpr Index fewest_buckets = 1024;

/// A cell's share of its square is judged from this many points each way.
constexpr int samples_across = 4;

constexpr std::array<Square, 4> steps_toward{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

/// The answer is the same for either order of the ends, so that two polygons agree on their edge.
bool segment_touches(Vec2 a, Vec2 b, const Box2& box) {
    if (!box.touches(box_of(a, b))) return false;
    if (before(b, a)) std::swap(a, b);
    const Vec2 half = box.size() / 2;
    return absolute(side(a, b, box.center())) <= absolute(b.x - a.x) * half.y + absolute(b.y - a.y) * half.x;
}

/// The box may be flat, as a square's border is.
bool polygon_touches(const Mesh& mesh, Index polygon, const Box2& box) {
    const Vec2 half = box.size() / 2;
    const MeshPolygon& shape = mesh.polygons[polygon];
    Box2 bounds;
    for (EdgeOf at{polygon, shape.first_edge}; at.edge < shape.end_edge; ++at.edge) {
        const Vec2 a = start_of(mesh, at);
        const Vec2 b = end_of(mesh, at);
        const double reach = absolute(b.x - a.x) * half.y + absolute(b.y - a.y) * half.x;
        if (side(a, b, box.center()) < -reach) return false;
        bounds.add(a);
    }
    return bounds.touches(box);
}

Box2 border_of(Box2 box, Index toward) {
    if (toward == 0) box.high.x = box.low.x;
    if (toward == 1) box.low.x = box.high.x;
    if (toward == 2) box.high.y = box.low.y;
    if (toward == 3) box.low.y = box.high.y;
    return box;
}

}  // namespace

void Cells::reserve(Index cells) {
    grids_.reserve(most_grids);
    cells_.reserve(cells);
    sides_.reserve(5 * cells);
    pieces_.reserve(2 * cells);
    buckets_.reserve(std::bit_ceil(static_cast<unsigned>(std::max(2 * cells, fewest_buckets))));
}

void Cells::clear() {
    grids_.clear();
    cells_.clear();
    sides_.clear();
    pieces_.clear();
    buckets_.clear();
}

void Cells::use(const std::shared_ptr<const Mesh>& mesh, double width) {
    for (grid_ = 0; grid_ < count(grids_); ++grid_) {
        if (grids_[grid_].mesh == mesh && grids_[grid_].width == width) return;
    }
    if (count(grids_) == most_grids) clear();
    if (buckets_.empty()) buckets_.assign(fewest_buckets, none);
    grid_ = count(grids_);
    grids_.push_back({mesh, width});
}

Square Cells::square_at(Vec2 point) const {
    const auto line_before = [&](double along) {
        return static_cast<std::int32_t>(std::floor(clamp(along / width() - grid_shift, -0x1p30, 0x1p30)));
    };
    return {line_before(point.x), line_before(point.y)};
}

Box2 Cells::box(Square square) const {
    const auto corner = [&](int step) {
        return Vec2{square.x + step + grid_shift, square.y + step + grid_shift} * width();
    };
    return {corner(0), corner(1)};
}

Index Cells::at(Place place) { return find(square_at(place.point), place.polygon); }

std::size_t Cells::bucket(const Piece& piece) const {
    // Squares in a row get buckets in a row, which is kind to the cache.
    const auto bits = [](Index number) { return static_cast<std::uint32_t>(number); };
    const std::uint32_t rest = bits(piece.square.y) * 0x9e3779b1 + bits(piece.polygon) * 0x85ebca6b;
    return (bits(piece.square.x) + (rest >> 8) + bits(piece.grid)) & (buckets_.size() - 1);
}

Index Cells::look_up(Square square, Index polygon) const {
    for (Index at = buckets_[bucket({square, polygon, grid_})]; at != none; at = pieces_[at].next_in_bucket) {
        const Piece& piece = pieces_[at];
        if (piece.square == square && piece.polygon == polygon && piece.grid == grid_) return piece.cell;
    }
    return none;
}

Index Cells::find(Square square, Index polygon) {
    const Index cell = look_up(square, polygon);
    return cell != none ? cell : make(square, polygon);
}

Index Cells::make(Square square, Index polygon) {
    const Index first = count(pieces_);
    const auto add_piece = [&](Index some) {
        const auto is_it = [&](const Piece& piece) { return piece.polygon == some; };
        if (std::none_of(pieces_.begin() + first, pieces_.end(), is_it))
            pieces_.push_back({square, some, grid_, size()});
    };
    add_piece(polygon);
    const Box2 bounds = box(square);
    for (Index piece = first; mesh() != nullptr && piece < count(pieces_); ++piece) {
        const MeshPolygon& shape = mesh()->polygons[pieces_[piece].polygon];
        for (EdgeOf at{pieces_[piece].polygon, shape.first_edge}; at.edge < shape.end_edge; ++at.edge) {
            if (!is_wall(*mesh(), at) && segment_touches(start_of(*mesh(), at), end_of(*mesh(), at), bounds))
                add_piece(mesh()->edges[at.edge].neighbor);
        }
    }
    sort_range(pieces_.begin() + first, pieces_.end(),
               [](const Piece& a, const Piece& b) { return a.polygon < b.polygon; });
    list_pieces(first);

    Cell cell{.square = square, .place = {bounds.center(), polygon}, .share = 1, .first_piece = first};
    if (mesh() != nullptr && room_in_polygon(*mesh(), cell.place) < length(bounds.size()) / 2) measure(cell);
    cells_.push_back(cell);
    return size() - 1;
}

/// Puts the pieces from `first` on into the hash table.
void Cells::list_pieces(Index first) {
    if (pieces_.size() > buckets_.size()) {
        buckets_.assign(std::bit_ceil(pieces_.size()), none);
        first = 0;
    }
    for (Index piece = first; piece < count(pieces_); ++piece)
        pieces_[piece].next_in_bucket = std::exchange(buckets_[bucket(pieces_[piece])], piece);
}

/// Finds the place and the share of the newest cell.
void Cells::measure(Cell& cell) const {
    const Box2 bounds = box(cell.square);
    double least = infinity;
    int held = 0;
    for (const Piece& piece : std::span(pieces_).subspan(cell.first_piece)) {
        const Vec2 nearest = nearest_in_polygon(*mesh(), piece.polygon, bounds.center());
        if (const double gap = length_squared(nearest - bounds.center()); gap < least) {
            least = gap;
            cell.place = {nearest, piece.polygon};
        }
        for (int row = 0; row < samples_across; ++row) {
            for (int column = 0; column < samples_across; ++column) {
                const Vec2 offset = Vec2{column + 0.5, row + 0.5} * (width() / samples_across);
                held += holds(*mesh(), piece.polygon, bounds.low + offset) ? 1 : 0;
            }
        }
    }
    cell.share = static_cast<float>(min_of(held / square(samples_across), 1));
}

void Cells::find_sides(Index cell) {
    const Index first = count(sides_);
    const Square own = cells_[cell].square;
    const Box2 bounds = box(own);
    for (Index piece = cells_[cell].first_piece; piece < count(pieces_) && pieces_[piece].cell == cell;
         ++piece) {
        const Index polygon = pieces_[piece].polygon;
        for (Index toward = 0; toward < CellSide::first_link; ++toward) {
            if (mesh() != nullptr && !polygon_touches(*mesh(), polygon, border_of(bounds, toward))) continue;
            const Index other =
                find({own.x + steps_toward[toward].x, own.y + steps_toward[toward].y}, polygon);
            const auto is_it = [&](CellSide known) {
                return known.cell == other && known.toward < CellSide::first_link;
            };
            if (std::none_of(sides_.begin() + first, sides_.end(), is_it)) sides_.push_back({other, toward});
        }
        if (mesh() == nullptr) continue;
        const std::vector<LinkEnd>& ends = mesh()->link_ends;
        for (Index end = mesh()->polygons[polygon].first_link_end; end != none;
             end = ends[end].next_in_polygon) {
            if (ends[end ^ 1].can_enter && square_at(ends[end].place.point) == own)
                sides_.push_back({at(ends[end ^ 1].place), CellSide::first_link + (end ^ 1)});
        }
    }
    cells_[cell].first_side = first;
    cells_[cell].end_side = count(sides_);
}

}  // namespace harrier::detail
