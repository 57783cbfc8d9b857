#include "tower-defense/game.hpp"

#include <algorithm>

namespace tower_defense {

using namespace harrier;
using example::tick_seconds;

namespace {

constexpr float creep_speed = 2;
// Shells are slow, so one fired at where a creep stands would miss.
constexpr AimDef cannon{.speed = 6, .barrel = 0.5f, .range = 4};

Level build_field() {
    return *Level::build(
        {.bounds = Bounds{{0, 0}, Game::size},
         .walls = {rectangle({6, 0}, {8, 5}), rectangle({6, 10}, {8, 15}), rectangle({15, 4}, {17, 10})}});
}

}  // namespace

Game::Game() : world({.level = build_field()}) {
    build({9, 7});
    build({13, 11});
}

bool Game::build(Vec3 point) {
    const Vec3 corner{std::floor(point.x), std::floor(point.y)};
    const Vec3 center = corner + Vec3{0.5, 0.5};
    if (gold < tower_price || center == entrance || center == keep || !world.level().is_walkable(center))
        return false;

    // Shells fly over towers.
    const Area base{.outline = rectangle(corner, corner + Vec3{1, 1}), .blocks = Blocks::walking};
    const auto cuts_off = [&](Vec3 from) { return *world.would_block(base, from, keep, creep_body); };
    const auto traps = [&](const Creep& creep) { return cuts_off(world.position(creep.id)); };
    if (cuts_off(entrance) || std::any_of(creeps.begin(), creeps.end(), traps) || !world.add_area(base))
        return false;

    gold -= tower_price;
    towers.push_back({center});
    return true;
}

void Game::update(const example::Input& input) {
    if (is_over()) return;
    if (input.click) build(*input.click);
    if (tick_++ % 40 == 0) spawn();

    world.step(tick_seconds);
    for (const Event& event : world.events()) {
        if (event.kind != EventKind::arrived) continue;
        remove_creep(event.agent);
        --lives;
    }
    fly_shells();
    aim_towers();
}

void Game::spawn() {
    if (creeps_to_come_ == 0) {
        if (!creeps.empty() || wave == last_wave) return;
        creeps_to_come_ = 8 + 2 * ++wave;
    }
    --creeps_to_come_;
    const AgentId id = world.add_agent({.position = entrance,
                                        .radius = creep_body.clearance,
                                        .speed = creep_speed,
                                        .avoidance = Avoidance::push});
    world.order(id, GoTo{.point = keep});
    creeps.push_back({.id = id, .health = 2 + 2 * wave});
}

void Game::aim_towers() {
    // Knowing each creep's route, a tower leads it round corners too.
    std::vector<AimTarget> targets;
    for (Creep& creep : creeps) {
        world.read_route(creep.id, creep.route);
        targets.push_back({.id = creep.id.value,
                           .position = world.position(creep.id),
                           .route = creep.route,
                           .route_speed = creep_speed});
    }

    for (Tower& tower : towers) {
        AimDef weapon = cannon;
        weapon.shooter = tower.position;
        const Tracking tracking = track(tower.turret, weapon, targets, tick_seconds);
        tower.reload -= tick_seconds;
        if (!tracking.ready || tower.reload > 0) continue;
        shells.push_back({tracking.shot.origin, tracking.shot.velocity, tracking.shot.time + 0.1f});
        tower.reload = 0.9f;
        ++shots;
    }
}

void Game::fly_shells() {
    for (Shell& shell : shells) {
        shell.life = strike(shell) ? 0 : shell.life - tick_seconds;
        shell.position += shell.velocity * tick_seconds;
    }
    std::erase_if(shells, [](const Shell& shell) { return shell.life <= 0; });
}

bool Game::strike(const Shell& shell) {
    const AgentId hit =
        world.first_body_along(shell.position, shell.position + shell.velocity * tick_seconds).agent;
    const auto creep =
        std::find_if(creeps.begin(), creeps.end(), [&](const Creep& each) { return each.id == hit; });
    if (creep == creeps.end()) return false;
    ++hits;
    if (--creep->health == 0) {
        remove_creep(hit);
        ++gold;
    }
    return true;
}

void Game::remove_creep(AgentId id) {
    world.remove_agent(id);
    std::erase_if(creeps, [&](const Creep& creep) { return creep.id == id; });
}

bool Game::is_over() const {
    return lives <= 0 || (wave == last_wave && creeps_to_come_ == 0 && creeps.empty());
}

std::string Game::title() const {
    if (is_over()) return lives > 0 ? "The keep stands!" : "The keep has fallen. R tries again.";
    return "Wave " + std::to_string(wave) + ", " + std::to_string(lives) + " lives, " + std::to_string(gold) +
           " gold. Click to build a tower for " + std::to_string(tower_price) + ".";
}

}  // namespace tower_defense
