#pragma once

#include "pictures/canvas.hpp"
#include "pictures/recording.hpp"

namespace harrier::scene {

/// Draws all that moves, as it is in one sample, over a canvas that already shows the level.
void draw_frame(Canvas& canvas, const Recording& recording, std::size_t sample);

}  // namespace harrier::scene
