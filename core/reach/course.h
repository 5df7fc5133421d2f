#pragma once

#include "core/reach/cell_set.h"
#include "core/reach/puppet.h"
#include "core/reach/reach.h"

#include <bit>

namespace hangtime::reach {

/// A part of a surface that a standing body can walk along. Low ceilings and hazards divide them.
struct Foothold : Interval {
    std::size_t surface = 0;
};

/// Where a stroke can end up.
struct Target {
    enum class Kind : std::uint8_t { Foothold, Goal, Air };

    Kind kind = Kind::Air;
    std::size_t index = 0; ///< in the course's footholds or goals

    bool isFoothold() const { return kind == Kind::Foothold; }
    bool operator==(const Target&) const = default;
    bool operator<(const Target& other) const {
        return kind != other.kind ? kind < other.kind : index < other.index;
    }
};

/// A body's full jump at full speed on flat ground. Everything is scaled by this, so the search
/// works in any unit and at any tick rate.
struct Yardstick {
    Vec2 body;
    Vec2 jump;  ///< its length and height, but never far from the body's size
    Vec2 speed; ///< of the run, and of the launch
    Tick airTicks = 0;
};

/// The cell that a point is in, on a grid of unit squares.
inline Cell cellAt(double x, double y) {
    // Adding 1.5 × 2^52 leaves the rounded value in the low bits, and cannot overflow.
    const auto rounded = [](double value) { return std::bit_cast<Cell>(value + 0x1.8p52); };
    return rounded(x) * 0x9e3779b97f4a7c15 + rounded(y) * 0xc2b2ae3d27d4eb4f;
}

inline Rect grown(const Rect& rect, Vec2 margin) {
    return {rect.left - margin.x, rect.bottom - margin.y, rect.right + margin.x,
            rect.top + margin.y};
}

double distanceBetween(const Rect& a, const Rect& b);

/// Each block has the index of its rectangle.
BroadPhase broadPhaseOf(const std::vector<Rect>& rects);
bool overlapsAny(const BroadPhase& rects, const Rect& area);

/// A level as one body sees it. It never changes, so threads share it.
class Course {
public:
    /// The mode must have levels.
    explicit Course(const Setup& original);

    /// A body at rest on tick 0.
    Pose spawn(Vec2 feet) const;
    /// Plays at least one tick and at most `ticks`. It stops where `Puppet::hold` does, on the
    /// first tick on another foothold, and on the last before the body leaves the ground.
    void advance(Pose& pose, Input input, Tick ticks = 1) const;
    /// Plays on to a tick, whatever happens.
    void replay(Pose& pose, Input input, Tick until) const;

    /// All the places of a foothold.
    Rect boundsOf(std::size_t foothold) const;
    /// Places are the footholds, and then the goals.
    Target placeAt(std::size_t index) const {
        return index < footholds.size() ? Target{Target::Kind::Foothold, index}
                                        : Target{Target::Kind::Goal, index - footholds.size()};
    }
    /// Holds all that the feet can be at when the body is at the place.
    Rect feetAt(Target place) const;
    /// From the soles to where the place is on the pose's tick.
    double distanceTo(Target place, const Pose& pose) const;
    /// The feet, as if the surface under them had never moved.
    Vec2 placeOn(std::size_t surface, const Pose& pose) const;

    /// True if the body is dead, or has fallen out of the level.
    bool isLost(const Pose& pose) const {
        return pose.dead || (pose.feet.y < bounds.bottom && pose.velocity.y <= 0);
    }
    /// What sets a state apart because of the pieces near it: where the nearest moving platform has
    /// got to, and the height on a ladder. 0 in most places. Unless `inFlightToo`, platforms count
    /// only for a body that could wait for them.
    Cell surroundingsOf(const Pose& pose, double cellsPerLength, bool inFlightToo) const {
        return hasLandmarks_ ? landmarksNear(pose, cellsPerLength, inFlightToo) : 0;
    }
    /// How long it may be worth standing here, for a moving platform to come round.
    Tick longestWait(const Pose& pose) const;
    bool hasHazards() const { return !hazards_.blocks().empty(); }
    bool grazesHazard(const Pose& pose) const;
    /// True far from the corners of all pieces, where one place is much like the next.
    bool isFeatureless(Vec2 feet) const;

    Setup setup; ///< without buried solids
    std::unique_ptr<Puppet> puppet;
    Yardstick yardstick;
    Tick comfortableTicks;
    Tick longestDelay = 0; ///< of any action
    Rect bounds;           ///< of the pieces, and a jump or two round them
    std::vector<Surface> surfaces;
    std::vector<Foothold> footholds; ///< in the order of the surfaces
    std::vector<Rect> goals;
    Rect goalBounds = nowhere; ///< holds them all

private:
    void walk(Pose& pose, Input input, Tick ticks) const;
    /// Astride a narrow gap, a body is on the nearer side, or else on the first.
    std::optional<std::uint32_t> footholdUnder(const Pose& pose) const;
    void findFootholds();
    void findLandmarks();
    Cell landmarksNear(const Pose& pose, double cellsPerLength, bool inFlightToo) const;
    Rect platformAt(std::size_t platform, Tick tick) const;
    Vec2 inRegions(Vec2 point) const;

    BroadPhase hazards_;
    BroadPhase ladders_;
    std::vector<Piece> platforms_;  ///< in the order of `World::platforms`
    BroadPhase nearPlatforms_;      ///< the places within a jump of each one's path
    std::vector<bool> isOutOfStep_; ///< with a platform within a jump of it
    bool hasLandmarks_ = false;     ///< ladders or platforms
    BroadPhase footholdBounds_;
    CellSet regionsWithCorners_;
};

} // namespace hangtime::reach
