#pragma once

#include "core/model/level.h"
#include "presets/import/map_shape.h"

namespace hangtime {

/// A shape in the level's coordinates.
struct Outline {
    MapShape::Form form = MapShape::Form::Box;
    Rect bounds;
    std::vector<Vec2> corners;
};

/// The pieces that stand for an outline that is not a box, which may be none. They are not checked.
std::vector<Piece> piecesFor(const Outline& outline, PieceKind kind, double tileSize);

/// A box about the middle of one of the shapes, so that whatever touches it touches them. Where
/// none has its middle inside it, the bounds of the first.
QRectF largestBoxInside(const std::vector<MapShape>& shapes);

/// The box that holds what lies between `left` and `right` of the sides of a polygon or line.
std::optional<Rect> sliceOf(const std::vector<Vec2>& corners, bool isClosed, double left,
                            double right);

} // namespace hangtime
