// Moving among slopes and platforms, after Godot's `move_and_slide`.
//
// The body goes straight until it hits something, and what is left of its motion is turned along
// that surface, a few times over. A floor lets it on. A wall, or a slope too steep to be a floor,
// stops a body that is walking and leaves a falling one only its fall. Last, a body that was on
// the ground is pulled back down to it, which keeps it there over a crest and down a hill.
//
// Where there are only rectangles, the plain sweeps do the work, as in any other level.
#include "surroundings.h"

#include <cmath>

namespace hangtime {
namespace {

constexpr int mostSlides = 8;

/// What a move may come across.
struct Outlook {
    bool hasOnlyRectangles = true;
    double steepestFloor = 0; ///< rise over run, among the slopes
};

Outlook lookAhead(const Surroundings& here, const Rect& area, const Footing& footing) {
    Outlook outlook;
    const Features& nearby = here.features();
    for (const Block* block : nearby.slopeBounds.around(area)) {
        const Slope& slope = nearby.slopeOf(*block);
        if (!cuts(*block, slope, area, 0))
            continue;
        outlook.hasOnlyRectangles = false;
        if (slope.normal.y >= footing.leastFloorNormal)
            outlook.steepestFloor =
                larger(outlook.steepestFloor, std::abs(slope.normal.x) / slope.normal.y);
    }
    if (here.hasPlatforms && outlook.hasOnlyRectangles)
        for (const Block* block : nearby.platformPaths.around(area))
            if (block->overlaps(area) && nearby.platformOf(*block).at(here.time).overlaps(area))
                outlook.hasOnlyRectangles = false;
    return outlook;
}

/// One tick's move near a slope or a platform.
class Slide {
public:
    Slide(const Surroundings& here, const Footing& footing, Vec2 delta, bool walking)
        : here_(here), footing_(footing), delta_(delta), walking_(walking), onFloor_(walking) {}

    void run(Vec2& feet, double steepestFloor) {
        const double startX = feet.x;
        Vec2 motion = firstMotion(feet);
        for (int slides = 0; slides < mostSlides; ++slides) {
            if (motion.isZero())
                break;
            const Cast leg = here_.cast(feet, motion);
            feet = leg.stop();
            if (!leg.hasHit())
                break;
            motion = isFloor(leg.normal()) ? meetFloor(leg.normal(), leg.remainder())
                                           : meetObstacle(leg.normal(), leg.remainder());
        }
        if (delta_.y <= 0) {
            const double depth = onFloor_ ? crestDepth(feet.x - startX, steepestFloor) : 0;
            contacts.onFloor =
                settle(feet, footing_.snap > 0 ? smaller(depth, footing_.snap) : depth);
        }
    }

    /// The furthest that the ground can be below a body that has run this far: past a crest it has
    /// gone on up one slope, while the other fell away.
    static double crestDepth(double distance, double steepestFloor) {
        return 2 * std::abs(distance) * steepestFloor;
    }

    Contacts contacts;

private:
    /// A motion of this length along a floor, to the right if it is above 0.
    static Vec2 alongFloor(Vec2 normal, double length) {
        return Vec2{normal.y, -normal.x} * length;
    }

    bool isFloor(Vec2 normal) const { return normal.y >= footing_.leastFloorNormal; }
    bool keepsPaceAlongSlope() const {
        return walking_ && footing_.speed == SlopeSpeed::AlongSlope;
    }
    /// A slide may turn the motion, but never back on itself.
    Vec2 ifOnward(Vec2 motion) const { return dot(motion, delta_) > 0 ? motion : Vec2{}; }

    Vec2 firstMotion(Vec2 feet) const {
        if (!keepsPaceAlongSlope())
            return delta_;
        const Cast probe = here_.cast(feet, {0, -here_.tolerance()});
        return probe.hasHit() ? alongFloor(probe.normal(), delta_.x) : delta_;
    }

    // These two return the motion that is left.

    Vec2 meetFloor(Vec2 normal, Vec2 rest) {
        onFloor_ = delta_.y <= 0;
        if (onFloor_ && (delta_.x == 0 || metWall_))
            return {};
        if (keepsPaceAlongSlope())
            return alongFloor(normal, (rest.x < 0 ? -1 : 1) * std::sqrt(dot(rest, rest)));
        if (footing_.speed == SlopeSpeed::Horizontal)
            return ifOnward({rest.x, -rest.x * normal.x / normal.y});
        return ifOnward(rest.across(normal));
    }

