// Random play: soaking, rollback, snapshots and threads.

#include <cfenv>
#include <map>
#include <random>
#include <set>

#include "core/archive.hpp"
#include "snapshot/validate.hpp"
#include "support/stage.hpp"

using namespace harrier;

namespace {

/// A game that does random things to a world. What it does on a tick follows from the seed, the tick and the
/// world's state alone, so it can be replayed after a rollback.
struct RandomGame {
    World world;
    std::vector<AreaId> doors;
    int seed;
    bool is_validated = true;

    explicit RandomGame(WorldDef def, int game_seed = 0, int crowd = 24)
        : world(with_level(std::move(def))), seed(game_seed) {
        for (const Outline& door : {box(8, 9, 0, 8), box(0, 8, 8, 9), box(17, 18, 9, 17), box(9, 26, 17, 18),
                                    box(11, 13, 11, 13)}) {
            doors.push_back(*world.add_area({door}));
            world.set_open(doors.back(), true);
        }
        std::mt19937 random(seed);
        const AgentId target = world.add_agent({.position = {2, 2}, .radius = 0.3f, .speed = 3, .teams = 1});
        world.order(target, Patrol{{{24, 24}, {2, 24}, {2, 2}}});
        for (int i = 0; i < crowd; ++i) world.order(add(random), Chase{target});
    }

    static WorldDef with_level(WorldDef def) {
        static const Level level = [] {
            LevelDef plan = rooms(3).definition();
            plan.links = {{.from = {2, 6}, .to = {24, 2}, .both_ways = false, .cost = 3}};
            return built(plan);
        }();
        def.level = level;
        return def;
    }

    static Vec3 point(std::mt19937& random) { return {random() % 2600 / 100.0, random() % 2600 / 100.0}; }

    AgentId add(std::mt19937& random) {
        return world.add_agent({.position = point(random),
                                .radius = random() % 4 == 0 ? 0.6f : 0.3f,
                                .speed = static_cast<float>(2 + random() % 4),
                                .acceleration = random() % 5 == 0 ? 12 : unlimited,
                                .turn_rate = random() % 5 == 0 ? 4 : unlimited,
                                .avoidance = static_cast<Avoidance>(random() % 3),
                                .teams = static_cast<std::uint32_t>(random() % 8 == 0 ? 1 : 0),
                                .senses = {8, 2}});
    }

    /// Returns the agent that it meddled with, if any.
    AgentId play(int tick) {
        std::mt19937 random(seed * 1000003 + tick);
        std::vector<AgentState> states;
        world.read_states(states);
        const auto anyone = [&] { return states[random() % states.size()].id; };
        const AgentId agent = anyone();
        const Target target =
            random() % 3 == 0 ? Target(Teams{1}) : Target(random() % 2 == 0 ? states[0].id : anyone());
        const unsigned action = random() % 600;
        switch (action) {
            case 0: world.set_open(doors[random() % doors.size()], true); break;
            case 1: world.set_open(doors[random() % doors.size()], random() % 2 == 0); break;
            case 2: world.teleport(agent, point(random)); break;
            case 3: world.remove_agent(agent), world.order(add(random), Chase{target}); break;
            case 4: world.order(agent, GoTo{point(random)}); break;
            case 5:
                world.order(agent, Patrol{{point(random), point(random)}, PatrolMode::ping_pong, 0.3f});
                break;
            case 6:
            case 7: world.order(agent, Chase{target}); break;
            case 8: world.order(agent, Flee{target}); break;
            case 9: world.order(agent, Wander{}); break;
            case 10: world.order(agent, Guard{target, {point(random), point(random)}}); break;
            case 11:
                world.order(agent,
                            Moods{target, 1, {{"near", 4, Flee{target}}, {"far", unlimited, Chase{target}}}});
                break;
            case 12: world.impose_velocity(agent, point(random) - Vec3{13, 13}, 0.2f); break;
            case 13: world.order(agent, Chase{.target = target, .tactic = ChaseTactic::intercept}); break;
            case 14: world.order(agent, Chase{.target = target, .tactic = ChaseTactic::surround}); break;
            case 15: world.order(agent, Flee{target, FleeTactic::escape}); break;
            case 16: world.order(agent, Hide{target}); break;
            case 17: world.order(agent, KeepDistance{target, 3, 6}); break;
            case 18: world.make_noise(point(random), 10); break;
            default: break;
        }
        if (is_validated && action <= 18) {
            EXPECT_STREQ(detail::validate(world), nullptr) << "action " << action;
        }
        world.step(1.f / 60);
        if (is_validated) {
            EXPECT_STREQ(detail::validate(world), nullptr) << "tick " << tick;
        }
        return action >= 2 && action <= 17 ? agent : AgentId{};
    }
};

std::string events_of(const World& world) {
    std::string text;
    for (const Event& event : world.events()) text += name(event.kind) + std::to_string(event.agent.value);
    return text;
}

std::uint64_t hash_after(const WorldDef& def, int ticks, int crowd) {
    RandomGame game(def, 1, crowd);
    for (int tick = 0; tick < ticks; ++tick) game.play(tick);
    return game.world.hash();
}

}  // namespace

