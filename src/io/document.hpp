#pragma once

#include "place.hpp"
#include "shapes.hpp"
#include "text/json.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace harrier::io::detail {

/// A `Json` value as the level editors mean it: a null is the same as an absent key, numbers may be written
/// as text, and messages name layers and objects, since an XML file's lines are lost. It keeps its tree
/// alive.
class Node {
public:
    Node(std::string_view json, Place file, const JsonLimits& limits);

    /// The same value, which messages will call by `part`.
    [[nodiscard]] Node called(const std::string& part) const;
    [[nodiscard]] const Place& place() const { return place_; }
    [[noreturn]] void refuse(const std::string& cause) const { place_.refuse(cause); }

    /// It must exist.
    [[nodiscard]] const Json& json() const { return *value_; }

    Node operator[](std::string_view key) const;
    [[nodiscard]] bool exists() const;
    [[nodiscard]] bool is_text() const;
    [[nodiscard]] bool is_list() const;
    [[nodiscard]] bool is_object() const { return is(Json::Kind::object); }

    /// Empty if absent.
    [[nodiscard]] std::vector<Node> items() const;
    [[nodiscard]] std::vector<std::pair<std::string_view, Node>> members() const;
    [[nodiscard]] std::string_view text() const;
    /// Text within the limit on names.
    [[nodiscard]] std::string name() const;

    /// Without a fallback, an absent number is refused. So is a null for any but an integer, such as an id:
    /// it is what a script writes for NaN.
    [[nodiscard]] double number(std::optional<double> fallback = {}) const;
    [[nodiscard]] int integer(std::optional<int> fallback = {}) const;
    [[nodiscard]] Point point(std::string_view x, std::string_view y, Point fallback = {}) const;

    /// A 32-bit tile or cell value; 0 if absent.
    [[nodiscard]] std::uint32_t cell() const;
    [[nodiscard]] std::vector<std::uint32_t> cells() const;

    /// Whether it reads as yes: anything but absent, false, zero, "no" and the like.
    [[nodiscard]] bool is_on() const;

private:
    [[nodiscard]] bool is(Json::Kind kind) const { return value_ != nullptr && value_->is(kind); }
    [[nodiscard]] Node with(const Json* value) const;
    [[nodiscard]] std::optional<double> any_number() const;
    [[noreturn]] void expected(const char* what) const;

    Place place_;
    std::shared_ptr<const Json> root_;
    const Json* value_;
    std::string_view key_;
};

/// Parses JSON, or Tiled's XML into the form of Tiled's JSON, so that one reader serves both.
Node parse_document(std::string_view bytes, const Place& file);

Node parse_tiled_xml(std::string_view text, const Place& file);

}  // namespace harrier::io::detail
