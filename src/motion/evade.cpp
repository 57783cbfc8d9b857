#include "motion/evade.hpp"

#include <span>

#include "core/trig.hpp"

namespace harrier::detail {
namespace {

/// The heading straight away from one threat, and how much that threat counts.
struct WayOut {
    double angle = 0;
    double weight = 0;
};

struct Choice {
    double angle = 0;
    double cost = infinity;
};

/// Angles on a circle have one mean for each place where the circle is cut. This counts them from `lowest`.
Choice mean_from(double lowest, std::span<const WayOut> ways_out) {
    double weight = 0;
    double sum = 0;
    double squares = 0;
    for (const WayOut& way_out : ways_out) {
        const double above = way_out.angle - lowest;
        const double angle = above - full_turn * std::floor(above / full_turn);
        weight += way_out.weight;
        sum += way_out.weight * angle;
        squares += way_out.weight * square(angle);
    }
    return {lowest + sum / weight, squares - square(sum) / weight};
}

Choice best_gap(std::span<const WayOut> ways_out) {
    Choice best;
    for (const WayOut& way_out : ways_out) {
        const Choice choice = mean_from(way_out.angle, ways_out);
        if (choice.cost < best.cost) best = choice;
    }
    return best;
}

/// The mean that is reached by going downhill from angle 0.
Choice present_gap(std::span<const WayOut> ways_out) {
    Choice choice;
    for (int round = 0; round < downhill_rounds; ++round)
        choice = mean_from(choice.angle - half_turn, ways_out);
    return choice;
}

}  // namespace

void Evasion::add_threat(Vec2 offset_to_threat) {
    threatened_ = true;
    const double distance_squared = length_squared(offset_to_threat);
    if (distance_squared == 0) return;
    if (count_ == capacity && distance_squared >= threats_.back().distance_squared) return;
    if (count_ < capacity) ++count_;
    Index slot = count_ - 1;
    for (; slot > 0 && threats_[slot - 1].distance_squared > distance_squared; --slot) {
        threats_[slot] = threats_[slot - 1];
    }
    threats_[slot] = {offset_to_threat, distance_squared};
}

Vec2 Evasion::direction(Vec2 previous_direction) const {
    if (!threatened_) return {};
    const Vec2 ahead = unit(previous_direction, {1, 0});
    if (count_ == 0) return ahead;
    if (count_ == 1) return unit(-threats_[0].offset);

    std::array<WayOut, capacity> all{};
    for (Index i = 0; i < count_; ++i) {
        all[i] = {angle_between(ahead, -threats_[i].offset),
                  threats_[0].distance_squared / threats_[i].distance_squared};
    }
    const std::span<const WayOut> ways_out(all.data(), count_);
    const Choice best = best_gap(ways_out);
    const Choice present = previous_direction == Vec2{} ? best : present_gap(ways_out);
    const double angle = best.cost < switching_share * present.cost ? best.angle : present.angle;
    return rotate(ahead, direction_at(angle));
}

}  // namespace harrier::detail
