// The Mover's answers about slopes, platforms, ladders, hazards and springs.
#include "mover.h"
#include "surroundings.h"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

/// True if a box went from one side of a zone to the other, along either axis.
bool leapsOver(const Rect& before, const Rect& after, const Rect& zone) {
    const bool across = larger(before.left, after.left) >= zone.right &&
                        smaller(before.right, after.right) <= zone.left;
    const bool upOrDown = larger(before.bottom, after.bottom) >= zone.top &&
                          smaller(before.top, after.top) <= zone.bottom;
    return across || upOrDown;
}

/// From the feet to where they are against one face of a rectangle.
Vec2 wayOut(const Body& body, Vec2 feet, const Rect& rect, Vec2 normal) {
    if (normal.x != 0)
        return {body.contactX(rect, normal.x > 0 ? -1 : 1) - feet.x, 0};
    return {0, (normal.y > 0 ? rect.top : rect.bottom - body.height) - feet.y};
}

} // namespace

// Slopes

Contacts Mover::slideAmongFeatures(Vec2& feet, Vec2 delta, bool grounded) const {
    return Surroundings{world_, *body_, time_}.slide(feet, delta, grounded, *footing_);
}

// Moving platforms

Ride Mover::ride(Vec2& feet, double before, double now, bool grounded) {
    time_ = now;
    const Body& body = *body_;
    const Surroundings still = {world_, body, now, false};
    const double tolerance = still.tolerance();
    const Vec2 start = feet;
    const Rect box = body.at(start).grown(tolerance);
    const Blocks nearby = features().platformPaths.around(box);
    Ride result;
    if (!anyOverlaps(nearby, box))
        return result;

    // Of the platforms under the feet, the one that ends highest carries them.
    const Block* carrier = nullptr;
    double top = 0;
    for (const Block* block : nearby) {
        if (!grounded)
            break;
        const Rect from = features().platformOf(*block).at(before);
        if (std::abs(from.top - start.y) > tolerance || !body.sharesColumn(from, start.x))
            continue;
        const Rect to = features().platformOf(*block).at(now);
        const bool groundHolds = to.top <= from.top && still.cast(start, {0, -tolerance}).hasHit();
        if (!groundHolds && (carrier == nullptr || to.top > top)) {
            carrier = block;
            top = to.top;
            result.carried = to.centre() - from.centre();
        }
    }
    if (carrier != nullptr) {
        shove(feet, {result.carried.x, 0}, false);
        shove(feet, {0, top - feet.y}, false);
    }

    // Any other that runs into the body pushes it, out of the face that struck.
    for (const Block* block : features().platformPaths.around(box.united(body.at(feet)))) {
        if (block == carrier)
            continue;
        const Rect from = features().platformOf(*block).at(before);
        const Rect to = features().platformOf(*block).at(now);
        Cast meeting(body, start, feet - start - (to.centre() - from.centre()), tolerance);
        meeting.againstRect(from, block->oneWay);
        if (meeting.hasHit()) {
            const Vec2 normal = meeting.normal();
            shove(feet, wayOut(body, feet, to, normal), grounded && normal.y == 0);
            result.pushed = true;
        }
    }
    result.crushed = (carrier != nullptr || result.pushed) &&
                     Surroundings{world_, body, now}.hasPlatformIn(body.at(feet));
    return result;
}

/// Moves with a platform, as far as the things that stand still allow.
void Mover::shove(Vec2& feet, Vec2 delta, bool grounded) const {
    if (delta.isZero())
        return;
    Footing keepingPace = *footing_;
    keepingPace.speed = SlopeSpeed::Horizontal;
    Surroundings{world_, *body_, time_, false}.slide(feet, delta, grounded, keepingPace);
}

bool Mover::isClearOfPlatforms(Vec2 from, Vec2 to) const {
    return !Surroundings{world_, *body_, time_}.hasPlatformIn(
        body_->at(from).united(body_->at(to)));
}

// Ladders

Ladder Mover::findLadder(Vec2 feet) const {
    Rect grasp = body_->at(feet).grown(-body_->skin);
    grasp.bottom -= 2 * body_->skin + features().rounding; // to find one that it stands on
    Ladder ladder;
    for (const Block* block : features().ladders.around(grasp))
        if (block->overlaps(grasp))
            ladder = {true, ladder.found ? smaller(ladder.bottom, block->bottom) : block->bottom,
                      ladder.found ? larger(ladder.top, block->top) : block->top};
    return ladder;
}

bool Mover::climb(Vec2& feet, const Ladder& ladder, Vec2 delta) const {
    const Body& body = *body_;
    const Surroundings here = {world_, body, time_, true, ladder.bottom + body.skin};
    const double startY = feet.y;
    const bool topsOut = delta.y >= 0 && startY + delta.y >= ladder.top - here.tolerance();
    if (topsOut)
        delta.y = ladder.top - startY;
    Contacts contacts = here.slide(feet, delta, false, *footing_);

    // Where the ladder goes on through a hatch, the body lines itself up.
    const bool belowHatch = contacts.onCeiling && ladder.top > feet.y + body.height + body.skin;
    const bool aboveHatch = contacts.onFloor && delta.y < 0 && ladder.bottom < feet.y - body.skin;
    const Vec2 rest = {0, startY + delta.y - feet.y};
    if ((belowHatch || aboveHatch) && roundCorner(feet, feet, rest, body.halfWidth, 1))
        contacts.onFloor = false;
    return contacts.onFloor || (topsOut && slide(feet, {}, false).onFloor);
}

// Hazards and springs

Touch Mover::touchedBetween(Vec2 start, Vec2 feet) const {
    if (features().zones.empty())
        return {};
    const Body& body = *body_;
    const Rect before = body.at(start);
    const Rect after = body.at(feet);
    const Rect area = before.united(after).grown(body.skin);
    Touch touch;
    for (const Block* block : features().zoneBounds.around(area)) {
        if (!block->overlaps(area))
            continue;
        const Zone& zone = features().zones[block->index];
        const Rect reach = block->grown(zone.isSunk ? body.skin : -body.skin);
        bool touched = reach.overlaps(after);
        if (!touched && leapsOver(before, after, reach)) {
            Cast way(body, start, feet - start, 0);
            way.againstRect(reach, false);
            touched = way.hasHit();
        }
        if (touched && zone.kind == PieceKind::Hazard)
            touch.hazard = true;
        if (touched && zone.kind == PieceKind::Spring)
            touch.springSpeed = larger(touch.springSpeed, zone.speed);
    }
    return touch;
}

} // namespace hangtime
