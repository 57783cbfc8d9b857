#include "step/simulation.hpp"

#include <algorithm>

#include "level/terrain.hpp"

namespace harrier::detail {
namespace {

/// With less, a search might never get through one polygon. With more, sums of work could overflow.
constexpr Work least_work_budget = 1000;
constexpr Work most_work_budget = Work{1} << 50;

/// Lists that grow with what agents do, and not with their number, start with room for this many at most.
constexpr Index ample = 2048;

Surroundings surroundings_of(const WorldDef& def) {
    Surroundings surroundings{def.level, def.graph, def.sight, def.up == Up::y ? Up::y : Up::z};
    surroundings.line_of_fire = def.line_of_fire;
    surroundings.has_slopes = surroundings.has_heights();
    if (!surroundings.has_level()) return surroundings;
    surroundings.up = Terrain::of(def.level).up();
    surroundings.given_level = Terrain::as_built(def.level);
    // A level that came from another world's `level()` leaves that world's areas and links behind.
    std::vector<Area> doors = def.level.definition().areas;
    std::erase_if(doors, [](const Area& area) { return !is_breakable(area); });
    surroundings.set_level(Terrain::with_links(Terrain::with_areas(def.level, doors), {}));
    surroundings.priced_level = surroundings.level;
    return surroundings;
}

}  // namespace

Simulation::Simulation(const WorldDef& def)
    : surroundings(surroundings_of(def)),
      jobs(def.parallel_for),
      work_budget(std::clamp(def.work_budget, least_work_budget, most_work_budget)),
      reserve(std::clamp(def.reserve, 0, most_slots)),
      seed(def.seed),
      shown_level(surroundings.level),
      navigators(surroundings),
      crowd(def.vector_lanes) {
    agents.up = surroundings.up;
    for (const Area& area : def.level.definition().areas) {
        if (is_breakable(area)) overlay.areas[overlay.areas.take()] = {area, next_generation(0), true};
    }
    if (def.graph) router.graph_ways.reserve(*def.graph);
    make_room();
}

void Simulation::make_room() {
    agents.reserve(reserve);
    crowd.reserve(reserve);
    thinkers.reserve(reserve);
    sequels.reserve(reserve);
    pack.reserve(reserve);
    const Index some = std::min(2 * reserve, ample);
    router.goals.reserve(some);
    router.paths.reserve(some);
    router.bypasses.reserve(reserve);
    goal_aims.reserve(some);
    passages.reserve(some);
    dashers.reserve(some);
    agents.aloft.reserve(some);
    traffic.crossers.reserve(some);
    traffic.held_links.reserve(some);
    traffic.discs.reserve(some);
    events.reserve(some);
    departed.reserve(some);
}

}  // namespace harrier::detail
