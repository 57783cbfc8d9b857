#include "scene/keys.hpp"
#include "scene/limits.hpp"
#include "scene/readers.hpp"

namespace harrier::scene {
namespace {

void read_fields(const Json& /*json*/, const Context& /*context*/, Stop& /*order*/) {}

void read_fields(const Json& json, const Context& context, GoTo& order) {
    order.point = context.places.point(json["point"]);
    json.read("settle", order.settle, &Json::boolean);
}

void read_fields(const Json& json, const Context& context, Patrol& order) {
    order.points = context.places.points(json["points"], 1);
    json.read_word("mode", order.mode, {"loop", "ping_pong", "once"});
    json.read("wait", order.wait, &Json::not_negative);
}

void read_fields(const Json& json, const Context& context, Chase& order) {
    order.target = context.roster.target(json["target"]);
    json.read_word("tactic", order.tactic, {"follow", "intercept", "surround"});
    json.read("until_seen", order.until_seen, &Json::boolean);
    json.read("collect", order.collect, &Json::boolean);
    json.read("look_ahead", order.look_ahead, &Json::not_negative);
    json.read("leash", order.leash, &Json::limit);
    json.read("knows_route", order.knows_route, &Json::boolean);
    if (const Json* home = json.find("home")) order.home = context.places.point(*home);
    if (const Json* most = json.find("attackers"))
        order.attackers = static_cast<int>(most->whole(0, limits::agents));
}

void read_fields(const Json& json, const Context& context, Flee& order) {
    order.from = context.roster.target(json["from"]);
    json.read_word("tactic", order.tactic, {"away", "escape"});
    json.read("look_ahead", order.look_ahead, &Json::not_negative);
    json.read("safe_distance", order.safe_distance, &Json::limit);
}

void read_fields(const Json& json, const Context& context, Wander& order) {
    if (const Json* center = json.find("center")) order.center = context.places.point(*center);
    json.read("range", order.range, &Json::positive);
}

void read_fields(const Json& json, const Context& context, Guard& order) {
    order.target = context.roster.target(json["target"]);
    if (const Json* points = json.find("points")) order.points = context.places.points(*points, 0);
    json.read("search_time", order.search_time, &Json::not_negative);
    json.read("wait", order.wait, &Json::not_negative);
    json.read("beat_speed_factor", order.beat_speed_factor, &Json::not_negative);
}

Mood read_band(const Json& json, const Context& context, bool last) {
    Mood band{.name = read_name(json["name"]), .order = read_order(json["order"], context)};
    if (std::holds_alternative<Moods>(band.order)) json["order"].refuse("a band's order cannot be moods");
    if (!last) band.within = json["within"].number();
    if (last && json.find("within") != nullptr)
        json["within"].refuse("the last band has no end, so leave this out");
    return band;
}

void read_fields(const Json& json, const Context& context, Moods& order) {
    if (const Json* target = json.find("target")) order.target = context.roster.target(*target);
    json.read("hysteresis", order.hysteresis, &Json::not_negative);
    const std::span<const Json> bands = json["bands"].list();
    if (bands.empty()) json["bands"].refuse(describe(Status::no_bands));
    for (const Json& item : bands) {
        const bool last = &item == &bands.back();
        Mood band = read_band(item, context, last);
        if (!last && !order.bands.empty() && band.within <= order.bands.back().within) {
            item["within"].refuse(std::string("the bands are out of order: ") +
                                  describe(Status::bands_out_of_order));
        }
        order.bands.push_back(std::move(band));
    }
}

void read_fields(const Json& json, const Context& context, Hide& order) {
    order.from = context.roster.target(json["from"]);
}

void read_fields(const Json& json, const Context& context, KeepDistance& order) {
    order.target = context.roster.target(json["target"]);
    order.nearest = json["nearest"].not_negative();
    order.farthest = json["farthest"].not_negative();
    if (order.farthest < order.nearest) json["farthest"].refuse(R"(must not be less than "nearest")");
}

/// The alternative of `Order` at `type`, with its defaults.
template <std::size_t Index = 0>
Order default_order(std::size_t type) {
    if constexpr (Index + 1 < std::variant_size_v<Order>) {
        if (type != Index) return default_order<Index + 1>(type);
    }
    return std::variant_alternative_t<Index, Order>{};
}

}  // namespace

Order read_order(const Json& json, const Context& context) {
    Order order = default_order(json["type"].word_among(order_types()));
    std::visit(
        [&](auto& fields) {
            read_fields(json, context, fields);
            if constexpr (requires { fields.reach; }) json.read("reach", fields.reach, &Json::not_negative);
            if constexpr (requires { fields.speed_factor; }) {
                json.read("speed_factor", fields.speed_factor, &Json::not_negative);
            }
        },
        order);
    return order;
}

}  // namespace harrier::scene
