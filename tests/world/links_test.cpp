// Taking turns at links.

#include "support/stage.hpp"

using namespace harrier;

namespace {

/// Two banks with one link between them.
struct Ferry : Stage {
    std::vector<AgentId> bodies;
    double deepest_overlap = 0;  ///< As a share of a diameter.
    int most_aboard = 0;
    bool leaps;  ///< Whether those on the link pass over the others' heads.

    explicit Ferry(std::optional<float> cost = {}, int capacity = 0)
        : Stage({.level = built(
                     {.bounds = Bounds{{-10, -10}, {30, 10}},
                      .walls = {box(9, 13, -10, 10)},
                      .links = {{.from = {8, 0}, .to = {14, 0}, .cost = cost, .capacity = capacity}}})}),
          leaps(cost.value_or(6) < 4) {}

    void add_group(int size, Vec3 corner, AgentDef def, const Order& order) {
        for (int i = 0; i < size; ++i) {
            def.position = corner + Vec3{i / 6, i % 6} * (2.3f * def.radius);
            bodies.push_back(add(def, order));
        }
    }

    [[nodiscard]] bool is_overhead(AgentId body) const {
        return leaps && all(EventKind::link_entered, body).size() > all(EventKind::link_left, body).size();
    }

    void watch(double seconds) {
        run(seconds, [&] {
            for (const AgentId body : bodies) {
                const AgentState state = *world.state(body);
                if (world.settings(body)->moved_by == MovedBy::game)
                    world.report(body, state.position + state.wanted_velocity * tick);
                const BodyHit nearest = world.nearest_body(state.position, {.except = body});
                const bool is_in_a_group =
                    std::find(bodies.begin(), bodies.end(), nearest.agent) != bodies.end();
                if (is_in_a_group && !is_overhead(body) && !is_overhead(nearest.agent))
                    deepest_overlap = std::max(deepest_overlap, 1.0 - nearest.distance / (2 * state.radius));
            }
            const auto aboard = all(EventKind::link_entered).size() - all(EventKind::link_left).size();
            most_aboard = std::max(most_aboard, static_cast<int>(aboard));
        });
    }
};

}  // namespace

TEST(Links, K17_NobodyLandsOnAnother) {
    for (const Avoidance avoidance : {Avoidance::push, Avoidance::anticipate}) {
        for (const auto& [size, radius, cost, rate] :
             {std::tuple{8, 0.5f, 6.f, 60}, {24, 0.3f, 0.f, 60}, {16, 0.4f, 2.f, 30}}) {
            Ferry ferry(cost);
            ferry.tick = 1.f / static_cast<float>(rate);
            ferry.add_group(size, {0, -3}, {.radius = radius, .avoidance = avoidance},
                            Chase{ferry.add({25, 0}, 0), 6});
            ferry.watch(25);
            EXPECT_EQ(static_cast<int>(ferry.all(EventKind::link_left).size()), size);
            EXPECT_LT(ferry.deepest_overlap, 0.3) << size;
            EXPECT_TRUE(ferry.all(EventKind::stuck).empty()) << size;
        }
    }
}

TEST(Links, HoldNoMoreThanTheirCapacity) {
    for (const MovedBy moved_by : {MovedBy::harrier, MovedBy::game}) {
        for (const int capacity : {1, 3}) {
            Ferry ferry({}, capacity);
            ferry.add_group(8, {0, -3}, {.moved_by = moved_by}, GoTo{{25, 0}});
            ferry.watch(20);
            EXPECT_EQ(ferry.most_aboard, capacity);
            EXPECT_EQ(ferry.all(EventKind::arrived).size(), 8U);
        }
    }
    EXPECT_EQ(Level::build({.bounds = Bounds{{}, {9, 9}}, .links = {{.capacity = -1}}}).status,
              Status::invalid_number);
}

TEST(Links, TwoStreamsTakeTurns) {
    Ferry ferry;
    ferry.add_group(10, {2, -3}, {.avoidance = Avoidance::push}, GoTo{.point = {26, 0}, .settle = true});
    ferry.add_group(10, {19, -3}, {.avoidance = Avoidance::push}, GoTo{.point = {-6, 0}, .settle = true});
    ferry.watch(50);
    EXPECT_EQ(ferry.all(EventKind::arrived).size(), 20U);
    EXPECT_LT(ferry.deepest_overlap, 0.3);
    // Neither side has it to itself.
    const std::vector<Stage::Said> entries = ferry.all(EventKind::link_entered);
    const auto is_eastbound = [&](const Event& event) {
        return std::find(ferry.bodies.begin(), ferry.bodies.end(), event.agent) < ferry.bodies.begin() + 10;
    };
    ASSERT_EQ(entries.size(), 20U);
    EXPECT_NEAR(static_cast<double>(std::count_if(entries.begin(), entries.begin() + 10, is_eastbound)), 5,
                2);
}

