#include "core/reach/surfaces.h"

#include "core/support/quantile.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace hangtime {
namespace {

constexpr double steepestSurface = 1.8; // rise over run: just over 60°

/// Lengths in this level that differ by no more than this differ only by rounding.
double seamTolerance(const Level& level) {
    std::vector<double> sizes;
    for (const Piece& piece : level.pieces)
        sizes.push_back(std::max(piece.rect.width(), piece.rect.height()));
    return quantile(std::move(sizes), 0.25) * 1e-10;
}

bool isAnticlockwise(const std::vector<Vec2>& corners) {
    double twiceArea = 0;
    for (std::size_t index = 2; index < corners.size(); ++index) {
        const Vec2 a = corners[index - 1] - corners.front();
        const Vec2 b = corners[index] - corners.front();
        twiceArea += a.x * b.y - a.y * b.x;
    }
    return twiceArea > 0;
}

/// The sides of a piece that face upward, and can hold a body.
void appendTops(const Piece& piece, std::vector<Surface>& tops) {
    const std::vector<Vec2>& corners = piece.detail().points;
    const auto appendSide = [&](Vec2 left, Vec2 right) {
        if (std::abs(right.y - left.y) < steepestSurface * (right.x - left.x))
            tops.push_back({left.x, right.x, left.y, right.y - left.y});
    };
    switch (piece.kind) {
    case PieceKind::Solid:
    case PieceKind::OneWay:
    case PieceKind::Ladder:
        tops.push_back({piece.rect.left, piece.rect.right, piece.rect.top});
        break;
    case PieceKind::Polygon: {
        const bool topsRunLeft = isAnticlockwise(corners);
        Vec2 from = corners.back();
        for (const Vec2 to : corners) {
            appendSide(topsRunLeft ? to : from, topsRunLeft ? from : to);
            from = to;
        }
        break;
    }
    case PieceKind::OneWayLine:
        for (std::size_t index = 1; index < corners.size(); ++index) {
            appendSide(corners[index - 1], corners[index]);
            appendSide(corners[index], corners[index - 1]);
        }
        break;
    default: break;
    }
}

/// Joins the tops that lie on one line and touch.
std::vector<Surface> joinedTops(std::vector<Surface> tops, double tolerance) {
    const auto slopeOf = [](const Surface& top) { return top.rise / (top.right - top.left); };
    const auto lineOf = [&](const Surface& top) {
        return std::pair(std::round(slopeOf(top) * 1e9), top.yAt(0));
    };
    std::ranges::sort(tops, {}, lineOf);
    std::vector<Surface> joined;
    for (auto first = tops.begin(); first != tops.end();) {
        const Surface line = *first;
        const auto last = std::find_if(first, tops.end(), [&](const Surface& top) {
            return lineOf(top).first != lineOf(line).first || top.yAt(0) - line.yAt(0) > tolerance;
        });
        std::ranges::sort(first, last, {}, &Surface::left);
        while (first != last) {
            Surface top = {first->left, first->right, line.yAt(first->left)};
            for (; first != last && first->left <= top.right + tolerance; ++first)
                top.right = std::max(top.right, first->right);
            top.rise = line.yAt(top.right) - top.y;
            joined.push_back(top);
        }
    }
    return joined;
}

/// Appends where the line of `top` runs inside an outline.
void appendInside(const Surface& top, std::span<const Vec2> corners,
                  std::vector<Interval>& covers) {
    std::vector<double> crossings;
    Vec2 from = corners.back();
    for (const Vec2 to : corners) {
        const double fromAbove = from.y - top.yAt(from.x);
        const double toAbove = to.y - top.yAt(to.x);
        if ((fromAbove > 0) != (toAbove > 0))
            crossings.push_back(from.x + (to.x - from.x) * fromAbove / (fromAbove - toAbove));
        from = to;
    }
    std::ranges::sort(crossings);
    for (std::size_t index = 1; index < crossings.size(); index += 2)
        covers.push_back({crossings[index - 1], crossings[index]});
}

/// The parts of `top` that have an obstacle just above them.
std::vector<Interval> coversOf(Surface top, const Level& level, const BroadPhase& obstacles,
                               double tolerance) {
    top.y += tolerance;
    const Rect area = {top.left, top.y + std::min(top.rise, 0.0), top.right,
                       top.y + std::max(top.rise, 0.0)};
    std::vector<Interval> covers;
    for (const Block* block : obstacles.around(area)) {
        if (!block->overlaps(area))
            continue;
        const Piece& piece = level.pieces[block->index];
        const auto [left, bottom, right, upper] = piece.rect;
        const std::array<Vec2, 4> box = {
            {{left, bottom}, {right, bottom}, {right, upper}, {left, upper}}};
        if (piece.kind == PieceKind::Polygon)
            appendInside(top, piece.detail().points, covers);
        else
            appendInside(top, box, covers);
    }
    return united(std::move(covers));
}

} // namespace

