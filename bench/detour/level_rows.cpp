// The rows that need no agents: single paths, and building a level.
#include <algorithm>
#include <cstdio>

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
    for (int pass = 0; pass < 3; ++pass) {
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

}  // namespace

void time_paths(const Options& options, Scorecard& score, const std::string& map) {
    const harrier::Level level = load_map(options.maps, map);
    const std::vector<Query> queries = load_queries(options.maps, map);
    const Answers ours = answer_all("Harrier", queries, [&](const Query& query) {
        const harrier::Path path = level.find_path(query.from, query.to, body);
        return path ? std::optional(path.length) : std::nullopt;
    });
    if (!options.with_detour) return;

    DetourMesh mesh(level.definition().grid);
    const Answers theirs =
        answer_all("Detour", queries, [&](const Query& query) { return mesh.path_length(query); });
    score.at_least("times as fast", theirs.microseconds / ours.microseconds, 1);
    score.at_most("unsolved", static_cast<double>(ours.unsolved), static_cast<double>(theirs.unsolved));
    score.at_least("Detour's paths are longer by, in percent", 100 * (length_ratio(ours, theirs) - 1), 0);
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
