#include "trials.hpp"

#include <algorithm>
#include <cmath>

#include "core/random.hpp"

namespace trials {

using namespace harrier;

namespace {

constexpr Walker body{radius};
constexpr double longest_chase = 600;

Vec3 heading(double angle, double size) { return {size * std::cos(angle), size * std::sin(angle)}; }

AgentId add(World& world, Vec3 position, float speed) {
    return world.add_agent({.position = position, .radius = radius, .speed = speed});
}

void add_chaser(World& world, Vec3 position, Chase order, AgentId target) {
    order.target = target;
    order.reach = reach;
    world.order(add(world, position, 5), order);
}

}  // namespace

Spots::Spots(const Level& level, std::uint64_t seed) : level_(level) {
    std::vector<int> hits(level.region_count(body));
    for (int sample = 0; sample < 100; ++sample) ++hits[level.region_at(any(), body)];
    region_ = static_cast<int>(std::max_element(hits.begin(), hits.end()) - hits.begin());
    state_ = detail::mix(seed);
}

float Spots::between(float low, float high) {
    detail::Random random{state_};
    const double value = random.between(low, high);
    state_ = random.state;
    return static_cast<float>(value);
}

Vec3 Spots::within(Bounds box) {
    for (;;) {
        const Vec3 point{between(box.low.x, box.high.x), between(box.low.y, box.high.y)};
        const int region = level_.region_at(point, body);
        if (region >= 0 && (region_ < 0 || region == region_)) return point;
    }
}

Vec3 Spots::any() { return within(*level_.bounds()); }

Vec3 Spots::away_from(Vec3 point, float least, float most) {
    Vec3 spot;
    for (int tries = 0; tries < 1000; ++tries) {
        spot = within({point - Vec3{most, most}, point + Vec3{most, most}});
        const float way = level_.find_path(point, spot, body).length;
        if (way >= least && way <= most) break;
    }
    return spot;
}

std::vector<Vec3> Spots::far_apart() {
    const float width = level_.bounds()->high.x - level_.bounds()->low.x;
    std::vector<Vec3> points{any()};
    while (points.size() < 4) points.push_back(away_from(points.back(), width / 3, 2 * width));
    return points;
}

double seconds_to_catch(World& world, double limit) {
    while (world.time() < limit) {
        world.step(tick);
        for (const Event& event : world.events()) {
            if (event.kind == EventKind::caught) return world.time();
        }
    }
    return limit;
}

OpenChase chase_straight_runner(std::uint64_t seed) {
    detail::Random random{detail::mix(seed)};
    const Vec3 start{random.between(20, 40), 0};
    const double speed = 5 * random.between(0.3, 0.9);
    const Vec3 velocity = heading(random.between(0, 2 * pi), speed);
    World world;
    const AgentId runner = add(world, start, static_cast<float>(speed));
    world.order(runner, GoTo{.point = start + velocity * 1000});
    add_chaser(world, {}, {.tactic = ChaseTactic::intercept}, runner);

    double early = 0;
    double late = longest_chase;
    for (int round = 0; round < 50; ++round) {
        const double time = (early + late) / 2;
        (std::hypot(start.x + velocity.x * time, velocity.y * time) - reach > 5 * time ? early : late) = time;
    }
    return {seconds_to_catch(world, longest_chase), late};
}

static double chase_patroller(const Level& level, Chase order, std::uint64_t seed, bool starts_near) {
    Spots spots(level, seed);
    const std::vector<Vec3> points = spots.far_apart();
    World world({.level = level, .seed = seed});
    const AgentId target = add(world, points[0], 4.5f);
    world.order(target, Patrol{.points = points});
    add_chaser(world, starts_near ? spots.away_from(points[0], 10, 40) : spots.any(), order, target);
    return seconds_to_catch(world, longest_chase);
}

double chase_patroller(const Level& level, Chase order, std::uint64_t seed) {
    return chase_patroller(level, order, seed, true);
}

double chase_patroller_from_anywhere(const Level& level, Chase order, std::uint64_t seed) {
    return chase_patroller(level, order, seed, false);
}

double chase_dodger(const Level& level, Chase order, std::uint64_t seed) {
    Spots spots(level, seed);
    detail::Random random{seed};
    const Vec3 start = spots.any();
    World world({.level = level, .seed = seed});
    const AgentId target = add(world, start, 4.5f);
    add_chaser(world, spots.away_from(start, 10, 40), order, target);
    for (;;) {
        const double next = world.time() + 1 - tick / 2;
        world.impose_velocity(target, heading(random.between(0, 2 * pi), 4.5), 1);
        const double seconds = seconds_to_catch(world, next);
        if (seconds != next || seconds > longest_chase) return seconds;
    }
}

Level ring_corridor() {
    return *Level::build(
        {.bounds = Bounds{{0, 0}, {32, 32}}, .walls = {{{2, 2}, {30, 2}, {30, 30}, {2, 30}}}});
}

double hunt_on_ring(ChaseTactic tactic, std::uint64_t seed) {
    const Level level = ring_corridor();
    Spots spots(level, seed);
    const Vec3 start = spots.any();
    const Vec3 den = spots.away_from(start, 9.5f, 10.5f);
    World world({.level = level, .seed = seed});
    const AgentId prey = add(world, start, 5);
    world.order(prey, Flee{.from = Teams{1}, .tactic = FleeTactic::escape});
    for (int wolf = 0; wolf < 4; ++wolf) {
        const AgentId id = world.add_agent({.position = spots.away_from(den, 0, 1),
                                            .radius = radius,
                                            .speed = 4.5f,
                                            .avoidance = seed % 2 == 0 ? Avoidance::push : Avoidance::none,
                                            .teams = 1});
        world.order(id, Chase{.target = prey, .tactic = tactic});
    }
    return seconds_to_catch(world, 60);
}

Flight flee_from_chaser(const Level& level, FleeTactic tactic, std::uint64_t seed) {
    Spots spots(level, seed);
    const Vec3 start = spots.any();
    const Vec3 den = spots.away_from(start, 10, 25);
    World world({.level = level, .seed = seed});
    const AgentId prey = add(world, start, 4);
    const AgentId chaser = add(world, den, 5);
    world.order(chaser, Chase{.target = prey, .reach = reach});
    world.order(prey, Flee{.from = chaser, .tactic = tactic});
    return {seconds_to_catch(world, longest_chase), level.find_path(den, start, body).length - reach};
}

}  // namespace trials
