#pragma once

#include "presets/game/game_files.h"
#include "presets/game/linked_game.h"
#include "presets/text/files.h"

/// Reading and writing the linked numbers of a game. Each is found again by name every time.
namespace hangtime {

/// By the names of the preset's numbers.
using LinkedValues = std::map<QString, double>;

struct LinkReading {
    std::optional<Literal> literal; ///< what the file holds now
    QString whenAbsent;             ///< the link's, unless the script's default has changed since
    QStringList defaultFiles;       ///< those that decide the value while its key is left out
    QString problem;                ///< why there is no literal
};

/// Writes nothing, and throws nothing.
std::map<QString, LinkReading> readLinks(const LinkedGame& game);

struct NumberChange {
    QString number;
    double before = 0;
    double after = 0;
};

/// What writing would do. It is empty if the game already holds every value.
struct GameWrite {
    std::vector<NumberChange> numbers;
    std::map<QString, FileReplacement> files; ///< by their names in the game's folder
};

/// Writes nothing. A link with no value in `values` is to stay as it was last seen. Throws
/// InputError with a line for each number that is gone, is ambiguous, cannot hold its value, or
/// has been changed by someone else since it was last seen.
GameWrite planWrite(const LinkedGame& game, const LinkedValues& values);

/// False if a file is no longer as the plan found it.
bool isAsPlanned(const GameWrite& write, const LinkedGame& game);

/// Writes all the files or none, and notes in `game` what they now hold. Throws InputError, also
/// if a file is no longer as the plan found it. `alongside` is for files outside the game.
void carryOut(const GameWrite& write, LinkedGame& game,
              std::vector<FileReplacement> alongside = {});

/// The write that puts every byte back.
GameWrite reversed(GameWrite write);

/// A line that is changed, added or taken away. Lines count from 1.
struct LineChange {
    qsizetype oldLine = 0;
    qsizetype newLine = 0;
    std::optional<QString> before;
    std::optional<QString> after;
};

std::vector<LineChange> changedLines(const FileReplacement& file);

/// A unified diff, with paths from the game's folder.
QString differenceText(const GameWrite& write);

} // namespace hangtime
