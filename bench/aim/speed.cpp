// Times each way of aiming beside the textbook quadratic. Exits with 1 if `exact` is over its budget.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <random>
#include <vector>

#include "textbook.hpp"

using namespace harrier;

namespace {

constexpr int shot_count = 2048;  // Too many for the branch predictor to learn, and few enough for the cache.
constexpr int passes = 20;
constexpr int trials = 101;

/// Shots in 3D at moving targets that are slower than they are, unless `change` says otherwise.
std::vector<AimDef> random_shots(void (*change)(AimDef&)) {
    std::mt19937 generator(1);
    const auto within = [&](float size) { return std::uniform_real_distribution(-size, size)(generator); };
    std::vector<AimDef> shots(shot_count);
    for (AimDef& def : shots) {
        def = {.shooter = {within(20), within(20), within(3)},
               .target = {within(20), within(20), within(3)},
               .target_velocity = {within(6), within(6), within(1)},
               .speed = 40 + within(10)};
        change(def);
    }
    return shots;
}

double thread_nanoseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e9 + static_cast<double>(now.tv_nsec);
}

template <class Solver>
double nanoseconds_per_shot(const std::vector<AimDef>& shots, Solver solve) {
    const double start = thread_nanoseconds();
    for (int pass = 0; pass < passes; ++pass) {
        for (const AimDef& def : shots) static_cast<void>(solve(def));
    }
    return (thread_nanoseconds() - start) / (passes * shot_count);
}

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

struct Case {
    const char* name;
    double budget;  ///< As a multiple of the textbook's time.
    void (*change)(AimDef&);
};

/// Alternates between the two, so that both meet the same noise.
bool run(const Case& test) {
    const std::vector<AimDef> shots = random_shots(test.change);
    std::vector<double> textbook;
    std::vector<double> ours;
    std::vector<double> ratios;
    for (int trial = 0; trial < trials; ++trial) {
        textbook.push_back(nanoseconds_per_shot(shots, textbook_aim));
        ours.push_back(nanoseconds_per_shot(shots, aim));
        ratios.push_back(ours.back() / textbook.back());
    }
    const auto hits = std::count_if(shots.begin(), shots.end(), [](auto& def) { return bool(aim(def)); });
    const bool within_budget = median(ratios) <= test.budget;
    std::printf("| %s | %.1f | %.1f | %.1f | %.1f%% |%s\n", test.name, median(textbook), median(ours),
                median(ratios), 100.0 * static_cast<double>(hits) / shot_count,
                within_budget ? "" : " over budget");
    return within_budget;
}

void add_gravity(AimDef& def) { def.gravity = {0, 0, -9.81}; }

}  // namespace

int main() {
    const Case cases[] = {
        {"exact, straight", 3, [](AimDef&) {}},
        {"exact, straight, with a range", 3, [](AimDef& def) { def.range = 100; }},
        {"exact, straight, with a barrel, a delay and a moving shooter", 6,
         [](AimDef& def) {
             def.barrel = 0.5f;
             def.delay = 0.2f;
             def.shooter_velocity = {1, 2};
         }},
        {"exact, straight, mostly too slow to hit", unlimited, [](AimDef& def) { def.speed = 1; }},
        {"exact, low arc", 30, add_gravity},
        {"exact, high arc", 30,
         [](AimDef& def) {
             add_gravity(def);
             def.arc = Arc::high;
         }},
        {"iterative, straight", unlimited, [](AimDef& def) { def.method = AimMethod::iterative; }},
        {"add_velocity, straight", unlimited, [](AimDef& def) { def.method = AimMethod::add_velocity; }},
    };
    std::puts("| Shot | Textbook, ns | Harrier, ns | Ratio | Hits |\n|---|---|---|---|---|");
    bool within_budget = true;
    for (const Case& test : cases) within_budget = run(test) && within_budget;
    return within_budget ? 0 : 1;
}
