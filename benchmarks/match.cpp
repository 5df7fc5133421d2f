// Reading a recording of everyday play, matching it with no preset, and verifying a preset by it.
#include "core/match/match.h"

#include "core/controller/random.h"
#include "presets/files/built_in.h"
#include "presets/files/recorded_game.h"
#include "presets/files/recording_file.h"

#include <benchmark/benchmark.h>

namespace hangtime {
namespace {

Setup recordedGame() {
    Setup setup = builtInPreset("platformer").setup;
    setup.stage = makeStage(levelOf({{-1e7, -100, 1e7, 0}}));
    return setup;
}

/// Jumps, runs and turns of random lengths, with a rest after every few.
QByteArray recordedPlay(std::int64_t seconds) {
    constexpr std::array moves = {action::jump,  action::left,
                                  action::right, action::left | action::jump,
                                  action::none,  action::right | action::jump};
    const Setup setup = recordedGame();
    Random random(1);
    Tape tape;
    while (std::ssize(tape) < seconds * 60) {
        tape.insert(tape.end(), 80, action::none);
        for (int move = 0; move < 3; ++move) {
            const Input held = moves.at(static_cast<std::size_t>(random.below(moves.size())));
            tape.insert(tape.end(), static_cast<std::size_t>(random.below(40)) + 2, held);
        }
    }
    return QByteArray::fromStdString(setup.mode->play(setup, tape)->csv());
}

void readPlay(benchmark::State& bench) {
    const QByteArray csv = recordedPlay(bench.range(0));
    while (bench.KeepRunning())
        benchmark::DoNotOptimize(parseRecording(csv));
}

void matchPlay(benchmark::State& bench) {
    const Recording recording = parseRecording(recordedPlay(bench.range(0)));
    while (bench.KeepRunning())
        if (!matchRecording(plainPreset(likelyMode(recording), recording, "game").setup, recording)
                 .matched())
            bench.SkipWithError("the recording was not matched");
}

void verifyPlay(benchmark::State& bench) {
    const Recording recording = parseRecording(recordedPlay(bench.range(0)));
    const Setup setup = recordedGame();
    while (bench.KeepRunning())
        if (!verifyRecording(setup, recording).replays())
            bench.SkipWithError("the recording was not replayed");
}

void aMinuteAndTen(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(60)->Arg(600)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(readPlay)->Name("match/read")->Apply(aMinuteAndTen);
BENCHMARK(matchPlay)->Name("match/fit")->Apply(aMinuteAndTen);
BENCHMARK(verifyPlay)->Name("match/verify")->Apply(aMinuteAndTen);

} // namespace
} // namespace hangtime
