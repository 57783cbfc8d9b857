#include "document.hpp"

#include "limits.hpp"
#include "text.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace harrier::io::detail {
namespace {

using Json = nlohmann::json;

/// A first pass, which finds mistakes and applies the limits before any tree is built.
class JsonCheck final : public nlohmann::json_sax<Json> {
public:
    JsonCheck(std::string_view text, Place file) : text_(text), file_(std::move(file)) {}

    bool null() override { return count(numbers_); }
    bool boolean(bool /*value*/) override { return count(numbers_); }
    bool number_integer(number_integer_t /*value*/) override { return count(numbers_); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return count(numbers_); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(numbers_); }
    bool string(string_t& /*value*/) override { return count(parts_); }
    bool binary(binary_t& /*value*/) override { return count(parts_); }
    bool key(string_t& /*value*/) override { return count(parts_); }
    bool start_object(std::size_t /*size*/) override { return nest(1) && count(parts_); }
    bool start_array(std::size_t /*size*/) override { return nest(1) && count(parts_); }
    bool end_object() override { return nest(-1); }
    bool end_array() override { return nest(-1); }

    bool parse_error(std::size_t offset, const std::string& /*token*/,
                     const Json::exception& /*error*/) override {
        const Place line = file_.at_line(line_at(text_, offset - 1));
        if (offset > text_.size()) line.refuse("the JSON ends too soon; the file may be cut short");
        constexpr std::size_t reach = 30;
        const std::size_t start = offset - std::min(offset, reach);
        const std::size_t line_start = text_.substr(0, offset - 1).find_last_of("\r\n") + 1;
        std::string_view around = text_.substr(std::max(start, line_start), 2 * reach);
        line.refuse("this is not valid JSON, at or just before " + in_quotes(trimmed(take_line(around))));
    }

private:
    bool count(Tally& tally) {
        tally.add(1, file_);
        return true;
    }

    bool nest(int change) {
        depth_ += change;
        if (depth_ > limits::nesting) {
            file_.refuse("the JSON is nested past the limit of " + std::to_string(limits::nesting) +
                         " levels");
        }
        return true;
    }

    std::string_view text_;
    Place file_;
    int depth_ = 0;
    Tally numbers_{limits::json_numbers, "numbers in a JSON file"};
    Tally parts_{limits::document_parts, "keys, texts, lists and objects in a JSON file"};
};

}  // namespace

Node parse_document(std::string_view bytes, const Place& file) {
    const std::string_view text = utf8_text(bytes, file);
    if (trimmed(text).starts_with('<')) return parse_tiled_xml(text, file);
    if (std::string_view start = trimmed(text); !start.starts_with('{')) {
        file.refuse("expected XML or a JSON object in UTF-8, found " + in_quotes(take_line(start)));
    }
    JsonCheck check(text, file);
    Json::sax_parse(text, &check);
    return {Json::parse(text), file};
}

Node::Node(Json root, Place file)
    : root_(std::make_shared<const Json>(std::move(root))), value_(root_.get()), place_(std::move(file)) {}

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
    if (!exists()) refuse(in_quotes(key_) + " is missing");
    const std::string found = value_->is_structured() ? (is_list() ? "a list" : "an object")
                              : is_text()             ? in_quotes(text())
                                                      : value_->dump();
    refuse(in_quotes(key_) + " holds " + found + " where " + what + " belongs");
}

Node Node::operator[](std::string_view key) const {
    Node result = with(nullptr);
    result.key_ = key;
    if (!exists()) return result;
    if (!value_->is_object()) expected("an object");
    const auto found = value_->find(key);
    if (found != value_->end()) result.value_ = &*found;
    return result;
}

bool Node::exists() const { return value_ != nullptr && !value_->is_null(); }
bool Node::is_text() const { return exists() && value_->is_string(); }
bool Node::is_list() const { return exists() && value_->is_array(); }

std::vector<Node> Node::items() const {
    std::vector<Node> result;
    if (!exists()) return result;
    if (!is_list()) expected("a list");
    Tally(limits::points, "items in a list").add(value_->size(), place_);
    result.reserve(value_->size());
    for (const Json& item : *value_) result.push_back(with(&item));
    return result;
}

std::vector<std::pair<std::string_view, Node>> Node::members() const {
    std::vector<std::pair<std::string_view, Node>> result;
    if (!exists()) return result;
    if (!value_->is_object()) expected("an object");
    Tally(limits::objects, "keys in an object").add(value_->size(), place_);
    for (const auto& [key, value] : value_->get_ref<const Json::object_t&>()) {
        result.emplace_back(key, with(&value));
    }
    return result;
}

std::string_view Node::text() const {
    if (!exists()) return {};
    if (!is_text()) expected("text");
    return value_->get_ref<const std::string&>();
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
    if (exists() && value_->is_number()) return value_->get<double>();
    return std::nullopt;
}

double Node::number(std::optional<double> fallback) const {
    const std::optional<double> value = exists() ? any_number() : fallback;
    if (!value) expected("a number");
    if (!(std::abs(*value) <= limits::coordinate)) expected("a number within the limit of 1e9");
    return *value;
}

int Node::integer(std::optional<int> fallback) const {
    const double value = number(fallback);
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
    result.reserve(value_->size());
    Node each = *this;
    for (const Json& item : *value_) {
        each.value_ = &item;
        result.push_back(each.cell());
    }
    return result;
}

bool Node::is_on() const {
    if (!exists() || value_->is_structured()) return false;
    if (value_->is_boolean()) return value_->get<bool>();
    if (const std::optional<double> value = any_number()) return *value != 0;
    const std::string word = folded(trimmed(text()));
    return !word.empty() && word != "false" && word != "no" && word != "off" && word != "none";
}

}  // namespace harrier::io::detail
