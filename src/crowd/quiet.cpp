#include "crowd/quiet.hpp"

#include <bitset>

#include "core/runs.hpp"

namespace harrier::detail {
namespace {

/// The search pays if all but one in so many rest.
constexpr Index bodies_for_each_that_stirs = 8;

/// A tile holds the neighbors of a body's neighbors, so that those that it wakes feel all that they touch.
constexpr double reaches_in_a_tile = 4;

/// Square tiles that wrap round. One that shares its mark with a far one only costs a little time.
class MarkedTiles {
public:
    explicit MarkedTiles(double width) : scale_(1 / width) {}

    void mark_round(Vec2 point) {
        const std::uint32_t middle = tile_at(point);
        for (const std::uint32_t row : {middle - side, middle, middle + side}) {
            for (const std::uint32_t tile : {row - 1, row, row + 1}) marks_[tile % marks_.size()] = true;
        }
    }

    [[nodiscard]] bool is_marked(Vec2 point) const { return marks_[tile_at(point) % marks_.size()]; }

private:
    static constexpr std::uint32_t side = 256;

    [[nodiscard]] std::uint32_t tile_at(Vec2 point) const {
        return static_cast<std::uint32_t>(wrapped(point.y * scale_)) * side + wrapped(point.x * scale_);
    }

    double scale_;
    std::bitset<std::size_t{side} * side> marks_;
};

}  // namespace

std::span<const std::uint8_t> QuietBodies::find(const BodyGrid& grid, const BodyGrid::Input& input,
                                                const Jobs& jobs) {
    const Agents& bodies = input.bodies;
    const Index slots = bodies.slots();
    const std::span<const std::uint8_t> rests = bodies.rests;
    Index stirring = 0;
    for_each_run(rests, 0, 0, slots, [&](Index begin, Index end) { stirring += end - begin; });
    // One that crosses a link meets others away from its position.
    if (stirring > slots / bodies_for_each_that_stirs || !bodies.aloft.empty()) return {};

    BodyGrid::Input awake = input;
    awake.left_out = rests;
    if (grid.survey(awake, jobs).count == 0) return rests;

    const float reach = grid.survey(input, jobs).longest_reaches.front();
    if (reach == 0) return {};
    MarkedTiles tiles(reaches_in_a_tile * reach);
    for_each_with(rests, 0, 0, slots, [&](Index slot) {
        if (bodies.shape[slot].avoidance != Avoidance::none) tiles.mark_round(bodies.position[slot]);
    });
    is_quiet_.resize(slots);
    std::transform(bodies.position.begin(), bodies.position.end(), is_quiet_.begin(),
                   [&](Vec2 point) { return tiles.is_marked(point) ? 0 : 1; });
    return is_quiet_;
}

}  // namespace harrier::detail
