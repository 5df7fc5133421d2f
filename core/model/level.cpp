#include "core/model/level.h"

#include <algorithm>

namespace hangtime {
namespace {

Piece scaledPiece(const Piece& piece, double factor) {
    const auto [left, bottom, right, top] = piece.rect;
    Piece::Detail detail = piece.detail();
    for (Vec2& point : detail.points)
        point = point * factor;
    detail.speed *= factor;
    return {piece.kind,
            {left * factor, bottom * factor, right * factor, top * factor},
            std::move(detail)};
}

Level groupedByKind(Level level) {
    if (!std::ranges::is_sorted(level.pieces, {}, &Piece::kind))
        std::ranges::stable_sort(level.pieces, {}, &Piece::kind);
    return level;
}

} // namespace

Level& Level::add(PieceKind kind, const std::vector<Rect>& boxes) {
    for (const Rect& box : boxes)
        pieces.emplace_back(kind, box);
    return *this;
}

std::size_t Level::count(PieceKind kind) const {
    return static_cast<std::size_t>(std::ranges::count(pieces, kind, &Piece::kind));
}

std::vector<Rect> Level::rects(PieceKind kind) const {
    std::vector<Rect> found;
    for (const Piece& piece : pieces)
        if (piece.kind == kind)
            found.push_back(piece.rect);
    return found;
}

void Level::replace(PieceKind kind, const std::vector<Rect>& boxes) {
    std::erase_if(pieces, [kind](const Piece& piece) { return piece.kind == kind; });
    add(kind, boxes);
}

Level levelOf(const std::vector<Rect>& solids, Vec2 spawn) {
    Level level = {spawn};
    level.add(PieceKind::Solid, solids);
    return level;
}

Level scaled(Level level, double factor) {
    level.spawn = level.spawn * factor;
    for (Piece& piece : level.pieces)
        piece = scaledPiece(piece, factor);
    if (level.tileSize)
        *level.tileSize *= factor;
    for (Leg& leg : level.route)
        if (leg.untilX)
            *leg.untilX *= factor;
    return level;
}

Stage::Stage(Level source) : level(groupedByKind(std::move(source))), world(level.pieces) {}

} // namespace hangtime
