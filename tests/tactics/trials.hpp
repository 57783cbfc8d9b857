#pragma once

#include <harrier/world.hpp>

// Seeded trials of the tactics, for the tests and for the measuring command. Each returns seconds.
namespace trials {

inline constexpr float tick = 1.f / 60;
inline constexpr float radius = 0.3f;
inline constexpr float reach = 1;

/// Steps until any agent says `caught`, or `limit`.
double seconds_to_catch(harrier::World& world, double limit);

struct OpenChase {
    double taken = 0;
    double earliest = 0;  ///< By bisection on the runner's line.
};

/// On the open plane, against a straight runner at 0.3 to 0.9 of the chaser's speed, 20 to 40 away.
OpenChase chase_straight_runner(std::uint64_t seed);

/// Against a target at 0.9 of the chaser's speed that patrols four far-apart points. The chaser starts 10 to
/// 40 away by way, or anywhere on the level.
double chase_patroller(const harrier::Level& level, harrier::Chase order, std::uint64_t seed);
double chase_patroller_from_anywhere(const harrier::Level& level, harrier::Chase order, std::uint64_t seed);

/// Against a target at 0.9 of the chaser's speed that picks a new direction every second.
double chase_dodger(const harrier::Level& level, harrier::Chase order, std::uint64_t seed);

/// A square corridor, 2 wide and 120 long.
harrier::Level ring_corridor();

/// Four chasers at 4.5, about 10 behind an escaping prey at 5. At most 60.
double hunt_on_ring(harrier::ChaseTactic tactic, std::uint64_t seed);

struct Flight {
    double lasted = 0;
    double ideal = 0;  ///< (gap - reach) / (difference in speed)
};

/// At speed 4, from one chaser at 5 that starts 10 to 25 away by way.
Flight flee_from_chaser(const harrier::Level& level, harrier::FleeTactic tactic, std::uint64_t seed);

/// Seeded spots in the largest connected part of a level.
class Spots {
public:
    Spots(const harrier::Level& level, std::uint64_t seed);

    harrier::Vec3 any();
    /// Between two distances by way from a point, or the last tried if there is no such spot.
    harrier::Vec3 away_from(harrier::Vec3 point, float least, float most);
    /// Four, each at least a third of the level's width from the one before.
    std::vector<harrier::Vec3> far_apart();

private:
    harrier::Vec3 within(harrier::Bounds box);
    float between(float low, float high);

    harrier::Level level_;
    std::uint64_t state_ = 0;
    int region_ = -1;
};

}  // namespace trials
