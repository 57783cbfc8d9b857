#pragma once

#include <harrier/aim.hpp>

struct TextbookShot {
    float time;
    harrier::Vec3 velocity;
    harrier::Vec3 impact;
};

/// The quadratic as tutorials give it: in floats, with no checks. It has its own source file so that it is
/// called, as `harrier::aim` is, and not inlined.
TextbookShot textbook_aim(const harrier::AimDef& def);
