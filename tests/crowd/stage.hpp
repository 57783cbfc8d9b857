#pragma once

#include <harrier/world.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace harrier::testing {

inline Outline box(float x0, float x1, float y0, float y1) {
    return {{x0, y0}, {x1, y0}, {x1, y1}, {x0, y1}};
}

inline Level room(Bounds bounds, std::vector<Outline> walls = {}) {
    const Result<Level> level = Level::build({.bounds = bounds, .walls = std::move(walls)});
    EXPECT_EQ(level.status, Status::ok);
    return *level;
}

inline double gap(Vec3 a, Vec3 b) { return std::hypot(double{a.x} - b.x, double{a.y} - b.y); }

/// A world that keeps count of events, and measures its crowd by brute force.
class Stage {
public:
    explicit Stage(const WorldDef& def = {}, int rate = 60) : world(def), rate_(rate) {}

    AgentId add(const AgentDef& def, const Order& order = Stop{}) {
        const AddedAgent added = world.add_agent(def);
        EXPECT_EQ(added.status, Status::ok);
        EXPECT_EQ(world.order(added, order), Status::ok);
        return added;
    }

    void step() {
        ASSERT_EQ(world.step(1.f / static_cast<float>(rate_)), Status::ok);
        for (const Event& event : world.events()) {
            ++said_[{event.agent.value, event.kind}];
            arrivals += event.kind == EventKind::arrived ? 1 : 0;
        }
        if (!obeys_wanted_velocities) return;
        for (const AgentState& state : states()) {
            if (world.settings(state.id)->moved_by != MovedBy::game) continue;
            const Vec3 next = state.position + state.wanted_velocity / static_cast<float>(rate_);
            const Result<Vec3> walkable = world.level().nearest_walkable(next, {state.radius});
            world.report(state.id, walkable ? *walkable : next);
        }
    }

    void run(double seconds) {
        for (long i = std::lround(seconds * rate_); i > 0; --i) step();
    }

    /// Runs until so many have arrived, or the time is up. Returns the worst overlap on the way.
    double run_until_arrivals(int count, double seconds) {
        double worst = 0;
        while (arrivals < count && world.time() < seconds) {
            step();
            worst = std::max(worst, overlaps().back());
        }
        return worst;
    }

    /// Runs until an agent has said something. False if the time is up first.
    bool run_until(AgentId agent, EventKind kind, double seconds) {
        while (said(agent, kind) == 0 && world.time() < seconds) step();
        return said(agent, kind) > 0;
    }

    int said(AgentId agent, EventKind kind) { return said_[{agent.value, kind}]; }

    [[nodiscard]] std::vector<AgentState> states() const {
        std::vector<AgentState> all;
        world.read_states(all);
        return all;
    }

    /// Each body's deepest overlap, as a share of the distance at which the two touch; least first.
    [[nodiscard]] std::vector<double> overlaps() const {
        std::vector<AgentState> all = states();
        std::sort(all.begin(), all.end(),
                  [](auto& a, auto& b) { return a.position.x - a.radius < b.position.x - b.radius; });
        std::vector<double> deepest(all.size());
        for (std::size_t i = 0; i < all.size(); ++i) {
            for (std::size_t j = i + 1; j < all.size(); ++j) {
                const double touching = all[i].radius + all[j].radius;
                if (all[j].position.x - all[i].position.x >= touching) break;
                if (std::abs(all[i].position.y - all[j].position.y) >= touching) continue;
                const double depth = 1 - gap(all[i].position, all[j].position) / touching;
                deepest[i] = std::max(deepest[i], depth);
                deepest[j] = std::max(deepest[j], depth);
            }
        }
        std::sort(deepest.begin(), deepest.end());
        return deepest;
    }

    /// Runs for a second, and returns the mean distance walked in it, shivers included.
    double restlessness() {
        double walked = 0;
        std::vector<AgentState> before = states();
        for (int i = 0; i < rate_; ++i) {
            step();
            const std::vector<AgentState> after = states();
            for (std::size_t j = 0; j < after.size(); ++j)
                walked += gap(before[j].position, after[j].position);
            before = after;
        }
        return walked / static_cast<double>(before.size());
    }

    World world;
    int arrivals = 0;
    bool obeys_wanted_velocities = false;  ///< It plays the game's part in moving bodies.

private:
    int rate_;
    std::map<std::pair<std::uint64_t, EventKind>, int> said_;
};

}  // namespace harrier::testing
