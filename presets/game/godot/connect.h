#pragma once

#include "core/support/parallel.h"
#include "presets/game/godot/proof.h"

// Makes a preset of a Godot 4 game, with no logger and no typing.
//
// 1. sandbox: copies the project, so that the user's own files and saves are never run or written.
// 2. find_player: looks for a body that runs and jumps, and for the actions that make it.
// 3. course: plays that player on flat ground, off a ledge, beside a wall and down a long fall.
// 4. course_match: finds the controller that repeats it, and proof compares the two.
// 5. suspects and experiments: change the game's numbers one at a time, to see which are live and
//    how the constants follow from them.
//
// The scripts that run inside Godot are in presets/builtin/godot.
namespace hangtime::godot {

struct Connection {
    Preset preset;
    Proof proof;
    QStringList notes; ///< a sentence each
};

struct ConnectRequest {
    QString folder;
    QString engine;    ///< empty to look for one
    GodotSetup player; ///< whatever is given replaces the guess
    /// Told each step as it begins, such as "Finding the player".
    std::function<void(const QString&)> onStep;
    /// Told the proof as soon as there is one, well before the numbers are found.
    std::function<void(const Proof&)> onProof;
};

/// Runs the game's code, so it needs the user's say. Throws InputError with the cause and the next
/// step, also when it is stopped.
Connection connectGame(const ConnectRequest& request, const Supervision& supervision);

} // namespace hangtime::godot
