#pragma once

#include <harrier/level.hpp>

#include <cstdint>

struct SDL_Renderer;

namespace example {

using harrier::Vec3;

struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;
};

inline constexpr Color white{240, 240, 232};
inline constexpr Color blue{96, 184, 255};
inline constexpr Color green{120, 208, 128};
inline constexpr Color gold{255, 208, 80};
inline constexpr Color red{240, 96, 88};

constexpr Color faint(Color color) { return {color.red, color.green, color.blue, 48}; }

/// Draws flat shapes in the level's coordinates.
class Canvas {
public:
    Canvas(SDL_Renderer* renderer, float pixels_per_unit) : renderer_(renderer), scale_(pixels_per_unit) {}

    /// Clears the picture to the color of walls, and draws the level's floor on it.
    void floor(const harrier::Level& level);
    /// Fills a polygon that can all be seen from its first corner.
    void fan(const harrier::Outline& corners, Color color);
    void circle(Vec3 center, float radius, Color color);
    void line(Vec3 from, Vec3 to, float width, Color color);

private:
    SDL_Renderer* renderer_;
    float scale_;
};

}  // namespace example
