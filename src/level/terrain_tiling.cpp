#include "level/terrain.hpp"
#include "mesh/blueprint.hpp"

// Tiles follow from a level's own walls, so a plain level has few. Once a world has built more walls than
// those, it gets smaller tiles, or every edit would pay for all the walls.
namespace harrier::detail {
namespace {

/// Walls may crowd one spot of a wide floor. These bound the empty tiles that this makes everywhere else.
constexpr Index least_corners_a_tile = 4;
constexpr Index most_tiles_for_zones = 4096;

/// How often tiles are to be halved for the zones.
int halvings_for(const Zones& zones, const Zones& at_first, const Blueprint& plan) {
    const Index added = zones.barrier_corners() - at_first.barrier_corners();
    if (added <= plan.corner_count) return 0;
    const double crowded = zones.smallest_square_with(corners_a_tile);
    const Index most_tiles = std::min(added / least_corners_a_tile, most_tiles_for_zones);
    int halvings = 0;
    for (double size = plan.grid.size; size >= crowded && size > fewest_steps_across; size /= 2) {
        if (TileGrid(plan.grid.bounds, size / 2).tile_count() > most_tiles) break;
        ++halvings;
    }
    return halvings;
}

}  // namespace

std::shared_ptr<const Terrain> Terrain::tiled_for(const std::shared_ptr<const Terrain>& origin,
                                                  const Zones& zones) {
    const int halvings = halvings_for(zones, *origin->laid_over_, *origin->blueprint_);
    if (halvings == 0) return origin;
    const std::lock_guard lock(origin->mutex_);
    if (count(origin->retiled_) < halvings) origin->retiled_.resize(halvings);
    std::shared_ptr<const Terrain>& known = origin->retiled_[halvings - 1];
    if (known) return known;
    const auto terrain = std::make_shared<Terrain>();
    terrain->blueprint_ = origin->blueprint_->with_smaller_tiles(halvings);
    terrain->laid_over_ = origin->laid_over_;
    terrain->first_stage_ = origin->first_stage_;
    terrain->cache_size_ = origin->cache_size_;
    return known = terrain;
}

}  // namespace harrier::detail
