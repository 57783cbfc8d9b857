#include <utility>

#include "core/runs.hpp"
#include "decision/targets.hpp"
#include "orders/orders.hpp"
#include "step/phases.hpp"

// The last phase: who has come within reach, and the step's list of events.
namespace harrier::detail {
namespace {

bool rests_against_settled(const Agents& agents, Index slot) {
    return agents.passing[slot].kind == Passing::Kind::settling && agents.blocker[slot] != none &&
           agents.intent[slot].settles;
}

bool is_at_point(const ReportView& step, Index slot, double reach) {
    const Agents& agents = step.agents;
    const Route& route = agents.route[slot];
    if (route.goal == none) return false;
    const Goal& goal = step.goals[route.goal];
    const Navigator& navigator = step.navigator(slot);
    // The point's height only picks its floor, and an arrival does not hang on how exactly feet follow that.
    const Spot root{goal.root.point, goal.root_height};
    const double rise = navigator.has_heights() ? absolute(double{root.height} - agents.height[slot]) : 0;
    const double climb = navigator.knows_walls() ? max_of(rise - agents.shape[slot].radius, 0) : rise;
    const double span = std::sqrt(length_squared(goal.spot.point - agents.spot(slot).point) + square(climb));
    // The point itself may be in a wall, so it is the nearest place to it that must be in plain reach.
    return !agents.outcome[slot].cut_off && span <= reach &&
           navigator.can_touch(agents.ground_spot(slot), root);
}

std::uint64_t user_data_of(const ReportView& step, AgentId agent) {
    const Index slot = step.agents.find(agent);
    if (slot != none) return step.agents.user_data[slot];
    for (const Departed& departed : step.departed) {
        if (departed.id == agent) return departed.user_data;
    }
    return 0;
}

AgentId subject_of(EventKind kind, const Agents& agents, Index slot) {
    const Mind& mind = agents.mind[slot];
    switch (kind) {
        case EventKind::target_lost:
            if (mind.lost_mood_target && (mind.has_target || !mind.target))
                return target_of(agents.order(slot))->agent;
            return mind.target;
        case EventKind::target_changed:
        case EventKind::spotted:
        case EventKind::lost_sight:
        case EventKind::gave_up:
        case EventKind::cornered:
        case EventKind::caught:
        case EventKind::out_of_reach: return mind.target;
        case EventKind::unreachable:
        case EventKind::too_slow: return agents.intent[slot].target;
        default: return {};
    }
}

void tell_state(const ReportView& step, Index slot, Event& event) {
    const Mind& mind = step.agents.mind[slot];
    if (std::exchange(step.marks[slot].changed_band, false)) event.band = mind.band;
    if (const auto* guard = std::get_if<GuardMemory>(&mind.memory)) event.guard_state = guard->state;
}

void list_events(const ReportView& step, Index slot) {
    const Agents& agents = step.agents;
    const std::uint32_t kinds = std::exchange(step.events[slot], {}).bits;
    for (int bit = 0; kinds >> bit != 0; ++bit) {
        if ((kinds >> bit & 1) == 0) continue;
        Event event{.kind = static_cast<EventKind>(bit), .agent = agents.id(slot)};
        event.user_data = agents.user_data[slot];
        event.target = subject_of(event.kind, agents, slot);
        if (event.target) event.target_user_data = user_data_of(step, event.target);
        if (event.kind == EventKind::state_changed) tell_state(step, slot, event);
        if (event.kind == EventKind::arrived) event.point = agents.intent[slot].point_index;
        if (event.kind == EventKind::link_entered || event.kind == EventKind::link_left)
            event.link = agents.overrides[slot].link;
        if (event.kind == EventKind::blocked) event.door = agents.posts[slot].door;
        step.list.push_back(event);
    }
}

/// A chaser and its target, now or a moment ago.
struct Pair {
    struct Body {
        Body(const Agents& agents, Index of)
            : slot(of), stature(agents.stature(of)), ground(agents.ground_spot(of)) {}

        void move_by(Vec2 offset) {
            stature.feet.point += offset;
            ground.point += offset;
        }

        Index slot;
        Stature stature;
        Spot ground;
    };

