#include "document.hpp"

#include "limits.hpp"
#include "text/text.hpp"

#include <cmath>

namespace harrier::io::detail {

Node parse_document(std::string_view bytes, const Place& file) {
    const std::string_view text = utf8_text(bytes, file.words());
    if (trimmed(text).starts_with('<')) return parse_tiled_xml(text, file);
    std::string_view start = trimmed(text);
    if (!start.starts_with('{') && !start.starts_with("//") && !start.starts_with("/*")) {
        file.refuse("expected XML or a JSON object in UTF-8, found " + in_quotes(take_line(start)));
    }
    return {text, file, limits::json};
}

Node::Node(std::string_view json, Place file, const JsonLimits& limits)
    : place_(std::move(file)),
      root_(std::make_shared<const Json>(json, place_.words(), 1, limits)),
      value_(root_.get()) {}

Node Node::with(const Json* value) const {
    Node result = *this;
    result.value_ = value;
    return result;
}

Node Node::called(const std::string& part) const {
    Node result = *this;
    result.place_ = place_.at(part);
    return result;
}

void Node::expected(const char* what) const {
    if (value_ == nullptr) refuse(in_quotes(key_) + " is missing");
    std::string found = is_list() ? "a list" : "an object";
    if (!exists()) found = "null";
    if (is_text()) found = in_quotes(text());
    if (is(Json::Kind::number)) found = number_text(value_->exact_number());
    if (is(Json::Kind::boolean)) found = value_->boolean() ? "true" : "false";
    refuse(in_quotes(key_) + " holds " + found + " where " + what + " belongs");
}

Node Node::operator[](std::string_view key) const {
    Node result = with(nullptr);
    result.key_ = key;
    if (!exists()) return result;
    if (!is(Json::Kind::object)) expected("an object");
    result.value_ = value_->find(key);
    return result;
}

bool Node::exists() const { return value_ != nullptr && !is(Json::Kind::null); }
bool Node::is_text() const { return is(Json::Kind::string); }
bool Node::is_list() const { return is(Json::Kind::list); }

std::vector<Node> Node::items() const {
    std::vector<Node> result;
    if (!exists()) return result;
    if (!is_list()) expected("a list");
    Tally(limits::points, "items in a list").add(value_->list().size(), place_);
    result.reserve(value_->list().size());
    for (const Json& item : value_->list()) result.push_back(with(&item));
    return result;
}

std::vector<std::pair<std::string_view, Node>> Node::members() const {
    std::vector<std::pair<std::string_view, Node>> result;
    if (!exists()) return result;
    if (!is(Json::Kind::object)) expected("an object");
    Tally(limits::objects, "keys in an object").add(value_->members().size(), place_);
    for (const Json& member : value_->members()) result.emplace_back(member.key(), with(&member));
    return result;
}

std::string_view Node::text() const {
    if (!exists()) return {};
    if (!is_text()) expected("text");
    return value_->string();
}

std::string Node::name() const {
    if (text().size() > limits::name_bytes) {
        refuse(in_quotes(key_) + " is longer than the limit of " + std::to_string(limits::name_bytes) +
               " bytes");
    }
    return std::string(text());
}

std::optional<double> Node::any_number() const {
    if (is_text()) return parse_number(trimmed(text()));
    if (is(Json::Kind::number)) return value_->exact_number();
    return std::nullopt;
}

double Node::number(std::optional<double> fallback) const {
    const std::optional<double> value = value_ != nullptr ? any_number() : fallback;
    if (!value) expected("a number");
    if (!(std::abs(*value) <= limits::coordinate)) expected("a number within the limit of 1e9");
    return *value;
}

int Node::integer(std::optional<int> fallback) const {
    if (fallback && !exists()) return *fallback;
    const double value = number();
    if (value != std::floor(value)) expected("a whole number");
    return static_cast<int>(value);
}

Point Node::point(std::string_view x, std::string_view y, Point fallback) const {
    return {(*this)[x].number(fallback.x), (*this)[y].number(fallback.y)};
}

std::uint32_t Node::cell() const {
    if (!exists()) return 0;
    const double value = any_number().value_or(-1);
    if (!(value >= 0 && value <= UINT32_MAX) || value != std::floor(value)) {
        expected("a whole number from 0 to 4294967295");
    }
    return static_cast<std::uint32_t>(value);
}

std::vector<std::uint32_t> Node::cells() const {
    if (!is_list()) expected("a list of numbers");
    std::vector<std::uint32_t> result;
    result.reserve(value_->list().size());
    Node each = *this;
    for (const Json& item : value_->list()) {
        each.value_ = &item;
        result.push_back(each.cell());
    }
    return result;
}

bool Node::is_on() const {
    if (!exists() || is_list() || is(Json::Kind::object)) return false;
    if (is(Json::Kind::boolean)) return value_->boolean();
    if (const std::optional<double> value = any_number()) return *value != 0;
    const std::string word = folded(trimmed(text()));
    return !word.empty() && word != "false" && word != "no" && word != "off" && word != "none";
}

}  // namespace harrier::io::detail
