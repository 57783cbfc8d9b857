#pragma once

#include "scene/read_scene.hpp"
#include "scene/runner.hpp"

namespace harrier::scene {

/// A scene whose script is still being written while it runs, as by a player. A file with the same entries
/// at the same times gives the same run.
class LiveScene {
public:
    LiveScene(std::string_view bytes, const std::string& file, const LevelLoader& load_level,
              std::optional<std::uint64_t> seed = {});

    /// Does a script entry, given as JSON with no `at`. If it throws an `InputError`, nothing has changed.
    void perform(std::string_view text);

    [[nodiscard]] const Scene& scene() const { return reader_.scene; }
    [[nodiscard]] Runner& runner() { return runner_; }
    [[nodiscard]] const Runner& runner() const { return runner_; }

private:
    SceneReader reader_;
    Runner runner_;
};

}  // namespace harrier::scene
