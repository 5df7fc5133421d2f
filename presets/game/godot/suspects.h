#pragma once

#include "presets/game/linked_game.h"
#include "presets/game/literal.h"

#include <QJsonObject>

namespace hangtime::godot {

/// A number in a game's files that may shape the player's movement.
struct Suspect {
    QString file;
    Literal literal;
    QString whenAbsent;    ///< see NumberLink
    bool isLikely = false; ///< it is worth an experiment of its own
};

inline constexpr std::size_t mostSuspects = 400;

/// `player` is what description.gd read off the running player. The likely ones come first.
std::vector<Suspect> suspectsIn(const LinkedGame& game, const QJsonObject& player);

} // namespace hangtime::godot
