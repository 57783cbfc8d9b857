#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <optional>
#include <type_traits>
#include <variant>

#include "core/number.hpp"

// The inner loops of an archive. They are told beforehand that there is room, so a field costs them about
// one load and one store.
namespace harrier::detail {

template <class T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;

/// Such values hold no lists, so their fields never take more bytes than they do themselves.
template <class... Values>
concept Flat = (std::is_trivially_copyable_v<Values> && ...);

template <class T, std::size_t size>
void fields(auto& archive, std::array<T, size>& values) {
    for (T& value : values) archive(value);
}

template <class Archive, class T>
void fields(Archive& archive, std::optional<T>& value) {
    bool has_value = value.has_value();
    archive(has_value);
    if constexpr (Archive::reads) value = has_value ? std::optional<T>(T{}) : std::nullopt;
    if (value) archive(*value);
}

template <class Archive, class... Kinds>
void fields(Archive& archive, std::variant<Kinds...>& value) {
    auto wanted = static_cast<std::uint8_t>(value.index());
    archive(wanted);
    std::uint8_t index = 0;
    if constexpr (Archive::reads) {
        archive.expect(((index++ == wanted && (archive(value.template emplace<Kinds>()), true)) || ...));
    } else {
        (void)((index++ == wanted && (archive(*std::get_if<Kinds>(&value)), true)) || ...);
    }
}

class Packer {
public:
    static constexpr bool reads = false;

    Packer(std::uint8_t* next, std::uint32_t version) : next_(next), version_(version) {}

    [[nodiscard]] std::uint32_t version() const { return version_; }
    [[nodiscard]] const std::uint8_t* next() const { return next_; }

    void operator()(const Flat auto&... values) { (put(values), ...); }

private:
    template <class T>
    void put(const T& value) {
        if constexpr (Scalar<T>) {
            T plain = value;
            // No rule reads the sign of a zero, and compilers do not all keep it.
            if constexpr (std::is_floating_point_v<T>) plain += 0;
            std::memcpy(next_, &plain, sizeof plain);
            next_ += sizeof plain;
        } else {
            fields(*this, const_cast<T&>(value));  // The list is shared with readers; this only reads.
        }
    }

    std::uint8_t* next_;
    std::uint32_t version_;
};

/// The largest floats that make sense, as their bits without the sign. Those are in the order of the sizes,
/// and what is not a number comes last.
struct FloatLimits {
    std::uint32_t of_floats = UINT32_MAX;
    std::uint64_t of_doubles = UINT64_MAX;

    static std::uint32_t size_of(float number) { return bits_as<std::uint32_t>(number) << 1; }
    static std::uint64_t size_of(double number) { return bits_as<std::uint64_t>(number) << 1; }
};

class Unpacker {
public:
    static constexpr bool reads = true;

    Unpacker(const std::uint8_t* next, std::uint32_t version, FloatLimits limits)
        : next_(next), version_(version), limits_(limits) {}

    [[nodiscard]] std::uint32_t version() const { return version_; }
    [[nodiscard]] const std::uint8_t* next() const { return next_; }
    [[nodiscard]] bool failed() const { return failed_; }

    void operator()(Flat auto&... values) { (get(values), ...); }

    void expect(bool condition) {
        if (!condition) [[unlikely]]
            failed_ = true;
    }

private:
    template <class T>
    void get(T& value) {
        if constexpr (std::is_same_v<T, bool>) {
            const std::uint8_t byte = *next_++;
            expect(byte <= 1);
            value = (byte & 1) != 0;
        } else if constexpr (Scalar<T>) {
            T plain{};
            std::memcpy(&plain, next_, sizeof plain);
            next_ += sizeof plain;
            value = plain;
            if constexpr (std::is_same_v<T, float>) expect(FloatLimits::size_of(plain) <= limits_.of_floats);
            if constexpr (std::is_same_v<T, double>)
                expect(FloatLimits::size_of(plain) <= limits_.of_doubles);
        } else {
            fields(*this, value);
        }
    }

    const std::uint8_t* next_;
    std::uint32_t version_;
    FloatLimits limits_;
    bool failed_ = false;
};

}  // namespace harrier::detail
