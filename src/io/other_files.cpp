#include "other_files.hpp"

#include "paths.hpp"
#include "text/text.hpp"

#include <algorithm>

namespace harrier::io::detail {

namespace {

bool has_text(const Json& object, std::string_view key, std::string_view text) {
    const Json* value = object.find(key);
    return value != nullptr && value->is(Json::Kind::string) && value->string() == text;
}

bool is_tiled_path(const Json& object, std::string_view key) {
    return key == "source" || key == "template" || key == "image" ||
           (key == "value" && has_text(object, "type", "file"));
}

bool is_ldtk_path(const Json& object, std::string_view key) {
    if (key == "__value")
        return has_text(object, "__type", "FilePath") || has_text(object, "__type", "Array<FilePath>");
    return key == "relPath" || key.ends_with("RelPath");
}

}  // namespace

OtherFiles::OtherFiles(const Source& source, const Node& root)
    : resolver_(source.options.resolver), referred_(source.referred_files), chain_{source.path} {
    list_references(root.json());
}

/// Tiled's paths start from the file that holds them, and LDtk's from the project.
void OtherFiles::list_references(const Json& value) {
    if (value.is(Json::Kind::list)) {
        for (const Json& item : value.list()) list_references(item);
    }
    if (!value.is(Json::Kind::object)) return;
    for (const Json& member : value.members()) {
        list_references(member);
        const bool is_tiled = is_tiled_path(value, member.key());
        if (!is_tiled && !is_ldtk_path(value, member.key())) continue;
        for (const Json& path : member.one_or_more()) {
            if (!path.is(Json::Kind::string) || path.string().empty() ||
                path.string().size() > limits::name_bytes)
                continue;
            if (referred_.insert(path_beside(is_tiled ? chain_.back() : chain_.front(), path.string()))
                    .second) {
                references_.add(1, Place(chain_.back()));
            }
        }
    }
}

std::string OtherFiles::path_of(const Node& reference) const {
    const std::string written = reference.name();
    const auto is_control = [](unsigned char c) { return c < ' '; };
    if (written.empty() || std::any_of(written.begin(), written.end(), is_control)) {
        reference.refuse(in_quotes(written) + " is not the name of a file");
    }
    return path_beside(chain_.back(), written);
}

void OtherFiles::open(const Node& reference, const char* kind, const std::function<void(const Node&)>& read) {
    const std::string path = path_of(reference);
    const Place place = reference.place().at(kind);
    if (std::find(chain_.begin(), chain_.end(), path) != chain_.end()) {
        place.refuse(path + ": the files refer to each other in a circle");
    }
    if (chain_.size() >= limits::file_chain) {
        place.refuse(path + ": files refer to files past the limit of " + std::to_string(limits::file_chain) +
                     " deep");
    }
    if (!resolver_) place.refuse(path + ": no resolver was given for other files");
    files_.add(1, place);
    const io::File file = resolver_(path);
    if (!file) place.refuse(file.error.starts_with(path) ? file.error : path + ": " + file.error);
    Tally(io::file_size_limit, "bytes in a file").add(file.bytes.size(), place.at(path));
    bytes_.add(file.bytes.size(), place);

    chain_.push_back(path);
    const Node root = parse_document(file.bytes, place.at(path));
    list_references(root.json());
    read(root);
    chain_.pop_back();
}

}  // namespace harrier::io::detail
