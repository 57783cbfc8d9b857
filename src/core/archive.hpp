#pragma once

#include <harrier/status.hpp>
#include <harrier/vec3.hpp>

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/packing.hpp"
#include "core/vec2.hpp"

// A packer is quick only if it stays in registers through all the lists of fields.
#ifdef __GNUC__
#define HARRIER_INLINE_CALLS [[gnu::flatten]]
#else
#define HARRIER_INLINE_CALLS
#endif

// A type lists its fields once, as `void fields(auto& archive, Type& value) { archive(value.a, value.b); }`
// in this namespace. That one list drives saving, loading and hashing. Bytes are little-endian, unpadded.
// It names each member once at most, and as no wider a type: room is made by the size of the whole.
// A field that format 2 adds is listed as `if (archive.version() >= 2) archive(value.c);`.
namespace harrier::detail {

/// The version of all that is stored. There is one for all kinds, since they share lists of fields.
inline constexpr std::uint32_t newest_format = 3;

void fields(auto& archive, Vec2& v) { archive(v.x, v.y); }
void fields(auto& archive, Vec2f& v) { archive(v.x, v.y); }
void fields(auto& archive, Vec3& v) { archive(v.x, v.y, v.z); }

class Writer {
public:
    static constexpr bool reads = false;

    /// Appends to `bytes`, which are whole only between calls.
    explicit Writer(std::vector<std::uint8_t>& bytes, std::uint32_t version = newest_format)
        : bytes_(bytes), version_(version) {}

    /// The checksum of the bytes that some calls write, taken while those are in the cache. They are dropped
    /// as it goes; or else appended to `kept`, and then it also covers what that held.
    static std::uint64_t checksum_of(const std::function<void(Writer&)>& calls,
                                     std::vector<std::uint8_t>* kept = nullptr);

    [[nodiscard]] std::uint32_t version() const { return version_; }

    template <class... Values>
    void operator()(const Values&... values) {
        together([&] {
            if constexpr (Flat<Values...>) {
                this->pack(values...);
            } else {
                (this->put(values), ...);
            }
        });
    }

    /// Makes many calls count as one, which is faster.
    template <class Calls>
    void together(const Calls& calls) {
        if (depth_++ == 0) size_ = bytes_.size();
        calls();
        if (--depth_ == 0) bytes_.resize(size_);
    }

private:
    struct Digest;

    template <class... Values>
    HARRIER_INLINE_CALLS void pack(const Values&... values) {
        constexpr std::size_t most = (sizeof(Values) + ...);
        if (size_ + most > bytes_.size()) make_room(most);
        std::uint8_t* const first = bytes_.data() + size_;
        Packer packer(first, version_);
        packer(values...);
        const auto packed = static_cast<std::size_t>(packer.next() - first);
        assert(packed <= most);
        size_ += packed;
    }

    template <class T>
    void put(const T& value) {
        if constexpr (Flat<T>) {
            pack(value);
        } else {
            fields(*this, const_cast<T&>(value));  // The list is shared with Reader; a Writer only reads.
        }
    }
    void put(const std::string& text) { put_list(text); }
    template <class T>
    void put(const std::vector<T>& values) {
        put_list(values);
    }
    template <class List>
    void put_list(const List& values) {
        put(static_cast<std::uint32_t>(values.size()));
        for (const typename List::value_type& value : values) put(value);
    }

    void make_room(std::size_t needed);

    std::vector<std::uint8_t>& bytes_;
    std::uint32_t version_;
    std::size_t size_ = 0;
    int depth_ = 0;
    Digest* digest_ = nullptr;  ///< If it has one, that is fed the bytes whenever room is made.
};

/// Reads what a Writer wrote. Once the bytes run out or make no sense it reads nothing more, so check
/// `finished` once, at the end. The values themselves still need checking.
class Reader {
public:
    static constexpr bool reads = true;

    Reader() = default;
    explicit Reader(std::span<const std::uint8_t> bytes, std::uint32_t version = newest_format)
        : bytes_(bytes), version_(version) {}

    /// Of the format that the bytes were written in.
    [[nodiscard]] std::uint32_t version() const { return version_; }
    [[nodiscard]] std::span<const std::uint8_t> bytes_left() const { return bytes_; }

    /// Passes over the next bytes if they are the same as these, and says whether they were.
    bool skip(std::span<const std::uint8_t> same) {
        if (same.size() > bytes_.size() || !std::equal(same.begin(), same.end(), bytes_.begin()))
            return false;
        bytes_ = bytes_.subspan(same.size());
        return true;
    }

