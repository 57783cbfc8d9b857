// Orders that a game writes.
#include <cmath>
#include <thread>

#include "support/stage.hpp"

namespace {

using namespace harrier;

/// A stage whose order "own" is the function.
struct OwnStage : Stage {
    explicit OwnStage(const OrderFunction& function, const WorldDef& def = {}) : Stage(def) {
        EXPECT_EQ(world.define_order("own", function), Status::ok);
    }
};

OrderFunction always(const Action& action) {
    return [action](const Situation& /*situation*/) { return action; };
}

/// Uses all that could make two runs differ: its memory, its stream, its target, its neighbors and signed
/// zeros.
OrderFunction fickle(const World& world) {
    return [&world](const Situation& s) {
        if ((s.memory[0] -= s.elapsed) <= 0) {
            s.memory[0] = s.random;
            s.memory[1] = std::floor(s.random * 1000) - 4 * std::floor(s.random * 250);
        }
        const bool is_signed = std::signbit(s.memory[2]) || std::signbit(s.parameters[0]);
        s.memory[2] = -0.f;
        const BodyHit other = world.nearest_body(s.agent.position, {.except = s.agent.id});
        return Action{.kind = static_cast<ActionKind>(static_cast<int>(s.memory[1])),
                      .point = s.point,
                      .direction = s.agent.position - other.position,
                      .speed_factor = is_signed ? 0.5f : 1,
                      .faces_target = s.sees_target,
                      .thinks_every_step = s.random < 0.5f};
    };
}

void add_fickle_crowd(Stage& stage, int size) {
    EXPECT_EQ(stage.world.define_order("fickle", fickle(stage.world)), Status::ok);
    stage.add({.position = {2, 2}, .teams = 1}, Patrol{{{24, 2}, {2, 20}}});
    stage.add({.position = {20, 20}, .teams = 1}, Wander{});
    const Custom order{.name = "fickle", .target = Teams{1}, .point = {14, 14}, .parameters = {-0.f}};
    const Moods moods{Teams{1}, 1, {{"near", 3, Flee{Teams{1}}}, {"far", unlimited, order}}};
    for (int i = 0; i < size; ++i) {
        stage.add({.position = {1 + i % 25, 1 + i / 25 % 25}, .radius = 0.2f, .avoidance = Avoidance::push},
                  i % 2 == 0 ? Order(order) : moods);
    }
}

TEST(Custom, IsToldTheSituation) {
    std::vector<Situation> told;
    std::vector<float> parameters;
    OwnStage stage(
        [&](const Situation& situation) {
            told.push_back(situation);
            parameters.assign(situation.parameters.begin(), situation.parameters.end());
            EXPECT_EQ(situation.memory.size(), 8U);
            EXPECT_EQ(situation.memory[7]++, static_cast<float>(told.size() - 1));
            return Action{.kind = ActionKind::along, .direction = {0, 7}};
        },
        {.level = yard({box(4, 5, -9, 2)})});
    const AgentId target = stage.add({.position = {10, 0}, .user_data = 9});
    const AgentId agent = stage.add({0, 0}, 3, Custom{"own", target, {1, 2}, {5, 6}});
    stage.run(2);

    ASSERT_EQ(told.size(), 120U);
    const Situation& last = told.back();
    EXPECT_TRUE(told[0].is_first && told[0].elapsed == 0 && !told[0].sees_target);
    EXPECT_TRUE(!last.is_first && last.sees_target && last.agent.id == agent && last.speed == 3);
    EXPECT_TRUE(last.target->user_data == 9 && last.point == Vec3(1, 2) &&
                parameters == std::vector({5.f, 6.f}));
    EXPECT_NEAR(last.time, 119 * stage.tick, 1e-4);
    EXPECT_NEAR(last.elapsed, stage.tick, 1e-6);
    EXPECT_NEAR(last.agent.position.y, 3 * last.time, 1e-3);
    double sum = 0;
    for (const Situation& each : told) sum += each.random;
    EXPECT_NEAR(sum / 120, 0.5, 0.1);
    EXPECT_EQ(stage.world.explain(agent)->state, "own");

    stage.world.remove_agent(target);
    stage.run(0.1);
    EXPECT_FALSE(told.back().target);
    EXPECT_EQ(stage.story(), "target_lost");
}

TEST(Custom, GoesAsTheLibrarysOwnOrdersDo) {
    const Level level = yard({box(4, 5, -9, 2)});
    for (const ActionKind kind : {ActionKind::to_point, ActionKind::to_target}) {
        const bool chases = kind == ActionKind::to_target;
        OwnStage own(always({.kind = kind, .point = {10, 0}, .reach = 2, .speed_factor = 0.5f}),
                     {.level = level});
        Stage plain({.level = level});
        own.add({0, 0}, 6, Custom{"own", own.add({10, 0}, 0)});
        const AgentId target = plain.add({10, 0}, 0);
        plain.add({0, 0}, 3, chases ? Order(Chase{target, 2}) : GoTo{{10, 0}, 2});
        own.run(5);
        plain.run(5);
        const EventKind end = chases ? EventKind::caught : EventKind::arrived;
        EXPECT_NEAR(own.time_of(end), plain.time_of(end), 0.05);
    }
}

TEST(Custom, FacesItsTargetWhileItGoesToAPoint) {
    OwnStage stage(always({.kind = ActionKind::to_point, .point = {6, 0}, .faces_target = true}));
    const AgentId agent = stage.add({0, 0}, 3, Custom{"own", stage.add({6, 50}, 0)});
    stage.run(3);
    EXPECT_EQ(stage.story(), "arrived");
    EXPECT_NEAR(stage.world.state(agent)->heading, pi / 2, 0.01);
}

TEST(Custom, HoldingBecauseItIsThereOrCutOffIsSteady) {
    for (const ActionKind kind : {ActionKind::to_point, ActionKind::to_target}) {
        OwnStage stage(
            [kind](const Situation& s) {
                return s.reached || s.cut_off ? Action{} : Action{.kind = kind, .point = {10, 0}};
            },
            {.level = yard({})});
        const AreaId door = *stage.world.add_area({box(4, 5, -60, 60)});
        const AgentId agent = stage.add({0, 0}, 4, Custom{"own", stage.add({10, 0}, 0)});
        stage.run(3);
        EXPECT_LT(stage.at(agent).x, 0.2);
        stage.world.set_open(door, true);
        stage.run(6);
        EXPECT_EQ(stage.story(), kind == ActionKind::to_point ? "unreachable arrived" : "unreachable caught");
    }
}

TEST(Custom, LearnsThatItIsStuck) {
    OwnStage stage(
        [](const Situation& s) {
            if (s.stuck) s.memory[0] = 1;
            return Action{.kind = ActionKind::along, .direction = {s.memory[0] == 0 ? 1 : -1, 0}};
        },
        {.level = yard({box(1, 2, -9, 9)})});
    const AgentId agent = stage.add({0, 0}, 4, Custom{"own"});
    stage.run(6);
    EXPECT_EQ(stage.story(), "stuck");
    EXPECT_LT(stage.at(agent).x, -4);
}

TEST(Custom, TakesTheMemberNearestByWayWhateverItDoes) {
    for (const ActionKind kind : {ActionKind::hold, ActionKind::along, ActionKind::to_point}) {
        AgentId taken;
        OwnStage stage(
            [&](const Situation& s) {
                taken = s.target.value().id;
                return Action{.kind = kind, .point = {0, 99}, .direction = {0, 1}, .speed_factor = 0.01f};
            },
            {.level = yard({box(1, 2, -30, 30)})});
        stage.add({.position = {3, 0}, .teams = 1});
        const AgentId far = stage.add({.position = {-20, 0}, .teams = 1});
        const AgentId comer = stage.add({.position = {-40, 0}, .teams = 1});
        stage.add({0, 0}, 4, Custom{"own", Teams{1}});
        stage.run(1);
        EXPECT_EQ(taken, far);
        stage.world.teleport(comer, {-5, 0});
        stage.run(1);
        EXPECT_EQ(taken, comer);
        EXPECT_EQ(stage.all(EventKind::target_changed).size(), 1U);
    }
}

TEST(Custom, MayThinkLessOften) {
    int thoughts = 0;
    double elapsed = 0;
    OwnStage stage([&](const Situation& s) {
        ++thoughts;
        elapsed += s.elapsed;
        EXPECT_NEAR(elapsed, s.time, 1e-4);
        return Action{.thinks_every_step = false};
    });
    stage.add({0, 0}, 4, Custom{"own"});
    stage.run(4);
    EXPECT_NEAR(thoughts, 30, 2);
}

TEST(Custom, StartsAfreshInEachMoodAndKeepsItsMemoryWhenRepeated) {
    float thoughts = 0;
    OwnStage stage([&](const Situation& s) {
        EXPECT_EQ(s.is_first, s.memory[0] == 0);
        thoughts = ++s.memory[0];
        return Action{};
    });
    const Moods moods{.bands = {{"low", 1, Custom{"own"}}, {"high", unlimited, Custom{"own"}}}};
    const AgentId agent = stage.add({0, 0}, 4, moods);
    stage.run(1, [&] { stage.world.order(agent, moods); });
    EXPECT_EQ(thoughts, 60);
    stage.world.report_mood(agent, 5);
    stage.run(0.5);
    EXPECT_EQ(thoughts, 30);
}

TEST(Custom, BadOrdersAreRefused) {
    OwnStage stage(always({}));
    World& world = stage.world;
    const AgentId agent = stage.add({0, 0}, 4);
    const std::uint64_t before = world.hash();
    EXPECT_EQ(world.define_order("empty", {}), Status::invalid_option);
    EXPECT_EQ(world.order(agent, Custom{"empty"}), Status::unknown_order);
    EXPECT_EQ(world.order(agent, Moods{.bands = {{"only", unlimited, Custom{"Own"}}}}),
              Status::unknown_order);
    EXPECT_EQ(world.order(agent, Custom{"own", agent}), Status::target_is_self);
    EXPECT_EQ(world.order(agent, Custom{"own", AgentId{99}}), Status::stale_target);
    EXPECT_EQ(world.order(agent, Custom{.name = "own", .point = {NAN, 0}}), Status::invalid_position);
    EXPECT_EQ(world.order(agent, Custom{.name = "own", .parameters = {INFINITY}}), Status::invalid_number);
    EXPECT_EQ(world.order(agent, Custom{.name = "own", .parameters = std::vector<float>(17)}),
              Status::too_large);
    EXPECT_EQ(world.hash(), before);
}

TEST(Custom, ABadActionIsReportedAndOnlyThatAgentHolds) {
    const Action good{.kind = ActionKind::along, .direction = {1, 0}};
    const std::vector<std::function<void(Action&, float&)>> mistakes{
        [](Action& action, float&) { action.kind = static_cast<ActionKind>(4); },
        [](Action& action, float&) { action.direction.x = NAN; },
        [](Action& action, float&) {
            action = {.kind = ActionKind::to_point, .point = {1e30f, 0}};
        },
        [](Action& action, float&) { action.reach = -1; },
        [](Action& action, float&) { action.speed_factor = INFINITY; },
        [](Action&, float& memory) { memory = NAN; }};
    for (const auto& mistake : mistakes) {
        OwnStage stage([&](const Situation& s) {
            Action action = good;
            EXPECT_EQ(s.memory[0], 0);
            s.memory[0] = 1;
            mistake(action, s.memory[0]);
            return action;
        });
        const AgentId agent = stage.add({0, 0}, 4, Custom{"own"});
        const AgentId other = stage.add({0, 5}, 4, GoTo{{9, 5}});
        EXPECT_EQ(stage.world.step(0.5f), Status::invalid_action);
        EXPECT_EQ(stage.at(agent), Vec3(0, 0));
        EXPECT_NEAR(stage.at(other).x, 2, 0.01);
        EXPECT_NE(std::string(stage.world.explain(agent)->reason).find("invalid"), std::string::npos);

        std::vector<std::uint8_t> bytes;
        stage.world.save(bytes);
        EXPECT_EQ(stage.world.restore(bytes), Status::ok);
        stage.world.define_order("own", always(good));
        stage.run(1);
        EXPECT_NEAR(stage.at(agent).x, 4, 0.01);
    }
}

TEST(Custom, MayReadTheWorldButNotChangeIt) {
    const auto play = [](bool meddles) {
        Stage stage({.level = rooms(3)});
        World& world = stage.world;
        add_fickle_crowd(stage, 12);
        const AreaId area = *world.add_area({box(1, 2, 5, 6)});
        std::vector<std::uint8_t> saved;
        world.save(saved);
        world.define_order("meddle", [&](const Situation& s) {
            if (!meddles) return Action{};
            const AgentId me = s.agent.id;
            const Report report{me, {3, 3}};
            for (const Status status : {world.add_agent({}).status,
                                        world.remove_agent(me),
                                        world.configure(me, {}),
                                        world.set_speed(me, 1),
                                        world.teleport(me, {3, 3}),
                                        world.report(me, {3, 3}),
                                        world.report({&report, 1}),
                                        world.impose_velocity(me, {1, 0}, 1),
                                        world.face(me, Vec3{1, 0}),
                                        world.face(me, s.target->id),
                                        world.face_travel(me),
                                        world.order(me, Stop{}),
                                        world.define_order("meddle", always({})),
                                        world.queue_point(me, {3, 3}),
                                        world.report_mood(me, 1),
                                        world.make_noise({}, 1),
                                        world.step(1),
                                        world.add_area({box(5, 6, 5, 6)}).status,
                                        world.set_open(area, true),
                                        world.remove_area(area),
                                        world.restore(saved)}) {
                EXPECT_EQ(status, Status::inside_step);
            }
            std::vector<AgentState> states;
            std::vector<Vec3> route;
            world.read_states(states);
            for (const AgentState& state : states) {
                EXPECT_TRUE(world.explain(state.id));
                EXPECT_EQ(world.read_route(state.id, route), Status::ok);
            }
            EXPECT_TRUE(world.level().find_path(s.agent.position, s.target->position));
            EXPECT_FALSE(world.debug_shapes({.agent = me}).empty());
            std::vector<std::uint8_t> half_done{1};
            world.save(half_done);
            EXPECT_TRUE(half_done.empty());
            return Action{};
        });
        stage.add({6, 6}, 1, Custom{"meddle", Teams{1}});
        stage.run(1.5);
        return world.hash();
    };
    EXPECT_EQ(play(true), play(false));
}

TEST(Custom, RollsBackInAWorldThatHasTheFunction) {
    const WorldDef def{.level = rooms(3), .seed = 5};
    Stage first(def);
    add_fickle_crowd(first, 40);
    std::vector<std::uint8_t> bytes;
    for (int round = 0; round < 8; ++round) {
        first.world.save(bytes);
        first.run(0.35);
        Stage second(def);
        const std::uint64_t empty = second.world.hash();
        EXPECT_EQ(second.world.restore(bytes), Status::unknown_order);
        EXPECT_EQ(second.world.hash(), empty);
        second.world.define_order("fickle", fickle(second.world));
        ASSERT_EQ(second.world.restore(bytes), Status::ok);
        second.run(0.35);
        ASSERT_EQ(second.world.hash(), first.world.hash()) << round;
    }
}

TEST(Custom, DurableSnapshotsKeepItsMemory) {
    float thoughts = 0;
    OwnStage stage([&](const Situation& s) {
        thoughts = ++s.memory[3];
        return Action{};
    });
    stage.add({0, 0}, 4, Custom{"own"});
    stage.run(1);
    std::vector<std::uint8_t> bytes;
    stage.world.save(bytes, SnapshotKind::durable);
    stage.run(1);
    ASSERT_EQ(stage.world.restore(bytes), Status::ok);
    stage.run(0.5);
    EXPECT_EQ(thoughts, 90);
}

TEST(Custom, RunsOnTheCallersThreadWithTheSameResultAtAnyNumber) {
    const auto play = [](const ParallelFor& threads) {
        Stage stage({.level = rooms(3), .parallel_for = threads});
        add_fickle_crowd(stage, 2500);
        const OrderFunction inner = fickle(stage.world);
        stage.world.define_order("fickle", [&, caller = std::this_thread::get_id()](const Situation& s) {
            EXPECT_EQ(std::this_thread::get_id(), caller);
            return inner(s);
        });
        stage.run(0.2);
        return stage.world.hash();
    };
    int shared_out = 0;
    const ParallelFor pool = thread_pool(3);
    EXPECT_EQ(play({}), play([&](int count, const auto& task) { ++shared_out, pool(count, task); }));
    EXPECT_GT(shared_out, 0);
}

}  // namespace
