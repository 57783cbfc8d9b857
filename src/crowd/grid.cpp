#include "crowd/grid.hpp"

#include <algorithm>
#include <utility>

#include "core/runs.hpp"
#include "crowd/kernels.hpp"

namespace harrier::detail {
namespace {

constexpr Index bodies_in_a_sorting_job = 4096;
constexpr Index fewest_cells = 16;

/// A power of two that divides the 2^20 cells after which coordinates wrap.
Index cells_for(Index bodies) {
    Index cells = fewest_cells;
    while (cells < bodies && cells < (1 << (32 - cell_bits))) cells *= 2;
    return cells;
}

/// Odd, so that a column of bodies spreads over all cells.
Index row_for(Index cells) { return static_cast<Index>(std::sqrt(static_cast<double>(cells))) | 1; }

/// How far `cell_start` runs on at each end.
Index margin_for(Index cells) { return row_for(cells) + 3; }

Index cell_of(std::uint32_t x, std::uint32_t y, Index row, Index cells) {
    const std::uint32_t unwrapped = (y >> cell_bits) * static_cast<std::uint32_t>(row) + (x >> cell_bits);
    return static_cast<Index>(unwrapped & static_cast<std::uint32_t>(cells - 1));
}

Spot spot_of(const Bodies& bodies, Index slot) {
    const auto aloft = std::partition_point(bodies.aloft.begin(), bodies.aloft.end(),
                                            [&](const Aloft& body) { return body.slot < slot; });
    return aloft != bodies.aloft.end() && aloft->slot == slot
               ? aloft->spot
               : Spot{bodies.position[slot], bodies.height[slot]};
}

/// The longest reach that the cells allow for.
float usual_reach(const Survey& survey) {
    const auto& longest = survey.longest_reaches;
    const float common = longest[std::min(most_oversize, (survey.count - 1) / 2)];
    const float usual =
        *std::find_if(longest.begin(), longest.end(), [&](float reach) { return reach <= 1.5f * common; });
    // Any finer, and the largest body would be too many grid units across.
    return static_cast<float>(max_of(usual, longest[0] / 64));
}

}  // namespace

GridLayout::GridLayout(const Survey& survey, const BodyGrid::Input& input)
    : count(survey.count),
      cells(cells_for(count)),
      row(row_for(cells)),
      reach(usual_reach(survey)),
      // The spare hundredth keeps rounding from finding a neighbor two cells away.
      scale(static_cast<float>(0.99 * cell_size / (reach + min_of(reach, survey.largest_radius)))),
      has_oversize(survey.longest_reaches[0] > reach),
      has_masses(survey.least_inverse_mass != survey.most_inverse_mass || survey.most_inverse_mass == 0 ||
                 survey.has_priorities),
      has_layers(survey.shared_layers == 0),
      has_heights(input.has_heights || input.has_tall_bodies),
      has_tall_bodies(input.has_tall_bodies) {}

void BodyGrid::reserve(Index slots) {
    grow(slots);
    inverse_mass_.reserve(x_.size());
    clout_.reserve(x_.size());
    layers_.reserve(x_.size());
    height_.reserve(x_.size());
    half_height_.reserve(x_.size());
}

void BodyGrid::grow(Index slots) {
    if (slots <= room_) return;
    room_ = slots;
    const Index cells = cells_for(slots);
    cell_start_.resize(cells + 2 * margin_for(cells));
    entries_.resize(slots + most_lanes);
    cell_by_slot_.resize(slots + most_lanes);
    const Index padded = slots + 2 * most_lanes;
    for (auto* array : {&cell_, &slot_, &x_, &y_, &rank_}) array->resize(padded);
    for (auto* array : {&radius_, &velocity_x_, &velocity_y_}) array->resize(padded);
}

Survey BodyGrid::survey(const Input& input, const Jobs& jobs) const {
    constexpr Index most_parts = 32;
    constexpr Index smallest_part = 2048;
    const auto survey_part = [&](Index begin, Index end) {
        Survey part;
        for_each_run(input.left_out, 0, begin, end,
                     [&](Index first, Index last) { kernels_->survey(input, first, last, part); });
        return part;
    };
    const Index slots = input.bodies.slots();
    if (!jobs.is_parallel()) return survey_part(0, slots);

    const Index grain = smallest_part + slots / most_parts;
    std::array<Survey, most_parts> parts;
    jobs.split(slots, grain, [&](Index begin, Index end) { parts[begin / grain] = survey_part(begin, end); });
    Survey whole;
    for (const Survey& part : parts) whole.add(part);
    return whole;
}

void BodyGrid::enter_aloft(const Bodies& bodies, const GridLayout& layout) {
    for (const Aloft& body : bodies.aloft) {
        GridEntry& entry = entries_[body.slot];
        entry.x = wrapped(body.spot.point.x * layout.scale);
        entry.y = wrapped(body.spot.point.y * layout.scale);
        Index& cell = cell_by_slot_[body.slot];
        if (cell < layout.cells) cell = cell_of(entry.x, entry.y, layout.row, layout.cells);
    }
}

SortedBodies BodyGrid::sort(const Input& input, const Jobs& jobs) {
    const Survey survey = this->survey(input, jobs);
    leaves_some_out_ = !input.left_out.empty();
    // Below this size, a radius in grid units would overflow.
    if (survey.count < 2 || survey.largest_radius < 1e-20f) return sorted_ = {};

    const Index slots = input.bodies.slots();
    if (slots > room_) grow(slots + 64 + slots / 32);
    const GridLayout layout(survey, input);
    if (layout.has_masses) inverse_mass_.resize(x_.size());
    if (layout.has_masses) clout_.resize(x_.size());
    if (layout.has_layers) layers_.resize(x_.size());
    if (layout.has_heights) height_.resize(x_.size());
    if (layout.has_tall_bodies) half_height_.resize(x_.size());
    const Sorting sorting{input,
                          layout,
                          entries_.data(),
                          cell_by_slot_.data(),
                          &slot_[most_lanes],
                          &cell_[most_lanes],
                          &x_[most_lanes],
                          &y_[most_lanes],
                          &rank_[most_lanes],
                          &radius_[most_lanes],
                          &velocity_x_[most_lanes],
                          &velocity_y_[most_lanes]};
    jobs.split(slots, bodies_in_a_sorting_job, [&](Index begin, Index end) {
        // Runs begin on whole vectors, so that none writes into another job's slots.
        for_each_run(input.left_out, 0, begin, end, [&](Index first, Index last) {
            kernels_->enter(sorting, first - first % most_lanes, last);
        });
    });
    enter_aloft(input.bodies, layout);
    order_by_cell(input, layout);
    jobs.split(layout.count, bodies_in_a_sorting_job, [&](Index begin, Index end) {
        kernels_->arrange(sorting, begin, end);
        copy_extras(input, layout, begin, end);
    });

    const float nobody = std::numeric_limits<float>::quiet_NaN();
    std::fill_n(radius_.begin(), most_lanes, nobody);
    std::fill_n(radius_.begin() + most_lanes + layout.count, most_lanes, nobody);
    sorted_ = view(layout);
    sorted_.lookout = input.lookout;
    cells_ = layout.cells;
    largest_in_cells_ = static_cast<float>(min_of(layout.reach, survey.largest_radius));
    return sorted_;
}

BodyGrid::CellBox BodyGrid::cells_near(Vec2 center, double radius) const {
    // So wide a box holds every cell, and its width still fits.
    constexpr double widest = 2048 * cell_size;
    const auto half =
        static_cast<std::uint32_t>(min_of((radius + largest_in_cells_) * sorted_.scale + 1, widest));
    const std::uint32_t x = wrapped(center.x * sorted_.scale) - half;
    const std::uint32_t y = wrapped(center.y * sorted_.scale) - half;
    const auto cells_across = [half](std::uint32_t from) {
        return static_cast<Index>((from % (1U << cell_bits) + 2 * half) >> cell_bits) + 1;
    };
    return {cell_of(x, y, sorted_.row, cells_), cells_across(x), cells_across(y)};
}

// A counting sort, which keeps each cell's bodies in order of slot.
void BodyGrid::order_by_cell(const Input& input, const GridLayout& layout) {
    const Index cells = layout.cells;
    const Index margin = margin_for(cells);
    const Index* cell_of_slot = cell_by_slot_.data();
    Index* slot_at = slot_.data() + most_lanes;
    Index* turn_in_cell = &rank_[most_lanes];    // It is free until the bodies are arranged.
    Index* start = cell_start_.data() + margin;  // At first, each cell's count.
    std::fill_n(start, cells + 2, 0);
    const Index slots = input.bodies.slots();
    for_each_with(input.left_out, 0, 0, slots,
                  [=](Index slot) { turn_in_cell[slot] = start[cell_of_slot[slot]]++; });
    Index total = 0;
    for (Index* group = start; group < start + cells; group += fewest_cells) {
        for (Index cell = 0; cell < fewest_cells; ++cell) total += std::exchange(group[cell], total);
    }
    start[layout.unused_cell()] = layout.count;
    start[layout.oversize_cell()] = total;
    for_each_with(input.left_out, 0, 0, slots,
                  [=](Index slot) { slot_at[start[cell_of_slot[slot]] + turn_in_cell[slot]] = slot; });
    // A vector that runs past the last body reads these.
    std::fill_n(slot_at + layout.count, most_lanes, slot_at[layout.count - 1]);

    const Index in_cells = start[cells];
    for (Index beyond = 1; beyond < margin; ++beyond) {
        start[-beyond] = start[cells - beyond] - in_cells;
        start[cells + beyond] = start[beyond] + in_cells;
    }
}

void BodyGrid::copy_extras(const Input& input, const GridLayout& layout, Index begin, Index end) {
    if (!layout.has_masses && !layout.has_layers && !layout.has_heights) return;
    const Bodies& bodies = input.bodies;
    for (Index place = most_lanes + begin; place < most_lanes + end; ++place) {
        const Index slot = slot_[place];
        const Shape& shape = bodies.shape[slot];
        if (layout.has_masses)
            inverse_mass_[place] =
                shape.inverse_mass * (shape.moved_by == MovedBy::game ? games_share_of_push : 1);
        if (layout.has_masses) clout_[place] = clout_of(shape);
        if (layout.has_layers)
            layers_[place] =
                static_cast<std::int32_t>(std::uint32_t{shape.collides_with} << 16 | shape.layers);
        if (!layout.has_heights) continue;
        Girth girth{spot_of(bodies, slot).height};
        if (layout.has_tall_bodies) {
            girth = girth_of(input.bodies, slot, girth.middle);
            half_height_[place] = girth.half_height * layout.scale;
        }
        height_[place] = girth.middle * layout.scale;
    }
}

SortedBodies BodyGrid::view(const GridLayout& layout) {
    const Index* cell_start = cell_start_.data() + margin_for(layout.cells);
    return {.count = layout.count,
            .in_cells = cell_start[layout.cells],
            .row = layout.row,
            .scale = layout.scale,
            .cell_start = cell_start,
            .cell = &cell_[most_lanes],
            .slot = &slot_[most_lanes],
            .x = &x_[most_lanes],
            .y = &y_[most_lanes],
            .radius = &radius_[most_lanes],
            .velocity_x = &velocity_x_[most_lanes],
            .velocity_y = &velocity_y_[most_lanes],
            .rank = &rank_[most_lanes],
            .inverse_mass = layout.has_masses ? &inverse_mass_[most_lanes] : nullptr,
            .clout = layout.has_masses ? &clout_[most_lanes] : nullptr,
            .layers = layout.has_layers ? &layers_[most_lanes] : nullptr,
            .height = layout.has_heights ? &height_[most_lanes] : nullptr,
            .half_height = layout.has_tall_bodies ? &half_height_[most_lanes] : nullptr};
}

}  // namespace harrier::detail
