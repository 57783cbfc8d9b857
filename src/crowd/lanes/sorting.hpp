#pragma once

#include "crowd/lanes/slots.hpp"

// The loops with which `BodyGrid` surveys bodies, finds their cells and copies them into order.
HWY_BEFORE_NAMESPACE();
namespace harrier::detail {
namespace {

/// A body is at the edge of its polygon within this many radii: in practice, only when a wall has stopped it.
constexpr float radii_from_edge = 0.01f;
/// Within this many of its goal it stops pressing, or the pile there would have to swell again.
constexpr float radii_of_last_stretch = 24;

struct Shapes {
    Floats radius;
    Floats inverse_mass;
    Ints avoidance;
    Mask is_games;
    Ints priority;
};

template <class Slots>
HWY_INLINE Shapes load_shapes(const Shape* shapes, Slots slots) {
    constexpr std::size_t start = offsetof(Shape, avoidance);
    const Ints kind = load_word(shapes, start, slots);
    return {load(shapes, &Shape::radius, slots), load(shapes, &Shape::inverse_mass, slots), byte_of<0>(kind),
            is(byte_of<offsetof(Shape, moved_by) - start>(kind), MovedBy::game),
            byte_of<offsetof(Shape, priority) - start>(kind)};
}

HWY_INLINE Floats reach_of(const Shapes& shapes, Vectors velocity, const Lookout& lookout) {
    return pick(is_less(shapes.avoidance, all(static_cast<std::int32_t>(lookout.from))), shapes.radius,
                shapes.radius * all(lookout.radii) + length(velocity) * all(lookout.seconds));
}

HWY_FLATTEN void survey_bodies(const BodyGrid::Input& input, Index begin, Index end, Survey& survey) {
    const Shape* const all_shapes = input.bodies.shape.data();
    const Vec2f* const velocities = input.velocity.data();
    const Lookout lookout = input.lookout;
    Floats largest = all(0.f), least_mass = all(unlimited), most_mass = all(0.f);
    Ints count = all(0), priorities = all(0), shared_layers = all(-1);
    for_each_slots(begin, end, [&](auto slots) HWY_ATTR {
        const Shapes shapes = load_shapes(all_shapes, slots);
        const Mask counts =
            hn::AndNot(is(shapes.avoidance, Avoidance::none), hn::FirstN(float_tag, slots.count()));
        const Floats mass = shapes.inverse_mass * pick(shapes.is_games, all(games_share_of_push), all(1.f));
        static_assert(offsetof(Shape, collides_with) == offsetof(Shape, layers) + 2);
        const Ints layers = load_word(all_shapes, offsetof(Shape, layers), slots);
        count = count + only(counts, all(1));
        largest = hn::Max(largest, only(counts, shapes.radius));
        least_mass = hn::Min(least_mass, pick(counts, mass, least_mass));
        most_mass = hn::Max(most_mass, only(counts, mass));
        priorities = hn::Or(priorities, only(counts, shapes.priority));
        shared_layers = hn::AndNot(only(counts, hn::Not(layers)), shared_layers);

        const Floats reach = only(counts, reach_of(shapes, load(velocities, slots), lookout));
        const Spread<float> reaches(reach);
        for_each_lane(bits_of(reach > all(survey.longest_reaches.back())),
                      [&](Index lane) { survey.note_reach(reaches.of[lane]); });
    });

    const Spread<float> radius(largest), least(least_mass), most(most_mass);
    const Spread<std::int32_t> counts(count), priority(priorities), layers(shared_layers);
    for (Index lane = 0; lane < lanes; ++lane) {
        survey.add({counts.of[lane], radius.of[lane], least.of[lane], most.of[lane], priority.of[lane] != 0,
                    static_cast<std::uint16_t>(layers.of[lane] & (layers.of[lane] >> 16))});
    }
}

/// Bodies that the game moves may not give way, so they go ahead of all that do not hold their ground.
HWY_INLINE Ints order_of(const Shapes& shapes, Floats rank) {
    const Floats early =
        only(rank < all(idle_rank), hn::Max(rank * all(games_share_of_rank), all(first_rank)));
    const Floats order = pick(hn::And(shapes.is_games, rank > all(0.f)), early, rank);
    return pick(shapes.inverse_mass == all(0.f), all(immovable_order), hn::BitCast(int_tag, order));
}

template <class Slots>
HWY_INLINE Ints sorted_rank(const Agents& bodies, const Shapes& shapes, Slots slots) {
    const Floats rank = by_lane([&](Index lane) { return bodies.rank[slots[lane]]; });
    const Mask is_at_edge =
        load(bodies.footing.data(), &Footing::room, slots) < shapes.radius * all(radii_from_edge);
    Mask streams = is(shapes.avoidance, Avoidance::push);
    if (any(is(shapes.avoidance, Avoidance::anticipate))) {
        const Ints stops =
            by_lane([&](Index lane) { return std::int32_t{bodies.holdup[slots[lane]].stops}; });
        const Mask has_corner = load(bodies.course.data(), &Course::wake_within, slots) > all(0.f);
        streams = hn::Or(streams, hn::And(has_corner, is(stops, 0)));
    }
    const Mask is_in_horde = hn::And(streams, rank > shapes.radius * all(radii_of_last_stretch));
    const Ints flags = hn::Or(only(is_at_edge, all(at_edge_bit)), only(is_in_horde, all(horde_bit)));
    const Ints order = order_of(shapes, rank);
    return pick(is_less(all(0), order), hn::Or(hn::AndNot(all(at_edge_bit | horde_bit), order), flags),
                order);
}

HWY_INLINE Ints cells_at(const GridLayout& layout, Ints x, Ints y) {
    const Ints unwrapped = hn::ShiftRight<cell_bits>(y) * all(layout.row) + hn::ShiftRight<cell_bits>(x);
    return hn::And(unwrapped, all(layout.cells - 1));
}

/// It may write to the cells and entries of a vector's worth of slots past the last.
HWY_FLATTEN void enter_bodies(const Sorting& shared, Index begin, Index end) {
    const Sorting sorting = shared;  // A copy stays in registers across stores.
    const GridLayout& layout = sorting.layout;
    const Agents& bodies = sorting.input.bodies;
    const double scale = layout.scale;
    for_each_slots(begin, end, [&](auto slots) HWY_ATTR {
        const Vec2* const points = bodies.position.data();
        const Ints x = by_lane([&](Index lane) { return wrapped(points[slots[lane]].x * scale); });
        const Ints y = by_lane([&](Index lane) { return wrapped(points[slots[lane]].y * scale); });
        const Shapes shapes = load_shapes(bodies.shape.data(), slots);
        const Ints radius = hn::BitCast(int_tag, shapes.radius * all(layout.scale));
        hn::StoreInterleaved4(x, y, radius, sorted_rank(bodies, shapes, slots), int_tag,
                              &sorting.entries[slots.first].x);

        Ints cell = cells_at(layout, x, y);
        if (layout.has_oversize) {
            const Floats reach =
                reach_of(shapes, load(sorting.input.velocity.data(), slots), sorting.input.lookout);
            cell = pick(reach > all(layout.reach), all(layout.oversize_cell()), cell);
        }
        store(pick(is(shapes.avoidance, Avoidance::none), all(layout.unused_cell()), cell),
              sorting.cell_by_slot + slots.first);
    });
}

HWY_FLATTEN void arrange_bodies(const Sorting& shared, Index begin, Index end) {
    const Sorting sorting = shared;
    const GridEntry* const entries = sorting.entries;
    const Vec2f* const velocities = sorting.input.velocity.data();
    const Floats scale = all(sorting.layout.scale);
    for (std::ptrdiff_t first = begin; first < end; first += lanes) {
        const Index* const slots = sorting.slot + first;
        const Ints x = load(entries, &GridEntry::x, slots);
        const Ints y = load(entries, &GridEntry::y, slots);
        const Floats radius = load(entries, &GridEntry::radius, slots);
        const Ints rank = load(entries, &GridEntry::rank, slots);
        const Vectors velocity{load(velocities, &Vec2f::x, slots), load(velocities, &Vec2f::y, slots)};
        store(x, sorting.x + first);
        store(y, sorting.y + first);
        store(cells_at(sorting.layout, x, y), sorting.cell + first);
        store(radius, sorting.radius + first);
        store(rank, sorting.rank + first);
        store(velocity.x * scale, sorting.velocity_x + first);
        store(velocity.y * scale, sorting.velocity_y + first);
    }
}

}  // namespace
}  // namespace harrier::detail
HWY_AFTER_NAMESPACE();
