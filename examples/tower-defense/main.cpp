#include "common/window.hpp"
#include "tower-defense/game.hpp"

using namespace example;
using namespace tower_defense;

namespace {

void draw(const Game& game, Canvas& canvas) {
    const harrier::Level level = game.world.level();
    canvas.floor(level);
    const harrier::Path way = level.find_path(entrance, keep, creep_body);
    for (std::size_t i = 1; i < way.waypoints.size(); ++i) {
        canvas.line(way.waypoints[i - 1].position, way.waypoints[i].position, 0.08f, faint(white));
    }
    canvas.circle(entrance, 0.5f, faint(red));
    canvas.circle(keep, 0.5f, green);

    for (const Tower& tower : game.towers) {
        const Vec3 barrel{std::cos(tower.turret.heading), std::sin(tower.turret.heading)};
        canvas.circle(tower.position, 0.34f, blue);
        canvas.line(tower.position, tower.position + barrel / 2, 0.14f, white);
    }
    for (const Creep& creep : game.creeps) {
        const Vec3 position = game.world.position(creep.id);
        const Vec3 half_bar{0.04 * creep.health, 0};
        canvas.circle(position, creep_body.clearance, red);
        canvas.line(position - Vec3{0, 0.42} - half_bar, position - Vec3{0, 0.42} + half_bar, 0.07f, green);
    }
    for (const Shell& shell : game.shells) canvas.circle(shell.position, 0.09f, gold);
}

}  // namespace

int main(int argc, char** argv) { return play(argc, argv, draw); }
