#include "text/json.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstring>
#include <iterator>
#include <numeric>

namespace harrier {
inline namespace text {
namespace {

/// Feeds the parser, which tells no positions, and notes the line of the last thing that it read.
struct LineCounter {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* next = nullptr;
    int line = 0;
    int* last_line = nullptr;
    char previous = 0;

    reference operator*() const { return *next; }
    bool operator==(const LineCounter& other) const { return next == other.next; }
    LineCounter& operator++() {
        if (*next != '\r' && *next != '\n') {
            *last_line = line;
        } else if (*next == '\r' || previous != '\r') {
            ++line;
        }
        previous = *next++;
        return *this;
    }
};

/// The end of the line that was being read. The parser stops at the first wrong letter of a word such as NaN.
std::string_view words_before(std::string_view text, std::size_t end) {
    constexpr std::size_t longest = 16;
    const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    while (end < text.size() && is_letter(text[end])) ++end;
    text = trimmed(text.substr(0, end));
    text.remove_prefix(text.size() - std::min(text.size(), longest));
    return trimmed(text.substr(text.find_last_of("\r\n") + 1));
}

/// The library's message without its code and its position, and without the raw bytes that it quotes.
std::string cause_of(const nlohmann::json::exception& error, const std::string& token,
                     std::string_view last_words) {
    constexpr int number_overflow = 406;
    if (error.id == number_overflow) return in_quotes(token) + " is too large for a float";
    std::string cause = error.what();
    if (const auto dash = cause.find(" - "); dash != std::string::npos) cause.erase(0, dash + 3);
    if (const auto quote = cause.find("; last read"); quote != std::string::npos) {
        cause.resize(quote);
        cause += " at " + in_quotes(last_words);
    }
    if (cause.starts_with("unexpected ']'; expected '['") ||
        cause.starts_with("unexpected '}'; expected str")) {
        cause = "no comma may follow the last item";
    }
    if (cause.starts_with("unexpected end of input") || cause.find("missing closing") != std::string::npos) {
        cause += "; the file may be cut short";
    }
    return "not valid JSON: " + cause;
}

}  // namespace

class JsonBuilder final : public nlohmann::json::json_sax_t {
public:
    JsonBuilder(Json& root, const JsonLimits& limits) : root_(root), limits_(limits), line_(root.line_) {}

    void parse(std::string_view text) {
        text_ = text;
        nlohmann::json::sax_parse(LineCounter{text.data(), line_, &line_},
                                  LineCounter{text.data() + text.size()}, this,
                                  nlohmann::json::input_format_t::json, true, true);
    }

    bool null() override { return add(Json::Kind::null).is(Json::Kind::null); }
    bool boolean(bool value) override {
        add(Json::Kind::boolean).bits_ = value ? 1 : 0;
        return true;
    }
    bool number_integer(std::int64_t value) override { return number_float(static_cast<double>(value), {}); }
    bool number_unsigned(std::uint64_t value) override {
        Json& number = add(Json::Kind::number);
        number.is_whole_ = true;
        number.bits_ = value;
        return true;
    }
    bool number_float(double value, const std::string& /*text*/) override {
        if (value >= 0 && value <= 0x1p53 && value == std::floor(value)) {
            return number_unsigned(static_cast<std::uint64_t>(value));
        }
        std::memcpy(&add(Json::Kind::number).bits_, &value, sizeof value);
        return true;
    }
    bool string(std::string& value) override {
        count_part();
        add(Json::Kind::string).edit_parts().text = value;
        return true;
    }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool key(std::string& value) override {
        count_part();
        key_ = value;
        return true;
    }
    bool start_array(std::size_t /*size*/) override { return open(Json::Kind::list); }
    bool start_object(std::size_t /*size*/) override { return open(Json::Kind::object); }
    bool end_array() override {
        open_.pop_back();
        return true;
    }
    bool end_object() override {
        sort_keys(open_.back()->edit_parts());
        return end_array();
    }
    bool parse_error(std::size_t position, const std::string& token,
                     const nlohmann::json::exception& error) override {
        refuse(line_, cause_of(error, token, words_before(text_, position)));
    }

private:
    [[noreturn]] void refuse(int line, const std::string& cause) const {
        throw InputError(root_.key() + ": line " + std::to_string(line) + ": " + cause);
    }

    void count_part() {
        if (++parts_ <= limits_.parts) return;
        refuse(line_, "there are more than the limit of " + std::to_string(limits_.parts) +
                          " keys, texts, lists and objects");
    }

    Json& add(Json::Kind kind) {
        if (++values_ > limits_.values) {
            refuse(line_, "there are more than the limit of " + std::to_string(limits_.values) + " values");
        }
        Json& value = open_.empty() ? root_ : open_.back()->edit_parts().children.emplace_back();
        if (!open_.empty() && open_.back()->is(Json::Kind::object)) value.edit_parts().key = key_;
        value.kind_ = kind;
        value.line_ = line_;
        return value;
    }

    bool open(Json::Kind kind) {
        if (open_.size() == limits_.nesting) {
            refuse(line_, "the JSON is nested deeper than the limit of " + std::to_string(limits_.nesting));
        }
        count_part();
        open_.push_back(&add(kind));
        return true;
    }

    /// Also refuses a key that is there twice.
    void sort_keys(Json::Parts& object) const {
        const auto key_of = [&](std::uint32_t member) -> const std::string& {
            return object.children[member].key();
        };
        std::vector<std::uint32_t>& order = object.by_key;
        order.resize(object.children.size());
        std::iota(order.begin(), order.end(), 0);
        std::stable_sort(order.begin(), order.end(), [&](auto a, auto b) { return key_of(a) < key_of(b); });
        const auto twice = std::adjacent_find(order.begin(), order.end(),
                                              [&](auto a, auto b) { return key_of(a) == key_of(b); });
        if (twice != order.end())
            refuse(object.children[twice[1]].line_, "duplicate key " + in_quotes(key_of(*twice)));
    }

    Json& root_;
    JsonLimits limits_;
    std::string_view text_;
    int line_;
    std::size_t values_ = 0;
    std::size_t parts_ = 0;
    std::string key_;
    std::vector<Json*> open_;
};

Json::Json(std::string_view text, std::string file, int first_line, const JsonLimits& limits)
    : line_(first_line) {
    edit_parts().key = std::move(file);
    JsonBuilder(*this, limits).parse(text);
    adopt_children();
}

void Json::adopt_children() {
    if (!parts_) return;
    for (Json& child : parts_->children) {
        child.parent_ = this;
        child.adopt_children();
    }
}

std::string json_string(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace text
}  // namespace harrier
