#pragma once

#include <harrier/custom.hpp>
#include <harrier/orders.hpp>

#include <map>

namespace harrier::detail {

/// The functions that the game has defined, and what passes between them and a step. None of it is state.
struct CustomOrders {
    std::map<std::string, OrderFunction> functions;
    double time = 0;
    bool has_bad_action = false;

    [[nodiscard]] const OrderFunction& function_for(const Custom& order) const {
        return functions.find(order.name)->second;
    }
};

}  // namespace harrier::detail
