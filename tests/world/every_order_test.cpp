// What must hold for each kind of order, also for those yet to be written.
#include "support/every_order.hpp"

#include "support/stage.hpp"

namespace {

using namespace harrier;

/// A crowd that has one order, and a runner for its target.
struct Ordered : Stage {
    Ordered(std::size_t kind, const WorldDef& def) : Stage(def) {
        define_every_order(world);
        const AgentId runner = add({14, 14}, 3, Patrol{{{2, 2}, {24, 20}}});
        order = every_order(runner, {20, 6})[kind];
        for (int i = 0; i < 8; ++i)
            last = add({.position = {1 + i, 12}, .avoidance = Avoidance::push}, order);
    }

    Order order;
    AgentId last;
};

TEST(EveryOrder, RollsBackAndIsKeptInSnapshots) {
    const WorldDef def{.level = rooms(3), .seed = 3};
    for (std::size_t kind = 0; kind < std::variant_size_v<Order>; ++kind) {
        Ordered first(kind, def);
        SCOPED_TRACE(name(first.order));
        first.run(1);
        std::vector<std::uint8_t> exact;
        std::vector<std::uint8_t> durable;
        first.world.save(exact);
        first.world.save(durable, SnapshotKind::durable);
        const std::string state = first.world.explain(first.last)->state;
        first.run(2);

        Ordered second(0, def);
        ASSERT_EQ(second.world.restore(exact), Status::ok);
        second.run(2);
        EXPECT_EQ(second.world.hash(), first.world.hash());

        ASSERT_EQ(second.world.restore(durable), Status::ok);
        EXPECT_EQ(second.world.explain(first.last)->state, state);
        // Only the very order that is in force changes nothing when it is given again.
        const std::uint64_t restored = second.world.hash();
        EXPECT_EQ(second.world.order(first.last, first.order), Status::ok);
        EXPECT_EQ(second.world.hash(), restored);
    }
}

}  // namespace
