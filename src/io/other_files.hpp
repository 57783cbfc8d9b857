#pragma once

#include "document.hpp"
#include "limits.hpp"
#include "readers.hpp"

#include <functional>

namespace harrier::io::detail {

/// Opens the files that a level refers to, through the user's resolver, and lists them in the source.
class OtherFiles {
public:
    OtherFiles(const Source& source, const Node& root);

    /// Where a reference in the file now being read leads.
    [[nodiscard]] std::string path_of(const Node& reference) const;

    /// Parses the file and hands it to `read`. Meanwhile, references are relative to it.
    void open(const Node& reference, const char* kind, const std::function<void(const Node&)>& read);

private:
    void list_references(const Json& value);

    const io::Resolver& resolver_;
    std::set<std::string>& referred_;
    std::vector<std::string> chain_;
    Tally files_{limits::other_files, "files for one level"};
    Tally references_{limits::objects, "files that one level refers to"};
    Tally bytes_{limits::other_files_bytes, "bytes in the files of one level"};
};

}  // namespace harrier::io::detail
