#include "crowd/survey.hpp"

namespace harrier::detail {

void Survey::note_reach(float reach) {
    auto& longest = longest_reaches;
    if (reach <= longest.back()) return;
    Index place = most_oversize;
    for (; place > 0 && longest[place - 1] < reach; --place) longest[place] = longest[place - 1];
    longest[place] = reach;
}

void Survey::add(const Survey& part) {
    count += part.count;
    largest_radius = static_cast<float>(max_of(largest_radius, part.largest_radius));
    least_inverse_mass = static_cast<float>(min_of(least_inverse_mass, part.least_inverse_mass));
    most_inverse_mass = static_cast<float>(max_of(most_inverse_mass, part.most_inverse_mass));
    has_priorities = has_priorities || part.has_priorities;
    shared_layers &= part.shared_layers;
    if (part.longest_reaches.front() == 0) return;
    for (const float reach : part.longest_reaches) note_reach(reach);
}

}  // namespace harrier::detail
