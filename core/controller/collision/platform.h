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
        Vec2 heading;        ///< of length 1, toward the next
        double distance = 0; ///< along the path
    };

    Rect rect_;
    std::vector<Waypoint> path_; ///< the start of each stretch
    double length_ = 0;
    double seconds_;
    bool oneWay_;
};

} // namespace hangtime
