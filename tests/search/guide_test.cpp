// Levels large enough for landmarks. A flood, which uses no guide, gives the answers.
#include "search/guide.hpp"

#include <harrier/world.hpp>

#include "mesh/mesh_index.hpp"
#include "search/flood.hpp"
#include "search/levels.hpp"

namespace harrier::detail {
namespace {

constexpr int level_size = 64;
constexpr Index seed_count = 8;

Vec3 any_cell(Random& random) { return {below(random, level_size) + 0.5, below(random, level_size) + 0.5}; }

/// Dense enough that ways wind, and that some ground is cut off.
LevelDef thicket(Random& random) {
    LevelDef def = pillars(random, level_size, 0.27);
    for (int fences = 0; fences < 6; ++fences) {
        const Vec3 start = any_cell(random) + Vec3{0.5, 0.5};
        def.fences.push_back({start, start + (fences % 2 == 0 ? Vec3{9, 0} : Vec3{0, 9})});
    }
    return def;
}

Area any_wall(Random& random) {
    const Vec3 low = any_cell(random);
    return {.outline = box(low.x, low.y, low.x + random.between(0.1, 3), low.y + 1.2)};
}

Walker any_walker(Random& random) { return {.clearance = 0.15f * static_cast<float>(below(random, 3))}; }

Guidance guidance_on(const Level& level, Walker walker) {
    return guidance_for(*Terrain::of(level).mesh(key_for_ways(walker)));
}

void expect_shortest_paths(const Level& level, Walker walker, Random& random) {
    const std::shared_ptr<const Mesh> mesh = Terrain::of(level).mesh(key_for_ways(walker));
    const auto somewhere = [&] {
        for (;;) {
            const Vec3 point{random.between(0, level_size), random.between(0, level_size)};
            if (const auto place = locate(*mesh, {point.x, point.y}, 0)) return *place;
        }
    };
    Flood flood;
    for (int goals = 0; goals < 6; ++goals) {
        const Source goal{somewhere()};
        flood.begin(*mesh, {&goal, 1});
        flood.advance(infinity, no_limit);
        for (int starts = 0; starts < 30; ++starts) {
            const Place start = somewhere();
            const std::optional<Lead> lead = flood.look_up(start);
            const Path path = level.find_path({start.point.x, start.point.y},
                                              {goal.place.point.x, goal.place.point.y}, walker);
            ASSERT_EQ(path.status, lead ? Status::ok : Status::unreachable);
            ASSERT_NEAR(path.length, lead ? lead->distance : 0, 2e-4);
        }
    }
}

void for_seeds(const std::function<void(Random&)>& check) {
    for (std::uint64_t seed = 0; seed < seed_count && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        Random random{seed};
        check(random);
    }
}

TEST(Guides, AreReadyForBodiesAndNotMadeWhereNoPathWouldUseThem) {
    const auto has_guide = [](const Level& level, MeshKey key) {
        return Terrain::of(level).mesh(key)->index->guide_slot->guide != nullptr;
    };
    Random random{1};
    LevelDef def = thicket(random);
    const Level plain = *Level::build(def);
    EXPECT_TRUE(has_guide(plain, {0.3f}));
    EXPECT_FALSE(has_guide(plain, {}));
    World world({.level = plain});
    ASSERT_EQ(world.add_agent({.clearance = 0}).status, Status::ok);
    EXPECT_TRUE(has_guide(plain, {}));

    def.areas.push_back({.outline = box(1, 1, 5, 5), .blocks = Blocks::nothing, .cost = 2});
    EXPECT_FALSE(has_guide(*Level::build(def), {0.3f}));
}

TEST(GuidedPaths, AreShortestOnEveryIslandAndThroughLinks) {
    for_seeds([](Random& random) {
        LevelDef def = thicket(random);
        for (int links = below(random, 12); links > 0; --links) {
            Link link{.from = any_cell(random), .to = any_cell(random), .both_ways = below(random, 2) == 0};
            if (below(random, 2) == 0) link.cost = static_cast<float>(below(random, 8));
            def.links.push_back(link);
        }
        const Level level = built(def);
        const Walker walker = any_walker(random);
        ASSERT_NE(guidance_on(level, walker).landmarks, nullptr);
        expect_shortest_paths(level, walker, random);
    });
}

TEST(GuidedPaths, AreShortestAmongNewWalls) {
    for_seeds([](Random& random) {
        World world({.level = built(thicket(random))});
        for (int walls = 1 + below(random, 6); walls > 0; --walls)
            ASSERT_EQ(world.add_area(any_wall(random)).status, Status::ok);
        const Walker walker = any_walker(random);
        ASSERT_NE(guidance_on(world.level(), walker).landmarks, nullptr);
        expect_shortest_paths(world.level(), walker, random);
    });
}

TEST(GuidedPaths, KeepToTheirLinksAmongNewWalls) {
    for_seeds([](Random& random) {
        LevelDef def = thicket(random);
        for (int links = 0; links < 6; ++links)
            def.links.push_back(
                {.from = any_cell(random), .to = any_cell(random), .both_ways = false, .cost = 3});
        World world({.level = built(def)});
        ASSERT_EQ(world.add_area(any_wall(random)).status, Status::ok);
        expect_shortest_paths(world.level(), any_walker(random), random);
    });
}

TEST(GuidedPaths, TakeANewLink) {
    for_seeds([](Random& random) {
        World world({.level = built(thicket(random))});
        for (int links = 0; links < 6; ++links)
            (void)world.add_link({.from = any_cell(random), .to = any_cell(random), .cost = 1});
        expect_shortest_paths(world.level(), any_walker(random), random);
    });
}

TEST(GuidedPaths, GoWhereAWallWasBroken) {
    for_seeds([](Random& random) {
        LevelDef def = thicket(random);
        def.areas.push_back({.outline = box(20, 0, 21, level_size - 4), .breach = 5});
        World world({.level = built(def)});
        ASSERT_EQ(world.remove_area(*world.door_of_level(0)), Status::ok);
        expect_shortest_paths(world.level(), any_walker(random), random);
    });
}

TEST(GuidedPaths, DoNotDependOnWhatWasAskedBefore) {
    Random random{1};
    const LevelDef def = thicket(random);
    const Walker walker{.clearance = 0.3f};
    World used({.level = built(def)});
    std::vector<Area> walls;
    for (int edits = 0; edits < 5; ++edits) {
        World fresh({.level = built(def)});
        for (const Area& wall : walls) ASSERT_EQ(fresh.add_area(wall).status, Status::ok);
        for (int trips = 0; trips < 30; ++trips) {
            const Vec3 from = any_cell(random);
            const Vec3 to = any_cell(random);
            const Path first = fresh.level().find_path(from, to, walker);
            const Path later = used.level().find_path(from, to, walker);
            EXPECT_EQ(first.work, later.work);
            EXPECT_TRUE(std::ranges::equal(first.waypoints, later.waypoints, {}, &Waypoint::position,
                                           &Waypoint::position));
        }
        ASSERT_EQ(used.add_area(walls.emplace_back(any_wall(random))).status, Status::ok);
    }
}

}  // namespace
}  // namespace harrier::detail
