#include <polyclipping/clipper.hpp>

#include <algorithm>

#include "core/trig.hpp"
#include "core/vec3d.hpp"
#include "level/mesh_checks.hpp"
#include "support/moving_ai.hpp"
#include "support/shared_files.hpp"

namespace harrier::detail {
namespace {

constexpr std::uint64_t seeds = 24;
constexpr double clipper_scale = 0x1p26;

using Line = std::pair<Vec2, Vec2>;

ClipperLib::Path to_clipper(const Outline& outline) {
    ClipperLib::Path path;
    for (const Vec3 point : outline) {
        path.emplace_back(std::llround(point.x * clipper_scale), std::llround(point.y * clipper_scale));
    }
    return path;
}

/// The floor, according to Clipper.
ClipperLib::Paths true_floor(const LevelDef& def) {
    ClipperLib::Clipper clipper;
    clipper.AddPath(to_clipper(rectangle(0, 0, def.bounds->high.x, def.bounds->high.y)),
                    ClipperLib::ptSubject, true);
    for (const Outline& wall : def.walls) {
        ClipperLib::Paths simple;
        ClipperLib::SimplifyPolygon(to_clipper(wall), simple, ClipperLib::pftNonZero);
        clipper.AddPaths(simple, ClipperLib::ptClip, true);
    }
    ClipperLib::Paths floor;
    clipper.Execute(ClipperLib::ctDifference, floor, ClipperLib::pftNonZero, ClipperLib::pftNonZero);
    return floor;
}

std::vector<Line> lines_of(const std::vector<Vec3>& ends) {
    std::vector<Line> lines;
    for (std::size_t i = 0; i < ends.size(); i += 2) {
        lines.push_back({{ends[i].x, ends[i].y}, {ends[i + 1].x, ends[i + 1].y}});
    }
    return lines;
}

double distance_to(const std::vector<Line>& lines, Vec2 point) {
    double least = infinity;
    for (const auto& [a, b] : lines)
        least = min_of(least, length_squared(nearest_on_segment(point, a, b) - point));
    return std::sqrt(least);
}

bool is_floor(const ClipperLib::Paths& floor, Vec2 point) {
    const ClipperLib::IntPoint at = to_clipper({{point.x, point.y}})[0];
    const auto is_round = [&](const ClipperLib::Path& path) {
        return ClipperLib::PointInPolygon(at, path) != 0;
    };
    return std::count_if(floor.begin(), floor.end(), is_round) % 2 == 1;
}

/// How far a line gets before it clearly crosses a wall, as a share of its length.
double first_crossing(const std::vector<Line>& walls, Line line, double slack) {
    double first = 1;
    const auto [from, to] = line;
    for (const auto& [a, b] : walls) {
        const double reach = slack * distance(from, to);
        if (side(from, to, a) >= -reach || side(from, to, b) <= reach) continue;
        const double depth = slack * distance(a, b);
        if (side(a, b, from) > depth && side(a, b, to) < -depth) {
            first = min_of(first, side(a, b, from) / (side(a, b, from) - side(a, b, to)));
        }
    }
    return first;
}

Vec2 random_point(Random& random, const LevelDef& def) {
    return {random.between(-1, def.bounds->high.x + 1), random.between(-1, def.bounds->high.y + 1)};
}

/// At a vertex, on an edge or inside a polygon, equally often.
Place random_place(Random& random, const Mesh& mesh) {
    const auto polygon = static_cast<Index>(random.next() % mesh.polygons.size());
    const MeshPolygon& shape = mesh.polygons[polygon];
    const EdgeOf at{
        polygon, shape.first_edge + static_cast<Index>(random.next() % (shape.end_edge - shape.first_edge))};
    Vec2 point = start_of(mesh, at);
    const auto kind = random.next() % 3;
    if (kind > 0) point += (end_of(mesh, at) - point) * random.uniform();
    if (kind > 1) point += (end_of(mesh, next_of(mesh, at)) - point) * random.uniform();
    return {point, polygon};
}

bool is_on_mesh(const Mesh& mesh, Place place) {
    return distance(nearest_in_polygon(mesh, place.polygon, place.point), place.point) <=
           mesh.lattice_step * 1e-5;
}

TEST(RandomLevels, FloorAgreesWithClipper) {
    for (std::uint64_t seed = 0; seed < 4 * seeds; ++seed) {
        const LevelDef def = random_level(seed);
        const Level level = built(def);
        ASSERT_TRUE(is_sound(*mesh_of(level))) << "seed " << seed;
        double area = 0;
        for (const auto& path : true_floor(def)) area += ClipperLib::Area(path) / square(clipper_scale);
        EXPECT_NEAR(level.walkable_area(), area, area * 1e-5) << "seed " << seed;
    }
}

TEST(RandomLevels, BodiesStandExactlyWhereTheyFit) {
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        const LevelDef def = random_level(seed);
        const Level level = built(def);
        const ClipperLib::Paths floor = true_floor(def);
        const std::vector<Line> walls = lines_of(level.wall_lines());
        Random random{seed};
        for (const float clearance : {0.f, 0.05f, 0.5f, 1.f, 2.5f}) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", clearance " << clearance);
            const auto mesh = mesh_of(level, {clearance});
            ASSERT_TRUE(is_sound(*mesh));
            for (int i = 0; i < 100; ++i) {
                const Vec2 point = random_point(random, def);
                const double room = is_floor(floor, point) ? distance_to(walls, point) : -1;
                if (locate(*mesh, point, 0)) {
                    ASSERT_GE(room, clearance * 0.995);
                } else {
                    ASSERT_LE(room, clearance * 1.083);
                }
                if (mesh->polygons.empty()) continue;
                ASSERT_GE(distance_to(walls, random_place(random, *mesh).point), clearance * 0.995);
            }
        }
    }
}

