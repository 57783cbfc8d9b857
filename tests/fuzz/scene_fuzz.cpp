#include "fuzzing.hpp"

#include "scene/sync_test.hpp"
#include "text/text.hpp"

// A scene is refused by name, or it runs and rolls back. A failed sync test throws something else.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace harrier::scene;
    constexpr std::size_t most_agents = 100;
    try {
        const Scene scene = read_scene({reinterpret_cast<const char*>(data), size}, "scene.json");
        if (scene.actors.size() > most_agents) return 0;
        Runner runner(scene);
        SyncTest sync_test(runner, 4);
        while (runner.tick() < 12) {
            runner.step();
            sync_test.after_step();
        }
    } catch (const harrier::InputError& error) {
        fuzzing::require(std::string_view(error.what()).starts_with("scene.json: "), error.what());
    }
    return 0;
}
