#pragma once

#include <gtest/gtest.h>

#include <harrier/level.hpp>

#include "core/random.hpp"
#include "level/terrain.hpp"
#include "mesh/mesh_query.hpp"

namespace harrier::detail {

inline constexpr Work no_limit = INT64_MAX;

inline int below(Random& random, int limit) { return static_cast<int>(random.uniform() * limit); }

inline Outline box(double x0, double y0, double x1, double y1) {
    return {{x0, y0}, {x1, y0}, {x1, y1}, {x0, y1}};
}

inline Level built(const LevelDef& def) {
    const Result<Level> level = Level::build(def);
    EXPECT_EQ(level.status, Status::ok);
    return *level;
}

inline std::shared_ptr<const Mesh> mesh_of(const LevelDef& def, float clearance = 0) {
    return Terrain::of(built(def)).mesh({.clearance = clearance});
}

/// Scattered cells, many of which touch at a corner.
inline LevelDef pillars(Random& random, int size, double density) {
    LevelDef def{.grid = {.width = size, .height = size}};
    for (int i = 0; i < size * size; ++i) def.grid.solid.push_back(random.uniform() < density ? 1 : 0);
    return def;
}

/// Boxes, triangles and fences in a room 12 wide. On whole numbers they often touch and fall in line.
inline LevelDef clutter(Random& random, bool on_whole_numbers) {
    const auto number = [&](double low, double high) {
        const double drawn = random.between(low, high);
        return on_whole_numbers ? std::floor(drawn + 0.5) : drawn;
    };
    LevelDef def{.bounds = Bounds{{0, 0}, {12, 12}}};
    for (int shapes = 3 + below(random, 7); shapes > 0; --shapes) {
        const Vec3 a{number(0, 11), number(0, 11)};
        const Vec3 b{a.x + number(1, 3), a.y + number(-3, 3)};
        const Vec3 c{a.x + number(-3, 3), a.y + number(1, 3)};
        switch (below(random, 5)) {
            case 0: def.walls.push_back(box(a.x, a.y, b.x, c.y)); break;
            case 1:
                if ((b.x - a.x) * (c.y - a.y) != (b.y - a.y) * (c.x - a.x)) def.walls.push_back({a, b, c});
                break;
            case 2: def.fences.push_back({a, {b.x, a.y}}); break;
            case 3: def.fences.push_back({a, {a.x, c.y}}); break;
            default: def.fences.push_back({b, a, c});
        }
    }
    return def;
}

/// Anywhere in a polygon, but often on a vertex or in the middle of an edge.
inline Place any_place(const Mesh& mesh, Random& random) {
    const Index index = below(random, count(mesh.polygons));
    const MeshPolygon& polygon = mesh.polygons[index];
    const auto any_edge = [&] {
        return polygon.first_edge + below(random, polygon.end_edge - polygon.first_edge);
    };
    const Index edge = any_edge();
    const Vec2 vertex = mesh.edges[edge].vertex();
    const Vec2 middle = (vertex + mesh.edges[polygon.next(edge)].vertex()) / 2;
    const Vec2 across = mesh.edges[any_edge()].vertex() - middle;
    switch (below(random, 4)) {
        case 0: return {vertex, index};
        case 1: return {middle, index};
        default: return {middle + across * random.uniform(), index};
    }
}

}  // namespace harrier::detail
