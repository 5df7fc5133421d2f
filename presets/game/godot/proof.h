#pragma once

#include "core/match/verify.h"
#include "presets/files/preset.h"
#include "presets/game/godot/course.h"

namespace hangtime::godot {

/// How a preset compares with its game on one part of the course.
struct PartProof {
    QString part;
    Verification verification;
    bool isExcused = false; ///< no preset could repeat this part when the game was connected

    bool isUnfinished = false; ///< the game stopped the body, or took it away

    bool fails() const { return !isExcused && (isUnfinished || !verification.replays()); }
};

struct Proof {
    std::shared_ptr<const Course> course;
    std::vector<Overlay> jump; ///< a held jump, from its take-off
    double gameHeight = 0;     ///< of that jump
    double presetHeight = 0;
    std::vector<PartProof> parts;
    QStringList notes; ///< a sentence each, on why the two may differ

    /// No excuse covers the height of the jump.
    bool holds() const;
};

Proof proofOf(const Setup& setup, const std::shared_ptr<const Course>& played,
              const QStringList& excused);

/// Plays a connected preset's game as its files are now, and compares it with the preset.
Proof proveGame(const Preset& preset, const QString& engine, const std::stop_token& stop);

/// Such as "Every move agrees." or "They differ in jumps and coyote time."
QString proofSummary(const Proof& proof);
/// A sentence a line, from "Your game jumps 120.1 px" on.
QString proofText(const Proof& proof);

} // namespace hangtime::godot
