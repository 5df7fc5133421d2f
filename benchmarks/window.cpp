// The real window: from a slider's move to the repainted frame, and one frame of the preview.
#include "app/window/main_window.h"
#include "benchmarks/numbered_preset.h"
#include "benchmarks/repeated_room.h"
#include "widgets/controls/track_slider.h"
#include "widgets/play/preview.h"

#include <QApplication>
#include <QFile>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

#include <algorithm>

namespace hangtime {
namespace {

/// Times each call of `frame`, and reports the 95th percentile beside the mean.
template <class Frame>
void timeFrames(benchmark::State& bench, Frame frame) {
    std::vector<double> milliseconds;
    for ([[maybe_unused]] const auto round : bench) {
        QElapsedTimer clock;
        clock.start();
        frame(milliseconds.size());
        milliseconds.push_back(static_cast<double>(clock.nsecsElapsed()) * 1e-6);
    }
    std::sort(milliseconds.begin(), milliseconds.end());
    bench.counters["p95_ms"] = milliseconds[milliseconds.size() * 95 / 100];
}

/// Pins that differ in their jump, and a take of varied play. With 0 seconds, the demonstration.
void furnish(Workspace& workspace, Player& player, const char* preset, std::size_t pins,
             double seconds) {
    workspace.add(std::make_unique<Document>(benchmarkPreset(preset)));
    const std::size_t jump = knobBehind(workspace.setup(), "jump_speed");
    while (workspace.pins().size() < pins) {
        Preset pinned = workspace.preset();
        pinned.setup.set(jump, pinned.setup[jump] *
                                   (0.8 + 0.07 * static_cast<double>(workspace.pins().size())));
        workspace.pin(pinned);
    }
    if (seconds > 0)
        player.load(
            variedTape(11, static_cast<std::size_t>(seconds * workspace.setup().tickRate())));
    player.seek(player.duration() / 2);
}

void dragSlider(benchmark::State& bench, const char* preset) {
    const QTemporaryDir recovery;
    MainWindow window(recovery.path());
    furnish(window.workspace(), window.player(), preset, static_cast<std::size_t>(bench.range(0)),
            static_cast<double>(bench.range(1)));
    window.resize(1440, 880);
    window.show();
    QApplication::processEvents();
    const bool hasNumbers = !window.workspace().setup().numbers.empty();
    auto* slider = window.findChild<QWidget*>(hasNumbers ? "number JUMP_VELOCITY" : "jump_speed")
                       ->findChild<TrackSlider*>();
    const int middle = slider->value();
    slider->setSliderDown(true);
    timeFrames(bench, [&](std::size_t frame) {
        slider->setValue(middle + std::abs(static_cast<int>(frame % 160) - 80) - 40); // to and fro
        QApplication::processEvents();
        QApplication::sendPostedEvents(); // the repaint
    });
    slider->setSliderDown(false);
}

void timePreview(benchmark::State& bench, Workspace& workspace, Player& player) {
    Preview preview(workspace, player);
    preview.resize(1920, 1080);
    preview.show();
    QApplication::processEvents();
    timeFrames(bench, [&](std::size_t frame) {
        player.seek(std::fmod(static_cast<double>(frame) * 0.137, player.duration()));
        preview.repaint();
    });
}

void drawPreview(benchmark::State& bench, const char* preset) {
    Workspace workspace;
    Player player(workspace);
    furnish(workspace, player, preset, static_cast<std::size_t>(bench.range(0)),
            static_cast<double>(bench.range(1)));
    timePreview(bench, workspace, player);
}

void drawLargeLevel(benchmark::State& bench) {
    Workspace workspace;
    Player player(workspace);
    workspace.edit({}, [&](Preset& preset) {
        preset.setup.stage =
            repeatedRoom(*preset.setup.stage, static_cast<std::size_t>(bench.range())).stage;
    });
    timePreview(bench, workspace, player);
}

/// Linux only; 0 elsewhere.
double residentMegabytes() {
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : "";
    return text.section("VmRSS:", 1).section("kB", 0, 0).toDouble() / 1024;
}

/// An hour of varied play, hurried, with a repaint every five seconds. Run it alone.
void playForAnHour(benchmark::State& bench, const char* preset) {
    const QTemporaryDir recovery;
    MainWindow window(recovery.path());
    furnish(window.workspace(), window.player(), preset, static_cast<std::size_t>(bench.range()),
            0);
    window.resize(1440, 880);
    window.show();
    constexpr std::size_t stepsPerSecond = 10;
    const Tape tape = variedTape(5, 3600 * stepsPerSecond);
    std::array<double, 3> peaks{}; // in each 20 minutes
    for ([[maybe_unused]] const auto round : bench) {
        for (std::size_t step = 0; step < tape.size(); ++step) {
            window.player().hold(tape[step]);
            window.player().advance(1.0 / stepsPerSecond);
            if (step % (5 * stepsPerSecond) == 0) {
                QApplication::processEvents();
                double& peak = peaks.at(step * peaks.size() / tape.size());
                peak = std::max(peak, residentMegabytes());
            }
        }
    }
    bench.counters.insert({{"MB_0_20", peaks[0]}, {"MB_20_40", peaks[1]}, {"MB_40_60", peaks[2]}});
}

void withPinsAndTakes(benchmark::internal::Benchmark* family) {
    family->ArgNames({"pins", "take_s"})->Args({1, 0})->Args({6, 60})->Args({6, 600});
    family->Iterations(320)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(dragSlider, , "tunnel")->Name("slider/tunnel")->Apply(withPinsAndTakes);
BENCHMARK_CAPTURE(dragSlider, , "platformer")->Name("slider/platformer")->Apply(withPinsAndTakes);
BENCHMARK_CAPTURE(dragSlider, , "numbers")->Name("slider/numbers")->Apply(withPinsAndTakes);
BENCHMARK_CAPTURE(dragSlider, , "parkour")->Name("slider/parkour")->Apply(withPinsAndTakes);
BENCHMARK_CAPTURE(drawPreview, , "tunnel")->Name("frame/tunnel")->Apply(withPinsAndTakes);
BENCHMARK_CAPTURE(drawPreview, , "platformer")->Name("frame/platformer")->Apply(withPinsAndTakes);
BENCHMARK_CAPTURE(drawPreview, , "parkour")->Name("frame/parkour")->Apply(withPinsAndTakes);
BENCHMARK_CAPTURE(playForAnHour, , "platformer")
    ->Name("memory/platformer")
    ->ArgName("pins")
    ->Arg(1)
    ->Arg(6)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(playForAnHour, , "parkour")
    ->Name("memory/parkour")
    ->ArgName("pins")
    ->Arg(1)
    ->Arg(6)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK(drawLargeLevel)
    ->Name("frame/rectangles")
    ->Arg(20)
    ->Arg(100'000)
    ->Iterations(320)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace hangtime
