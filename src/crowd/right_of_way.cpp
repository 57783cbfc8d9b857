#include "crowd/right_of_way.hpp"

#include <array>

#include "core/runs.hpp"
#include "crowd/detour.hpp"
#include "crowd/group.hpp"
#include "crowd/making_way.hpp"
#include "crowd/manners.hpp"
#include "crowd/veer.hpp"

namespace harrier::detail {
namespace {

using Kind = Passing::Kind;

/// A blocked body asks again on every step, but searches for room only this often.
constexpr double seconds_between_looks = 0.07;
/// One that merely follows another takes only one in so many of those looks.
constexpr std::uint32_t looks_of_a_follower = 4;
/// How long a body counts as settling. Its order is sure to notice.
constexpr auto seconds_of_settling = static_cast<float>(2 * longest_sleep);
/// How long a body counts as waiting. It spans a few looks, as one of them may miss what holds it up.
constexpr float seconds_of_waiting = 0.25f;
/// A body that finds no room waits this long before it presses, as routing may find it another way.
constexpr double seconds_before_pressing = 1.3;
/// A body that has got nowhere for this long has tried all that is polite. Asking sooner stirs up a doorway.
constexpr double seconds_of_patience = 1.4;
/// One that has got nowhere for this long stops shoving into a pile: there is no room left in it.
constexpr double seconds_of_shoving_in = 1.5;
/// A body is held up if it makes less than this share of the speed that it wants.
constexpr double crawling_share = 0.3;
/// Two bodies go the same way if the cosine between their ways is more than this; opposite ways, if it is
/// less than its negative.
constexpr double same_way = 0.3;
/// Two bodies that are this share of touching apart have no need to ease out of each other.
constexpr double barely_touching = 0.95;

constexpr Index bodies_in_a_sifting_job = 4096;

bool is_crawling(const Agents& agents, Index slot) {
    const Vec2 attempt = attempt_of(agents, slot);
    return dot(agents.allowed[slot], attempt) < crawling_share * length_squared(attempt);
}

bool is_impatient(const Agents& agents, Index slot) {
    return agents.progress[slot].trying > seconds_of_patience;
}

bool has_given_up(const Agents& agents, Index slot) {
    return agents.progress[slot].standing >= seconds_of_shoving_in || agents.progress[slot].stuck;
}

/// Whether the queue that a body is in stands still from it on.
bool ends_queue(const Agents& agents, Index slot) {
    return (agents.outcome[slot].reached && agents.passing[slot].kind != Kind::making_way) ||
           stands(agents, slot);
}

/// For a body that is held up at the end of its queue: whether the one ahead is to make way.
bool queue_up(const Meetings& step, Index slot, Index ahead, bool looks) {
    const Agents& agents = step.agents;
    const Passing& own = agents.passing[slot];
    const bool wants_in =
        !agents.outcome[slot].reached && !is_going_back(agents.intent[slot]) && !has_given_up(agents, slot);
    if (wants_in && overpowers(agents.shape[slot], agents.shape[ahead]) && !agents.intent[slot].settles)
        return true;
    if (!looks || own.kind == Kind::pressing) return false;
    // Two must not wait for each other.
    const bool is_behind =
        agents.passing[ahead].kind == Kind::waiting && agents.rank[ahead] >= agents.rank[slot];
    if (agents.intent[slot].settles && agents.intent[ahead].move == Intent::Move::hold) {
        if (wants_in && move_group_up(step, slot)) return false;
        step.begin(slot, {.seconds = seconds_of_settling, .kind = Kind::settling});
    } else if (wants_in && agents.intent[slot].target && agents.outcome[ahead].reached &&
               move_group_up(step, slot)) {
        return false;
    } else if (!own.goes_round() && !agents.progress[ahead].stuck && !is_behind) {
        step.begin(slot, {.seconds = seconds_of_waiting, .kind = Kind::waiting});
    }
    return false;
}

/// Whether a body that stands is to make way. One that may stay is gone round if there is room.
bool meet_standing(const Meetings& step, Index slot, Index blocker, bool looks) {
    const Agents& agents = step.agents;
    const Index principal = principal_of(agents, slot);
    const Passing& own = agents.passing[slot];
    if (is_brushed_aside(agents, blocker, principal)) return true;
    if (agents.passing[blocker].for_whom == slot && !is_crawling(agents, slot)) return true;
    // It presses on for as long as that gets it anywhere.
    if (own.kind == Kind::pressing && agents.progress[slot].standing < seconds_of_pressing / 2)
        step.passing[slot].seconds = seconds_of_pressing;
    if (own.goes_round() && agents.progress[slot].standing < seconds_of_patience) return false;
    if (own.kind != Kind::making_way && own.kind != Kind::pressing) {
        if (!looks || !is_crawling(agents, slot) || agents.outcome[slot].reached) return false;
        if (!own.goes_round() && begin_detour(step, slot, blocker)) return false;
        const bool has_waited = agents.holdup[slot].seconds > seconds_before_pressing ||
                                agents.progress[slot].standing > seconds_before_pressing;
        if (!has_waited && !stops_earlier(agents, blocker, slot)) return false;
        const bool stays = is_going_back(agents.intent[slot]) && agents.intent[blocker].settles &&
                           !agents.intent[slot].keeps_place;
        step.begin(slot, {.seconds = stays ? seconds_of_settling : seconds_of_pressing,
                          .kind = stays ? Kind::settling : Kind::pressing});
    }
    return obliges(agents, blocker, principal);
}

/// Whether a body that moves is to make way. One that goes the same way is followed, and one that comes the
/// other way is passed on the right.
bool meet_moving(const Meetings& step, Index slot, Index blocker, bool shares_goal) {
    const Agents& agents = step.agents;
    const Index principal = principal_of(agents, slot);
    const double cosine = shares_goal ? 1 : alignment(agents, slot, blocker);
    const bool shoves =
        overpowers(agents.shape[slot], agents.shape[blocker]) && !(shares_goal && has_given_up(agents, slot));
    bool insists = principal != slot || agents.passing[blocker].for_whom == slot || shoves;
    if (cosine > same_way && !agents.outcome[blocker].reached && !stops_earlier(agents, blocker, slot)) {
        share_veer(step, slot, blocker);
        // Only the front of a queue grows impatient, so this breaks an arch over a door.
        if (!insists && is_impatient(agents, slot) && is_crawling(agents, slot))
            return principal_of(agents, blocker) == blocker &&
                   !overpowers(agents.shape[blocker], agents.shape[slot]);
    } else if (!insists) {
        const bool meets_stream = cosine < -same_way && !is_going_back(agents.intent[slot]) &&
                                  !is_going_back(agents.intent[blocker]);
        insists = !meets_stream || !bear_right(step, slot) || is_impatient(agents, slot);
    }
    return insists && goes_before(agents, principal, principal_of(agents, blocker));
}

/// Whether the blocker is to make way.
bool meet(const Meetings& step, Index slot, Index blocker, bool looks) {
    const Agents& agents = step.agents;
    const Index principal = principal_of(agents, slot);
    const bool shares_goal = has_same_goal(agents, slot, blocker);
    if (principal != slot) {
        const bool is_in_its_queue = queues_behind(agents, principal, blocker) &&
                                     (agents.intent[principal].settles || ends_queue(agents, blocker) ||
                                      agents.outcome[blocker].reached) &&
                                     !overpowers(agents.shape[principal], agents.shape[blocker]);
        // It has pressed this one up against its group, and will get no nearer.
        if (is_in_its_queue && agents.intent[principal].settles && has_given_up(agents, principal) &&
            agents.intent[blocker].move == Intent::Move::hold)
            step.begin(principal, {.seconds = seconds_of_settling, .kind = Kind::settling});
        if (blocker == principal || is_in_its_queue) return false;
    } else if (shares_goal && ends_queue(agents, blocker) && queues_behind(agents, slot, blocker)) {
        return is_crawling(agents, slot) && queue_up(step, slot, blocker, looks) &&
               can_make_way(agents, blocker);
    }
    if (!shares_goal && agents.intent[principal].target == agents.id(blocker)) return false;
    const bool is_asked = stands(agents, blocker) ? meet_standing(step, slot, blocker, looks)
                                                  : meet_moving(step, slot, blocker, shares_goal);
    const bool may_ask =
        !is_going_back(agents.intent[principal]) || yields_to_returner(agents, blocker, principal);
    const bool keeps_its_turn =
        agents.overrides[blocker].seconds_queued > 0 || agents.siege_stage(blocker) == Post::Stage::at_door;
    return is_asked && may_ask && !keeps_its_turn && can_make_way(agents, blocker);
}

/// Whether a body waits in a queue, or walks behind another, with nothing else going on. Nearly all the
/// blocked bodies of a horde do, so this looks at as little as it can.
inline bool merely_follows(const Agents& agents, Index slot, Index blocker) {
    const Passing& own = agents.passing[slot];
    if (!own.is_calm()) return own.kind == Kind::waiting && own.veer == 0;
    const Vec2 ahead = agents.wanted[slot];
    const Vec2 theirs = agents.wanted[blocker];
    if (theirs == Vec2{} || !agents.passing[blocker].is_calm()) return false;
    const double along = dot(ahead, theirs);
    if (along > 0 && square(along) > square(same_way) * length_squared(ahead) * length_squared(theirs))
        return true;
    // Ways to one goal cross at corners and round jams.
    return agents.route[slot].goal != none && agents.route[slot].goal == agents.route[blocker].goal &&
           agents.nears_goal[blocker] == 0;
}

/// Whether a body has come up against one that stands on its point and cannot be shifted.
bool finds_point_covered(const Agents& agents, Index slot, Index blocker) {
    const Intent& intent = agents.intent[slot];
    if (intent.move != Intent::Move::to_point || can_make_way(agents, blocker) || !stands(agents, blocker) ||
        agents.passing[slot].kind == Kind::making_way || agents.overrides[slot].imposed_seconds > 0)
        return false;
    const double touching = double{agents.shape[slot].radius} + agents.shape[blocker].radius;
    return distance(intent.point, agents.position[blocker]) + intent.reach < touching &&
           distance(agents.position[slot], agents.position[blocker]) > barely_touching * touching;
}

void clear_way(const Meetings& step, Index slot, Index blocker, bool looks) {
    const Agents& agents = step.agents;
    // Contact would slide it round and round, and so it would never be `stuck`.
    if (finds_point_covered(agents, slot, blocker)) {
        step.allowed[slot] = Vec2{};
        return;
    }
    if (meet(step, slot, blocker, looks)) {
        make_way(step, blocker, slot);
    } else if (agents.passing[slot].kind != Kind::making_way) {
        const bool is_wedged = looks && agents.rank[blocker] > agents.rank[slot] &&
                               agents.progress[slot].standing > seconds_of_waiting;
        if (!is_wedged) return;
    }
    // Contact names one blocker, but it takes all those ahead to open a gap.
    const Vec2 stride = attempt_of(agents, slot) * step.seconds;
    const Vec2 next = agents.position[slot] + stride;
    step.for_each_within(slot, next, 0, [&](Index other) {
        if (other != blocker && dot(agents.position[other] - next, stride) > 0 &&
            meet(step, slot, other, looks))
            make_way(step, other, slot);
    });
}

/// When bodies look about. Each has its own steps for that.
class Beats {
public:
    explicit Beats(const Meetings& step)
        : number_(step.number),
          period_(static_cast<std::uint32_t>(clamp(seconds_between_looks / step.seconds, 1, 1 << 20))) {}

