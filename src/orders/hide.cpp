#include "orders/orders.hpp"

namespace harrier::detail {

Status check(const Hide& /*order*/) { return Status::invalid_option; }

Intent decide(const Hide& /*order*/, Decision& /*decision*/) { return hold(Reason::stopped); }

}  // namespace harrier::detail
