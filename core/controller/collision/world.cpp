#include "world.h"

#include <algorithm>
#include <cmath>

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

/// Sorts pieces by what they do to a body.
class Sorter {
public:
    void add(const Piece& piece) {
        switch (piece.kind) {
        case PieceKind::Solid: rectangles.push_back({piece.rect, false}); break;
        case PieceKind::OneWay: rectangles.push_back({piece.rect, true}); break;
        case PieceKind::Goal: addNumbered(goals, piece.rect, false); break;
        case PieceKind::Polygon:
            polygons_.push_back(piece); // C++ only
            addSides(piece, false);
            break;
        case PieceKind::OneWayLine: addSides(piece, true); break;
        case PieceKind::Hazard:
        case PieceKind::Spring:
            zones_.push_back({piece.kind, piece.detail().speed});
            addNumbered(zoneBounds_, piece.rect, false);
            break;
        case PieceKind::Ladder: addNumbered(ladders_, piece.rect, false); break;
        case PieceKind::MovingPlatform:
            platforms_.push_back(Platform(piece)); // NOLINT(modernize-use-emplace)
            allowForRounding(piece.bounds());
            addNumbered(platformPaths_, piece.bounds(), piece.detail().oneWay);
            break;
        }
        const bool isRectangle = piece.kind == PieceKind::Solid || piece.kind == PieceKind::OneWay;
        if (!isRectangle && piece.kind != PieceKind::Goal)
            hasFeatures = true;
    }

    /// Ladders that stand on each other have one top.
    void addLadderTops() {
        if (ladders_.empty())
            return;
        const BroadPhase others(ladders_);
        for (const Block& ladder : ladders_) {
            const Vec2 above = {ladder.centre().x, ladder.top + ladder.height() * 1e-6};
            bool goesOn = false;
            for (const Block* other : others.around(Rect::at(above)))
                goesOn = goesOn || other->contains(above);
            if (!goesOn)
                edges.push_back({{ladder.left, ladder.top, ladder.right, ladder.top}, true});
        }
    }

    Features takeFeatures(const BroadPhase& solids) {
        for (const Block& zone : zoneBounds_)
            zones_[zone.index].isSunk = anyOverlaps(solids.around(zone), zone);
        Features taken = {BroadPhase(std::move(slopeBounds_)),
                          BroadPhase(std::move(platformPaths_)),
                          BroadPhase(std::move(zoneBounds_)),
                          BroadPhase(std::move(ladders_)),
                          std::move(slopes_),
                          std::move(platforms_),
                          std::move(zones_),
                          rounding_};
        taken.polygons = std::move(polygons_); // C++ only
        return taken;
    }

    std::vector<Block> rectangles;
    std::vector<Block> edges;
    std::vector<Block> goals;
    bool hasFeatures = false;

private:
    /// Adds a block that gives its own place in the list.
    static void addNumbered(std::vector<Block>& blocks, const Rect& rect, bool oneWay) {
        blocks.push_back({rect, oneWay, static_cast<std::uint32_t>(blocks.size())});
    }

    void allowForRounding(const Rect& area) {
        const double farthest =
            larger(larger(-area.left, area.right), larger(-area.bottom, area.top));
        rounding_ = larger(rounding_, farthest * 0x1p-46);
    }

    void addSides(const Piece& piece, bool isLine) {
        allowForRounding(piece.rect);
        std::vector<Vec2> corners;
        for (const Vec2 point : piece.detail().points)
            if (corners.empty() || !(point - corners.back()).isZero())
                corners.push_back(point);
        const std::size_t count = corners.size();
        const std::size_t sides = isLine && count > 0 ? count - 1 : count;
        for (std::size_t first = 0; first < sides; ++first) {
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
        const Rect area = Rect::at(low).united(Rect::at(high));
        const Vec2 run = high - low;
        const double length = std::sqrt(dot(run, run));
        if (length == 0 || (oneWay && run.x == 0))
            return;
        if (run.x == 0 || run.y == 0) {
            edges.push_back({area, oneWay});
            return;
        }
        const Vec2 normal = {(run.x > 0 ? -run.y : run.y) / length, std::abs(run.x) / length};
        slopes_.push_back({low, normal, !climbsOn});
        addNumbered(slopeBounds_, area, oneWay);
    }

    std::vector<Block> slopeBounds_;
    std::vector<Block> platformPaths_;
    std::vector<Block> zoneBounds_;
    std::vector<Block> ladders_;
    std::vector<Slope> slopes_;
    std::vector<Platform> platforms_;
    std::vector<Zone> zones_;
    std::vector<Piece> polygons_; // C++ only
    double rounding_ = 0;
};

} // namespace

World::World(std::span<const Piece> pieces) {
    Sorter sorter;
    bool isFirst = true;
    for (const Piece& piece : pieces) {
        sorter.add(piece);
        if (piece.kind != PieceKind::Goal) {
            bounds_ = isFirst ? piece.bounds() : piece.bounds().united(bounds_);
            isFirst = false;
        }
    }
    sorter.addLadderTops();

    rectangleCount_ = sorter.rectangles.size(); // C++ only
    for (const Block& edge : sorter.edges)
        sorter.rectangles.push_back(edge);
    rectangles_ = BroadPhase(std::move(sorter.rectangles));
    if (sorter.hasFeatures)
        features_ = std::make_unique<const Features>(sorter.takeFeatures(rectangles_));
    goals_ = BroadPhase(std::move(sorter.goals));
}

World::World(std::span<const Rect> solids, std::span<const Rect> oneWay)
    : World(rectanglePieces(solids, oneWay)) {}

std::span<const Platform> World::platforms() const {
    if (features_ == nullptr)
        return {};
    return features_->platforms;
}

std::vector<std::size_t> World::goalsTouchedBy(const Rect& box) const {
    std::vector<std::size_t> touched;
    for (const Block* goal : goalsNear(box))
        if (goal->overlaps(box))
            touched.push_back(goal->index);
    return touched;
}

} // namespace hangtime
