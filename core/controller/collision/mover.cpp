#include "mover.h"

#include "surroundings.h"

#include <algorithm>
#include <cmath>

namespace hangtime {

bool Mover::roundCorner(Vec2& feet, Vec2 start, Vec2 delta, double farthest, int lean) const {
    const Body& body = *body_;
    const bool upward = delta.x == 0;
    if (!upward && isClear(start, start + delta))
        return false; // it only touched the wall, so there is no corner in its way
    const double unshifted = upward ? start.x : start.y;
    const Vec2 margin = upward ? Vec2{farthest, 0} : Vec2{0, farthest};
    const Rect area = body.swept(start - margin, margin * 2 + delta);

    bool found = false;
    double leastCost = 0;
    for (const Block* block : world_.around(area)) {
        if (!upward && !area.overlaps(*block))
            continue; // a row of blocks far off may have tops that differ only by rounding
        const double before = upward ? block->left - body.halfWidth : block->bottom - body.height;
        const double beyond = upward ? block->right + body.halfWidth : block->top;
        for (const double past : {before, beyond}) {
            const Vec2 shifted = upward ? Vec2{past, start.y} : Vec2{start.x, past};
            const double cost = std::abs(past - unshifted - lean * body.skin);
            const bool inReach = std::abs(past - unshifted) <= farthest + body.skin;
            const bool nearer = !found || cost < leastCost;
            if (inReach && nearer && isClear(start, shifted) && isClear(shifted, shifted + delta)) {
                feet = shifted + delta;
                leastCost = cost;
                found = true;
            }
        }
    }
    return found;
}

bool Mover::dropThrough(Vec2& feet) const {
    // Through the skin, even so far from the origin that rounding is deeper than the skin.
    const double slopeRounding = hasFeatures() ? features().rounding : 0;
    const double depth =
        std::max(1024 * body_->skin + std::abs(feet.y) * 1e-15, 32 * slopeRounding);
    const Vec2 below = {feet.x, feet.y - depth};
    if (!isClear(below, below))
        return false;
    feet = below;
    return true;
}

bool Mover::resize(Vec2 feet, const Body& body) {
    if (body.height > body_->height && !Surroundings{world_, body, time_}.isClear(feet, feet))
        return false;
    body_ = &body;
    return true;
}

bool Mover::isClear(Vec2 from, Vec2 to) const {
    return Surroundings{world_, *body_, time_}.isClear(from, to);
}

bool Mover::hasFloor(Vec2 feet) const {
    return slide(feet, {}, false).onFloor;
}

Wall Mover::findWall(Vec2 feet, int direction, double reach, double highest) const {
    const Body& body = *body_;
    const Block* nearest = nullptr;
    double nearestGap = reach;
    for (const Block* block : world_.around(body.swept(feet, {direction * reach, 0}))) {
        if (!body.sharesRow(*block, feet.y) || block->oneWay)
            continue;
        const double gap = (body.contactX(*block, direction) - feet.x) * direction;
        if (gap < -body.skin || gap > nearestGap + body.skin)
            continue;
        const bool sameFace = gap >= nearestGap - body.skin;
        if (nearest == nullptr || !sameFace || block->top < nearest->top) {
            nearest = block;
            nearestGap = gap;
        }
    }
    if (nearest == nullptr)
        return {};

    const double x = body.contactX(*nearest, direction);
    if (hasFeatures() && !isClear(feet, {x, feet.y}))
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

    // Each pass goes on through one more seam.
    double thickness = 0;
    double before = -1;
    while (before < thickness && thickness <= thickest) {
        before = thickness;
        const Vec2 seam = {face + direction * before, wall.top};
        for (const Block* block : world_.around(point.swept(seam, {}))) {
            const bool level = std::abs(block->top - wall.top) <= skin;
            const double nearSide = (point.contactX(*block, direction) - face) * direction;
            const double farSide = (point.contactX(*block, -direction) - face) * direction;
            if (level && nearSide <= before + skin && !block->oneWay)
                thickness = std::max(thickness, farSide);
        }
    }
    return thickness;
}

Wall Mover::findLedge(Vec2 feet, int direction, double low, double high) const {
    const Body& body = *body_;
    Wall ledge = {false, feet.x, low};
    const Rect area = body.swept({feet.x, low}, {0, high - low});
    for (const Block* block : world_.around(area)) {
        const bool touched = std::abs(body.contactX(*block, direction) - feet.x) <= body.skin;
        const bool highestYet = block->top >= ledge.top && block->top <= high;
        if (touched && highestYet && !block->oneWay &&
            blockOnEdge(feet.x, direction, block->top) == nullptr)
            ledge = {true, feet.x, block->top};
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
