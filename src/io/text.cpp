#include "text.hpp"

#include <algorithm>
#include <charconv>
#include <locale>
#include <sstream>

namespace harrier::io::detail {
namespace {

constexpr std::string_view spaces = " \t\r\n";

struct Character {
    char32_t code = 0;
    std::size_t size = 0;  ///< 0 if the bytes are not UTF-8.
};

Character first_character(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) return {lead, 1};
    const std::size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < size) return {};
    char32_t code = lead & (0x7FU >> size);
    for (const char next : text.substr(1, size - 1)) {
        if ((next & 0xC0) != 0x80) return {};
        code = code << 6 | static_cast<char32_t>(next & 0x3F);
    }
    const bool overlong = (size == 3 && code < 0x800) || (size == 4 && code < 0x10000);
    if (overlong || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) return {};
    return {code, size};
}

/// Covers the Latin, Greek and Cyrillic alphabets, whose letters all fit two bytes.
char32_t lower_case(char32_t code) {
    const auto within = [code](char32_t first, char32_t last) { return code >= first && code <= last; };
    if (within('A', 'Z') || (within(0xC0, 0xDE) && code != 0xD7)) return code + 32;
    if (within(0x391, 0x3AB) || within(0x410, 0x42F)) return code + 32;
    if (within(0x400, 0x40F)) return code + 80;
    if (within(0x100, 0x137) || within(0x14A, 0x177)) return code | 1;
    if (within(0x139, 0x148) || within(0x179, 0x17E)) return code + (code & 1);
    return code;
}

}  // namespace

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 80;
    std::string result = "\"";
    while (!text.empty() && result.size() <= longest) {
        const Character next = first_character(text);
        const bool control = next.code < 0x20 || (next.code >= 0x7F && next.code < 0xA0);
        result += control ? "?" : text.substr(0, next.size);
        text.remove_prefix(std::max<std::size_t>(next.size, 1));
    }
    return result + (text.empty() ? "\"" : "...\"");
}

std::string listed(const std::vector<std::string>& items) {
    const std::size_t shown = std::min<std::size_t>(items.size(), 40);
    std::string result;
    for (std::size_t i = 0; i < shown; ++i) result += (i > 0 ? ", " : "") + items[i];
    if (shown < items.size()) result += " and " + std::to_string(items.size() - shown) + " more";
    return items.empty() ? "none" : result;
}

std::string_view without_byte_order_mark(std::string_view bytes) {
    return bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

std::string_view utf8_text(std::string_view bytes, const Place& file) {
    bytes = without_byte_order_mark(bytes);
    if (trimmed(bytes).empty()) file.refuse("the file is empty");
    for (std::size_t offset = 0; offset < bytes.size();) {
        const Character next = first_character(bytes.substr(offset));
        if (next.code == 0) {
            file.at_line(line_at(bytes, offset)).refuse("this is not UTF-8 text; save the file as UTF-8");
        }
        offset += next.size;
    }
    return bytes;
}

std::size_t line_at(std::string_view text, std::size_t offset) {
    std::size_t line = 1;
    for (std::size_t i = 0; i < std::min(offset, text.size()); ++i) {
        if (text[i] == '\n' || (text[i] == '\r' && text.substr(i + 1, 1) != "\n")) ++line;
    }
    return line;
}

std::string_view take_line(std::string_view& text) {
    const auto end = std::find_if(text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view line = text.substr(0, static_cast<std::size_t>(end - text.begin()));
    text.remove_prefix(line.size());
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
    return line;
}

std::string_view take_word(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(spaces));
    text.remove_prefix(word.size());
    return word;
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::string folded(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const Character next = first_character(text);
        const char32_t lower = lower_case(next.code);
        if (next.size == 1) {
            result += static_cast<char>(lower);
        } else if (next.size == 2) {
            result += {static_cast<char>(0xC0 | lower >> 6), static_cast<char>(0x80 | (lower & 0x3F))};
        } else {
            result += text.substr(0, std::max<std::size_t>(next.size, 1));
        }
        text.remove_prefix(std::max<std::size_t>(next.size, 1));
    }
    return result;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}

std::optional<double> parse_number(std::string_view text) {
    if (const auto whole = parse_integer(text)) return static_cast<double>(*whole);
    // Not every standard library has from_chars for floats, and strtod follows the game's locale.
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double value = 0;
    if (!(stream >> value) || !stream.eof()) return std::nullopt;
    return value;
}

}  // namespace harrier::io::detail
