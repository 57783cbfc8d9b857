#pragma once

#include <functional>

namespace harrier {

/// Calls `task` once with each number from 0 to `count` - 1, on any threads and in any order, and returns
/// when all calls have ended. Wrap the game's job system in one.
using ParallelFor = std::function<void(int count, const std::function<void(int)>& task)>;

/// A `ParallelFor` with a small pool of its own, for games that have no job system. `threads` (1 to 256)
/// counts the caller. The pool ends with the last copy, and serves one call at a time.
[[nodiscard]] ParallelFor thread_pool(int threads);

}  // namespace harrier
