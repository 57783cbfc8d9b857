#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// Taking users' text apart, and quoting it in messages. The readers, the scenes and the program all use this.
namespace harrier {
inline namespace text {

/// Bad input. The message names the file, the place and the cause.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

std::string_view without_byte_order_mark(std::string_view bytes);

/// A text file's bytes without their byte-order mark. Refuses UTF-16 and binary files.
std::string_view plain_text(std::string_view bytes, const std::string& file);

/// As `plain_text`, but also refuses a file that is empty, or has any byte that is not UTF-8.
std::string_view utf8_text(std::string_view bytes, const std::string& file);

/// The line, from 1, on which a byte of the text stands.
std::size_t line_at(std::string_view text, std::size_t offset);

/// Removes the first line from `text` and returns it, whichever way it ends.
std::string_view take_line(std::string_view& text);

/// Removes the first word from `text` and returns it; empty at the end.
std::string_view take_word(std::string_view& text);

std::string_view trimmed(std::string_view text);

/// One spelling for names that differ only in letter case, or in how their accents are encoded.
std::string folded(std::string_view text);

/// The whole of `text` as an integer.
std::optional<std::int64_t> parse_integer(std::string_view text);

/// The whole of `text` as a number with a decimal point, in any locale.
std::optional<double> parse_number(std::string_view text);

/// The fewest digits that read back as the same number.
std::string number_text(float number);
std::string number_text(double number);

/// The text as a JSON string, quotes included. Bytes that are not UTF-8 are replaced.
std::string json_string(std::string_view text);

/// A user's text in quotes, fit for a message: short, valid UTF-8 and free of control characters.
std::string in_quotes(std::string_view text);

/// Items with commas between. A long list is cut, and says so.
std::string listed(const std::vector<std::string>& items);

/// The end of a message about a word that is not `known`: the likeliest one meant, or else a list.
std::string suggestion(std::string_view word, const std::vector<std::string_view>& known);

}  // namespace text
}  // namespace harrier
