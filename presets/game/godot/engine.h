#pragma once

#include <QStringList>

#include <chrono>
#include <stop_token>

// The user's own Godot 4, run without a display.
namespace hangtime::godot {

/// The program to run: `given`, or else HANGTIME_GODOT, the window's setting, or `godot` or
/// `godot4` on the path. Throws InputError, with what to do, if that is not Godot 4.
QString findEngine(const QString& given = {});

/// Stores the window's setting.
void rememberEngine(const QString& program);

/// Whether the user has said that this project's code may run. It is kept with the settings, where
/// no preset can put it.
bool isTrusted(const QString& project);
void trust(const QString& project);

struct EngineRun {
    QString program;
    QStringList arguments;
    QString home; ///< stands in for the user's own, which holds the game's saves
    std::chrono::seconds longestSilence{}; ///< after this long without output, it has hung
};

struct EngineOutput {
    bool hung = false;
    QString text; ///< the end of all that it printed
};

/// Waits for the engine, and leaves no process behind. Throws InputError if it does not start or is
/// stopped.
EngineOutput runEngine(const EngineRun& run, const std::stop_token& stop);

/// The script errors in an engine's output, each once, as "res://player.gd:12: message".
QStringList scriptErrors(const QString& output);

} // namespace hangtime::godot
