#include "text/text.hpp"

#define FMT_HEADER_ONLY
#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <locale>
#include <memory>
#include <sstream>

namespace harrier {
inline namespace text {
namespace {

constexpr std::string_view spaces = " \t\r\n";
constexpr const char* not_utf8 = "this is not UTF-8 text; save the file as UTF-8";

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Removes the first character from `text` and returns its code. A byte that is not UTF-8 gives -1.
std::int32_t take_character(std::string_view& text) {
    utf8proc_int32_t code = -1;
    const utf8proc_ssize_t size = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
    text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
    return code;
}

/// How many letters must be added, dropped, changed or swapped (the Damerau-Levenshtein distance).
std::size_t typing_distance(std::string_view a, std::string_view b) {
    const std::size_t width = b.size() + 1;
    std::vector<std::size_t> cost((a.size() + 1) * width);
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            std::size_t& here = cost[i * width + j];
            here = i + j;
            if (i == 0 || j == 0) continue;
            const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
            here = std::min({cost[(i - 1) * width + j] + 1, cost[i * width + j - 1] + 1,
                             cost[(i - 1) * width + j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                here = std::min(here, cost[(i - 2) * width + j - 2] + 1);
            }
        }
    }
    return cost.back();
}

}  // namespace

std::string_view without_byte_order_mark(std::string_view bytes) {
    return bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

std::string_view plain_text(std::string_view bytes, const std::string& file) {
    if (bytes.find('\0') != std::string_view::npos) throw InputError(file + ": " + not_utf8);
    return without_byte_order_mark(bytes);
}

std::string_view utf8_text(std::string_view bytes, const std::string& file) {
    bytes = without_byte_order_mark(bytes);
    if (trimmed(bytes).empty()) throw InputError(file + ": the file is empty");
    for (std::string_view unread = bytes; !unread.empty();) {
        if (take_character(unread) > 0) continue;
        const std::size_t line = line_at(bytes, bytes.size() - unread.size() - 1);
        throw InputError(file + ": line " + std::to_string(line) + ": " + not_utf8);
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
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t size = utf8proc_map(bytes_of(text), std::ssize(text), &bytes,
                                               utf8proc_option_t(UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE));
    const std::unique_ptr<void, void (*)(void*)> owner(bytes, std::free);
    if (size == UTF8PROC_ERROR_NOMEM) throw std::bad_alloc();
    return size < 0 ? std::string(text) : std::string(bytes, bytes + size);
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}

std::optional<double> parse_number(std::string_view text) {
    if (const auto whole = parse_integer(text)) return static_cast<double>(*whole);
    // Unlike strtod, this does not follow the game's locale.
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double value = 0;
    if (!(stream >> value) || !stream.eof()) return std::nullopt;
    return value;
}

// Adding 0 turns -0 into 0.
std::string number_text(float number) { return fmt::to_string(number + 0); }
std::string number_text(double number) { return fmt::to_string(number + 0); }

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 80;
    std::string shown;
    while (!text.empty() && shown.size() < longest) {
        const char* start = text.data();
        const std::int32_t code = take_character(text);
        // JSON has escapes for the control characters below a space.
        const bool is_unfit = code < 0 || (code > ' ' && utf8proc_category(code) == UTF8PROC_CATEGORY_CC);
        shown += is_unfit ? "?" : std::string(start, text.data());
    }
    return json_string(text.empty() ? shown : shown + "...");
}

std::string listed(const std::vector<std::string>& items) {
    constexpr std::size_t longest_list = 40;
    const std::size_t shown = std::min(items.size(), longest_list);
    std::string result;
    for (std::size_t i = 0; i < shown; ++i) result += (i > 0 ? ", " : "") + items[i];
    if (shown < items.size()) result += " and " + std::to_string(items.size() - shown) + " more";
    return items.empty() ? "none" : result;
}

std::string suggestion(std::string_view word, const std::vector<std::string_view>& known) {
    constexpr std::size_t longest_word = 40;
    const std::string typed = folded(word.substr(0, longest_word));
    const std::string_view* likeliest = nullptr;
    std::size_t least = typed.size() / 3 + 2;
    for (const std::string_view& candidate : known) {
        const std::size_t distance = typing_distance(typed, folded(candidate.substr(0, longest_word)));
        if (distance >= least) continue;
        least = distance;
        likeliest = &candidate;
    }
    if (likeliest != nullptr) return "; did you mean " + in_quotes(*likeliest) + "?";

    std::vector<std::string> choices(known.size());
    std::transform(known.begin(), known.end(), choices.begin(), in_quotes);
    return choices.empty() ? "" : "; the choices are " + listed(choices);
}

}  // namespace text
}  // namespace harrier
