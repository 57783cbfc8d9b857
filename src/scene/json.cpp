#include "scene/json.hpp"

#include "scene/ground.hpp"

#include <algorithm>
#include <array>

namespace harrier::scene {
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

std::string Json::place() const {
    std::string path;
    const Json* value = this;
    for (; value->parent_ != nullptr; value = value->parent_) {
        if (value->parent_->is(Kind::list)) {
            path.insert(0, "[" + std::to_string(value - value->parent_->children_.data()) + "]");
        } else {
            path.insert(0, "." + (is_plain_key(value->key_) ? value->key_ : in_quotes(value->key_)));
        }
    }
    if (path.starts_with('.')) path.erase(0, 1);
    return value->key_ + ": line " + std::to_string(line_) + (path.empty() ? "" : ": ") + path;
}

void Json::refuse(const std::string& cause) const { throw InputError(place() + ": " + cause); }

void Json::expect(Kind kind) const {
    if (kind_ != kind) refuse("expected " + in_words(kind) + ", found " + in_words(kind_));
}

bool Json::boolean() const {
    expect(Kind::boolean);
    return whole_ != 0;
}

const std::string& Json::string() const {
    expect(Kind::string);
    return text_;
}

float Json::number() const {
    expect(Kind::number);
    // Not FLT_MAX itself, whose usual spelling, 3.4028235e38, is a little more.
    constexpr double largest = 3.4028235e38;
    if (std::abs(number_) > largest) refuse(number_text(number_) + " is too large for a float");
    return static_cast<float>(std::clamp<double>(number_, -unlimited, unlimited));
}

float Json::not_negative() const {
    if (number() < 0) refuse("must not be negative, but is " + number_text(number_));
    return number();
}

float Json::positive() const {
    if (number() <= 0) refuse("must be more than 0, but is " + number_text(number_));
    return number();
}

double Json::between(double low, double high) const {
    expect(Kind::number);
    if (number_ >= low && number_ <= high) return number_;
    refuse("must be from " + number_text(low) + " to " + number_text(high) + ", but is " +
           number_text(number_));
}

std::uint64_t Json::whole(std::uint64_t low, std::uint64_t high) const {
    expect(Kind::number);
    if (is_whole_ && whole_ >= low && whole_ <= high) return whole_;
    refuse("must be a whole number from " + std::to_string(low) + " to " + std::to_string(high) +
           ", but is " + number_text(number_));
}

Vec3 Json::vector(Up up) const {
    if (!is(Kind::list) || children_.size() < 2 || children_.size() > 3)
        refuse("expected [x, y] or [x, y, z]");
    const float first = children_[0].number();
    const float second = children_[1].number();
    return children_.size() == 2 ? from_ground({first, second}, up)
                                 : Vec3{first, second, children_[2].number()};
}

std::span<const Json> Json::list() const {
    expect(Kind::list);
    return children_;
}

std::span<const Json> Json::one_or_more() const { return is(Kind::list) ? list() : std::span(this, 1); }

std::span<const Json> Json::members() const {
    expect(Kind::object);
    return children_;
}

const Json* Json::find(std::string_view key) const {
    for (const Json& member : members()) {
        if (member.key_ == key) return &member;
    }
    return nullptr;
}

const Json& Json::operator[](std::string_view key) const {
    const Json* member = find(key);
    if (member == nullptr) refuse("the key " + in_quotes(key) + " is missing");
    return *member;
}

void Json::allow_keys(const std::vector<std::string_view>& keys) const {
    for (const Json& member : members()) {
        if (std::find(keys.begin(), keys.end(), member.key_) != keys.end()) continue;
        member.refuse("unknown key " + in_quotes(member.key_) + suggestion(member.key_, keys));
    }
}

std::size_t Json::word_among(const std::vector<std::string_view>& words) const {
    const auto found = std::find(words.begin(), words.end(), string());
    if (found == words.end()) refuse("unknown value " + in_quotes(text_) + suggestion(text_, words));
    return static_cast<std::size_t>(found - words.begin());
}

}  // namespace harrier::scene
