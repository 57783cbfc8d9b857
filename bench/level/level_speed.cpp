// Times building a Moving AI map, changing a door on it, building one ten times as large, and queries.
#include <harrier/level.hpp>

#include <algorithm>
#include <cstdio>
#include <ctime>

#include "core/random.hpp"
#include "core/trig.hpp"
#include "level/terrain.hpp"
#include "mesh/mesh_query.hpp"
#include "support/moving_ai.hpp"

namespace {

using namespace harrier;
using namespace harrier::detail;

constexpr MeshKey body{0.3f};

template <class Task>
double milliseconds(const Task& task) {
    const std::clock_t start = std::clock();
    task();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

Level build_for_body(const LevelDef& def) {
    const Level level = *Level::build(def);
    (void)Terrain::of(level).mesh(body);
    return level;
}

template <class Build>
double time_builds(const Build& build) {
    std::vector<double> times(5);
    for (double& time : times) time = milliseconds(build);
    return median(times);
}

Grid tenfold(const Grid& grid) {
    Grid large{grid.width * 2, grid.height * 5};
    for (int y = 0; y < large.height; ++y) {
        for (int x = 0; x < large.width; ++x) {
            large.solid.push_back(grid.solid[y % grid.height * grid.width + x % grid.width]);
        }
    }
    return large;
}

/// The same walls as a level editor gives them: a rectangle for each solid cell beside an open one.
LevelDef as_outlines(const Grid& grid) {
    LevelDef def{.bounds = Bounds{{0, 0}, {grid.width, grid.height}}};
    for (int y = 1; y + 1 < grid.height; ++y) {
        for (int x = 1; x + 1 < grid.width; ++x) {
            const auto solid = [&](int step) { return grid.solid[y * grid.width + x + step] != 0; };
            if (!solid(0) || (solid(1) && solid(-1) && solid(grid.width) && solid(-grid.width))) continue;
            def.walls.push_back({{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}});
        }
    }
    return def;
}

/// Shuts and opens doors, 4 by 1, at the corners of walls.
std::vector<double> time_doors(Level level) {
    const auto plain = Terrain::of(level).mesh({});
    Random random{1};
    std::vector<double> times;
    std::vector<Area> doors;
    for (int change = 0; change < 100; ++change) {
        const auto [x, y] = plain->corners[random.next() % plain->corners.size()].point;
        doors.resize(change % 2 == 0 ? 1 : 0, {{{x, y}, {x + 4, y}, {x + 4, y + 1}, {x, y + 1}}});
        times.push_back(milliseconds([&] {
            level = Terrain::with_areas(level, doors);
            (void)Terrain::of(level).mesh(body);
        }));
    }
    return times;
}

void time_queries(const Mesh& mesh, const Grid& grid) {
    Random random{2};
    std::vector<Place> places(2000);
    for (Place& place : places) {
        place = *nearest_place(mesh, {random.between(0, grid.width), random.between(0, grid.height)}, 0);
    }
    double sum = 0;
    const auto report = [&](const char* name, const auto& query) {
        constexpr int rounds = 50;
        const double time = milliseconds([&] {
            for (int round = 0; round < rounds; ++round) {
                const Vec2 heading = direction_at(round);
                for (const Place place : places) sum += query(place, heading);
            }
        });
        std::printf("%-34s %8.0f ns\n", name, time * 1e6 / rounds / count(places));
    };
    report("room in polygon", [&](Place at, Vec2) { return room_in_polygon(mesh, at); });
    report("slide 0.1", [&](Place at, Vec2 way) { return slide(mesh, at, at.point + way * 0.1).point.x; });
    report("ray 20", [&](Place at, Vec2 way) { return cast_ray(mesh, at, at.point + way * 20).end.point.x; });
    report("locate", [&](Place at, Vec2 way) { return locate(mesh, at.point + way, 0) ? 1 : 0; });
    report("nearest place",
           [&](Place at, Vec2 way) { return nearest_place(mesh, at.point + way, 0)->point.x; });
    report("nearest place in the last region",
           [&](Place at, Vec2) { return nearest_place(mesh, at.point, 0, mesh.region_count - 1)->point.x; });
    std::printf("checksum %g\n", sum);
}

}  // namespace

int main(int argc, char** argv) {
    const LevelDef def{.grid = argc == 2 ? read_grid(argv[1]) : Grid{}};
    if (!Level::build(def)) {
        std::fputs("usage: level_speed MAP, where MAP is a Moving AI .map file\n", stderr);
        return 2;
    }
    const Level level = build_for_body(def);
    std::printf("polygons: %zu for a point, %zu for a body\n", level.mesh_polygons().size(),
                level.mesh_polygons({body.clearance}).size());
    std::printf("%-34s %8.1f ms\n", "build for a point", time_builds([&] { (void)Level::build(def); }));
    const double build = time_builds([&] { build_for_body(def); });
    std::printf("%-34s %8.1f ms\n", "build for a point and a body", build);
    const std::vector<double> doors = time_doors(level);
    std::printf("%-34s %8.2f ms, 1/%.0f of building; slowest %.2f ms\n", "door", median(doors),
                build / median(doors), *std::max_element(doors.begin(), doors.end()));

    const LevelDef large{.grid = tenfold(def.grid)};
    std::printf("%-34s %8.1f times\n", "ten times the map",
                time_builds([&] { build_for_body(large); }) / build);
    const LevelDef outlines = as_outlines(def.grid);
    const LevelDef large_outlines = as_outlines(large.grid);
    const double outlines_build = time_builds([&] { (void)Level::build(outlines); });
    std::printf("%-34s %8.1f ms\n", "build from outlines, for a point", outlines_build);
    std::printf("%-34s %8.1f times\n", "ten times the outlines",
                time_builds([&] { (void)Level::build(large_outlines); }) / outlines_build);
    time_queries(*Terrain::of(level).mesh(body), def.grid);
}