TEST(RandomLevels, NearestPlaceIsTheNearestOfAllPolygons) {
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        const LevelDef def = random_level(seed);
        const auto mesh = mesh_of(built(def), {0.2f});
        Random random{seed};
        for (int i = 0; i < 30; ++i) {
            const Vec2 point = random_point(random, def);
            const Index region = i % 2 == 0 ? none : mesh->region_of(random_place(random, *mesh));
            double least = infinity;
            for (Index polygon = 0; polygon < count(mesh->polygons); ++polygon) {
                if (region != none && mesh->region_of(polygon) != region) continue;
                least = min_of(least, distance(nearest_in_polygon(*mesh, polygon, point), point));
            }
            ASSERT_NEAR(distance(nearest_place(*mesh, point, 0, region)->point, point), least, 1e-9) << seed;
        }
    }
}

TEST(RandomLevels, RaysStopAtTheFirstWallAndNowhereElse) {
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        const float clearance = seed % 2 == 0 ? 0.25f : 0;
        LevelDef def = random_level(seed / 2);
        if (seed % 5 < 2) {
            def.fences.assign(def.walls.begin(), def.walls.begin() + count(def.walls) / 2);
            def.walls.erase(def.walls.begin(), def.walls.begin() + count(def.fences));
        }
        const Level level = built(def);
        const auto mesh = mesh_of(level, {clearance});
        const std::vector<Line> walls = lines_of(level.wall_lines({clearance}));
        const double slack = mesh->lattice_step / 8;
        Random random{seed};
        for (int i = 0; i < 300; ++i) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", ray " << i);
            const Place from = random_place(random, *mesh);
            const Place to = random_place(random, *mesh);
            const Ray ray = cast_ray(*mesh, from, to.point);
            ASSERT_TRUE(is_on_mesh(*mesh, ray.end));
            ASSERT_EQ(mesh->region_of(ray.end), mesh->region_of(from));
            ASSERT_EQ(first_crossing(walls, {from.point, ray.end.point}, slack), 1);
            ASSERT_LE(distance_to({{from.point, to.point}}, ray.end.point), slack);
            ASSERT_EQ(is_clear(*mesh, from, to), is_clear(*mesh, to, from));
            if (ray.wall == none) {
                ASSERT_LE(distance(ray.end.point, to.point), slack);
            } else {
                ASSERT_LE(distance_to(walls, ray.end.point), slack);
                ASSERT_LT(dot(ray.normal, to.point - from.point), 0);
            }
        }
    }
}

TEST(RandomLevels, BodiesWalkAlongEveryWallAndThroughItsCorners) {
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        const auto mesh = mesh_of(built(random_level(seed)), {seed % 2 == 0 ? 0.3f : 0});
        Random random{seed};
        for (const Corner& corner : mesh->corners) {
            // From the far end of one wall, past the corner, in uneven steps that pile up rounding.
            Place place = cast_ray(*mesh, place_of(corner), corner.point + corner.wall_behind).end;
            for (const Vec2 goal : {corner.point, corner.point + corner.wall_ahead}) {
                for (int step = 0; step < 4; ++step) {
                    const double share = step == 3 ? 1 : random.uniform();
                    const Ray ray = cast_ray(*mesh, place, place.point + (goal - place.point) * share);
                    ASSERT_EQ(ray.wall, none) << "seed " << seed;
                    place = ray.end;
                }
                ASSERT_LE(distance(place.point, goal), mesh->lattice_step / 8) << "seed " << seed;
            }
        }
    }
}

