#pragma once

#include <harrier/agent.hpp>
#include <harrier/level.hpp>

#include <string>
#include <vector>

namespace harrier {

/// Why an agent does what it does.
struct Explanation {
    const char* order = "";   ///< The type of the order in force; under `Moods`, that of the band's.
    std::string state{};      ///< The mood or guard state; else the order's type.
    const char* reason = "";  ///< A phrase for people, such as "waiting for a way". Its words may change.
    AgentId target{};         ///< The agent that it has in mind, if any.
    std::vector<Waypoint> path{};  ///< From where it stands, as far as it has planned.
};

/// What a debug shape shows.
enum class DebugLayer : std::uint8_t { wall, mesh, area, link, graph, body, velocity, path, sight, mood };

/// A line from `from` to `to`; or, if `radius` is more than 0, a circle on the ground round `from`.
struct DebugShape {
    DebugLayer layer{};
    Vec3 from{};
    Vec3 to{};
    float radius = 0;
    AgentId agent{};  ///< Whose it is; none for the level's.
};

/// What searching has cost since the world was made.
struct WorldStats {
    std::int64_t search_work = 0;  ///< In the units of `WorldDef::work_budget`.
    std::int64_t path_searches = 0;
    int fields = 0;  ///< How many shared fields are in use now.
};

}  // namespace harrier