    Body own;
    Body theirs;
};

/// Whether two bodies are no farther apart than a reach. Those that touch are measured along the ground, so
/// that no slope or step keeps them out of it. `slack` widens what counts as touching.
bool are_within(const ReportView& step, const Pair& pair, double reach, double slack) {
    const std::vector<Shape>& shape = step.agents.shape;
    const Spot here = pair.own.stature.feet;
    const Spot there = pair.theirs.stature.feet;
    if (step.navigator(pair.own.slot).span(here, there) <= reach) return true;
    const double touching =
        touching_with_a_hair * (shape[pair.own.slot].radius + shape[pair.theirs.slot].radius);
    return length_squared(there.point - here.point) < square(min_of(reach, touching + slack)) &&
           are_abreast(pair.own.stature, pair.theirs.stature);
}

bool can_lay_hands_on(const ReportView& step, const Pair& pair) {
    return step.navigator(pair.own.slot)
        .can_reach(pair.own.stature, pair.own.ground, pair.theirs.stature, pair.theirs.ground);
}

bool has_got_away(const ReportView& step, Index slot, Index target, double reach) {
    const Agents& agents = step.agents;
    const Route& route = agents.route[slot];
    const Navigator& navigator = step.navigator(slot);
    const double release = release_distance(reach, agents.shape[slot].radius);
    const Pair pair{{agents, slot}, {agents, target}};
    if (!are_within(step, pair, release, release - reach)) return true;
    // Having got behind a wall or onto another floor, it is farther by way than it looks.
    const double way =
        route.has_way && route.goal != none && !agents.intent[slot].collects ? agents.remaining(slot) : 0;
    return (way > release || agents.outcome[slot].cut_off) && !can_lay_hands_on(step, pair) &&
           (navigator.has_heights() || !navigator.can_touch(agents.spot(slot), agents.spot(target)));
}

/// Takes two bodies back to where they passed each other, if they did in this step. The game's last move of a
/// body may have been longer than a step, and all of it counts in the first step after it.
bool rewind_to_passing(const ReportView& step, Pair& pair) {
    const Agents& agents = step.agents;
    const auto stride_of = [&](Index slot) {
        const Vec2 velocity = agents.velocity[slot];
        if (agents.shape[slot].moved_by != MovedBy::game) return velocity * step.seconds;
        const bool is_fresh = agents.overrides[slot].since_report < 1.5 * step.seconds;
        return is_fresh ? velocity * step.frame_seconds : Vec2{};
    };
    const Vec2 closing = stride_of(pair.theirs.slot) - stride_of(pair.own.slot);
    const double past = dot(pair.theirs.stature.feet.point - pair.own.stature.feet.point, closing);
    if (past <= 0 || past > length_squared(closing)) return false;
    for (Pair::Body* body : {&pair.own, &pair.theirs})
        body->move_by(stride_of(body->slot) * (-past / length_squared(closing)));
    return true;
}

bool can_catch(const ReportView& step, Index slot, Index target, double reach) {
    const Agents& agents = step.agents;
    if (agents.overrides[slot].link != none || agents.overrides[target].link != none) return false;
    Pair pair{{agents, slot}, {agents, target}};
    const auto meet = [&] { return are_within(step, pair, reach, 0) && can_lay_hands_on(step, pair); };
    return meet() || (rewind_to_passing(step, pair) && meet());
}

void check_catch(const ReportView& step, Index slot, double reach) {
    const Intent& intent = step.agents.intent[slot];
    const Index target = step.agents.find(intent.target);
    if (target == none || step.marks[target].is_collected || step.marks[slot].is_collected) return;
    bool& reached = step.outcome[slot].reached;
    if (!(reached ? has_got_away : can_catch)(step, slot, target, reach)) return;
    reached = !reached;
    step.events[slot].add(reached ? EventKind::caught : EventKind::out_of_reach);
    if (reached && intent.collects) step.marks[target].is_collected = true;
}

void check_reach(const ReportView& step, Index slot) {
    const Agents& agents = step.agents;
    const double reach = reach_of(step, step.goals, slot);
    if (agents.intent[slot].target) return check_catch(step, slot, reach);
    if (agents.outcome[slot].reached || agents.overrides[slot].link != none) return;
    if (!is_at_point(step, slot, reach) && !rests_against_settled(agents, slot)) return;
    step.outcome[slot].reached = true;
    step.events[slot].add(EventKind::arrived);
    step.alarm[slot].ring();
}

}  // namespace

void report(const ReportView& step) {
    const Index slots = step.agents.slots();
    for_each_with(step.agents.nears_goal, 1, 0, slots, [&](Index slot) { check_reach(step, slot); });
    // Few have anything to say, so they are looked for many at a time.
    constexpr Index batch = 32;
    for (Index first = 0; first < slots; first += batch) {
        const Index last = std::min(first + batch, slots);
        std::uint32_t kinds = 0;
        for (Index slot = first; slot < last; ++slot) kinds |= step.events[slot].bits;
        for (Index slot = first; kinds != 0 && slot < last; ++slot)
            if (step.events[slot].bits != 0) list_events(step, slot);
    }
}

}  // namespace harrier::detail
