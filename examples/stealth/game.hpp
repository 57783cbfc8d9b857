#pragma once

#include <harrier/harrier.hpp>

#include <string>
#include <vector>

#include "common/input.hpp"

/// Steal the gem and leave by the door that it opens. A thrown pebble draws the guards away.
namespace stealth {

using harrier::Vec3;

inline constexpr Vec3 gem{36, 4};
inline constexpr Vec3 way_out{38, 21.5};
inline constexpr harrier::Bounds door{{35, 20}, {36, 23}};
inline constexpr float body_radius = 0.4f;
inline constexpr float earshot = 9;
inline constexpr harrier::Senses guard_senses{.range = 7, .field_of_view = 1.6f, .memory = 8};

enum class Outcome { playing, caught, escaped };

struct Watchman {
    harrier::AgentId id{};
    harrier::GuardState state = harrier::GuardState::patrol;
};

struct Game {
    static constexpr Vec3 size{40, 24};

    Game();
    void update(const example::Input& input);
    [[nodiscard]] std::string title() const;

    harrier::World world;
    harrier::AgentId thief;
    std::vector<Watchman> guards;
    Vec3 pebble{};
    float pebble_wait = 0;  ///< Seconds until the next can be thrown.
    int times_spotted = 0;
    bool has_gem = false;
    Outcome outcome = Outcome::playing;

private:
    void post_guard(const std::vector<Vec3>& beat);
    void throw_pebble(Vec3 toward);
    void read_events();

    harrier::AreaId door_;
};

}  // namespace stealth
