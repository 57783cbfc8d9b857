#include <harrier/homing.hpp>
#include <harrier/marksman.hpp>
#include <harrier/turret.hpp>

#include <array>
#include <cstdlib>

#include "core/random.hpp"
#include "flight.hpp"
#include "support/allocation_count.hpp"

using namespace harrier;
using namespace flight;
using detail::narrow;
using detail::unit;

namespace {

/// Makes shots of each hard kind, in units of length from a thousandth to a thousand.
class Shots {
public:
    AimDef straight() {
        unit_ = std::pow(10.0, random_.between(-3, 3));
        flat_ = chance(0.3);
        const Vec3d shooter = vector(20);
        return {.shooter = narrow(shooter),
                .target = narrow(shooter + direction() * amount(2, 60)),
                .target_velocity = narrow(vector(25)),
                .speed = amount(3, 40),
                .arc = chance(0.3) ? Arc::high : Arc::low};
    }

    AimDef equal_speeds() {
        AimDef def = straight();
        const double ratio = chance(0.5) ? 1 : 1 + random_.bell() * std::pow(10.0, random_.between(-7, -2));
        def.target_velocity = narrow(direction() * (def.speed * ratio));
        return def;
    }

    AimDef arc() {
        AimDef def = straight();
        def.gravity = narrow(chance(0.9) ? vector(15) : vector(std::pow(10.0, random_.between(-12, 0))));
        if (chance(0.4)) def.target_acceleration = chance(0.2) ? def.gravity : narrow(vector(10));
        return def;
    }

    /// Built backward from a moment when the target just touches the sphere of all shots.
    AimDef grazing() {
        AimDef def = chance(0.5) ? straight() : arc();
        const double time = random_.between(0.3, 4);
        const Vec3d outward = direction();
        const Vec3d sideways = cross(cross(outward, vector(30)), outward);
        const Vec3d curve = (widen(def.target_acceleration) - widen(def.gravity)) / 2;
        const Vec3d velocity = outward * def.speed + sideways - curve * (2 * time);
        def.shooter = {};
        def.target = narrow((outward * def.speed - velocity - curve * time) * time);
        def.target_velocity = narrow(velocity);
        if (chance(0.5)) def.speed *= static_cast<float>(1 + random_.bell() * 1e-4);
        return def;
    }

    /// The target dives through the sphere, which then falls past it.
    AimDef diving() {
        AimDef def = straight();
        const Vec3d up = direction();
        def.speed = amount(5, 15);
        def.target = narrow(widen(def.shooter) + up * amount(5, 15) + vector(2));
        def.target_velocity = narrow(up * -amount(30, 50) + vector(2));
        def.gravity = narrow(up * -amount(5, 15));
        return def;
    }

    AimDef with_everything() {
        AimDef def = chance(0.5) ? straight() : arc();
        def.shooter_velocity = narrow(vector(6));
        if (chance(0.5)) def.delay = static_cast<float>(random_.between(0, 2));
        if (chance(0.5)) def.barrel = amount(0, 1.5);
        if (chance(0.3)) def.range = amount(10, 80);
        if (chance(0.3)) def.life = static_cast<float>(random_.between(0.5, 6));
        if (chance(0.4)) {
            def.target_acceleration = narrow(vector(12));
            def.floor_distance = amount(0, 10);
        } else if (chance(0.6)) {
            for (Vec3& point : route_) point = narrow(vector(40));
            if (chance(0.2)) route_[2] = route_[1];
            def.route = route_;
            def.route_speed = amount(1, 30);
        }
        return def;
    }

private:
    bool chance(double share) { return random_.uniform() < share; }
    float amount(double low, double high) { return static_cast<float>(random_.between(low, high) * unit_); }
    Vec3d direction() { return unit({random_.bell(), random_.bell(), flat_ ? 0 : random_.bell()}); }
    Vec3d vector(double longest) {
        const double size = amount(0, longest);
        return direction() * size;
    }

