#include "scene/places.hpp"

#include "scene/ground.hpp"
#include "scene/roster.hpp"

#include <set>

namespace harrier::scene {
namespace {

std::vector<const io::Marker*> matches(const std::vector<io::Marker>& markers, std::string_view name) {
    std::vector<const io::Marker*> by_name;
    std::vector<const io::Marker*> by_type;
    for (const io::Marker& marker : markers) {
        if (marker.name == name) by_name.push_back(&marker);
        if (marker.type == name) by_type.push_back(&marker);
    }
    return by_name.empty() ? by_type : by_name;
}

}  // namespace

std::vector<const io::Marker*> Places::markers_named(const Json& name) const {
    if (markers.empty())
        name.refuse("expected numbers; a name needs a level with markers, and this has none");
    if (name.string().empty()) name.refuse("a marker's name must not be empty");
    std::vector<const io::Marker*> found = matches(markers, name.string());
    if (!found.empty()) return found;
    if (const std::optional<Numbered> numbered = split_number(name.string())) {
        found = matches(markers, numbered->name);
        if (numbered->number < found.size()) return {found[numbered->number]};
    }
    std::set<std::string_view> known;
    for (const io::Marker& marker : markers) known.insert({marker.name, marker.type});
    known.erase("");
    name.refuse("the level has no marker " + in_quotes(name.string()) +
                suggestion(name.string(), {known.begin(), known.end()}));
}

const io::Marker& Places::marker_named(const Json& name) const {
    const std::vector<const io::Marker*> found = markers_named(name);
    if (found.size() == 1) return *found.front();
    name.refuse(std::to_string(found.size()) + " markers have this name; write " +
                in_quotes(name.string() + ".0") + " for the first");
}

Vec3 Places::point(const Json& json) {
    const Vec3 point = json.is(Json::Kind::string) ? marker_named(json).position : json.vector(up);
    enclose(extent, point);
    return point;
}

std::vector<Vec3> Places::spots(const Json& json) {
    if (!json.is(Json::Kind::string)) return {point(json)};
    std::vector<Vec3> spots;
    for (const io::Marker* marker : markers_named(json)) spots.push_back(marker->position);
    return spots;
}

std::vector<Vec3> Places::points(const Json& json, std::size_t fewest) {
    std::vector<Vec3> points;
    if (json.is(Json::Kind::string)) {
        points = markers_named(json).size() == 1 ? marker_named(json).points : spots(json);
    } else {
        for (const Json& item : json.list()) points.push_back(point(item));
    }
    if (points.size() >= fewest) return points;
    json.refuse("expected " + std::to_string(fewest) + " or more points, found " +
                std::to_string(points.size()));
}

Bounds Places::box(const Json& json) {
    if (json.is(Json::Kind::string)) {
        const io::Marker& marker = marker_named(json);
        std::optional<Bounds> box;
        enclose(box, to_ground(marker.position, up));
        for (const Vec3 corner : marker.points) enclose(box, to_ground(corner, up));
        return *box;
    }
    if (!json.is(Json::Kind::list) || json.list().size() != 4) json.refuse("expected [x0, y0, x1, y1]");
    const std::span<const Json> sides = json.list();
    const Bounds box{{sides[0].number(), sides[1].number()}, {sides[2].number(), sides[3].number()}};
    if (box.low.x > box.high.x || box.low.y > box.high.y) {
        json.refuse("in [x0, y0, x1, y1], x0 must not be more than x1, nor y0 more than y1");
    }
    enclose(extent, from_ground(box.low, up));
    enclose(extent, from_ground(box.high, up));
    return box;
}

}  // namespace harrier::scene
