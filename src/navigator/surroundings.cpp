#include "navigator/surroundings.hpp"

#include "level/terrain.hpp"

namespace harrier::detail {

void Surroundings::set_level(const Level& changed) {
    level = changed;
    has_slow_ground = Terrain::of(level).scales_speed();
}

bool Surroundings::has_level() const { return !Terrain::of(level).is_open(); }

bool Surroundings::has_heights() const {
    return has_level() ? Terrain::of(level).has_heights() : graph.has_value();
}

}  // namespace harrier::detail
