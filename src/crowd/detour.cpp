#include "crowd/detour.hpp"

#include <utility>

#include "crowd/manners.hpp"
#include "mesh/mesh_query.hpp"

namespace harrier::detail {
namespace {

/// The ghost is this much wider than the walker, so that it takes no gap that the walker would only scrape.
constexpr double ghost_berth = 1.04;
/// The cosine and sine of 30 degrees: the ghost rolls this far round a body  at a time.
constexpr Vec2 one_roll{0.8660254037844386, 0.5};
/// Enough to pass some forty bodies in a row. Longer rows are left to routing.
constexpr int most_rolls = 128;
/// A detour is known to lead through, so following it takes only a short look ahead.
constexpr int rolls_ahead = 6;
/// A detour is dropped after this many times as long as it should take.
constexpr double detour_patience = 2;

/// The walker's way, as it would be from places nearby.
struct Errand {
    Vec2 aim{};
    double beyond = 0;        ///< The length of the way from there.
    double enough = 0;        ///< With a way as short as this, it is at its aim.
    bool is_endless = false;  ///< Then `aim` is a direction, and only differences between ways mean anything.

    [[nodiscard]] double way_from(Vec2 point) const {
        return is_endless ? -dot(point, aim) : distance(point, aim) + beyond;
    }
    [[nodiscard]] Vec2 heading_from(Vec2 point) const { return is_endless ? aim : aim - point; }
};

Errand errand_of(const Agents& agents, Index slot) {
    const Course& course = agents.course[slot];
    if (course.mode == Course::Mode::along) return {course.aim, 0, -infinity, true};
    const double reach = agents.intent[slot].target ? course.stop_short : agents.intent[slot].reach;
    return {course.aim, course.way_beyond_aim, reach};
}

/// The walker as it would roll along bodies that stand, with them always on one hand.
class Ghost {
public:
    Ghost(const Meetings& step, Index slot, Passing::Kind side)
        : step_(step),
          agents_(step.agents),
          mesh_(step.meshes[agents_.shape[slot].navigator]),

          slot_(slot),
          hand_(side == Passing::Kind::going_left ? 1 : -1),
          place_{agents_.position[slot], agents_.footing[slot].polygon} {}

    [[nodiscard]] Vec2 point() const { return place_.point; }

    void lean_on(Index body) {
        body_ = body;
        outward_ = unit(place_.point - agents_.position[body], {1, 0});
    }

    /// Leans on the nearest body that stands within `gap` of it, on the inner side of its heading. False if
    /// there is none.
    bool lean_on_nearest(double gap, Vec2 heading) {
        for_each_standing(gap, [&](Index other) {
            const double apart = distance(agents_.position[other], place_.point) - orbit(other);
            if (apart >= gap || hand_ * cross(heading, agents_.position[other] - place_.point) > 0) return;
            gap = apart;
            lean_on(other);
        });
        return body_ != none;
    }

    /// Rolls on, as far as the next body at most. False if a wall stops it.
    bool roll() {
        const Vec2 center = agents_.position[body_];
        Vec2 next = center + rotate(outward_, {one_roll.x, -hand_ * one_roll.y}) * orbit(body_);
        Index next_body = body_;
        double earliest = one_roll.y;
        for_each_standing(distance(place_.point, next), [&](Index other) {
            const std::optional<Vec2> nook = other == body_ ? std::nullopt : nook_with(other);
            if (!nook) return;
            // The sine of the turn to it. At the start it may be behind, as the ghost is wider than the
            // walker.
            const double turn = hand_ * cross(*nook - center, outward_) / orbit(body_);
            const bool is_inside =
                other != last_body_ && distance(place_.point, agents_.position[other]) < orbit(other);
            if (turn >= earliest || (turn < 0 && !is_inside) || dot(*nook - center, outward_) <= 0) return;
            earliest = turn;
            next = *nook;
            next_body = other;
        });
        if (next_body != body_) last_body_ = std::exchange(body_, next_body);
        outward_ = unit(next - agents_.position[body_], outward_);
        if (mesh_ == nullptr) {
            place_.point = next;
            return true;
        }
        const Ray ray = cast_ray(*mesh_, place_, next);
        place_ = ray.end;
        return ray.wall == none;
    }

    /// Whether it can leave the body that it leans on, and not run straight into a wall.
    [[nodiscard]] bool is_clear_for(const Errand& errand) const {
        const Vec2 heading = errand.heading_from(place_.point);
        if (dot(heading, outward_) < 0) return false;
        const Vec2 feeler = limit_length(heading, 2 * double{agents_.shape[slot_].radius});
        return mesh_ == nullptr || cast_ray(*mesh_, place_, place_.point + feeler).wall == none;
    }

