#include "common/window.hpp"
#include "stealth/game.hpp"

using namespace example;
using namespace stealth;

namespace {

harrier::Outline field_of_view(const harrier::Level& level, const harrier::AgentState& guard) {
    constexpr int rays = 64;
    harrier::Outline seen{guard.position};
    for (int i = 0; i <= rays; ++i) {
        const float angle =
            guard.heading + guard_senses.field_of_view * (static_cast<float>(i) / rays - 0.5f);
        const Vec3 end = guard.position + Vec3{std::cos(angle), std::sin(angle)} * guard_senses.range;
        seen.push_back(level.cast_ray(guard.position, end, harrier::Blocks::sight).position);
    }
    return seen;
}

Color color_of(harrier::GuardState state) {
    if (state == harrier::GuardState::patrol) return white;
    return state == harrier::GuardState::chase ? red : gold;
}

void draw(const Game& game, Canvas& canvas) {
    const harrier::Level level = game.world.level();
    canvas.floor(level);
    for (const harrier::Area& glass : level.definition().areas) canvas.fan(glass.outline, faint(blue));
    if (!game.has_gem) canvas.fan(harrier::rectangle(door.low, door.high), green);
    canvas.circle(way_out, 1, faint(green));
    if (game.pebble_wait > 1.5f)
        canvas.circle(game.pebble, earshot * 2 * (2 - game.pebble_wait), faint(white));

    for (const Watchman& guard : game.guards) {
        const harrier::AgentState state = *game.world.state(guard.id);
        canvas.fan(field_of_view(level, state), faint(color_of(guard.state)));
        canvas.circle(state.position, state.radius, color_of(guard.state));
    }
    const Vec3 thief = game.world.position(game.thief);
    canvas.circle(thief, body_radius, blue);
    canvas.circle(game.has_gem ? thief : gem, 0.25f, gold);
}

}  // namespace

int main(int argc, char** argv) { return play(argc, argv, draw); }
