#include <atomic>
#include <limits>
#include <set>

#include "core/random.hpp"
#include "crowd/stage.hpp"

namespace harrier::testing {
namespace {

Vec3 somewhere(detail::Random& random) { return {random.between(-30, 30), random.between(-30, 30)}; }

/// Each body's teams are also its `user_data`.
void scatter(Stage& stage, int count, detail::Random& random) {
    for (int i = 0; i < count; ++i) {
        const auto teams = static_cast<std::uint32_t>(i % 4);
        const auto radius = static_cast<float>(i == 5 ? 9 : random.uniform());
        stage.add({.position = somewhere(random), .radius = radius, .teams = teams, .user_data = teams});
    }
}

std::vector<AgentState> passing(const Stage& stage, BodyFilter filter) {
    std::vector<AgentState> states = stage.states();
    std::erase_if(states, [&](const AgentState& state) {
        return state.id == filter.except || (filter.teams != 0 && (state.user_data & filter.teams) == 0);
    });
    return states;
}

void check_within(const Stage& stage, Vec3 point, float radius, BodyFilter filter) {
    std::set<std::uint64_t> expected;
    for (const AgentState& state : passing(stage, filter))
        if (gap(point, state.position) <= double{radius} + state.radius) expected.insert(state.id.value);
    std::vector<BodyHit> hits(3);
    ASSERT_EQ(stage.world.bodies_within(point, radius, hits, filter), Status::ok);
    EXPECT_EQ(hits.size(), expected.size());
    for (std::size_t i = 0; i < hits.size(); ++i) {
        EXPECT_EQ(expected.erase(hits[i].agent.value), 1U);
        EXPECT_NEAR(hits[i].distance, gap(point, stage.world.position(hits[i].agent)), 1e-4);
        EXPECT_LE(hits[i == 0 ? 0 : i - 1].distance, hits[i].distance);
    }
}

void check_nearest(const Stage& stage, Vec3 point, BodyFilter filter) {
    AgentId expected{};
    double least = 1e9;
    for (const AgentState& state : passing(stage, filter)) {
        if (gap(point, state.position) >= least) continue;
        least = gap(point, state.position);
        expected = state.id;
    }
    EXPECT_EQ(stage.world.nearest_body(point, filter).agent, expected);
}

/// Marches along the line by the distance to the nearest edge, which never steps over a body.
void check_along(const Stage& stage, Vec3 from, Vec3 to, BodyFilter filter) {
    const std::vector<AgentState> states = passing(stage, filter);
    const BodyHit hit = stage.world.first_body_along(from, to, filter);
    for (double walked = 0; walked <= gap(from, to);) {
        const double share = walked / gap(from, to);
        const Vec3 here{from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
        double free = 1e9;
        for (const AgentState& state : states)
            free = std::min(free, gap(here, state.position) - state.radius);
        if (free < 1e-5) {
            ASSERT_TRUE(hit.agent);
            EXPECT_NEAR(hit.distance, walked, 1e-2);
            EXPECT_LT(gap(hit.position, here), 1e-2);
            return;
        }
        walked += free;
    }
    EXPECT_FALSE(hit.agent);
}

TEST(BodyQueries, AgreeWithBruteForce) {
    detail::Random random{4};
    for (const int count : {0, 1, 8, 9, 300}) {
        Stage stage;
        scatter(stage, count, random);
        for (std::uint32_t i = 0; i < 100; ++i) {
            const Vec3 point = somewhere(random);
            const BodyFilter filter{i % 5, i % 2 == 0 ? stage.world.nearest_body(point).agent : AgentId{}};
            check_within(stage, point, static_cast<float>(i % 12), filter);
            check_nearest(stage, point, filter);
            check_along(stage, point, somewhere(random), filter);
        }
    }
}

TEST(BodyQueries, SeeEveryChangeAtOnce) {
    Stage stage;
    World& world = stage.world;
    const auto nearest_distance = [&] { return world.nearest_body({0, 0}).distance; };
    const AgentId walker = stage.add({.position = {10, 0}, .speed = 1}, GoTo{{0, 0}});
    EXPECT_EQ(nearest_distance(), 10);
    std::vector<std::uint8_t> saved;
    world.save(saved);
    stage.run(1);
    EXPECT_NEAR(nearest_distance(), 9, 0.1);
    world.teleport(walker, {0, 7});
    EXPECT_EQ(nearest_distance(), 7);
    const AgentId player = stage.add({.position = {5, 0}, .moved_by = MovedBy::game});
    EXPECT_EQ(nearest_distance(), 5);
    world.report(player, {4, 0});
    EXPECT_EQ(nearest_distance(), 4);
    world.remove_agent(player);
    EXPECT_EQ(nearest_distance(), 7);
    ASSERT_EQ(world.restore(saved), Status::ok);
    EXPECT_EQ(nearest_distance(), 10);
}

TEST(BodyQueries, ALineEndsAtAWall) {
    Stage stage({.level = room({{0, 0}, {20, 10}}, {box(9, 10, 0, 6)})});
    const AgentId hidden = stage.add({.position = {15, 3}});
    EXPECT_FALSE(stage.world.first_body_along({2, 3}, {18, 3}).agent);
    const BodyHit hit = stage.world.first_body_along({11, 3}, {18, 3});
    EXPECT_EQ(hit.agent, hidden);
    EXPECT_FLOAT_EQ(hit.distance, 3.5);
}

TEST(BodyQueries, RefuseBadInputAndKeepTheList) {
    const World world;
    const float nan = std::numeric_limits<float>::quiet_NaN();
    std::vector<BodyHit> hits(2);
    EXPECT_EQ(world.bodies_within({nan, 0}, 1, hits), Status::invalid_position);
    EXPECT_EQ(world.bodies_within({0, 0}, -1, hits), Status::invalid_radius);
    EXPECT_EQ(world.bodies_within({0, 0}, nan, hits), Status::invalid_radius);
    EXPECT_EQ(hits.size(), 2U);
    EXPECT_EQ(world.nearest_body({0, nan}).status, Status::invalid_position);
    EXPECT_EQ(world.first_body_along({0, 0}, {nan, 0}).status, Status::invalid_position);
}

TEST(BodyQueries, ServeSeveralThreadsAndLeaveTheWorldAsItWas) {
    Stage stage;
    detail::Random random{5};
    scatter(stage, 2000, random);
    const ParallelFor pool = thread_pool(4);
    for (int round = 0; round < 5; ++round) {
        stage.step();
        const std::uint64_t before = stage.world.hash();
        pool(8, [&](int number) { check_nearest(stage, {number, round}, {}); });
        EXPECT_EQ(stage.world.hash(), before);
    }
}

TEST(ThreadPool, RunsEveryTaskOnce) {
    for (const int threads : {-1, 1, 2, 7}) {
        const ParallelFor pool = thread_pool(threads);
        for (int count = 0; count < 200; ++count) {
            std::vector<int> runs(count);
            pool(count, [&](int number) { ++runs[number]; });
            ASSERT_EQ(runs, std::vector<int>(count, 1));
        }
    }
}

TEST(ThreadPool, ATaskMayCallThePool) {
    const ParallelFor pool = thread_pool(3);
    std::atomic<int> runs = 0;
    pool(5, [&](int) { pool(4, [&](int) { ++runs; }); });
    EXPECT_EQ(runs, 20);
}

}  // namespace
}  // namespace harrier::testing