    detail::Random random_{4};
    double unit_ = 1;
    bool flat_ = false;
    std::array<Vec3, 5> route_{};
};

/// What stepping through time finds: spans in which the target clearly crosses the sphere of all shots.
struct Scan {
    int crossings = 0;
    double first_by = detail::infinity;
    double last_after = 0;
};

Scan scan(const AimDef& def) {
    const Vec3d pivot = widen(def.shooter) + widen(def.shooter_velocity) * def.delay;
    const Vec3d drift = widen(def.shooter_velocity);
    const Vec3d half_gravity = widen(def.gravity) / 2;
    const double pull = length(widen(def.gravity)) + length(widen(def.target_acceleration));
    const double pace = def.speed + length(drift) + def.route_speed + length(widen(def.target_velocity));
    Scan found;
    bool outside = true;
    bool was_in_range = true;
    double clear_at = 0;
    for (double time = 0; time < std::min(def.life, 60.f);) {
        const Vec3d target = target_at(def, def.delay + time) - pivot;
        const double radius = def.barrel + def.speed * time;
        const double beyond = length(target - (drift + half_gravity * time) * time) - radius;
        if (std::abs(beyond) > 1e-5 * radius) {
            const bool in_range = length(target) < 0.99 * def.range;
            if ((beyond > 0) != outside && in_range && was_in_range) {
                found = {found.crossings + 1, std::min(found.first_by, time), clear_at};
            }
            outside = beyond > 0;
            was_in_range = in_range;
            clear_at = time;
        }
        // Steps are a five-hundredth of the time, and longer only where the sphere is out of reach.
        const double safe = std::abs(beyond) / (pace + pull * (def.delay + time + 1));
        time += std::max(std::min(safe, 1.0), 2e-3 * time + 1e-5);
    }
    return found;
}

void check_hit(const AimDef& def, const Shot& shot) {
    const double flown = def.barrel + double{def.speed} * shot.time;
    ASSERT_LE(miss_of(def, shot), 1e-3 * flown);
    ASSERT_LE(distance(widen(shot.impact), target_at(def, double{def.delay} + shot.time)), 1e-3 * flown);
    ASSERT_LE(distance(widen(shot.origin), muzzle_of(def, shot)), 1e-3 * flown);
    ASSERT_LE(shot.time, def.life * 1.0001);
    const Vec3d pivot = widen(def.shooter) + widen(def.shooter_velocity) * def.delay;
    ASSERT_LE(distance(widen(shot.impact), pivot), def.range * 1.0001);
    const Vec3d muzzle_velocity = widen(shot.velocity) - widen(def.shooter_velocity);
    const double speed = def.method == AimMethod::add_velocity ? length(muzzle_velocity) : def.speed;
    ASSERT_LE(distance(muzzle_velocity, widen(shot.direction) * speed), 1e-5 * (speed + def.speed));
}

struct Tally {
    int hits = 0;
    int four_roots = 0;
};

void check_against_scan(const AimDef& def, Tally& tally) {
    const Shot shot = aim(def);
    ASSERT_TRUE(is_sound(shot));
    ASSERT_FALSE(is_invalid(shot.status));
    if (shot.status == AimStatus::too_close) {
        const Vec3d pivot = widen(def.shooter) + widen(def.shooter_velocity) * def.delay;
        ASSERT_LT(distance(target_at(def, def.delay), pivot), def.barrel);
        return;
    }
    const Scan found = scan(def);
    if (found.crossings == 4) ++tally.four_roots;
    if (!shot) {
        ASSERT_EQ(found.crossings, 0) << "there is a hit by " << found.first_by;
        return;
    }
    ++tally.hits;
    check_hit(def, shot);
    if (def.arc == Arc::low) {
        ASSERT_LE(shot.time, found.first_by);
    } else {
        ASSERT_GE(shot.time, found.last_after);
    }
}

Tally fly(AimDef (Shots::*make)(), int count) {
    Shots shots;
    Tally tally;
    for (int i = 0; i < count && !testing::Test::HasFailure(); ++i) {
        check_against_scan((shots.*make)(), tally);
        EXPECT_FALSE(testing::Test::HasFailure()) << "on shot " << i;
    }
    return tally;
}

// These six fly 100,000 shots. The counts show that each kind is what it claims to be.
TEST(RandomShots, Straight) { EXPECT_GT(fly(&Shots::straight, 20000).hits, 10000); }
TEST(RandomShots, EqualSpeeds) { EXPECT_GT(fly(&Shots::equal_speeds, 10000).hits, 4000); }
TEST(RandomShots, Arcs) { EXPECT_GT(fly(&Shots::arc, 20000).hits, 7000); }
TEST(RandomShots, Grazing) { EXPECT_GT(fly(&Shots::grazing, 15000).hits, 10000); }
TEST(RandomShots, FourRoots) { EXPECT_GT(fly(&Shots::diving, 10000).four_roots, 7000); }
TEST(RandomShots, EveryOption) { EXPECT_GT(fly(&Shots::with_everything, 25000).hits, 8000); }

TEST(RandomShots, OtherMethodsHitWhenTheySaySo) {
    for (const AimMethod method : {AimMethod::iterative, AimMethod::add_velocity}) {
        Shots shots;
        int hits = 0;
        for (int i = 0; i < 10000; ++i) {
            AimDef def = shots.with_everything();
            def.method = method;
            const Shot shot = aim(def);
            ASSERT_TRUE(is_sound(shot)) << i;
            if (!shot) continue;
            ++hits;
            ASSERT_NO_FATAL_FAILURE(check_hit(def, shot)) << i;
        }
        EXPECT_GT(hits, 2000);
    }
}

TEST(RandomShots, LobsHitAndPeakWhereAsked) {
    Shots shots;
    int hits = 0;
    for (int i = 0; i < 10000; ++i) {
        const AimDef def = shots.with_everything();
        const double gravity = length(widen(def.gravity));
        if (gravity < def.speed / 20) continue;
        const float height = def.speed;
        const Shot shot = lob_by_height(def, height);
        ASSERT_TRUE(is_sound(shot)) << i;
        if (!shot) continue;
        ++hits;
        const double rising = -dot(widen(shot.velocity), widen(def.gravity)) / gravity;
        ASSERT_LE(miss_of(def, shot), 1e-3 * length(widen(shot.velocity)) * shot.time) << i;
        ASSERT_NEAR(rising * rising / (2 * gravity), height, 0.01 * height) << i;
        ASSERT_GE(shot.time, 0.99 * rising / gravity) << i;
    }
    EXPECT_GT(hits, 1000);
}

/// Mostly ordinary numbers, with the extremes of the float range among them.
class WildNumbers {
public:
    float amount() {
        constexpr float extremes[] = {0, 0, 1e-45f, 1e-38f, 1e-20f, 1e-7f, 1, 1e9f, unlimited};
        return static_cast<float>(pick(3) == 0 ? random_.between(0, 10)
                                               : extremes[pick(pick(20) == 0 ? 9 : 8)]);
    }
    float number() { return pick(2) == 0 ? amount() : -amount(); }
    Vec3 vector() { return pick(2) == 0 ? Vec3{} : Vec3{number(), number(), number()}; }
    unsigned pick(unsigned choices) { return static_cast<unsigned>(random_.next() % choices); }

