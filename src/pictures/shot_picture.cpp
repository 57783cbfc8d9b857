#include "pictures/level_drawing.hpp"
#include "pictures/palette.hpp"
#include "scene/ground.hpp"

#include <cmath>

namespace harrier::scene {
namespace {

constexpr int steps = 48;
constexpr int steps_between_dots = 6;

/// The courses of a shot and its target at the same even times, flattened onto the page.
struct Flight {
    Vec3 shooter{};
    Vec3 seen{};
    std::vector<Vec3> shot{};
    std::vector<Vec3> target{};
};

struct Page {
    Vec3 right{1, 0, 0};
    Vec3 down{0, 1, 0};

    [[nodiscard]] Vec3 flatten(Vec3 point) const { return {dot(point, right), dot(point, down)}; }
};

Page page_for(const AimedShot& aimed) {
    const Vec3 reach = aimed.shot.impact - aimed.def.shooter;
    if (!(length(aimed.def.gravity) > 0)) {
        const Vec3 start = aimed.def.target - aimed.def.shooter;
        const bool y_is_up = std::abs(reach.z) + std::abs(start.z) > std::abs(reach.y) + std::abs(start.y);
        return y_is_up ? Page{.down = {0, 0, 1}} : Page{};
    }
    const Vec3 down = aimed.def.gravity / length(aimed.def.gravity);
    Vec3 right = reach - down * dot(reach, down);
    if (length(right) <= 1e-4f * length(reach)) {
        right = std::abs(down.x) < 0.9f ? Vec3{1, 0, 0} : Vec3{0, 1, 0};
        right -= down * dot(right, down);
    }
    return {right / (right.x < 0 ? -length(right) : length(right)), down};
}

Flight flight_of(const AimedShot& aimed, const Page& page) {
    Flight flight{page.flatten(aimed.def.shooter), page.flatten(aimed.def.target),
                  std::vector<Vec3>(steps + 1)};
    sample_arc(aimed.def, aimed.shot, flight.shot);
    for (Vec3& point : flight.shot) point = page.flatten(point);

    // A lob's impact is where the target is at that time, whatever course it follows.
    AimDef course = aimed.def;
    course.range = course.life = unlimited;
    for (int i = 0; i <= steps; ++i) {
        const float time = std::max(aimed.shot.time * static_cast<float>(i) / steps, 1e-6f);
        flight.target.push_back(page.flatten(lob_by_time(course, time).impact));
    }
    return flight;
}

void draw_course(Canvas& canvas, const std::vector<Vec3>& points, Color color, Stroke style) {
    canvas.chain(points);
    canvas.stroke({color, 0.85}, 1.8, style);
    for (std::size_t i = 0; i < points.size(); i += steps_between_dots)
        canvas.circle(canvas.view()(points[i]), 2.8);
    canvas.fill({color});
}

void draw_flight(Canvas& canvas, const Flight& flight, bool hits) {
    const View& view = canvas.view();
    canvas.line(view(flight.seen), view(flight.target.front()));
    canvas.line(view(flight.shooter), view(flight.shot.front()));
    canvas.stroke({palette::faint_text}, 1.2, Stroke::dashed);
    draw_course(canvas, flight.target, palette::good, Stroke::solid);
    draw_course(canvas, flight.shot, palette::highlight, hits ? Stroke::solid : Stroke::dashed);
    canvas.circle(view(flight.seen), 7);
    canvas.fill({palette::good});
    canvas.circle(view(flight.shooter), 7);
    canvas.fill({palette::highlight});
    if (hits) {
        canvas.circle(view(flight.shot.back()), 9);
    } else {
        canvas.cross(view(flight.shot.back()), 6);
    }
    canvas.stroke({hits ? palette::text : palette::bad}, 2);
}

std::string remark_on(std::span<const AimedShot> shots) {
    if (shots.size() == 1) {
        const Shot& shot = shots.front().shot;
        return shot ? "hit after " + rounded(shot.time) + " s" : name(shot.status);
    }
    const auto hits =
        std::count_if(shots.begin(), shots.end(), [](const AimedShot& one) { return !!one.shot; });
    return std::to_string(hits) + " of " + std::to_string(shots.size()) + " hit";
}

}  // namespace

std::string draw_shot_picture(std::span<const AimedShot> shots, const PictureOptions& options) {
    std::vector<Flight> flights;
    std::optional<Bounds> box;
    for (const AimedShot& aimed : shots) {
        const Flight& flight = flights.emplace_back(flight_of(aimed, page_for(shots.front())));
        enclose(box, flight.shooter);
        enclose(box, flight.seen);
        for (const Vec3 point : flight.shot) enclose(box, point);
        for (const Vec3 point : flight.target) enclose(box, point);
    }
    const auto [low, high] = box.value_or(Bounds{});
    const Vec3 margin = Vec3{1, 1} * (0.05f * distance(low, high));

    Canvas canvas(View({low - margin, high + margin}, Up::z, options.width), options.format);
    draw_level(canvas, Level(), {});
    for (std::size_t i = 0; i < shots.size(); ++i) draw_flight(canvas, flights[i], !!shots[i].shot);
    Caption{{{palette::highlight, "shot"}, {palette::good, "target"}}, remark_on(shots)}.draw(canvas);
    return canvas.finish();
}

}  // namespace harrier::scene
