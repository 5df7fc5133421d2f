#include "mover.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace hangtime {

bool Mover::roundCorner(Vec2 start, Vec2 delta, double farthest, int lean) {
    const Body& body = *body_;
    const bool upward = delta.x == 0;
    if (!upward && isClear(start, start + delta))
        return false; // it only touched the wall, so there is no corner in its way
    const auto across = upward ? &Vec2::x : &Vec2::y;
    Vec2 margin;
    margin.*across = farthest;

    std::optional<Vec2> best;
    const auto cost = [&](Vec2 place) {
        return std::abs(place.*across - start.*across - lean * body.skin);
    };
    const Rect area = body.swept(start - margin, margin * 2 + delta);
    for (const Block* block : world_.around(area)) {
        if (!upward && !area.overlaps(*block))
            continue; // a row of blocks far off may have tops that differ only by rounding
        const double before = upward ? block->left - body.halfWidth : block->bottom - body.height;
        const double beyond = upward ? block->right + body.halfWidth : block->top;
        for (const double past : {before, beyond}) {
            Vec2 shifted = start;
            shifted.*across = past;
            const bool inReach = std::abs(past - start.*across) <= farthest + body.skin;
            const bool nearer = !best || cost(shifted) < cost(*best);
            if (inReach && nearer && isClear(start, shifted) && isClear(shifted, shifted + delta))
                best = shifted;
        }
    }
    if (best)
        feet_ = *best + delta;
    return best.has_value();
}

bool Mover::dropThrough() {
    // Through the skin, even so far from the origin that rounding is deeper than the skin.
    const double slopeRounding = hasFeatures() ? world_.features()->rounding : 0;
    const double depth =
        std::max(1024 * body_->skin + std::abs(feet_.y) * 1e-15, 32 * slopeRounding);
    const Vec2 below = {feet_.x, feet_.y - depth};
    if (!isClear(below, below))
        return false;
    feet_ = below;
    return true;
}

bool Mover::resize(const Body& body) {
    if (body.height > body_->height && !hangtime::isClear(world_, body, feet_, feet_, time_))
        return false;
    body_ = &body;
    return true;
}

Wall Mover::findWall(int direction, double reach, double highest) const {
    const Body& body = *body_;
    const Block* nearest = nullptr;
    double nearestGap = reach;
    for (const Block* block : world_.around(body.swept(feet_, {direction * reach, 0}))) {
        if (!body.sharesRow(*block, feet_.y) || block->oneWay)
            continue;
        const double gap = (body.contactX(*block, direction) - feet_.x) * direction;
        if (gap < -body.skin || gap > nearestGap + body.skin)
            continue;
        const bool sameFace = nearest != nullptr && gap >= nearestGap - body.skin;
        if (!sameFace || block->top < nearest->top) {
            nearest = block;
            nearestGap = gap;
        }
    }
    if (nearest == nullptr)
        return {};

    const double x = body.contactX(*nearest, direction);
    if (hasFeatures() && !isClear(feet_, {x, feet_.y}))
        return {}; // it is buried behind a slope
    while (nearest->top <= highest) {
        const Block* above = blockOnEdge(x, direction, nearest->top);
        if (above == nullptr)
            break;
        nearest = above;
    }
    return {true, x, nearest->top};
}

double Mover::thicknessOf(const Wall& wall, int direction, double thickest) const {
    const double skin = body_->skin;
    const Body point = {0, 0, skin};
    const double face = wall.contactX + direction * body_->halfWidth;
    const auto behindFace = [&](const Block& block, int side) {
        return (point.contactX(block, side) - face) * direction;
    };

    // Each pass goes on through one more seam.
    double thickness = 0;
    for (double before = -1; before < thickness && thickness <= thickest;) {
        before = thickness;
        const Vec2 end = {face + direction * before, wall.top};
        for (const Block* block : world_.around(point.swept(end, {}))) {
            const bool level = std::abs(block->top - wall.top) <= skin;
            const bool adjoins = behindFace(*block, direction) <= before + skin;
            if (level && adjoins && !block->oneWay)
                thickness = std::max(thickness, behindFace(*block, -direction));
        }
    }
    return thickness;
}

Wall Mover::findLedge(int direction, double low, double high) const {
    const Body& body = *body_;
    Wall ledge = {false, feet_.x, low};
    for (const Block* block : world_.around(body.swept({feet_.x, low}, {0, high - low}))) {
        const bool touched = std::abs(body.contactX(*block, direction) - feet_.x) <= body.skin;
        const bool highestYet = block->top >= ledge.top && block->top <= high;
        if (touched && highestYet && !block->oneWay &&
            blockOnEdge(feet_.x, direction, block->top) == nullptr)
            ledge = {true, feet_.x, block->top};
    }
    return ledge;
}

/// A solid that stands on the edge at height `y` beside the body, and so makes it no edge.
const Block* Mover::blockOnEdge(double x, int direction, double y) const {
    const Body& body = *body_;
    const double side = x + direction * body.halfWidth;
    for (const Block* block : world_.around(body.swept({x, y}, {}))) {
        const double gap = (body.contactX(*block, direction) - x) * direction;
        const double farSide = direction > 0 ? block->right : block->left;
        const bool isSideOfPolygon = block->width() == 0 && gap >= -body.skin;
        const bool reachesFace =
            gap <= body.skin && (isSideOfPolygon || (farSide - side) * direction > body.skin);
        const bool standsOnEdge = block->bottom <= y + body.skin && !body.isAbove(*block, y);
        if (reachesFace && standsOnEdge && !block->oneWay)
            return block;
    }
    return nullptr;
}

} // namespace hangtime
