#include <harrier/io.hpp>

#include <array>
#include <filesystem>
#include <fstream>

namespace harrier::io {
namespace {

File read_whole(const std::string& path) {
    const std::filesystem::path native(std::u8string(path.begin(), path.end()));
    const auto failure = [&path](const std::string& cause) { return File{.error = path + ": " + cause}; };
    const std::string too_large =
        "the file is larger than the limit of " + std::to_string(file_size_limit >> 20) + " MiB";

    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(native, error);
    if (status.type() == std::filesystem::file_type::not_found) return failure("no such file");
    if (error) return failure(error.message());
    if (is_directory(status)) return failure("this is a folder, not a file");
    if (is_regular_file(status) && file_size(native) > file_size_limit) return failure(too_large);

    std::ifstream stream(native, std::ios::binary);
    if (!stream) return failure("the file cannot be opened for reading");
    // A pipe tells no size beforehand.
    File file;
    std::array<char, 1 << 14> block{};
    while (stream) {
        stream.read(block.data(), block.size());
        const auto count = static_cast<std::size_t>(stream.gcount());
        if (file.bytes.size() + count > file_size_limit) return failure(too_large);
        file.bytes.append(block.data(), count);
    }
    return stream.bad() ? failure("the file cannot be read") : std::move(file);
}

}  // namespace

File read_file(const std::string& path) {
    try {
        return read_whole(path);
    } catch (const std::exception& exception) {
        return {.error = path + ": " + exception.what()};
    }
}

}  // namespace harrier::io
