#pragma once

#include "geometry.h"

namespace hangtime {

/// An upright box, placed by the middle of its feet.
struct Body {
    double halfWidth = 0;
    double height = 0;
    /// Overlaps this shallow count as touching, so that rounding at a seam never snags.
    double skin = 0;

    static constexpr Body ofSize(double width, double height) {
        return {width / 2, height, smaller(width, height) * 1e-9};
    }

    constexpr Rect at(Vec2 feet) const {
        return {feet.x - halfWidth, feet.y, feet.x + halfWidth, feet.y + height};
    }
    /// All that the body can touch on its way from `feet` to `feet + delta`.
    constexpr Rect swept(Vec2 feet, Vec2 delta) const {
        const Vec2 to = feet + delta;
        return {smaller(feet.x, to.x) - (halfWidth + skin), smaller(feet.y, to.y) - skin,
                larger(feet.x, to.x) + (halfWidth + skin), larger(feet.y, to.y) + (height + skin)};
    }

    // Every test compares the feet with a block grown by the body, in the same expressions that
    // place the body after a hit. A body that was stopped by a block is then never inside it.
    /// Where the feet are when the body, moving in `direction`, touches the block.
    constexpr double contactX(const Rect& rect, int direction) const {
        return direction > 0 ? rect.left - halfWidth : rect.right + halfWidth;
    }
    constexpr bool isLeftOf(const Rect& rect, double x) const {
        return x <= rect.left - halfWidth + skin;
    }
    constexpr bool isRightOf(const Rect& rect, double x) const {
        return x >= rect.right + halfWidth - skin;
    }
    constexpr bool isAbove(const Rect& rect, double y) const { return y >= rect.top - skin; }
    constexpr bool isBelow(const Rect& rect, double y) const {
        return y <= rect.bottom - height + skin;
    }
    constexpr bool sharesColumn(const Rect& rect, double x) const {
        return !isLeftOf(rect, x) && !isRightOf(rect, x);
    }
    constexpr bool sharesRow(const Rect& rect, double y) const {
        return !isAbove(rect, y) && !isBelow(rect, y);
    }
};

} // namespace hangtime
