#pragma once

#include "core/model/setup.h"

#include <vector>

namespace hangtime {

// The geometry of editing a piece. None of it checks the result.

/// The piece that a drag makes: `box` is the cells that it covered, and `rises` whether it went
/// uphill to the right. A polygon starts as a ramp.
Piece drawnPiece(PieceKind kind, const Rect& box, bool rises, const Setup& setup);

/// Moved and stretched into another rectangle.
Piece fittedInto(const Piece& piece, const Rect& rect);

Piece withPoints(const Piece& piece, std::vector<Vec2> points);

/// What its points are measured from: a path runs from the platform's middle.
Vec2 originOfPoints(const Piece& piece);

/// The point that starts the side, or stretch of path, within `tolerance` of a place.
std::optional<std::size_t> sideAt(const Piece& piece, Vec2 place, double tolerance);

/// A platform is both where it starts and where it is drawn, `time` seconds after tick 0.
bool isAt(const Piece& piece, Vec2 place, double tolerance, double time);

} // namespace hangtime
