#include "scene/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace harrier::scene {
namespace {

char lower(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter + 32) : letter; }

/// How many letters must be added, dropped, changed or swapped (the Damerau-Levenshtein distance).
std::size_t typing_distance(std::string_view a, std::string_view b) {
    const std::size_t width = b.size() + 1;
    std::vector<std::size_t> cost((a.size() + 1) * width);
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            std::size_t& here = cost[i * width + j];
            here = i + j;
            if (i == 0 || j == 0) continue;
            const std::size_t change = lower(a[i - 1]) == lower(b[j - 1]) ? 0 : 1;
            here = std::min({cost[(i - 1) * width + j] + 1, cost[i * width + j - 1] + 1,
                             cost[(i - 1) * width + j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                here = std::min(here, cost[(i - 2) * width + j - 2] + 1);
            }
        }
    }
    return cost.back();
}

template <class Number>
std::string shortest(Number number) {
    const double size = std::abs(static_cast<double>(number));
    const bool plain = size == 0 || (size >= 1e-6 && size < 1e15);
    std::array<char, 48> digits{};
#if defined(_LIBCPP_VERSION) && _LIBCPP_VERSION < 14000  // It has to_chars only for integers.
    for (int decimals = 0; decimals < 24; ++decimals) {
        std::snprintf(digits.data(), digits.size(), plain ? "%.*f" : "%.*e", decimals,
                      size == 0 ? 0.0 : number);
        if (static_cast<Number>(std::strtod(digits.data(), nullptr)) == number) break;
    }
    return digits.data();
#else
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), size == 0 ? 0 : number,
                                       plain ? std::chars_format::fixed : std::chars_format::scientific);
    return {digits.data(), written.ptr};
#endif
}

}  // namespace

std::string plain_text(std::string_view bytes, const std::string& file) {
    if (bytes.find('\0') != std::string_view::npos) {
        throw InputError(file + ": this is not UTF-8 text; save the file as UTF-8");
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    std::string text;
    text.reserve(bytes.size());
    char previous = 0;
    for (const char next : bytes) {
        if (next != '\n' || previous != '\r') text += next == '\r' ? '\n' : next;
        previous = next;
    }
    return text;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

std::string lower_case(std::string_view text) {
    std::string result(text);
    std::transform(result.begin(), result.end(), result.begin(), lower);
    return result;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 60;
    return text.size() <= longest ? json_string(text) : json_string(text.substr(0, longest)) + "...";
}

std::string number_text(float number) { return shortest(number); }
std::string number_text(double number) { return shortest(number); }

std::string suggestion(std::string_view word, const std::vector<std::string_view>& known) {
    constexpr std::size_t longest_word = 40;
    constexpr std::size_t longest_list = 32;
    word = word.substr(0, longest_word);
    const std::string_view* likeliest = nullptr;
    std::size_t least = word.size() / 3 + 2;
    for (const std::string_view& candidate : known) {
        const std::size_t distance = typing_distance(word, candidate.substr(0, longest_word));
        if (distance >= least) continue;
        least = distance;
        likeliest = &candidate;
    }
    if (likeliest != nullptr) return "; did you mean " + in_quotes(*likeliest) + "?";

    std::string list;
    for (std::size_t i = 0; i < std::min(known.size(), longest_list); ++i) {
        list += (i == 0 ? "; the choices are " : ", ") + in_quotes(known[i]);
    }
    return known.size() > longest_list ? list + ", ..." : list;
}

}  // namespace harrier::scene
