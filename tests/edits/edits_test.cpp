// Walls, doors and mud that come and go while a world runs.

#include <random>

#include "level/terrain.hpp"
#include "mesh/mesh_flaws.hpp"
#include "mesh/mesh_index.hpp"
#include "snapshot/validate.hpp"
#include "support/stage.hpp"

using namespace harrier;

namespace {

constexpr float body = 0.3f;

/// Some 25 tiles at 96 across. The first rows and columns are clear.
Grid pillars(int side) {
    std::mt19937 random(1);
    Grid grid{.width = side, .height = side};
    for (int cell = 0; cell < side * side; ++cell)
        grid.solid.push_back(random() % 9 == 0 && cell % side > 2 && cell / side > 2 ? 1 : 0);
    return grid;
}

Vec3 anywhere(std::mt19937& random, int side) {
    return {random() % (side * 4) / 4.0, random() % (side * 4) / 4.0};
}

/// Adds, opens, shuts, moves and removes walls, and knows which stand.
struct Builder {
    struct Wall {
        AreaId id;
        Area area;
        bool is_open = false;
    };

    std::mt19937 random;
    int side = 0;
    bool lays_mud = false;
    std::vector<Wall> walls{};

    Area any_area() {
        const Vec3 corner = anywhere(random, side);
        const Vec3 size{1 + random() % (random() % 4 == 0 ? 40 : 3), 0.25 + random() % 3};
        Area area{rectangle(corner, corner + (random() % 2 == 0 ? size : Vec3{size.y, size.x}))};
        if (random() % 3 == 0) area.outline.pop_back();
        if (lays_mud && random() % 4 == 0) area = {area.outline, Blocks::nothing, 0.5f};
        return area;
    }

    void edit(World& world) {
        const Area area = any_area();
        const std::size_t choice = walls.empty() ? 0 : random() % 6;
        if (choice < 3) {
            if (const Result<AreaId> id = world.add_area(area)) walls.push_back({*id, area});
            return;
        }
        const auto wall = walls.begin() + static_cast<long>(random() % walls.size());
        if (choice == 3 && world.set_open(wall->id, !wall->is_open) == Status::ok)
            wall->is_open = !wall->is_open;
        if (choice == 4 && world.change_area(wall->id, area) == Status::ok) wall->area = area;
        if (choice == 5 && world.remove_area(wall->id) == Status::ok) walls.erase(wall);
    }
};

void expect_same_paths(const Level& edited, const Level& fresh, std::mt19937& random, int side) {
    for (int query = 0; query < 12; ++query) {
        const Walker walker{query % 2 == 0 ? body : 0};
        const Vec3 from = anywhere(random, side) + Vec3{0.11, 0.07};
        const Vec3 to = anywhere(random, side) + Vec3{0.11, 0.07};
        const Path found = edited.find_path(from, to, walker);
        const Path right = fresh.find_path(from, to, walker);
        ASSERT_EQ(found.status, right.status);
        ASSERT_NEAR(found.length, right.length, 1e-3);
    }
    ASSERT_EQ(edited.region_count({body}), fresh.region_count({body}));
    ASSERT_NEAR(edited.walkable_area({body}), fresh.walkable_area({body}), 0.01);
}

/// Two rooms, with a door at x = 9.5 and ways round the wall's ends.
struct Gatehouse : Stage {
    AreaId door;

