// The level's pieces, drawn exactly where the body meets them.
#include "core/model/setup.h"
#include "core/scene/side_canvas.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

constexpr double smallestDrawnTile = 5; // pixels; below it, pieces lose their details

/// The part of an outline that lies in a rectangle, cut by one side after another.
std::vector<Vec2> clippedTo(const Rect& view, std::vector<Vec2> outline) {
    for (const auto& [inward, limit] : {std::pair(Vec2{1, 0}, view.left),
                                        {{-1, 0}, -view.right},
                                        {{0, 1}, view.bottom},
                                        {{0, -1}, -view.top}}) {
        std::vector<Vec2> kept;
        for (std::size_t corner = 0; corner < outline.size(); ++corner) {
            const Vec2 from = outline[corner];
            const Vec2 to = outline[(corner + 1) % outline.size()];
            const double fromDepth = dot(inward, from) - limit;
            const double toDepth = dot(inward, to) - limit;
            if (fromDepth >= 0)
                kept.push_back(from);
            if ((fromDepth >= 0) != (toDepth >= 0))
                kept.push_back(from + (to - from) * (fromDepth / (fromDepth - toDepth)));
        }
        outline = std::move(kept);
    }
    return outline;
}

bool runsClockwise(std::span<const Vec2> corners) {
    double twiceArea = 0;
    Vec2 from = corners.back();
    for (const Vec2 to : corners) {
        twiceArea += (to.x - from.x) * (to.y + from.y);
        from = to;
    }
    return twiceArea > 0;
}

class LevelPainter {
public:
    LevelPainter(const SideCanvas& canvas, const Run& run, double time)
        : canvas_(canvas), view_(canvas.view()), stage_(*run.setup().stage), goals_(run.goals()),
          tile_(run.setup().tileSize), time_(std::clamp(time, 0.0, run.duration())),
          tick_(run.tickAt(time)), edge_(std::max(tile_ * 0.11, 2 / canvas.zoom())),
          detailed_(tile_ * canvas.zoom() >= smallestDrawnTile) {}

    void rectangles() const {
        const Blocks blocks = stage_.world.around(view_);
        const auto isShown = [this](const Block* block) {
            return block->width() > 0 && block->height() > 0 && block->overlaps(view_);
        };
        for (const Block* block : blocks)
            if (isShown(block))
                canvas_.box(block->oneWay ? Paint{Role::Edge, 0.35} : Paint{Role::Solid}, *block);
        for (const Block* block : blocks)
            if (detailed_ && isShown(block))
                surface(*block);
    }

    /// Rectangles may be a million, and come first in the list. The rest are looked through.
    void otherPieces() const {
        const std::vector<Piece>& pieces = stage_.level.pieces;
        std::size_t platforms = 0;
        std::size_t goals = 0;
        for (const Piece& piece :
             std::span(std::ranges::upper_bound(pieces, PieceKind::OneWay, {}, &Piece::kind),
                       pieces.end())) {
            const Paint paint = {about(piece.kind).colour};
            if (piece.kind == PieceKind::MovingPlatform)
                platform(piece, stage_.world.platforms()[platforms++].at(time_), paint);
            else if (piece.kind == PieceKind::Goal)
                goal(piece.rect, goals_.size() > 1 && goals_.isReached(goals++, tick_));
            else if (piece.rect.overlaps(view_))
                fixedPiece(piece, paint);
        }
    }

private:
    void fixedPiece(const Piece& piece, const Paint& paint) const {
        if (about(piece.kind).hasCorners())
            outlined(piece, paint);
        else if (detailed_ && piece.kind == PieceKind::Hazard)
            spikes(piece.rect, paint);
        else if (detailed_ && piece.kind == PieceKind::Ladder)
            ladder(piece.rect, paint);
        else if (detailed_ && piece.kind == PieceKind::Spring)
            spring(piece.rect, paint);
        else
            canvas_.box(paint, piece.rect);
    }

    void shape(Scene::Kind kind, const Paint& paint, std::vector<Vec2> outline) const {
        outline = clippedTo(view_, std::move(outline));
        for (Vec2& point : outline)
            point = canvas_.toScreen(point);
        if (!outline.empty())
            canvas_.scene().add(kind, paint, outline, 1);
    }

    /// A bright edge along a block's top, but not where a solid stands on it.
    void surface(const Block& block) const {
        const double thickness = std::min(edge_, block.height());
        const Rect edge = {std::max(block.left, view_.left), block.top - thickness,
                           std::min(block.right, view_.right), block.top};
        canvas_.box({Role::Edge}, edge);
        const double justAbove = block.top + thickness / 16;
        for (const Block* other :
             stage_.world.around({edge.left, block.top, edge.right, justAbove})) {
            const Rect covered = {std::max(edge.left, other->left), edge.bottom,
                                  std::min(edge.right, other->right), edge.top};
            const bool isBaseOfPolygon = other->height() == 0 && other->top == block.top;
            const bool standsOnIt =
                other->bottom <= justAbove && (other->top > justAbove || isBaseOfPolygon);
            if (!other->oneWay && standsOnIt && covered.width() > 0)
                canvas_.box({Role::Solid}, covered);
        }
    }

