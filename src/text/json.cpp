#include "text/json.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

namespace harrier {
inline namespace text {
namespace {

std::string in_words(Json::Kind kind) {
    constexpr std::array words{"null", "true or false", "a number", "a string", "a list", "an object"};
    return words.at(static_cast<std::size_t>(kind));
}

bool is_plain_key(const std::string& key) {
    const auto plain = [](char c) { return (c >= 'a' && c <= 'z') || c == '_'; };
    return !key.empty() && key.size() < 40 && std::all_of(key.begin(), key.end(), plain);
}

}  // namespace

const Json::Parts& Json::parts() const {
    static const Parts no_parts;
    return parts_ ? *parts_ : no_parts;
}

Json::Parts& Json::edit_parts() {
    if (!parts_) parts_ = std::make_unique<Parts>();
    return *parts_;
}

std::string Json::place() const {
    std::string path;
    const Json* value = this;
    for (; value->parent_ != nullptr; value = value->parent_) {
        if (value->parent_->is(Kind::list)) {
            path.insert(0, "[" + std::to_string(value - value->parent_->parts().children.data()) + "]");
        } else {
            path.insert(0, "." + (is_plain_key(value->key()) ? value->key() : in_quotes(value->key())));
        }
    }
    if (path.starts_with('.')) path.erase(0, 1);
    return value->key() + ": line " + std::to_string(line_) + (path.empty() ? "" : ": ") + path;
}

void Json::refuse(const std::string& cause) const { throw InputError(place() + ": " + cause); }

void Json::expect(Kind kind) const {
    if (kind_ != kind) refuse("expected " + in_words(kind) + ", found " + in_words(kind_));
}

bool Json::boolean() const {
    expect(Kind::boolean);
    return bits_ != 0;
}

const std::string& Json::string() const {
    expect(Kind::string);
    return parts().text;
}

double Json::exact_number() const {
    expect(Kind::number);
    auto value = static_cast<double>(bits_);
    if (!is_whole_) std::memcpy(&value, &bits_, sizeof value);
    return value;
}

float Json::number() const {
    const double value = exact_number();
    // Not FLT_MAX itself, whose usual spelling, 3.4028235e38, is a little more.
    constexpr double largest = 3.4028235e38;
    if (std::abs(value) > largest) refuse(number_text(value) + " is too large for a float");
    return static_cast<float>(std::clamp<double>(value, -unlimited, unlimited));
}

float Json::not_negative() const {
    if (number() < 0) refuse("must not be negative, but is " + number_text(exact_number()));
    return number();
}

float Json::positive() const {
    if (number() <= 0) refuse("must be more than 0, but is " + number_text(exact_number()));
    return number();
}

double Json::between(double low, double high) const {
    if (const double value = exact_number(); value >= low && value <= high) return value;
    refuse("must be from " + number_text(low) + " to " + number_text(high) + ", but is " +
           number_text(exact_number()));
}

std::uint64_t Json::whole(std::uint64_t low, std::uint64_t high) const {
    expect(Kind::number);
    if (is_whole_ && bits_ >= low && bits_ <= high) return bits_;
    refuse("must be a whole number from " + std::to_string(low) + " to " + std::to_string(high) +
           ", but is " + number_text(exact_number()));
}

Vec3 Json::vector(Up up) const {
    if (!is(Kind::list) || list().size() < 2 || list().size() > 3) refuse("expected [x, y] or [x, y, z]");
    const float first = list()[0].number();
    const float second = list()[1].number();
    if (list().size() == 3) return {first, second, list()[2].number()};
    return up == Up::z ? Vec3{first, second, 0} : Vec3{first, 0, second};
}

std::span<const Json> Json::list() const {
    expect(Kind::list);
    return parts().children;
}

std::span<const Json> Json::one_or_more() const { return is(Kind::list) ? list() : std::span(this, 1); }

std::span<const Json> Json::members() const {
    expect(Kind::object);
    return parts().children;
}

const Json* Json::find(std::string_view key) const {
    const std::span<const Json> all = members();
    const std::vector<std::uint32_t>& order = parts().by_key;
    const auto found = std::partition_point(order.begin(), order.end(),
                                            [&](std::uint32_t member) { return all[member].key() < key; });
    return found != order.end() && all[*found].key() == key ? &all[*found] : nullptr;
}

const Json& Json::operator[](std::string_view key) const {
    const Json* member = find(key);
    if (member == nullptr) refuse("the key " + in_quotes(key) + " is missing");
    return *member;
}

void Json::allow_keys(const std::vector<std::string_view>& keys) const {
    for (const Json& member : members()) {
        if (std::find(keys.begin(), keys.end(), member.key()) != keys.end()) continue;
        member.refuse("unknown key " + in_quotes(member.key()) + suggestion(member.key(), keys));
    }
}

std::size_t Json::word_among(const std::vector<std::string_view>& words) const {
    const auto found = std::find(words.begin(), words.end(), string());
    if (found == words.end())
        refuse("unknown value " + in_quotes(parts().text) + suggestion(parts().text, words));
    return static_cast<std::size_t>(found - words.begin());
}

}  // namespace text
}  // namespace harrier
