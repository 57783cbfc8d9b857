#pragma once

#include "crowd/grid.hpp"

// What `BodyGrid` shares with the kernels that do its work.
namespace harrier::detail {

struct GridLayout {
    GridLayout(const Survey& survey, const BodyGrid::Input& input);

    // Two more cells follow the real ones.
    [[nodiscard]] Index oversize_cell() const { return cells; }
    [[nodiscard]] Index unused_cell() const { return cells + 1; }

    Index count, cells, row;
    float reach, scale;
    bool has_oversize, has_masses, has_layers, has_heights, has_tall_bodies;
};

struct Sorting {
    BodyGrid::Input input;
    GridLayout layout;

    // By slot.
    GridEntry* entries;
    Index* cell_by_slot;

    // By place, as in `SortedBodies`.
    Index *slot, *cell;
    std::int32_t *x, *y, *rank;
    float *radius, *velocity_x, *velocity_y;
};

}  // namespace harrier::detail
