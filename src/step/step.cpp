#include <algorithm>

#include "level/terrain.hpp"
#include "step/simulation.hpp"

namespace harrier {
namespace detail {
namespace {

constexpr double longest_step = 60;

/// A little over 1/30 s, so that rounding never cuts a step of that length in two.
constexpr double longest_short_step = 0.0334;

/// Lists that grow with what agents do, and not with their number, start with room for this many at most.
constexpr Index ample = 2048;

void short_step(Simulation& simulation, double seconds) {
    lay_obstacles(simulation);
    sense(simulation, seconds);
    decide(simulation, seconds);
    plan(simulation, seconds);
    route(simulation, seconds);
    steer(simulation, seconds);
    avoid(simulation, seconds);
    move(simulation, seconds);
    report(simulation);
    simulation.clock.time += seconds;
    ++simulation.clock.steps;
}

}  // namespace

Simulation::Simulation(const WorldDef& def)
    : surroundings{def.level, def.graph, def.sight, def.up == Up::y ? Up::y : Up::z},
      jobs(def.parallel_for),
      work_budget(std::clamp<Work>(def.work_budget, 1000, Work{1} << 50)),
      reserve(std::clamp(def.reserve, 0, most_slots)),
      seed(def.seed),
      crowd(def.vector_lanes) {
    const Terrain& terrain = Terrain::of(def.level);
    if (!terrain.is_open()) surroundings.up = terrain.up();
    agents.up = surroundings.up;
    // A level that came from another world's `level()` leaves that world's areas behind.
    if (!terrain.is_open()) surroundings.level = level_under(overlay);
    has_slow_ground = Terrain::of(surroundings.level).scales_speed();
    if (def.graph) router.graph_ways.reserve(*def.graph);
    make_room();
}

void Simulation::make_room() {
    agents.reserve(reserve);
    rosters.reserve(reserve);
    crowd.reserve(reserve);
    thinkers.reserve(reserve);
    planner.pack.reserve(reserve);
    const Index some = std::min(2 * reserve, ample);
    router.goals.reserve(some);
    router.paths.reserve(some);
    events.reserve(some);
    departed.reserve(some);
}

}  // namespace detail

World::World() : World(WorldDef{}) {}
World::World(const WorldDef& def) : simulation_(std::make_unique<detail::Simulation>(def)) {}
World::~World() = default;
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;

Status World::step(float seconds) {
    const detail::StandardFloatMode mode;
    if (!(seconds >= 0) || !detail::is_finite(seconds)) return Status::invalid_time;
    if (seconds > detail::longest_step) return Status::step_too_long;
    simulation_->events.clear();
    // So short a step could not move anything, and dividing by it would overflow.
    if (seconds < 1e-9) return Status::ok;

    const int parts = static_cast<int>(seconds / detail::longest_short_step) + 1;
    for (int part = 0; part < parts; ++part) detail::short_step(*simulation_, double{seconds} / parts);
    ++simulation_->revision;
    return Status::ok;
}

std::span<const Event> World::events() const { return simulation_->events; }

double World::time() const { return simulation_->clock.time; }

}  // namespace harrier