    template <class... Values>
    void operator()(Values&... values) {
        if constexpr (Flat<Values...>) {
            unpack(values...);
        } else {
            (get(values), ...);
        }
    }

    /// From here on, a float that is larger than this, or is not a number, makes no sense.
    void limit_floats(float largest) {
        limits_ = {FloatLimits::size_of(largest), FloatLimits::size_of(double{largest})};
    }

    /// Fails unless something holds, and says whether all is still well.
    bool expect(bool condition) {
        failed_ = failed_ || !condition;
        return !failed_;
    }

    [[nodiscard]] bool failed() const { return failed_; }

    /// Whether all was read, and nothing is left over.
    [[nodiscard]] bool finished() const { return !failed_ && bytes_.empty(); }

private:
    template <class... Values>
    HARRIER_INLINE_CALLS void unpack(Values&... values) {
        if (failed_) return;
        // Near the end it reads a padded copy, and finds out afterward if it has read too far.
        std::array<std::uint8_t, (sizeof(Values) + ...)> padded;
        const std::uint8_t* const first = bytes_.size() < padded.size() ? pad(padded) : bytes_.data();
        Unpacker unpacker(first, version_, limits_);
        unpacker(values...);
        const auto unpacked = static_cast<std::size_t>(unpacker.next() - first);
        assert(unpacked <= padded.size());
        if (expect(!unpacker.failed() && unpacked <= bytes_.size())) bytes_ = bytes_.subspan(unpacked);
    }
    [[nodiscard]] const std::uint8_t* pad(std::span<std::uint8_t> copy) const;

    template <class T>
    void get(T& value) {
        if constexpr (Flat<T>) {
            unpack(value);
        } else {
            fields(*this, value);
        }
    }
    void get(std::string& text) { get_list(text); }
    template <class T>
    void get(std::vector<T>& values) {
        get_list(values);
    }
    template <class List>
    void get_list(List& values) {
        const auto size = take<std::uint32_t>();
        values.clear();
        expect(++nesting_ <= deepest_nesting);
        // Growing item by item keeps a false size from claiming memory that the bytes cannot fill.
        while (values.size() < size && !failed_) values.push_back(take<typename List::value_type>());
        --nesting_;
    }

    template <class T>
    T take() {
        T value{};
        get(value);
        return value;
    }

    static constexpr int deepest_nesting = 8;

    std::span<const std::uint8_t> bytes_;
    std::uint32_t version_ = newest_format;
    FloatLimits limits_;
    int nesting_ = 0;
    bool failed_ = false;
};

std::uint64_t checksum(std::span<const std::uint8_t> bytes);
/// Of the points as they would be stored, so blind to the sign of a zero. It allocates nothing.
std::uint64_t checksum_of_points(std::span<const Vec3> points);

/// A checksum of a value in the oldest format that holds all of it, so that it stays the same when the type
/// gains fields, for as long as those have their defaults.
template <std::uint32_t newest = newest_format, class Value>
std::uint64_t lasting_checksum(const Value& value) {
    const auto bytes_of = [](const Value& some, std::uint32_t version) {
        std::vector<std::uint8_t> bytes;
        Writer{bytes, version}(some);
        return bytes;
    };
    const std::vector<std::uint8_t> whole = bytes_of(value, newest);
    for (std::uint32_t version = 1; version < newest; ++version) {
        const std::vector<std::uint8_t> older = bytes_of(value, version);
        Value kept{};
        Reader{older, version}(kept);
        if (bytes_of(kept, newest) == whole) return checksum(older);
    }
    return checksum(whole);
}

/// A kind of stored bytes: four letters, a version, the contents, then a checksum of all that.
struct Format {
    std::array<char, 4> letters{};
    std::uint32_t version = newest_format;
};

/// Call `begin_sealed`, write the contents, then call `end_sealed`.
void begin_sealed(std::vector<std::uint8_t>& bytes, Format format);
void end_sealed(std::vector<std::uint8_t>& bytes);
/// All three at once, which is quicker for many bytes.
void seal(std::vector<std::uint8_t>& bytes, Format format, const std::function<void(Writer&)>& contents);

/// A reader of the contents of sealed bytes, in their own version. Fails with `damaged_data` or
/// `newer_format`.
Result<Reader> unseal(std::span<const std::uint8_t> bytes, Format format);

}  // namespace harrier::detail
