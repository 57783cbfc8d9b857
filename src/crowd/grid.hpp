#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "agents/agents.hpp"
#include "core/jobs.hpp"
#include "crowd/survey.hpp"

namespace harrier::detail {

/// No vector has more lanes. Sorted arrays have this much padding at each end, whose radius is not a number.
inline constexpr Index most_lanes = 16;

/// Sorted lengths are in grid units, this many to a cell, so that no rule depends on the game's unit.
inline constexpr int cell_bits = 12;
inline constexpr float cell_size = 1 << cell_bits;

/// The low 32 bits of the nearest whole number, which the sum leaves at the end of its mantissa.
inline std::int32_t wrapped(double coordinate) {
    return static_cast<std::int32_t>(bits_as<std::uint64_t>(coordinate + 0x1.8p52));
}

/// A sorted rank is a float's bits, which sort as it does, or else `immovable_order`.
inline constexpr std::int32_t immovable_order = -2;
/// The last of those bits says instead that the body is at the edge of its polygon, which may be a wall.
inline constexpr std::int32_t at_edge_bit = 1;
/// And the one before it, that the body has far to go, and if it anticipates, a corner to get round.
inline constexpr std::int32_t horde_bit = 2;

/// The game may not give way, so a body that it moves ranks as if its way were this much shorter.
inline constexpr float games_share_of_rank = 0x1p-20f;

/// A number that sorts bodies by priority, and then by mass. No body shoves one with more.
inline std::int32_t clout_of(const Shape& shape) {
    return shape.priority * (1 << 23) - (bits_as<std::int32_t>(shape.inverse_mass) >> 8);
}

/// How far from its center a body looks for the edges of others.
struct Lookout {
    Avoidance from = Avoidance::push;  ///< A body with a lesser kind is only looked at.
    float radii = 1;
    float seconds = 0;  ///< Of travel, on top of the radii.
};

/// The colliding bodies in order of cell, so that a body's neighbors are three runs: one for each row.
struct SortedBodies {
    Index count = 0;
    Index in_cells = 0;  ///< The rest are the few that are too large for a cell. All bodies test those.
    Index row = 0;       ///< The cell above is this many further on.
    float scale = 1;     ///< Grid units in one of the game's.
    Lookout lookout{};

    /// By cell, its first body. It runs on for over a row at each end, as if the bodies repeated.
    const Index* cell_start = nullptr;
    const Index* cell = nullptr;
    const Index* slot = nullptr;
    const std::int32_t* x =
        nullptr;  ///< These wrap: differences are as exact far from the origin as near it.
    const std::int32_t* y = nullptr;
    const float* radius = nullptr;
    const float* velocity_x = nullptr;
    const float* velocity_y = nullptr;
    const std::int32_t* rank = nullptr;

    // These are null where they would make no difference.
    const float* inverse_mass = nullptr;
    const std::int32_t* clout = nullptr;
    const std::int32_t* layers = nullptr;  ///< `collides_with` is in the high half.
    const float* height = nullptr;
    const float* half_height =
        nullptr;  ///< With these, `height` is of the middle. Without, the radius serves.
};

/// The heights at which a body meets others.
struct Girth {
    float middle = 0;
    float half_height = 0;
};

/// One that was given no height meets others as a ball on its `ground`, wherever the game says that it is.
inline Girth girth_of(const Agents& agents, Index slot, float ground) {
    if (!has_given_height(agents.settings[slot]))
        return {ground + agents.shape[slot].radius, agents.shape[slot].radius};
    const Stature body = agents.stature(slot);
    return {body.part(middle_share).height, body.height / 2};
}

/// A body's sorted values, side by side: fetching them in sorted order then misses the cache only once.
struct GridEntry {
    std::int32_t x, y;
    float radius;
    std::int32_t rank;
};

struct GridLayout;
struct Kernels;

/// Sorts bodies into a grid that wraps, so that its size follows their number and not the level's.
class BodyGrid {
public:
    struct Input {
        const Agents& bodies;
        const std::vector<Vec2f>& velocity;
        Lookout lookout;
        bool has_heights = false;
        bool has_tall_bodies = false;
        std::span<const std::uint8_t> left_out{};  ///< A flag by slot, or empty for none.
    };

    explicit BodyGrid(const Kernels& kernels) : kernels_(&kernels) {}

    void reserve(Index slots);

    [[nodiscard]] Survey survey(const Input& input, const Jobs& jobs) const;

    /// The result stands until the next call. It is empty if no two bodies can touch.
    SortedBodies sort(const Input& input, const Jobs& jobs);

    [[nodiscard]] bool leaves_some_out() const { return leaves_some_out_; }

    /// Calls `visit(slot)` once for each body of the last sort that touches a circle, and for some others.
    template <class Visit>
    void for_each_near(Vec2 center, double radius, const Visit& visit) const {
        if (sorted_.count == 0) return;
        const CellBox box = cells_near(center, radius);
        const auto visit_places = [&](Index begin, Index end) {
            for (Index place = begin; place < end; ++place) visit(sorted_.slot[place]);
        };
        const bool wraps_onto_itself = box.columns > sorted_.row || box.rows * sorted_.row > cells_;
        if (wraps_onto_itself) return visit_places(0, sorted_.count);
        for (Index row = 0; row < box.rows; ++row) {
            for (Index column = 0; column < box.columns; ++column) {
                const Index cell = (box.first + row * sorted_.row + column) & (cells_ - 1);
                visit_places(sorted_.cell_start[cell], sorted_.cell_start[cell + 1]);
            }
        }
        visit_places(sorted_.in_cells, sorted_.count);
    }

private:
    struct CellBox {
        Index first, columns, rows;
    };

    [[nodiscard]] CellBox cells_near(Vec2 center, double radius) const;

    void grow(Index slots);
    void enter_aloft(const Bodies& bodies, const GridLayout& layout);
    void order_by_cell(const Input& input, const GridLayout& layout);
    void copy_extras(const Input& input, const GridLayout& layout, Index begin, Index end);
    SortedBodies view(const GridLayout& layout);

    const Kernels* kernels_;
    Index room_ = none;
    std::vector<GridEntry> entries_;
    std::vector<Index> cell_start_, cell_by_slot_, cell_, slot_;
    std::vector<std::int32_t> x_, y_, rank_, layers_, clout_;
    std::vector<float> radius_, velocity_x_, velocity_y_, inverse_mass_, height_, half_height_;

    // Of the last sort.
    SortedBodies sorted_;
    bool leaves_some_out_ = false;
    Index cells_ = 0;
    float largest_in_cells_ = 0;
};

}  // namespace harrier::detail
