#pragma once

#include "presets/game/linked_game.h"
#include "presets/text/json.h"

#include <QDir>
#include <QJsonValue>

/// The "game" member of a preset file. Neither function looks at the game's own files.
namespace hangtime {

/// The game's folder is relative to `folder`. Throws InputError that names the key and cause.
LinkedGame readGame(const QJsonValue& value, const QDir& folder);
Json gameJson(const LinkedGame& game, const QDir& folder);

} // namespace hangtime
