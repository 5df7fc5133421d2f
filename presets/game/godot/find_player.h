#pragma once

#include "core/support/error.h"
#include "presets/game/godot/sandbox.h"
#include "presets/game/godot_setup.h"

#include <vector>

namespace hangtime::godot {

struct FoundPlayer {
    QString gameName;
    int tickRate = 0;
    /// One for each scene that it is in. The likeliest to be the game's first level is first.
    std::vector<GodotSetup> places;
    QStringList spawners; ///< if no level holds it: the scenes that may add it as they start
};

/// Several bodies answer the buttons, and nothing says which is meant.
class SeveralPlayers : public InputError {
public:
    explicit SeveralPlayers(std::vector<GodotSetup> found);

    std::vector<GodotSetup> choices;
};

/// Whatever `given` holds is taken as it is. Throws SeveralPlayers, or InputError with the cause
/// and the next step.
FoundPlayer findPlayer(const Sandbox& sandbox, const GodotSetup& given);

} // namespace hangtime::godot
