#include "other_files.hpp"

#include "paths.hpp"
#include "text/text.hpp"

#include <algorithm>

namespace harrier::io::detail {

OtherFiles::OtherFiles(const Source& source) : resolver_(source.options.resolver), chain_{source.path} {}

std::string OtherFiles::path_of(const Node& reference) const {
    std::string written = reference.name();
    const auto is_control = [](unsigned char c) { return c < ' '; };
    if (written.empty() || std::any_of(written.begin(), written.end(), is_control)) {
        reference.refuse(in_quotes(written) + " is not the name of a file");
    }
    std::replace(written.begin(), written.end(), '\\', '/');
    const std::u8string joined = (native_path(chain_.back()).parent_path() / native_path(written))
                                     .lexically_normal()
                                     .generic_u8string();
    return {joined.begin(), joined.end()};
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
    read(parse_document(file.bytes, place.at(path)));
    chain_.pop_back();
}

}  // namespace harrier::io::detail