    /// A polygon or a line, with a bright edge under each side that faces up.
    void outlined(const Piece& piece, const Paint& paint) const {
        const std::vector<Vec2>& corners = piece.detail().points;
        const bool closed = about(piece.kind).form == PieceForm::Polygon;
        if (closed)
            shape(Scene::Kind::Facet, paint, corners);
        const double upperSidesRun = runsClockwise(corners) ? 1 : -1;
        const Vec2 depth = {0, edge_};
        for (std::size_t first = 0; first + (closed ? 0 : 1) < corners.size(); ++first) {
            const Vec2 from = corners[first];
            const Vec2 to = corners[(first + 1) % corners.size()];
            if (!closed || (detailed_ && (to.x - from.x) * upperSidesRun > 0))
                shape(Scene::Kind::Polygon, {Role::Edge}, {from, to, to - depth, from - depth});
        }
    }

    /// Calls `draw(start, length)` for each step in view, of some `pitch` each, along a stretch.
    template <class Draw>
    static void repeat(double low, double high, double viewLow, double viewHigh, double pitch,
                       Draw draw) {
        const double count = std::max(std::round((high - low) / pitch), 1.0);
        const double length = (high - low) / count;
        const double first = std::max(std::floor((viewLow - low) / length), 0.0);
        for (int step = 0; first + step < count && low + (first + step) * length < viewHigh; ++step)
            draw(low + (first + step) * length, length);
    }

    void spikes(const Rect& rect, const Paint& paint) const {
        const double base = rect.top - std::min(rect.height() * 0.8, tile_ / 2);
        canvas_.box({paint.role, 0.15}, rect);
        canvas_.box(paint, {rect.left, rect.bottom, rect.right, base});
        repeat(rect.left, rect.right, view_.left, view_.right, tile_ / 2,
               [&](double x, double width) {
                   shape(Scene::Kind::Polygon, paint,
                         {{x, base}, {x + width / 2, rect.top}, {x + width, base}});
               });
    }

    void ladder(const Rect& rect, const Paint& paint) const {
        const double bar = std::min(edge_ * 0.8, rect.width() / 4);
        canvas_.box(paint, {rect.left, rect.bottom, rect.left + bar, rect.top});
        canvas_.box(paint, {rect.right - bar, rect.bottom, rect.right, rect.top});
        repeat(rect.bottom, rect.top, view_.bottom, view_.top, tile_ / 2,
               [&](double y, double gap) {
                   canvas_.box(paint, {rect.left, y + gap - bar, rect.right, y + gap});
               });
    }

    void spring(const Rect& rect, const Paint& paint) const {
        const double pad = std::min(edge_, rect.height());
        canvas_.box({paint.role, 0.4}, rect);
        canvas_.box(paint, {rect.left, rect.top - pad, rect.right, rect.top});
        const double size = std::min(rect.width(), tile_) / 5;
        const Vec2 tip = {rect.centre().x, rect.top + 2 * size};
        if (view_.contains(tip))
            canvas_.limb({paint.role, 0.7}, {tip - Vec2{size, size}, tip, tip + Vec2{size, -size}},
                         edge_ / 2);
    }

    void platform(const Piece& piece, const Rect& rect, const Paint& paint) const {
        if (!piece.bounds().overlaps(view_))
            return;
        std::vector<Vec2> path;
        for (const Vec2 offset : piece.detail().points)
            path.push_back(piece.rect.centre() + offset);
        for (std::size_t next = 1; next < path.size(); ++next)
            shape(Scene::Kind::Line, {paint.role, 0.6}, {path[next - 1], path[next]});
        canvas_.box(piece.detail().oneWay ? Paint{paint.role, 0.35}
                                          : Paint{Role::Solid}.blended(paint.role, 0.3),
                    rect);
        canvas_.box(paint,
                    {rect.left, std::max(rect.top - edge_, rect.bottom), rect.right, rect.top});
    }

    /// A flag, or a coin if it is small and one of several.
    void goal(const Rect& rect, bool taken) const {
        if (!rect.overlaps(view_))
            return;
        const Paint paint = {Role::Goal, taken ? 0.25 : 1};
        if (goals_.size() > 1 && std::max(rect.width(), rect.height()) <= 1.01 * tile_)
            return canvas_.rounded(paint, rect, std::min(rect.width(), rect.height()) / 2);
        canvas_.box({Role::Goal, 0.14}, rect);
        const double size = std::min(tile_ * 0.75, rect.height() / 2);
        const double wave = std::sin(time_ * 5) * size * 0.07;
        shape(Scene::Kind::Polygon, paint,
              {{rect.left, rect.top},
               {rect.left + size * 1.2, rect.top - size * 0.4 + wave},
               {rect.left, rect.top - size * 0.8}});
        canvas_.limb(paint, {{rect.left, rect.bottom}, {rect.left, rect.top}}, 2 / canvas_.zoom());
    }

    const SideCanvas& canvas_;
    Rect view_;
    const Stage& stage_;
    const GoalTally& goals_;
    double tile_;
    double time_; ///< s
    std::size_t tick_;
    double edge_; ///< the thickness of a floor's bright top
    bool detailed_;
};

} // namespace

void SideCanvas::level() const {
    const LevelPainter painter(*this, *shot_.actors.front().run, shot_.time);
    painter.rectangles();
    painter.otherPieces();
}

std::string progressText(const Run& run, std::size_t tick, std::string_view finished) {
    const GoalTally& goals = run.goals();
    if (const auto finish = run.finishTick(); finish && *finish <= tick)
        return std::string(finished) + " in " +
               fixedText(static_cast<double>(*finish) / run.tickRate(), 2) + " s";
    if (run.sample(tick).isDead())
        return "dead";
    if (goals.size() > 1)
        return std::to_string(goals.reachedBy(tick)) + " of " + std::to_string(goals.size()) +
               " goals";
    return {};
}

} // namespace hangtime
