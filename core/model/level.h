#pragma once

#include "core/controller/collision/piece_faults.h"
#include "core/controller/collision/world.h"
#include "core/controller/geometry.h"
#include "core/controller/input.h"
#include "core/model/piece_kinds.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace hangtime {

/// One stretch of a demonstration. Tied to a place, it suits runners who arrive at different times.
struct Leg {
    Input hold = action::none;
    std::optional<double> untilX;  ///< ends when the feet pass here,
    std::optional<double> seconds; ///< or after this long; with neither, on the ground

    bool operator==(const Leg&) const = default;
};

struct Level {
    Vec2 spawn; ///< the middle of the feet
    std::vector<Piece> pieces;
    std::optional<double> tileSize; ///< the grid that it was drawn on, if known
    std::vector<Leg> route;
    /// A sentence for each thing that its import left out or guessed, and that could change a
    /// verdict.
    std::vector<std::string> leftOut;

    Level& add(PieceKind kind, const std::vector<Rect>& boxes);
    void replace(PieceKind kind, const std::vector<Rect>& boxes);
    std::size_t count(PieceKind kind) const;
    std::vector<Rect> rects(PieceKind kind) const;

    bool operator==(const Level&) const = default;
};

Level levelOf(const std::vector<Rect>& solids, Vec2 spawn = {});
Level scaled(Level level, double factor);

/// A level with its broad phase. It never changes, so documents and threads share it.
struct Stage {
    explicit Stage(Level source);

    bool hasGoal() const { return !world.goals().empty(); }

    Level level; ///< with its pieces grouped by kind, as a file gives them back
    World world;
};

using StagePtr = std::shared_ptr<const Stage>;

inline StagePtr makeStage(Level level) {
    return std::make_shared<const Stage>(std::move(level));
}

} // namespace hangtime