TEST(Soak, NoBodyInAWallNoSilenceAndNoFalseUnreachable) {
    struct Watch {
        Vec3 anchor;
        int idle_ticks = 0;
    };
    RandomGame game({}, 7, 14);
    game.is_validated = false;  // It would take five times as long.
    World& world = game.world;
    std::map<std::uint64_t, Watch> watches;
    std::map<std::uint64_t, bool> crossing;
    std::vector<AgentState> states;
    const std::set<std::string> reasons_to_move{"heading for its point",
                                                "chasing its target",
                                                "waiting for a way",
                                                "running from its threats",
                                                "wandering",
                                                "finding which target is nearest",
                                                "going to where it last sensed something",
                                                "going back to its place"};
    int unreachables = 0;
    for (int tick = 0; tick < 100'000; ++tick) {
        watches.erase(game.play(tick).value);
        const Level level = world.level();
        for (const Event& event : world.events()) {
            if (event.kind == EventKind::arrived) watches.erase(event.agent.value);
            if (event.link >= 0) crossing[event.agent.value] = event.kind == EventKind::link_entered;
            if (event.kind != EventKind::unreachable || !event.target || crossing[event.agent.value])
                continue;
            ++unreachables;
            const AgentState chaser = *world.state(event.agent), target = *world.state(event.target);
            const Path path = level.find_path(chaser.position, target.position, {chaser.radius});
            // The event was judged before this step moved the target.
            const float slack = length(target.velocity) / 60 + 0.01f;
            const bool is_in_reach =
                path && distance(path.nearest, target.position) < chaser.radius + target.radius - slack;
            ASSERT_FALSE(is_in_reach && !crossing[event.target.value]) << "tick " << tick;
        }
        if (tick % 5 != 0) continue;
        world.read_states(states);
        for (const AgentState& state : states) {
            ASSERT_TRUE(std::isfinite(length(state.position) + length(state.velocity) + state.heading +
                                      state.remaining));
            ASSERT_TRUE(crossing[state.id.value] || level.is_walkable(state.position, {state.radius}))
                << "tick " << tick;
            Watch& watch = watches[state.id.value];
            if (distance(watch.anchor, state.position) > 0.25f) watch = {state.position};
            if ((watch.idle_ticks += 5) < 60) continue;
            const char* reason = world.explain(state.id)->reason;
            if (!reasons_to_move.contains(reason)) watch.idle_ticks = 0;
            ASSERT_LT(watch.idle_ticks, 6 * 60)
                << "tick " << tick << ", agent " << state.id.value << ": " << reason;
        }
    }
    EXPECT_GT(unreachables, 20);
}

