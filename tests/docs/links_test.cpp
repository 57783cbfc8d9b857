#include <gtest/gtest.h>

#include <cctype>
#include <filesystem>
#include <fstream>
#include <set>

namespace {

namespace fs = std::filesystem;

/// The page's lines, with those in fenced blocks left empty.
std::vector<std::string> prose_of(const fs::path& page) {
    std::ifstream file(page);
    std::vector<std::string> lines;
    bool fenced = false;
    for (std::string line; std::getline(file, line);) {
        if (line.find("```") != std::string::npos) fenced = !fenced;
        lines.push_back(fenced ? "" : line);
    }
    return lines;
}

/// The page's headings as GitHub spells them in links.
std::set<std::string> anchors_of(const fs::path& page) {
    std::set<std::string> anchors;
    for (const std::string& line : prose_of(page)) {
        if (!line.starts_with('#')) continue;
        std::string anchor;
        for (const unsigned char letter : line.substr(line.find(' ') + 1)) {
            if (letter == ' ') anchor += '-';
            if (std::isalnum(letter) || letter == '-' || letter == '_')
                anchor += static_cast<char>(std::tolower(letter));
        }
        anchors.insert(anchor);
    }
    return anchors;
}

std::vector<std::string> links_in(const std::string& line) {
    std::vector<std::string> links;
    for (const std::string opening : {"](", "src=\"", "href=\""}) {
        for (std::size_t at = 0; (at = line.find(opening, at)) != std::string::npos;) {
            at += opening.size();
            links.push_back(line.substr(at, line.find_first_of(") \"", at) - at));
        }
    }
    return links;
}

bool resolves(const fs::path& page, const std::string& link) {
    if (link.find("://") != std::string::npos) return true;
    const std::size_t hash = link.find('#');
    const fs::path target = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
    return fs::exists(target) &&
           (hash == std::string::npos || anchors_of(target).contains(link.substr(hash + 1)));
}

const fs::path root = HARRIER_SOURCE_DIR;

TEST(Docs, LinksToPagesHeadingsAndPicturesResolve) {
    std::vector<fs::path> pages{root / "README.md", root / "CONTRIBUTING.md"};
    for (const fs::directory_entry& file : fs::directory_iterator(root / "docs")) {
        if (file.path().extension() == ".md") pages.push_back(file.path());
    }
    for (const fs::path& page : pages) {
        const std::vector<std::string> lines = prose_of(page);
        for (std::size_t i = 0; i < lines.size(); ++i) {
            for (const std::string& link : links_in(lines[i])) {
                EXPECT_TRUE(resolves(page, link)) << page.string() << ':' << i + 1 << ": " << link;
            }
        }
    }
}

TEST(Docs, BrokenLinksAreNoticed) {
    const fs::path page = root / "docs" / "installing.md";
    EXPECT_EQ(links_in("[a](b.md#c), <img src=\"d.png\">"), (std::vector<std::string>{"b.md#c", "d.png"}));
    EXPECT_TRUE(resolves(page, "installing.md#build-options"));
    EXPECT_FALSE(resolves(page, "#no-such-heading"));
    EXPECT_FALSE(resolves(page, "images/no-such-picture.png"));
}

}  // namespace
