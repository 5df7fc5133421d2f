#include "presets/import/rectangles.h"

#include <algorithm>
#include <tuple>

namespace hangtime {
namespace {

/// Joins the rectangles that touch between `Start` and `End`, and whose other two sides agree.
template <auto Start, auto End, auto Side, auto OtherSide>
void joinAlong(std::vector<Rect>& rects) {
    std::ranges::stable_sort(rects, {}, [](const Rect& rect) {
        return std::tuple(rect.*Side, rect.*OtherSide, rect.*Start);
    });
    std::size_t kept = 0;
    for (const Rect& rect : rects) {
        Rect* last = kept > 0 ? &rects[kept - 1] : nullptr;
        if (last && last->*Side == rect.*Side && last->*OtherSide == rect.*OtherSide &&
            last->*End >= rect.*Start)
            last->*End = std::max(last->*End, rect.*End);
        else
            rects[kept++] = rect;
    }
    rects.resize(kept);
}

/// The leftmost place on `floor` with this much room above it.
std::optional<Vec2> roomOn(const Rect& floor, Vec2 room, const World& world, const World& hazards) {
    for (double left = floor.left; left + room.x <= floor.right;) {
        const Rect space = Rect::fromSize(left, floor.top, room.x, room.y);
        for (const World* obstacles : {&world, &hazards})
            for (const Block* block : obstacles->around(space))
                if (!block->oneWay && block->overlaps(space))
                    left = std::max(left, block->right);
        if (left == space.left)
            return Vec2{space.centre().x, floor.top};
    }
    return std::nullopt;
}

} // namespace

std::vector<Rect> mergeRectangles(std::vector<Rect> rects) {
    joinAlong<&Rect::left, &Rect::right, &Rect::bottom, &Rect::top>(rects);
    joinAlong<&Rect::bottom, &Rect::top, &Rect::left, &Rect::right>(rects);
    return rects;
}

bool isGround(const Piece& piece) {
    return piece.kind == PieceKind::Solid || piece.kind == PieceKind::OneWay ||
           about(piece.kind).hasCorners();
}

Vec2 findStandingPlace(const Level& level, double tileSize) {
    // The rectangle round a piece stands for it: a body put on that falls onto the piece.
    std::vector<Rect> solids;
    std::vector<Rect> oneWay;
    for (const Piece& piece : level.pieces)
        if (isGround(piece))
            (piece.kind == PieceKind::Solid || piece.kind == PieceKind::Polygon ? solids : oneWay)
                .push_back(piece.rect);
    const World world(solids, oneWay);
    const World hazards(level.rects(PieceKind::Hazard));
    const Block roof = std::ranges::max(
        world.blocks(), {}, [](const Block& block) { return std::pair(block.top, block.width()); });
    const auto remoteness = [](Vec2 place) { return place.x + 2 * place.y; };
    for (const Vec2 tiles : {Vec2{3, 4}, Vec2{2, 3}, Vec2{1, 2}, Vec2{1, 1}}) {
        std::optional<Vec2> best;
        const auto improves = [&](Vec2 place) {
            return !best || remoteness(place) < remoteness(*best);
        };
        for (const Block& floor : world.blocks()) {
            // The highest surface is the outside of a level that is walled in.
            if (floor.top == roof.top || !improves({floor.left, floor.top}))
                continue;
            if (const auto place = roomOn(floor, tiles * tileSize, world, hazards);
                place && improves(*place))
                best = place;
        }
        if (best)
            return *best;
    }
    return {roof.centre().x, roof.top};
}

} // namespace hangtime