TEST(RandomLevels, SlidingStaysOnTheMesh) {
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        const auto mesh = mesh_of(built(random_level(seed)), {seed % 2 == 0 ? 0.3f : 0});
        Random random{seed};
        for (int walk = 0; walk < 60; ++walk) {
            Place place = random_place(random, *mesh);
            const double heading = walk % 2 == 0 ? random.between(0, full_turn) : (walk - 1) * half_turn / 8;
            const Vec2 move = direction_at(heading) * std::pow(10, random.between(-7, 1));
            for (int step = 0; step < 30; ++step) {
                SCOPED_TRACE(testing::Message() << "seed " << seed << ", walk " << walk << ", step " << step);
                const Place next = slide(*mesh, place, place.point + move);
                const double slack = mesh->lattice_step / 16;
                ASSERT_TRUE(is_on_mesh(*mesh, next));
                ASSERT_EQ(mesh->region_of(next), mesh->region_of(place));
                ASSERT_LE(distance(next.point, place.point), length(move) + slack);
                ASSERT_GE(dot(next.point - place.point, unit(move)), -slack);
                ASSERT_TRUE(is_on_mesh(
                    *mesh, {next.point + unit(move) * room_in_polygon(*mesh, next), next.polygon}));
                place = next;
            }
            const Place snapped = snap_to_lattice(*mesh, place);
            ASSERT_TRUE(holds(*mesh, snapped.polygon, snapped.point));
            ASSERT_EQ(round_to_lattice(snapped.point / mesh->lattice_step) * mesh->lattice_step,
                      snapped.point);
            ASSERT_LE(distance(snapped.point, place.point), 100 * mesh->lattice_step);
        }
    }
}

TEST(RandomLevels, ScalingByAPowerOfTwoScalesTheMesh) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const LevelDef def = random_level(seed);
        LevelDef large = def;
        large.bounds->high = def.bounds->high * 64;
        for (Outline& wall : large.walls) {
            for (Vec3& point : wall) point = point * 64;
        }
        std::vector<Outline> expected = built(def).mesh_polygons({0.3f});
        for (Outline& polygon : expected) {
            for (Vec3& point : polygon) point = point * 64;
        }
        EXPECT_TRUE(built(large).mesh_polygons({0.3f * 64}) == expected) << "seed " << seed;
    }
}

TEST(RandomLevels, MendedMeshesEqualFreshOnes) {
    for (const std::uint64_t seed : {3, 7}) {
        LevelDef def = random_level(seed);
        def.links = {{{1, 1}, {60, 60}}, {{30, 5}, {5, 30}, false}};
        const Level plain = built(def);
        Level level = plain;
        std::vector<Area> doors;
        Random random{seed};
        for (int change = 0; change < 6; ++change) {
            if (change % 3 == 2) {
                doors.erase(doors.begin());
            } else {
                doors.push_back({random_outline(random, random_point(random, def), 4, change % 2 == 0)});
            }
            level = Terrain::with_areas(level, doors);
            const Level fresh = Terrain::with_areas(plain, doors);
            for (const float clearance : {0.3f, 2.f}) {
                ASSERT_TRUE(bytes_of(*mesh_of(level, {clearance})) == bytes_of(*mesh_of(fresh, {clearance})))
                    << "seed " << seed << ", change " << change;
            }
            ASSERT_TRUE(bytes_of(*mesh_of(level)) ==
                        bytes_of(*mesh_of(Terrain::with_areas(built(def), doors))));
        }
    }
}

/// Uneven triangles with holes among them, as the flat floors of one level and twice over, 50 apart in
/// height, as the surfaces of another.
std::pair<LevelDef, LevelDef> random_hills(std::uint64_t seed) {
    constexpr int size = 15;
    Random random{seed};
    std::pair<LevelDef, LevelDef> defs;
    const Vec2 turn = direction_at(seed % 2 == 0 ? 0 : random.uniform());
    const double jitter = seed % 3 == 0 ? 0 : 0.24;
    std::vector<Vec3> points;
    for (int i = 0; i < square(size); ++i) {
        const int row = i / size;
        const Vec2 at{i % size + random.between(-jitter, jitter), row + random.between(-jitter, jitter)};
        points.push_back(lift(rotate(at, turn), random.between(0, 2), Up::z));
    }
    for (int i = 0; i + size + 1 < count(points); ++i) {
        for (const int third : {i + 1, i + size}) {
            if (i % size == size - 1 || random.next() % 16 == 0) continue;
            Outline triangle{points[i], points[i + size + 1], points[third]};
            defs.first.floors.push_back(triangle);
            defs.second.surfaces.push_back(triangle);
            for (Vec3& point : triangle) point = {point.y, point.x, point.z + 50};
            defs.second.surfaces.push_back(triangle);
        }
    }
    return defs;
}