TEST(Rollback, K6_PreviewsAndRollbacksChangeNothing) {
    // The small budget leaves searches and floods half done at most ticks.
    for (const std::int64_t budget : {1000, 100'000}) {
        RandomGame plain({.work_budget = budget}, 2), rolled({.work_budget = budget}, 2);
        std::vector<std::uint8_t> snapshot;
        std::vector<BodyHit> hits;
        std::mt19937 random(1);
        for (int tick = 0; tick < 900; ++tick) {
            if (tick % 10 == 2) rolled.world.save(snapshot);
            plain.play(tick);
            rolled.play(tick);
            if (tick % 10 == 9) {
                ASSERT_EQ(rolled.world.restore(snapshot), Status::ok) << tick;
                for (int again = tick - 7; again <= tick; ++again) rolled.play(again);
            }
            for (int query = 0; query < (tick < 100 ? 100 : 2); ++query) {
                const float clearance = static_cast<float>(query % 3) / 4;
                (void)rolled.world.level().find_path(RandomGame::point(random), RandomGame::point(random),
                                                     {clearance});
            }
            ASSERT_EQ(events_of(plain.world), events_of(rolled.world)) << tick;
            ASSERT_EQ(plain.world.hash(), rolled.world.hash()) << tick;
        }
    }
}

TEST(Snapshot, GoesOnBitForBitInAFreshWorld) {
    RandomGame first({.work_budget = 2000}, 3);
    std::vector<std::uint8_t> snapshot;
    for (int tick = 0; tick < 4000; tick += 200) {
        first.world.save(snapshot);
        RandomGame second({.work_budget = 2000}, 3, 0);
        ASSERT_EQ(second.world.restore(snapshot), Status::ok) << tick;
        for (int next = tick; next < tick + 200; ++next) first.play(next), second.play(next);
        ASSERT_EQ(first.world.hash(), second.world.hash()) << tick;
    }
}

TEST(Snapshot, WithoutItsResumePartAgentsPlanAfreshAndRepeatNoEvent) {
    const Level level = rooms(3);
    Stage stage({.level = level});
    const AgentId target = stage.add({24, 24}, 0);
    const AgentId beside = stage.add({23, 24}, 4, Chase{target}), afar = stage.add({1, 1}, 4, Chase{target});
    stage.run(2);
    std::vector<std::uint8_t> durable, exact;
    stage.world.save(durable, SnapshotKind::durable);
    stage.world.save(exact);
    EXPECT_LT(durable.size(), exact.size());
    const AgentId later = stage.add({5, 5}, 1);

    Stage loaded({.level = level});
    ASSERT_EQ(loaded.world.restore(durable), Status::ok);
    EXPECT_EQ(loaded.at(afar), stage.at(afar));
    EXPECT_FALSE(loaded.world.contains(later));
    EXPECT_EQ(loaded.add({5, 5}, 1), later);
    stage.run(10);
    loaded.run(10);
    EXPECT_EQ(loaded.story(beside), "");
    EXPECT_NEAR(loaded.time_of(EventKind::caught, afar), stage.time_of(EventKind::caught, afar), 0.05);
}

TEST(Snapshot, DamagedOrForeignBytesAreRefusedAndChangeNothing) {
    RandomGame game({.work_budget = 1000}, 4, 8);
    for (int tick = 0; tick < 700; ++tick) game.play(tick);
    std::vector<std::uint8_t> good;
    game.world.save(good);
    EXPECT_EQ(World({.level = rooms(2)}).restore(good), Status::wrong_level);

    const std::uint64_t before = game.world.hash();
    const auto resealed = [](std::vector<std::uint8_t> bytes) {
        bytes.resize(bytes.size() - 8);
        detail::end_sealed(bytes);
        return bytes;
    };
    std::vector<std::uint8_t> bytes = good;
    bytes[4] = detail::newest_format + 1;
    EXPECT_EQ(game.world.restore(resealed(bytes)), Status::newer_format);

    std::mt19937 random(1);
    for (int trial = 0; trial < 1500; ++trial) {
        bytes = good;
        bytes[8 + random() % (bytes.size() - 16)] ^= static_cast<std::uint8_t>(1 << random() % 8);
        ASSERT_EQ(game.world.restore(bytes), Status::damaged_data);
        ASSERT_EQ(game.world.restore(std::span(good).first(random() % good.size())), Status::damaged_data);
        // With its checksum made good it may pass for another world, and must then be safe to step.
        if (game.world.restore(resealed(bytes)) == Status::ok) {
            game.world.step(0.15f);
            ASSERT_EQ(game.world.restore(good), Status::ok);
        }
        ASSERT_EQ(game.world.hash(), before);
    }
}

TEST(SameBits, AtAnyThreadCountVectorWidthAndRoundingMode) {
    constexpr int crowd = 4500;
    const std::uint64_t scalar = hash_after({.vector_lanes = 1}, 12, crowd);
    for (const int lanes : {4, 8, 0})
        EXPECT_EQ(hash_after({.vector_lanes = lanes}, 12, crowd), scalar) << lanes;
    for (const int threads : {2, 7})
        EXPECT_EQ(hash_after({.parallel_for = thread_pool(threads)}, 12, crowd), scalar);

    const auto chase = [](int rounding) {
        Stage stage({.level = rooms(2)});
        stage.add({1, 1}, 4, Chase{stage.add({15, 15}, 3, Wander{})});
        std::fesetround(rounding);
        for (int tick = 0; tick < 300; ++tick) stage.world.step(0.015625f);
        EXPECT_EQ(std::fegetround(), rounding);
        std::fesetround(FE_TONEAREST);
        return stage.world.hash();
    };
    EXPECT_EQ(chase(FE_UPWARD), chase(FE_TONEAREST));
}

TEST(SameBits, MetersAndPixelsGiveTheSameTracks) {
    const auto track = [](float scale) {
        Stage stage({.level = built({.bounds = Bounds{{}, Vec3{20, 20} * scale},
                                     .walls = {box(8 * scale, 9 * scale, 4 * scale, 16 * scale)}})});
        const auto add = [&](Vec3 at, const Order& order) {
            return stage.add({.position = at * scale,
                              .radius = 0.4f * scale,
                              .speed = 4 * scale,
                              .avoidance = Avoidance::push},
                             order);
        };
        const AgentId mouse = add({15, 10}, Wander{});
        AgentId cat;
        for (int i = 0; i < 8; ++i) cat = add({2, 3 + 2 * i}, Chase{mouse});
        stage.run(10);
        return stage.at(cat) / scale;
    };
    EXPECT_EQ(track(1), track(64));
}

TEST(SameBits, WhicheverJobRunsFirstInAQueue) {
    const Level corridor = built({.bounds = Bounds{{0, -0.6}, {60, 0.6}}});
    const auto hash_with = [&](bool is_reversed, float gap) {
        const auto in_turn = [=](int jobs, const std::function<void(int)>& job) {
            for (int i = 0; i < jobs; ++i) job(is_reversed ? jobs - 1 - i : i);
        };
        Stage stage({.level = corridor, .parallel_for = in_turn});
        stage.add(
            {.position = {20, 0}, .moved_by = MovedBy::game, .avoidance = Avoidance::push, .mass = 100});
        stage.add({.position = {18, 0}, .speed = 3, .avoidance = Avoidance::push}, GoTo{{40, 0}});
        // These put the two walkers into different jobs.
        for (int i = 0; i < 4607; ++i) stage.add({.position = {59, 0}});
        stage.add({.position = {16.9f - gap, 0}, .speed = 3, .avoidance = Avoidance::push}, GoTo{{45, 0}});
        stage.run(2.45);
        return stage.world.hash();
    };
    for (int start = 0; start < 12; start += 2) {
        const float gap = 0.3f * static_cast<float>(start);
        EXPECT_EQ(hash_with(false, gap), hash_with(true, gap)) << start;
    }
}
