#pragma once

#include "agents/order_list.hpp"
#include "decision/decision.hpp"

// An order is a file with two functions: `check`, for its fields other than a target, and `decide`.
namespace harrier::detail {

#define HARRIER_DECLARE_ORDER(Kind, word) \
    Status check(const Kind& order);      \
    Intent decide(const Kind& order, Decision& decision);
HARRIER_ORDERS(HARRIER_DECLARE_ORDER)
#undef HARRIER_DECLARE_ORDER

Status check_order(const Order& order);
Intent decide_order(const Order& order, Decision& decision);

/// Null for an order that has none.
const Target* target_of(const Order& order);

/// Whether the order is whole with no agent and no team for its target.
bool can_lack_target(const Order& order);

/// Whether each `Custom` order in it has its function.
bool is_defined(const Order& order, const CustomOrders& customs);

/// Calls `visit` with an order, and with those of its bands.
template <class Visit>
void for_each_part(const Order& order, const Visit& visit) {
    visit(order);
    if (const auto* moods = std::get_if<Moods>(&order)) {
        for (const Mood& band : moods->bands) visit(band.order);
    }
}

/// Clears what the last order left in a mind.
void begin_order(const Order& order, const Agents& agents, Index slot, Mind& mind, Outcome& outcome);

/// The first status that is not `ok`.
template <class... Statuses>
Status first_fault(Statuses... statuses) {
    Status fault = Status::ok;
    ((fault = fault == Status::ok ? statuses : fault), ...);
    return fault;
}

inline Status unless(bool is_fine, Status fault) { return is_fine ? Status::ok : fault; }
inline Status check_point(Vec3 point) { return unless(is_vector(point), Status::invalid_position); }
inline Status check_distance(float distance) { return unless(is_amount(distance), Status::invalid_distance); }
inline Status check_time(float seconds) { return unless(is_amount(seconds), Status::invalid_time); }
inline Status check_speed(float speed) { return unless(is_amount(speed), Status::invalid_speed); }

inline constexpr Index most_route_points = 65536;
Status check_points(std::span<const Vec3> points);

}  // namespace harrier::detail
