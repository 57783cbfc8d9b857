#include "pictures/level_drawing.hpp"

#include "pictures/palette.hpp"
#include "scene/ground.hpp"

#include <cmath>
#include <sstream>

namespace harrier::scene {
namespace {

/// Walls are drawn finer when there are so many that they would hide the floor.
double wall_width(const View& view, const std::vector<Vec3>& lines) {
    double total = 0;
    for (std::size_t i = 0; i + 1 < lines.size(); i += 2) total += distance(lines[i], lines[i + 1]);
    const double pixels = static_cast<double>(view.width()) * view.height();
    return std::clamp(0.04 * pixels / (total * view.scale() + 1), 0.3, 1.5);
}

void draw_walls(Canvas& canvas, const Level& level) {
    const std::vector<Vec3> lines = level.wall_lines();
    for (std::size_t i = 0; i + 1 < lines.size(); i += 2) canvas.chain({&lines[i], 2});
    canvas.stroke({palette::wall_edge}, wall_width(canvas.view(), lines));
}

void draw_flat_floor(Canvas& canvas, const Level& level, Walker walker, Color color) {
    // One fill for all, or seams would show between the polygons.
    for (const Outline& polygon : level.mesh_polygons(walker)) canvas.polygon(polygon);
    canvas.fill({color});
}

/// From the lowest up, so that a floor hides those below it.
void draw_floors_by_height(Canvas& canvas, const Level& level) {
    const std::vector<Outline> polygons = level.mesh_polygons();
    std::vector<std::pair<double, std::size_t>> heights;
    for (std::size_t i = 0; i < polygons.size(); ++i) {
        double sum = 0;
        for (const Vec3 corner : polygons[i]) sum += to_ground(corner, level.definition().up).z;
        heights.emplace_back(sum / static_cast<double>(polygons[i].size()), i);
    }
    std::sort(heights.begin(), heights.end());
    for (const auto& [height, index] : heights) {
        const double rise = heights.back().first - heights.front().first;
        const double share = rise > 0 ? (height - heights.front().first) / rise : 0;
        const Color color = palette::blend(palette::floor, palette::high_floor, share);
        canvas.polygon(polygons[index]);
        canvas.fill({color});
        canvas.polygon(polygons[index]);
        canvas.stroke({color}, 0.8);
    }
}

void draw_floor(Canvas& canvas, const Level& level, Walker walker) {
    if (!level.definition().surfaces.empty()) {
        draw_floors_by_height(canvas, level);
        return;
    }
    if (walker.clearance > 0) draw_flat_floor(canvas, level, {}, palette::tight_floor);
    draw_flat_floor(canvas, level, walker, palette::floor);
}

/// The spacing is a power of two, so that a scene looks the same at 64 times the size.
void draw_ruling(Canvas& canvas) {
    const double scale = canvas.view().scale();
    canvas.grid(std::exp2(std::ceil(std::log2(40 / scale))) * scale, canvas.view()({}));
    canvas.stroke({palette::faint_line, 0.5}, 1);
}

Color color_of(const Area& area) {
    const auto blocks = [&area](Blocks what) { return (area.blocks | what) == area.blocks; };
    if (area.blocks == Blocks::everything) return palette::wall_edge;
    if (blocks(Blocks::sight)) return palette::smoke;
    if (blocks(Blocks::shots)) return palette::glass;
    if (blocks(Blocks::walking)) return palette::pit;
    return area.speed_factor > 1 ? palette::good : palette::mud;
}

void draw_areas(Canvas& canvas, const Level& level) {
    for (const Area& area : level.definition().areas) {
        if (area.blocks == Blocks::everything && area.open_to == 0) continue;
        canvas.polygon(area.outline);
        canvas.fill({color_of(area), 0.3});
        canvas.polygon(area.outline);
        canvas.stroke({color_of(area), 0.7}, 1.2);
    }
}

void draw_links(Canvas& canvas, const Level& level) {
    for (const Link& link : level.definition().links) {
        const Pixel start = canvas.view()(link.from);
        const Pixel end = canvas.view()(link.to);
        canvas.line(start, end);
        canvas.stroke({palette::link, 0.8}, 1.5, Stroke::dashed);
        draw_arrowhead(canvas, start, end, palette::link);
        if (link.both_ways) draw_arrowhead(canvas, end, start, palette::link);
    }
}

}  // namespace

void draw_level(Canvas& canvas, const Level& level, const LevelStyle& style) {
    const bool bounded = level.bounds().has_value();
    canvas.clear(bounded ? palette::wall : palette::floor);
    if (bounded) draw_floor(canvas, level, style.walker);
    if (style.open || !bounded) draw_ruling(canvas);
    if (!bounded) return;
    if (style.mesh) {
        for (const Outline& polygon : level.mesh_polygons(style.walker)) canvas.polygon(polygon);
        canvas.stroke({palette::wall_edge, 0.45}, 0.6);
    }
    draw_walls(canvas, level);
    draw_areas(canvas, level);
    draw_links(canvas, level);
}

void draw_arrowhead(Canvas& canvas, Pixel from, Pixel to, Color color) {
    constexpr double size = 6;
    const double angle = std::atan2(to.y - from.y, to.x - from.x);
    canvas.dart({to.x - size * std::cos(angle), to.y - size * std::sin(angle)}, size, angle);
    canvas.fill({color});
}

std::string rounded(double number, int digits) {
    std::ostringstream text;
    if (std::abs(number) >= std::pow(10, digits - 1) && std::abs(number) < 1e12) {
        text << std::llround(number);
    } else {
        text.precision(digits);
        text << number;
    }
    return text.str();
}

}  // namespace harrier::scene
