#pragma once

#include "core/model/level.h"

namespace hangtime {

/// The same area in fewer rectangles. They join sideways first, so that a floor is one piece.
std::vector<Rect> mergeRectangles(std::vector<Rect> rects);

/// A solid, a one-way platform, or either with corners.
bool isGround(const Piece& piece);

/// A roomy and safe place to stand, towards the level's bottom left. The level needs some ground.
Vec2 findStandingPlace(const Level& level, double tileSize);

} // namespace hangtime
