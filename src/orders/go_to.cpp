#include "decision/beat.hpp"
#include "orders/orders.hpp"

namespace harrier::detail {

Status check(const GoTo& order) {
    return first_fault(check_point(order.point), check_distance(order.reach.value_or(0)),
                       check_speed(order.speed_factor));
}

Intent decide(const GoTo& order, Decision& decision) {
    auto& memory = decision.memory<TravelMemory>();
    Intent intent = travel_to(decision.spot_of(order.point), order.reach, decision);
    intent.speed_factor = order.speed_factor;
    intent.settles = order.settle;
    if (!memory.finished && decision.has_reached(intent)) {
        memory = {.rest_point = decision.spot().point, .finished = true};
    }
    decision.may_doze = true;
    if (!memory.finished) return intent;
    return {.reason = Reason::arrived,
            .holds_ground = order.settle,
            .settles = order.settle,
            .point = intent.point};
}

}  // namespace harrier::detail
