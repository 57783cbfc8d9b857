#pragma once

#include <harrier/harrier.hpp>

#include <string>
#include <vector>

#include "common/input.hpp"

/// Build towers into the creeps' way. You may lengthen it, but never close it.
namespace tower_defense {

using harrier::Vec3;

inline constexpr Vec3 entrance{0.5, 7.5};
inline constexpr Vec3 keep{23.5, 7.5};
inline constexpr harrier::Walker creep_body{.clearance = 0.3f};
inline constexpr int tower_price = 5;
inline constexpr int last_wave = 5;

struct Creep {
    harrier::AgentId id{};
    int health = 0;
    std::vector<Vec3> route{};
};

struct Tower {
    Vec3 position{};
    harrier::Turret turret{.turn_rate = 6};
    float reload = 0;  ///< Seconds until it can fire.
};

struct Shell {
    Vec3 position{};
    Vec3 velocity{};
    float life = 0;  ///< Seconds until it falls.
};

struct Game {
    static constexpr Vec3 size{24, 15};

    Game();
    void update(const example::Input& input);
    [[nodiscard]] std::string title() const;

    /// Builds on the cell under a point, unless it is taken, the gold is short or the way would be closed.
    bool build(Vec3 point);
    [[nodiscard]] bool is_over() const;

    harrier::World world;
    std::vector<Creep> creeps;
    std::vector<Tower> towers;
    std::vector<Shell> shells;
    int gold = 14 * tower_price;
    int lives = 10;
    int wave = 0;
    int shots = 0;
    int hits = 0;

private:
    void spawn();
    void aim_towers();
    void fly_shells();
    bool strike(const Shell& shell);
    void remove_creep(harrier::AgentId id);

    int tick_ = 0;
    int creeps_to_come_ = 0;
};

}  // namespace tower_defense
