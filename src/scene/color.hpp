#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace harrier::scene {

/// 0xrrggbb.
using Color = std::uint32_t;

struct NamedColor {
    std::string_view name;
    Color color;
};

/// Bodies take these in turn. Neighbors differ in lightness as well as hue, and all stand out on the floor.
inline constexpr std::array<NamedColor, 9> body_colors{{{"yellow", 0xffd166},
                                                        {"red", 0xf2555a},
                                                        {"teal", 0x3ddbc0},
                                                        {"violet", 0xa78bfa},
                                                        {"green", 0xa3e060},
                                                        {"blue", 0x56a8ff},
                                                        {"orange", 0xff9447},
                                                        {"pink", 0xf78fc7},
                                                        {"white", 0xf1f4f9}}};

}  // namespace harrier::scene
