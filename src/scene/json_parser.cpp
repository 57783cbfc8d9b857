// The one file that includes the JSON library.
#include "scene/json.hpp"
#include "scene/limits.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>

namespace harrier::scene {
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

    reference operator*() const { return *next; }
    bool operator==(const LineCounter& other) const { return next == other.next; }
    LineCounter& operator++() {
        if (*next++ == '\n') {
            ++line;
        } else {
            *last_line = line;
        }
        return *this;
    }
};

/// The library's message without its code and its position, and without the raw bytes that it quotes.
std::string cause_of(const nlohmann::json::exception& error, const std::string& token) {
    constexpr int number_overflow = 406;
    if (error.id == number_overflow) return in_quotes(token) + " is too large for a float";
    std::string cause = error.what();
    if (const auto dash = cause.find(" - "); dash != std::string::npos) cause.erase(0, dash + 3);
    if (const auto quote = cause.find("; last read"); quote != std::string::npos) {
        cause.resize(quote);
        cause += " at " + in_quotes(token.substr(token.size() - std::min<std::size_t>(token.size(), 16)));
    }
    if (cause.starts_with("unexpected ']'; expected '['") ||
        cause.starts_with("unexpected '}'; expected str")) {
        cause = "no comma may follow the last item";
    }
    return "not valid JSON: " + cause;
}

}  // namespace

class JsonBuilder final : public nlohmann::json::json_sax_t {
public:
    explicit JsonBuilder(Json& root) : root_(root), line_(root.line_) {}

    void parse(std::string_view text) {
        nlohmann::json::sax_parse(LineCounter{text.data(), line_, &line_},
                                  LineCounter{text.data() + text.size()}, this,
                                  nlohmann::json::input_format_t::json, true, true);
    }

    bool null() override { return add(Json::Kind::null).is(Json::Kind::null); }
    bool boolean(bool value) override {
        add(Json::Kind::boolean).whole_ = value ? 1 : 0;
        return true;
    }
    bool number_integer(std::int64_t value) override { return number_float(static_cast<double>(value), {}); }
    bool number_unsigned(std::uint64_t value) override {
        Json& number = add(Json::Kind::number);
        number.number_ = static_cast<double>(value);
        number.is_whole_ = true;
        number.whole_ = value;
        return true;
    }
    bool number_float(double value, const std::string& /*text*/) override {
        if (value >= 0 && value <= 0x1p53 && value == std::floor(value)) {
            return number_unsigned(static_cast<std::uint64_t>(value));
        }
        add(Json::Kind::number).number_ = value;
        return true;
    }
    bool string(std::string& value) override {
        add(Json::Kind::string).text_ = value;
        return true;
    }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool key(std::string& value) override {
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
        refuse_repeated_keys(*open_.back());
        return end_array();
    }
    bool parse_error(std::size_t /*position*/, const std::string& token,
                     const nlohmann::json::exception& error) override {
        refuse(line_, cause_of(error, token));
    }

private:
    [[noreturn]] void refuse(int line, const std::string& cause) const {
        throw InputError(root_.key_ + ": line " + std::to_string(line) + ": " + cause);
    }

    Json& add(Json::Kind kind) {
        if (++values_ > limits::values) {
            refuse(line_, "there are more than the limit of " + std::to_string(limits::values) + " values");
        }
        Json& value = open_.empty() ? root_ : open_.back()->children_.emplace_back();
        if (!open_.empty() && open_.back()->is(Json::Kind::object)) value.key_ = key_;
        value.kind_ = kind;
        value.line_ = line_;
        return value;
    }

    bool open(Json::Kind kind) {
        if (open_.size() == limits::nesting) {
            refuse(line_, "the nesting is deeper than the limit of " + std::to_string(limits::nesting));
        }
        open_.push_back(&add(kind));
        return true;
    }

    void refuse_repeated_keys(const Json& object) const {
        std::vector<std::pair<std::string_view, int>> keys;
        keys.reserve(object.children_.size());
        for (const Json& member : object.children_) keys.emplace_back(member.key_, member.line_);
        std::sort(keys.begin(), keys.end());
        for (std::size_t i = 1; i < keys.size(); ++i) {
            const auto& [name, line] = keys[i];
            if (name == keys[i - 1].first) refuse(line, "duplicate key " + in_quotes(name));
        }
    }

    Json& root_;
    int line_;
    std::size_t values_ = 0;
    std::string key_;
    std::vector<Json*> open_;
};

Json::Json(std::string_view text, std::string file, int first_line)
    : line_(first_line), key_(std::move(file)) {
    JsonBuilder(*this).parse(text);
    adopt_children();
}

void Json::adopt_children() {
    for (Json& child : children_) {
        child.parent_ = this;
        child.adopt_children();
    }
}

std::string json_string(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace harrier::scene
