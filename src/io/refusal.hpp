#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace harrier::io::detail {

/// Why a file is not read. The readers throw it, and `read_level` turns it into its result's error.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Where in which file a reader is, such as `cave.tmx: layer "walls"`. Cheap to copy.
class Place {
public:
    explicit Place(std::string file) : text_(std::make_shared<const std::string>(std::move(file))) {}

    [[nodiscard]] Place at(const std::string& part) const { return Place(*text_ + ": " + part); }
    [[nodiscard]] Place at_line(std::size_t line) const { return at("line " + std::to_string(line)); }

    [[noreturn]] void refuse(const std::string& cause) const { throw Refusal(*text_ + ": " + cause); }

private:
    std::shared_ptr<const std::string> text_;
};

}  // namespace harrier::io::detail