    explicit Gatehouse(std::int64_t budget = 100'000)
        : Stage({.level = yard({box(9, 10, -8, -1), box(9, 10, 1, 8)}), .work_budget = budget}),
          door(*world.add_area({box(9, 10, -1, 1)})) {
        world.set_open(door, true);
    }
};

}  // namespace

TEST(Edits, RandomOnesGiveThePathsOfALevelBuiltAfresh) {
    constexpr int side = 96;
    const Level level = built({.grid = pillars(side)});
    Stage stage({.level = level});
    stage.add({.position = {1, 1}, .radius = body});
    Builder builder{std::mt19937(2), side};
    for (int round = 0; round < 16; ++round) {
        for (int step = 0; step < 3; ++step) {
            for (std::size_t edits = 1 + builder.random() % 4; edits > 0; --edits) builder.edit(stage.world);
            if (step < 2) stage.run(stage.tick);
            const auto mesh = detail::Terrain::of(stage.world.level()).mesh({body});
            ASSERT_STREQ(detail::validate(*mesh), nullptr);
        }
        LevelDef def = level.definition();
        for (const Builder::Wall& wall : builder.walls) {
            if (!wall.is_open) def.areas.push_back(wall.area);
        }
        ASSERT_NO_FATAL_FAILURE(expect_same_paths(stage.world.level(), built(def), builder.random, side))
            << round;
    }
}

TEST(Edits, APlainLevelThatFillsWithWallsKeepsItsPathsAndRollsBack) {
    constexpr int side = 96;
    for (const Level& level : {built({.bounds = Bounds{{0, 0}, {side, side}}}), Level{}}) {
        Stage stage({.level = level});
        const AgentId prey = stage.add({.position = {1, 1}, .radius = body}, GoTo{{side - 1, side - 1}});
        for (int i = 0; i < 8; ++i)
            stage.add({.position = {side - 1, 10 * i + 1}, .radius = body}, Chase{prey});
        const auto tiles = [&] {
            return detail::Terrain::of(stage.world.level()).mesh({})->index->tiles.size();
        };
        std::mt19937 random(3);
        std::vector<AreaId> ids;
        std::vector<Area> walls;
        for (int round = 0; round < 12; ++round) {
            std::vector<std::uint8_t> snapshot;
            stage.world.save(snapshot);
            Stage other({.level = level});
            ASSERT_EQ(other.world.restore(snapshot), Status::ok);
            for (int i = 0; i < 30; ++i) {
                const Vec3 corner = anywhere(random, side - 8) + Vec3{3, 3};
                walls.push_back({rectangle(corner, corner + Vec3{1, 1})});
                ids.push_back(*stage.world.add_area(walls.back()));
                ASSERT_EQ(*other.world.add_area(walls.back()), ids.back());
            }
            for (Stage* each : {&stage, &other}) each->run(0.1);
            ASSERT_EQ(other.world.hash(), stage.world.hash()) << round;
        }
        EXPECT_GE(tiles(), 9);
        LevelDef def = stage.world.level().definition();
        def.areas = walls;
        ASSERT_NO_FATAL_FAILURE(expect_same_paths(stage.world.level(), built(def), random, side));
        for (const AreaId id : ids) ASSERT_EQ(stage.world.remove_area(id), Status::ok);
        stage.run(0.1);
        EXPECT_LE(tiles(), 4);
    }
}

TEST(Edits, RollBackWithTheSameBits) {
    constexpr int side = 96;
    const LevelDef def{.grid = pillars(side), .links = {{{1, 40}, {40, 1}}}};
    for (const bool lays_mud : {false, true}) {
        const WorldDef world{.level = built(def), .work_budget = 4000};
        Stage first(world);
        Builder builder{std::mt19937(3), side, lays_mud};
        const AgentId prey = first.add({.position = {1, 1}, .radius = body, .speed = 6}, GoTo{{90, 2}});
        for (int i = 0; i < 30; ++i) {
            const Order order = i < 20 ? Order(Chase{prey}) : GoTo{anywhere(builder.random, side)};
            first.add({.position = anywhere(builder.random, side), .radius = body}, order);
        }
        const auto play = [](Stage& stage, Builder& own) {
            for (int step = 0; step < 8; ++step) {
                stage.run(stage.tick);
                if (step % 3 == 1) own.edit(stage.world);
            }
        };
        for (int round = 0; round < (lays_mud ? 4 : 12); ++round) {
            std::vector<std::uint8_t> snapshot;
            first.world.save(snapshot);
            const std::uint64_t saved = first.world.hash();
            const Builder then = builder;
            play(first, builder);
            ASSERT_STREQ(detail::validate(first.world), nullptr);
            const std::uint64_t played = first.world.hash();
            Stage other(world);
            for (Stage* stage : {&other, &first}) {
                ASSERT_EQ(stage->world.restore(snapshot), Status::ok) << round;
                ASSERT_EQ(stage->world.hash(), saved) << round;
                Builder again = then;
                play(*stage, again);
                ASSERT_EQ(stage->world.hash(), played) << round;
            }
        }
    }
}

TEST(Edits, AreSeenAtOnceThoughTheyWaitToBeMended) {
    Stage stage({.level = yard({})});
    const AgentId west = stage.add({-10, 0}, 4), east = stage.add({10, 0}, 4);
    ASSERT_TRUE(stage.world.add_area({box(-1, 1, -60, 60)}));
    EXPECT_FALSE(*stage.world.can_see(west, east));
    EXPECT_TRUE(stage.world.cast_ray({-10, 0}, {10, 0}).blocked);
    EXPECT_EQ(stage.world.level().region_count(), 2);
    EXPECT_NEAR(stage.at(stage.add({0.5, 0}, 4)).x, 1.25, 0.01);
    ASSERT_TRUE(stage.world.add_area({box(20, 22, -5, 5)}));
    ASSERT_EQ(stage.world.teleport(east, {20.5, 0}), Status::ok);
    EXPECT_NEAR(stage.at(east).x, 19.75, 0.01);
}

TEST(Edits, D5_ADoorThatSwingsStarvesNoSearch) {
    constexpr int side = 96;
    const Level level = built({.grid = pillars(side)});
    // One flood, and each long search, takes many swings at this budget.
    const auto seconds_to_set_off = [&](int agents, bool share_goal, std::optional<Vec3> door_at) {
        Stage stage({.level = level, .work_budget = share_goal ? 2000 : 1000});
        const AreaId door =
            door_at ? *stage.world.add_area({rectangle(*door_at, *door_at + Vec3{1, 1})}) : AreaId{};
        std::mt19937 random(4);
        std::vector<AgentId> waiting;
        for (int i = 0; i < agents; ++i) {
            const Vec3 start = anywhere(random, side / 2) + Vec3{side / 2, side / 2};
            waiting.push_back(
                stage.add({.position = start, .radius = body}, GoTo{{1, share_goal ? 1 : 1 + i}}));
        }
        for (int step = 0; step < 1200 && !waiting.empty(); ++step) {
            if (door && step % 3 == 0) stage.world.set_open(door, step % 2 == 0);
            stage.run(stage.tick);
            std::erase_if(waiting, [&](AgentId agent) { return stage.velocity(agent) != Vec3{}; });
        }
        return stage.world.time();
    };
    for (const bool share_goal : {true, false}) {
        const int agents = share_goal ? 40 : 5;
        const double undisturbed = seconds_to_set_off(agents, share_goal, {});
        EXPECT_GT(undisturbed, 0.2);
        EXPECT_LT(seconds_to_set_off(agents, share_goal, Vec3{95, 0}), 1.1 * undisturbed + 0.05)
            << share_goal;
        // One beside the goal has the ways near it found again on every swing.
        EXPECT_LT(seconds_to_set_off(agents, share_goal, Vec3{8, 0}), 4 * undisturbed) << share_goal;
    }
}

TEST(Edits, FarAwayCostAWayNoSearch) {
    Stage stage({.level = built({.grid = pillars(96)})});
    const AgentId walker = stage.add({.position = {5, 5}, .radius = body}, GoTo{{25, 25}});
    stage.run(0.5);
    const std::int64_t searches = stage.world.stats().path_searches;
    ASSERT_TRUE(stage.world.add_area({box(90, 92, 90, 92)}));
    stage.run(0.5, [&] { ASSERT_NE(stage.velocity(walker), Vec3{}); });
    EXPECT_EQ(stage.world.stats().path_searches, searches);
    ASSERT_TRUE(stage.world.add_area({box(12, 24, 18, 19)}));
    stage.run(0.1);
    EXPECT_EQ(stage.world.stats().path_searches, searches + 1);
}

TEST(Edits, C14_AHordeTurnsFromADoorThatShutsAndBackWhenItOpens) {
    Gatehouse stage;
    std::vector<AgentId> horde;
    for (int i = 0; i < 10; ++i) horde.push_back(stage.add({0, 0.05 * i}, 4, GoTo{{20, 0}, 0.25f}));
    stage.run(1);
    ASSERT_EQ(stage.world.stats().fields, 1);
    ASSERT_EQ(stage.world.set_open(stage.door, false), Status::ok);
    stage.run(0.25);
    for (const AgentId agent : horde) EXPECT_GT(std::abs(stage.velocity(agent).y), 3);
    ASSERT_EQ(stage.world.set_open(stage.door, true), Status::ok);
    stage.run(0.45);
    for (const AgentId agent : horde) EXPECT_GT(stage.velocity(agent).x, 3.5);
}

TEST(Edits, AFieldServesUntilItIsMendedButNeverThroughAWall) {
    Stage stage({.level = built({.grid = pillars(96)}), .work_budget = 5000});
    std::vector<AgentId> horde;
    for (int i = 0; i < 50; ++i)
        horde.push_back(stage.add({.position = {90, 80 + i % 10}, .radius = body}, GoTo{{1, 1}}));
    stage.run(2);
    ASSERT_EQ(stage.world.stats().fields, 1);
    ASSERT_TRUE(stage.world.add_area({box(0, 60, 20, 21)}));
    std::vector<Vec3> route;
    stage.run(3, [&] {
        for (const AgentId agent : horde) ASSERT_NE(stage.velocity(agent), Vec3{});
        stage.world.read_route(horde[0], route);
        for (std::size_t i = 1; i < route.size(); ++i)
            ASSERT_TRUE(stage.world.level().can_see(route[i - 1], route[i]));
    });
    EXPECT_EQ(route.back(), (Vec3{1, 1}));
}

TEST(Edits, AWallThatPartsAHordeLeavesEachSideItsOwnGoal) {
    Stage stage({.level = yard({})});
    std::vector<AgentId> horde;
    for (int i = 0; i < 14; ++i) horde.push_back(stage.add({i < 7 ? -10 : 5, i}, 4, GoTo{{20, 0}}));
    stage.run(0.5);
    const AreaId wall = *stage.world.add_area({box(-1, 1, -60, 60)});
    stage.run(5, [&] { ASSERT_STREQ(detail::validate(stage.world), nullptr); });
    EXPECT_EQ(stage.all(EventKind::unreachable).size(), 7U);
    EXPECT_EQ(stage.all(EventKind::arrived).size(), 7U);
    ASSERT_EQ(stage.world.remove_area(wall), Status::ok);
    stage.run(6, [&] { ASSERT_STREQ(detail::validate(stage.world), nullptr); });
    EXPECT_EQ(stage.all(EventKind::arrived).size(), 14U);
}
