#include "crowd/walls.hpp"

#include "mesh/mesh_query.hpp"

namespace harrier::detail {
namespace {

Vec2 slide_toward(const CrowdStep& step, Index slot, Vec2 aim) {
    const Place here{step.agents.position[slot], step.agents.footing[slot].polygon};
    if (here.polygon == none) return aim;
    return slide(*step.meshes[step.agents.shape[slot].navigator], here, aim).point;
}

}  // namespace

void prefer_within_walls(const CrowdStep& step, Index slot, Vec2 dodge) {
    const Bodies& bodies = step.agents;
    const Shape& shape = bodies.shape[slot];
    const Footing footing = bodies.footing[slot];
    if (footing.polygon != none && footing.room < shape.radius) {
        const Vec2 from = bodies.position[slot];
        const Vec2 feeler = unit(dodge) * shape.radius;
        const Ray ray = cast_ray(*step.meshes[shape.navigator], {from, footing.polygon}, from + feeler);
        if (ray.wall != none) {
            const double blocked = 1 - distance(from, ray.end.point) / shape.radius;
            dodge -= ray.normal * (dot(dodge, ray.normal) * blocked);
        }
    }
    step.preferred[slot] = dodge;
    step.rests[slot] = 0;
}

bool turn_along_wall(const CrowdStep& step, Index slot, double scale, float& x, float& y) {
    const Vec2 here = step.agents.position[slot];
    const Vec2 aim = here + Vec2{x, y} / scale;
    const Vec2 end = slide_toward(step, slot, aim);
    if (end == aim) return false;
    x = static_cast<float>((end.x - here.x) * scale);
    y = static_cast<float>((end.y - here.y) * scale);
    return true;
}

Vec2 stride_within_walls(const CrowdStep& step, Index slot, Vec2 stride) {
    const Vec2 here = step.agents.position[slot];
    return slide_toward(step, slot, here + stride) - here;
}

double share_of_room(const CrowdStep& step, Index slot, Vec2 direction) {
    const Shape& shape = step.agents.shape[slot];
    const Footing footing = step.agents.footing[slot];
    const double feeler = shape.radius / 2.0;
    if (footing.polygon == none || footing.room >= feeler) return 1;
    const Vec2 from = step.agents.position[slot];
    const Ray ray =
        cast_ray(*step.meshes[shape.navigator], {from, footing.polygon}, from + direction * feeler);
    return ray.wall == none ? 1 : distance(from, ray.end.point) / feeler;
}

}  // namespace harrier::detail
