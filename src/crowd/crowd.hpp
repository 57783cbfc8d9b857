#pragma once

#include <span>

#include "agents/agents.hpp"
#include "core/jobs.hpp"
#include "crowd/cruise.hpp"
#include "crowd/quiet.hpp"
#include "mesh/mesh.hpp"

namespace harrier::detail {

struct CrowdStep {
    const Agents& agents;
    std::span<const Mesh* const> meshes;  ///< By `Shape::navigator`; null on the open plane.
    const Jobs& jobs;
    double seconds = 0;
    std::int64_t number = 0;   ///< How many steps came before.
    bool has_heights = false;  ///< Whether bodies far apart in height are on different floors.
    bool has_tall_bodies = false;

    std::span<std::uint8_t> rests{};  ///< Whatever moves a body clears this.
    std::span<Vec2f> preferred{};     ///< All that `anticipate` writes.
    std::span<Vec2f> allowed{};       ///< With the rest, all that `push` writes.
    std::span<Index> blocker{};
    std::span<float> rank{};
    std::span<Passing> passing{};

    std::span<const Index> dashers{};  ///< It includes all on which a velocity is imposed.
};

/// Keeps bodies apart. It holds only scratch: nothing in it lasts from one step to the next.
class Crowd {
public:
    /// See `WorldDef::vector_lanes`.
    explicit Crowd(int vector_lanes);

    /// Up to this many slots, a step allocates nothing.
    void reserve(Index slots);

    /// The colliding bodies by where they stand now, until this is next used. Null if no two can touch.
    const BodyGrid* locate(const Agents& agents, const Jobs& jobs);

    /// Steers those from `begin` to `end` that run on or stand on. Lists the `others`, and counts them.
    Index cruise(const Cruise& step, Index begin, Index end, Index* others) const;

    /// Moves those that stay within their rooms, and lists the `others` likewise.
    Index stride(const Strides& step, Index begin, Index end, Index* others) const;

    /// Bends `preferred` for the bodies that anticipate, and leaves it as it is where nothing is in the way.
    void anticipate(const CrowdStep& step);

    /// Sets every body's `allowed` and `blocker`, from `wanted` and `rank`, and then its `passing`.
    void push(const CrowdStep& step);

private:
    SortedBodies sort_all_but_quiet(BodyGrid::Input input, const Jobs& jobs);

    const Kernels* kernels_;
    QuietBodies quiet_;
    BodyGrid grid_;
    std::vector<std::uint8_t> decides_;
};

}  // namespace harrier::detail