TEST(RandomLevels, HillsOverEachOtherHaveTheGroundOfTheirFlatPlan) {
    for (std::uint64_t seed = 0; seed < seeds / 4; ++seed) {
        const auto [flat_def, hilly_def] = random_hills(seed);
        const Level flat = built(flat_def);
        const Level hilly = built(hilly_def);
        EXPECT_EQ(hilly.region_count(), 2 * flat.region_count()) << "seed " << seed;
        for (const float clearance : {0.f, 0.2f}) {
            ASSERT_TRUE(is_sound(*mesh_of(hilly, {clearance}))) << "seed " << seed;
            // A crack in one edge would cost a body at least a circle of its radius, 0.125.
            EXPECT_NEAR(hilly.walkable_area({clearance}), 2 * flat.walkable_area({clearance}), 0.01)
                << "seed " << seed;
        }
        for (const Outline& surface : hilly_def.surfaces) {
            const Vec3 inside = surface[0] * 0.5f + surface[1] * 0.3f + surface[2] * 0.2f;
            ASSERT_NEAR(hilly.nearest_walkable(inside + Vec3{0, 0, 0.01})->z, inside.z, 1e-3)
                << "seed " << seed;
        }
    }
}

/// Mostly within a few lattice steps of a few values, so that nearly everything nearly touches.
Outline awkward_outline(Random& random, std::size_t corners) {
    const auto coordinate = [&] {
        if (random.next() % 40 == 0) return random.between(-1e9, 1e9);
        if (random.next() % 8 == 0) return random.between(0, 8);
        return static_cast<double>(random.next() % 5 * 2) + std::floor(random.between(-4, 5)) * 0x1p-21;
    };
    Outline outline(corners);
    for (Vec3& point : outline) point = {coordinate(), coordinate(), random.next() % 4 / 3};
    return outline;
}

LevelDef awkward_level(std::uint64_t seed) {
    Random random{seed};
    LevelDef def;
    for (int i = 0; i < (seed % 8 < 2 ? 40 : 4); ++i) {
        if (i < 2) def.walls.push_back(awkward_outline(random, 3));
        def.fences.push_back(awkward_outline(random, 3));
        def.areas.push_back({awkward_outline(random, 5), static_cast<Blocks>(i < 2 ? 5 : 0)});
        const Outline ends = awkward_outline(random, 2);
        def.links.push_back({ends[0], ends[1], i % 2 == 0});
        for (int j = 0; j < 3; ++j) {
            Outline floor = awkward_outline(random, 3);
            for (Vec3& point : floor) point = {clamp(point.x, -1, 8), clamp(point.y, -1, 8), point.z};
            (seed % 4 == 2 ? def.surfaces : def.floors).push_back(floor);
        }
    }
    return def;
}

TEST(RandomLevels, NearMissesStillGiveSoundMeshes) {
    std::uint64_t built_count = 0;
    constexpr std::uint64_t first_seed = 460;  // 469 has a fence whose tip is in line with a diagonal.
    for (std::uint64_t seed = first_seed; seed < first_seed + seeds / 2; ++seed) {
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        const Result<Level> level = Level::build(awkward_level(seed));
        if (level.status == Status::no_floor) continue;
        ASSERT_EQ(level.status, Status::ok);
        ++built_count;
        Random random{seed};
        for (const float clearance : {0.f, 4e-6f, 0.1f}) {
            const auto mesh = mesh_of(*level, {clearance});
            ASSERT_TRUE(is_sound(*mesh));
            for (int i = 0; i < 100 && !mesh->polygons.empty(); ++i) {
                const Place from = random_place(random, *mesh);
                const Place end = slide(*mesh, from, random_place(random, *mesh).point);
                ASSERT_TRUE(is_on_mesh(*mesh, end));
                ASSERT_EQ(mesh->region_of(end), mesh->region_of(from));
                const Place snapped = snap_to_lattice(*mesh, end);
                ASSERT_TRUE(holds(*mesh, snapped.polygon, snapped.point));
            }
        }
    }
    EXPECT_GT(built_count, seeds / 4);
}