    /// Of two directions from the walker, the one that gives the bodies the wider berth.
    [[nodiscard]] Vec2 wider(Vec2 a, Vec2 b) const { return a == Vec2{} || hand_ * cross(a, b) > 0 ? b : a; }

private:
    [[nodiscard]] double orbit(Index body) const {
        return ghost_berth * agents_.shape[slot_].radius + agents_.shape[body].radius;
    }

    template <class Visit>
    void for_each_standing(double gap, const Visit& visit) const {
        const double berth = (ghost_berth - 1) * agents_.shape[slot_].radius;
        step_.for_each_within(slot_, place_.point, berth + gap, [&](Index other) {
            if (stands(agents_, other)) visit(other);
        });
    }

    /// Where it would roll from the body that it leans on into another, if it cannot pass between them.
    [[nodiscard]] std::optional<Vec2> nook_with(Index other) const {
        const Vec2 between = agents_.position[other] - agents_.position[body_];
        const double span = length(between);
        const double own = orbit(body_);
        if (span >= own + orbit(other) || span <= absolute(own - orbit(other))) return std::nullopt;
        const double along =
            clamp((square(own) - square(orbit(other)) + square(span)) / (2 * span), -own, own);
        const double out = hand_ * std::sqrt(square(own) - square(along));
        return agents_.position[body_] + (between * along + left_of(between) * out) / span;
    }

    const Meetings& step_;
    const Agents& agents_;
    const Mesh* mesh_;

    Index slot_;
    double hand_;
    Place place_;
    Index body_ = none;
    Index last_body_ = none;
    Vec2 outward_{};
};

/// Where rolling along one side leads clear.
struct Side {
    Passing::Kind kind{};
    double walk = infinity;  ///< To there; infinite if it never does.
    double way = 0;          ///< From there.
};

Side try_side(const Meetings& step, Index slot, Index blocker, Passing::Kind kind) {
    const Errand errand = errand_of(step.agents, slot);
    const Vec2 start = step.agents.position[slot];
    const double radius = step.agents.shape[slot].radius;
    Ghost ghost(step, slot, kind);
    ghost.lean_on(blocker);
    double shortest = errand.way_from(start) - radius;
    double walk = 0;
    for (int rolls = 0; rolls < most_rolls; ++rolls) {
        const Vec2 from = ghost.point();
        if (!ghost.roll()) break;
        walk += distance(from, ghost.point());
        const bool has_come_full_circle = walk > 4 * radius && distance(ghost.point(), start) < radius / 2;
        if (has_come_full_circle) break;
        // Only a place that is clearly nearer than the start, and nearer than any since, can be left for
        // good.
        const double way = errand.way_from(ghost.point());
        if (way >= shortest && way > errand.enough) continue;
        if (way <= errand.enough || ghost.is_clear_for(errand)) return {kind, walk, way};
        shortest = way;
    }
    return {};
}

}  // namespace

bool begin_detour(const Meetings& step, Index slot, Index blocker) {
    const Course& course = step.agents.course[slot];
    if (course.mode == Course::Mode::stand || course.pace == 0) return false;
    const Side left = try_side(step, slot, blocker, Passing::Kind::going_left);
    const Side right = try_side(step, slot, blocker, Passing::Kind::going_right);
    const Side& side = left.walk + left.way < right.walk + right.way ? left : right;
    if (side.walk == infinity) return false;
    const double seconds =
        min_of(detour_patience * side.walk / course.pace + seconds_of_pressing, largest_length);
    step.begin(slot, {.seconds = static_cast<float>(seconds),
                      .way_to_beat = static_cast<float>(side.way + step.agents.shape[slot].radius / 2),
                      .kind = side.kind});
    follow_detour(step, slot);
    return step.passing[slot].goes_round();
}

void follow_detour(const Meetings& step, Index slot) {
    const Agents& agents = step.agents;
    Passing& passing = step.passing[slot];
    const Vec2 here = agents.position[slot];
    const Errand errand = errand_of(agents, slot);
    Ghost ghost(step, slot, passing.kind);
    const bool has_company = ghost.lean_on_nearest(2 * double{agents.shape[slot].radius}, passing.velocity);
    const bool has_set_off = Vec2(passing.velocity) != Vec2{};
    const bool is_past = has_set_off && errand.way_from(here) <= passing.way_to_beat;
    if (is_past || agents.course[slot].mode == Course::Mode::stand) return step.begin(slot, {});

    Vec2 direction{};
    for (int rolls = 0; has_company && rolls < rolls_ahead && ghost.roll(); ++rolls) {
        direction = ghost.wider(direction, ghost.point() - here);
        if (errand.way_from(ghost.point()) <= passing.way_to_beat) break;
    }
    // To try again after a detour that has failed would be to go round in circles.
    const bool has_failed = direction == Vec2{} || passing.seconds < seconds_of_pressing;
    if (has_failed)
        return step.begin(slot, {.seconds = seconds_of_pressing, .kind = Passing::Kind::pressing});
    passing.velocity = unit(direction);
}

}  // namespace harrier::detail
