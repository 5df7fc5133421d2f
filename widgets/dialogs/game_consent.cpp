#include "widgets/dialogs/game_consent.h"

#include "presets/game/godot/engine.h"
#include "widgets/controls/parts.h"

#include <QDir>

namespace hangtime {
namespace {

bool locateEngine(QWidget* parent) {
    for (QString chosen;;) {
        try {
            const QString program = godot::findEngine(chosen);
            if (!chosen.isEmpty())
                godot::rememberEngine(program);
            return true;
        } catch (const InputError& error) {
            // The rest of the message is advice for the command line.
            const QString cause = toQt(error.what()).section("; ", 0, 0);
            if (ask(parent, "Where is Godot 4?",
                    cause + ". Hangtime plays your game in your own Godot, without a window.",
                    {"Choose Godot…", "Cancel"}) != 0)
                return false;
        }
        chosen = askFileToOpen(parent, "Choose Godot 4", "All files (*)");
        if (chosen.isEmpty())
            return false;
    }
}

} // namespace

bool mayRunGame(QWidget* parent, const QString& projectFolder) {
    if (!godot::isTrusted(projectFolder)) {
        if (ask(parent, "Run the code of " + QDir(projectFolder).dirName() + '?',
                QDir::toNativeSeparators(projectFolder) +
                    "\n\nHangtime plays a copy of the game, with saves of its own. A game's "
                    "scripts "
                    "can still do whatever a program can, so run only one that you trust.",
                {"Run the Game", "Cancel"}) != 0)
            return false;
        godot::trust(projectFolder);
    }
    return locateEngine(parent);
}

} // namespace hangtime
