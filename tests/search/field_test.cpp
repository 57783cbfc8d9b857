#include "search/field.hpp"

#include "core/archive.hpp"
#include "search/levels.hpp"
#include "search/path_search.hpp"

namespace harrier::detail {
namespace {

const Mesh& forest() {
    Random random{3};
    static const std::shared_ptr<const Mesh> mesh = mesh_of(pillars(random, 160, 0.08), 0.25f);
    return *mesh;
}

Place place_near(Vec2 point) { return nearest_place(forest(), point, 0).value(); }

std::vector<Bend> way_between(Place from, Place to) {
    static PathSearch search;
    search.start(forest(), from, to);
    search.advance(no_limit);
    return {search.bends().begin(), search.bends().end()};
}

double length_between(Place from, Place to) {
    const Bend first = way_between(from, to).at(0);
    return distance(from.point, first.point) + first.remaining;
}

Place step_toward(Place from, Vec2 to, double step) {
    return slide(forest(), from, from.point + limit_length(to - from.point, step));
}

/// Where a walker is after each step from one point to another.
std::vector<Place> track(Vec2 from, Vec2 to, double step) {
    std::vector<Place> places{place_near(from)};
    for (const Bend& bend : way_between(places.front(), place_near(to))) {
        const auto steps = static_cast<int>(std::ceil(distance(places.back().point, bend.point) / step));
        for (int i = 0; i < steps; ++i) places.push_back(step_toward(places.back(), bend.point, step));
    }
    return places;
}

class FieldTest : public testing::Test {
protected:
    FieldTest() { field.reset(forest()); }

    Work update(Place target, Work budget, double farthest = infinity) {
        const Source source{target, 7};
        return field.update({.sources = {&source, 1}, .tolerance = 0.25, .farthest = farthest}, budget);
    }

    /// Updates until nothing is left to do, and returns what that took.
    Work settle(Place target, double farthest = infinity) {
        Work total = 0;
        for (Work spent = 0;
             (spent = update(target, 20000, farthest) + update(target, 20000, farthest)) > 0;) {
            total += spent;
        }
        return total;
    }

    Field field;
    const Place middle = place_near({48, 48});
    const Place far_corner = place_near({158, 158});
};

TEST_F(FieldTest, FloodsNoFartherThanItIsAsked) {
    const Work for_few = settle(middle, 8);
    EXPECT_TRUE(field.look_up(place_near({53, 48})));
    EXPECT_FALSE(field.look_up(far_corner));
    EXPECT_GT(settle(middle), 20 * for_few);
    EXPECT_EQ(field.look_up(far_corner).value().source, 7);
}

TEST_F(FieldTest, KeepsToItsBudgetAndIsExactAsFarAsItHasGot) {
    Random random{4};
    int leads = 0;
    for (Work spent = 0; (spent = update(middle, 3000)) > 0;) {
        EXPECT_LT(spent, 4000);
        const Place place = any_place(forest(), random);
        const std::optional<Lead> lead = field.look_up(place);
        if (!lead) continue;
        ++leads;
        EXPECT_NEAR(lead->distance, length_between(place, middle), 1e-4);
    }
    EXPECT_GT(leads, 10);
}

TEST_F(FieldTest, BecomesExactAndFreeOnceItsSourceStops) {
    const std::vector<Place> walk = track({48, 48}, {52, 50}, 0.05);
    settle(walk.front());
    for (const Place target : walk) update(target, 100000);
    settle(walk.back());
    EXPECT_EQ(update(walk.back(), 100000), 0);
    for (const Place place : {far_corner, middle, place_near({3, 60})}) {
        EXPECT_NEAR(field.look_up(place).value().distance, length_between(place, walk.back()), 1e-4);
    }
}

TEST_F(FieldTest, StaysFreshNearAMovingSourceForLittleWork) {
    const std::vector<Place> walk = track({20, 20}, {70, 60}, 0.05);
    const Work whole = settle(walk.front());
    Work total = 0;
    for (const Place target : walk) {
        total += update(target, 100000);
        EXPECT_LE(field.look_up(target).value().distance, 0.25);
        EXPECT_TRUE(field.look_up(far_corner));
    }
    // Flooding all afresh whenever it has moved by the tolerance would take a fifth of the whole each step.
    EXPECT_LT(total / count(walk), whole / 40);
}

TEST_F(FieldTest, LeadsAChaserNearlyAsWellAsAFreshPathEveryStep) {
    const std::vector<Place> walk = track({10, 50}, {90, 40}, 0.1);
    const auto steps_to_catch = [&](Place chaser, bool by_field) {
        field.reset(forest());
        settle(walk.front());
        int steps = 0;
        for (; steps < count(walk) && distance(chaser.point, walk[steps].point) > 1; ++steps) {
            if (by_field) update(walk[steps], 100000);
            const Bend bend =
                by_field ? field.look_up(chaser).value().bend : way_between(chaser, walk[steps]).at(0);
            chaser = step_toward(chaser, bend.point, 0.25);
        }
        return steps;
    };
    for (const Vec2 start : {Vec2{5, 5}, Vec2{50, 92}, Vec2{15, 90}}) {
        const int ideal = steps_to_catch(place_near(start), false);
        EXPECT_LT(ideal, count(walk));
        EXPECT_LT(steps_to_catch(place_near(start), true), 1.06 * ideal);
    }
}

TEST_F(FieldTest, AfterATeleportTheOldWaysServeUntilTheNewArrive) {
    settle(middle);
    const Place landing = place_near({5, 5});
    update(landing, 5000);
    EXPECT_EQ(field.look_up(landing).value().distance, 0);
    EXPECT_NEAR(field.look_up(far_corner).value().distance, length_between(far_corner, middle), 1e-4);
    settle(landing);
    EXPECT_NEAR(field.look_up(far_corner).value().distance, length_between(far_corner, landing), 1e-4);
}

TEST_F(FieldTest, ASourceThatNeverRestsDoesNotStarveFarUsers) {
    const Work whole = settle(middle);
    field.reset(forest());
    Random random{5};
    constexpr Work budget = 2000;
    for (Work step = 0; step < 10 * whole / budget; ++step) update(any_place(forest(), random), budget);
    EXPECT_TRUE(field.look_up(far_corner));
    EXPECT_TRUE(field.look_up(place_near({2, 2})));
}

TEST_F(FieldTest, FollowsAChangeOfSourcesAtOnce) {
    const std::vector<Source> both{{middle, 1}, {far_corner, 2}};
    field.update({.sources = both, .tolerance = 1, .farthest = infinity}, no_limit);
    EXPECT_EQ(field.look_up(far_corner).value().source, 2);
    field.update({.sources = {both.data(), 1}, .tolerance = 1, .farthest = infinity}, no_limit);
    EXPECT_EQ(field.look_up(far_corner).value().source, 1);
    EXPECT_EQ(field.update({.farthest = infinity}, no_limit), 0);
    EXPECT_FALSE(field.look_up(far_corner));
}

TEST_F(FieldTest, ForgetsOneMeshForAnother) {
    settle(middle);
    const std::shared_ptr<const Mesh> room =
        mesh_of({.bounds = Bounds{{0, 0}, {9, 9}}, .walls = {box(4, 0, 6, 5)}});
    const Place start = locate(*room, {1, 1}, 0).value();
    field.reset(*room);
    EXPECT_FALSE(field.look_up(start));
    settle(locate(*room, {9, 1}, 0).value());
    EXPECT_DOUBLE_EQ(field.look_up(start).value().distance, 12);
}

/// A target that walks, rests and teleports under a demand and a budget that keep changing.
class Replay : public FieldTest {
protected:
    /// All that can be seen of one step, as bytes.
    std::vector<std::uint8_t> play(int step) {
        const Place target = step / 60 == 3 ? far_corner : walk[step / 20 % 4 == 3 ? step / 20 * 20 : step];
        std::vector<std::uint8_t> bytes;
        Writer writer(bytes);
        writer(update(target, 500 + step % 7 * 2000, step / 50 % 3 == 2 ? 12 : infinity), field.recipe());
        Random random{static_cast<std::uint64_t>(step)};
        for (int i = 0; i < 40; ++i) {
            const Lead lead = field.look_up(i == 0 ? target : any_place(forest(), random)).value_or(Lead{});
            writer(lead.bend, lead.distance, lead.source, lead.flood, lead.node);
        }
        return bytes;
    }

