#include "fuzzing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto level = harrier::Level::load(fuzzing::sealed(data, size));
    if (!level) return 0;
    fuzzing::exercise(*level);
    const auto again = harrier::Level::load(level->save());
    fuzzing::require(again && again->walkable_area() == level->walkable_area(), "saving changed the level");
    return 0;
}
