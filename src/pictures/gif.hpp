#pragma once

#include "pictures/canvas.hpp"

#include <functional>

namespace harrier::scene {

struct Film {
    std::size_t frames = 0;
    double frame_seconds = 0;
    /// Paints the whole canvas. It may be asked for a frame more than once.
    std::function<void(std::size_t frame, Canvas& canvas)> draw{};
};

/// The bytes of an animated GIF that loops, resting a moment on its last frame.
std::string encode_gif(const View& view, const Film& film);

}  // namespace harrier::scene
