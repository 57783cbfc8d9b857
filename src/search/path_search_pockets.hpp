#pragma once

#include <vector>

#include "search/sweep.hpp"

namespace harrier::detail {

/// Knows the edges that are the only door to what lies behind them. A shortest way crosses one only if its
/// goal is there, which rules out every alcove and dead end of a level.
class Pockets {
public:
    /// Takes time in proportion to the mesh.
    void build(const Mesh& mesh);

    [[nodiscard]] const MeshIdentity& mesh() const { return mesh_; }
    [[nodiscard]] std::uint32_t rank_of(Index polygon) const { return ranks_[polygon]; }

    /// Whether a way to the polygon of that rank may cross an edge. False for walls.
    [[nodiscard]] bool leads_to(Index edge, std::uint32_t rank) const {
        return rank - behind_[edge].first < behind_[edge].count;
    }

private:
    /// Ranks, which may wrap round past the largest number.
    struct Range {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };
    struct Visit;

    Visit arrive(const Mesh& mesh, Index polygon, Index door);

    MeshIdentity mesh_;
    std::vector<std::uint32_t> ranks_;  ///< Each polygon's turn in a depth-first walk, from 1.
    std::vector<Range> behind_;
    std::uint32_t ranked_ = 0;
};

}  // namespace harrier::detail
