#pragma once

#include "presets/text/json.h"

#include <QJsonObject>
#include <QTemporaryDir>

#include <stop_token>

namespace hangtime::godot {

/// The folder of the Godot 4 project that `path` is in, or that is just inside it. Runs nothing.
/// Throws InputError, with what to do, if there is none or it is for Godot 3.
QString projectFolderOf(const QString& path);

struct Answer {
    QJsonObject values;
    QStringList errors; ///< in the game's scripts, which it went on after
};

/// A scratch copy of a Godot project, in which the game's code is run. Godot writes into a project
/// as it imports, and a game into its saves, so neither ever sees the user's own folders. The copy
/// goes when this does.
///
/// All that it does throws InputError with the cause, also when it is stopped.
class Sandbox {
public:
    /// Copies `project`, and imports the copy unless Godot's cache is complete.
    Sandbox(QString engine, const QString& project, std::stop_token stop);

    /// Another copy of this one, so that the two can be changed and run side by side.
    std::unique_ptr<Sandbox> fork() const;

    /// The user's own folder.
    const QString& project() const { return project_; }

    /// Replaces a file of the copy. `file` is relative to the project.
    void write(const QString& file, const QByteArray& bytes) const;

    /// Runs one of the scripts in presets/builtin/godot, which extend probe.gd. At the game's own
    /// `tickRate` each frame is one physics tick. Several threads may ask at once.
    Answer ask(const QString& script, const Json& request, int tickRate = 60) const;

private:
    Sandbox(const Sandbox& original);

    QString game() const { return folder_.filePath("game"); }
    void copyFrom(const QString& source, bool isImported) const;
    void import() const;
    void addProbes() const;

    QString engine_;
    QString project_;
    std::stop_token stop_;
    QTemporaryDir folder_;
};

} // namespace hangtime::godot
