#pragma once

#include "commands.hpp"

#include "pictures/picture.hpp"

#include <string_view>

namespace harrier::program {

/// The whole of `text` as a number that a float can hold.
std::optional<double> parse_float(std::string_view text);

/// A flag's `X,Y,Z`, or `X,Y` along the ground.
Vec3 parse_point(const std::string& flag, std::string_view text, Up up = Up::z);

std::string read_bytes(const std::string& path);

/// Loads a level, and tells the user what the reader chose.
io::LoadedLevel load_level(const LevelRequest& request);
void print_notes(const std::vector<std::string>& notes);

enum class Animation : std::uint8_t { refused, allowed };

/// Picks the format by the file's extension.
scene::PictureOptions picture_options(const PictureRequest& request,
                                      Animation animation = Animation::refused);

}  // namespace harrier::program
