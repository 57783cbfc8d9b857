#pragma once

#include <filesystem>
#include <string>

namespace harrier::io::detail {

/// Windows would take a plain string to be in its local code page.
inline std::filesystem::path native_path(const std::string& utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

}  // namespace harrier::io::detail
