#pragma once

#include <array>
#include <vector>

#include "search/sweep.hpp"

namespace harrier::detail {

/// A corner, and the side on which a way turns round it.
class Turn {
public:
    Turn(Index corner, Shadow shadow) : number_(2 * corner + (shadow == Shadow::right ? 1 : 0)) {}

    [[nodiscard]] Index side() const { return number_ & 1; }
    [[nodiscard]] Index corner() const { return number_ >> 1; }
    [[nodiscard]] Shadow shadow() const { return side() != 0 ? Shadow::right : Shadow::left; }

private:
    Index number_;
};

struct Hop {
    Turn turn;
    Index door = none;  ///< The first edge that a way crosses as it makes the turn.
};

/// For each turn, the turns that a shortest way can make next: what a sweep of the widest shadow would find.
/// This is the tangent graph of Liu and Arimoto (IJRR 1992).
class Hops {
public:
    explicit Hops(const Mesh& mesh);

    /// Those after one turn.
    struct List {
        Index first = 0;
        Index end = none;  ///< `none` if the turn has to be swept, since it sees a link or very much.
        float reach = 0;   ///< It sees nothing farther off.
    };

    [[nodiscard]] List after(Turn turn) const { return corners_[turn.corner()].lists[turn.side()]; }
    [[nodiscard]] Hop operator[](Index hop) const { return hops_[hop]; }
    [[nodiscard]] Vec2 point_of(Turn turn) const { return corners_[turn.corner()].point; }

    /// For a turn of a mesh that was mended from theirs, with the same links. It has to be swept if a tile
    /// within its reach has changed.
    [[nodiscard]] List after(Turn turn, const Mesh& mended) const;
    /// A hop of such a list, as the mended mesh numbers it.
    static Hop renumbered(Hop hop, const Mesh& mended);

private:
    /// All that a search needs of a corner, in half a cache line.
    struct alignas(32) Junction {
        Vec2f point{};
        std::array<List, 2> lists{};
    };

    std::vector<Junction> corners_;
    std::vector<Hop> hops_;
};

}  // namespace harrier::detail
