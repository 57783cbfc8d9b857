#include <algorithm>

#include "core/runs.hpp"
#include "step/phases.hpp"

namespace harrier::detail {

void watch_dashes(const DashView& step) {
    const Agents& agents = step.agents;
    step.dashers.clear();
    bool any_is_fast = false;
    for_each_with(agents.needs_care, 1, 0, agents.slots(), [&](Index slot) {
        const bool is_fast = agents.is_dashing(slot) || (agents.shape[slot].moved_by == MovedBy::game &&
                                                         agents.outruns_itself(slot, agents.velocity[slot]));
        if (is_fast || agents.overrides[slot].imposed_seconds > 0) step.dashers.push_back(slot);
        any_is_fast = any_is_fast || is_fast;
    });

    const auto dashes = [&](Index slot) {
        return std::binary_search(step.dashers.begin(), step.dashers.end(), slot);
    };
    for (Index slot = 0; any_is_fast && slot < agents.slots(); ++slot) {
        const Intent& intent = agents.intent[slot];
        if (intent.announces && intent.target && (dashes(slot) || dashes(slot_of(intent.target.value))))
            step.nears_goal[slot] = 1;
    }
}

}  // namespace harrier::detail
