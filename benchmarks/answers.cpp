// Safe ranges, solving and sweeps, as the window asks for them.
#include "core/measure/safe_ranges.h"
#include "core/measure/sweep.h"
#include "core/solve/solver.h"
#include "presets/files/built_in.h"

#include <benchmark/benchmark.h>

namespace hangtime {
namespace {

/// Every slider, with the preset's checks repeated as often as the argument says.
void safeRangesOf(benchmark::State& bench, const char* name) {
    const Preset preset = builtInPreset(name);
    const std::vector<SliderSpan> sliders = slidersInUse(preset.setup);
    std::vector<Check> checks;
    for (std::int64_t copy = 0; copy < bench.range(0); ++copy)
        checks.insert(checks.end(), preset.checks.begin(), preset.checks.end());
    while (bench.KeepRunning())
        benchmark::DoNotOptimize(safeRanges(preset.setup, checks, sliders));
}

/// The argument is the tick rate: ten times the rate is ten times the ticks in every jump.
void solveFor(benchmark::State& bench, const char* name, const char* wants, int patience) {
    Setup setup = builtInPreset(name).setup;
    setup.set("tick_rate", static_cast<double>(bench.range(0)));
    const SolveRequest request = {parseWants(setup, wants, "m"), {}, patience};
    while (bench.KeepRunning())
        benchmark::DoNotOptimize(solve(setup, request));
}

void sweepJumpHeight(benchmark::State& bench) {
    const Setup setup = builtInPreset("platformer").setup;
    const auto side = static_cast<std::size_t>(bench.range(0));
    const SweepPlan plan = {
        setup, outcome::jumpHeight,
        evenAxis(setup, setup.mode->constantIndex("jump_speed"), 700, 2000, side),
        evenAxis(setup, setup.mode->constantIndex("gravity_up"), 1400, 4200, side)};
    while (bench.KeepRunning())
        benchmark::DoNotOptimize(sweep(plan, {.threads = static_cast<unsigned>(bench.range(1))}));
    bench.SetItemsProcessed(bench.iterations() * bench.range(0) * bench.range(0));
}

void inWallMilliseconds(benchmark::internal::Benchmark* bench) {
    bench->UseRealTime()->Unit(benchmark::kMillisecond);
}

void byCopiesOfChecks(benchmark::internal::Benchmark* bench) {
    inWallMilliseconds(bench->ArgName("copies")->Arg(1)->Arg(10));
}

void byTickRate(benchmark::internal::Benchmark* bench) {
    inWallMilliseconds(bench->ArgName("hz")->Arg(60)->Arg(600));
}

BENCHMARK_CAPTURE(safeRangesOf, tunnel, "tunnel")->Name("ranges/tunnel")->Apply(byCopiesOfChecks);
BENCHMARK_CAPTURE(safeRangesOf, platformer, "platformer")
    ->Name("ranges/platformer")
    ->Apply(byCopiesOfChecks);
BENCHMARK_CAPTURE(safeRangesOf, parkour, "parkour")
    ->Name("ranges/parkour")
    ->Apply(byCopiesOfChecks);

BENCHMARK_CAPTURE(solveFor, apex, "platformer", "4 tiles high, apex after 0.4 s", dragPatience)
    ->Name("solve/drag_apex")
    ->Apply(byTickRate);
BENCHMARK_CAPTURE(solveFor, landing, "platformer", "9 tiles far", dragPatience)
    ->Name("solve/drag_landing")
    ->Apply(byTickRate);
BENCHMARK_CAPTURE(solveFor, impossible, "tunnel", "5 m high", fullPatience)
    ->Name("solve/out_of_reach")
    ->Apply(byTickRate);

BENCHMARK(sweepJumpHeight)
    ->Name("sweep/jump_height")
    ->ArgNames({"side", "threads"})
    ->ArgsProduct({{256, 810}, {1, 2}})
    ->Apply(inWallMilliseconds);

} // namespace
} // namespace hangtime
