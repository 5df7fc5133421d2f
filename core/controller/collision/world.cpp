#include "world.h"

#include <optional>

namespace hangtime {
namespace {

std::vector<Piece> rectanglePieces(std::span<const Rect> solids, std::span<const Rect> oneWay) {
    std::vector<Piece> pieces;
    pieces.reserve(solids.size() + oneWay.size());
    for (const Rect& rect : solids)
        pieces.emplace_back(PieceKind::Solid, rect);
    for (const Rect& rect : oneWay)
        pieces.emplace_back(PieceKind::OneWay, rect);
    return pieces;
}

} // namespace

World::World(std::span<const Piece> pieces) {
    std::vector<Block> rectangles;
    std::vector<Block> goals;
    std::optional<Rect> bounds;
    for (const Piece& piece : pieces) {
        if (piece.kind == PieceKind::Goal) {
            goals.push_back({piece.rect, false, static_cast<std::uint32_t>(goals.size())});
            continue;
        }
        bounds = piece.bounds().united(bounds.value_or(piece.bounds()));
        if (piece.kind == PieceKind::Solid || piece.kind == PieceKind::OneWay)
            rectangles.push_back({piece.rect, piece.kind == PieceKind::OneWay});
    }
    rectangles_ = BroadPhase(std::move(rectangles));
    goals_ = BroadPhase(std::move(goals));
    bounds_ = bounds.value_or(Rect{});
}

World::World(std::span<const Rect> solids, std::span<const Rect> oneWay)
    : World(rectanglePieces(solids, oneWay)) {}

std::vector<std::size_t> World::goalsTouchedBy(const Rect& box) const {
    std::vector<std::size_t> touched;
    for (const Block* goal : goalsNear(box))
        if (goal->overlaps(box))
            touched.push_back(goal->index);
    return touched;
}

} // namespace hangtime