    [[nodiscard]] bool looks(Index slot) const { return beat(slot) % period_ == 0; }
    [[nodiscard]] bool looks_as_follower(Index slot) const {
        return beat(slot) % (looks_of_a_follower * period_) == 0;
    }

private:
    [[nodiscard]] std::uint32_t beat(Index slot) const { return static_cast<std::uint32_t>(number_ + slot); }

    std::int64_t number_;
    std::uint32_t period_;
};

/// Flags those that are busy with others, or blocked by one that they do not merely follow.
void find_deciders(const Agents& agents, Beats beats, Index slot, Index end,
                   std::span<std::uint8_t> decides) {
    const std::span<const Index> blockers = agents.blocker;
    const std::span<const Passing> passings = agents.passing;
    // Who is blocked cannot be predicted, so they are listed with no branch.
    std::array<Index, 256> busy;
    while (slot < end) {
        std::size_t listed = 0;
        for (const Index last = std::min(slot + count(busy), end); slot < last; ++slot) {
            busy[listed] = slot;
            const Passing& passing = passings[slot];
            listed +=
                ((blockers[slot] - none) | static_cast<Index>(passing.kind) | passing.veer) != 0 ? 1 : 0;
        }
        for (const Index one : std::span(busy).first(listed)) {
            const bool follows = passings[one].is_calm() && !beats.looks_as_follower(one) &&
                                 merely_follows(agents, one, blockers[one]);
            decides[one] = follows ? 0 : 1;
        }
    }
}

void attend(const Meetings& step, Index slot, Beats beats) {
    const Agents& agents = step.agents;
    const Index blocker = agents.blocker[slot];
    const Passing& passing = agents.passing[slot];
    const bool looks = beats.looks(slot);
    if (passing.veer != 0) straighten(step, slot);
    if (passing.goes_round() && looks) follow_detour(step, slot);
    if (blocker == none) return;
    const bool looks_again = looks && (!passing.is_calm() || beats.looks_as_follower(slot));
    if ((looks_again && is_crawling(agents, slot)) || !merely_follows(agents, slot, blocker))
        clear_way(step, slot, blocker, looks);
}

}  // namespace

void settle_right_of_way(const Meetings& step, std::vector<std::uint8_t>& decides) {
    const Agents& agents = step.agents;
    const Beats beats(step);
    decides.assign(agents.slots(), 0);
    step.jobs.split(agents.slots(), bodies_in_a_sifting_job, [&](Index begin, Index end) {
        for_each_run(step.rests, 0, begin, end,
                     [&](Index first, Index last) { find_deciders(agents, beats, first, last, decides); });
    });
    for_each_with(decides, 1, 0, agents.slots(), [&](Index slot) { attend(step, slot, beats); });
    for (const Aloft& crosser : agents.aloft) clear_link(step, crosser);
}

bool is_deep_in_queue(const Agents& agents, Index slot) {
    const Index blocker = agents.blocker[slot];
    return blocker != none && agents.intent[blocker].announces &&
           agents.remaining(blocker) < agents.remaining(slot) && !agents.outcome[blocker].reached &&
           queues_behind(agents, slot, blocker) && !overpowers(agents.shape[slot], agents.shape[blocker]);
}

bool waits_its_turn(const Agents& agents, Index slot) {
    const Kind kind = agents.passing[slot].kind;
    if (kind == Kind::waiting) return true;
    if (kind == Kind::making_way) {
        // One that it lets out of a corner makes way for it in turn.
        const Index other = principal_of(agents, slot);
        return !agents.progress[other].stuck && principal_of(agents, other) != slot;
    }
    const Index blocker = agents.blocker[slot];
    if (blocker == none || kind == Kind::pressing) return false;
    // Ranks do not outlast a step, so this goes by the ways themselves.
    const Index principal = principal_of(agents, blocker);
    if (principal == slot || !agents.shape[principal].alive || stands(agents, blocker)) return false;
    if (principal != blocker && is_crawling(agents, blocker)) return false;
    const bool has_same_way = agents.route[slot].goal != none && has_same_goal(agents, slot, blocker);
    if (principal == blocker && !has_same_way && alignment(agents, slot, blocker) > same_way) {
        const Vec2 onward = direction_of_way(agents, slot) + direction_of_way(agents, blocker);
        return dot(agents.position[blocker] - agents.position[slot], onward) > 0;
    }

    return agents.remaining(principal) < agents.remaining(slot) ||
           overpowers(agents.shape[principal], agents.shape[slot]);
}

}  // namespace harrier::detail
