#include <algorithm>
#include <functional>

#include "core/archive.hpp"
#include "graph/graph_data.hpp"

namespace harrier {
namespace detail {

struct SavedGraph {
    WaypointGraphDef def;
    NodePair next_pair;
    std::vector<NodePair> links;  ///< Those that lead both ways, the lower node first, in order.
    std::vector<NodePair> one_ways;
    std::vector<NodePair> cuts;
};

void fields(auto& archive, SavedGraph& saved) {
    archive(saved.def.nodes, saved.def.range, saved.next_pair, saved.links, saved.one_ways, saved.cuts);
}

}  // namespace detail

using namespace detail;

namespace {

constexpr Format graph_format{{'H', 'W', 'P', 'G'}};

/// Out of order, a long list of links would take quadratic time to insert.
bool is_in_order(const std::vector<NodePair>& links) {
    return std::adjacent_find(links.begin(), links.end(), std::greater_equal<>{}) == links.end() &&
           std::all_of(links.begin(), links.end(), [](NodePair link) { return link.from < link.to; });
}

bool is_sound(const SavedGraph& saved) {
    const auto is_place = [&](Index node) { return node >= 0 && node <= count(saved.def.nodes); };
    return is_place(saved.next_pair.from) && is_place(saved.next_pair.to) && is_in_order(saved.links) &&
           saved.one_ways.size() + 2 * saved.cuts.size() <= Graph::most_bars;
}

}  // namespace

std::vector<std::uint8_t> WaypointGraph::save() const {
    const Graph& graph = Graph::of(*this);
    if (graph.failure() != Status::ok) return {};
    SavedGraph saved{
        {{graph.nodes().begin(), graph.nodes().end()}, graph.range()}, graph.next_pair(), {}, {}, {}};
    for (Index from = 0; from < count(graph.nodes()); ++from) {
        for (const Index to : graph.links_from(from)) {
            if (graph.has_bar({to, from})) {
                saved.one_ways.push_back({from, to});
            } else if (from < to) {
                saved.links.push_back({from, to});
            }
        }
    }
    for (const NodePair bar : graph.bars()) {
        if (bar.from < bar.to && graph.has_bar({bar.to, bar.from})) saved.cuts.push_back(bar);
    }

    std::vector<std::uint8_t> bytes;
    begin_sealed(bytes, graph_format);
    Writer{bytes}(saved);
    end_sealed(bytes);
    return bytes;
}

Result<WaypointGraph> WaypointGraph::load(std::span<const std::uint8_t> bytes) {
    auto [status, reader] = unseal(bytes, graph_format);
    if (status != Status::ok) return Graph::failed(status);
    SavedGraph saved;
    reader(saved);
    if (!reader.finished() || !is_sound(saved)) return Graph::failed(Status::damaged_data);

    Result<WaypointGraph> made = make(saved.def);
    const auto replay = [&](const std::vector<NodePair>& pairs, bool forward, bool backward) {
        return std::all_of(pairs.begin(), pairs.end(), [&](NodePair pair) {
            return made.value.join(pair.from, pair.to, forward, backward) == Status::ok;
        });
    };
    if (!made || !replay(saved.links, true, true) || !replay(saved.one_ways, true, false) ||
        !replay(saved.cuts, false, false)) {
        return Graph::failed(Status::damaged_data);
    }
    made.value.edit().resume_at(saved.next_pair);
    return made;
}

}  // namespace harrier
