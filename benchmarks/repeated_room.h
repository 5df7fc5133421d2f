#pragma once

#include "core/model/level.h"

#include <cstdlib>

namespace hangtime {

/// A room's solids and one-way platforms, repeated in a grid.
struct RepeatedRoom {
    StagePtr stage;
    std::vector<Vec2> spawns; ///< one for each copy
};

/// With as many whole copies as it takes to have this number of solids.
inline RepeatedRoom repeatedRoom(const Stage& room, std::size_t solids) {
    constexpr int columns = 50;
    const Rect bounds = room.world.bounds();
    const std::size_t solidsInRoom = room.level.count(PieceKind::Solid);
    Level level = room.level;
    std::vector<Vec2> spawns = {level.spawn};
    while (spawns.size() * solidsInRoom < solids) {
        const auto [row, column] = std::div(static_cast<int>(spawns.size()), columns);
        const Vec2 offset = {column * bounds.width(), -row * bounds.height()};
        spawns.push_back(level.spawn + offset);
        for (const PieceKind kind : {PieceKind::Solid, PieceKind::OneWay})
            for (const Rect& rect : room.level.rects(kind))
                level.pieces.emplace_back(kind, Rect::fromSize(rect.left + offset.x,
                                                               rect.bottom + offset.y, rect.width(),
                                                               rect.height()));
    }
    return {makeStage(level), spawns};
}

} // namespace hangtime
