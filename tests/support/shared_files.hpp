#pragma once

#include <gtest/gtest.h>

#include <filesystem>

/// A path in the optional folder of public maps and levels beside the checkout.
inline std::filesystem::path shared_file(const std::filesystem::path& name) {
    return std::filesystem::path(HARRIER_SOURCE_DIR) / ".." / "shared" / name;
}

#define SKIP_WITHOUT_SHARED_FILES()                    \
    if (!std::filesystem::exists(shared_file("maps"))) \
    GTEST_SKIP() << "needs the public maps and levels in ../shared"
