#pragma once

#include "navigator/navigator.hpp"

namespace harrier::detail {

/// A waypoint graph with no level: only the game's sight test knows what is in the way.
class GraphNavigator final : public Navigator {
public:
    using Navigator::Navigator;

    [[nodiscard]] bool can_walk(Place from, float from_height, Place to, float to_height) const override {
        return game_sees({from.point, from_height}, {to.point, to_height});
    }

    [[nodiscard]] Probe probe(Place from, float height, Vec2 to) const override {
        if (can_walk(from, height, {to}, height)) return {{to}};
        // A sight test tells neither where the wall is, nor its slant.
        return {from, true, unit(from.point - to)};
    }
};

}  // namespace harrier::detail
