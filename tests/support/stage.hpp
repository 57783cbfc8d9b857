#pragma once

#include <gtest/gtest.h>
#include <harrier/harrier.hpp>

#include <algorithm>
#include <functional>

inline harrier::Outline box(double x0, double x1, double y0, double y1) {
    return {{x0, y0}, {x1, y0}, {x1, y1}, {x0, y1}};
}

inline harrier::Level built(const harrier::LevelDef& def) {
    const auto level = harrier::Level::build(def);
    EXPECT_EQ(level.status, harrier::Status::ok);
    return level.value;
}

/// Walls on a floor wide enough not to matter.
inline harrier::Level yard(std::vector<harrier::Outline> walls) {
    return built({.bounds = harrier::Bounds{{-60, -60}, {60, 60}}, .walls = std::move(walls)});
}

/// Rooms 8 wide with doors between them, and a pillar in each.
inline harrier::Level rooms(int across) {
    harrier::Grid grid{.width = 9 * across, .height = 9 * across};
    for (int y = 0; y < grid.height; ++y) {
        for (int x = 0; x < grid.width; ++x) {
            const int door = 1 + (x / 9 * 5 + y / 9 * 3) % 5;
            const bool is_wall = (x % 9 == 8 && y % 9 != door && y % 9 != door + 1) ||
                                 (y % 9 == 8 && x % 9 != door && x % 9 != door + 1);
            grid.solid.push_back(is_wall || (x % 9 == 4 && y % 9 == 3) ? 1 : 0);
        }
    }
    return built({.grid = grid});
}

/// A world, stepped at a fixed rate, and the events that it has said.
struct Stage {
    struct Said : harrier::Event {
        double time = 0;
    };

    harrier::World world;
    float tick = 1.f / 60;
    std::vector<Said> said;

    explicit Stage(const harrier::WorldDef& def = {}) : world(def) {}

    harrier::AgentId add(harrier::Vec3 position, float speed, const harrier::Order& order = {}) {
        return add({.position = position, .radius = 0.25f, .speed = speed}, order);
    }

    harrier::AgentId add(const harrier::AgentDef& def, const harrier::Order& order = {}) {
        const harrier::AddedAgent added = world.add_agent(def);
        EXPECT_EQ(added.status, harrier::Status::ok);
        EXPECT_EQ(world.order(added, order), harrier::Status::ok);
        return added;
    }

    /// Calls `after_tick` after each step.
    void run(double seconds, const std::function<void()>& after_tick = {}) {
        for (long left = std::lround(seconds / tick); left > 0; --left) {
            ASSERT_EQ(world.step(tick), harrier::Status::ok);
            for (const harrier::Event& event : world.events()) said.push_back({event, world.time()});
            if (after_tick) after_tick();
        }
    }

    [[nodiscard]] std::vector<Said> all(harrier::EventKind kind, harrier::AgentId agent = {}) const {
        std::vector<Said> found;
        for (const Said& event : said) {
            if (event.kind == kind && (!agent || event.agent == agent)) found.push_back(event);
        }
        return found;
    }

    /// When an event was said; it must have been said exactly once.
    [[nodiscard]] double time_of(harrier::EventKind kind, harrier::AgentId agent = {}) const {
        const std::vector<Said> found = all(kind, agent);
        EXPECT_EQ(found.size(), 1U) << name(kind) << " among: " << story();
        return found.empty() ? 1e9 : found[0].time;
    }

    /// The names of the events so far.
    [[nodiscard]] std::string story(harrier::AgentId agent = {}) const {
        std::string words;
        for (const Said& event : said) {
            if (!agent || event.agent == agent)
                words += (words.empty() ? "" : " ") + std::string(name(event.kind));
        }
        return words;
    }

    [[nodiscard]] harrier::Vec3 at(harrier::AgentId agent) const { return world.position(agent); }
    [[nodiscard]] harrier::Vec3 velocity(harrier::AgentId agent) const {
        return world.state(agent)->velocity;
    }
    [[nodiscard]] float gap(harrier::AgentId a, harrier::AgentId b) const { return distance(at(a), at(b)); }
};
