// Writes beside each scene that it is given its baked level, its graph if it has one, and a snapshot of each
// kind, taken after a second. It leaves alone any of those files that is there already.
#include "scene/runner.hpp"

#include <harrier/waypoint_graph.hpp>

#include <filesystem>
#include <fstream>
#include <iostream>
#include <stdexcept>

using namespace harrier;

static void store(std::filesystem::path path, const char* extension, const std::vector<std::uint8_t>& bytes) {
    if (std::filesystem::exists(path.replace_extension(extension))) return;
    std::ofstream file(path, std::ios::binary);
    file.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
    if (!file.flush()) throw std::runtime_error("cannot write " + path.string());
}

int main(int count, char** paths) try {
    for (const char* path : std::span(paths + 1, paths + count)) {
        const io::File file = io::read_file(path);
        if (!file) throw std::runtime_error(file.error);
        const scene::Scene scene = scene::read_scene(file.bytes, path, io::load_level);
        scene::Runner runner(scene);
        while (static_cast<double>(runner.tick()) < scene.tick_rate) runner.step();
        std::vector<std::uint8_t> snapshot;
        runner.world().save(snapshot, SnapshotKind::durable);
        store(path, ".snapshot", snapshot);
        runner.world().save(snapshot, SnapshotKind::exact);
        store(path, ".exact", snapshot);
        store(path, ".level", scene.level.save());
        if (scene.graph) store(path, ".graph", scene.graph->save());
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
