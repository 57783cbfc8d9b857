#include "scene/live_scene.hpp"

namespace harrier::scene {
namespace {

const Scene& reseeded(Scene& scene, std::optional<std::uint64_t> seed) {
    scene.seed = seed.value_or(scene.seed);
    return scene;
}

}  // namespace

LiveScene::LiveScene(std::string_view bytes, const std::string& file, const LevelLoader& load_level,
                     std::optional<std::uint64_t> seed)
    : reader_(bytes, file, load_level), runner_(reseeded(reader_.scene, seed)) {}

void LiveScene::perform(std::string_view text) {
    runner_.perform_due();
    // The scene also keeps doors that a rollback has undone, for the snapshots that have them.
    DoorNumbers standing;
    const std::vector<DoorState>& doors = runner_.state().doors;
    for (std::size_t door = 0; door < doors.size(); ++door) {
        if (doors[door].area) standing.emplace(scene().doors[door].name, door);
    }
    runner_.improvise(reader_.read_late_entry(text, std::move(standing)));
}

}  // namespace harrier::scene
