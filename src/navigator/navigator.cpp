#include "navigator/navigator.hpp"

namespace harrier::detail {

Navigator::Navigator(const Surroundings& surroundings, Walker walker)
    : surroundings_(surroundings),
      graph_(surroundings.graph),
      walker_(walker),
      has_heights_(surroundings.has_heights()) {}

bool Navigator::holds(Place place) const { return place.polygon == none && is_bounded(place.point); }

// The plane ends where numbers would grow too large.
double Navigator::room_at(Place place) const {
    return (largest_length - max_of(absolute(place.point.x), absolute(place.point.y))) / 2;
}

Place Navigator::slide(Place /*from*/, Vec2 to) const { return {within_limits(to)}; }

bool Navigator::game_sees(Spot from, Spot to) const {
    return !surroundings_.sight || surroundings_.sight(lift(from, up()), lift(to, up()));
}

}  // namespace harrier::detail
