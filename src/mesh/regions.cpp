#include "mesh/regions.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace harrier::detail {
namespace {

using Graph = std::vector<std::vector<Index>>;

/// Appends the unseen nodes that a node leads to, each after all those that it leads to in turn.
void explore(const Graph& graph, Index start, std::vector<bool>& seen, std::vector<Index>& finished) {
    if (seen[start]) return;
    seen[start] = true;
    std::vector<std::pair<Index, Index>> stack{{start, 0}};
    while (!stack.empty()) {
        const Index node = stack.back().first;
        if (stack.back().second == count(graph[node])) {
            finished.push_back(node);
            stack.pop_back();
        } else if (const Index next = graph[node][stack.back().second++]; !seen[next]) {
            seen[next] = true;
            stack.emplace_back(next, 0);
        }
    }
}

}  // namespace

// Kosaraju's two searches. A region is numbered after all those that it leads to.
std::vector<Index> Reachability::find_regions(Index island_count, std::span<const OneWay> ways) {
    Graph forward(ways.empty() ? 0 : island_count);
    Graph backward(forward.size());
    for (const OneWay way : ways) {
        forward[way.from].push_back(way.to);
        backward[way.to].push_back(way.from);
    }
    std::vector<bool> seen(forward.size());
    std::vector<Index> order;
    for (const OneWay way : ways) {
        for (const Index island : {way.from, way.to}) explore(backward, island, seen, order);
    }

    std::vector<Index> regions(island_count, none);
    std::vector<Index> members;
    seen.assign(seen.size(), false);
    for (auto island = order.rbegin(); island != order.rend(); ++island) {
        const Index first = count(members);
        explore(forward, *island, seen, members);
        for (Index i = first; i < count(members); ++i) regions[members[i]] = linked_count_;
        if (count(members) > first) ++linked_count_;
    }
    region_count_ = linked_count_;
    for (Index& region : regions) region = region == none ? region_count_++ : region;

    const Index words = row_words();
    bits_.assign(static_cast<std::size_t>(words) * linked_count_, 0);
    for (const Index island : members) {
        const Index row = regions[island] * words;
        for (const Index next : forward[island]) {
            const Index to = regions[next];
            assert(to <= regions[island]);
            bits_[row + to / 64] |= std::uint64_t{1} << (to % 64);
            for (Index word = 0; word < words; ++word) bits_[row + word] |= bits_[to * words + word];
        }
    }
    return regions;
}

}  // namespace harrier::detail
