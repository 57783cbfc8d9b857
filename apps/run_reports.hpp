#pragma once

#include "output_files.hpp"

#include "scene/runner.hpp"

#include <map>

// What `harrier run` writes. docs/command-line.md gives the forms.
namespace harrier::program {

void write_trace_header(OutputFile& file);
void write_trace_rows(OutputFile& file, const scene::Runner& runner);
void write_events(OutputFile& file, const scene::Runner& runner);

class Summary {
public:
    /// Call after each step.
    void add(const scene::Runner& runner);

    [[nodiscard]] std::string as_json(const scene::Runner& runner) const;
    [[nodiscard]] std::string as_text(const scene::Runner& runner) const;

private:
    std::vector<double> step_milliseconds_;
    std::map<std::string_view, std::int64_t> events_;
};

}  // namespace harrier::program
