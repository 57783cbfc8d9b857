#include "core/archive.hpp"

#include <bit>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace harrier::detail {

static_assert(std::endian::native == std::endian::little, "Archives copy numbers as they lie in memory.");

void Writer::make_room() { bytes_.resize(size_ + 512); }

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
