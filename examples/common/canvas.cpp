#include "common/canvas.hpp"

#include <SDL_render.h>

namespace example {

void Canvas::floor(const harrier::Level& level) {
    SDL_SetRenderDrawColor(renderer_, 84, 92, 116, 255);
    SDL_RenderClear(renderer_);
    for (const harrier::Outline& polygon : level.mesh_polygons()) fan(polygon, {26, 29, 40});
}

void Canvas::fan(const harrier::Outline& corners, Color color) {
    std::vector<SDL_Vertex> triangles;
    for (std::size_t i = 2; i < corners.size(); ++i) {
        for (const Vec3 corner : {corners[0], corners[i - 1], corners[i]}) {
            // Whole pixels keep cracks from opening between polygons.
            const SDL_FPoint pixel{std::round(corner.x * scale_), std::round(corner.y * scale_)};
            triangles.push_back({pixel, {color.red, color.green, color.blue, color.alpha}, {}});
        }
    }
    SDL_RenderGeometry(renderer_, nullptr, triangles.data(), static_cast<int>(triangles.size()), nullptr, 0);
}

void Canvas::circle(Vec3 center, float radius, Color color) {
    constexpr int sides = 24;
    harrier::Outline corners;
    for (int i = 0; i < sides; ++i) {
        const float angle = 2 * harrier::pi * static_cast<float>(i) / sides;
        corners.push_back(center + Vec3{std::cos(angle), std::sin(angle)} * radius);
    }
    fan(corners, color);
}

void Canvas::line(Vec3 from, Vec3 to, float width, Color color) {
    if (from == to) return;
    const Vec3 side = Vec3{from.y - to.y, to.x - from.x} * (width / 2 / distance(from, to));
    fan({from + side, to + side, to - side, from - side}, color);
}

}  // namespace example
