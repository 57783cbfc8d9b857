#include "stealth/game.hpp"

namespace stealth {

using namespace harrier;
using example::tick_seconds;

namespace {

constexpr float thief_speed = 5;

Level build_museum() {
    LevelDef def{
        .bounds = Bounds{{0.5, 0.5}, Game::size - Vec3{0.5, 0.5}},
        .walls = {rectangle({7, 0}, {8, 10}), rectangle({7, 13}, {8, 24}), rectangle({0, 17}, {4.5, 18}),
                  rectangle({28, 0}, {29, 6}), rectangle({28, 9}, {29, 17}), rectangle({28, 20}, {29, 24}),
                  rectangle({29, 11}, {34, 12}), rectangle({37, 11}, {40, 12}), rectangle({35, 18}, {40, 19}),
                  rectangle({35, 19}, {36, 20}), rectangle({35, 23}, {36, 24})}};
    for (const Vec3 pillar : {Vec3{13, 5}, Vec3{21, 5}, Vec3{13, 16}, Vec3{21, 16}}) {
        def.walls.push_back(rectangle(pillar, pillar + Vec3{3, 3}));
    }
    // A glass case stops feet, but not eyes.
    def.areas.push_back({.outline = rectangle({16, 11}, {21, 13}), .blocks = Blocks::walking});
    return *Level::build(def);
}

}  // namespace

Game::Game() : world({.level = build_museum(), .seed = 1}) {
    thief = world.add_agent(
        {.position = {2.5, 21}, .radius = body_radius, .speed = thief_speed, .moved_by = MovedBy::game});
    door_ = *world.add_area({.outline = rectangle(door.low, door.high)});
    post_guard({{11, 3}, {26, 3}, {26, 9.5}, {11, 9.5}});
    post_guard({{26, 21}, {11, 21}, {11, 14.5}, {26, 14.5}});
    post_guard({{31, 3}, {38, 8}, {35.5, 15}, {31, 8}});
}

void Game::post_guard(const std::vector<Vec3>& beat) {
    const AgentId guard = world.add_agent({.position = beat.front(),
                                           .radius = body_radius,
                                           .speed = 3.8f,
                                           .turn_rate = 5,
                                           .avoidance = Avoidance::anticipate,
                                           .senses = guard_senses,
                                           .user_data = guards.size()});
    world.order(
        guard,
        Guard{.target = thief, .points = beat, .search_time = 8, .wait = 1, .beat_speed_factor = 0.5f});
    guards.push_back({guard});
}

void Game::update(const example::Input& input) {
    if (outcome != Outcome::playing) return;
    pebble_wait -= tick_seconds;
    if (input.click && pebble_wait <= 0) throw_pebble(*input.click);

    // The world's level has the door in it.
    const Vec3 from = world.position(thief);
    const Vec3 position = *world.level().slide(from, from + input.move * thief_speed * tick_seconds,
                                               {.clearance = body_radius});
    world.report(thief, position);
    world.step(tick_seconds);
    read_events();

    if (!has_gem && distance(position, gem) < 1) {
        has_gem = true;
        world.set_open(door_, true);
    }
    if (distance(position, way_out) < 1) outcome = Outcome::escaped;
}

void Game::throw_pebble(Vec3 toward) {
    pebble = world.level().cast_ray(world.position(thief), toward).position;
    pebble_wait = 2;
    world.make_noise(pebble, earshot);
}

void Game::read_events() {
    for (const Event& event : world.events()) {
        switch (event.kind) {
            case EventKind::state_changed:
                guards[event.user_data].state = event.guard_state.value_or(GuardState::patrol);
                break;
            case EventKind::spotted: ++times_spotted; break;
            case EventKind::caught: outcome = Outcome::caught; break;
            default: break;
        }
    }
}

std::string Game::title() const {
    if (outcome == Outcome::caught) return "Caught! R tries again.";
    if (outcome == Outcome::escaped) return "You got away. Times spotted: " + std::to_string(times_spotted);
    return has_gem ? "The door is open. Get out!"
                   : "Steal the gem. The arrow keys move, and a click throws a pebble.";
}

}  // namespace stealth
