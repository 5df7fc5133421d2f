#include "world.h"

#include <algorithm>
#include <cmath>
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

/// Adds a block that gives its own place in the list.
void addNumbered(std::vector<Block>& blocks, const Rect& rect, bool oneWay = false) {
    blocks.push_back({rect, oneWay, static_cast<std::uint32_t>(blocks.size())});
}

/// Sorts pieces by what they do to a body.
class Sorter {
public:
    void add(const Piece& piece) {
        switch (piece.kind) {
        case PieceKind::Solid: return rectangles.push_back({piece.rect, false});
        case PieceKind::OneWay: return rectangles.push_back({piece.rect, true});
        case PieceKind::Goal: return addNumbered(goals, piece.rect);
        case PieceKind::Polygon:
            features().polygons.push_back(piece);
            return addSides(piece, false);
        case PieceKind::OneWayLine: return addSides(piece, true);
        case PieceKind::Hazard:
        case PieceKind::Spring:
            features().zones.items.push_back({piece.kind, piece.detail().speed});
            return addNumbered(zones_, piece.rect);
        case PieceKind::Ladder: return addNumbered(ladders_, piece.rect);
        case PieceKind::MovingPlatform:
            features().platforms.items.emplace_back(piece);
            allowForRounding(piece.bounds());
            return addNumbered(platforms_, piece.bounds(), piece.detail().oneWay);
        }
    }

    /// Ladders that stand on each other have one top.
    void addLadderTops() {
        if (ladders_.empty())
            return;
        features().ladders = BroadPhase(ladders_);
        for (const Block& ladder : ladders_) {
            const Vec2 above = {ladder.centre().x, ladder.top + ladder.height() * 1e-6};
            const Blocks others = features().ladders.around(Rect::at(above));
            if (std::none_of(others.begin(), others.end(),
                             [&](const Block* other) { return other->contains(above); }))
                edges.push_back({{ladder.left, ladder.top, ladder.right, ladder.top}, true});
        }
    }

    std::unique_ptr<const Features> takeFeatures(const BroadPhase& solids) {
        if (!features_)
            return nullptr;
        for (const Block& zone : zones_) {
            const Blocks nearby = solids.around(zone);
            features_->zones.items[zone.index].isSunk =
                std::any_of(nearby.begin(), nearby.end(),
                            [&](const Block* solid) { return solid->overlaps(zone); });
        }
        features_->slopes.blocks = BroadPhase(std::move(slopes_));
        features_->platforms.blocks = BroadPhase(std::move(platforms_));
        features_->zones.blocks = BroadPhase(std::move(zones_));
        return std::move(features_);
    }

    std::vector<Block> rectangles;
    std::vector<Block> edges;
    std::vector<Block> goals;

private:
    Features& features() {
        if (!features_)
            features_ = std::make_unique<Features>();
        return *features_;
    }

    void allowForRounding(const Rect& bounds) {
        const double farthest = std::max({-bounds.left, -bounds.bottom, bounds.right, bounds.top});
        features().rounding = std::max(features().rounding, farthest * 0x1p-46);
    }

    void addSides(const Piece& piece, bool isLine) {
        allowForRounding(piece.rect);
        std::vector<Vec2> corners = piece.detail().points;
        corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
        const std::size_t count = corners.size();
        for (std::size_t first = 0; first + (isLine ? 1 : 0) < count; ++first) {
            const Vec2 from = corners[first];
            const Vec2 to = corners[(first + 1) % count];
            const Vec2 before = first > 0 ? corners[first - 1] : from;
            const Vec2 after = first + 2 < count ? corners[first + 2] : to;
            if (from.y < to.y)
                addSide(from, to, isLine, isLine && after.y > to.y);
            else
                addSide(to, from, isLine, isLine && before.y > from.y);
        }
    }

    void addSide(Vec2 low, Vec2 high, bool oneWay, bool climbsOn) {
        const Rect bounds = Rect::at(low).united(Rect::at(high));
        const Vec2 run = high - low;
        const double length = std::sqrt(dot(run, run));
        if (length == 0 || (oneWay && run.x == 0))
            return;
        if (run.x == 0 || run.y == 0)
            return edges.push_back({bounds, oneWay});
        const Vec2 normal = {(run.x > 0 ? -run.y : run.y) / length, std::abs(run.x) / length};
        features().slopes.items.push_back({low, normal, !climbsOn});
        addNumbered(slopes_, bounds, oneWay);
    }

    std::unique_ptr<Features> features_;
    std::vector<Block> slopes_;
    std::vector<Block> platforms_;
    std::vector<Block> zones_;
    std::vector<Block> ladders_;
};

} // namespace

World::World(std::span<const Piece> pieces) {
    Sorter sorter;
    std::optional<Rect> bounds;
    for (const Piece& piece : pieces) {
        sorter.add(piece);
        if (piece.kind != PieceKind::Goal)
            bounds = piece.bounds().united(bounds.value_or(piece.bounds()));
    }
    sorter.addLadderTops();

    rectangleCount_ = sorter.rectangles.size();
    sorter.rectangles.insert(sorter.rectangles.end(), sorter.edges.begin(), sorter.edges.end());
    rectangles_ = BroadPhase(std::move(sorter.rectangles));
    features_ = sorter.takeFeatures(rectangles_);
    goals_ = BroadPhase(std::move(sorter.goals));
    bounds_ = bounds.value_or(Rect{});
}

World::World(std::span<const Rect> solids, std::span<const Rect> oneWay)
    : World(rectanglePieces(solids, oneWay)) {}

std::span<const Platform> World::platforms() const {
    return features_ ? features_->platforms.items : std::span<const Platform>();
}

std::vector<std::size_t> World::goalsTouchedBy(const Rect& box) const {
    std::vector<std::size_t> touched;
    for (const Block* goal : goalsNear(box))
        if (goal->overlaps(box))
            touched.push_back(goal->index);
    return touched;
}

} // namespace hangtime
