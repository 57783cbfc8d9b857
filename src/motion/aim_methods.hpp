#pragma once

#include <harrier/aim.hpp>

namespace harrier::detail {

/// `aim` without its shortcut: it checks every field, and handles every option and every failure.
Shot aim_any_shot(const AimDef& def);

}  // namespace harrier::detail
