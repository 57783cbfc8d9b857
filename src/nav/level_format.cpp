#include "nav/level_format.hpp"

#include "nav/level_fields.hpp"
#include "nav/terrain.hpp"

namespace harrier {
namespace detail {
namespace {

constexpr Format level_format{{'H', 'R', 'L', 'V'}, 1};

/// More than any level within the limits takes.
constexpr std::size_t most_level_bytes = std::size_t{128} << 20;

template <class Value>
std::uint64_t checksum_of_fields(const Value& value) {
    std::vector<std::uint8_t> bytes;
    Writer{bytes}(value);
    return checksum(bytes);
}

}  // namespace

std::uint64_t checksum_of(const LevelDef& def) { return checksum_of_fields(def); }
std::uint64_t checksum_of(const Area& area) { return checksum_of_fields(area); }

}  // namespace detail

std::vector<std::uint8_t> Level::save() const {
    const bool has_definition = !terrain_->is_open();
    std::vector<std::uint8_t> bytes;
    detail::begin_sealed(bytes, detail::level_format);
    detail::Writer{bytes}(has_definition);
    if (has_definition) detail::Writer{bytes}(definition());
    detail::end_sealed(bytes);
    return bytes;
}

Result<Level> Level::load(std::span<const std::uint8_t> bytes) {
    const auto contents = detail::unseal(bytes, detail::level_format);
    if (!contents) return {contents.status};
    if (bytes.size() > detail::most_level_bytes) return {Status::too_large};
    std::optional<LevelDef> def;
    detail::Reader reader(*contents);
    reader(def);
    if (!reader.finished()) return {Status::damaged_data};
    return def ? build(*def) : Result<Level>{};
}

}  // namespace harrier
