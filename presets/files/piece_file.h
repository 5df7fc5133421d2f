#pragma once

#include "core/model/piece_kinds.h"
#include "presets/text/json.h"

#include <QJsonValue>

namespace hangtime {

// The parts of a level as its file holds them. The readers throw InputError.

double toCoordinate(const QJsonValue& value);
/// [x, y]
Vec2 toPoint(const QJsonValue& value);
/// [left, bottom, width, height]
Rect toRect(const QJsonValue& value);
Piece toPiece(PieceKind kind, const QJsonValue& value);

Json pointJson(Vec2 point);
Json rectJson(const Rect& rect);
Json pieceJson(const Piece& piece);

/// Throws InputError that says what is wrong with it.
void requireSound(const Piece& piece);

} // namespace hangtime