TEST(Links, ABodyLandsBesideOneThatStandsAtTheEnd) {
    Ferry ferry;
    ferry.add_group(1, {14, 0}, {.moved_by = MovedBy::game, .avoidance = Avoidance::push}, Stop{});
    ferry.add_group(1, {5, 0}, {.avoidance = Avoidance::push}, GoTo{{25, 0}});
    ferry.watch(8);
    EXPECT_EQ(ferry.story(), "link_entered link_left arrived");
    EXPECT_LT(ferry.deepest_overlap, 0.1);
}

TEST(Links, AreNotCrossedAtSpeedZero) {
    Ferry ferry;
    const AgentId walker = ferry.add({8, 0}, 0, GoTo{{25, 0}});
    ferry.run(1);
    EXPECT_EQ(ferry.story(), "");
    ferry.world.set_speed(walker, 4);
    ferry.run(0.5);
    ferry.world.set_speed(walker, 0);
    const Vec3 stunned = ferry.at(walker);
    ferry.run(3);
    EXPECT_EQ(ferry.at(walker), stunned);
    ferry.world.set_speed(walker, 4);
    ferry.run(5);
    EXPECT_EQ(ferry.story(), "link_entered link_left arrived");
}

TEST(Links, AQueueBehindABodyThatHasStoppedSaysStuckAndKeepsOffIt) {
    Ferry ferry;
    ferry.add_group(2, {5, 0}, {.avoidance = Avoidance::push}, GoTo{{25, 0}});
    while (ferry.all(EventKind::link_entered).empty()) ferry.run(ferry.tick);
    const AgentId first = ferry.all(EventKind::link_entered)[0].agent;
    ferry.run(0.1);
    ferry.world.set_speed(first, 0);
    ferry.watch(6);
    EXPECT_EQ(ferry.story(), "link_entered stuck");
    ferry.world.set_speed(first, 4);
    ferry.watch(10);
    EXPECT_EQ(ferry.all(EventKind::link_left).size(), 2U);
    EXPECT_LT(ferry.deepest_overlap, 0.3);
}

TEST(Links, IdleBodiesThatFillALandingMakeWay) {
    Stage stage({.level = built({.bounds = Bounds{{-10, -10}, {30, 10}},
                                 .walls = {box(9, 13, -10, 10), box(13, 30, -10, -0.6), box(13, 30, 0.6, 10)},
                                 .links = {{.from = {8, 0}, .to = {13.6, 0}}}})});
    for (int i = 0; i < 4; ++i) stage.add({.position = {13.6 + 1.5 * i, 0}, .avoidance = Avoidance::push});
    const AgentId walker = stage.add({.position = {4, 0}, .avoidance = Avoidance::push}, GoTo{{22, 0}});
    stage.run(20);
    EXPECT_EQ(stage.all(EventKind::arrived, walker).size(), 1U);
}

TEST(Links, OneThatLeavesAQueueMakesWayAgain) {
    Stage stage(
        {.level = built({.bounds = Bounds{{-30, -10}, {30, 10}},
                         .walls = {box(9, 13, -10, 10), box(-20, -5, -10, -0.6), box(-20, -5, 0.6, 10)},
                         .links = {{.from = {8, 0}, .to = {14, 0}, .capacity = 1}}})});
    const auto add = [&](Vec3 at, const Order& order) {
        return stage.add({.position = at, .speed = 3, .avoidance = Avoidance::push}, order);
    };
    add({7, 0}, GoTo{{25, 0}});
    const AgentId leaver = add({4, 0}, GoTo{{25, 3}}), comer = add({0, 5}, Stop{});
    stage.run(1.8);
    ASSERT_STREQ(stage.world.explain(leaver)->reason, "waiting for its turn at a link");
    stage.world.order(leaver, GoTo{.point = {-12, 0}, .settle = true});
    stage.run(12);
    stage.world.order(comer, GoTo{{-25, 0}});
    stage.run(40);
    EXPECT_EQ(stage.all(EventKind::arrived, comer).size(), 1U);
}

TEST(Links, OneThatHasGoneRoundABusyLinkDoesNotTurnBackToIt) {
    Stage stage({.level = built({.bounds = Bounds{{-15, -10}, {30, 14}},
                                 .walls = {box(9, 13, -10, 8)},
                                 .links = {{.from = {8, 0}, .to = {14, 0}, .capacity = 1}}})});
    stage.add({.position = {7.9, 0}, .speed = 0.5f, .avoidance = Avoidance::push}, GoTo{{25, -5}});
    std::vector<AgentId> walkers;
    for (int i = 0; i < 3; ++i)
        walkers.push_back(stage.add({.position = {3 - 1.2 * i, 0}, .speed = 3, .avoidance = Avoidance::push},
                                    GoTo{{25, 0.7 * i}}));
    std::array<float, 3> farthest{};
    stage.run(40, [&] {
        for (std::size_t i = 0; i < walkers.size(); ++i) {
            farthest[i] = std::max(farthest[i], stage.at(walkers[i]).x);
            ASSERT_GT(stage.at(walkers[i]).x, farthest[i] - 4) << i;
        }
    });
    for (const AgentId walker : walkers) EXPECT_EQ(stage.all(EventKind::arrived, walker).size(), 1U);
}
