// Hordes that fan out, and spread over the ways that there are.

#include "horde.hpp"

using namespace harrier;

namespace {

constexpr int bodies = 360;

/// How many bodies could pass an opening at most in some time: packed tightly, and at full speed.
double capacity(double width, double beats) { return width * beats * 2 / std::sqrt(3.0); }

int count_where(const std::vector<Vec3>& crossings, bool (*is_so)(Vec3)) {
    return static_cast<int>(std::count_if(crossings.begin(), crossings.end(), is_so));
}

class Flow : public testing::TestWithParam<Breed> {};

INSTANTIATE_TEST_SUITE_P(
    Breeds, Flow,
    testing::Values(Breed{"Chasers"}, Breed{"Anticipating", Avoidance::anticipate, 1, 5, 30},
                    Breed{"InPixels", Avoidance::push, 24, 150, 90, Breed::Heads::to_point},
                    Breed{"OwnGoals", Avoidance::push, 0.8f, 3, 30, Breed::Heads::to_own_points}),
    testing::PrintToStringParamName());

TEST_P(Flow, K8_AHordeRoundsAWallsEndManyAbreast) {
    const Breed b = GetParam();
    const Level level =
        built({.bounds = Bounds{b.at(-60, -120), b.at(80, 80)}, .walls = {b.box(-0.5, 0.5, -120, 22)}});
    Horde horde(b, {.level = level}, bodies, b.at(40, -90));
    const std::vector<Vec3> crossings = horde.cross(200);
    constexpr double longest_walk = 45;
    EXPECT_LT(horde.beats(), longest_walk + bodies / capacity(3, 1)) << "no faster than three abreast";
    EXPECT_GT(count_where(crossings, [](Vec3 at) { return at.y > 25; }), bodies / 3);
    EXPECT_LE(horde.all(EventKind::stuck).size(), bodies / 100U);
}

TEST_P(Flow, K9_AHordeSpreadsOverTheDoors) {
    const Breed b = GetParam();
    Horde horde(b, {.level = built(two_doors(b))}, bodies, b.at(60, 0));
    const std::vector<Vec3> crossings = horde.cross(200);
    EXPECT_LT(capacity(2, horde.beats()), 0.8 * bodies) << "the narrow door alone could have done as well";
    EXPECT_GT(count_where(crossings, [](Vec3 at) { return at.y > 20; }), bodies / 2);
    EXPECT_GT(count_where(crossings, [](Vec3 at) { return at.y < 20; }), bodies / 10);
}

TEST_P(Flow, NobodyDithersBetweenDoors) {
    const Breed b = GetParam();
    Horde horde(b, {.level = built(two_doors(b))}, bodies, b.at(60, 0));
    // A turn counts once a body has gone back by a third of the way between the doors.
    struct Track {
        float farthest = 0;
        float sign = 0;
        int turns = 0;
    };
    std::vector<Track> tracks;
    for (const AgentId body : horde.bodies) tracks.push_back({horde.at(body).y / b.diameter});
    horde.run(120 * b.diameter / b.speed, [&] {
        for (int i = 0; i < bodies; ++i) {
            const Vec3 at = horde.at(horde.bodies[i]) / b.diameter;
            Track& track = tracks[i];
            const float gone = at.y - track.farthest;
            if (at.x < 0 && gone * track.sign > 0) {
                track.farthest = at.y;
            } else if (at.x < 0 && std::abs(gone) > 8) {
                track = {at.y, gone > 0 ? 1.f : -1.f, track.turns + (track.sign != 0 ? 1 : 0)};
            }
        }
    });
    for (const Track& track : tracks) EXPECT_LE(track.turns, 2);
}

TEST(Jams, ACrowdWhoseGoalsLieFarApartSpreadsOverTheDoors) {
    const Breed b{.tick_rate = 30};
    Horde horde(b, {.level = built(two_doors(b))}, bodies, b.at(60, 0));
    for (int i = 0; i < bodies; ++i)
        horde.world.order(horde.bodies[i], GoTo{b.at(40 + i * 7 % 31, i * 11 % 53 - 26), 2 * b.diameter});
    EXPECT_GE(horde.cross(220).size(), 0.95 * bodies);
}

TEST(Jams, AFarGoalCostsNoMoreThanANearOne) {
    const Breed b;
    const auto work_for = [&](double far_off) {
        LevelDef def = two_doors(b);
        def.bounds->high.x = b.at(far_off + 10, 0).x;
        Horde horde(b, {.level = built(def)}, bodies, b.at(far_off, 0));
        EXPECT_GT(count_where(horde.cross(200), [](Vec3 at) { return at.y > 20; }), bodies / 2);
        return static_cast<double>(horde.world.stats().search_work);
    };
    EXPECT_LT(work_for(5000), 1.5 * work_for(60));
}

TEST(Jams, AHordeTakesALinkWhenTheDoorIsJammed) {
    const Breed b;
    LevelDef def = two_doors(b);
    def.walls.push_back(b.box(-0.5, 0.5, 22, 32));
    def.links = {{.from = b.at(-2, 14), .to = b.at(2, 14), .both_ways = false, .cost = 30 * b.diameter}};
    Horde alone(b, {.level = built(def)}, 12, b.at(60, 0));
    alone.cross(100);
    EXPECT_TRUE(alone.all(EventKind::link_entered).empty());

    Horde horde(b, {.level = built(def)}, bodies, b.at(60, 0));
    horde.cross(150);
    EXPECT_GT(horde.all(EventKind::link_entered).size(), 20U);
}

TEST(Jams, AHordeTakesABridgeOverItsOwnJam) {
    // The ground narrows to a gate at x = 0. A ramp from the side leads to a deck that passes over that gate.
    const Breed b;
    const LevelDef def{.surfaces = {b.box(-40, -1, -25, 25),
                                    b.box(-1, 1, -1, 1),
                                    b.box(1, 80, -25, 25),
                                    b.box(-22, -12, 25, 33),
                                    {b.at(-12, 25), b.at(-4, 25, 6), b.at(-4, 33, 6), b.at(-12, 33)},
                                    b.box(-4, 4, -4, 33, 6),
                                    {b.at(4, 25, 6), b.at(12, 25), b.at(12, 33), b.at(4, 33, 6)},
                                    b.box(12, 22, 25, 33)}};
    Horde horde(b, {.level = built(def)}, bodies, b.at(60, 0));
    const std::vector<Vec3> crossings = horde.cross(300);
    EXPECT_LT(capacity(2, horde.beats()), bodies);
    EXPECT_GT(count_where(crossings, [](Vec3 at) { return at.z > 5; }), bodies / 3);
    EXPECT_EQ(count_where(crossings, [](Vec3 at) { return at.z > 5 && at.y < 20; }), 0);
}

TEST(Jams, AJamBehindAFenceOrOnAnotherFloorBendsNoWay) {
    const Breed b;
    const std::vector<Outline> floors{b.box(-40, -1, -25, 25), b.box(-1, 1, -1, 1), b.box(1, 80, -25, 25),
                                      b.box(-40, 80, -25, 25, 9)};
    LevelDef fenced = two_doors(b);
    fenced.fences = {{b.at(-0.5, -1), b.at(-3, -1), b.at(-3, -40)}};
    for (const bool is_upstairs : {true, false}) {
        Horde horde(b, {.level = built(is_upstairs ? LevelDef{.surfaces = floors} : fenced)}, bodies,
                    b.at(60, 0));
        horde.run(3);
        const Vec3 from = is_upstairs ? b.at(-15, 0, 9) : b.at(-2, -22);
        const Vec3 to = is_upstairs ? b.at(15, 0, 9) : b.at(-2, -2);
        const AgentId walker =
            horde.add({.position = from, .radius = 0.3f, .speed = 4, .avoidance = b.avoidance}, GoTo{to, 0});
        horde.run(5);
        EXPECT_NEAR(horde.time_of(EventKind::arrived, walker), 3 + distance(from, to) / 4, 0.05);
    }
}

TEST(Jams, AHordeThatRunsFreeSearchesNothingAndKeepsItsLine) {
    Stage stage;
    std::vector<AgentId> walkers;
    for (int i = 0; i < 100; ++i) {
        const Vec3 start{i / 10 * 2, i % 10 * 2};
        walkers.push_back(
            stage.add({.position = start, .radius = 0.3f, .speed = 4, .avoidance = Avoidance::push},
                      GoTo{start + Vec3{40, 0}}));
    }
    stage.run(8);
    for (int i = 0; i < 100; ++i) EXPECT_EQ(stage.at(walkers[i]).y, static_cast<float>(i % 10 * 2));
    EXPECT_EQ(stage.world.stats().search_work, 0);
}

TEST(Jams, APileRoundATargetThatStandsIsNoJam) {
    const Breed b;
    Horde horde(b, {}, 240, b.at(20, 0));
    horde.run(25);
    const std::int64_t work = horde.world.stats().search_work;
    horde.run(3);
    EXPECT_EQ(horde.world.stats().search_work, work);
    EXPECT_EQ(horde.going_round(), 0);
}

TEST(Jams, AreShownAndExplained) {
    const Breed b;
    Horde horde(b, {.level = built(two_doors(b))}, bodies, b.at(60, 0));
    EXPECT_TRUE(horde.world.debug_shapes({.layers = DebugLayer::jam}).empty());
    horde.run(6);
    const std::vector<DebugShape> shapes = horde.world.debug_shapes({.layers = DebugLayer::jam});
    EXPECT_GT(shapes.size(), 30U);
    for (const DebugShape& shape : shapes) {
        EXPECT_EQ(shape.from, horde.at(shape.agent));
        EXPECT_LT(shape.from.x, b.at(5, 0).x);
    }

    EXPECT_GT(horde.going_round(), 30);
    for (const AgentId body : horde.bodies) {
        const std::vector<Waypoint> path = horde.world.explain(body)->path;
        EXPECT_EQ(path.back().position, b.at(60, 0));
        for (std::size_t i = 1; i < path.size(); ++i)
            EXPECT_TRUE(horde.world.level().can_see(path[i - 1].position, path[i].position));
    }
}

}  // namespace
