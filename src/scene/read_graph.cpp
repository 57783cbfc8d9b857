#include "scene/readers.hpp"

#include <harrier/waypoint_graph.hpp>

namespace harrier::scene {
namespace {

using Edit = Status (WaypointGraph::*)(int, int);

void edit_pairs(WaypointGraph& graph, const Json* pairs, Edit edit) {
    if (pairs == nullptr) return;
    for (const Json& pair : pairs->list()) {
        if (!pair.is(Json::Kind::list) || pair.list().size() != 2)
            pair.refuse("expected two nodes, such as [0, 1]");
        const auto from = static_cast<int>(pair.list()[0].whole(0, graph.nodes().size() - 1));
        const auto to = static_cast<int>(pair.list()[1].whole(0, graph.nodes().size() - 1));
        if (from == to) pair.refuse("a node cannot be linked to itself");
        const Status status = (graph.*edit)(from, to);
        if (status != Status::ok) pair.refuse(describe(status));
    }
}

}  // namespace

std::shared_ptr<const WaypointGraph> read_graph(const Json& json, const Scene& scene, Places& places) {
    WaypointGraphDef def{.nodes = places.points(json["nodes"], 1)};
    json.read("range", def.range, &Json::limit);
    Walker walker;
    for (const Group& group : scene.groups) {
        walker.clearance = std::max(walker.clearance, group.def.clearance.value_or(group.def.radius));
    }
    json.read("clearance", walker.clearance, &Json::not_negative);

    Result<WaypointGraph> made = WaypointGraph::make(def);
    if (!made) json.refuse(describe(made.status));
    const Result<Sight> sight = walking_sight(scene.level, walker);
    if (!sight) json.refuse(describe(sight.status));
    made.value.link(*sight);
    edit_pairs(made.value, json.find("edges"), &WaypointGraph::add_link);
    edit_pairs(made.value, json.find("one_way"), &WaypointGraph::make_one_way);
    edit_pairs(made.value, json.find("cut"), &WaypointGraph::cut_link);
    return std::make_shared<const WaypointGraph>(std::move(made.value));
}

}  // namespace harrier::scene
