#pragma once

#include "pictures/picture.hpp"
#include "pictures/view.hpp"
#include "scene/color.hpp"

#include <cairo.h>

#include <memory>
#include <span>
#include <string>

namespace harrier::scene {

struct Paint {
    Color color = 0;
    double opacity = 1;
};

enum class Stroke : std::uint8_t { solid, dashed };

/// Something to draw on. Shapes gather until `fill` or `stroke` paints them all at once. Sizes are in pixels.
class Canvas {
public:
    Canvas(const View& view, PictureFormat format);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas() = default;

    [[nodiscard]] const View& view() const { return view_; }
    [[nodiscard]] bool is_animated() const { return format_ == PictureFormat::gif; }

    void line(Pixel from, Pixel to);
    void chain(std::span<const Vec3> points);
    void polygon(std::span<const Vec3> points);
    void circle(Pixel center, double radius);
    void box(Pixel corner, Pixel opposite);
    void cross(Pixel center, double radius);
    /// A dart that fits in a circle, and points along `angle`.
    void dart(Pixel center, double radius, double angle);
    void grid(double spacing, Pixel origin);

    void fill(Paint paint);
    void stroke(Paint paint, double width, Stroke style = Stroke::solid);
    /// Without smoothing, edges are jagged but an animation is far smaller.
    void set_smooth(bool smooth);

    [[nodiscard]] double text_width(const std::string& text);
    /// `start` is the middle of the text's left edge.
    void text(Pixel start, const std::string& text, Color color);
    /// Text with a dark rim, centered above a point, and kept inside the picture.
    void label(Pixel below, const std::string& text, Color color);

    void clear(Color color);
    void copy(const Canvas& other);

    /// Row by row, unless the format is SVG. The top byte of each is to be ignored.
    [[nodiscard]] std::span<const std::uint32_t> pixels();
    /// Ends the drawing, and returns it as a PNG or SVG file.
    [[nodiscard]] std::string finish();

private:
    void use(Paint paint);

    View view_;
    PictureFormat format_;
    std::string bytes_;  // Before the surface, which writes to it as it ends.
    std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface_;
    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context_;
};

/// Fills the strip below the view: a key to the colors on the left, and a remark on the right.
struct Caption {
    struct Entry {
        Color color = 0;
        std::string text{};
    };
    std::vector<Entry> key{};
    std::string remark{};

    void draw(Canvas& canvas) const;
};

}  // namespace harrier::scene
