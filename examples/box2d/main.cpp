// Box2D owns the bodies, and Harrier only says where each wants to go. Hounds chase a hare through three
// rooms.
#include <box2d/box2d.h>
#include <harrier/harrier.hpp>

#include <cstdio>
#include <vector>

using namespace harrier;

namespace {

constexpr float tick_seconds = 1.f / 60;
constexpr float radius = 0.4f;
constexpr float acceleration = 30;
constexpr int hound_count = 8;

struct Animal {
    AgentId agent;
    b2Body* body;
};

b2Vec2 to_box2d(Vec3 v) { return {v.x, v.y}; }
Vec3 to_harrier(b2Vec2 v) { return {v.x, v.y}; }

void add_walls(b2World& physics, const Level& level) {
    const b2BodyDef def;
    b2Body* ground = physics.CreateBody(&def);
    const std::vector<Vec3> ends = level.wall_lines();
    for (std::size_t i = 0; i < ends.size(); i += 2) {
        b2EdgeShape wall;
        wall.SetTwoSided(to_box2d(ends[i]), to_box2d(ends[i + 1]));
        ground->CreateFixture(&wall, 0);
    }
}

Animal add_animal(b2World& physics, World& world, Vec3 position, float speed) {
    b2BodyDef def;
    def.type = b2_dynamicBody;
    def.position = to_box2d(position);
    b2CircleShape circle;
    circle.m_radius = radius;
    b2Body* body = physics.CreateBody(&def);
    body->CreateFixture(&circle, 1);
    return {
        world.add_agent({.position = position, .radius = radius, .speed = speed, .moved_by = MovedBy::game}),
        body};
}

/// Steers with a limited impulse, so that collisions still throw the body about.
void drive(b2Body& body, Vec3 wanted_velocity) {
    b2Vec2 change = to_box2d(wanted_velocity) - body.GetLinearVelocity();
    const float size = b2Min(change.Normalize(), acceleration * tick_seconds);
    body.ApplyLinearImpulseToCenter(size * body.GetMass() * change, true);
}

void step(b2World& physics, World& world, const std::vector<Animal>& animals) {
    for (const auto& [agent, body] : animals) {
        world.report(agent, to_harrier(body->GetPosition()), to_harrier(body->GetLinearVelocity()));
    }
    world.step(tick_seconds);
    for (const auto& [agent, body] : animals) drive(*body, world.state(agent)->wanted_velocity);
    physics.Step(tick_seconds, 8, 3);
}

}  // namespace

int main() {
    const Level level =
        *Level::build({.bounds = Bounds{{0, 0}, {30, 12}},
                       .walls = {rectangle({9, 0}, {10, 9.5}), rectangle({19, 2.5}, {20, 12})}});
    World world({.level = level});
    b2World physics({0, 0});
    add_walls(physics, level);

    std::vector<Animal> animals{add_animal(physics, world, {27, 9}, 1.5f)};
    const AgentId hare = animals.front().agent;
    world.order(hare, Patrol{.points = {{23, 4}, {27, 9}}});
    for (int i = 0; i < hound_count; ++i) {
        animals.push_back(add_animal(physics, world, {2, 1 + i}, 5));
        world.order(animals.back().agent, Chase{.target = hare, .reach = 1.5f});
    }

    // A hound that has caught the hare goes home, and leaves room for the next.
    int catches = 0;
    while (catches < hound_count && world.time() < 30) {
        step(physics, world, animals);
        for (const Event& event : world.events()) {
            if (event.kind != EventKind::caught) continue;
            world.order(event.agent, GoTo{.point = {28, 1}, .reach = 2});
            ++catches;
        }
    }
    std::printf("%d of %d hounds caught the hare in %.1f s\n", catches, hound_count, world.time());
    return catches == hound_count ? 0 : 1;
}
