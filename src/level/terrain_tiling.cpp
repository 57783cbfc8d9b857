#include <algorithm>

#include "level/terrain.hpp"
#include "mesh/blueprint.hpp"

// Tiles follow from a level's own walls, so a plain level has few. Once a world has built more walls than
// those, it gets smaller tiles, or every edit would pay for all the walls.
namespace harrier::detail {
namespace {

/// Walls may crowd one spot and be few elsewhere. These bound the empty tiles that this makes.
constexpr Index least_corners_a_tile = 8;
constexpr Index most_tiles_for_zones = 4096;

/// Enough for a wall that comes and goes, and for the charts of a snapshot.
constexpr Index most_tilings_kept = 3;

/// Tiles of a size wherever there are walls, and one more all round. They reach to coarse lines, which seldom
/// move.
TileGrid tiles_round(const Box2& walls, double size, const Box2& floor) {
    const Box2 part{floor.nearest(walls.low) - floor.low, floor.nearest(walls.high) - floor.low};
    double coarse = size;
    while (2 * coarse < max_of(part.size().x, part.size().y)) coarse *= 2;
    const auto line_below = [&](Vec2 at) {
        return floor.low + Vec2{std::floor(at.x / coarse), std::floor(at.y / coarse)} * coarse;
    };
    const Box2 covered = Box2{line_below(part.low), line_below(part.high + Vec2{coarse, coarse})}.grown(size);
    return {floor, size, {floor.nearest(covered.low), floor.nearest(covered.high)}};
}

TileGrid tiles_for(const ZoneTree& zones, const ZoneTree& at_first, const Blueprint& plan) {
    const Index added = zones.barrier_corners() - at_first.barrier_corners();
    TileGrid grid = plan.grid;
    if (added <= plan.corner_count) return grid;
    const double crowded = zones.smallest_square_with(corners_a_tile);
    while (grid.size >= crowded && grid.size > fewest_steps_across) {
        const TileGrid finer = tiles_round(zones.barrier_box(), grid.size / 2, grid.bounds);
        if (finer.tile_count() > std::min(added / least_corners_a_tile, most_tiles_for_zones)) break;
        grid = finer;
    }
    return grid;
}

}  // namespace

std::shared_ptr<const Terrain> Terrain::tiled_for(const std::shared_ptr<const Terrain>& origin,
                                                  const Zones& zones) {
    const TileGrid grid = tiles_for(zones.tree(), origin->laid_over_->tree(), *origin->blueprint_);
    if (grid.is_like(origin->blueprint_->grid)) return origin;
    const std::lock_guard lock(origin->mutex_);
    std::vector<std::shared_ptr<const Terrain>>& kept = origin->retiled_;
    const auto known = std::find_if(kept.begin(), kept.end(),
                                    [&](const auto& each) { return grid.is_like(each->blueprint_->grid); });
    if (known != kept.end()) return *known;
    if (count(kept) == most_tilings_kept) kept.erase(kept.begin());
    const auto terrain = std::make_shared<Terrain>();
    terrain->blueprint_ = origin->blueprint_->with_tiles(grid);
    terrain->laid_over_ = origin->laid_over_;
    terrain->first_stage_ = origin->first_stage_;
    terrain->cache_size_ = origin->cache_size_;
    return kept.emplace_back(terrain);
}

}  // namespace harrier::detail
