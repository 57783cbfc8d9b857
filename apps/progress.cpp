#include "progress.hpp"

#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace harrier::program {

using namespace std::chrono_literals;

Progress::Progress() : on_terminal_(isatty(2) != 0), next_(std::chrono::steady_clock::now() + 1s) {}

Progress::~Progress() {
    if (width_ > 0) std::cerr << '\r' << std::string(width_, ' ') << '\r';
}

bool Progress::is_due() const { return on_terminal_ && std::chrono::steady_clock::now() >= next_; }

void Progress::show(const std::string& text) {
    if (!on_terminal_) return;
    width_ = std::max(width_, text.size());
    std::cerr << '\r' << text << std::string(width_ - text.size(), ' ') << std::flush;
    next_ = std::chrono::steady_clock::now() + 200ms;
}

}  // namespace harrier::program
