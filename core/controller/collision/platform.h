#pragma once

#include "piece.h"

namespace hangtime {

/// A moving platform. Its place depends on the time alone, so a state needs no record of it.
class Platform {
public:
    explicit Platform(const Piece& piece);

    /// Where it is, `time` seconds after tick 0.
    Rect at(double time) const;
    bool isOneWay() const { return oneWay_; }

private:
    struct Waypoint {
        Vec2 offset;
        Vec2 heading;        ///< the way toward the next, for each unit of progress
        double progress = 0; ///< the distance along the path, or the time if the path is timed
    };

    Rect rect_;
    std::vector<Waypoint> path_; ///< the start of each stretch
    double length_ = 0;
    double seconds_;
    bool oneWay_;
    bool isTimed_;
};

} // namespace hangtime
