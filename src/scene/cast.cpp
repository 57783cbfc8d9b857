#include "scene/cast.hpp"

namespace harrier::scene {

void Cast::restore(const std::vector<AgentId>& ids) {
    for (std::size_t agent = 0; agent < ids.size(); ++agent) {
        if (ids[agent] != ids_[agent]) give(agent, ids[agent]);
    }
}

AgentId Cast::bind(AgentId agent) const {
    return agent ? ids_[static_cast<std::size_t>(agent.value - 1)] : agent;
}

Target Cast::bind(Target target) const {
    target.agent = bind(target.agent);
    return target;
}

Order Cast::bind(Order order) const {
    std::visit(
        [this](auto& fields) {
            if constexpr (requires { fields.target; }) fields.target = this->bind(fields.target);
            if constexpr (requires { fields.from; }) fields.from = this->bind(fields.from);
        },
        order);
    if (Moods* moods = std::get_if<Moods>(&order)) {
        for (Mood& band : moods->bands) band.order = bind(std::move(band.order));
    }
    return order;
}

}  // namespace harrier::scene
