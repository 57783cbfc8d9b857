// For the JavaScript package's tests: saves a level and a world in mid-chase to the two files that it is
// given, then prints the world's hash, and its hash 120 steps later.
#include <harrier/harrier.hpp>

#include <cinttypes>
#include <cstdio>
#include <fstream>

using namespace harrier;

static bool write_file(const char* path, const std::vector<std::uint8_t>& bytes) {
    std::ofstream file(path, std::ios::binary);
    file.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
    return file.flush().good();
}

static void run(World& world, int steps) {
    for (int step = 0; step < steps; ++step) world.step(1.f / 60);
    std::printf("%016" PRIx64 "\n", world.hash());
}

int main(int count, char** paths) {
    const Level level = *Level::build(
        {.bounds = Bounds{{0, 0}, {40, 40}}, .walls = {{{19, 0}, {21, 0}, {21, 30}, {19, 30}}}});
    World world({.level = level, .seed = 7, .work_budget = 1000});
    const AgentId prey = world.add_agent({.position = {5, 5}});
    world.order(prey, Wander{});
    for (int i = 0; i < 200; ++i) {
        const AgentDef def{.position = {24 + i % 10, 2 + i / 10},
                           .radius = 0.4f,
                           .avoidance = i % 2 == 0 ? Avoidance::push : Avoidance::anticipate};
        world.order(world.add_agent(def), Chase{.target = prey});
    }
    run(world, 90);

    std::vector<std::uint8_t> snapshot;
    world.save(snapshot);
    if (count != 3 || !write_file(paths[1], level.save()) || !write_file(paths[2], snapshot)) return 1;
    run(world, 120);
}
