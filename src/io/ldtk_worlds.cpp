#include "ldtk_worlds.hpp"

#include "text/text.hpp"

#include <algorithm>

namespace harrier::io::detail {
namespace {

std::string identifiers_of(const std::vector<Node>& nodes) {
    std::vector<std::string> names;
    names.reserve(nodes.size());
    for (const Node& node : nodes) names.push_back(in_quotes(identifier_of(node)));
    return listed(names);
}

std::optional<Node> find_named(const std::vector<Node>& nodes, const std::string& name) {
    for (const Node& node : nodes) {
        if (folded(identifier_of(node)) == folded(name)) return node;
    }
    return std::nullopt;
}

/// A project without `worlds` is its own only world.
Node choose_world(const Node& project, const io::ReadOptions& options, std::vector<std::string>& notes) {
    const std::vector<Node> worlds = project["worlds"].items();
    if (!options.world.empty()) {
        if (const std::optional<Node> world = find_named(worlds, options.world)) return *world;
        project.refuse("no world is named " + in_quotes(options.world) +
                       "; the worlds are: " + identifiers_of(worlds));
    }
    if (worlds.empty()) return project;
    for (const Node& world : worlds) {
        if (!options.level.empty() && find_named(world["levels"].items(), options.level)) return world;
    }
    if (worlds.size() > 1) notes.push_back("read the first of the worlds " + identifiers_of(worlds));
    return worlds[0];
}

/// Levels at different depths lie over each other, so only those nearest to depth 0 are read.
std::vector<Node> at_one_depth(const std::vector<Node>& levels, std::vector<std::string>& notes) {
    const auto depth_of = [](const Node& level) { return level["worldDepth"].integer(0); };
    const int depth =
        depth_of(*std::min_element(levels.begin(), levels.end(), [&](const Node& a, const Node& b) {
            return std::abs(depth_of(a)) < std::abs(depth_of(b));
        }));
    std::vector<Node> chosen;
    std::vector<Node> others;
    for (const Node& level : levels) (depth_of(level) == depth ? chosen : others).push_back(level);
    if (!others.empty()) {
        notes.push_back("read the levels at depth " + std::to_string(depth) +
                        "; at other depths, and read only if named: " + identifiers_of(others));
    }
    return chosen;
}

}  // namespace

std::vector<PlacedLevel> choose_levels(const Node& project, const io::ReadOptions& options,
                                       std::vector<std::string>& notes) {
    const Node world = choose_world(project, options, notes);
    std::vector<Node> levels = world["levels"].items();
    if (levels.empty()) project.refuse("the world has no levels");
    if (options.level.empty()) {
        levels = at_one_depth(levels, notes);
    } else if (const std::optional<Node> level = find_named(levels, options.level)) {
        levels = {*level};
    } else {
        project.refuse("no level is named " + in_quotes(options.level) +
                       "; the levels are: " + identifiers_of(levels));
    }

    // A linear layout saves no positions. The editor shows its levels in a line, this far apart.
    constexpr double gap = 48;
    const std::string_view layout = world["worldLayout"].text();
    const Point line{layout == "LinearHorizontal" ? 1.0 : 0, layout == "LinearVertical" ? 1.0 : 0};
    std::vector<PlacedLevel> placed;
    Point next;
    for (const Node& level : levels) {
        const Node node = level.called("level " + in_quotes(identifier_of(level)));
        placed.push_back({node, line == Point{} ? node.point("worldX", "worldY") : next});
        next = next + (node.point("pxWid", "pxHei") + Point{gap, gap}) * line;
    }
    if (line != Point{} && levels.size() > 1) {
        notes.push_back("the levels stand in a line, 48 pixels apart: " + identifiers_of(levels));
    }
    return placed;
}

}  // namespace harrier::io::detail
