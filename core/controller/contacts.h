// What a Mover answers.
#pragma once

#include "geometry.h"

namespace hangtime {

/// What a slide ended against.
struct Contacts {
    bool onWall = false;
    bool onFloor = false;
    bool onCeiling = false;
    bool onSlant = false; ///< in the air, it met a slanted ceiling or a slope too steep to stand on
    Vec2 slantNormal;
};

/// A wall beside the body.
struct Wall {
    bool found = false;
    double contactX = 0; ///< where the feet are when the body touches it
    double top = 0;      ///< the first free height, going up its face through any seams
};

/// What moving platforms did to the body in one tick.
struct Ride {
    Vec2 carried; ///< how far the one that it stood on went
    bool pushed = false;
    bool crushed = false;
};

/// The heights between which the feet can climb.
struct Ladder {
    bool found = false;
    double bottom = 0;
    double top = 0;
};

/// The pieces that act on a body that touches them.
struct Touch {
    bool hazard = false;
    double springSpeed = 0; ///< 0 for no spring
};

} // namespace hangtime