std::vector<Interval> united(std::vector<Interval> intervals) {
    std::ranges::sort(intervals, {}, &Interval::left);
    std::vector<Interval> joined;
    for (const Interval& interval : intervals) {
        if (joined.empty() || interval.left > joined.back().right)
            joined.push_back(interval);
        joined.back().right = std::max(joined.back().right, interval.right);
    }
    return joined;
}

Level withoutBuriedSolids(Level level) {
    std::vector<Block> solids;
    for (std::uint32_t index = 0; index < level.pieces.size(); ++index)
        if (level.pieces[index].kind == PieceKind::Solid)
            solids.push_back({level.pieces[index].rect, false, index});
    // A cell lists its blocks last first, so the one that buries a solid is soon met.
    std::ranges::stable_sort(solids, {}, [](const Block& b) { return b.width() * b.height(); });
    const BroadPhase bySize(std::move(solids));
    std::vector<bool> buried(level.pieces.size());
    for (const Block& solid : bySize.blocks()) {
        const Rect corner = {solid.left, solid.top, solid.left, solid.top};
        buried[solid.index] = std::ranges::any_of(bySize.around(corner), [&](const Block* other) {
            return other > &solid && other->united(solid) == *other;
        });
    }
    std::vector<Piece> kept;
    for (std::size_t index = 0; index < level.pieces.size(); ++index)
        if (!buried[index])
            kept.push_back(std::move(level.pieces[index]));
    level.pieces = std::move(kept);
    return level;
}

std::vector<Surface> findSurfaces(const Level& level) {
    std::vector<Surface> surfaces;
    std::vector<Surface> tops;
    std::vector<Block> blocks;
    for (const Rect& rect : level.rects(PieceKind::MovingPlatform))
        surfaces.push_back({rect.left, rect.right, rect.top, 0, surfaces.size()});
    for (std::uint32_t index = 0; index < level.pieces.size(); ++index) {
        const Piece& piece = level.pieces[index];
        appendTops(piece, tops);
        if (piece.kind == PieceKind::Solid || piece.kind == PieceKind::Polygon ||
            piece.kind == PieceKind::Hazard || piece.kind == PieceKind::Spring)
            blocks.push_back({piece.rect, false, index});
    }
    const BroadPhase obstacles(std::move(blocks));
    const double tolerance = seamTolerance(level);
    for (const Surface& top : joinedTops(std::move(tops), tolerance)) {
        std::vector<Interval> covers = coversOf(top, level, obstacles, tolerance);
        covers.push_back({top.right, top.right});
        double left = top.left;
        for (const Interval& cover : covers) {
            // Raising the top by the tolerance bares a sliver at the foot of a gentle slope.
            if (const double right = std::min(cover.left, top.right);
                right - left > 1e4 * tolerance)
                surfaces.push_back({left, right, top.yAt(left), top.yAt(right) - top.yAt(left)});
            left = std::max(left, cover.right);
        }
    }
    std::ranges::stable_sort(surfaces, {}, [](const Surface& s) {
        return std::tuple(s.y + std::min(s.rise, 0.0), s.left);
    });
    return surfaces;
}

} // namespace hangtime
