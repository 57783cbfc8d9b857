#include "input.hpp"

#include "scene/ground.hpp"
#include "scene/text.hpp"

#include <algorithm>
#include <charconv>
#include <iostream>

namespace harrier::program {

std::optional<double> parse_number(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return std::abs(number) <= unlimited ? std::optional(number) : std::nullopt;
}

Vec3 parse_point(const std::string& flag, std::string_view text, Up up) {
    const auto malformed = [&] {
        return UsageError(flag + ": expected finite numbers X,Y or X,Y,Z, found " + scene::in_quotes(text));
    };
    std::vector<double> numbers;
    for (std::size_t start = 0; start <= text.size();) {
        std::string_view part = text.substr(start, text.find(',', start) - start);
        start += part.size() + 1;
        while (part.starts_with(' ')) part.remove_prefix(1);
        const std::optional<double> number = parse_number(part);
        if (!number) throw malformed();
        numbers.push_back(*number);
    }
    if (numbers.size() == 2) return scene::from_ground({numbers[0], numbers[1]}, up);
    if (numbers.size() != 3) throw malformed();
    return {numbers[0], numbers[1], numbers[2]};
}

std::string read_bytes(const std::string& path) {
    io::File file = io::read_file(path);
    if (!file) throw scene::InputError(file.error);
    return std::move(file.bytes);
}

io::LoadedLevel load_level(const LevelRequest& request) {
    io::LoadedLevel loaded = io::load_level(request.file, request.options);
    if (!loaded) throw scene::InputError(loaded.error);
    print_notes(loaded.notes);
    return loaded;
}

void print_notes(const std::vector<std::string>& notes) {
    for (const std::string& note : notes) std::cerr << "note: " << note << '\n';
}

scene::PictureOptions picture_options(const PictureRequest& request, Animation animation) {
    const std::string name = scene::lower_case(request.file);
    if (name.empty() || name.ends_with(".png")) return {scene::PictureFormat::png, request.width};
    if (name.ends_with(".svg")) return {scene::PictureFormat::svg, request.width};
    const bool animated = animation == Animation::allowed;
    if (animated && name.ends_with(".gif")) return {scene::PictureFormat::gif, request.width};
    throw UsageError("--picture: " + request.file + " must end in " + (animated ? ".gif, " : "") +
                     ".png or .svg");
}

}  // namespace harrier::program
