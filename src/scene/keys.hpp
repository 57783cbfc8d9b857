#pragma once

#include "text/json.hpp"

#include <harrier/orders.hpp>

#include <map>

namespace harrier::scene {

using Words = std::vector<std::string_view>;

/// The keys of each kind of object in a scene. A key that holds objects has their kind's name, in the
/// singular if there is a list of them; an order's kind is its type.
const std::map<std::string_view, Words>& keys_by_kind();

/// A kind of order that scenes can give.
struct OrderKind {
    std::string_view type;
    Words keys;
    Order defaults;
};

const std::vector<OrderKind>& order_kinds();
const OrderKind& read_order_kind(const Json& type);
Words band_keys();

/// Refuses the first unknown key. It runs before anything is read, since a misspelt key is also a missing
/// one.
void check_keys(const Json& json, std::string_view kind = "scene");

}  // namespace harrier::scene
