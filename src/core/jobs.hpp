#pragma once

#include <harrier/threads.hpp>

#include "core/float_mode.hpp"
#include "core/number.hpp"

namespace harrier::detail {

/// Shares a loop out through the game's parallel-for, if it gave one.
class Jobs {
public:
    Jobs() = default;
    explicit Jobs(ParallelFor parallel_for) : parallel_for_(std::move(parallel_for)) {}

    [[nodiscard]] bool is_parallel() const { return static_cast<bool>(parallel_for_); }

    /// Calls `body(begin, end)` on ranges that cover [0, total). They begin at multiples of `grain`, but how
    /// many there are must not affect the result.
    template <class Body>
    void split(Index total, Index grain, const Body& body) const {
        if (!parallel_for_ || total <= grain) return body(0, total);
        const auto task = [&](int number) {
            const StandardFloatMode mode;
            const Index begin = number * grain;
            body(begin, total - begin < grain ? total : begin + grain);
        };
        parallel_for_((total + grain - 1) / grain, std::cref(task));
    }

private:
    ParallelFor parallel_for_;
};

}  // namespace harrier::detail
