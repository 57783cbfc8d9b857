#include "pictures/frame.hpp"
#include "pictures/gif.hpp"
#include "pictures/level_drawing.hpp"
#include "pictures/palette.hpp"
#include "scene/ground.hpp"

#include <harrier/waypoint_graph.hpp>

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

namespace harrier::scene {
namespace {

/// Round all that happens on an open plane.
Bounds box_round_action(const Recording& recording) {
    const Scene& scene = recording.scene();
    std::optional<Bounds> box;
    const auto enclose_all = [&box](std::span<const Vec3> points) {
        for (const Vec3 point : points) enclose(box, point);
    };
    float radius = 0;
    for (const Sample& sample : recording.samples()) {
        for (const BodySample& body : sample.bodies) {
            if (body.present) enclose(box, body.position);
            radius = std::max(radius, body.radius);
        }
    }
    const LevelDef& level = scene.level.definition();
    for (const Outline& wall : level.walls) enclose_all(wall);
    for (const Outline& fence : level.fences) enclose_all(fence);
    for (const Area& area : level.areas) enclose_all(area.outline);
    for (const Door& door : scene.doors) enclose_all(door.area.outline);
    if (scene.graph) enclose_all(scene.graph->nodes());

    const auto [low, high] = box.value_or(Bounds{});
    const Vec3 margin = Vec3{1, 1, 1} * (3 * radius + 0.03f * distance(low, high));
    return {low - margin, high + margin};
}

Bounds box_to_show(const Recording& recording) {
    const Scene& scene = recording.scene();
    if (const auto& view = scene.picture.view)
        return {from_ground(view->low, scene.up), from_ground(view->high, scene.up)};
    std::optional<Bounds> box = scene.open ? box_round_action(recording) : scene.level.bounds();
    for (const ScriptEntry& entry : scene.script) {
        if (!entry.added_piece) continue;
        const Bounds piece = entry.added_piece->level.bounds().value_or(Bounds{});
        for (const Vec3 corner : {piece.low, piece.high}) enclose(box, corner);
    }
    return box.value_or(Bounds{});
}

void draw_graph(Canvas& canvas, const WaypointGraph& graph) {
    const View& view = canvas.view();
    const std::span<const Vec3> nodes = graph.nodes();
    for (std::size_t from = 0; from < nodes.size(); ++from) {
        for (const std::int32_t to : graph.links_from(static_cast<int>(from))) {
            canvas.chain(std::array{nodes[from], nodes[static_cast<std::size_t>(to)]});
        }
    }
    canvas.stroke({palette::graph, 0.45}, 1);
    for (const Vec3 node : nodes) {
        if (view.storey().holds(node)) canvas.circle(view(node), 3);
    }
    canvas.fill({palette::graph});
}

/// The scene's own areas that can be broken are left out, since they are drawn in each frame, as doors.
Level level_to_show(const Scene& scene, const Ground* ground) {
    const bool has_own_doors = !scene.doors.empty() && scene.doors.front().in_level >= 0;
    if (ground == nullptr && !has_own_doors) return scene.level;
    const auto can_break = [](const Area& area) { return area.breach.has_value(); };
    LevelDef def = scene.level.definition();
    if (ground != nullptr) {
        World joiner({.level = scene.level, .up = scene.up});
        for (const auto& [name, piece] : ground->pieces) (void)joiner.add_piece(piece);
        def = joiner.level().definition();
        def.links.clear();
        for (const auto& [name, link] : ground->links) def.links.push_back(link);
    }
    std::erase_if(def.areas, can_break);
    for (const auto& [name, piece] : ground != nullptr ? ground->pieces : Ground{}.pieces) {
        const LevelDef& own = piece.definition();
        def.links.insert(def.links.end(), own.links.begin(), own.links.end());
        std::copy_if(own.areas.begin(), own.areas.end(), std::back_inserter(def.areas), can_break);
    }
    return *Level::build(def);
}

void draw_backdrop(Canvas& canvas, const Scene& scene, const Ground* ground) {
    draw_level(canvas, level_to_show(scene, ground), {.open = scene.open});
    if (scene.graph) draw_graph(canvas, *scene.graph);
}

}  // namespace

std::string draw_run_picture(const Recording& recording, const PictureOptions& options) {
    const Scene& scene = recording.scene();
    const View view(box_to_show(recording), scene.up, options.width > 0 ? options.width : scene.picture.width,
                    Storey(scene.level, options.floor ? options.floor : scene.picture.floor));
    const std::span<const Sample> samples = recording.samples();
    const std::size_t last = samples.size() - 1;
    Canvas backdrop(view, options.format);
    const Ground* shown = samples[options.format == PictureFormat::gif ? 0 : last].ground.get();
    draw_backdrop(backdrop, scene, shown);
    if (options.format != PictureFormat::gif) {
        draw_frame(backdrop, recording, last);
        return backdrop.finish();
    }

    const std::size_t stride = recording.samples_per_frame();
    const auto draw = [&](std::size_t frame, Canvas& canvas) {
        const std::size_t sample = std::min(frame * stride, last);
        const Ground* const ground = samples[sample].ground.get();
        if (std::exchange(shown, ground) != ground) draw_backdrop(backdrop, scene, ground);
        canvas.copy(backdrop);
        draw_frame(canvas, recording, sample);
    };
    return encode_gif(view, {.frames = (last + stride - 1) / stride + 1,
                             .frame_seconds = samples[std::min(stride, last)].time / recording.speed(),
                             .draw = draw});
}

}  // namespace harrier::scene
