#include "survivor/game.hpp"

namespace survivor {

using namespace harrier;
using example::tick_seconds;

namespace {

constexpr std::uint32_t ghouls = 1;
constexpr float player_radius = 0.45f;
constexpr float player_speed = 6.5f;
constexpr int ticks_between_waves = 360;
constexpr int ticks_between_shots = 8;

Level build_arena() {
    return *Level::build({.bounds = Bounds{{0.5, 0.5}, Game::size - Vec3{0.5, 0.5}},
                          .walls = {{{8, 6}, {18, 6}, {18, 7.5}, {9.5, 7.5}, {9.5, 12}, {8, 12}},
                                    {{40, 24}, {30, 24}, {30, 22.5}, {38.5, 22.5}, {38.5, 18}, {40, 18}},
                                    {{34, 5.5}, {38, 9}, {34.5, 13}, {30.5, 9.5}},
                                    {{9, 19}, {15, 17.5}, {17, 23.5}, {11, 24.5}},
                                    rectangle({23, 7}, {25, 11}),
                                    rectangle({23, 19}, {25, 23})}});
}

}  // namespace

Game::Game() : level(build_arena()), world({.level = level, .reserve = 2000}) {
    // The game moves the player, and the horde cannot shove it.
    player = world.add_agent({.position = size / 2,
                              .radius = player_radius,
                              .speed = player_speed,
                              .moved_by = MovedBy::game,
                              .avoidance = Avoidance::push,
                              .immovable = true});
}

void Game::update(const example::Input& input) {
    if (health <= 0) return;
    if (tick_ % ticks_between_waves == 0) spawn_wave();
    if (tick_ % ticks_between_shots == 0) fire();
    ++tick_;

    const Vec3 from = world.position(player);
    const Vec3 to = from + input.move * player_speed * tick_seconds;
    world.report(player, *level.slide(from, to, {.clearance = player_radius}));
    world.step(tick_seconds);
    take_bites();
    fly_bullets();
}

std::string Game::title() const {
    return "Wave " + std::to_string(wave) + ", " + std::to_string(kills) + " slain. " +
           (health > 0 ? "Run with the arrow keys." : "You died. R tries again.");
}

void Game::spawn_wave() {
    ++wave;
    const int count = 25 * wave;
    for (int i = 0; i < count; ++i) {
        // A spot outside the arena becomes the nearest one inside it.
        const float angle = 2 * pi * static_cast<float>(i) / static_cast<float>(count);
        const bool brute = i % 8 == 0;
        const AddedAgent ghoul =
            world.add_agent({.position = size / 2 + Vec3{std::cos(angle), std::sin(angle)} * 30,
                             .radius = brute ? 0.6f : 0.3f,
                             .speed = brute ? 2.f : 3.2f,
                             .avoidance = Avoidance::push,
                             .teams = ghouls,
                             .mass = brute ? 5.f : 1.f});
        if (!ghoul) continue;
        world.order(ghoul, Chase{.target = player});
        ++spawned;
    }
}

void Game::fire() {
    const Vec3 muzzle = world.position(player);
    const Result<AgentState> ghoul = world.state(world.nearest_body(muzzle, {.teams = ghouls}).agent);
    if (!ghoul || !level.can_see(muzzle, ghoul->position)) return;
    const Shot shot = aim({.shooter = muzzle,
                           .target = ghoul->position,
                           .target_velocity = ghoul->velocity,
                           .speed = 24,
                           .range = 10});
    if (shot) bullets.push_back({muzzle, shot.velocity});
}

void Game::fly_bullets() {
    std::erase_if(bullets, [&](const Bullet& bullet) {
        const Vec3 to = bullet.position + bullet.velocity * tick_seconds;
        if (const AgentId hit = world.first_body_along(bullet.position, to, {.teams = ghouls}).agent) {
            world.remove_agent(hit);
            ++kills;
            return true;
        }
        return level.cast_ray(bullet.position, to).blocked;
    });
    for (Bullet& bullet : bullets) bullet.position += bullet.velocity * tick_seconds;
}

void Game::take_bites() {
    for (const Event& event : world.events()) {
        if (event.kind != EventKind::caught) continue;
        --health;
        // Thrown clear, it comes back and says `caught` again.
        const Vec3 away = world.position(event.agent) - world.position(player);
        world.impose_velocity(event.agent, away * 14, 0.25f);
    }
}

}  // namespace survivor
