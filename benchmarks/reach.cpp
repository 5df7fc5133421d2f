// The reach search, in the built-in rooms and in fields of scattered platforms.
#include "core/reach/reach.h"

#include "core/controller/random.h"
#include "core/measure/evaluation.h"
#include "presets/files/built_in.h"

#include <benchmark/benchmark.h>

namespace hangtime {
namespace {

/// 100 tiles high and `width` wide, with a floor, two walls and 3 platforms for each tile of width.
/// The goal is in the far top corner. With no width, the preset's own room.
Setup platformField(const char* preset, std::int64_t width) {
    Setup setup = builtInPreset(preset).setup;
    if (width == 0)
        return setup;
    const auto right = static_cast<double>(width);
    Level level = levelOf({{0, -1, right, 0}, {-1, 0, 0, 100}, {right, 0, right + 1, 100}}, {1, 0});
    level.add(PieceKind::Goal, {Rect::fromSize(right - 10, 96, 10, 4)});
    Random random(5);
    for (int column = 0; column + 10 <= width; column += 10)
        for (int row = 0; row < 30; ++row) {
            const PieceKind kind = random.below(4) == 0 ? PieceKind::OneWay : PieceKind::Solid;
            level.add(kind, {Rect::fromSize(column + 2 + random.below(4),
                                            1.5 + 3.25 * row + random.below(2) * 0.75,
                                            2 + random.below(4), 0.5)});
        }
    const double scale = setup.mode->key == "parkour" ? 0.7 : 1; // its jumps are shorter
    setup.stage = makeStage(scaled(level, scale * setup.tileSize));
    return setup;
}

void searchReach(benchmark::State& bench, const char* preset) {
    const Setup setup = platformField(preset, bench.range());
    Reach reach;
    while (bench.KeepRunning())
        reach = findReach(setup);
    bench.counters["surfaces"] = static_cast<double>(
        std::ranges::count_if(reach.reached, [](const auto& parts) { return !parts.empty(); }));
    bench.counters["jumps"] = static_cast<double>(reach.jumps.size());
}

/// Until the window can draw a route, while the search goes on.
void findFirstRoute(benchmark::State& bench) {
    const Setup setup = platformField("platformer", bench.range());
    while (bench.KeepRunning()) {
        std::stop_source source;
        findReach(setup, {source.get_token()}, [&](const Reach&) {
            bench.PauseTiming();
            source.request_stop();
        });
        if (!source.stop_requested())
            return bench.SkipWithError("no route was found");
        bench.ResumeTiming();
    }
}

void searchRoomOfPieces(benchmark::State& bench) {
    Preset preset = builtInPreset("platformer");
    preset.useRoom("pieces");
    while (bench.KeepRunning())
        benchmark::DoNotOptimize(findReach(preset.setup));
}

/// Each solid lies inside the last. The level is made ready to play each time, as opening it does.
void searchNestedSolids(benchmark::State& bench) {
    Setup setup = builtInPreset("platformer").setup;
    std::vector<Rect> solids;
    for (std::int64_t count = 0; count < bench.range(); ++count) {
        const double inset = 900 * static_cast<double>(count) / static_cast<double>(bench.range());
        solids.push_back({inset - 1000, inset - 2000, 1000 - inset, -inset});
    }
    while (bench.KeepRunning())
        benchmark::DoNotOptimize(findReach(setup.in(makeStage(levelOf(solids)))));
}

void checkGoalReachable(benchmark::State& bench) {
    const Setup setup = platformField("platformer", bench.range());
    const std::size_t outcome = setup.mode->outcomeIndex("goal_reachable");
    while (bench.KeepRunning())
        benchmark::DoNotOptimize(Evaluation(setup)[outcome]);
}

void outlineJumpEnvelope(benchmark::State& bench) {
    const Setup setup = platformField("platformer", bench.range());
    const Surface floor = findSurfaces(setup.stage->level).front();
    while (bench.KeepRunning())
        benchmark::DoNotOptimize(jumpEnvelope(setup, floor));
}

void fieldWidths(benchmark::internal::Benchmark* bench) {
    bench->Arg(0)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond)->UseRealTime();
}

BENCHMARK_CAPTURE(searchReach, platformer, "platformer")
    ->Name("reach/platformer")
    ->Apply(fieldWidths);
BENCHMARK_CAPTURE(searchReach, precision, "precision")->Name("reach/precision")->Apply(fieldWidths);
BENCHMARK_CAPTURE(searchReach, parkour, "parkour")->Name("reach/parkour")->Apply(fieldWidths);
BENCHMARK(findFirstRoute)->Name("reach/first_route")->Apply(fieldWidths);
BENCHMARK(searchRoomOfPieces)->Name("reach/pieces")->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(searchNestedSolids)
    ->Name("reach/nested")
    ->Arg(2000)
    ->Arg(20000)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();
BENCHMARK(checkGoalReachable)->Name("reach/goal")->Apply(fieldWidths);
BENCHMARK(outlineJumpEnvelope)->Name("reach/envelope")->Apply(fieldWidths);

} // namespace
} // namespace hangtime
