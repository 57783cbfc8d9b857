#include "scene/sync_test.hpp"

#include "scene/checksum.hpp"

#include <stdexcept>

namespace harrier::scene {

SyncTest::SyncTest(Runner& runner, std::int64_t interval)
    : runner_(runner), interval_(static_cast<std::size_t>(interval)) {
    runner_.save(snapshot_);
}

void SyncTest::after_step() {
    fingerprints_.push_back(fingerprint());
    if (fingerprints_.size() < interval_) return;
    runner_.restore(snapshot_);
    for (const std::uint64_t first_time : fingerprints_) {
        runner_.step();
        if (fingerprint() == first_time) continue;
        throw std::runtime_error(runner_.scene().file + ": tick " + std::to_string(runner_.tick()) +
                                 ": the sync test failed: the hashes differ after rolling back to tick " +
                                 std::to_string(snapshot_.state.tick));
    }
    fingerprints_.clear();
    runner_.save(snapshot_);
}

std::uint64_t SyncTest::fingerprint() const {
    Checksum sum{runner_.hash()};
    sum.add(runner_.state().next_entry);
    for (const SceneEvent& event : runner_.events()) {
        sum.add(event.agent);
        sum.add(event.target ? *event.target + 1 : 0);
        sum.add(event.name + event.state);
    }
    return sum.value;
}

}  // namespace harrier::scene
