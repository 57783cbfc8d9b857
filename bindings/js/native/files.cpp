// The level readers and scenes, for src/files.js. A call answers with JSON text that stands until the next.
#include "capi/objects.hpp"
#include "scene/runner.hpp"

#include <emscripten.h>
#include <nlohmann/json.hpp>

#include <cinttypes>

extern "C" __attribute__((import_module("harrier"), import_name("resolve"))) void js_resolve(
    const char* path, harrier::io::File* file);

using nlohmann::json;

namespace harrier {

static void to_json(json& to, Vec3 from) { to = {{"x", from.x}, {"y", from.y}, {"z", from.z}}; }
static void to_json(json& to, const Bounds& from) { to = {{"low", from.low}, {"high", from.high}}; }

}  // namespace harrier

namespace {

using namespace harrier;

struct Play {
    scene::Scene scene;
    scene::Runner runner{scene};
};

struct Names {
    const char* const* items;
    std::size_t count;
};

template <class Body>
const char* answer(const Body& body) {
    static std::string text;
    json value;
    try {
        value = body();
    } catch (const std::exception& exception) {
        value = {{"error", exception.what()}};
    }
    text = value.dump(-1, ' ', false, json::error_handler_t::replace);
    return text.c_str();
}

template <class Value>
json or_null(const std::optional<Value>& value) {
    return value ? json(*value) : json();
}

std::uintptr_t address(const void* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); }

io::File resolve(const std::string& path) {
    io::File file{.error = path + ": the file was not given; pass a resolver that has it"};
    js_resolve(path.c_str(), &file);
    return file;
}

io::LoadedLevel load_level(const std::string& path, io::ReadOptions options) {
    const io::File file = resolve(path);
    options.resolver = resolve;
    return file ? io::read_level(file.bytes, path, options) : io::LoadedLevel{.error = file.error};
}

json describe(const io::Marker& marker) {
    const char* kinds[] = {"point", "path", "area"};
    return {{"name", marker.name},         {"type", marker.type},
            {"layer", marker.layer},       {"kind", kinds[static_cast<int>(marker.kind)]},
            {"position", marker.position}, {"points", marker.points}};
}

json describe_agents(const Play& play) {
    json agents = json::array();
    for (std::size_t agent = 0; agent < play.scene.actors.size(); ++agent) {
        const scene::Group& group = play.scene.group_of(agent);
        agents.push_back({{"name", play.scene.actors[agent].name},
                          {"id", play.runner.id(agent).value},
                          {"group", group.name},
                          {"color", group.look.color},
                          {"trail", or_null(group.look.trail)},
                          {"label", or_null(group.look.label)}});
    }
    return agents;
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void js_give_file(io::File* file, const char* bytes, std::size_t size) {
    *file = {.bytes = {bytes, size}};
}

EMSCRIPTEN_KEEPALIVE const char* js_read_level(const char* bytes, std::size_t size, const char* name,
                                               const Names* solid, const char* world, const char* level) {
    return answer([&]() -> json {
        const io::LoadedLevel loaded = io::read_level({bytes, size}, name,
                                                      {.solid = {solid->items, solid->items + solid->count},
                                                       .world = world,
                                                       .level = level,
                                                       .resolver = resolve});
        if (!loaded) return {{"error", loaded.error}};
        json markers = json::array();
        for (const io::Marker& marker : loaded.markers) markers.push_back(describe(marker));
        return {
            {"pointer", address(new hr_level{loaded.level})}, {"notes", loaded.notes}, {"markers", markers}};
    });
}

EMSCRIPTEN_KEEPALIVE const char* js_scene_create(const char* bytes, std::size_t size, const char* name,
                                                 const std::uint64_t* seed) {
    return answer([&]() -> json {
        scene::Scene scene = scene::read_scene({bytes, size}, name, load_level);
        if (seed != nullptr) scene.seed = *seed;
        const std::int64_t ticks = scene.ticks();
        const Play* play = new Play{std::move(scene)};
        static_assert(sizeof(hr_world) == sizeof(World),
                      "JavaScript reads the scene's world through the C API.");
        return {{"pointer", address(play)},
                {"world", address(&play->runner.world())},
                {"ticks", ticks},
                {"tickRate", play->scene.tick_rate},
                {"up", play->scene.up == Up::z ? "z" : "y"},
                {"notes", play->scene.notes},
                {"view", or_null(play->scene.picture.view)},
                {"agents", describe_agents(*play)}};
    });
}

EMSCRIPTEN_KEEPALIVE void js_scene_destroy(Play* play) { delete play; }

EMSCRIPTEN_KEEPALIVE const char* js_scene_step(Play* play) {
    return answer([&] {
        play->runner.step();
        return json();
    });
}

EMSCRIPTEN_KEEPALIVE const char* js_scene_tick(const Play* play) {
    return answer([&] { return json(play->runner.tick()); });
}

EMSCRIPTEN_KEEPALIVE const char* js_scene_hash(const Play* play) {
    return answer([&] {
        char digits[17];
        std::snprintf(digits, sizeof digits, "%016" PRIx64, play->runner.hash());
        return json(digits);
    });
}

EMSCRIPTEN_KEEPALIVE const char* js_scene_events(const Play* play) {
    return answer([&] {
        json events = json::array();
        for (const scene::SceneEvent& event : play->runner.events()) {
            json item{{"event", event.name}, {"agent", play->scene.actors[event.agent].name}};
            if (event.target) item["target"] = play->scene.actors[*event.target].name;
            if (!event.state.empty()) item["state"] = event.state;
            events.push_back(std::move(item));
        }
        return events;
    });
}

EMSCRIPTEN_KEEPALIVE const char* js_scene_shots(const Play* play) {
    return answer([&] {
        const scene::Weapons& weapons = play->runner.state().weapons;
        json shots = json::array();
        for (const scene::Projectile& shot : weapons.projectiles) {
            shots.push_back({{"agent", play->runner.id(weapons.gunners[shot.gunner].agent).value},
                             {"position", shot.position},
                             {"velocity", shot.velocity},
                             {"age", shot.age}});
        }
        return shots;
    });
}

EMSCRIPTEN_KEEPALIVE const char* js_scene_doors(const Play* play) {
    return answer([&] {
        json doors = json::array();
        for (const scene::Door& door : play->scene.doors) {
            const bool open = play->runner.state().open_doors[doors.size()];
            doors.push_back({{"name", door.name}, {"outline", door.area.outline}, {"open", open}});
        }
        return doors;
    });
}
}
