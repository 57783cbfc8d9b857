#pragma once

#include "refusal.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace harrier::io::detail {

/// A user's text in quotes, fit for a message: short, valid UTF-8 and free of control characters.
std::string in_quotes(std::string_view text);

/// Items with commas between. A long list is cut, and says so.
std::string listed(const std::vector<std::string>& items);

std::string_view without_byte_order_mark(std::string_view bytes);

/// A text file's bytes without their byte-order mark. Refuses a file that is empty or not UTF-8.
std::string_view utf8_text(std::string_view bytes, const Place& file);

/// The line, from 1, on which a byte of the text stands.
std::size_t line_at(std::string_view text, std::size_t offset);

/// Removes the first line from `text` and returns it, whichever way it ends.
std::string_view take_line(std::string_view& text);

/// Removes the first word from `text` and returns it; empty at the end.
std::string_view take_word(std::string_view& text);

std::string_view trimmed(std::string_view text);

/// The text in lower case, for comparing names.
std::string folded(std::string_view text);

/// The whole of `text` as an integer.
std::optional<std::int64_t> parse_integer(std::string_view text);

/// The whole of `text` as a number with a decimal point, in any locale.
std::optional<double> parse_number(std::string_view text);

}  // namespace harrier::io::detail
