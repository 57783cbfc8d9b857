#include "scene/keys.hpp"
#include "scene/limits.hpp"
#include "scene/readers.hpp"

#include <cmath>
#include <set>

namespace harrier::scene {
namespace {

/// A later version may have keys that this one lacks, so it is refused before they are.
void check_version_and_keys(const Json& json) {
    const Json* version = json.find("version");
    if (version != nullptr && version->number() != 1) {
        version->refuse("this release reads scenes of version 1, not " + number_text(version->number()));
    }
    check_keys(json);
    if (version == nullptr) json.refuse(R"(the key "version" is missing; write "version": 1)");
}

void read_basics(const Json& json, Scene& scene) {
    if (const Json* seed = json.find("seed")) scene.seed = seed->whole(0, UINT64_MAX);
    if (const Json* rate = json.find("tick_rate")) {
        scene.tick_rate = rate->between(limits::lowest_tick_rate, limits::highest_tick_rate);
    }
    if (const Json* seconds = json.find("seconds")) scene.seconds = seconds->between(0, limits::seconds);
    if (const Json* budget = json.find("work_budget")) {
        scene.work_budget = static_cast<std::int64_t>(budget->whole(1'000, 1'000'000'000'000));
    }
    json.read_word("up", scene.up, {"z", "y"});
}

std::vector<Door> read_doors(const Json& json, Places& places) {
    std::vector<Door> doors;
    std::set<std::string_view> names;
    for (const Json& item : json.list()) {
        const std::string& name = read_name(item["name"]);
        if (!names.insert(name).second) {
            item["name"].refuse("duplicate name: another door is already named " + in_quotes(name));
        }
        doors.push_back({name, item.place(), read_area(item, places)});
        item.read("open", doors.back().open, &Json::boolean);
    }
    return doors;
}

PictureSettings read_picture(const Json& json, Places places) {
    PictureSettings picture;
    if (const Json* width = json.find("width")) picture.width = static_cast<int>(width->whole(160, 4096));
    if (const Json* view = json.find("view")) picture.view = places.box(*view);
    if (const Json* rate = json.find("frame_rate"))
        picture.frame_rate = static_cast<float>(rate->between(1, 50));
    if (const Json* speed = json.find("speed"))
        picture.speed = static_cast<float>(speed->between(0.01, 10'000));
    return picture;
}

void read_agents_and_script(const Json& json, Places& places, Scene& scene) {
    Roster roster(json, scene);
    const Context context{places, roster};
    for (std::size_t i = 0; i < scene.groups.size(); ++i) {
        scene.groups[i].look.color = body_colors[i % body_colors.size()].color;
        read_group(json["agents"].list()[i], context, scene.groups[i]);
    }
    if (const Json* script = json.find("script")) scene.script = read_script(*script, context, scene);
}

}  // namespace

std::int64_t Scene::ticks() const {
    const double count = std::floor(seconds * tick_rate + 0.5);
    if (count >= 0 && count <= limits::ticks) return static_cast<std::int64_t>(count);
    throw InputError(file + ": seconds: " + number_text(seconds) + " at a tick_rate of " +
                     number_text(tick_rate) + " is more than the limit of " + std::to_string(limits::ticks) +
                     " ticks");
}

Scene read_scene(std::string_view bytes, const std::string& file, const LevelLoader& load_level) {
    if (bytes.size() > limits::text_size) {
        throw InputError(file + ": the scene is larger than the limit of " +
                         std::to_string(limits::text_size >> 20) + " MiB");
    }
    const std::string text = plain_text(bytes, file);
    if (text.find_first_not_of(" \t\n") == std::string::npos) throw InputError(file + ": the file is empty");
    const Json json(text, file);
    check_version_and_keys(json);

    Scene scene{.file = file};
    read_basics(json, scene);
    Places places{.up = scene.up};
    const Json* level = json.find("level");
    const std::optional<LevelDef> loose_walls =
        level == nullptr ? std::nullopt : read_level(*level, load_level, scene, places);
    if (const Json* doors = json.find("doors")) scene.doors = read_doors(*doors, places);
    read_agents_and_script(json, places, scene);
    if (scene.open && (loose_walls || !scene.doors.empty())) {
        scene.level = floor_under(loose_walls.value_or(LevelDef{}), loose_walls ? *level : json["doors"],
                                  scene, places);
    }
    if (const Json* graph = json.find("graph")) scene.graph = read_graph(*graph, scene, places);
    if (const Json* picture = json.find("picture")) scene.picture = read_picture(*picture, places);
    return scene;
}

}  // namespace harrier::scene
