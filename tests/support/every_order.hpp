#pragma once

#include <harrier/world.hpp>

#include <vector>

/// A world needs this before it takes, or restores, all of `every_order`.
inline void define_every_order(harrier::World& world) {
    using namespace harrier;
    world.define_order("follow", [](const Situation& now) {
        now.memory[0] = now.random;
        return Action{.kind = now.sees_target ? ActionKind::to_point : ActionKind::to_target,
                      .point = now.point};
    });
}

/// One order of each kind in the variant, so that a new kind is tested with no change here. They have
/// their defaults, apart from what they cannot do without.
inline std::vector<harrier::Order> every_order(harrier::Target target, harrier::Vec3 point) {
    using namespace harrier;
    const auto filled = [&](auto order) -> Order {
        if constexpr (requires { order.target; }) order.target = target;
        if constexpr (requires { order.from; }) order.from = target;
        if constexpr (requires { order.point; }) order.point = point;
        if constexpr (requires { order.points; }) order.points = {point, point * 0.5f};
        if constexpr (requires { order.farthest; }) order.farthest = 6;
        if constexpr (requires { order.bands; })
            order.bands = {{"near", 4, Flee{target}}, {"far", unlimited, Chase{target}}};
        if constexpr (std::is_same_v<decltype(order), Custom>) order.name = "follow";
        return order;
    };
    return [&]<class... Kinds>(const std::variant<Kinds...>& /*any*/) {
        return std::vector<Order>{filled(Kinds{})...};
    }(Order{});
}
