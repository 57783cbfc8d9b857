#include "orders/race.hpp"

#include "orders/tactics.hpp"

namespace harrier::detail {
namespace {

/// A runner that is no slower than its threat can go round a loop for ever.
constexpr double worth_of_loop = 4;

/// Ground must be better by this factor to be worth the run, or the rest of a search.
constexpr double least_gain = 1.02;

/// How wide it passes a threat, in distances at which they touch.
constexpr double berth = 1.5;

}  // namespace

Race::Race(const Field& threats, const Runner& runner, const Decision& decision)
    : threats_(threats), runner_(runner), decision_(decision), scout_(decision.planner->scout) {}

Race::Standing Race::standing_at(Place place, double way) {
    decision_.planner->charge(Planner::work_per_look_up);
    const std::optional<Lead> lead = threats_.look_up(place);
    if (!lead) return {.lead = -1};
    const Agents& agents = decision_.agents;
    const double touching = double{decision_.settings().radius} + agents.shape[lead->source].radius;
    const double ratio = top_speed(agents, lead->source) / runner_.speed;
    return {lead->distance, lead->distance - lesser(berth * touching, widest_berth_) - ratio * way,
            lead->bend.point, lead->source, ratio};
}

void Race::keep_if_best(Index stop, Vec2 point, double worth) {
    worth = lesser(worth, runner_.horizon);
    if (worth > best_.worth) best_ = {stop, {point, scout_[stop].place.polygon}, worth};
}

void Race::consider(Index stop, Vec2 point, double weight) {
    const Standing there = standing_at({point, scout_[stop].place.polygon}, scout_.way_to(stop, point));
    if (there.lead >= 0) keep_if_best(stop, point, weight * there.gap);
}

/// A faster runner can be first at both ends of a leg and yet run into its threat between them.
bool Race::slips_past(Index stop, const Standing& start, Vec2 to) {
    if (start.speed_ratio >= 1) return true;
    const Place from = scout_[stop].place;
    const Vec2 heading = unit(to - from.point);
    const double aside = absolute(cross(heading, start.bend - from.point));
    const double closest = dot(heading, start.bend - from.point) +
                           aside * start.speed_ratio / std::sqrt(1 - square(start.speed_ratio));
    if (closest <= 0 || closest >= distance(from.point, to)) return true;
    const Vec2 point = from.point + heading * closest;
    return standing_at({point, from.polygon}, scout_.way_to(stop, point)).lead >= 0;
}

/// Weighs the ground along a leg. Returns how things stand at its end, if the runner gets there first.
std::optional<Race::Standing> Race::run_leg(Index stop, const Standing& start, Vec2 to) {
    if (!slips_past(stop, start, to)) return std::nullopt;
    const Place from = scout_[stop].place;
    const Standing end = standing_at({to, from.polygon}, scout_.way_to(stop, to));
    if (end.threat == none) return std::nullopt;
    const Vec2 leg = to - from.point;
    const double rise = dot(leg, unit(from.point - start.bend));
    const double fall = dot(leg, unit(end.bend - to));
    if (rise > 0.1 * length(leg) && fall > 0.1 * length(leg)) {
        // The gap peaks on the way, so ways from the threats meet here: from two of them, or round a loop.
        const double share = clamp((end.gap + fall - start.gap) / (rise + fall), 0, 1);
        const bool can_circle = end.threat == start.threat && end.speed_ratio <= 1;
        consider(stop, from.point + leg * share, can_circle ? worth_of_loop : 1);
    }
    if (end.lead >= 0) {
        keep_if_best(stop, to, end.gap);
        return end;
    }
    if (end.gap > best_.worth)
        consider(stop, from.point + leg * (0.98 * start.lead / (start.lead - end.lead)), 1);
    return std::nullopt;
}

void Race::explore(Index stop, const Standing& here) {
    const Vec2 from = scout_[stop].place.point;
    const Vec2 away = unit(from - here.bend);
    scout_.for_each_nook(stop, [&](Place nook) {
        if (here.gap + distance(from, nook.point) > best_.worth) run_leg(stop, here, nook.point);
    });
    scout_.for_each_opening(stop, [&](const Scout::Opening& opening) {
        for (const Vec2 point : {opening.toward(from, away), opening.at(0.02), opening.at(0.98)}) {
            if (const std::optional<Standing> there = run_leg(stop, here, point)) {
                // Ways that lose least ground come first, and of those the one that is farthest along.
                const Scout::Stop next = scout_.cross(stop, opening, point);
                return scout_.offer(next, next.way - 1.05 * there->gap);
            }
            if (here.speed_ratio >= 1) return;
        }
    });
}

Race::Refuge Race::run() {
    const double gap = standing_at(decision_.place(), 0).gap;
    widest_berth_ = gap / 2;
    best_ = {.worth = least_gain * gap};
    scout_.begin(*decision_.navigator.mesh(), decision_.place());
    for (int taken = 0; taken < runner_.most_stops && best_.worth < runner_.horizon; ++taken) {
        const Index stop = scout_.take();
        if (stop == none) break;
        const Standing here = standing_at(scout_[stop].place, scout_[stop].way);
        if (here.lead < 0) continue;
        const double most = here.speed_ratio > 1 ? here.gap + here.lead / (here.speed_ratio - 1) : infinity;
        if (scout_[stop].by_link) keep_if_best(stop, scout_[stop].place.point, here.gap);
        if (most > least_gain * best_.worth) explore(stop, here);
    }
    return best_;
}

}  // namespace harrier::detail
