#include <functional>

#include "stage.hpp"

// Bodies that rest are passed over by most of a step. None of that may show.
namespace harrier::testing {
namespace {

constexpr int side = 20;

/// A square of idle bodies, 2 apart, that have stood long enough to sleep as deeply as they can.
struct Camp : Stage {
    explicit Camp(AgentDef def, int lanes = 0)
        : Stage({.level = room({{-20, -20}, {60, 60}}), .vector_lanes = lanes}) {
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column) {
                def.position = {2 * column, 2 * row};
                bodies.push_back(add(def));
            }
        }
        run(6);
    }

    [[nodiscard]] AgentId at(int column, int row) const { return bodies[row * side + column]; }

    std::vector<AgentId> bodies;
};

const AgentDef kinds[] = {{.avoidance = Avoidance::push},
                          {.avoidance = Avoidance::anticipate},
                          {.acceleration = 20, .turn_rate = 8, .avoidance = Avoidance::push}};

TEST(Rest, BodiesThatComeToOverlapPartAtOnceHoweverThatCameAbout) {
    const std::function<void(Camp&, AgentDef)> causes[] = {
        [](Camp& camp, AgentDef) {
            ASSERT_EQ(camp.world.teleport(camp.at(0, 0), {20.3, 20}), Status::ok);
        },
        [](Camp& camp, AgentDef def) {
            def.position = {20.3, 20};
            camp.add(def);
        },
        [](Camp& camp, AgentDef def) {
            def.radius = 1.7f;
            ASSERT_EQ(camp.world.configure(camp.at(10, 10), def), Status::ok);
        },
        [](Camp& camp, AgentDef) { ASSERT_TRUE(camp.world.add_area({.outline = box(16, 20.9f, 17, 23)})); },
    };
    for (const AgentDef& def : kinds) {
        for (const auto& cause : causes) {
            Camp camp(def);
            cause(camp, def);
            camp.run(0.25);
            EXPECT_GT(gap(camp.world.position(camp.at(10, 10)), {20, 20}) +
                          gap(camp.world.position(camp.at(11, 10)), {22, 20}),
                      0.1);
            EXPECT_LT(camp.overlaps().back(), 0.05) << "cause " << &cause - causes;
        }
    }
}

TEST(Rest, ABodyThatWasSqueezedGetsClearOnceOneSideIsGone) {
    for (const bool is_removed : {true, false}) {
        Camp camp(kinds[0]);
        const AgentId left =
            camp.add({.position = {49.4, 50}, .avoidance = Avoidance::push, .immovable = true});
        const AgentId right =
            camp.add({.position = {50.6, 50}, .avoidance = Avoidance::push, .immovable = true});
        const AgentId between = camp.add({.position = {50, 50}, .avoidance = Avoidance::push});
        camp.run(1);
        ASSERT_EQ(is_removed ? camp.world.remove_agent(right) : camp.world.teleport(right, {-15, -15}),
                  Status::ok);
        camp.run(0.25);
        EXPECT_GT(gap(camp.world.position(between), camp.world.position(left)), 0.98);
    }
}

TEST(Rest, ABodyObeysInTheNextStep) {
    for (const AgentDef& def : kinds) {
        Camp camp(def);
        ASSERT_EQ(camp.world.order(camp.at(0, 0), GoTo{.point = {-9, 0}}), Status::ok);
        ASSERT_EQ(camp.world.impose_velocity(camp.at(5, 5), {0, 3}, 1), Status::ok);
        ASSERT_EQ(camp.world.face(camp.at(9, 9), Vec3{18, 30}), Status::ok);
        camp.step();
        EXPECT_NE(camp.world.state(camp.at(0, 0))->heading, 0);
        EXPECT_NEAR(camp.world.position(camp.at(5, 5)).y, 10.05, 1e-4);
        EXPECT_GT(camp.world.state(camp.at(9, 9))->heading, 0.1);
    }
}

TEST(Rest, OneThatPlowsThroughMeetsAllInItsWayAndNoOthers) {
    for (const AgentDef& def : kinds) {
        Camp camp(def);
        camp.add(
            {.position = {-9, 20.1}, .radius = 1.2f, .speed = 6, .avoidance = Avoidance::push, .mass = 50},
            GoTo{.point = {50, 20.1}});
        EXPECT_LT(camp.run_until_arrivals(1, 20), 0.2);
        EXPECT_EQ(camp.arrivals, 1);
        for (int column = 0; column < side; ++column) {
            EXPECT_GT(gap(camp.world.position(camp.at(column, 10)), {2 * column, 20}), 0.3);
            EXPECT_EQ(gap(camp.world.position(camp.at(column, 2)), {2 * column, 4}), 0);
        }
    }
}

TEST(Rest, NeitherRollbackNorTheWidthOfVectorsChangesABit) {
    for (const AgentDef& def : kinds) {
        Camp wide(def);
        Camp narrow(def, 1);
        for (Camp* camp : {&wide, &narrow})
            ASSERT_EQ(camp->world.order(camp->at(0, 0), GoTo{.point = {38, 39}}), Status::ok);
        for (int step = 0; step < 300; ++step) {
            if (step % 7 == 0) {
                std::vector<std::uint8_t> saved;
                narrow.world.save(saved);
                narrow.run(0.1);
                ASSERT_EQ(narrow.world.restore(saved), Status::ok);
            }
            wide.step();
            narrow.step();
            ASSERT_EQ(wide.world.hash(), narrow.world.hash()) << "step " << step;
        }
    }
}

}  // namespace
}  // namespace harrier::testing
