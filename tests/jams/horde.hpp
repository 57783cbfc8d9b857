#pragma once

#include "support/stage.hpp"

/// A kind of horde. Lengths in these tests are in its diameters, and times in those that it takes to walk
/// one.
struct Breed {
    const char* name = "";
    harrier::Avoidance avoidance = harrier::Avoidance::push;
    float diameter = 0.6f;
    float speed = 4;
    int tick_rate = 60;
    enum class Heads { after_target, to_point, to_own_points } heads = Heads::after_target;

    [[nodiscard]] harrier::Vec3 at(double x, double y, double z = 0) const {
        return {x * diameter, y * diameter, z * diameter};
    }
    [[nodiscard]] harrier::Outline box(double x0, double x1, double y0, double y1, double z = 0) const {
        return {at(x0, y0, z), at(x1, y0, z), at(x1, y1, z), at(x0, y1, z)};
    }

    friend std::ostream& operator<<(std::ostream& out, const Breed& breed) { return out << breed.name; }
};

/// A block of bodies 12 deep, centered on y = 0 with its front at x = -5, that heads for a goal.
struct Horde : Stage {
    Breed breed;
    std::vector<harrier::AgentId> bodies;

    Horde(const Breed& kind, const harrier::WorldDef& def, int count, harrier::Vec3 goal)
        : Stage(def), breed(kind) {
        constexpr int depth = 12;
        tick = 1.f / static_cast<float>(breed.tick_rate);
        const harrier::AgentId target = add({.position = goal});
        for (int i = 0; i < count; ++i) {
            const int row = i / depth;
            const harrier::Vec3 start = breed.at(-5 - 1.3 * (i % depth), 1.3 * (row - count / (2.0 * depth)));
            harrier::Order order = harrier::Chase{target, 2 * breed.diameter};
            if (breed.heads == Breed::Heads::to_point) order = harrier::GoTo{goal, 8 * breed.diameter};
            if (breed.heads == Breed::Heads::to_own_points)
                order = harrier::GoTo{goal + breed.at(i * 7 % 13 - 6, i % 17 - 8 + 0.001 * i),
                                      2 * breed.diameter};
            bodies.push_back(add({.position = start,
                                  .radius = breed.diameter / 2,
                                  .speed = breed.speed,
                                  .avoidance = breed.avoidance},
                                 order));
        }
    }

    [[nodiscard]] double beats() const { return world.time() * breed.speed / breed.diameter; }

    /// Runs until 95% have passed x = 1, or the time is up, and returns where each of them crossed.
    std::vector<harrier::Vec3> cross(double most_beats) {
        std::vector<harrier::Vec3> crossings;
        std::vector<harrier::AgentId> left = bodies;
        while (left.size() * 20 > bodies.size() && beats() < most_beats) {
            run(tick);
            std::erase_if(left, [&](harrier::AgentId body) {
                if (at(body).x < breed.diameter) return false;
                crossings.push_back(at(body) / breed.diameter);
                return true;
            });
        }
        return crossings;
    }

    [[nodiscard]] int going_round() const {
        return static_cast<int>(std::count_if(bodies.begin(), bodies.end(), [&](harrier::AgentId body) {
            return std::string_view(world.explain(body)->reason) == "going round a jam";
        }));
    }
};

/// A wall at x = 0, with a door 2 wide on the way to the goal and one 10 wide off to the side.
inline harrier::LevelDef two_doors(const Breed& b) {
    return {.bounds = harrier::Bounds{b.at(-40, -40), b.at(80, 50)},
            .walls = {b.box(-0.5, 0.5, -40, -1), b.box(-0.5, 0.5, 1, 22), b.box(-0.5, 0.5, 32, 50)}};
}
