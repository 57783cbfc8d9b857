#include "step/phases.hpp"

namespace harrier::detail {
namespace {

void set_link(const PassageView& step, Index slot, Index link) {
    step.overrides[slot].link = link;
    step.shape[slot] = step.agents.derive_shape(slot);
    step.needs_care[slot] = step.agents.derive_care(slot) ? 1 : 0;
}

/// It walks from the exit at once, and is shown on its way there.
void enter_link(const PassageView& step, Index slot, Index entrance) {
    const Agents& agents = step.agents;
    const Navigator& navigator = step.navigator(slot);
    const LinkEnd& start = navigator.link_ends()[entrance];
    const Place exit = navigator.link_ends()[entrance ^ 1].place;
    assert(start.can_enter && agents.overrides[slot].link == none);

    step.stance.off_mesh_position[slot] = agents.shown_position(slot);
    step.stance.stand_on(slot, exit, navigator.spot_at(exit, agents.height[slot]).height);
    step.overrides[slot].link_seconds =
        static_cast<float>(min_of(start.cost / agents.course[slot].pace, largest_length));
    set_link(step, slot, start.link);
    step.events[slot].add(EventKind::link_entered);
}

}  // namespace

void begin_passages(const PassageView& step, std::span<const Passage> passages) {
    for (const Passage& passage : passages) {
        if (passage.entrance != none) {
            enter_link(step, passage.slot, passage.entrance);
        } else {
            step.stance.height[passage.slot] = passage.height;
        }
    }
}

void end_passages(const PassageView& step, std::span<const Event> events) {
    for (const Event& event : events) {
        if (event.kind != EventKind::link_left) continue;
        const Index slot = slot_of(event.agent.value);
        set_link(step, slot, none);
        step.wanted[slot] = limit_length(step.wanted[slot], step.agents.course[slot].pace);
        step.alarm[slot].ring();
    }
}

}  // namespace harrier::detail
