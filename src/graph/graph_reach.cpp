#include "graph/graph_reach.hpp"

#include <algorithm>
#include <utility>
#include "core/sort.hpp"

namespace harrier::detail {

GraphReach::GraphReach(std::span<const std::vector<Index>> links) : part_of_(links.size(), none) {
    find_parts(links);
    fill_table(links);
}

bool GraphReach::reaches(Index from, Index to) const {
    if (part_of_[from] == part_of_[to]) return true;
    const Index row = parts_[part_of_[from]].row;
    const Index column = parts_[part_of_[to]].column;
    if (row == none || column == none) return false;
    return (table_[row * row_words_ + column / 64] >> (column % 64) & 1) != 0;
}

// Tarjan's strongly connected components (1972), with a stack of its own: a chain may be 65,536 nodes long.
void GraphReach::find_parts(std::span<const std::vector<Index>> links) {
    struct Visit {
        Index node;
        Index lowest;
        Index next_link;
    };
    std::vector<Visit> visits;
    std::vector<Index> waiting;
    std::vector<Index> place(links.size(), none);
    const auto enter = [&](Index node) {
        place[node] = count(waiting);
        waiting.push_back(node);
        visits.push_back({node, place[node], 0});
    };

    for (Index root = 0; root < count(links); ++root) {
        if (place[root] == none) enter(root);
        while (!visits.empty()) {
            Visit& visit = visits.back();
            if (visit.next_link < count(links[visit.node])) {
                const Index next = links[visit.node][visit.next_link++];
                if (place[next] == none) {
                    enter(next);
                } else if (part_of_[next] == none) {
                    visit.lowest = std::min(visit.lowest, place[next]);
                }
                continue;
            }
            const Visit done = visit;
            visits.pop_back();
            if (done.lowest < place[done.node]) {
                visits.back().lowest = std::min(visits.back().lowest, done.lowest);
                continue;
            }
            for (; count(waiting) > done.lowest; waiting.pop_back()) part_of_[waiting.back()] = count(parts_);
            parts_.emplace_back();
        }
    }
}

void GraphReach::fill_table(std::span<const std::vector<Index>> links) {
    std::vector<std::pair<Index, Index>> crossings;
    for (Index node = 0; node < count(links); ++node) {
        for (const Index next : links[node]) {
            if (part_of_[node] != part_of_[next]) crossings.emplace_back(part_of_[node], part_of_[next]);
        }
    }
    sort_range(crossings.begin(), crossings.end());

    Index rows = 0;
    Index columns = 0;
    for (const auto& [from, to] : crossings) {
        if (parts_[from].row == none) parts_[from].row = rows++;
        if (parts_[to].column == none) parts_[to].column = columns++;
    }
    row_words_ = (columns + 63) / 64;
    table_.resize(static_cast<std::size_t>(rows) * row_words_);
    for (const auto& [from, to] : crossings) {
        const Index start = parts_[from].row * row_words_;
        const Part entered = parts_[to];
        table_[start + entered.column / 64] |= std::uint64_t{1} << (entered.column % 64);
        if (entered.row == none) continue;
        for (Index word = 0; word < row_words_; ++word)
            table_[start + word] |= table_[entered.row * row_words_ + word];
    }
}

}  // namespace harrier::detail