/// Walls are laid over a level one by one, and built into another from the start.
void expect_same_ground_either_way(const LevelDef& def, std::span<const Area> walls,
                                   std::span<const float> clearances) {
    Level level = built(def);
    LevelDef whole = def;
    for (const Area& wall : walls) {
        level = Terrain::with_area_replaced(level, nullptr, &wall);
        whole.areas.push_back(wall);
        for (const float clearance : clearances) ASSERT_TRUE(is_sound(*mesh_of(level, {clearance})));
    }
    const Level at_once = Terrain::with_areas(built(def), walls);
    const Level fresh = built(whole);
    for (const float clearance : clearances) {
        SCOPED_TRACE(testing::Message() << "clearance " << clearance);
        EXPECT_TRUE(bytes_of(*mesh_of(level, {clearance})) == bytes_of(*mesh_of(at_once, {clearance})));
        EXPECT_NEAR(level.walkable_area({clearance}), fresh.walkable_area({clearance}), 1e-3);
        EXPECT_EQ(level.region_count({clearance}), fresh.region_count({clearance}));
    }
}

TEST(RandomLevels, RepairedTilesHaveTheGroundOfFreshOnes) {
    for (std::uint64_t seed = 0; seed < seeds / 2; ++seed) {
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        Random random{seed};
        const bool is_hilly = seed % 4 == 2;
        LevelDef def = is_hilly ? random_hills(seed / 4).second : random_level(seed / 2 * 2 + 1);
        const double side = is_hilly ? 14 : def.bounds->high.x;
        const auto anywhere = [&] { return Vec2{random.between(0, side), random.between(0, side)}; };
        for (int i = 0; seed % 4 == 0 && i < 6; ++i)
            def.fences.push_back(random_outline(random, anywhere(), 2, i % 2 == 0));
        std::vector<Area> walls;
        for (int i = 0; i < (side > 16 ? 12 : 3); ++i)
            walls.push_back({random_outline(random, anywhere(), 1, seed % 3 != 0)});
        expect_same_ground_either_way(def, walls, std::array{0.f, 0.15f, 0.5f});
    }
}

TEST(RandomLevels, ATileThatOutgrowsItsRoomMovesOnlyAFewOthers) {
    LevelDef def{.grid = {.width = 128, .height = 128}};
    Random random{1};
    for (int cell = 0; cell < 128 * 128; ++cell) def.grid.solid.push_back(random.next() % 20 == 0 ? 1 : 0);
    std::vector<Area> posts;
    for (int i = 0; i < 150; ++i) {
        const Vec2 at{random.between(34, 62), random.between(2, 30)};
        posts.push_back({rectangle(at.x, at.y, at.x + 0.2, at.y + 0.2)});
    }
    expect_same_ground_either_way(def, posts, std::array{0.f});

    const Level level = built(def);
    const auto few = mesh_of(Terrain::with_areas(level, std::span(posts).first(1)));
    const auto many = mesh_of(Terrain::with_areas(level, posts));
    const auto number_at = [](const Mesh& mesh, Vec2 point) {
        return nearest_place(mesh, point, 0)->polygon;
    };
    EXPECT_NE(number_at(*few, {80, 16}), number_at(*many, {80, 16}));
    EXPECT_EQ(number_at(*few, {112, 112}), number_at(*many, {112, 112}));
    const Level back = Terrain::with_areas(Terrain::with_areas(level, posts), std::span(posts).first(1));
    EXPECT_TRUE(bytes_of(*mesh_of(back)) == bytes_of(*few));
}

TEST(PublicMaps, MeshesCoverExactlyTheOpenCells) {
    SKIP_WITHOUT_SHARED_FILES();
    for (const auto& file : std::filesystem::directory_iterator(shared_file("maps"))) {
        if (file.path().extension() != ".map") continue;
        SCOPED_TRACE(file.path().filename().string());
        const Grid grid = read_grid(file.path());
        const Level level = built({.grid = grid});
        EXPECT_EQ(level.walkable_area(), std::count(grid.solid.begin(), grid.solid.end(), 0));
        EXPECT_TRUE(is_sound(*mesh_of(level)));
        EXPECT_TRUE(is_sound(*mesh_of(level, {0.3f})));
        EXPECT_EQ(level.region_count({0.3f}), level.region_count());
    }
}

}  // namespace
}  // namespace harrier::detail
