#include "mesh/grid_outline.hpp"

#include "core/vec3d.hpp"

namespace harrier::detail {
namespace {

struct Cells {
    int first = 0;
    int end = 0;

    [[nodiscard]] bool has(int cell) const { return cell >= first && cell < end; }
};

/// Draws one grid line as runs of wall. `rise` says whether a wall is on its left (1) or its right (-1).
template <class Rise, class Draw>
void trace_line(Cells cells, const Rise& rise, const Draw& draw) {
    int start = cells.first;
    int current = 0;
    for (int cell = cells.first; cell <= cells.end; ++cell) {
        const int next = rise(cell);
        if (next == current) continue;
        if (current > 0) draw(start, cell);
        if (current < 0) draw(cell, start);
        start = cell;
        current = next;
    }
}

}  // namespace

GridOutline::GridOutline(const LevelDef& def, double lattice_step)
    : grid_(def.grid),
      origin_(ground_of(def.grid.origin, def.up) / lattice_step),
      cell_size_(def.grid.cell_size / lattice_step) {}

Vec2 GridOutline::corner(int x, int y) const {
    return round_to_lattice(origin_ + Vec2{x * cell_size_, y * cell_size_});
}

Work GridOutline::count_corners() const {
    Work corners = 0;
    for (int y = 1; y < grid_.height; ++y) {
        for (int cell = y * grid_.width + 1; cell < (y + 1) * grid_.width; ++cell) {
            const auto differs = [&](int at) { return (grid_.solid[at] != 0) != (grid_.solid[at - 1] != 0); };
            const auto rises = [&](int at) {
                return (grid_.solid[at] != 0) != (grid_.solid[at - grid_.width] != 0);
            };
            const bool meets_upright = differs(cell) || differs(cell - grid_.width);
            corners += meets_upright && (rises(cell) || rises(cell - 1)) ? 1 : 0;
        }
    }
    return corners;
}

void GridOutline::draw(const Box2& box, Drawing& drawing) const {
    if (grid_.solid.empty()) return;
    const Vec2 low = (box.grown(1).low - origin_) / cell_size_;
    const Vec2 high = (box.grown(1).high - origin_) / cell_size_;
    const auto cell = [](double at, int cells) { return static_cast<int>(clamp(at, 0, cells)); };
    const Cells columns{cell(low.x, grid_.width), cell(high.x + 1, grid_.width)};
    const Cells rows{cell(low.y, grid_.height), cell(high.y + 1, grid_.height)};
    const auto solid = [&](int x, int y) {
        return columns.has(x) && rows.has(y) && grid_.solid[y * grid_.width + x] != 0 ? 1 : 0;
    };

    const Index layer = drawing.add_layer({Role::wall, 0});
    for (int y = rows.first; y <= rows.end; ++y) {
        trace_line(
            columns, [&](int x) { return solid(x, y) - solid(x, y - 1); },
            [&](int from, int to) { drawing.add_segment(layer, corner(from, y), corner(to, y)); });
    }
    for (int x = columns.first; x <= columns.end; ++x) {
        trace_line(
            rows, [&](int y) { return solid(x - 1, y) - solid(x, y); },
            [&](int from, int to) { drawing.add_segment(layer, corner(x, from), corner(x, to)); });
    }
}

}  // namespace harrier::detail
