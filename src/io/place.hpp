#pragma once

#include "text/text.hpp"

#include <memory>
#include <string>
#include <string_view>

namespace harrier::io::detail {

/// Where in which file a reader is, such as `cave.tmx: layer "walls"`. Cheap to copy.
class Place {
public:
    explicit Place(std::string file) : text_(std::make_shared<const std::string>(std::move(file))) {}

    [[nodiscard]] Place at(const std::string& part) const { return Place(*text_ + ": " + part); }
    [[nodiscard]] Place at_line(std::size_t line) const { return at("line " + std::to_string(line)); }

    [[nodiscard]] const std::string& words() const { return *text_; }

    /// `read_level` turns what this throws into its result's error.
    [[noreturn]] void refuse(const std::string& cause) const { throw InputError(*text_ + ": " + cause); }

private:
    std::shared_ptr<const std::string> text_;
};

}  // namespace harrier::io::detail
