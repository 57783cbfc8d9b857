// Measures each tactic against its plain version on some Moving AI maps, and prints the tables of
// docs/tactics.md.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <functional>

#include "support/moving_ai.hpp"
#include "trials.hpp"

namespace {

using namespace harrier;
using namespace trials;

struct Map {
    std::string name;
    Level level;
};

double mean(int count, const std::function<double(std::uint64_t)>& trial) {
    double sum = 0;
    for (int seed = 1; seed <= count; ++seed) sum += trial(seed);
    return sum / count;
}

void print_open_plane(int count) {
    double worst = 0;
    const double ratio = mean(count, [&](std::uint64_t seed) {
        const OpenChase chase = chase_straight_runner(seed);
        worst = std::max(worst, chase.taken / chase.earliest);
        return chase.taken / chase.earliest;
    });
    std::printf("Straight runner, over the earliest time: mean %.4f, worst %.4f\n", ratio, worst);
}

void print_ring(int count) {
    for (const ChaseTactic tactic : {ChaseTactic::follow, ChaseTactic::surround}) {
        int catches = 0;
        double longest = 0;
        const double seconds = mean(count, [&](std::uint64_t seed) {
            const double taken = hunt_on_ring(tactic, seed);
            catches += taken < 60 ? 1 : 0;
            longest = std::max(longest, taken);
            return taken;
        });
        std::printf("Ring corridor, %s: %d of %d caught; mean %.1f s, longest %.1f s\n",
                    tactic == ChaseTactic::follow ? "follow" : "surround", catches, count, seconds, longest);
    }
}

void print_chases(const Map& map, int count) {
    std::printf("| %s |", map.name.c_str());
    for (auto* chase : {chase_patroller, chase_patroller_from_anywhere, chase_dodger}) {
        const auto time = [&](Chase order) {
            return mean(count, [&](std::uint64_t seed) { return chase(map.level, order, seed); });
        };
        const double following = time({});
        std::printf(" %.3f", time({.tactic = ChaseTactic::intercept}) / following);
        if (chase != chase_dodger)
            std::printf(" (%.3f)", time({.tactic = ChaseTactic::intercept, .knows_route = true}) / following);
        std::printf(" of %.1f s |", following);
    }
    std::puts("");
}

void print_flights(const Map& map, int count) {
    const auto share = [&](FleeTactic tactic) {
        return mean(count, [&](std::uint64_t seed) {
            const Flight flight = flee_from_chaser(map.level, tactic, seed);
            return flight.lasted / flight.ideal;
        });
    };
    std::printf("| %s | %.2f | %.2f |\n", map.name.c_str(), share(FleeTactic::away),
                share(FleeTactic::escape));
}

/// The processor time of a step in microseconds, over 20 s of 1,000 agents and one patroller.
double step_cost(const Level& level, Avoidance avoidance, const std::function<Order(AgentId)>& order_for) {
    constexpr int steps = 1200;
    Spots spots(level, 1);
    World world({.level = level, .reserve = 1001});
    const std::vector<Vec3> points = spots.far_apart();
    const AgentId player = world.add_agent({.position = points[0], .radius = radius, .speed = 3});
    world.order(player, Patrol{.points = points});
    for (int i = 0; i < 1000; ++i)
        world.order(world.add_agent({.position = spots.any(), .radius = radius, .avoidance = avoidance}),
                    order_for(player));
    const std::clock_t start = std::clock();
    for (int step = 0; step < steps; ++step) world.step(tick);
    return 1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / steps;
}

void print_costs(const Map& map, Avoidance avoidance) {
    const std::vector<std::function<Order(AgentId)>> orders{
        [](AgentId id) { return Chase{.target = id, .reach = reach}; },
        [](AgentId id) { return Chase{.target = id, .reach = reach, .tactic = ChaseTactic::intercept}; },
        [](AgentId id) { return Chase{.target = id, .reach = reach, .tactic = ChaseTactic::surround}; },
        [](AgentId id) {
            return Chase{.target = id, .reach = reach, .tactic = ChaseTactic::surround, .attackers = 3};
        },
        [](AgentId id) { return Flee{.from = id, .tactic = FleeTactic::escape}; },
        [](AgentId id) { return Hide{.from = id}; },
        [](AgentId id) { return KeepDistance{.target = id, .nearest = 8, .farthest = 12}; }};
    std::vector<double> costs(orders.size(), unlimited);
    for (int round = 0; round < 3; ++round) {
        for (std::size_t i = 0; i < orders.size(); ++i)
            costs[i] = std::min(costs[i], step_cost(map.level, avoidance, orders[i]));
    }
    std::printf("| %s | `%s` | %.0f µs |", map.name.c_str(), avoidance == Avoidance::push ? "push" : "none",
                costs[0]);
    for (std::size_t i = 1; i < costs.size(); ++i) std::printf(" %.2f |", costs[i] / costs[0]);
    std::puts("");
}

void print_both_costs(const Map& map, int /*count*/) {
    print_costs(map, Avoidance::push);
    print_costs(map, Avoidance::none);
}

struct Table {
    std::string_view name;
    const char* header;
    void (*print_row)(const Map&, int);
};

constexpr Table tables[] = {
    {"chase", "| Map | Patroller, from 10 to 40 away | Patroller, from anywhere | Dodger |", print_chases},
    {"flee", "| Map | `away` | `escape` |", print_flights},
    {"cost",
     "| Map | Avoidance | `follow` | `intercept` | `surround` | with 3 `attackers` | `escape` | `Hide` | "
     "`KeepDistance` "
     "|",
     print_both_costs}};

}  // namespace

int main(int argc, char** argv) {
    const std::string_view part = argc > 1 ? argv[1] : "";
    const int count = argc > 3 ? static_cast<int>(std::strtol(argv[2], nullptr, 10)) : 0;
    if (count < 1 ||
        !(part == "all" || part == "open" || part == "chase" || part == "flee" || part == "cost")) {
        std::fputs("usage: tactics_speed all|open|chase|flee|cost TRIALS FILE.map...\n", stderr);
        return 2;
    }
    std::vector<Map> maps;
    for (const std::filesystem::path path : std::span(argv + 3, argv + argc)) {
        const Result<Level> level = Level::build({.grid = read_grid(path)});
        if (!level || level->region_count({radius}) == 0) {
            std::fprintf(stderr, "%s: not a Moving AI map with a floor\n", path.string().c_str());
            return 1;
        }
        maps.push_back({path.stem().string(), *level});
    }
    if (part == "all" || part == "open") {
        print_open_plane(count);
        print_ring(count);
    }
    for (const Table& table : tables) {
        if (part != "all" && part != table.name) continue;
        std::printf("\n%s\n", table.header);
        for (const Map& map : maps) table.print_row(map, count);
    }
}
