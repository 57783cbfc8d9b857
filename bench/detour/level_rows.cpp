// The rows that need no agents: single paths, and building a level.
#include <algorithm>
#include <cstdio>
#include <set>

#include "detour_mesh.hpp"
#include "rows.hpp"
#include "stopwatch.hpp"

namespace bench {

namespace {

struct Answers {
    double microseconds = harrier::unlimited;  // For each query, in the best pass.
    std::vector<std::optional<float>> lengths{};
    std::ptrdiff_t unsolved = 0;
};

template <class FindLength>
Answers answer_all(const char* side, const std::vector<Query>& queries, FindLength find_length) {
    Answers answers{.lengths = std::vector<std::optional<float>>(queries.size())};
    const Stopwatch all_passes;
    for (int pass = 0; pass < 3 || all_passes.milliseconds() < 200; ++pass) {
        const Stopwatch watch;
        std::transform(queries.begin(), queries.end(), answers.lengths.begin(), find_length);
        answers.microseconds =
            std::min(answers.microseconds, watch.milliseconds() * 1e3 / static_cast<double>(queries.size()));
    }
    answers.unsolved = std::count(answers.lengths.begin(), answers.lengths.end(), std::nullopt);
    std::printf("  %-8s %9.1f us a path on %zu queries, %td unsolved\n", side, answers.microseconds,
                queries.size(), answers.unsolved);
    return answers;
}

/// Over the queries that both solved.
double length_ratio(const Answers& ours, const Answers& theirs) {
    double our_total = 0;
    double their_total = 0;
    for (std::size_t i = 0; i < ours.lengths.size(); ++i) {
        if (!ours.lengths[i] || !theirs.lengths[i]) continue;
        our_total += *ours.lengths[i];
        their_total += *theirs.lengths[i];
    }
    return their_total / our_total;
}

/// By many small steps. A step along a border takes the cheaper side.
double cost_over(const harrier::Grid& grid, const std::vector<Vec3>& points) {
    const auto cost_at = [&](Vec3 point) {
        return grid.costs[static_cast<int>(point.y) * grid.width + static_cast<int>(point.x)];
    };
    double cost = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec3 leg = points[i] - points[i - 1];
        const int steps = 1 + static_cast<int>(20 * length(leg));
        for (int step = 0; step < steps; ++step) {
            const Vec3 point = points[i - 1] + leg * static_cast<float>((step + 0.5) / steps);
            const Vec3 aside{0.001, 0.001};
            cost += double{std::min(cost_at(point + aside), cost_at(point - aside))} * length(leg) / steps;
        }
    }
    return cost;
}

}  // namespace

void time_costly_paths(const Options& options, Scorecard& score, const std::string& map) {
    const harrier::Level level = with_costs(load_map(options.maps, map));
    const std::vector<Query> queries = load_queries(options.maps, map);
    const Stopwatch first_watch;
    require(level.find_path(queries.front().from, queries.front().to, body).status);
    std::printf("  Harrier  %9.1f ms to the first path\n", first_watch.milliseconds());
    const Answers ours = answer_all("Harrier", queries, [&](const Query& query) {
        const harrier::Path path = level.find_path(query.from, query.to, body);
        return path ? std::optional(path.length) : std::nullopt;
    });
    if (!options.with_detour) return;

    const harrier::Grid& grid = level.definition().grid;
    DetourMesh mesh(grid);
    const Answers theirs =
        answer_all("Detour", queries, [&](const Query& query) { return mesh.path_length(query); });
    double our_total = 0;
    double their_total = 0;
    double worst = 0;
    for (const Query& query : queries) {
        if (!mesh.path_length(query)) continue;
        std::vector<Vec3> points;
        for (const harrier::Waypoint& waypoint : level.find_path(query.from, query.to, body).waypoints)
            points.push_back(waypoint.position);
        const double our_cost = cost_over(grid, points);
        const double their_cost = cost_over(grid, mesh.last_path());
        our_total += our_cost;
        their_total += their_cost;
        if (their_cost > 0) worst = std::max(worst, our_cost / their_cost);
    }
    std::printf("  Harrier's path costs %.3f of Detour's at the worst\n", worst);
    score.at_least("times as fast", theirs.microseconds / ours.microseconds, 1);
    score.at_most("unsolved", static_cast<double>(ours.unsolved), static_cast<double>(theirs.unsolved));
    score.at_least("Detour's paths are dearer by, in percent", 100 * (their_total / our_total - 1), 0);
}

void race_paths(const Options& options, Scorecard& score, const PathRace& race) {
    const Answers ours = answer_all("Harrier", race.queries, [&](const Query& query) {
        const harrier::Path path = race.level.find_path(query.from, query.to, body);
        return path ? std::optional(path.length) : std::nullopt;
    });
    if (!options.with_detour) return;

    const Answers theirs = answer_all("Detour", race.queries, race.by_detour);
    score.at_least("times as fast", theirs.microseconds / ours.microseconds, race.times_as_fast);
    score.at_most("unsolved", static_cast<double>(ours.unsolved), static_cast<double>(theirs.unsolved));
    // Equal paths differ by rounding.
    const double longer = std::round(1e4 * (length_ratio(ours, theirs) - 1)) / 100;
    score.at_least("Detour's paths are longer by, in percent", longer + 0.0, 0);
}

void time_paths(const Options& options, Scorecard& score) {
    std::set<std::string> maps;
    for (const auto& file : std::filesystem::directory_iterator(options.maps)) {
        if (file.path().extension() == ".map") maps.insert(file.path().stem().string());
    }
    for (const std::string& map : maps) {
        std::printf("  %s\n", map.c_str());
        const harrier::Level level = load_map(options.maps, map);
        std::optional<DetourMesh> mesh;
        if (options.with_detour) mesh.emplace(level.definition().grid);
        race_paths(options, score,
                   {.level = level,
                    .queries = load_queries(options.maps, map),
                    .by_detour = [&](const Query& query) { return mesh->path_length(query); },
                    .times_as_fast = 3});
    }
}

void time_build(const Options& options, Scorecard& score, const std::string& map) {
    const harrier::LevelDef def = load_map(options.maps, map).definition();
    const Query first = load_queries(options.maps, map).front();

    // Each side's time includes one short path, so that nothing is left to be built on first use.
    const Stopwatch our_watch;
    const harrier::Result<harrier::Level> level = harrier::Level::build(def);
    require(level.status);
    require(level->find_path(first.from, first.to, body).status);
    const double ours = our_watch.milliseconds();
    std::printf("  %-8s %9.1f ms, %zu polygons\n", "Harrier", ours, level->mesh_polygons(body).size());
    if (!options.with_detour) return;

    const Stopwatch their_watch;
    DetourMesh mesh(def.grid);
    mesh.path_length(first);
    const double theirs = their_watch.milliseconds();
    std::printf("  %-8s %9.1f ms, %d polygons\n", "Recast", theirs, mesh.polygon_count());
    score.at_least("times as fast", theirs / ours, 1);
}

}  // namespace bench
