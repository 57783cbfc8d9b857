#include "core/archive.hpp"

#include <algorithm>
#include <bit>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace harrier::detail {

static_assert(std::endian::native == std::endian::little, "Archives copy numbers as they lie in memory.");

struct Writer::Digest {
    XXH3_state_t state{};
    bool keeps_bytes = false;
    std::size_t kept = 0;

    /// Takes the bytes that are new to it, and returns how many of all must stay.
    std::size_t feed(std::span<const std::uint8_t> bytes) {
        XXH3_64bits_update(&state, bytes.data() + kept, bytes.size() - kept);
        kept = keeps_bytes ? bytes.size() : 0;
        return kept;
    }
};

void Writer::make_room(std::size_t needed) {
    // Room is cleared and digested in stretches that stay in the cache until they are used.
    constexpr std::size_t least_room = 512;
    constexpr std::size_t most_room = 8192;
    const std::size_t room = needed + std::clamp(size_, least_room, most_room);
    if (digest_ != nullptr) size_ = digest_->feed({bytes_.data(), size_});
    bytes_.resize(size_ + room);
}

std::uint64_t Writer::checksum_of(const std::function<void(Writer&)>& calls,
                                  std::vector<std::uint8_t>* kept) {
    Digest digest{.keeps_bytes = kept != nullptr};
    XXH3_64bits_reset(&digest.state);
    std::vector<std::uint8_t> dropped;
    Writer write(kept != nullptr ? *kept : dropped);
    write.digest_ = &digest;
    write.together([&] { calls(write); });
    digest.feed(write.bytes_);
    return XXH3_64bits_digest(&digest.state);
}

const std::uint8_t* Reader::pad(std::span<std::uint8_t> copy) const {
    std::fill(std::copy(bytes_.begin(), bytes_.end(), copy.begin()), copy.end(), std::uint8_t{0});
    return copy.data();
}

std::uint64_t checksum(std::span<const std::uint8_t> bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::uint64_t checksum_of_points(std::span<const Vec3> points) {
    XXH3_state_t state;
    XXH3_64bits_reset(&state);
    std::array<float, 384> stored{};
    while (!points.empty()) {
        std::size_t size = 0;
        for (; !points.empty() && size < stored.size(); points = points.subspan(1)) {
            for (const float part : {points[0].x, points[0].y, points[0].z}) stored[size++] = part + 0.f;
        }
        XXH3_64bits_update(&state, stored.data(), size * sizeof(float));
    }
    return XXH3_64bits_digest(&state);
}

void begin_sealed(std::vector<std::uint8_t>& bytes, Format format) {
    bytes.clear();
    Writer{bytes}(format.letters, format.version);
}

void end_sealed(std::vector<std::uint8_t>& bytes) { Writer{bytes}(checksum(bytes)); }

void seal(std::vector<std::uint8_t>& bytes, Format format, const std::function<void(Writer&)>& contents) {
    begin_sealed(bytes, format);
    const std::uint64_t sum = Writer::checksum_of(contents, &bytes);
    Writer{bytes}(sum);
}

Result<Reader> unseal(std::span<const std::uint8_t> bytes, Format format) {
    constexpr std::size_t head_size = 8;
    constexpr std::size_t tail_size = 8;
    if (bytes.size() < head_size + tail_size) return {Status::damaged_data};

    Format found{};
    std::uint64_t sum = 0;
    Reader{bytes}(found.letters, found.version);
    Reader{bytes.last(tail_size)}(sum);
    const auto checked = bytes.first(bytes.size() - tail_size);
    if (found.letters != format.letters || found.version == 0 || sum != checksum(checked)) {
        return {Status::damaged_data};
    }
    if (found.version > format.version) return {Status::newer_format};
    return {Status::ok, Reader(checked.subspan(head_size), found.version)};
}

}  // namespace harrier::detail
