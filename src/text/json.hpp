#pragma once

#include "text/text.hpp"

#include <harrier/vec3.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace harrier {
inline namespace text {

/// What keeps a small file from asking for much memory or stack. The defaults are those of scenes.
struct JsonLimits {
    std::size_t nesting = 32;
    std::size_t values = 4'000'000;
    std::size_t parts =
        8'000'000;  ///< Keys, texts, lists and objects, which take far more room than numbers.
};

/// A JSON value that knows where it was written. Each reading function throws an `InputError` that names the
/// file, the line and the key if the value is not what was asked for.
class Json {
public:
    enum class Kind : std::uint8_t { null, boolean, number, string, list, object };

    /// Parses text from `plain_text`, which starts on `first_line` of the file. Comments are allowed.
    Json(std::string_view text, std::string file, int first_line = 1, const JsonLimits& limits = {});
    Json() = default;
    ~Json() = default;
    // Children point at their parents, so only the parser moves a value.
    Json(const Json&) = delete;
    Json& operator=(const Json&) = delete;
    Json(Json&&) = default;
    Json& operator=(Json&&) = delete;

    [[nodiscard]] bool is(Kind kind) const { return kind_ == kind; }
    [[nodiscard]] const std::string& key() const { return parts().key; }

    /// Such as `maze.json: line 4: agents[2].speed`.
    [[nodiscard]] std::string place() const;
    [[noreturn]] void refuse(const std::string& cause) const;

    [[nodiscard]] bool boolean() const;
    [[nodiscard]] const std::string& string() const;
    [[nodiscard]] double exact_number() const;
    [[nodiscard]] float number() const;
    [[nodiscard]] float not_negative() const;
    [[nodiscard]] float positive() const;
    /// A number that is not negative, or null for `unlimited`.
    [[nodiscard]] float limit() const { return is(Kind::null) ? unlimited : not_negative(); }
    /// Up to 31 flags.
    [[nodiscard]] std::uint32_t bits() const { return static_cast<std::uint32_t>(whole(0, 0x7fffffff)); }
    [[nodiscard]] double between(double low, double high) const;
    [[nodiscard]] std::uint64_t whole(std::uint64_t low, std::uint64_t high) const;
    /// `[x, y, z]`, or two numbers along the ground.
    [[nodiscard]] Vec3 vector(Up up = Up::z) const;

    [[nodiscard]] std::span<const Json> list() const;
    /// A list's items, or else the value itself.
    [[nodiscard]] std::span<const Json> one_or_more() const;
    [[nodiscard]] std::span<const Json> members() const;
    /// An object's member, or null.
    [[nodiscard]] const Json* find(std::string_view key) const;
    /// An object's member, which must be there.
    [[nodiscard]] const Json& operator[](std::string_view key) const;
    void allow_keys(const std::vector<std::string_view>& keys) const;

    /// Which of some words the value is.
    [[nodiscard]] std::size_t word_among(const std::vector<std::string_view>& words) const;

    /// Sets `field` with one of the reading functions, if the object has the key.
    template <class Field, class Value>
    void read(std::string_view key, Field& field, Value (Json::*as)() const) const {
        if (const Json* member = find(key)) field = (member->*as)();
    }

    /// Sets an enumeration, whose values `words` spell in order, if the object has the key.
    template <class Enum>
    void read_word(std::string_view key, Enum& field, const std::vector<std::string_view>& words) const {
        if (const Json* member = find(key)) field = static_cast<Enum>(member->word_among(words));
    }

private:
    friend class JsonBuilder;

    /// What a number in a list does without, since a map has millions of those.
    struct Parts {
        std::string key;  ///< The root keeps the file's name here.
        std::string text;
        std::vector<Json> children;
        std::vector<std::uint32_t> by_key;  ///< An object's children, in the order of their keys.
    };

    [[nodiscard]] const Parts& parts() const;
    Parts& edit_parts();
    void expect(Kind kind) const;
    void adopt_children();

    Kind kind_ = Kind::null;
    bool is_whole_ = false;
    int line_ = 0;
    std::uint64_t bits_ = 0;  ///< A whole number or a truth value as it is; any other number as a double.
    std::unique_ptr<Parts> parts_;
    const Json* parent_ = nullptr;
};

}  // namespace text
}  // namespace harrier
