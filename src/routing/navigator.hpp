#pragma once

#include <harrier/level.hpp>
#include <harrier/sight.hpp>
#include <harrier/waypoint_graph.hpp>

#include <array>

#include "agents/agents.hpp"
#include "mesh/mesh_query.hpp"

namespace harrier::detail {

/// The profile bit of bodies that need not go round immovable ones.
inline constexpr std::uint32_t ghost_profile = 1U << 31;

/// What a world's agents move through. It is fixed for the world's life, but for the level's areas.
struct Surroundings {
    Level level;
    std::optional<WaypointGraph> graph;
    Sight sight;
    Up up = Up::z;

    /// Whether height tells floors apart.
    [[nodiscard]] bool has_heights() const;
};

/// Where a walk toward a point ends.
struct Probe {
    Place end{};
    bool blocked = false;
    Vec2 normal{};  ///< Of what blocked it, toward the walker.
};

/// The ground as one kind of walker finds it: the open plane, a mesh, or a place that only the game's sight
/// test knows. Orders see no more of the level than this.
class Navigator {
public:
    Navigator() = default;
    Navigator(const Surroundings& surroundings, Walker walker);

    /// Null where there is no level.
    [[nodiscard]] const Mesh* mesh() const { return mesh_.get(); }
    [[nodiscard]] const std::shared_ptr<const Mesh>& shared_mesh() const { return mesh_; }
    /// The world's, less the links that its areas block.
    [[nodiscard]] const WaypointGraph* graph() const { return graph_ ? &*graph_ : nullptr; }
    [[nodiscard]] Walker walker() const { return walker_; }
    [[nodiscard]] Up up() const { return surroundings_->up; }
    [[nodiscard]] bool has_heights() const { return has_heights_; }
    [[nodiscard]] bool has_room() const { return !mesh_ || !mesh_->polygons.empty(); }

    [[nodiscard]] Index region_of(Place place) const { return mesh_ ? mesh_->region_of(place) : 0; }

    /// The nearest place to stand that can be reached from a region, or from any. It needs `has_room`.
    [[nodiscard]] Place nearest(Spot spot, Index from_region = none) const;
    [[nodiscard]] Spot spot_at(Place place, float flat_height) const;

    /// Whether the walker can go straight from one to the other.
    [[nodiscard]] bool can_walk(Place from, float from_height, Place to, float to_height) const;
    [[nodiscard]] Probe probe(Place from, float height, Vec2 to) const;

    /// Whether a hand could reach from one to the other: nothing that blocks walking lies between.
    [[nodiscard]] bool can_touch(Spot from, Spot to) const;
    [[nodiscard]] bool can_see(Spot from, Spot to) const;
    [[nodiscard]] bool can_shoot(Spot from, Spot to) const;

    /// The straight distance. Height counts only where it tells floors apart.
    [[nodiscard]] double span(Spot from, Spot to) const;

private:
    [[nodiscard]] bool game_sees(Spot from, Spot to) const;

    const Surroundings* surroundings_ = nullptr;
    std::shared_ptr<const Mesh> mesh_;
    std::shared_ptr<const Mesh> bare_mesh_;
    std::shared_ptr<const Mesh> sight_mesh_;
    std::shared_ptr<const Mesh> shot_mesh_;
    std::optional<WaypointGraph> graph_;
    Walker walker_{};
    bool has_heights_ = false;
};

/// A navigator for each kind of walker in a world. One that falls out of use keeps its meshes until its slot
/// is needed, so that a wave of monsters costs no more than the one before.
class Navigators {
public:
    static constexpr Index most_walkers = 16;
    static constexpr Index capacity = 2 * most_walkers;  // With and without `ghost_profile`.

    /// The slot for an agent's settings, which may be newly built. `leaving` is a slot that one user is about
    /// to give up. Fails with `too_many_clearances` or `no_room`.
    Result<Index> find(const Surroundings& surroundings, const AgentDef& def, Index leaving = none);
    void join(Index slot) { ++users_[slot]; }
    void leave(Index slot) { --users_[slot]; }

    /// Takes up the meshes of a changed level. False if some walker is left with no room.
    bool renew(const Surroundings& surroundings);

    void leave_all() { users_ = {}; }

    [[nodiscard]] bool in_use(Index slot) const { return users_[slot] > 0; }
    /// The slot with the most users; `none` if there are no agents.
    [[nodiscard]] Index most_used() const;
    const Navigator& operator[](Index slot) const { return navigators_[slot]; }
    [[nodiscard]] std::span<const Mesh* const> meshes() const { return meshes_; }

private:
    void assign(Index slot, const Surroundings& surroundings, Walker walker);

    std::array<Navigator, capacity> navigators_{};
    std::array<const Mesh*, capacity> meshes_{};
    std::array<Index, capacity> users_{};
    std::array<bool, capacity> built_{};
};

/// The kind of walker that an agent is, on a level.
Walker walker_of(const AgentDef& def);

inline Place place_of(const Agents& agents, Index slot) {
    return {agents.position[slot], agents.footing[slot].polygon};
}

inline void stand_on(Agents& agents, Index slot, Place place, float height) {
    agents.position[slot] = place.point;
    agents.height[slot] = height;
    agents.footing[slot] = {place.polygon};
}

}  // namespace harrier::detail
