#pragma once

#include <ctime>

namespace bench {

/// Counts the calling thread's processor time, which other programs hardly disturb, or else real time.
class Stopwatch {
public:
    explicit Stopwatch(bool real_time = false)
        : clock_(real_time ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID), start_(now()) {}

    [[nodiscard]] double milliseconds() const { return now() - start_; }

private:
    [[nodiscard]] double now() const {
        timespec time{};
        clock_gettime(clock_, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) * 1e-6;
    }

    clockid_t clock_;
    double start_;
};

}  // namespace bench
