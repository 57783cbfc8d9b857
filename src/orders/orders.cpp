#include "orders/orders.hpp"

namespace harrier::detail {
namespace {

#define HARRIER_NAME_ORDER(Kind, word) \
    const char* word_for(const Kind&) { return word; }
HARRIER_ORDERS(HARRIER_NAME_ORDER)
#undef HARRIER_NAME_ORDER

}  // namespace

Status check(const Stop& /*order*/) { return Status::ok; }

Intent decide(const Stop& /*order*/, Decision& /*decision*/) { return hold(Reason::stopped); }

Status check_order(const Order& order) {
    return std::visit([](const auto& kind) { return check(kind); }, order);
}

Intent decide_order(const Order& order, Decision& decision) {
    return std::visit([&](const auto& kind) { return decide(kind, decision); }, order);
}

const Target* target_of(const Order& order) {
    return std::visit(
        [](const auto& kind) -> const Target* {
            if constexpr (requires { kind.target; }) {
                return &kind.target;
            } else if constexpr (requires { kind.from; }) {
                return &kind.from;
            } else {
                return nullptr;
            }
        },
        order);
}

bool can_lack_target(const Order& order) {
    return std::visit([]<class Kind>(const Kind& /*kind*/) { return may_lack_target<Kind>; }, order);
}

void begin_order(const Order& order, const Agents& agents, Index slot, Mind& mind, Outcome& outcome) {
    mind.memory = {};
    const Target* target = target_of(order);
    const Index kept = agents.find(mind.target);
    const bool keeps_member =
        target != nullptr && kept != none && (agents.settings[kept].teams & target->teams) != 0;
    if (!keeps_member && (target == nullptr || !target->agent || target->agent != mind.target)) {
        mind.target = target != nullptr ? target->agent : AgentId{};
        mind.has_target = static_cast<bool>(mind.target);
    }
    if (!agents.intent[slot].target) outcome.reached = false;
}

Status check_points(std::span<const Vec3> points) {
    if (points.size() > std::size_t{most_route_points}) return Status::too_large;
    for (const Vec3 point : points) {
        if (!is_vector(point)) return Status::invalid_position;
    }
    return Status::ok;
}

}  // namespace harrier::detail

const char* harrier::name(const Order& order) {
    return std::visit([](const auto& kind) { return detail::word_for(kind); }, order);
}
