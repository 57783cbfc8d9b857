#pragma once

#include <harrier/io.hpp>

#include "refusal.hpp"

namespace harrier::detail {

/// A level file, and how to read it.
struct Source {
    std::string_view text;
    const std::string& path;
    const io::ReadOptions& options;

    [[nodiscard]] Place place() const { return Place(path); }
};

/// What a reader found, before the level is built.
struct Draft {
    LevelDef def{};
    std::vector<std::string> notes{};
    std::vector<io::Marker> markers{};
};

Draft read_moving_ai(const Source& source);

}  // namespace harrier::detail
