#include "commands.hpp"
#include "input.hpp"
#include "output_files.hpp"

#include "text/json.hpp"

#include <algorithm>
#include <sstream>

namespace harrier::program {
namespace {

using scene::AimedShot;

AimDef read_case(const Json& json) {
    std::vector<std::string_view> names;
    for (const AimKey& key : aim_keys()) names.emplace_back(key.name);
    json.allow_keys(names);

    AimDef def{.target = json["target"].vector(), .speed = json["speed"].positive()};
    const auto read_vector = [&json](std::string_view key, Vec3& field) {
        if (const Json* value = json.find(key)) field = value->vector();
    };
    read_vector("shooter", def.shooter);
    read_vector("target_velocity", def.target_velocity);
    read_vector("target_acceleration", def.target_acceleration);
    read_vector("shooter_velocity", def.shooter_velocity);
    read_vector("gravity", def.gravity);
    json.read("delay", def.delay, &Json::not_negative);
    json.read("barrel", def.barrel, &Json::not_negative);
    json.read("range", def.range, &Json::not_negative);
    json.read("life", def.life, &Json::not_negative);
    json.read("floor_distance", def.floor_distance, &Json::not_negative);
    json.read("time_step", def.time_step, &Json::not_negative);
    json.read("tolerance", def.tolerance, &Json::not_negative);
    json.read_word("arc", def.arc, {"low", "high"});
    json.read_word("method", def.method, {"exact", "iterative", "add_velocity"});
    json.read_word("integrator", def.integrator, {"semi_implicit_euler", "explicit_euler"});
    if (const Json* rounds = json.find("rounds")) def.rounds = static_cast<int>(rounds->whole(1, 10'000));
    return def;
}

AimedShot solve(const Json& json) {
    const AimDef def = read_case(json);
    const Shot shot = aim(def);
    if (is_invalid(shot.status)) json.refuse(describe(shot.status));
    return {def, shot};
}

std::string flag_for(std::string key) {
    std::replace(key.begin(), key.end(), '_', '-');
    return "--" + key;
}

std::string flag_as_json(const AimKey& key, const std::string& typed) {
    if (key.kind == AimKey::Kind::word) return json_string(typed);
    if (key.kind == AimKey::Kind::vector) return json_vector(parse_point(flag_for(key.name), typed));
    if (const std::optional<double> number = parse_float(typed)) return number_text(*number);
    throw UsageError(flag_for(key.name) + ": expected a finite number, found " + in_quotes(typed));
}

/// The flags are read as a case, so that both have the same rules.
AimedShot solve_flags(const std::map<std::string, std::string>& flags) {
    if (!flags.contains("target") || !flags.contains("speed")) {
        throw UsageError("give --target and --speed, or --cases");
    }
    std::string members;
    for (const AimKey& key : aim_keys()) {
        const auto flag = flags.find(key.name);
        if (flag == flags.end()) continue;
        members +=
            (members.empty() ? "" : ",") + json_string(key.name) + ":" + flag_as_json(key, flag->second);
    }
    const Json json("{" + members + "}", "");
    try {
        return solve(json);
    } catch (const InputError& error) {
        throw UsageError(std::string(error.what()).substr(json.place().size() + 2));
    }
}

std::vector<AimedShot> solve_cases(const std::string& path) {
    const std::string bytes = read_bytes(path);
    std::vector<AimedShot> shots;
    std::string_view rest = plain_text(bytes, path);
    for (int number = 1; !rest.empty(); ++number) {
        std::string_view line = take_line(rest);
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        if (line.starts_with('[') || line == "{") {
            throw InputError(path + ": line " + std::to_string(number) +
                             ": expected a whole object on each line, with no list round them");
        }
        if (!line.empty() && !line.starts_with("//")) shots.push_back(solve(Json(line, path, number)));
    }
    return shots;
}

void print(const Shot& shot, std::ostream& out) {
    out << R"({"status": ")" << name(shot.status) << '"';
    if (shot) {
        out << R"(, "time": )" << number_text(shot.time) << R"(, "velocity": )" << json_vector(shot.velocity)
            << R"(, "impact": )" << json_vector(shot.impact) << R"(, "origin": )" << json_vector(shot.origin);
    }
    out << R"(, "direction": )" << json_vector(shot.direction) << "}\n";
}

}  // namespace

const std::vector<AimKey>& aim_keys() {
    using enum AimKey::Kind;
    static const std::vector<AimKey> keys{
        {"target", vector, "Where the target is"},
        {"speed", number, "The shot's speed as it leaves the barrel"},
        {"shooter", vector, "Where the shooter is (0,0)"},
        {"target_velocity", vector, "The target's velocity"},
        {"target_acceleration", vector, "The target's acceleration"},
        {"shooter_velocity", vector, "The shooter's velocity, which the shot inherits"},
        {"gravity", vector, "Pulls on the shot only"},
        {"delay", number, "Seconds before the shot leaves"},
        {"arc", word, "low, the earliest hit (the default), or high, the latest"},
        {"method", word, "exact (the default), iterative or add_velocity"},
        {"barrel", number, "How far from the shooter the shot starts"},
        {"range", number, "The farthest impact"},
        {"life", number, "The longest flight, in seconds"},
        {"floor_distance", number, "How far the target can fall"},
        {"time_step", number, "Seconds in a step of the game's physics"},
        {"integrator", word, "semi_implicit_euler (the default) or explicit_euler"},
        {"tolerance", number, "The miss that iterative accepts, over the distance (1e-4)"},
        {"rounds", number, "The most guesses that iterative makes (32)"},
    };
    return keys;
}

void AimCommand::execute() const {
    constexpr std::size_t most_drawn = 200;
    const scene::PictureOptions options = picture_options(picture);
    const std::vector<AimedShot> shots = cases.empty() ? std::vector{solve_flags(flags)} : solve_cases(cases);
    OutputFiles files({cases});
    if (OutputFile* file = files.open(picture.file)) {
        file->write(scene::draw_shot_picture({shots.data(), std::min(shots.size(), most_drawn)}, options));
    }
    std::ostringstream answers;
    for (const AimedShot& aimed : shots) print(aimed.shot, answers);
    files.publish(answers.str());
}

}  // namespace harrier::program
