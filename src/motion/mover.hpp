#pragma once

#include <harrier/steering.hpp>

namespace harrier::detail {

/// `ok`, or what is wrong with the first bad field.
Status check_mover(const Mover& mover);

}  // namespace harrier::detail
