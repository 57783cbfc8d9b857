// Trips among walls, at any angle and in four or eight directions.

#include <random>

#include "support/stage.hpp"

using namespace harrier;

namespace {

/// Boxes and slanting slivers, which may overlap and leave slits.
Level cluttered(std::mt19937& random) {
    const auto within = [&](double low, double high) {
        return low + (high - low) * (random() % 1000) / 1000;
    };
    LevelDef def{.bounds = Bounds{{0, 0}, {30, 30}}};
    for (unsigned walls = random() % 14; walls > 0; --walls) {
        const Vec3 at{within(0, 30), within(0, 30)};
        const auto nearby = [&] { return at + Vec3{within(-7, 7), within(-7, 7)}; };
        def.walls.push_back(walls % 2 == 0 ? rectangle(at, nearby()) : Outline{at, nearby(), nearby()});
    }
    return built(def);
}

/// Steps until it arrives, and says how long that took.
double time_to_arrive(World& world, float tick, double longest) {
    const double start = world.time();
    while (world.time() - start < longest) {
        world.step(tick);
        for (const Event& event : world.events()) {
            if (event.kind == EventKind::arrived) return world.time() - start;
        }
    }
    return unlimited;
}

class RandomTrips : public testing::TestWithParam<std::tuple<Directions, bool>> {};

}  // namespace

// scripts/release-check makes 10,000 of each kind.
TEST_P(RandomTrips, AllArrive) {
    const auto [directions, has_limits] = GetParam();
    const char* wanted = std::getenv("HARRIER_TRIPS");
    const int trips = wanted != nullptr ? std::stoi(wanted) : 300;
    std::mt19937 random(1);
    Level level;
    for (int trip = 0, tries = 0; trip < trips; ++tries) {
        if (tries % 20 == 0) level = cluttered(random);
        const float radius = random() % 2 == 0 ? 0.25f : 0.5f;
        const auto anywhere = [&] {
            return *level.nearest_walkable({random() % 3000 / 100.0, random() % 3000 / 100.0}, {radius});
        };
        const unsigned limits = has_limits ? 1 + random() % 3 : 0;
        const AgentDef def{
            .position = anywhere(),
            .radius = radius,
            .speed = static_cast<float>(2 + random() % 7),
            .acceleration = (limits & 1) != 0 ? static_cast<float>(2 + random() % 20) : unlimited,
            .turn_rate = (limits & 2) != 0 ? static_cast<float>(2 + random() % 6) : unlimited,
            .directions = directions};
        const Vec3 goal = anywhere();
        const float tick = 1.f / static_cast<float>(20 + 20 * (random() % 3));
        const Path path = level.find_path(def.position, goal, {radius});
        if (!path) continue;
        ++trip;
        World world({.level = level});
        world.order(world.add_agent(def), GoTo{goal});
        const double longest = has_limits ? 20 + 3 * path.length : 1 + 1.6 * path.length / def.speed;
        EXPECT_LE(time_to_arrive(world, tick, 200), longest)
            << "try " << tries << ": length " << path.length << ", speed " << def.speed << ", acceleration "
            << def.acceleration << ", turn rate " << def.turn_rate;
    }
}

INSTANTIATE_TEST_SUITE_P(
    Directions, RandomTrips,
    testing::Combine(testing::Values(Directions::any, Directions::four, Directions::eight), testing::Bool()));

TEST(Directions, D2_EightGetsRoundACorner) {
    Stage stage(
        {.level = built({.bounds = Bounds{{0, 0}, {30, 30}},
                         .walls = {{{9.15, 8.85}, {9.8, 3.5}, {8.4, 7.95}}, box(5, 7.35, 9, 10.05)}})});
    stage.add({.position = {11.3, 20.45}, .directions = Directions::eight}, GoTo{{8.05, 7.2}});
    stage.run(10);
    EXPECT_EQ(stage.story(), "arrived");
}

TEST(Directions, D3_FourGetsRoundACornerAndNeverSlants) {
    Stage stage({.level = built({.bounds = Bounds{{0, 0}, {30, 30}},
                                 .walls = {box(11, 11.65, 17, 23.65), box(15.2, 19.4, 15.75, 20.25),
                                           box(18.5, 30.55, 19.1, 19.25)}})});
    const AgentId walker = stage.add(
        {.position = {11.55, 5.05}, .radius = 0.25f, .directions = Directions::four}, GoTo{{29, 20}});
    stage.run(15, [&] {
        const Vec3 velocity = stage.velocity(walker);
        EXPECT_TRUE(velocity.x == 0 || velocity.y == 0) << stage.world.time();
    });
    EXPECT_EQ(stage.story(), "arrived");
}

TEST(Directions, D4_FourWithAnAccelerationDoesNotOrbit) {
    Stage stage;
    stage.add({.position = {4.3, 29.25},
               .radius = 0.25f,
               .speed = 8,
               .acceleration = 2,
               .directions = Directions::four},
              GoTo{{18.35, 18.35}});
    stage.run(15);
    EXPECT_EQ(stage.story(), "arrived");
}

TEST(Directions, PreyTurnsToTheAxisThatLeadsAway) {
    Stage stage;
    const AgentId threat = stage.add({0, -3}, 0);
    const AgentId prey = stage.add({.directions = Directions::four}, Flee{threat});
    stage.run(1);
    stage.world.teleport(threat, stage.at(prey) - Vec3{30, 1});
    stage.run(0.5);
    EXPECT_EQ(stage.velocity(prey), (Vec3{4, 0}));
}
