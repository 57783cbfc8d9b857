#include "common/window.hpp"
#include "survivor/game.hpp"

using namespace example;
using namespace survivor;

namespace {

void draw(const Game& game, Canvas& canvas) {
    canvas.floor(game.level);
    std::vector<harrier::AgentState> bodies;
    game.world.read_states(bodies);
    for (const harrier::AgentState& body : bodies) {
        canvas.circle(body.position, body.radius, body.id == game.player ? blue : green);
        const Vec3 ahead{std::cos(body.heading), std::sin(body.heading)};
        canvas.circle(body.position + ahead * (body.radius / 2), body.radius / 3, {20, 40, 30});
    }
    for (const Bullet& bullet : game.bullets) {
        canvas.line(bullet.position, bullet.position - bullet.velocity * 0.025f, 0.14f, gold);
    }
    for (int i = 0; i < full_health; ++i)
        canvas.circle({1.3 + 0.6 * i, 1.3}, 0.24f, i < game.health ? red : faint(red));
}

}  // namespace

int main(int argc, char** argv) { return play(argc, argv, draw); }
