// libFuzzer's entry. An input's first letter picks the reader, and the rest is the file. A reader
// must refuse it with an InputError, or else give something that can be used and saved.
#include "core/match/match.h"
#include "core/model/numbers.h"
#include "core/solve/wants.h"
#include "presets/export/targets.h"
#include "presets/files/built_in.h"
#include "presets/files/level_file.h"
#include "presets/files/preset_file.h"
#include "presets/files/recording_file.h"
#include "presets/files/tape_file.h"
#include "presets/game/literals.h"
#include "presets/import/map_level.h"
#include "presets/text/json_reader.h"

#include <cstdlib>

namespace hangtime {
namespace {

const Setup& platformer() {
    static const Setup setup = builtInPreset("platformer").setup;
    return setup;
}

/// Stops the fuzzer unless `holds` returns true without refusing anything.
template <class Holds>
void insist(Holds holds) noexcept { // NOLINT(bugprone-exception-escape): a throw must crash
    if (!holds())
        std::abort();
}

void useLevel(const Level& level) {
    insist([&] {
        return readLevel(parseStrictJson(levelText(level))).pieces.size() == level.pieces.size();
    });
    Setup setup = platformer();
    setup.stage = makeStage(level);
    setup.mode->play(setup, variedTape(1, 200));
}

void fuzzPreset(const QByteArray& bytes) {
    const Preset preset = parsePreset(bytes, "/absent/fuzz.json");
    insist([&] {
        const QByteArray saved = presetText(preset, "/absent/preset.json");
        return parsePreset(saved, "/absent/fuzz.json").setup.values == preset.setup.values;
    });
    exportFiles(preset, {"cpp"});
}

void fuzzFormula(const QByteArray& bytes) {
    Setup setup = platformer();
    addNumber(setup, {"height", 64});
    addNumber(setup, {"time", -0.5});
    setFormula(setup, setup.knobIndex("gravity_down_below"), bytes.toStdString());
    const Values values = setup.values;
    addNumber(setup, {"jump_speed", 1});
    renameNumber(setup, "height", "min");
    removeNumber(setup, "time");
    insist([&] { return setup.values == values; });
}

void fuzzTape(const QByteArray& bytes) {
    const Tape tape = parseTape(bytes);
    insist([&] { return parseTape(tapeText(tape)) == tape; });
}

void fuzzMap(const QByteArray& bytes) {
    const Map map = parseMap(bytes, "/absent/fuzz.map");
    MapChoice everything;
    auto turn = static_cast<std::size_t>(bytes.size());
    for (const MapSource& source : map.sources)
        everything.picks[choosableKinds()[turn++ % choosableKinds().size()]].append(
            source.selector);
    const ImportedLevel imported = buildLevel(map, everything);
    imported.requirePlayable();
    useLevel(imported.level);
}

/// The first line is the file's name.
void fuzzSource(const QByteArray& input) {
    const QString file = input.left(input.indexOf('\n'));
    const QByteArray bytes = input.mid(input.indexOf('\n') + 1);
    const std::vector<Literal> literals = literalsIn(file, bytes);
    if (!literals.empty()) {
        const Literal& changed = literals[static_cast<std::size_t>(bytes.size()) % literals.size()];
        const double value = changed.isWhole ? 7 : -0.25;
        const QByteArray written = withNumber(file, bytes, changed.name, value);
        insist([&] { return findLiteral(file, written, changed.name).value == value; });
    }
    for (const auto& [name, whenAbsent] : engineDefaults(file, bytes)) {
        const QByteArray written = withNumber(file, bytes, name, 7, whenAbsent);
        insist([&, key = name] { return findLiteral(file, written, key).value == 7; });
    }
}

void fuzz(char reader, const QByteArray& bytes) {
    switch (reader) {
    case 'P': return fuzzPreset(bytes);
    case 'F': return fuzzFormula(bytes);
    case 'T': return fuzzTape(bytes);
    case 'L': return useLevel(readLevel(parseStrictJson(bytes)));
    case 'M': return fuzzMap(bytes);
    case 'S': return fuzzSource(bytes);
    case 'R': matchRecording(platformer(), parseRecording(bytes), {.threads = 1}); break;
    case 'W': parseWants(platformer(), bytes.toStdString(), "px"); break;
    default: break;
    }
}

} // namespace
} // namespace hangtime

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    try {
        if (size > 0)
            hangtime::fuzz(data[0], QByteArray(data + 1, static_cast<qsizetype>(size - 1)));
    } catch (const hangtime::InputError&) {
        return 0; // a refusal is a right answer
    }
    return 0;
}
