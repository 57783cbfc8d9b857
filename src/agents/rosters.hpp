#pragma once

#include <span>

#include "agents/agents.hpp"

namespace harrier::detail {

/// The members of each team, so that finding a team never means looking through a horde.
class Rosters {
public:
    void reserve(Index size) { members_.reserve(size); }

    /// Call when an agent joins or leaves a team.
    void invalidate() { stale_ = true; }

    /// Marks some teams as named by an order. Only those are listed.
    void watch(std::uint32_t teams);

    void update(const Agents& agents);

    /// Calls `visit(slot)` once for each member of any of the teams, in an order that only the agents decide.
    template <class Visit>
    void for_each(std::uint32_t teams, const Visit& visit) const {
        for (const Group& group : groups_) {
            if ((group.teams & teams) == 0) continue;
            for (Index i = group.begin; i < group.end; ++i) visit(members_[i].slot);
        }
    }

private:
    struct Member {
        std::uint32_t teams;
        Index slot;
    };
    /// A run of members that are in just the same teams.
    struct Group {
        std::uint32_t teams;
        Index begin;
        Index end;
    };

    std::vector<Member> members_;
    std::vector<Group> groups_;
    std::uint32_t watched_ = 0;
    bool stale_ = true;
};

}  // namespace harrier::detail
