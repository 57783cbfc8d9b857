#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace harrier::scene {

/// Bad input. The message names the file, the place and the cause.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A text file's bytes, with no byte-order mark and with "\n" for every line end. Refuses UTF-16 and binary
/// files.
std::string plain_text(std::string_view bytes, const std::string& file);

/// Removes the first line from `text` and returns it.
std::string_view take_line(std::string_view& text);

/// Only the letters from A to Z change.
std::string lower_case(std::string_view text);

/// The text as a JSON string, quotes included. Bytes that are not UTF-8 are replaced.
std::string json_string(std::string_view text);

/// A user's text in quotes, short enough for a message.
std::string in_quotes(std::string_view text);

/// The fewest digits that read back as the same number.
std::string number_text(float number);
std::string number_text(double number);

/// The end of a message about a word that is not `known`: the likeliest one meant, or else a list.
std::string suggestion(std::string_view word, const std::vector<std::string_view>& known);

}  // namespace harrier::scene
