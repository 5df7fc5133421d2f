#include "core/match/match.h"

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "presets/files/preset_file.h"
#include "presets/files/recording_file.h"
#include "presets/text/files.h"
#include "presets/text/json_writer.h"
#include "presets/text/strings.h"

#include <algorithm>

namespace hangtime::cli {
namespace {

/// The constants that a match speaks of, in the table's order. Without a match there are none.
std::vector<std::size_t> reportedConstants(const Match& match) {
    if (!match.matched)
        return {};
    std::vector<std::size_t> constants = match.fitted;
    constants.insert(constants.end(), match.open.begin(), match.open.end());
    std::sort(constants.begin(), constants.end());
    return constants;
}

bool isLeftOpen(const Match& match, std::size_t constant) {
    return std::find(match.open.begin(), match.open.end(), constant) != match.open.end();
}

void printMatchJson(const Match& match) {
    Json constants = Json::object();
    QStringList fitted;
    QStringList open;
    for (const std::size_t index : reportedConstants(match)) {
        const std::string_view key = match.setup.mode->constants[index].key;
        constants[std::string(key)] = match.setup.values[index];
        (isLeftOpen(match, index) ? open : fitted).append(toQt(key));
    }
    const auto length = [&](double value) { return match.fitted.empty() ? Json() : Json(value); };
    printJson({{"matched", match.matched},
               {"jumps", match.jumps.size()},
               {"constants", constants},
               {"fitted", fitted},
               {"open", open},
               {"rms_error", length(match.rmsError)},
               {"worst_error", length(match.worstError)},
               {"tolerance", length(match.tolerance)},
               {"notes", match.notes}});
}

void printMatch(const Match& match, const Preset& preset) {
    if (match.matched) {
        printLine(QString("Matched %1 %2. Error: %3 %5 RMS, %4 %5 at worst.\n")
                      .arg(QString::number(match.jumps.size()),
                           match.jumps.size() == 1 ? "jump" : "jumps",
                           toQt(roundedText(match.rmsError, 2)),
                           toQt(roundedText(match.worstError, 2)), preset.lengthUnit));
        Table table;
        table.add({"CONSTANT", "PRESET", "MATCH", "UNIT", ""});
        for (const std::size_t index : reportedConstants(match)) {
            const Constant& constant = preset.mode().constants[index];
            table.add({toQt(constant.key), readable(preset.setup.values[index]),
                       readable(match.setup.values[index]),
                       toQt(preset.units().label(constant.unit)),
                       isLeftOpen(match, index) ? "left open" : "fitted"});
        }
        table.print();
    } else {
        printLine("No match: this preset's controller does not explain the recording.");
    }
    if (!match.notes.empty())
        printLine({});
    for (const std::string& note : match.notes)
        printLine(toQt(note));
}

Exit runMatch(const Arguments& arguments) {
    const Preset preset = arguments.preset();
    const QString output = arguments.has("output") ? arguments.one("output") : QString();
    const QString path = arguments.one("recording");
    const Recording recording = loadRecording(path);
    if (isSameFile(output, path))
        refuse(output + ": this is the recording; write the preset to another file");
    const Match match = [&] {
        ProgressLine line("Matching");
        return matchRecording(preset.setup, recording,
                              {{}, [&](double share) { line.show(share); }});
    }();
    if (match.matched && arguments.has("output")) {
        Preset matched = preset;
        matched.setup = match.setup;
        savePreset(matched, output);
    }
    if (arguments.wantsJson())
        printMatchJson(match);
    else
        printMatch(match, preset);
    return match.matched ? Exit::Done : Exit::Failed;
}

} // namespace

Command matchCommand() {
    return {"match",
            "PRESET",
            "Fit the preset to jumps recorded in a game",
            {{"recording", "CSV with time and y columns, and a row per tick.", "FILE"},
             outputOption("Write the fitted preset here, if it matches."),
             jsonOption()},
            runMatch,
            FileKind::Preset};
}

} // namespace hangtime::cli
