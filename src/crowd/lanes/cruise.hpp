#pragma once

#include "crowd/lanes/slots.hpp"

// Steering for the two things that most bodies do: run at full pace toward an aim that is steps away, or go
// on standing. The general rule would give them the same bits.
HWY_BEFORE_NAMESPACE();
namespace harrier::detail {
namespace {

/// Moves the aims that follow a goal. Returns the lanes, as bits, whose headings a pile may bend.
HWY_INLINE unsigned track_goals(const Cruise& step, FullSlots slots, Mask runs) {
    const Ints goals = load(step.course, &Course::tracked_goal, slots);
    unsigned bent = 0;
    for_each_lane(bits_of(hn::And(runs, is_less(all(none), goals))), [&](Index lane) {
        Course& course = step.course[slots[lane]];
        const GoalAim& goal = step.goal_aims[course.tracked_goal];
        course.aim = goal.point;
        if (goal.has_drift) bent |= (step.agents.blocker[slots[lane]] != none ? 1U : 0U) << lane;
    });
    return bent;
}

/// Returns the lanes, as bits, that it has steered.
HWY_INLINE unsigned run_on(const Cruise& step, FullSlots slots, Mask may_run) {
    const unsigned bent = track_goals(step, slots, may_run);
    const Course* courses = step.course;
    const Vec2* positions = step.agents.position.data();
    Vec2f offsets[lanes];
    for (Index lane = 0; lane < lanes; ++lane)
        offsets[lane] = courses[slots[lane]].aim - positions[slots[lane]];
    const Vectors offset = load(offsets, FullSlots{0});
    const Floats span = length(offset);
    const Floats way = span + load(courses, &Course::way_beyond_aim, slots);
    const Floats pace = load(courses, &Course::pace, slots);
    const Floats least = pace * all(step.least_seconds);
    const Mask is_far = hn::And(hn::And(span > least, span >= load(courses, &Course::wake_within, slots)),
                                way - load(courses, &Course::stop_short, slots) > least);
    const Mask runs = hn::And(hn::And(may_run, pace > all(0.f)), is_far);

    const Vectors direction = offset / hn::Max(span, all(least_normal));
    const Vectors wanted = pick(runs, direction * pace, load(step.wanted, slots));
    store(pick(runs, way, load(step.rank + slots.first)), step.rank + slots.first);
    store(wanted, step.wanted, slots);
    if (step.preferred != nullptr) store(wanted, step.preferred, slots);
    store(pick(runs, direction, load(step.facing, slots)), step.facing, slots);
    return bits_of(runs) & ~bent;
}

HWY_INLINE unsigned stand_on(const Cruise& step, FullSlots slots, Mask stands, Mask holds_ground) {
    const auto is_zero = [](Vectors v) HWY_ATTR { return hn::And(v.x == all(0.f), v.y == all(0.f)); };
    const Vectors wanted = load(step.wanted, slots);
    const Mask is_still = hn::And(is_zero(wanted), is_zero(load(step.agents.allowed.data(), slots)));
    const Mask was_there = load(step.agents.footing.data(), &Footing::room, slots) >= all(0.f);
    const Mask rests = hn::And(stands, hn::And(is_still, was_there));
    const Floats rank = only(hn::Not(holds_ground), all(idle_rank));
    store(pick(rests, rank, load(step.rank + slots.first)), step.rank + slots.first);
    if (step.preferred != nullptr) store(wanted, step.preferred, slots);
    std::int32_t flags[lanes];
    store(pick(rests, all(1), all(0)), flags);
    std::uint8_t* const resting = step.rests + slots.first;
    for (Index lane = 0; lane < lanes; ++lane) resting[lane] = static_cast<std::uint8_t>(flags[lane]);
    return bits_of(rests);
}

HWY_FLATTEN Index cruise_bodies(const Cruise& shared, Index begin, Index end, Index* others) {
    const Cruise step = shared;  // A copy stays in registers across stores.
    const Passing* passings = step.agents.passing.data();
    const std::uint8_t* needs_care = step.agents.needs_care.data();
    Index count = 0;
    for (; begin + lanes <= end; begin += lanes) {
        const FullSlots slots{begin};
        const Ints flags = load_word(step.course, 0, slots);
        const Ints mode = byte_of<offsetof(Course, mode)>(flags);
        static_assert(offsetof(Passing, veer) == offsetof(Passing, kind) + 2);
        const Ints passing = load_word(passings, offsetof(Passing, kind), slots);
        const Ints care = hn::PromoteTo(int_tag, hn::LoadU(byte_tag, needs_care + begin));
        const Mask is_plain = is(hn::Or(care, byte_of<offsetof(Course, faces_target)>(flags)), 0);
        const Mask is_calm = is(passing, 0);
        const Mask goes_straight = hn::Or(is_calm, is(passing, Passing::Kind::waiting));
        const Mask runs = hn::And(hn::And(is_plain, goes_straight), is(mode, Course::Mode::to_aim));
        const Mask stands = hn::And(hn::And(is_plain, is_calm), is(mode, Course::Mode::stand));

        unsigned steered = any(runs) ? run_on(step, slots, runs) : 0;
        if (any(stands))
            steered |=
                stand_on(step, slots, stands, is(byte_of<offsetof(Course, holds_ground)>(flags), true));
        for_each_lane(steered ^ all_lanes, [&](Index lane) { others[count++] = begin + lane; });
    }
    while (begin < end) others[count++] = begin++;
    return count;
}

}  // namespace
}  // namespace harrier::detail
HWY_AFTER_NAMESPACE();
