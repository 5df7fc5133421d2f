#pragma once

#include "core/model/level.h"

#include <cstdlib>

namespace hangtime {

/// A room, repeated in a grid until the level has the given number of solids.
inline StagePtr repeatedRoom(const Stage& stage, std::size_t solids) {
    Level level = stage.level;
    const std::vector<Rect> room = stage.level.rects(PieceKind::Solid);
    const Rect bounds = stage.world.bounds();
    for (std::size_t i = room.size(); i < solids; ++i) {
        const auto [row, column] = std::div(static_cast<int>(i / room.size()), 50);
        const Rect& r = room[i % room.size()];
        level.pieces.emplace_back(PieceKind::Solid, Rect::fromSize(r.left + column * bounds.width(),
                                                                   r.bottom - row * bounds.height(),
                                                                   r.width(), r.height()));
    }
    return makeStage(level);
}

} // namespace hangtime
