#pragma once

#include "core/controller/collision/piece.h"
#include "core/model/role.h"

#include <array>
#include <string_view>

namespace hangtime {

/// What it takes to describe a piece. Files, the editor and the C API know forms, and not kinds.
enum class PieceForm : std::uint8_t {
    Box,
    Polygon, ///< corners, the last joined to the first
    Line,    ///< corners
    BoxWithSpeed,
    BoxWithPath,
};

struct KindOfPiece {
    PieceKind kind;
    std::string_view key;  ///< of its list in a level file
    std::string_view noun; ///< in a sentence; the plural adds an s
    std::string_view label;
    PieceForm form;
    Role colour;
    std::string_view effect;

    constexpr bool hasCorners() const {
        return form == PieceForm::Polygon || form == PieceForm::Line;
    }
};

inline constexpr auto pieceKinds = std::to_array<KindOfPiece>({
    {PieceKind::Solid, "solids", "solid", "Solid", PieceForm::Box, Role::Solid,
     "Stops the body on every side."},
    {PieceKind::OneWay, "one_way", "one-way platform", "One-way", PieceForm::Box, Role::Edge,
     "Holds the body from above, and lets it through from below and the sides."},
    {PieceKind::Polygon, "polygons", "polygon", "Polygon", PieceForm::Polygon, Role::Solid,
     "A solid of any outline, such as a slope."},
    {PieceKind::OneWayLine, "one_way_lines", "one-way line", "Line", PieceForm::Line, Role::Edge,
     "A one-way platform that may slope and bend."},
    {PieceKind::Hazard, "hazards", "hazard", "Hazard", PieceForm::Box, Role::Hazard,
     "Ends the run of a body that touches it."},
    {PieceKind::Ladder, "ladders", "ladder", "Ladder", PieceForm::Box, Role::Edge,
     "The platformer climbs it with up and down. Its top can be stood on."},
    {PieceKind::Spring, "springs", "spring", "Spring", PieceForm::BoxWithSpeed, Role::Spring,
     "Launches a body that touches it upward."},
    {PieceKind::MovingPlatform, "movers", "moving platform", "Moving", PieceForm::BoxWithPath,
     Role::Edge, "Goes along its path and back, and carries the body."},
    {PieceKind::Goal, "goals", "goal", "Goal", PieceForm::Box, Role::Goal,
     "A place to get to, such as a coin or the exit."},
});

constexpr const KindOfPiece& about(PieceKind kind) {
    return pieceKinds[static_cast<std::size_t>(kind)];
}

static_assert(
    [] {
        for (std::size_t row = 0; row < pieceKinds.size(); ++row)
            if (static_cast<std::size_t>(pieceKinds[row].kind) != row)
                return false;
        return true;
    }(),
    "the rows are in the order of PieceKind");

} // namespace hangtime
