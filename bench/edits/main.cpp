// Times walls, areas and pieces that are added to a running world; walls beside Detour's tile cache.
#include <harrier/world.hpp>

#include <malloc.h>

#include <algorithm>
#include <cstdio>
#include <deque>
#include <numeric>
#include <random>
#include <stdexcept>

#include "scorecard.hpp"
#include "stopwatch.hpp"
#include "tile_cache.hpp"

namespace {

using namespace bench;
using namespace harrier;

constexpr float tick = 1.f / 60;
constexpr float body_radius = 0.3f;

void must(Status status) {
    if (status != Status::ok) throw std::runtime_error(describe(status));
}

double mean(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

/// One cell in twenty is a pillar.
Grid pillars(int side, unsigned seed = 1) {
    std::mt19937 random(seed);
    Grid grid{.width = side, .height = side};
    for (int cell = 0; cell < side * side; ++cell) grid.solid.push_back(random() % 20 == 0 ? 1 : 0);
    return grid;
}

/// They keep away from the first rows and columns, where the body stands.
std::vector<Vec3> random_cells(int side, int cells, unsigned seed) {
    std::mt19937 random(seed);
    std::vector<Vec3> all(cells);
    for (Vec3& cell : all) cell = {5 + random() % (side - 40), 5 + random() % (side - 10)};
    return all;
}

Area wall_on(Vec3 cell) { return {rectangle(cell, cell + Vec3{1, 1})}; }

World world_on(const Level& level) {
    World world({.level = level});
    must(world.add_agent({.position = {1.5, 1.5}, .radius = body_radius}).status);
    must(world.step(tick));
    return world;
}

/// With the step that mends them.
double time_row(World& world, Vec3 first, int walls) {
    const Stopwatch watch;
    for (int i = 0; i < walls; ++i) must(world.add_area(wall_on(first + Vec3{i, 0})).status);
    must(world.step(tick));
    return watch.milliseconds();
}

struct WallTimes {
    double first = 0;  ///< The dearest of the first few, which copy the mesh.
    double one = 0;
    double thirty = 0;
    double question = 0;
    double usual = 0;  ///< The median of one.
    double worst = 0;  ///< Of any after the first few.
};

WallTimes time_walls(int side) {
    World world = world_on(*Level::build({.grid = pillars(side)}));
    WallTimes result;
    for (const Vec3 cell : random_cells(side, 4, 2))
        result.first = std::max(result.first, time_row(world, cell, 1));
    std::vector<double> ones, rows, questions;
    for (const Vec3 cell : random_cells(side, 100, 3)) ones.push_back(time_row(world, cell, 1));
    const Vec3 goal = *world.level().nearest_walkable({side - 2, side - 2}, {body_radius});
    for (const Vec3 cell : random_cells(side, 100, 4)) {
        const Stopwatch watch;
        must(world.would_block(wall_on(cell), {1.5, 1.5}, goal, {body_radius}).status);
        questions.push_back(watch.milliseconds());
    }
    for (const Vec3 cell : random_cells(side, 20, 5)) rows.push_back(time_row(world, cell, 30));
    std::sort(ones.begin(), ones.end());
    return {result.first,
            mean(ones),
            mean(rows),
            mean(questions),
            ones[ones.size() / 2],
            std::max(ones.back(), *std::max_element(rows.begin(), rows.end()))};
}

void compare_walls(Scorecard& score) {
    double detour = unlimited;
    for (const int tile_voxels : {48, 128}) {
        const double time = mean(time_obstacles(pillars(200), random_cells(200, 100, 3), tile_voxels));
        std::printf("  Detour, tiles of %d voxels: one obstacle %.3f ms\n", tile_voxels, time);
        detour = std::min(detour, time);
    }
    double least = unlimited, most = 0, dearest_row = 0;
    for (const int side : {200, 632, 2000}) {
        const WallTimes times = time_walls(side);
        std::printf(
            "  %d across: one wall %.3f ms (median %.3f, at first %.1f), thirty %.3f ms, slowest %.1f ms, "
            "would_block %.3f ms\n",
            side, times.one, times.usual, times.first, times.thirty, times.worst, times.question);
        least = std::min(least, times.one);
        most = std::max(most, times.one);
        dearest_row = std::max(dearest_row, times.thirty / times.one);
    }
    score.at_most("one wall, dearest map over cheapest", most / least, 1.5);
    score.at_most("one wall, over Detour's obstacle", most / detour, 1);
    score.at_most("thirty walls over one", dearest_row, 5);
}

/// The same pillars as holes, in three floors that lie over each other.
void time_doors_in_3d(Scorecard& /*score*/) {
    constexpr int side = 100;
    LevelDef def;
    for (int floor = 0; floor < 3; ++floor) {
        const Grid grid = pillars(side, floor + 1);
        for (int cell = 0; cell < side * side; ++cell) {
            const Vec3 corner{cell % side, cell / side, 4 * floor};
            if (grid.solid[cell] == 0) def.surfaces.push_back(rectangle(corner, corner + Vec3{1, 1}));
        }
    }
    const Stopwatch watch;
    World world = world_on(*Level::build(def));
    const double build = watch.milliseconds();
    std::vector<double> doors;
    for (const Vec3 cell : random_cells(side, 40, 3)) doors.push_back(time_row(world, cell, 1));
    std::printf("  %zu surfaces: build %.0f ms, one wall %.2f ms\n", def.surfaces.size(), build, mean(doors));
}

/// The mean of a wall, in a world that has a number of them.
double time_walls_after(World& world, int side, int walls) {
    for (const Vec3 cell : random_cells(side, walls, 8)) must(world.add_area(wall_on(cell)).status);
    must(world.step(tick));
    std::vector<double> times;
    for (const Vec3 cell : random_cells(side, 40, 9)) times.push_back(time_row(world, cell, 1));
    return mean(std::span(times).subspan(4));
}

void time_other_ground(Scorecard& /*score*/) {
    constexpr int side = 200;
    for (const auto& [name, level] :
         {std::pair{"an empty room", *Level::build({.bounds = Bounds{{0, 0}, {side, side}}})},
          std::pair{"the open plane", Level{}}}) {
        for (const int walls : {200, 2000}) {
            World world = world_on(level);
            std::printf("  %s with %d walls: one more %.2f ms\n", name, walls,
                        time_walls_after(world, side, walls));
        }
    }
    for (const int across : {200, 632}) {
        World world = world_on(*Level::build({.grid = pillars(across)}));
        must(world.add_area({rectangle({9, 9}, {12, 12}), Blocks::nothing, 0.5f}).status);
        std::printf("  %d across with mud: one wall %.2f ms\n", across, time_walls_after(world, across, 0));
    }
}

/// Half share a goal across the map, and half have goals of their own.
double seconds_to_set_off(const Level& level, int side, bool has_door) {
    constexpr int agents = 200, trip = 60;
    constexpr double longest = 60;
    World world({.level = level});
    const AreaId door = has_door ? *world.add_area(wall_on({side - 2, 1})) : AreaId{};
    std::vector<AgentId> waiting;
    for (const Vec3 cell : random_cells(side - trip, agents, 10)) {
        waiting.push_back(world.add_agent({.position = cell, .radius = body_radius}));
        must(world.order(waiting.back(),
                         GoTo{waiting.size() % 2 == 0 ? Vec3{1.5, 1.5} : cell + Vec3{trip, trip}}));
    }
    for (int step = 0; !waiting.empty() && world.time() < longest; ++step) {
        if (has_door && step % 3 == 0) must(world.set_open(door, step % 2 == 0));
        must(world.step(tick));
        std::erase_if(waiting, [&](AgentId agent) { return length(world.state(agent)->velocity) > 0; });
    }
    return world.time();
}

void swing_door(Scorecard& score) {
    for (const int side : {200, 632, 2000}) {
        const Level level = *Level::build({.grid = pillars(side)});
        const double alone = seconds_to_set_off(level, side, false);
        const double disturbed = seconds_to_set_off(level, side, true);
        std::printf("  %d across: all have set off after %.2f s, or %.2f s with a far door that swings\n",
                    side, alone, disturbed);
        score.at_most("with the door over without", disturbed / alone, 1.2);
    }
}

double time_areas(const Level& level, int areas, Area area) {
    World world = world_on(level);
    const Stopwatch watch;
    for (const Vec3 cell : random_cells(632, areas, 6)) {
        area.outline = wall_on(cell).outline;
        must(world.add_area(area).status);
    }
    must(world.step(tick));
    return watch.milliseconds();
}

void compare_areas(Scorecard& score) {
    const Level level = *Level::build({.grid = pillars(632)});
    for (const auto& [name, area] :
         {std::pair{"patches of mud", Area{.blocks = Blocks::nothing, .speed_factor = 0.5f}},
          std::pair{"walls", Area{}}}) {
        const double few = time_areas(level, 800, area);
        const double many = time_areas(level, 8000, area);
        std::printf("  800 %s %.1f ms, 8,000 %.1f ms\n", name, few, many);
        score.at_most("ten times the areas", many / few, 12);
    }
}

constexpr int piece_side = 32;

/// The player keeps to a clear lane along the middle.
LevelDef piece_at(int number) {
    LevelDef def{.grid = pillars(piece_side, number + 1)};
    def.grid.origin = {piece_side * number, 0};
    std::fill_n(&def.grid.solid[piece_side * piece_side / 2], piece_side, 0);
    return def;
}

double megabytes_in_use() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

struct Journey {
    std::vector<double> steps, preparations, additions, removals;
    double early_memory = 0;
    double late_memory = 0;
    int pieces = 0;
    int left_behind = 0;
};

constexpr int pieces = 1000;

/// All run so fast that a piece lasts a second. Two pieces are kept ahead of the player, and three behind.
Journey cross_pieces() {
    constexpr int chasers = 2000;
    constexpr float speed = piece_side, lane = piece_side / 2.f + 0.5f;
    World world;
    std::deque<PieceId> loaded;
    int next = 0;
    for (; next < 4; ++next) loaded.push_back(*world.add_piece(*Level::build(piece_at(next))));
    const AgentId player = world.add_agent({.position = {40, lane}, .radius = body_radius, .speed = speed});
    must(world.order(player, GoTo{{piece_side * pieces - 1, lane}}));
    std::mt19937 random(7);
    for (int i = 0; i < chasers; ++i) {
        const AgentId chaser = world.add_agent({.position = {random() % 320 / 10.0, random() % 320 / 10.0},
                                                .radius = body_radius,
                                                .speed = 1.2f * speed});
        must(world.order(chaser, Chase{player, 8}));
    }

    Journey journey;
    for (std::vector<double>* times :
         {&journey.steps, &journey.preparations, &journey.additions, &journey.removals})
        times->reserve(100'000);
    const auto timed = [](std::vector<double>& times, const auto& task) {
        const Stopwatch watch;
        task();
        times.push_back(watch.milliseconds());
    };
    while (next < pieces && journey.steps.size() < journey.steps.capacity()) {
        if (world.position(player).x > static_cast<float>(piece_side * (next - 2))) {
            if (loaded.size() >= 6) {
                timed(journey.removals, [&] { must(world.remove_piece(loaded.front())); });
                loaded.pop_front();
            }
            Level piece;
            timed(journey.preparations, [&] { piece = *world.level().prepare_piece(piece_at(next++)); });
            timed(journey.additions, [&] { loaded.push_back(*world.add_piece(piece)); });
            if (next == pieces / 10) journey.early_memory = megabytes_in_use();
        }
        timed(journey.steps, [&] { must(world.step(tick)); });
        for (const Event& event : world.events())
            journey.left_behind += event.kind == EventKind::ground_lost ? 1 : 0;
    }
    journey.late_memory = megabytes_in_use();
    journey.pieces = next;
    return journey;
}

/// The journeys are the same, so the least of a call's times leaves out what else the machine was doing.
void stream_pieces(Scorecard& score) {
    Journey journey = cross_pieces();
    const std::array repeats{cross_pieces(), cross_pieces()};
    for (const auto& [name, calls] :
         {std::pair{"step", &Journey::steps}, std::pair{"prepare_piece", &Journey::preparations},
          std::pair{"add_piece", &Journey::additions}, std::pair{"remove_piece", &Journey::removals}}) {
        std::vector<double>& times = journey.*calls;
        for (const Journey& again : repeats) {
            for (std::size_t i = 0; i < times.size(); ++i)
                times[i] = std::min(times[i], (again.*calls).at(i));
        }
        std::printf("  %-14s mean %.3f ms, the first %.3f ms, slowest of the rest %.3f ms\n", name,
                    mean(times), times[0], *std::max_element(times.begin() + 1, times.end()));
    }
    std::printf("  memory %.1f MB after 100 pieces, %.1f MB at the end\n", journey.early_memory,
                journey.late_memory);
    score.at_least("pieces crossed", journey.pieces, pieces);
    score.at_most("chasers left behind", journey.left_behind, 0);
    score.at_most("memory at the end over that after 100", journey.late_memory / journey.early_memory, 1.2);
    score.at_most("slowest step over the mean",
                  *std::max_element(journey.steps.begin(), journey.steps.end()) / mean(journey.steps), 5);
}

}  // namespace

int main(int argc, char** argv) try {
    using Row = std::pair<const char*, void (*)(Scorecard&)>;
    const std::array rows{Row{"walls", compare_walls},      Row{"floors", time_doors_in_3d},
                          Row{"ground", time_other_ground}, Row{"door", swing_door},
                          Row{"areas", compare_areas},      Row{"pieces", stream_pieces}};
    Scorecard score;
    bool has_run = false;
    for (const auto& [name, run] : rows) {
        if (argc > 1 && std::string_view(argv[1]) != name) continue;
        std::printf("%s:\n", name);
        run(score);
        has_run = true;
    }
    if (!has_run)
        throw std::runtime_error("usage: edits_speed [walls | floors | ground | door | areas | pieces]");
    return score.missed() > 0 ? 1 : 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
