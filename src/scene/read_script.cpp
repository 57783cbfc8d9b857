#include "scene/limits.hpp"
#include "scene/readers.hpp"

#include <algorithm>
#include <cmath>

namespace harrier::scene {
namespace {

using DoorNumbers = std::map<std::string_view, std::size_t>;

const std::vector<std::string_view>& agent_actions() {
    static const std::vector<std::string_view> keys{"order",  "teleport", "set",         "push",
                                                    "remove", "face",     "queue_point", "mood"};
    return keys;
}

DoorChange read_door_change(const Json& json, const DoorNumbers& doors) {
    const std::string& name = json["door"].string();
    if (const auto door = doors.find(name); door != doors.end())
        return {door->second, json["open"].boolean()};
    std::vector<std::string_view> known;
    for (const auto& door : doors) known.push_back(door.first);
    json["door"].refuse("no door is named " + in_quotes(name) + suggestion(name, known));
}

/// What may stand in `set` as well as beside it.
void read_order_and_facing(const Json& json, const Context& context, ScriptEntry& entry) {
    if (const Json* order = json.find("order")) entry.order = read_order(*order, context);
    if (const Json* face = json.find("face")) entry.facing = read_facing(*face, context);
}

void read_agent_actions(const Json& json, const Context& context, ScriptEntry& entry) {
    entry.agents = context.roster.agents(json["agent"]);
    if (const Json* set = json.find("set")) {
        entry.settings = read_settings(*set, context);
        set->read("heading", entry.heading, &Json::number);
        if (const Json* position = set->find("position")) entry.teleport = context.places.point(*position);
        read_order_and_facing(*set, context, entry);
    }
    read_order_and_facing(json, context, entry);
    if (const Json* point = json.find("teleport")) entry.teleport = context.places.point(*point);
    if (const Json* point = json.find("queue_point")) entry.queue_point = context.places.point(*point);
    if (const Json* push = json.find("push")) {
        entry.push = Push{(*push)["velocity"].vector(context.places.up), (*push)["seconds"].not_negative()};
    }
    json.read("mood", entry.mood, &Json::number);
    json.read("remove", entry.remove, &Json::boolean);
}

ScriptEntry read_entry(const Json& json, const Context& context, const DoorNumbers& doors) {
    ScriptEntry entry{.place = json.place()};
    const auto has = [&json](std::string_view key) { return json.find(key) != nullptr; };
    const bool acts = std::any_of(agent_actions().begin(), agent_actions().end(), has);
    if (acts) read_agent_actions(json, context, entry);
    if (has("door") || has("open")) entry.door = read_door_change(json, doors);
    if (has("agent") && !acts)
        json.refuse("the agent is given nothing to do" + suggestion("", agent_actions()));
    if (const Json* noise = json.find("noise")) {
        entry.noise = Noise{context.places.point((*noise)["position"]), (*noise)["range"].not_negative()};
    }
    if (!acts && !entry.door && !entry.noise) json.refuse(R"(expected "agent", "door" or "noise")");
    return entry;
}

}  // namespace

std::vector<ScriptEntry> read_script(const Json& json, const Context& context, const Scene& scene) {
    DoorNumbers doors;
    for (const Door& door : scene.doors) doors.emplace(door.name, doors.size());
    std::vector<ScriptEntry> script;
    std::size_t actions = 0;
    for (const Json& item : json.list()) {
        const double at = item["at"].between(0, limits::seconds);
        ScriptEntry& entry = script.emplace_back(read_entry(item, context, doors));
        // In doubles 0.07 * 100 is a little over 7.
        entry.tick = static_cast<std::int64_t>(std::ceil(at * scene.tick_rate - 1e-6));
        for (const AgentRange range : entry.agents) actions += range.count;
        if (actions > limits::script_actions) {
            item.refuse("the script has more than the limit of " + std::to_string(limits::script_actions) +
                        " actions, counting an entry once for each of its agents");
        }
    }
    std::stable_sort(script.begin(), script.end(),
                     [](const ScriptEntry& a, const ScriptEntry& b) { return a.tick < b.tick; });
    return script;
}

}  // namespace harrier::scene
