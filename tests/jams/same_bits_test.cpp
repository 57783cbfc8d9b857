// Rollback, threads and allocation, in the middle of a jam.

#include "horde.hpp"
#include "support/allocation_count.hpp"

using namespace harrier;

namespace {

WorldDef jam_world(const Breed& breed) {
    LevelDef def = two_doors(breed);
    def.links = {{.from = breed.at(-2, -14), .to = breed.at(2, -14)}};
    return {.level = built(def)};
}

TEST(JamBits, RollbackIsExactAtAnyPointOfASearch) {
    for (const Breed& breed :
         {Breed{}, Breed{.avoidance = Avoidance::anticipate, .heads = Breed::Heads::to_own_points}}) {
        Horde steady(breed, jam_world(breed), 120, breed.at(60, 0));
        Horde rolling(breed, jam_world(breed), 120, breed.at(60, 0));
        std::vector<std::uint8_t> bytes;
        int most_going_round = 0;
        for (int round = 0; round < 40; ++round) {
            rolling.world.save(bytes, SnapshotKind::exact);
            rolling.run(9 * rolling.tick);
            // A new world has none of the cells that the old one has cached.
            if (round % 2 == 0) rolling.world = World(jam_world(breed));
            ASSERT_EQ(rolling.world.restore(bytes), Status::ok);
            for (Horde* horde : {&steady, &rolling}) {
                if (round == 25) horde->world.add_area({breed.box(-3, -2, 8, 9)});
                if (round % 3 == 0) horde->world.remove_agent(horde->bodies.back()), horde->bodies.pop_back();
                horde->run(7 * horde->tick);
            }
            ASSERT_EQ(rolling.world.hash(), steady.world.hash()) << round;
            most_going_round = std::max(most_going_round, steady.going_round());
        }
        EXPECT_GT(most_going_round, 10);
    }
}

TEST(JamBits, ThreadsChangeNothing) {
    // So many that those who think in one step make several jobs.
    const Breed breed{.tick_rate = 30};
    const auto hash_with = [&](ParallelFor parallel_for) {
        const Level level = built({.bounds = Bounds{breed.at(-40, -160), breed.at(80, 160)},
                                   .walls = {breed.box(-0.5, 0.5, -160, -2), breed.box(-0.5, 0.5, 2, 160)}});
        Horde horde(breed, {.level = level, .parallel_for = std::move(parallel_for)}, 2400, breed.at(60, 0));
        horde.run(4);
        EXPECT_GT(horde.going_round(), 100);
        return horde.world.hash();
    };
    EXPECT_EQ(hash_with(thread_pool(3)), hash_with({}));
}

TEST(JamBits, AJamAllocatesNothingWithinTheReserve) {
    const Breed breed;
    WorldDef def = jam_world(breed);
    def.reserve = 400;
    Horde horde(breed, def, 360, breed.at(60, 0));
    horde.run(0.1);
    const std::size_t before = allocation_count();
    for (int tick = 0; tick < 400; ++tick) horde.world.step(horde.tick);
    EXPECT_EQ(allocation_count(), before);
    EXPECT_GT(horde.going_round(), 30);
}

}  // namespace
