#include "presets/export/targets.h"
#include "presets/files/built_in.h"

#include <benchmark/benchmark.h>

namespace hangtime {
namespace {

/// What a slider costs while the export follows it. The outcomes take longer at more ticks.
void renderExport(benchmark::State& state, const char* name) {
    Preset preset = builtInPreset(name);
    preset.setup.set(tickRateIndex, static_cast<double>(state.range(0)));
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(exportFiles(preset, {"unity"}));
}

[[maybe_unused]] const bool exportsRegistered = [] {
    for (const char* name : {"tunnel", "platformer", "parkour"})
        benchmark::RegisterBenchmark((std::string("export/") + name).c_str(), renderExport, name)
            ->Arg(60)
            ->Arg(600)
            ->Unit(benchmark::kMicrosecond);
    return true;
}();

} // namespace
} // namespace hangtime