    void SetUp() override {
        for (int step = 0; step < steps; ++step) {
            Writer(saved.emplace_back())(field.recipe());
            seen.push_back(play(step));
        }
    }

    void restore(int step) {
        FieldRecipe recipe;
        Reader reader(saved[step]);
        reader(recipe);
        ASSERT_TRUE(reader.finished() && Field::is_valid(recipe, forest()));
        field.restore(forest(), recipe);
    }

    static constexpr int steps = 300;
    const std::vector<Place> walk = track({20, 20}, {70, 60}, 0.1);
    std::vector<std::vector<std::uint8_t>> saved;
    std::vector<std::vector<std::uint8_t>> seen;
};

TEST_F(Replay, IsTheSameAfterRollingBack) {
    for (int from = 0; from + 8 < steps; ++from) {
        restore(from);
        for (int step = from; step < from + 8; ++step)
            ASSERT_EQ(play(step), seen[step]) << from << " " << step;
    }
}

TEST_F(Replay, IsTheSameInAFreshField) {
    for (int from = 1; from + 40 < steps; from += 23) {
        field = Field();
        restore(from);
        for (int step = from; step < from + 40; ++step)
            ASSERT_EQ(play(step), seen[step]) << from << " " << step;
    }
}

TEST_F(FieldTest, RefusesADamagedRecipe) {
    update(middle, 5000);
    const auto is_valid_after = [&](void (*damage)(std::vector<FloodRecipe>&)) {
        FieldRecipe recipe = field.recipe();
        damage(recipe.floods);
        return Field::is_valid(recipe, forest());
    };
    EXPECT_TRUE(is_valid_after([](auto&) {}));
    EXPECT_FALSE(is_valid_after([](auto& floods) { floods[0].slot = 99; }));
    EXPECT_FALSE(is_valid_after([](auto& floods) { floods[0].settled = -1; }));
    EXPECT_FALSE(is_valid_after([](auto& floods) { floods.push_back(floods[0]); }));
    EXPECT_FALSE(is_valid_after([](auto& floods) { floods[0].sources[0].place.polygon = 1 << 30; }));
    EXPECT_FALSE(is_valid_after([](auto& floods) { floods[0].sources[0].place.point.x += 30; }));
    EXPECT_FALSE(is_valid_after([](auto& floods) { floods[0].sources[0].place.point.y = NAN; }));
}

}  // namespace
}  // namespace harrier::detail
