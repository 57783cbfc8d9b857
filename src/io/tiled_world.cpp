// A Tiled world: maps that stand side by side, listed or matched by the patterns of their names.
#include "paths.hpp"
#include "text/text.hpp"
#include "tiled_map.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

namespace harrier::io::detail {
namespace {

struct PlacedMap {
    std::string path;
    Point corner;
};

/// A regular expression that captures two numbers. Tiled's are PCRE2's too, through Qt.
class NamePattern {
public:
    explicit NamePattern(const Node& regexp)
        : place_(regexp.place().at("pattern " + in_quotes(regexp.text()))) {
        const std::string text = regexp.name();
        int error = 0;
        PCRE2_SIZE offset = 0;
        code_.reset(pcre2_compile(bytes_of(text), text.size(), 0, &error, &offset, nullptr));
        if (!code_) refuse(error);
        std::uint32_t captures = 0;
        pcre2_pattern_info(code_.get(), PCRE2_INFO_CAPTURECOUNT, &captures);
        if (captures != 2) place_.refuse("it must capture two numbers, x and y");
        if (!match_ || !limits_) throw std::bad_alloc();
        pcre2_set_match_limit(limits_.get(), limits::pattern_steps);
    }

    [[nodiscard]] std::optional<Point> numbers_in(std::string_view name) const {
        const int result =
            pcre2_match(code_.get(), bytes_of(name), name.size(), 0, 0, match_.get(), limits_.get());
        if (result == PCRE2_ERROR_NOMATCH) return std::nullopt;
        if (result < 0) refuse(result);
        const PCRE2_SIZE* ends = pcre2_get_ovector_pointer(match_.get());
        const auto number = [&](std::size_t capture) {
            const PCRE2_SIZE start = ends[2 * capture];
            const auto value = start > name.size()
                                   ? std::nullopt
                                   : parse_integer(name.substr(start, ends[2 * capture + 1] - start));
            if (!value) place_.refuse("what it captures in " + in_quotes(name) + " is not two whole numbers");
            return static_cast<double>(*value);
        };
        return Point{number(1), number(2)};
    }

private:
    template <class Thing>
    using Held = std::unique_ptr<Thing, void (*)(Thing*)>;

    static PCRE2_SPTR bytes_of(std::string_view text) { return reinterpret_cast<PCRE2_SPTR>(text.data()); }

    [[noreturn]] void refuse(int error) const {
        std::array<PCRE2_UCHAR, 256> words{};
        pcre2_get_error_message(error, words.data(), words.size());
        place_.refuse(reinterpret_cast<const char*>(words.data()));
    }

    Place place_;
    Held<pcre2_code> code_{nullptr, pcre2_code_free};
    Held<pcre2_match_data> match_{pcre2_match_data_create(3, nullptr), pcre2_match_data_free};
    Held<pcre2_match_context> limits_{pcre2_match_context_create(nullptr), pcre2_match_context_free};
};

std::vector<PlacedMap> maps_of(const Node& world, const OtherFiles& files) {
    std::vector<PlacedMap> maps;
    Tally count(limits::other_files, "maps in a world");
    for (const Node& map : world["maps"].items()) {
        count.add(1, world.place());
        const Node name = map["fileName"];
        maps.push_back({files.path_of(name), map.called("map " + in_quotes(name.text())).point("x", "y")});
    }
    const std::vector<Node> patterns = world["patterns"].items();
    if (patterns.empty()) return maps;
    Tally(limits::patterns, "patterns in a world").add(patterns.size(), world.place());
    const std::vector<std::string> paths = files.paths_in("");
    for (const Node& node : patterns) {
        const NamePattern pattern(node["regexp"]);
        const Point step = node.point("multiplierX", "multiplierY", {1, 1});
        for (const std::string& path : paths) {
            const std::optional<Point> numbers = pattern.numbers_in(path.substr(path.rfind('/') + 1));
            // A pattern need not match the whole name, so it also finds backups and exported pictures.
            if (!numbers || !has_editor_extension(path)) continue;
            count.add(1, world.place());
            maps.push_back({path, *numbers * step + node.point("offsetX", "offsetY")});
        }
    }
    if (!maps.empty()) return maps;
    world.refuse(paths.empty() ? "its maps are found by patterns, but no lister gave the files beside it"
                               : "no map beside the world matches its patterns");
}

}  // namespace

bool is_tiled_world(const Node& root) {
    return !root["layers"].exists() && (root["maps"].exists() || root["patterns"].exists());
}

Draft read_tiled_world(const Node& world, const Source& source) {
    TiledContext context(source, world);
    const std::vector<PlacedMap> maps = maps_of(world, context.files);
    if (maps.empty()) world.refuse("the world has no maps");
    Draft draft(source.place());
    // Every map is asked for, so that a resolver which fetches in rounds needs few of them.
    std::string first_missing;
    for (const PlacedMap& placed : maps) {
        if (std::max(std::abs(placed.corner.x), std::abs(placed.corner.y)) > limits::map_from_origin) {
            world.refuse(placed.path + " stands past the limit of " +
                         std::to_string(limits::map_from_origin) + " pixels from the origin");
        }
        draft.shift = placed.corner;
        const std::string missing =
            context.files.try_open(placed.path, world.place().at("map"), [&](const Node& map) {
                if (map["type"].text() != "map" && !map["layers"].exists())
                    map.refuse("this is not a Tiled map");
                add_tiled_map(map, context, draft, false);
            });
        if (first_missing.empty()) first_missing = missing;
    }
    if (!first_missing.empty()) throw InputError(first_missing);
    draft.notes = context.notes(source.place());
    return draft;
}

}  // namespace harrier::io::detail
