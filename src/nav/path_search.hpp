#pragma once

#include <span>

#include "nav/way.hpp"

namespace harrier::detail {

/// The shortest way between two places, found in slices. It keeps its memory from one search to the next.
class PathSearch {
public:
    /// Makes room for searches on a mesh, so that they seldom allocate.
    void reserve(const Mesh& mesh);

    /// The goal's region must be reachable from the start's. The mesh must outlive the search.
    void start(const Mesh& mesh, Place from, Place to);

    /// Searches until it is done or has spent `budget`, and returns what it spent. How a search is sliced
    /// changes nothing: `start`, then `advance(spent())`, brings a search half done back.
    Work advance(Work budget);

    [[nodiscard]] bool done() const;
    [[nodiscard]] Work spent() const;

    /// Once done: the bends after the start, the last being the goal itself. Empty if there is no way.
    [[nodiscard]] std::span<const Bend> bends() const;
};

}  // namespace harrier::detail
