#include "orders/orders.hpp"

namespace harrier::detail {

Status check(const KeepDistance& /*order*/) { return Status::invalid_option; }

Intent decide(const KeepDistance& /*order*/, Decision& /*decision*/) { return hold(Reason::stopped); }

}  // namespace harrier::detail
