// Groups that are sent to one point.

#include "support/stage.hpp"

using namespace harrier;

namespace {

/// When the last of a square of bodies arrives, if all are then at rest at the end.
double time_to_settle(int across, Vec3 corner, Vec3 point, double seconds) {
    Stage stage;
    stage.tick = 1.f / 30;
    std::vector<AgentId> bodies;
    for (int i = 0; i < across * across; ++i) {
        const int row = i / across;
        bodies.push_back(stage.add(
            {.position = corner + Vec3{i % across, row} * 1.4f, .radius = 0.4f, .avoidance = Avoidance::push},
            GoTo{.point = point, .settle = true}));
    }
    stage.run(seconds);
    const std::vector<Stage::Said> arrivals = stage.all(EventKind::arrived);
    EXPECT_EQ(arrivals.size(), bodies.size());
    EXPECT_EQ(std::count_if(bodies.begin(), bodies.end(),
                            [&](AgentId body) { return length(stage.velocity(body)) > 0.1f; }),
              0);
    return arrivals.empty() ? unlimited : arrivals.back().time;
}

}  // namespace

TEST(Settling, TakesAsLongAtAnyHeight) {
    EXPECT_EQ(time_to_settle(6, {-20, 0, 2}, {0, 0, 2}, 20), time_to_settle(6, {-20, 0}, {0, 0}, 20));
}

TEST(Settling, TwoThousandComeToRest) { EXPECT_LT(time_to_settle(45, {-31, -31}, {0, 0}, 20), 15); }
