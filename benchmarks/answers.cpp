// Safe ranges, solving and sweeps, as the window asks for them.
#include "benchmarks/numbered_preset.h"
#include "core/measure/safe_ranges.h"
#include "core/measure/sweep.h"
#include "core/solve/solver.h"

#include <benchmark/benchmark.h>

namespace hangtime {
namespace {

/// Ten times the tick rate is ten times the ticks in every scenario.
Preset atTickRate(const char* name, const benchmark::State& bench) {
    Preset preset = benchmarkPreset(name);
    preset.setup.set("tick_rate", static_cast<double>(bench.range(0)));
    return preset;
}

/// What the outcomes panel needs for each move of a slider.
void measureOutcomes(benchmark::State& bench, const char* name, bool withEveryMove) {
    Setup setup = atTickRate(name, bench).setup;
    if (withEveryMove)
        for (const auto& [key, value] :
             {std::pair("air_jumps", 2), {"air_dashes", 2}, {"can_wall_jump", 1}})
            setup.set(key, value);
    while (bench.KeepRunning())
        benchmark::DoNotOptimize(measureAll(setup));
}

void safeRangesOf(benchmark::State& bench, const char* name) {
    const Preset preset = atTickRate(name, bench);
    const std::vector<SliderSpan> sliders = slidersInUse(preset.setup);
    while (bench.KeepRunning())
        benchmark::DoNotOptimize(safeRanges(preset.setup, preset.checks, sliders));
}

/// A drag in the arc chart.
void solveDrag(benchmark::State& bench, const char* name, const char* wants) {
    const Setup setup = atTickRate(name, bench).setup;
    const SolveRequest request = {parseWants(setup, wants, "px"), {}, dragPatience};
    while (bench.KeepRunning())
        benchmark::DoNotOptimize(solve(setup, request));
}

/// A request typed in the Solve tab.
void solveTyped(benchmark::State& bench, const char* wants) {
    const Preset preset = atTickRate("platformer", bench);
    const SolveRequest request = {.wants = parseWants(preset.setup, wants, "px"),
                                  .checks = preset.checks};
    while (bench.KeepRunning())
        benchmark::DoNotOptimize(sideEffects(preset.setup, solve(preset.setup, request)));
}

/// With the preset's checks, which the window always judges in each cell.
void sweepJumpHeight(benchmark::State& bench, const char* name) {
    const Preset preset = benchmarkPreset(name);
    const Setup& setup = preset.setup;
    const auto axis = [&](std::string_view key, double low, double high) {
        const std::size_t knob = knobBehind(setup, key);
        const double unit = setup[knob] / setup.get(key);
        return evenAxis(setup, knob, low * unit, high * unit,
                        static_cast<std::size_t>(bench.range(0)));
    };
    const SweepPlan plan = {setup, outcome::jumpHeight, axis("jump_speed", 700, 2000),
                            axis("gravity_up", 1400, 4200), preset.checks};
    while (bench.KeepRunning())
        benchmark::DoNotOptimize(sweep(plan, {.threads = static_cast<unsigned>(bench.range(1))}));
    bench.SetItemsProcessed(bench.iterations() * bench.range(0) * bench.range(0));
}

void inWallMilliseconds(benchmark::internal::Benchmark* bench) {
    bench->UseRealTime()->Unit(benchmark::kMillisecond);
}

void byTickRate(benchmark::internal::Benchmark* bench) {
    inWallMilliseconds(bench->ArgName("hz")->Arg(60)->Arg(600));
}

BENCHMARK_CAPTURE(measureOutcomes, , "platformer", false)
    ->Name("outcomes/platformer")
    ->Apply(byTickRate);
BENCHMARK_CAPTURE(measureOutcomes, , "precision", false)
    ->Name("outcomes/precision")
    ->Apply(byTickRate);
BENCHMARK_CAPTURE(measureOutcomes, , "platformer", true)
    ->Name("outcomes/every_move")
    ->Apply(byTickRate);

BENCHMARK_CAPTURE(safeRangesOf, , "tunnel")->Name("ranges/tunnel")->Apply(byTickRate);
BENCHMARK_CAPTURE(safeRangesOf, , "platformer")->Name("ranges/platformer")->Apply(byTickRate);
BENCHMARK_CAPTURE(safeRangesOf, , "numbers")->Name("ranges/numbers")->Apply(byTickRate);
BENCHMARK_CAPTURE(safeRangesOf, , "parkour")->Name("ranges/parkour")->Apply(byTickRate);

BENCHMARK_CAPTURE(solveDrag, , "platformer", "4 tiles high, apex after 0.4 s")
    ->Name("solve/drag_apex")
    ->Apply(byTickRate);
BENCHMARK_CAPTURE(solveDrag, , "platformer", "9 tiles far, 331.889 high")
    ->Name("solve/drag_landing")
    ->Apply(byTickRate);
BENCHMARK_CAPTURE(solveDrag, , "numbers", "4 tiles high, apex after 0.4 s")
    ->Name("solve/drag_apex_numbers")
    ->Apply(byTickRate);
BENCHMARK_CAPTURE(solveTyped, , "air time 0.5 s")->Name("solve/mend_check")->Apply(byTickRate);
BENCHMARK_CAPTURE(solveTyped, , "apex after 1 s, air time 0.5 s")
    ->Name("solve/out_of_reach")
    ->Apply(byTickRate);

BENCHMARK_CAPTURE(sweepJumpHeight, , "numbers")
    ->Name("sweep/numbers")
    ->ArgNames({"side", "threads"})
    ->ArgsProduct({{256}, {1, 2}})
    ->Apply(inWallMilliseconds);
BENCHMARK_CAPTURE(sweepJumpHeight, , "platformer")
    ->Name("sweep/jump_height")
    ->ArgNames({"side", "threads"})
    ->ArgsProduct({{256, 810}, {1, 2}})
    ->Apply(inWallMilliseconds);

} // namespace
} // namespace hangtime
