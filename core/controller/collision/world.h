#pragma once

#include "world_features.h"

namespace hangtime {

/// A level's pieces, arranged so that a query costs the same however many there are.
class World {
public:
    explicit World(std::span<const Piece> pieces);
    // C++ only
    explicit World(std::span<const Rect> solids = {}, std::span<const Rect> oneWay = {});

    /// Every solid or one-way rectangle that touches `area`, once each, and possibly others.
    /// The level and upright sides of polygons and lines, and the tops of ladders, are among them
    /// as blocks with no thickness.
    HANGTIME_ALWAYS_INLINE Blocks around(const Rect& area) const {
        return rectangles_.around(area);
    }
    /// The solid and one-way rectangles alone.
    std::span<const Block> blocks() const { return rectangles_.blocks().first(rectangleCount_); }

    /// Null if there are only rectangles and goals.
    const Features* features() const { return features_.get(); }
    /// The moving platforms, in the level's order.
    std::span<const Platform> platforms() const;

    /// In the level's order, which is also each one's `index`.
    std::span<const Block> goals() const { return goals_.blocks(); }
    Blocks goalsNear(const Rect& area) const { return goals_.around(area); }
    /// The index of each goal that `box` overlaps.
    std::vector<std::size_t> goalsTouchedBy(const Rect& box) const;

    /// Holds every piece but the goals.
    const Rect& bounds() const { return bounds_; }

private:
    BroadPhase rectangles_;
    std::unique_ptr<const Features> features_;
    std::size_t rectangleCount_ = 0; // C++ only
    BroadPhase goals_;
    Rect bounds_;
};

} // namespace hangtime
