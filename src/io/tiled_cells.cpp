#include "tiled_cells.hpp"

#include "text/text.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>
extern "C" {
#include <b64/cdecode.h>
}

#include <algorithm>

namespace harrier::io::detail {
namespace {

std::vector<std::uint32_t> from_csv(const Node& data) {
    std::vector<std::uint32_t> cells;
    // Some exporters end a row with a comma, and some do not.
    for (std::string_view rest = data.text(); !rest.empty();) {
        for (std::string_view row = trimmed(take_line(rest)); !row.empty();) {
            const std::string_view word = row.substr(0, row.find(','));
            row.remove_prefix(std::min(word.size() + 1, row.size()));
            const std::int64_t gid = parse_integer(trimmed(word)).value_or(-1);
            if (gid < 0 || gid > UINT32_MAX) {
                data.refuse("cell " + std::to_string(cells.size() + 1) + " is " + in_quotes(word) +
                            ", not a tile's number");
            }
            cells.push_back(static_cast<std::uint32_t>(gid));
        }
    }
    return cells;
}

std::string from_base64(std::string_view text) {
    std::string bytes(text.size() + 1, '\0');
    base64_decodestate state;
    base64_init_decodestate(&state);
    bytes.resize(static_cast<std::size_t>(
        base64_decode_block(text.data(), static_cast<int>(text.size()), bytes.data(), &state)));
    return bytes;
}

[[noreturn]] void refuse_excess(const Node& data, std::size_t size) {
    data.refuse("the compressed data holds more than the " + std::to_string(size / 4) +
                " cells that its size calls for");
}

/// Unpacks no more than `size` bytes, however many the data holds.
std::string from_deflate(std::string_view packed, std::size_t size, const Node& data) {
    std::string bytes(size + 1, '\0');
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    constexpr int zlib_or_gzip_header = 32;
    if (inflateInit2(&stream, MAX_WBITS + zlib_or_gzip_header) != Z_OK) throw std::bad_alloc();
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (stream.total_out > size) refuse_excess(data, size);
    if (status != Z_STREAM_END) data.refuse("the compressed data is damaged or cut short");
    bytes.resize(stream.total_out);
    return bytes;
}

std::string from_zstd(std::string_view packed, std::size_t size, const Node& data) {
    std::string bytes(size, '\0');
    const std::size_t result = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) refuse_excess(data, size);
    if (ZSTD_isError(result) != 0) data.refuse("the compressed data is damaged or cut short");
    bytes.resize(result);
    return bytes;
}

std::vector<std::uint32_t> from_binary(const Node& data, std::string_view compression, std::size_t count) {
    std::string bytes = from_base64(data.text());
    if (compression == "zlib" || compression == "gzip") {
        bytes = from_deflate(bytes, 4 * count, data);
    } else if (compression == "zstd") {
        bytes = from_zstd(bytes, 4 * count, data);
    } else if (!compression.empty()) {
        data.refuse("the compression " + in_quotes(compression) + " is none of zlib, gzip and zstd");
    }
    if (bytes.size() % 4 != 0) data.refuse("the base64 data is damaged, or ends in the middle of a cell");
    std::vector<std::uint32_t> cells(bytes.size() / 4);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        cells[i / 4] |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << (8 * (i % 4));
    }
    return cells;
}

}  // namespace

std::vector<std::uint32_t> decode_cells(const Node& data, const Node& layer, std::size_t count) {
    const std::string_view encoding = layer["encoding"].text();
    std::vector<std::uint32_t> cells;
    if (!data.is_text()) {
        cells = data.cells();
    } else if (encoding == "csv") {
        cells = from_csv(data);
    } else if (encoding == "base64") {
        cells = from_binary(data, layer["compression"].text(), count);
    } else {
        data.refuse("the encoding " + in_quotes(encoding) + " is neither csv nor base64");
    }
    if (cells.size() != count) {
        data.refuse("there are " + std::to_string(cells.size()) + " cells, but its size calls for " +
                    std::to_string(count));
    }
    return cells;
}

}  // namespace harrier::io::detail
