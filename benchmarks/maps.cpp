// Reading a map, and building a level from it as the picker does on each click.
#include "presets/import/map_level.h"

#include <QRandomGenerator>
#include <QtEndian>
#include <benchmark/benchmark.h>

namespace hangtime {
namespace {

constexpr int benchMapRows = 100;

/// Ledges of mixed tiles, which fill about a quarter of the cells.
std::vector<quint32> ledgeCells(qint64 count) {
    QRandomGenerator random(2027);
    std::vector<quint32> cells(static_cast<std::size_t>(count));
    bool isFilled = false;
    for (quint32& cell : cells) {
        isFilled ^= random.bounded(isFilled ? 6 : 18) == 0;
        cell = isFilled ? random.bounded(1U, 9U) : 0;
    }
    return cells;
}

QString ledgeCsv(qint64 count) {
    QString text;
    for (const quint32 cell : ledgeCells(count))
        text += QString::number(cell) + ',';
    return text.chopped(1);
}

QString ledgeZlib(qint64 count) {
    std::vector<quint32> cells = ledgeCells(count);
    qToLittleEndian<quint32>(cells.data(), count, cells.data());
    const QByteArray packed = qCompress(reinterpret_cast<const uchar*>(cells.data()), count * 4);
    return packed.mid(4).toBase64(); // Qt puts the size in front
}

/// %1 is the width, %2 the height and %3 the cells.
struct MapForm {
    const char* text;
    QString (*cells)(qint64 count);

    QByteArray of(qint64 count) const {
        return QString(text).arg(count / benchMapRows).arg(benchMapRows).arg(cells(count)).toUtf8();
    }
};

constexpr MapForm csvForm = {R"(<map height="%2" tilewidth="16" tileheight="16">
    <layer name="a" width="%1" height="%2"><data encoding="csv">%3</data></layer></map>)",
                             ledgeCsv};
constexpr MapForm zlibForm = {R"(<map height="%2" tilewidth="16" tileheight="16">
    <layer name="a" width="%1" height="%2"><data encoding="base64" compression="zlib">%3</data>
    </layer></map>)",
                              ledgeZlib};
constexpr MapForm ldtkForm = {R"({"defs": {}, "levels": [{"pxHei": 0, "layerInstances": [
    {"__identifier": "a", "__type": "IntGrid", "__gridSize": 16, "__cWid": %1, "__cHei": %2,
     "intGridCsv": [%3]}]}]})",
                              ledgeCsv};

void readMapOf(benchmark::State& bench, const MapForm& form) {
    const QByteArray bytes = form.of(bench.range());
    while (bench.KeepRunning())
        benchmark::DoNotOptimize(parseMap(bytes, "map"));
    bench.SetItemsProcessed(bench.iterations() * bench.range());
}

/// The map has no spawn, so this includes the search for one.
void buildMapLevel(benchmark::State& bench) {
    const Map map = parseMap(zlibForm.of(bench.range()), "map");
    while (bench.KeepRunning())
        benchmark::DoNotOptimize(buildLevel(map, map.suggested));
    bench.SetItemsProcessed(bench.iterations() * bench.range());
}

void mapSizes(benchmark::internal::Benchmark* bench) {
    bench->Arg(20'000)->Arg(200'000)->Arg(2'000'000)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(readMapOf, csv, csvForm)->Name("maps/read_csv")->Apply(mapSizes);
BENCHMARK_CAPTURE(readMapOf, zlib, zlibForm)->Name("maps/read_zlib")->Apply(mapSizes);
BENCHMARK_CAPTURE(readMapOf, ldtk, ldtkForm)->Name("maps/read_ldtk")->Apply(mapSizes);
BENCHMARK(buildMapLevel)->Name("maps/build")->Apply(mapSizes);

} // namespace
} // namespace hangtime
