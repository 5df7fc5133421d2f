#pragma once

#include "core/model/level.h"

#include <cstdlib>

namespace hangtime {

/// A room, repeated in a grid until the level has the given number of solids.
inline StagePtr repeatedRoom(const Stage& stage, std::size_t solids) {
    Level level = stage.level;
    const std::vector<Rect>& room = stage.level.solids;
    const Rect bounds = stage.world.bounds();
    for (std::size_t i = room.size(); level.solids.size() < solids; ++i) {
        const auto [row, column] = std::div(static_cast<int>(i / room.size()), 50);
        const Rect& r = room[i % room.size()];
        level.solids.push_back(Rect::fromSize(r.left + column * bounds.width(),
                                              r.bottom - row * bounds.height(), r.width(),
                                              r.height()));
    }
    return makeStage(level);
}

} // namespace hangtime
