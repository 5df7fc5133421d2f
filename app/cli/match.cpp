// The two commands that read a game's recording: match and verify.
#include "core/match/match.h"

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/proof_output.h"
#include "core/match/report.h"
#include "core/modes/modes.h"
#include "presets/files/preset_file.h"
#include "presets/files/recorded_game.h"
#include "presets/files/recording_file.h"
#include "presets/text/files.h"
#include "presets/text/json_writer.h"
#include "presets/text/strings.h"

namespace hangtime::cli {
namespace {

QCommandLineOption recordingOption() {
    return {"recording", "CSV with a row per tick: time, x, y and the actions held.", "FILE"};
}

void printNotes(const std::vector<std::string>& notes) {
    if (!notes.empty())
        printLine({});
    for (const std::string& note : notes)
        printLine(toQt(note));
}

void printMatchJson(const Match& match) {
    Json json = verificationJson(match.verification, match.notes);
    json["constants"] = json["switches"] = json["bounds"] = Json::object();
    json["fitted"] = json["open"] = Json::array();
    for (const Finding& finding : match.findings) {
        const Constant& constant = match.setup.mode->constants[finding.constant];
        const std::string key(constant.key);
        json[constant.isNumeric() ? "constants" : "switches"][key] =
            valueJson(constant, match.setup.values[finding.constant]);
        json[finding.open ? "open" : "fitted"].push_back(key);
        if (!finding.open && constant.kind == Constant::Kind::Number)
            json["bounds"][key] = finding.bound;
    }
    printJson(json);
}

void printFindings(const Match& match, const Preset& preset, bool withPreset) {
    Table table;
    const auto add = [&](QStringList row) {
        if (!withPreset)
            row.removeAt(1);
        table.add(row);
    };
    add({"CONSTANT", "PRESET", "MATCH", "UNIT", ""});
    for (const Finding& finding : match.findings) {
        const Constant& constant = preset.mode().constants[finding.constant];
        const auto valueIn = [&](const Setup& setup) {
            const double value = setup.values[finding.constant];
            return constant.isNumeric() ? readable(value) : toQt(valueText(constant, value));
        };
        const bool hasBound = match.matched() && finding.bound > 0;
        add({toQt(constant.key), valueIn(preset.setup), valueIn(match.setup),
             toQt(preset.units().label(constant.unit)),
             finding.open ? "left open"
             : hasBound   ? "fitted, to within " + toQt(boundText(finding.bound))
                          : "fitted"});
    }
    printLine({});
    table.print();
}

Preset startingPreset(const Arguments& arguments, const Recording& recording) {
    if (!arguments.operands().isEmpty()) {
        if (arguments.has("mode") || arguments.has("tile-size"))
            refuse("--mode and --tile-size are for a match without a PRESET");
        return arguments.preset(0, LevelNeed::Optional);
    }
    const Mode& mode = arguments.has("mode") ? findMode(arguments.one("mode").toStdString())
                                             : likelyMode(recording);
    std::optional<double> tileSize;
    if (arguments.has("tile-size")) {
        tileSize = parseNumber(arguments.one("tile-size").toStdString());
        if (!tileSize)
            refuse("--tile-size: " + inQuotes(arguments.one("tile-size")) + " is not a number");
    }
    const QString name = gameNameOf(arguments.one("recording"));
    return arguments.adjusted(plainPreset(mode, recording, name, tileSize), name,
                              LevelNeed::Needed);
}

Exit runMatch(const Arguments& arguments) {
    const QString path = arguments.one("recording");
    const Recording recording = loadRecording(path);
    if (arguments.has("output") && isSameFile(arguments.one("output"), path))
        refuse(path + ": this is the recording; write the preset to another file");
    const Preset preset = startingPreset(arguments, recording);
    const std::string unit = preset.lengthUnit.toStdString();
    within(path, [&] { requireLengthUnit(recording, unit); });

    const Match match = [&] {
        ProgressLine line("Matching");
        return matchRecording(preset.setup, recording,
                              {.progress = [&](double share) { line.show(share); }});
    }();
    const bool isApproximate = !match.matched() && !match.findings.empty();
    const bool writes = match.matched() || (isApproximate && arguments.has("accept-approximate"));
    if (writes && arguments.has("output")) {
        Preset matched = preset;
        matched.setup = match.setup;
        savePreset(matched, arguments.one("output"));
    }

    if (arguments.wantsJson()) {
        printMatchJson(match);
    } else {
        printLine(toQt(matchText(match, unit)));
        if (!match.findings.empty())
            printFindings(match, preset, !arguments.operands().isEmpty());
        printNotes(match.notes);
    }
    if (isApproximate && !writes && arguments.has("output"))
        printMessage("no file is written; give --accept-approximate to keep this result");
    return match.matched() ? Exit::Done : Exit::Failed;
}

Exit runVerify(const Arguments& arguments) {
    const Preset preset = arguments.preset(0, LevelNeed::Optional);
    if (!arguments.has("recording") && preset.game && preset.game->godot)
        return printProofOfGame(preset, arguments);
    const QString path = arguments.one("recording");
    const Recording recording = loadRecording(path);
    const std::string unit = preset.lengthUnit.toStdString();
    within(path, [&] { requireLengthUnit(recording, unit); });

    const Verification verification = verifyRecording(preset.setup, recording);
    if (arguments.wantsJson()) {
        printJson(verificationJson(verification, verification.notes));
    } else {
        printLine(toQt(verificationText(verification, unit)));
        printNotes(verification.notes);
    }
    return verification.replays() ? Exit::Done : Exit::Failed;
}

} // namespace

Command matchCommand() {
    return {"match",
            "[PRESET]",
            "Find the controller that explains a game's recording",
            {recordingOption(),
             outputOption("Write the preset here, if it matches."),
             {"accept-approximate", "Write the nearest preset even if it does not match."},
             {"mode", "Without a PRESET: platformer, parkour or tunnel.", "MODE"},
             {"tile-size", "Without a PRESET: the size of the game's tiles.", "LENGTH"},
             jsonOption()},
            runMatch,
            FileKind::Preset};
}

Command verifyCommand() {
    return {"verify",
            "PRESET",
            "Play the connected game, or replay a recording, and name the first tick that differs",
            {recordingOption(), godotOption(), jsonOption()},
            runVerify};
}

} // namespace hangtime::cli
