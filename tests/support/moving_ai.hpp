#pragma once

#include <harrier/level.hpp>

#include <filesystem>
#include <fstream>
#include <string>

/// The grid of a well-formed Moving AI `.map` file, for tests that do not link the readers.
inline harrier::Grid read_grid(const std::filesystem::path& path) {
    std::ifstream file(path);
    harrier::Grid grid;
    std::string word;
    file >> word >> word >> word >> grid.height >> word >> grid.width >> word;
    for (char cell = 0; file >> cell;) {
        grid.solid.push_back(cell == '.' || cell == 'G' || cell == 'S' ? 0 : 1);
    }
    return grid;
}
