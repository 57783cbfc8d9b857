#pragma once

#include <harrier/level.hpp>

namespace example {

inline harrier::Outline box(harrier::Vec3 low, harrier::Vec3 high) {
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

}  // namespace example
