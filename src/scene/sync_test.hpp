#pragma once

#include "scene/runner.hpp"

namespace harrier::scene {

/// Rolls a run back at intervals, as rollback netcode does, and checks that it comes out the same.
class SyncTest {
public:
    SyncTest(Runner& runner, std::int64_t interval);

    /// Call after each step, once its events have been read. Every `interval` ticks it replays them, and
    /// throws `std::runtime_error` if the hash or the events of any differ.
    void after_step();

private:
    [[nodiscard]] std::uint64_t fingerprint() const;

    Runner& runner_;
    std::size_t interval_;
    Snapshot snapshot_;
    std::vector<std::uint64_t> fingerprints_;
};

}  // namespace harrier::scene
