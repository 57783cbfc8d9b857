#pragma once

#include <harrier/harrier.hpp>

#include <string>
#include <vector>

#include "common/input.hpp"

/// Run from ever larger waves of ghouls. Your gun fires by itself.
namespace survivor {

using harrier::Vec3;

inline constexpr int full_health = 20;

struct Bullet {
    Vec3 position{};
    Vec3 velocity{};
};

struct Game {
    static constexpr Vec3 size{48, 30};

    Game();
    void update(const example::Input& input);
    [[nodiscard]] std::string title() const;

    harrier::Level level;
    harrier::World world;
    harrier::AgentId player;
    std::vector<Bullet> bullets;
    int health = full_health;
    int wave = 0;
    int spawned = 0;
    int kills = 0;

private:
    void spawn_wave();
    void fire();
    void fly_bullets();
    void take_bites();

    int tick_ = 0;
};

}  // namespace survivor
