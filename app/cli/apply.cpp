#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/proof_output.h"
#include "presets/files/preset_file.h"
#include "presets/game/godot/engine.h"
#include "presets/game/linking.h"
#include "presets/text/strings.h"

namespace hangtime::cli {
namespace {

/// A value that the stored preset already has is no surprise, whoever wrote it.
LinkedGame withKnownValuesSeen(const Preset& stored, bool knowsAll) {
    LinkedGame game = *stored.game;
    LinkedValues known = linkedValues(stored);
    for (const auto& [name, reading] : readLinks(game))
        if (reading.literal && (knowsAll || reading.literal->value == known[name]))
            game.links[name].seen = reading.literal->value;
    return game;
}

GameWrite planOrExplain(const LinkedGame& game, const LinkedValues& values) {
    try {
        return planWrite(game, values);
    } catch (const InputError& error) {
        const QString problems = toQt(error.what()).replace('\n', "; ");
        refuse(problems + ". Nothing was written" +
               (problems.contains("meanwhile")
                    ? "; take the game's values with link --reread, or give --force to replace them"
                    : ""));
    }
}

QString undoCommand(const QString& path, const GameWrite& write) {
    QString command = "hangtime-cli apply " + (path.contains(' ') ? '"' + path + '"' : path);
    for (const NumberChange& change : write.numbers)
        command += " --set " + change.number + "=" + toQt(exactText(change.before));
    return command;
}

/// The numbers are written by now, so a game that cannot be played is no bad input.
Exit playAgain(const Preset& preset, const Arguments& arguments) {
    if (!godot::isTrusted(preset.game->folder)) {
        printLine("To play the game and compare it, which runs its code, use verify.");
        return Exit::Done;
    }
    try {
        return printProofOfGame(preset, arguments);
    } catch (const InputError& error) {
        printMessage("the numbers are written, but the game was not played: " + toQt(error.what()));
        return Exit::Failed;
    }
}

Exit applyToGame(const Arguments& arguments) {
    const Preset preset = arguments.preset(0, LevelNeed::Optional);
    const QString path = arguments.operands().first();
    if (!preset.game || preset.game->links.empty())
        refuse(path + ": it has no linked numbers; use connect or link first");
    const QByteArray storedBytes = readFile(path, largestPresetFile);
    const Preset stored = parsePreset(storedBytes, path, Links::Leave);
    LinkedGame game = withKnownValuesSeen(stored, arguments.has("force"));
    const GameWrite write = planOrExplain(game, linkedValues(preset));
    for (const QString& caveat : caveatsOf(write, preset))
        printMessage(caveat);

    if (!arguments.has("dry-run")) {
        // The preset remembers what the game holds, to know a later edit by someone else.
        Preset updated = stored;
        noteInGame(updated, linkedValues(preset));
        std::vector<FileReplacement> presetFile;
        if (updated != stored)
            presetFile.push_back({path, presetText(updated, path), storedBytes});
        carryOut(write, game, presetFile);
    }
    print(differenceText(write).toStdString());
    if (write.numbers.empty())
        printLine("The game already has these numbers.");
    else if (!arguments.has("dry-run"))
        printLine("\nWrote " + toQt(counted(write.numbers.size(), "number")) +
                  ". To undo: " + undoCommand(path, write));
    if (write.numbers.empty() || arguments.has("dry-run") || !game.godot)
        return Exit::Done;
    return playAgain(preset, arguments);
}

} // namespace

Command applyCommand() {
    return {"apply",
            "PRESET",
            "Write the linked numbers into the game's files, and print the difference",
            {{"dry-run", "Only print the difference."},
             {"force", "Also replace numbers that were changed in the game meanwhile."},
             godotOption()},
            applyToGame};
}

} // namespace hangtime::cli
