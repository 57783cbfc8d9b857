#include "document.hpp"
#include "readers.hpp"
#include "text/text.hpp"

namespace harrier::io {
namespace {

using namespace detail;

void refuse_names_to_be_solid(const Source& source, const char* format) {
    if (source.options.no_walls)
        source.place().refuse(std::string("the walls cannot be left out: ") + format + " has no layers");
    if (source.options.solid.empty()) return;
    source.place().refuse(in_quotes(source.options.solid[0]) + " cannot be made solid: " + format +
                          " has no layers");
}

void refuse_choice_of_level(const Source& source) {
    if (source.options.world.empty() && source.options.level.empty()) return;
    source.place().refuse("a world or level was named, but only an LDtk project has those");
}

Draft read_editor_file(const Source& source) {
    const Node root = parse_document(source.bytes, source.place());
    if (root["jsonVersion"].exists() || root["defs"].exists()) return read_ldtk(root, source);
    if (root["layerInstances"].exists())
        root.refuse("this is one level of an LDtk project; open the .ldtk file");
    const std::string type = root["type"].name();
    if (type == "world") root.refuse("this is a Tiled world, which only lists maps; open one of them");
    if (type == "tileset" || type == "template")
        root.refuse("this is a Tiled " + type + "; open a map that uses it");
    if (type != "map" && !root["layers"].exists())
        root.refuse("this is neither a Tiled map nor an LDtk project");
    refuse_choice_of_level(source);
    return read_tiled(root, source);
}

Draft read_by_extension(const Source& source) {
    const std::string extension =
        folded(source.path.substr(std::min(source.path.rfind('.'), source.path.size())));
    for (const char* known :
         {".tmx", ".tmj", ".json", ".xml", ".ldtk", ".ldtkl", ".tsx", ".tsj", ".tx", ".tj", ".world"}) {
        if (extension == known) return read_editor_file(source);
    }
    if (extension != ".map" && extension != ".obj") {
        source.place().refuse(std::string("this is no baked level (") + describe(Status::damaged_data) +
                              "), and its name does not end in .tmx, .tmj, .json, .ldtk, .map or .obj");
    }
    refuse_choice_of_level(source);
    refuse_names_to_be_solid(source, extension == ".map" ? "a Moving AI map" : "a mesh");
    if (extension == ".map") return read_moving_ai(source);
#ifdef HARRIER_IO_OBJ
    return read_obj(source);
#else
    source.place().refuse("this build has no .obj reader; bake the level with one that has");
#endif
}

[[noreturn]] void refuse_to_build(Status status, const Draft& draft, const Place& file) {
    std::string cause = describe(status);
    if (!draft.notes.empty()) cause += " (" + draft.notes[0] + ")";
    file.refuse(cause);
}

LoadedLevel read_or_throw(const Source& source) {
    const Place file = source.place();
    Tally(file_size_limit, "bytes in a file").add(source.bytes.size(), file);
    if (source.bytes.empty()) file.refuse("the file is empty");

    const Result<Level> baked =
        Level::load({reinterpret_cast<const std::uint8_t*>(source.bytes.data()), source.bytes.size()});
    if (baked) {
        refuse_choice_of_level(source);
        refuse_names_to_be_solid(source, "a baked level");
        return {.level = *baked};
    }
    if (baked.status != Status::damaged_data) file.refuse(describe(baked.status));

    Draft draft = read_by_extension(source);
    const Result<Level> level = Level::build(draft.def);
    if (!level) refuse_to_build(level.status, draft, file);
    return {.level = *level,
            .notes = std::move(draft.notes),
            .markers = std::move(draft.markers),
            .files = {source.referred_files.begin(), source.referred_files.end()}};
}

}  // namespace

LoadedLevel read_level(std::string_view bytes, const std::string& name, const ReadOptions& options) {
    try {
        std::set<std::string> referred_files;
        return read_or_throw({bytes, name, options, referred_files});
    } catch (const InputError& refusal) {
        return failed_to_load(refusal.what());
    } catch (const std::bad_alloc&) {
        return failed_to_load(name + ": there is not enough memory to read it");
    } catch (const std::exception& exception) {
        return failed_to_load(name + ": " + exception.what());
    } catch (...) {
        return failed_to_load(name + ": the resolver failed");
    }
}

}  // namespace harrier::io
