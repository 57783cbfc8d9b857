#pragma once

#include "scene/runner.hpp"
#include "text/text.hpp"

#include <algorithm>
#include <stdexcept>

namespace harrier::scene {

/// A scene that is being played, with the events so far.
class Playing {
public:
    struct Said {
        double time;
        std::string agent;
        std::string event;
        std::string state;
    };

    explicit Playing(const std::string& text, const std::string& file = "test.json")
        : scene(read_scene(text, file, io::load_level)), runner(scene) {}

    void step() {
        runner.step();
        for (const SceneEvent& event : runner.events()) {
            log.push_back({time(), scene.actors[event.agent].name, event.name, event.state});
        }
    }

    void until(double seconds) {
        while (time() < seconds - 1e-9) step();
    }
    void finish() { until(scene.seconds); }

    [[nodiscard]] double time() const { return static_cast<double>(runner.tick()) / scene.tick_rate; }

    [[nodiscard]] AgentId id(const std::string& name) const {
        for (std::size_t i = 0; i < scene.actors.size(); ++i) {
            if (scene.actors[i].name == name) return runner.id(i);
        }
        throw std::out_of_range(name);
    }
    [[nodiscard]] Vec3 position(const std::string& name) const { return runner.world().position(id(name)); }
    [[nodiscard]] Vec3 velocity(const std::string& name) const {
        return runner.world().state(id(name))->velocity;
    }

    [[nodiscard]] int count(const std::string& agent, const std::string& event) const {
        return static_cast<int>(std::count_if(log.begin(), log.end(), [&](const Said& said) {
            return said.agent == agent && said.event == event;
        }));
    }

    [[nodiscard]] std::vector<std::string> states(const std::string& agent) const {
        std::vector<std::string> names;
        for (const Said& said : log) {
            if (said.agent == agent && said.event == "state_changed") names.push_back(said.state);
        }
        return names;
    }

    Scene scene;
    Runner runner;
    std::vector<Said> log;
};

}  // namespace harrier::scene
