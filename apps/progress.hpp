#pragma once

#include <chrono>
#include <string>

namespace harrier::program {

/// A line on the terminal that shows how a long run is going. Where standard error is a file, it is silent.
class Progress {
public:
    Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    /// Whether it is time to `show` something new. It is not, during the first second.
    [[nodiscard]] bool is_due() const;
    void show(const std::string& text);

private:
    bool on_terminal_;
    std::size_t width_ = 0;
    std::chrono::steady_clock::time_point next_;
};

}  // namespace harrier::program