    Vec2 meetObstacle(Vec2 normal, Vec2 rest) {
        const bool opposes = normal.x * delta_.x < 0;
        if (onFloor_) {
            contacts.onWall = opposes;
            return {};
        }
        if (normal.x == 0) {
            contacts.onCeiling = true;
        } else if (normal.y == 0) {
            contacts.onWall = contacts.onWall || opposes;
        } else {
            contacts.onSlant = true;
            contacts.slantNormal = normal;
        }
        const bool isCeiling = isFloor(normal * -1);
        const bool movesAway = normal.x * delta_.x > 0;
        if (isCeiling || movesAway)
            return ifOnward(rest.across(normal));
        metWall_ = true;
        return Vec2{0, rest.y}.across(normal);
    }

    /// Puts the feet on a floor that is at most `depth` below them. False if there is none.
    bool settle(Vec2& feet, double depth) const {
        const Cast probe = here_.cast(feet, {0, -depth - here_.tolerance()});
        if (!probe.hasHit() || !isFloor(probe.normal()))
            return false;
        // Rounding must not keep a body that stands on a slope astir.
        const double y = probe.stop().y;
        if (probe.normal().x == 0 || std::abs(y - feet.y) > here_.tolerance() / 8)
            feet.y = y;
        return true;
    }

    const Surroundings& here_;
    const Footing& footing_;
    Vec2 delta_;
    bool walking_;
    bool onFloor_;
    bool metWall_ = false;
};

} // namespace

Cast Surroundings::cast(Vec2 feet, Vec2 motion) const {
    Cast way(body, feet, motion, tolerance());
    const Rect& area = way.area();
    for (const Block* block : world.around(area))
        if (block->overlaps(area) && !passes(*block, block->top))
            way.againstRect(*block, block->oneWay);
    for (const Block* block : features().slopeBounds.around(area))
        if (block->overlaps(area) && !passes(*block, feet.y + motion.y))
            way.againstSlope(*block, features().slopeOf(*block));
    if (hasPlatforms)
        for (const Block* block : features().platformPaths.around(area))
            if (block->overlaps(area) && !passes(*block, feet.y + motion.y))
                way.againstRect(features().platformOf(*block).at(time), block->oneWay);
    return way;
}

bool Surroundings::isClear(Vec2 from, Vec2 to) const {
    if (world.features() != nullptr) {
        const Rect box = body.at(from).united(body.at(to));
        if (hasSlopeIn(box) || hasPlatformIn(box))
            return false;
    }
    const Rect places = Rect::at(from).united(Rect::at(to));
    for (const Block* block : world.around(body.swept(from, to - from))) {
        const bool isBeside =
            body.isLeftOf(*block, places.right) || body.isRightOf(*block, places.left);
        const bool isPast = body.isBelow(*block, places.top) || body.isAbove(*block, places.bottom);
        if (!block->oneWay && !isBeside && !isPast)
            return false;
    }
    return true;
}

bool Surroundings::hasSlopeIn(const Rect& box) const {
    for (const Block* block : features().slopeBounds.around(box))
        if (!block->oneWay && cuts(*block, features().slopeOf(*block), box, tolerance()))
            return true;
    return false;
}

bool Surroundings::hasPlatformIn(const Rect& box) const {
    const Rect inner = box.grown(-tolerance());
    for (const Block* block : features().platformPaths.around(box))
        if (!block->oneWay && block->overlaps(inner) &&
            features().platformOf(*block).at(time).overlaps(inner))
            return true;
    return false;
}

Contacts Surroundings::slide(Vec2& feet, Vec2 delta, bool grounded, const Footing& footing) const {
    const bool walking = grounded && delta.y <= 0;
    Rect area = body.swept(feet, delta).grown(tolerance());
    area.bottom -= walking ? Slide::crestDepth(delta.x, footing.steepestFloor) : 0;
    const Outlook outlook = lookAhead(*this, area, footing);
    if (outlook.hasOnlyRectangles && passesOneWayAbove > area.top)
        return hangtime::slide(world, body, feet, delta);

    Slide move(*this, footing, delta, walking);
    move.run(feet, outlook.steepestFloor);
    return move.contacts;
}

} // namespace hangtime
