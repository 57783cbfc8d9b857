#pragma once

#include <harrier/io.hpp>

#include "draft.hpp"

namespace harrier::io::detail {

class Node;

/// A level file, and how to read it.
struct Source {
    std::string_view bytes;
    const std::string& path;
    const io::ReadOptions& options;

    [[nodiscard]] Place place() const { return Place(path); }
};

Draft read_moving_ai(const Source& source);
Draft read_tiled(const Node& map, const Source& source);
Draft read_ldtk(const Node& project, const Source& source);
Draft read_obj(const Source& source);

}  // namespace harrier::io::detail
