#pragma once

#include <harrier/status.hpp>
#include <harrier/vec3.hpp>

#include <array>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <type_traits>
#include <variant>
#include <vector>

#include "core/vec2.hpp"

// A type lists its fields once, as `void fields(auto& archive, Type& value) { archive(value.a, value.b); }`
// in this namespace. That one list drives saving, loading and hashing. Bytes are little-endian, unpadded.
namespace harrier::detail {

void fields(auto& archive, Vec2& v) { archive(v.x, v.y); }
void fields(auto& archive, Vec3& v) { archive(v.x, v.y, v.z); }

template <class T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;

class Writer {
public:
    explicit Writer(std::vector<std::uint8_t>& bytes) : bytes_(bytes) {}

    template <class... Values>
    void operator()(const Values&... values) {
        (put(values), ...);
    }

private:
    template <class T>
    void put(const T& value) {
        if constexpr (Scalar<T>) {
            std::array<std::uint8_t, sizeof value> raw{};
            std::memcpy(raw.data(), &value, sizeof value);
            for (const std::uint8_t byte : raw) bytes_.push_back(byte);
        } else {
            fields(*this, const_cast<T&>(value));  // The list is shared with Reader; a Writer only reads.
        }
    }
    template <class T>
    void put(const std::vector<T>& values) {
        put(static_cast<std::uint32_t>(values.size()));
        for (const T& value : values) put(value);
    }
    template <class T, std::size_t size>
    void put(const std::array<T, size>& values) {
        for (const T& value : values) put(value);
    }
    template <class T>
    void put(const std::optional<T>& value) {
        put(value.has_value());
        if (value) put(*value);
    }
    template <class... Kinds>
    void put(const std::variant<Kinds...>& value) {
        put(static_cast<std::uint8_t>(value.index()));
        std::visit([this](const auto& kind) { this->put(kind); }, value);
    }

    std::vector<std::uint8_t>& bytes_;
};

/// Reads what a Writer wrote. Once the bytes run out or make no sense it reads nothing more, so check
/// `finished` once, at the end. The values themselves still need checking.
class Reader {
public:
    explicit Reader(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

    template <class... Values>
    void operator()(Values&... values) {
        (get(values), ...);
    }

    /// Whether all was read, and nothing is left over.
    [[nodiscard]] bool finished() const { return !failed_ && bytes_.empty(); }

private:
    template <class T>
    void get(T& value) {
        if constexpr (Scalar<T>) {
            if (!expect(bytes_.size() >= sizeof value)) return;
            std::memcpy(&value, bytes_.data(), sizeof value);
            bytes_ = bytes_.subspan(sizeof value);
        } else {
            fields(*this, value);
        }
    }
    void get(bool& value) {
        const auto byte = take<std::uint8_t>();
        value = expect(byte <= 1) && byte == 1;
    }
    template <class T>
    void get(std::vector<T>& values) {
        const auto size = take<std::uint32_t>();
        values.clear();
        // Growing item by item keeps a false size from claiming memory that the bytes cannot fill.
        while (values.size() < size && !failed_) get(values.emplace_back());
    }
    template <class T, std::size_t size>
    void get(std::array<T, size>& values) {
        for (T& value : values) get(value);
    }
    template <class T>
    void get(std::optional<T>& value) {
        value = take<bool>() ? std::optional<T>(take<T>()) : std::nullopt;
    }
    template <class... Kinds>
    void get(std::variant<Kinds...>& value) {
        const auto wanted = take<std::uint8_t>();
        std::uint8_t index = 0;
        expect(((index++ == wanted && (get(value.template emplace<Kinds>()), true)) || ...));
    }

    template <class T>
    T take() {
        T value{};
        get(value);
        return value;
    }
    bool expect(bool condition) {
        failed_ = failed_ || !condition;
        return !failed_;
    }

    std::span<const std::uint8_t> bytes_;
    bool failed_ = false;
};

std::uint64_t checksum(std::span<const std::uint8_t> bytes);

/// A kind of stored bytes: four letters, a version, the contents, then a checksum of all that.
struct Format {
    std::array<char, 4> letters;
    std::uint32_t version;
};

/// Call `begin_sealed`, write the contents, then call `end_sealed`.
void begin_sealed(std::vector<std::uint8_t>& bytes, Format format);
void end_sealed(std::vector<std::uint8_t>& bytes);

/// The contents of sealed bytes. Fails with `damaged_data` or `newer_format`.
Result<std::span<const std::uint8_t>> unseal(std::span<const std::uint8_t> bytes, Format format);

}  // namespace harrier::detail
