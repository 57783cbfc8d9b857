#include <algorithm>

#include "core/sort.hpp"
#include "step/simulation.hpp"

// The game's questions about which bodies are where.
namespace harrier {

using namespace detail;

namespace {

using Body = BodyTree::Body;

/// The first query after a change builds the tree, while any others wait for it.
const BodyTree& current_tree(Simulation& simulation) {
    BodyIndex& index = simulation.body_index;
    if (index.revision == simulation.revision) return index.tree;
    const std::lock_guard lock(index.mutex);
    if (index.revision == simulation.revision) return index.tree;

    const Agents& agents = simulation.agents;
    index.tree.clear();
    for (Index slot = 0; slot < agents.slots(); ++slot) {
        if (!agents.shape[slot].alive) continue;
        // Queries see the position that the game is told, rounding included.
        const Vec2 center = ground_of(agents.shown_position(slot), agents.up);
        index.tree.add({center, agents.shape[slot].radius, agents.settings[slot].teams, slot});
    }
    index.tree.build();
    index.revision = simulation.revision;
    return index.tree;
}

double distance_to_box(Vec2 point, const Box2& box) { return distance(point, box.nearest(point)); }

BodyHit hit_on(const Agents& agents, Index slot, Vec3 position, double span) {
    return {Status::ok, agents.id(slot), position, static_cast<float>(span), agents.user_data[slot]};
}

struct Within {
    [[nodiscard]] double bound(const Box2& box) const { return distance_to_box(center, box); }

    void visit(const Body& body) const {
        const double span = distance(center, body.center);
        if (body.slot == except || span > limit + body.radius) return;
        hits.push_back(hit_on(agents, body.slot, agents.shown_position(body.slot), span));
    }

    const Agents& agents;
    std::vector<BodyHit>& hits;
    Vec2 center;
    double limit;
    Index except;
};

/// The least distance offered so far. Of equals, the lowest slot wins.
struct Best {
    void offer(Index candidate, double span) {
        if (candidate == except || span > limit || (span == limit && slot != none && slot < candidate))
            return;
        slot = candidate;
        limit = span;
    }

    double limit = infinity;
    Index except = none;
    Index slot = none;
};

struct Nearest : Best {
    [[nodiscard]] double bound(const Box2& box) const { return distance_to_box(point, box); }
    void visit(const Body& body) { offer(body.slot, distance(point, body.center)); }

    Vec2 point;
};

struct FirstAlong : Best {
    /// How far along the line the circle round the box begins.
    [[nodiscard]] double bound(const Box2& box) const {
        if (box.low.x > box.high.x) return infinity;
        return entry(box.center(), 0.501 * length(box.size()));
    }

    void visit(const Body& body) { offer(body.slot, entry(body.center, body.radius)); }

    /// 0 if the line starts in the circle, and infinite if it misses.
    [[nodiscard]] double entry(Vec2 center, double radius) const {
        const Vec2 offset = center - from;
        if (length(offset) <= radius) return 0;
        const double ahead = dot(offset, direction);
        const double half_chord_squared = square(radius) - square(cross(direction, offset));
        if (ahead <= 0 || half_chord_squared < 0) return infinity;
        return max_of(ahead - std::sqrt(half_chord_squared), 0);
    }

    Vec2 from;
    Vec2 direction;
};

}  // namespace

Status World::bodies_within(Vec3 center, float radius, std::vector<BodyHit>& hits, BodyFilter filter) const {
    const StandardFloatMode mode;
    if (!is_vector(center)) return Status::invalid_position;
    if (!is_limit(radius)) return Status::invalid_radius;

    const Agents& agents = simulation_->agents;
    hits.clear();
    Within query{agents, hits, ground_of(center, agents.up), radius, agents.find(filter.except)};
    current_tree(*simulation_).search(filter.teams, query);
    sort_range(hits.begin(), hits.end(), [](const BodyHit& a, const BodyHit& b) {
        return a.distance != b.distance ? a.distance < b.distance : a.agent.value < b.agent.value;
    });
    return Status::ok;
}

BodyHit World::nearest_body(Vec3 point, BodyFilter filter) const {
    const StandardFloatMode mode;
    if (!is_vector(point)) return {Status::invalid_position};

    const Agents& agents = simulation_->agents;
    Nearest query{{.except = agents.find(filter.except)}, ground_of(point, agents.up)};
    current_tree(*simulation_).search(filter.teams, query);
    if (query.slot == none) return {};
    return hit_on(agents, query.slot, agents.shown_position(query.slot), query.limit);
}

BodyHit World::first_body_along(Vec3 from, Vec3 to, BodyFilter filter) const {
    const StandardFloatMode mode;
    if (!is_vector(from) || !is_vector(to)) return {Status::invalid_position};
    const RayHit wall = simulation_->surroundings.level.cast_ray(from, to, Blocks::shots);
    if (wall.status != Status::ok) return {wall.status};

    const Agents& agents = simulation_->agents;
    const Vec2 start = ground_of(from, agents.up);
    const Vec2 line = ground_of(to, agents.up) - start;
    const double open_length =
        wall.blocked ? distance(start, ground_of(wall.position, agents.up)) : length(line);
    FirstAlong query{{.limit = open_length, .except = agents.find(filter.except)}, start, unit(line)};
    current_tree(*simulation_).search(filter.teams, query);
    if (query.slot == none) return {};

    const double share = query.limit > 0 ? query.limit / length(line) : 0;
    const Vec3d entry = widen(from) + (widen(to) - widen(from)) * share;
    return hit_on(agents, query.slot, narrow(entry), query.limit);
}

}  // namespace harrier