    AimDef def() {
        AimDef def{vector(),
                   vector(),
                   vector(),
                   amount(),
                   vector(),
                   vector(),
                   vector(),
                   amount(),
                   static_cast<Arc>(pick(2)),
                   static_cast<AimMethod>(pick(3))};
        for (float* field :
             {&def.time_step, &def.barrel, &def.range, &def.life, &def.floor_distance, &def.route_speed}) {
            if (pick(3) == 0) *field = amount();
        }
        route_ = {vector(), vector()};
        if (pick(4) == 0) def.route = route_;
        return def;
    }

private:
    detail::Random random_{9};
    std::array<Vec3, 2> route_{};
};

TEST(RandomShots, WildInputGivesFiniteAnswersWithoutAllocating) {
    WildNumbers wild;
    Marksman marksman;
    Turret turret;
    const std::size_t allocations_before = allocation_count();
    for (int i = 0; i < 30000; ++i) {
        const AimDef def = wild.def();
        if (i % 20 == 0)
            marksman = Marksman({.skill = 1, .reaction_time = wild.amount(), .smoothing = wild.amount()});
        marksman.watch(def.target, wild.amount());
        turret.turn_rate = wild.amount();
        const AimTarget target{.position = def.target, .velocity = def.target_velocity};
        const Tracking tracking = track(turret, def, {&target, 1}, wild.amount());
        ASSERT_TRUE(std::isfinite(tracking.wait + length(widen(tracking.direction)))) << i;
        for (const Shot& shot : {aim(def), lob_by_time(def, wild.amount()), lob_by_height(def, wild.amount()),
                                 marksman.shoot(def), tracking.shot}) {
            ASSERT_TRUE(is_sound(shot)) << i;
            std::array<Vec3, 3> points{};
            sample_arc(def, shot, points);
            ASSERT_TRUE(std::isfinite(length(widen(points[2])))) << i;
        }
        const HomingDef homing{def.shooter, wild.vector(), def.target, def.target_velocity, wild.amount()};
        ASSERT_TRUE(std::isfinite(length(widen(*home(homing, wild.amount()))))) << i;
    }
    EXPECT_EQ(allocation_count(), allocations_before);
    EXPECT_GT(allocations_before, 0u) << "the count is not connected";
}

}  // namespace
