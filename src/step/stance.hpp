#pragma once

#include "routing/world_view.hpp"

namespace harrier::detail {

/// The right to move bodies.
struct Stance {
    explicit Stance(Agents& agents)
        : position(agents.position),
          height(agents.height),
          footing(agents.footing),
          off_mesh_position(agents.off_mesh_position) {}

    void stand_on(Index slot, Place place, float at_height) const {
        position[slot] = place.point;
        height[slot] = at_height;
        footing[slot] = {place.polygon, unknown_room};
    }

    /// Stands a body on a place, at the height of the ground there, or at `flat_height` if that has none.
    void set_down(Index slot, const Navigator& navigator, Place place, float flat_height) const {
        stand_on(slot, place, navigator.spot_at(place, flat_height).height);
    }

    /// Stands a body on the nearest place where it fits.
    void put_down(Index slot, const Navigator& navigator, Spot spot) const {
        set_down(slot, navigator, navigator.nearest(spot), spot.height);
    }

    std::span<Vec2> position;
    std::span<float> height;
    std::span<Footing> footing;
    std::span<Vec3> off_mesh_position;
};

}  // namespace harrier::detail
