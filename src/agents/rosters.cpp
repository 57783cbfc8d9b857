#include "agents/rosters.hpp"

#include <algorithm>
#include <tuple>
#include "core/sort.hpp"

namespace harrier::detail {

void Rosters::watch(std::uint32_t teams) {
    stale_ = stale_ || (teams & ~watched_) != 0;
    watched_ |= teams;
}

void Rosters::update(const Agents& agents) {
    if (!stale_ || watched_ == 0) return;
    stale_ = false;
    members_.clear();
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        const std::uint32_t teams = agents.settings[slot].teams;
        if ((teams & watched_) != 0) members_.push_back({teams, slot});
    }
    sort_range(members_.begin(), members_.end(),
               [](Member a, Member b) { return std::tie(a.teams, a.slot) < std::tie(b.teams, b.slot); });

    groups_.clear();
    for (Index i = 0; i < count(members_); ++i) {
        if (groups_.empty() || groups_.back().teams != members_[i].teams) {
            groups_.push_back({members_[i].teams, i, i});
        }
        ++groups_.back().end;
    }
}

}  // namespace harrier::detail
