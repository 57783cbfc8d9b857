#include "step/simulation.hpp"

// A world's life, and its time.
namespace harrier {
namespace detail {
namespace {

constexpr double longest_step = 60;

/// A little over 1/30 s, so that rounding never cuts a step of that length in two.
constexpr double longest_short_step = 0.0334;

/// A shorter step could not move anything, and dividing by it would overflow.
constexpr double shortest_step = 1e-9;

}  // namespace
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
    if (seconds < detail::shortest_step) return Status::ok;

    const int parts = static_cast<int>(seconds / detail::longest_short_step) + 1;
    for (int part = 0; part < parts; ++part) detail::advance(*simulation_, double{seconds} / parts);
    return Status::ok;
}

std::span<const Event> World::events() const { return simulation_->events; }

double World::time() const { return simulation_->clock.time; }

}  // namespace harrier
