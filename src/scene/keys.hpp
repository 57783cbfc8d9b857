#pragma once

#include "scene/json.hpp"

#include <map>

namespace harrier::scene {

using Words = std::vector<std::string_view>;

/// The keys of each kind of object in a scene. A key that holds objects has their kind's name, in the
/// singular if there is a list of them; an order's kind is its type.
const std::map<std::string_view, Words>& keys_by_kind();

/// In the order of `Order`'s alternatives.
const Words& order_types();

/// Refuses the first unknown key. It runs before anything is read, since a misspelt key is also a missing
/// one.
void check_keys(const Json& json, std::string_view kind = "scene");

}  // namespace harrier::scene
