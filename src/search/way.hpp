#pragma once

#include "mesh/mesh.hpp"

namespace harrier::detail {

/// A point at which a shortest way bends, crosses a link or ends.
struct Bend {
    enum class Kind : std::uint8_t {
        end,
        corner,  ///< `index` is in `Mesh::corners`.
        link,    ///< `index` is the entrance, in `Mesh::link_ends`. The way goes on from end `index ^ 1`.
    };

    Vec2 point{};
    double remaining = 0;  ///< The length of the way from here on.
    Index index = none;
    Kind kind = Kind::end;
};

void fields(auto& archive, Bend& bend) { archive(bend.point, bend.remaining, bend.index, bend.kind); }

}  // namespace harrier::detail
