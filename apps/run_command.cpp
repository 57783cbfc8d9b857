#include "commands.hpp"
#include "input.hpp"
#include "progress.hpp"
#include "run_reports.hpp"

#include "pictures/recording.hpp"
#include "scene/sync_test.hpp"

namespace harrier::program {
namespace {

scene::Scene load_scene(const RunCommand& command) {
    scene::Scene scene = scene::read_scene(read_bytes(command.scene), command.scene, io::load_level);
    print_notes(scene.notes);
    if (command.seconds) scene.seconds = *command.seconds;
    if (command.has_seed) scene.seed = command.seed;
    return scene;
}

/// Runs to the end, writing the files as it goes.
Summary play(const RunCommand& command, scene::Runner& runner, OutputFiles& files) {
    const std::int64_t ticks = runner.scene().ticks();
    const scene::PictureOptions options = picture_options(command.picture, Animation::allowed);
    OutputFile* trace = files.open(command.trace);
    OutputFile* events = files.open(command.events);
    OutputFile* picture = files.open(command.picture.file);
    std::optional<scene::Recording> recording;
    if (picture != nullptr) recording.emplace(runner, options.format);
    std::optional<scene::SyncTest> sync_test;
    if (command.sync_test > 0) sync_test.emplace(runner, command.sync_test);
    if (trace != nullptr) {
        write_trace_header(*trace);
        write_trace_rows(*trace, runner);
    }

    Summary summary;
    Progress progress;
    while (runner.tick() < ticks) {
        runner.step();
        summary.add(runner);
        if (trace != nullptr && runner.tick() % command.trace_every == 0) write_trace_rows(*trace, runner);
        if (events != nullptr) write_events(*events, runner);
        if (recording) recording->add(runner);
        if (sync_test) sync_test->after_step();
        if (progress.is_due())
            progress.show("tick " + std::to_string(runner.tick()) + " of " + std::to_string(ticks));
    }
    if (recording) {
        progress.show("drawing");
        picture->write(scene::draw_run_picture(*recording, options));
    }
    return summary;
}

}  // namespace

void RunCommand::execute() const {
    picture_options(picture, Animation::allowed);
    const scene::Scene loaded = load_scene(*this);
    scene::Runner runner(loaded, {.parallel_for = threads > 1 ? thread_pool(threads) : ParallelFor(),
                                  .vector_lanes = vector_lanes});
    OutputFiles files({scene}, loaded.other_files);
    const Summary summary = play(*this, runner, files);
    files.publish(json ? summary.as_json(runner) : summary.as_text(runner));
}

}  // namespace harrier::program
