#include "commands.hpp"
#include "input.hpp"
#include "output_files.hpp"

#include "scene/ground.hpp"
#include "text/text.hpp"

#include <array>
#include <sstream>

namespace harrier::program {
namespace {

std::string bounds_text(const Level& level) {
    const std::optional<Bounds> bounds = level.bounds();
    if (!bounds) return "null";
    const Vec3 low = scene::to_ground(bounds->low, level.definition().up);
    const Vec3 high = scene::to_ground(bounds->high, level.definition().up);
    return "[" + number_text(low.x) + ", " + number_text(low.y) + ", " + number_text(high.x) + ", " +
           number_text(high.y) + "]";
}

const char* kind_of(const io::Marker& marker) {
    constexpr std::array kinds{"point", "path", "area"};
    return kinds.at(static_cast<std::size_t>(marker.kind));
}

std::string summary_as_json(const io::LoadedLevel& loaded, Walker walker) {
    std::ostringstream text;
    const Level& level = loaded.level;
    text << R"({"bounds": )" << bounds_text(level) << R"(, "walkable_area": )"
         << number_text(level.walkable_area(walker)) << R"(, "regions": )" << level.region_count(walker)
         << R"(, "up": )" << (level.definition().up == Up::y ? R"("y")" : R"("z")") << R"(, "markers": [)";
    const char* comma = "";
    for (const io::Marker& marker : loaded.markers) {
        text << comma << R"({"name": )" << json_string(marker.name) << R"(, "type": )"
             << json_string(marker.type) << R"(, "kind": ")" << kind_of(marker) << R"(", "position": )"
             << json_vector(marker.position) << '}';
        comma = ", ";
    }
    text << "]}\n";
    return text.str();
}

std::string summary_as_text(const io::LoadedLevel& loaded, Walker walker) {
    std::ostringstream text;
    constexpr std::size_t most_markers = 20;
    const Level& level = loaded.level;
    text << "bounds         " << bounds_text(level) << '\n'
         << "walkable area  " << number_text(static_cast<float>(level.walkable_area(walker))) << '\n'
         << "regions        " << level.region_count(walker) << '\n';
    for (std::size_t i = 0; i < std::min(loaded.markers.size(), most_markers); ++i) {
        const io::Marker& marker = loaded.markers[i];
        text << "marker         " << json_string(marker.name.empty() ? marker.type : marker.name) << ", "
             << kind_of(marker) << " at " << json_vector(marker.position) << '\n';
    }
    if (loaded.markers.size() > most_markers) {
        text << "and " << loaded.markers.size() - most_markers << " more markers, which --json lists\n";
    }
    return text.str();
}

}  // namespace

void LevelCommand::execute() const {
    const scene::PictureOptions options = picture_options(picture);
    const io::LoadedLevel loaded = load_level(level);
    const Walker walker{.clearance = radius};

    OutputFiles files({level.file}, loaded.files);
    if (OutputFile* file = files.open(bake)) {
        const std::vector<std::uint8_t> bytes = loaded.level.save();
        file->write(std::string(bytes.begin(), bytes.end()));
    }
    if (OutputFile* file = files.open(picture.file)) {
        file->write(scene::draw_level_picture(
            {.level = loaded.level, .walker = walker, .mesh = mesh, .markers = loaded.markers}, options));
    }
    files.publish((json ? summary_as_json : summary_as_text)(loaded, walker));
}

}  // namespace harrier::program
