#pragma once

#include "core/match/recording.h"
#include "presets/game/godot/sandbox.h"
#include "presets/game/godot_setup.h"

namespace hangtime::godot {

/// One go at one move, from rest to rest.
struct Attempt {
    QString part; ///< of the course, such as "jump" or "wall"
    Recording recording;

    bool operator==(const Attempt&) const = default;
};

/// What a game's player did on the test course in presets/builtin/godot/course.gd.
struct Course {
    std::vector<Attempt> attempts; ///< the first is a held jump
    QJsonObject player;            ///< what description.gd read off it
    QStringList unfinished; ///< the parts in which the game stopped the body, or took it away

    /// In the order of play.
    QStringList parts() const;
    /// The attempts of these parts, with pauses between. The held jump is always first, for scale.
    Recording recordingOf(const QStringList& parts) const;
};

/// Plays all of it, or the jumps and these `parts`. `tickRate` saves a run if it is the game's.
/// Throws InputError with the cause if the player does not jump, or its scripts have an error.
Course playCourse(const Sandbox& sandbox, const GodotSetup& setup, int tickRate,
                  const std::optional<QStringList>& parts = {});

/// Such as "wall moves".
QString partName(const QString& part);

} // namespace hangtime::godot
