#pragma once

#include <harrier/io.hpp>

#include "document.hpp"

namespace harrier::io::detail {

struct PlacedLevel {
    Node node;
    Point corner;
};

inline std::string identifier_of(const Node& node) { return node["identifier"].name(); }

/// The levels of an LDtk project that the options ask for, and where they stand. Adds notes on the choice.
std::vector<PlacedLevel> choose_levels(const Node& project, const io::ReadOptions& options,
                                       std::vector<std::string>& notes);

}  // namespace harrier::io::detail
