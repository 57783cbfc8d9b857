#include "crowd/veer.hpp"

#include "crowd/manners.hpp"
#include "crowd/walls.hpp"

namespace harrier::detail {
namespace {

/// A body veers while it makes less than this share of its pace. One that slips past needs no more.
constexpr double slipping_share = 0.5;
/// Full veers gained in a second. Fronts that take longer to turn are wedged into each other by then.
constexpr double veering_rate = 40;
/// And lost in a second, which carries a body about one width clear.
constexpr double straightening_rate = 1.5;
/// More than a full veer, so that there is some left to hand on.
constexpr int most_veer = full_veer * 3 / 2;
/// What is lost from one body to the next, so that no ring of them can keep a veer alive.
constexpr int veer_lost_in_sharing = full_veer / 100;

bool has_room_on_right(const Meetings& step, Index slot) {
    return share_of_room(step, slot, -left_of(direction_of_way(step.agents, slot))) > 0.5;
}

}  // namespace

bool bear_right(const Meetings& step, Index slot) {
    if (!has_room_on_right(step, slot)) return false;
    const Agents& agents = step.agents;
    std::uint16_t& veer = step.passing[slot].veer;
    if (dot(agents.allowed[slot], direction_of_way(agents, slot)) < slipping_share * agents.course[slot].pace)
        veer = static_cast<std::uint16_t>(min_of(veer + veering_rate * full_veer * step.seconds, most_veer));
    return true;
}

void share_veer(const Meetings& step, Index a, Index b) {
    std::uint16_t& first = step.passing[a].veer;
    std::uint16_t& second = step.passing[b].veer;
    if (first > second + veer_lost_in_sharing)
        second = static_cast<std::uint16_t>(first - veer_lost_in_sharing);
    if (second > first + veer_lost_in_sharing)
        first = static_cast<std::uint16_t>(second - veer_lost_in_sharing);
}

void straighten(const Meetings& step, Index slot) {
    std::uint16_t& veer = step.passing[slot].veer;
    const double left =
        has_room_on_right(step, slot) ? veer - straightening_rate * full_veer * step.seconds : 0;
    veer = static_cast<std::uint16_t>(max_of(left, 0));
}

}  // namespace harrier::detail
