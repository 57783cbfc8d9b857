#include "crowd/walls.hpp"

#include "mesh/mesh_query.hpp"

namespace harrier::detail {

void prefer_within_walls(const CrowdStep& step, Index slot, Vec2 dodge) {
    const Bodies& bodies = step.bodies;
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
}

}  // namespace harrier::detail
