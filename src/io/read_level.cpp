#include "readers.hpp"
#include "text.hpp"

namespace harrier::io {
namespace {

using namespace detail;

LoadedLevel read_or_throw(std::string_view bytes, const std::string& name, const ReadOptions& options) {
    const Place file(name);
    if (!folded(name).ends_with(".map")) file.refuse("the extension is not .map");
    const Result<Level> level = Level::build(read_moving_ai({utf8_text(bytes, file), name, options}).def);
    if (!level) file.refuse(describe(level.status));
    return {.level = *level};
}

}  // namespace

LoadedLevel read_level(std::string_view bytes, const std::string& name, const ReadOptions& options) {
    try {
        return read_or_throw(bytes, name, options);
    } catch (const Refusal& refusal) {
        return {.error = refusal.what()};
    } catch (const std::exception& exception) {
        return {.error = name + ": " + exception.what()};
    }
}

LoadedLevel load_level(const std::string& path, const ReadOptions& options) {
    const File file = read_file(path);
    if (!file) return {.error = file.error};
    ReadOptions with_disk = options;
    if (!with_disk.resolver) with_disk.resolver = read_file;
    return read_level(file.bytes, path, with_disk);
}

}  // namespace harrier::io
