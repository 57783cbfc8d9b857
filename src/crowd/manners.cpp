#include "crowd/manners.hpp"

#include "crowd/grid.hpp"

namespace harrier::detail {
namespace {

/// A body that the game moves at less than this share of its top speed stands.
constexpr double game_standing_share = 0.1;
/// So does any that wants less than this share of its pace.
constexpr double standing_share = 0.01;

/// A chaser is about to stop within this many times its reach of its target.
constexpr double reaches_from_stop = 1.5;
/// Two ways end near each other if their ends are less than this share of their length apart.
constexpr double share_of_way_apart = 0.5;

/// Two places cannot both be stood on if they are nearer than this share of touching.
constexpr double overlapping_share = 0.9;
/// A member of a formation that is this near its place slides onto it without asking anyone.
constexpr double radii_to_slide_home = 1.5;

Vec2 destination_of(const Agents& agents, Index slot) {
    const Index target = agents.find(agents.intent[slot].target);
    return target != none ? agents.position[target] : Vec2(agents.intent[slot].point);
}

/// Whether it runs from a threat, or would if it had room.
bool flees(const Agents& agents, Index slot) {
    const Intent& intent = agents.intent[slot];
    return agents.mind[slot].has_target && (intent.move == Intent::Move::along || intent.is_thwarted);
}

/// The gap that a chaser may leave between itself and its target's center.
double slack_of(const Agents& agents, Index slot) {
    return double{agents.intent[slot].reach} - agents.shape[slot].radius;
}

/// As contact has it: bodies that the game moves go ahead of all that do not hold their ground.
std::int32_t order_of(const Bodies& bodies, Index slot) {
    const Shape& shape = bodies.shape[slot];
    float rank = bodies.rank[slot];
    if (shape.inverse_mass == 0) return immovable_order;
    if (shape.moved_by == MovedBy::game && rank > 0)
        rank = rank == idle_rank ? 0 : std::max(rank * games_share_of_rank, first_rank);
    return bits_as<std::int32_t>(rank);
}

}  // namespace

bool stands(const Agents& agents, Index slot) {
    using Kind = Passing::Kind;
    const Kind kind = agents.passing[slot].kind;
    if (agents.overrides[slot].link != none) return false;
    if (kind == Kind::waiting || kind == Kind::settling) return true;
    // The game may move a body that has no order, and may leave one standing that was to make way.
    if (agents.shape[slot].moved_by == MovedBy::game) {
        if (length(agents.velocity[slot]) > game_standing_share * agents.settings[slot].speed) return false;
    } else if (kind == Kind::making_way) {
        return false;
    }
    const Course& course = agents.course[slot];
    return course.mode == Course::Mode::stand || agents.progress[slot].stuck ||
           length_squared(agents.wanted[slot]) <= square(standing_share * course.pace);
}

Vec2 direction_of_way(const Agents& agents, Index slot) {
    const Course& course = agents.course[slot];

    if (course.mode == Course::Mode::to_aim) return unit(course.aim - agents.position[slot]);
    return course.mode == Course::Mode::along ? Vec2(course.aim) : Vec2{};
}

double alignment(const Agents& agents, Index a, Index b) {
    const double cosine = dot(direction_of_way(agents, a), direction_of_way(agents, b));
    if (agents.course[a].mode == Course::Mode::to_aim && agents.course[b].mode == Course::Mode::to_aim) {
        const double apart = distance(destination_of(agents, a), destination_of(agents, b));
        if (apart < share_of_way_apart * min_of(agents.remaining(a), agents.remaining(b))) return 1;
        // Two that come at one door from either hand are merging, not passing.
        const Vec2 here = agents.position[a];
        if (dot(destination_of(agents, a) - here, destination_of(agents, b) - here) > 0)
            return max_of(cosine, 0);
    }
    return cosine;
}

bool goes_before(const Agents& agents, Index a, Index b) {
    if (overpowers(agents.shape[a], agents.shape[b]) != overpowers(agents.shape[b], agents.shape[a]))
        return overpowers(agents.shape[a], agents.shape[b]);
    const auto has_arrived = [&](Index slot) {
        return agents.outcome[slot].reached || is_going_back(agents.intent[slot]);
    };
    if (stops_earlier(agents, a, b) || stops_earlier(agents, b, a)) return stops_earlier(agents, b, a);
    if (has_arrived(a) != has_arrived(b)) return has_arrived(b);
    // By the shorter way, those whom a comrade has moved aside would put it out again before it was through.
    if (has_arrived(a) && agents.intent[a].keeps_place && agents.intent[b].keeps_place)
        return agents.remaining(a) != agents.remaining(b) ? agents.remaining(a) > agents.remaining(b) : a < b;
    const std::int32_t first = order_of(agents, a);
    const std::int32_t second = order_of(agents, b);
    return first != second ? first < second : a < b;
}

bool has_same_goal(const Agents& agents, Index a, Index b) {
    const Intent& first = agents.intent[a];
    const Intent& second = agents.intent[b];
    if (first.keeps_place || second.keeps_place) return false;
    if (first.target || second.target) return first.target == second.target;
    if (first.settles && second.settles)
        return Vec2(first.point) == Vec2(second.point) && first.height == second.height;
    if (flees(agents, a) && flees(agents, b)) return agents.mind[a].target == agents.mind[b].target;
    return agents.route[a].goal != none && agents.route[a].goal == agents.route[b].goal;
}

bool queues_behind(const Agents& agents, Index slot, Index other) {
    if (!has_same_goal(agents, slot, other)) return false;
    const double width = 2 * double{agents.shape[slot].radius};
    return !agents.intent[slot].target || slack_of(agents, slot) + width > slack_of(agents, other);
}

bool stops_earlier(const Agents& agents, Index slot, Index other) {
    const Intent& intent = agents.intent[slot];
    return intent.target && intent.target == agents.intent[other].target &&
           !queues_behind(agents, other, slot) && agents.rank[slot] < reaches_from_stop * intent.reach;
}

bool can_make_way(const Agents& agents, Index slot) {
    return agents.shape[slot].inverse_mass > 0 && agents.overrides[slot].imposed_seconds == 0;
}

bool is_brushed_aside(const Agents& agents, Index stander, Index comer) {
    const Shape& own = agents.shape[stander];
    const Shape& theirs = agents.shape[comer];
    const bool may_stay_put = own.moved_by == MovedBy::game && theirs.moved_by != MovedBy::game;
    if (!can_make_way(agents, stander) || may_stay_put || clout_of(own) > clout_of(theirs)) return false;
    return overpowers(theirs, own) || agents.rank[stander] == idle_rank ||
           agents.intent[stander].target == agents.id(comer) ||
           (agents.intent[stander].keeps_place && obliges(agents, stander, comer));
}

bool yields_to_returner(const Agents& agents, Index slot, Index returner) {
    const Intent& intent = agents.intent[slot];
    if (!intent.keeps_place) return !intent.settles;
    const double radius = agents.shape[returner].radius;
    const double to_its_place = distance(agents.position[slot], agents.intent[returner].point);
    const bool has_its_place =
        intent.holds_ground && to_its_place < overlapping_share * (radius + agents.shape[slot].radius);
    return !has_its_place && agents.remaining(returner) > radii_to_slide_home * radius;
}

bool obliges(const Agents& agents, Index stander, Index comer) {
    const std::uint32_t own = agents.settings[stander].teams;
    const std::uint32_t theirs = agents.settings[comer].teams;
    if ((own & theirs) != 0) return true;
    return (own == 0 || theirs == 0) && clout_of(agents.shape[stander]) <= clout_of(agents.shape[comer]);
}

}  // namespace harrier::detail
