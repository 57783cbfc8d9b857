#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace harrier::detail {

/// Why a file is not read. The readers throw it, and `read_level` turns it into its result's error.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A user's text in quotes, fit for a message: short, valid UTF-8 and free of control characters.
std::string in_quotes(std::string_view text);

/// Where in which file a reader is, such as `cave.tmx: layer "walls"`.
class Place {
public:
    explicit Place(std::string file) : text_(std::move(file)) {}

    [[nodiscard]] Place at(const std::string& part) const { return Place(text_ + ": " + part); }
    [[nodiscard]] Place at(const std::string& kind, std::string_view name) const {
        return at(kind + " " + in_quotes(name));
    }
    [[nodiscard]] Place at_line(std::size_t line) const { return at("line " + std::to_string(line)); }

    [[noreturn]] void refuse(const std::string& cause) const { throw Refusal(text_ + ": " + cause); }

private:
    std::string text_;
};

}  // namespace harrier::detail
