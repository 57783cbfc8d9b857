// The grid maps of Sturtevant, "Benchmarks for Grid-Based Pathfinding", IEEE TCIAIG 2012.
#include "limits.hpp"
#include "readers.hpp"
#include "text/text.hpp"

namespace harrier::io::detail {
namespace {

class MapReader {
public:
    explicit MapReader(const Source& source)
        : rest_(utf8_text(source.bytes, source.path)), file_(source.place()) {}

    Grid read() {
        read_header();
        for (int row = 0; row < grid_.height; ++row) read_row(row);
        while (!rest_.empty()) {
            if (!next_line().empty()) {
                refuse("there are more rows than the " + std::to_string(grid_.height) + " in the header");
            }
        }
        return std::move(grid_);
    }

private:
    std::string_view next_line() {
        ++line_;
        return trimmed(take_line(rest_));
    }

    [[noreturn]] void refuse(const std::string& cause) const { file_.at_line(line_).refuse(cause); }

    void read_header() {
        for (std::string key; key != "map";) {
            if (rest_.empty()) refuse("the file ends before the line \"map\"");
            const std::string_view line = next_line();
            std::string_view value = line;
            key = folded(take_word(value));
            if (key == "width") {
                grid_.width = read_size(key, trimmed(value));
            } else if (key == "height") {
                grid_.height = read_size(key, trimmed(value));
            } else if (!key.empty() && key != "type" && key != "map") {
                refuse("expected the header of a Moving AI map (type, height, width, map) in UTF-8, found " +
                       in_quotes(line));
            }
        }
        if (grid_.width == 0) refuse("the header gives no width");
        if (grid_.height == 0) refuse("the header gives no height");
        grid_.solid.reserve(cell_count(grid_.width, grid_.height, file_.at_line(line_)));
    }

    [[nodiscard]] int read_size(const std::string& key, std::string_view value) const {
        const std::int64_t size = parse_integer(value).value_or(0);
        if (size < 1 || size > limits::cells) {
            refuse("the " + key + " is " + in_quotes(value) + ", not a whole number from 1 to the limit of " +
                   std::to_string(limits::cells));
        }
        return static_cast<int>(size);
    }

    void read_row(int row) {
        if (trimmed(rest_).empty()) {
            refuse("the file ends after " + std::to_string(row) + " of " + std::to_string(grid_.height) +
                   " rows");
        }
        const std::string_view cells = next_line();
        for (std::size_t x = 0; x < cells.size(); ++x) {
            switch (cells[x]) {
                case '.':
                case 'G':
                case 'S': grid_.solid.push_back(0); break;
                case '@':
                case 'O':
                case 'T':
                case 'W': grid_.solid.push_back(1); break;
                default:
                    refuse("cell " + std::to_string(x + 1) + " is " + in_quotes(cells.substr(x, 1)) +
                           ", which is neither ground (. G S) nor wall (@ O T W)");
            }
        }
        if (cells.size() != static_cast<std::size_t>(grid_.width)) {
            refuse("the row has " + std::to_string(cells.size()) + " cells, but the width is " +
                   std::to_string(grid_.width));
        }
    }

    std::string_view rest_;
    Place file_;
    std::size_t line_ = 0;
    Grid grid_;
};

}  // namespace

Draft read_moving_ai(const Source& source) {
    Draft draft(source.place());
    draft.def.grid = MapReader(source).read();
    return draft;
}

}  // namespace harrier::io::detail
