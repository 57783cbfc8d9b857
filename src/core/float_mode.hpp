#pragma once

#include <cstdint>

namespace harrier::detail {

/// While it lives, floats round to nearest and keep their denormals, whatever mode the game runs in.
/// Every entry point whose result must be the same everywhere starts with one.
class StandardFloatMode {
public:
    StandardFloatMode();
    ~StandardFloatMode();
    StandardFloatMode(const StandardFloatMode&) = delete;
    StandardFloatMode& operator=(const StandardFloatMode&) = delete;

private:
    std::uint64_t callers_mode_;
};

}  // namespace harrier::detail
