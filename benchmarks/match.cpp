// Reading and matching a recording of held jumps and taps.
#include "core/match/match.h"

#include "presets/files/built_in.h"
#include "presets/files/recording_file.h"

#include <benchmark/benchmark.h>

namespace hangtime {
namespace {

/// The platformer's trace of this many jumps, one a second, on flat ground.
QByteArray tracedJumps(std::int64_t jumps) {
    Setup setup = builtInPreset("platformer").setup;
    setup.stage = makeStage(levelOf({{-100, -100, 100, 0}}));
    Tape tape;
    for (std::int64_t jump = 0; jump < jumps; ++jump)
        for (int tick = 0; tick < 60; ++tick)
            tape.push_back(tick < (jump % 2 == 0 ? 50 : 2 + jump % 20) ? action::jump
                                                                       : action::none);
    return QByteArray::fromStdString(setup.mode->play(setup, tape)->csv());
}

void readRecordedJumps(benchmark::State& bench) {
    const QByteArray csv = tracedJumps(bench.range(0));
    while (bench.KeepRunning())
        benchmark::DoNotOptimize(parseRecording(csv));
    bench.SetBytesProcessed(bench.iterations() * csv.size());
}

void matchRecordedJumps(benchmark::State& bench) {
    const Recording recording = parseRecording(tracedJumps(bench.range(0)));
    Setup guess = builtInPreset("godot-template").setup;
    guess.values[guess.mode->constantIndex("cut_mode")] =
        builtInPreset("platformer").setup.get("cut_mode");
    while (bench.KeepRunning())
        if (!matchRecording(guess, recording).matched())
            bench.SkipWithError("the recording was not matched");
    bench.SetItemsProcessed(bench.iterations() * std::ssize(recording.y));
}

BENCHMARK(readRecordedJumps)
    ->Name("match/read")
    ->Arg(200)
    ->Arg(2000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(matchRecordedJumps)
    ->Name("match/fit")
    ->Arg(2)
    ->Arg(200)
    ->Arg(2000)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace hangtime
