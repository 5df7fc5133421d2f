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

Contacts Mover::slideAmongFeatures(Vec2 delta, bool grounded) {
    return Surroundings{world_, *body_, time_}.slide(feet_, delta, grounded, footing_);
}

Vec2 Mover::deflected(Vec2 velocity, Vec2 slantNormal) const {
    const Vec2 along = velocity.across(slantNormal);
    if (-slantNormal.y >= footing_.leastFloorNormal)
        return velocity.y > 0 ? along : Vec2{0, velocity.y};
    if (velocity.x * slantNormal.x >= 0)
        return velocity;
    return {along.x * velocity.x > 0 ? along.x : 0, velocity.y};
}

bool Mover::hasFloor(Vec2 feet) const {
    Mover probe(world_, *body_, feet, footing_);
    probe.time_ = time_;
    return probe.slide({}).floor;
}

// Moving platforms

Ride Mover::ride(double before, double now, bool grounded) {
    time_ = now;
    const Shelf<Platform>& platforms = world_.features()->platforms;
    const Body& body = *body_;
    const Surroundings fixed = {world_, body, now, false};
    const double tolerance = fixed.tolerance();
    const Vec2 start = feet_;
    const Rect box = body.at(start).grown(tolerance);
    const Blocks nearby = platforms.blocks.around(box);
    if (std::none_of(nearby.begin(), nearby.end(),
                     [&](const Block* block) { return block->overlaps(box); }))
        return {};

    // Of the platforms under the feet, the one that ends highest carries them.
    Ride ride;
    const Block* carrier = nullptr;
    double top = 0;
    for (const Block* block : grounded ? nearby : Blocks()) {
        const Rect from = platforms[block].at(before);
        if (std::abs(from.top - start.y) > tolerance || !body.sharesColumn(from, start.x))
            continue;
        const Rect to = platforms[block].at(now);
        const bool groundHolds = to.top <= from.top && fixed.cast(start, {0, -tolerance}).hasHit();
        if (!groundHolds && (carrier == nullptr || to.top > top)) {
            carrier = block;
            top = to.top;
            ride.carried = to.centre() - from.centre();
        }
    }
    if (carrier != nullptr) {
        shove({ride.carried.x, 0}, false);
        shove({0, top - feet_.y}, false);
    }

    // Any other that runs into the body pushes it, out of the face that struck.
    for (const Block* block : platforms.blocks.around(box.united(body.at(feet_)))) {
        if (block == carrier)
            continue;
        const Rect from = platforms[block].at(before);
        const Rect to = platforms[block].at(now);
        Cast meeting(body, start, feet_ - start - (to.centre() - from.centre()), tolerance);
        meeting.against(from, block->oneWay);
        if (meeting.hasHit()) {
            shove(wayOut(body, feet_, to, meeting.normal()), grounded && meeting.normal().y == 0);
            ride.pushed = true;
        }
    }
    ride.crushed = (carrier != nullptr || ride.pushed) &&
                   Surroundings{world_, body, now}.hasPlatformIn(body.at(feet_));
    return ride;
}

/// Moves with a platform, as far as the things that stand still allow.
void Mover::shove(Vec2 delta, bool grounded) {
    if (delta == Vec2{})
        return;
    Footing keepingPace = footing_;
    keepingPace.speed = SlopeSpeed::Horizontal;
    Surroundings{world_, *body_, time_, false}.slide(feet_, delta, grounded, keepingPace);
}

bool Mover::isClearOfPlatforms(Vec2 from, Vec2 to) const {
    return !Surroundings{world_, *body_, time_}.hasPlatformIn(
        body_->at(from).united(body_->at(to)));
}

// Ladders

Ladder Mover::findLadder() const {
    Rect grasp = body_->at(feet_).grown(-body_->skin);
    grasp.bottom -= 2 * body_->skin + world_.features()->rounding; // to find one that it stands on
    Ladder ladder;
    for (const Block* block : world_.features()->ladders.around(grasp))
        if (block->overlaps(grasp))
            ladder = {true, ladder.found ? smaller(ladder.bottom, block->bottom) : block->bottom,
                      ladder.found ? larger(ladder.top, block->top) : block->top};
    return ladder;
}

bool Mover::climb(const Ladder& ladder, Vec2 delta) {
    const Body& body = *body_;
    const Surroundings here = {world_, body, time_, true, ladder.bottom + body.skin};
    const Vec2 start = feet_;
    const bool topsOut = delta.y >= 0 && start.y + delta.y >= ladder.top - here.tolerance();
    if (topsOut)
        delta.y = ladder.top - start.y;
    Contacts contacts = here.slide(feet_, delta, false, footing_);

    // Where the ladder goes on through a hatch, the body lines itself up.
    const bool belowHatch = contacts.ceiling && ladder.top > feet_.y + body.height + body.skin;
    const bool aboveHatch = contacts.floor && delta.y < 0 && ladder.bottom < feet_.y - body.skin;
    const Vec2 rest = {0, start.y + delta.y - feet_.y};
    if ((belowHatch || aboveHatch) && roundCorner(feet_, rest, body.halfWidth, 1))
        contacts.floor = false;
    return contacts.floor || (topsOut && slide({}).floor);
}

// Hazards and springs

Touch Mover::touchedSince(Vec2 start) const {
    const Shelf<Zone>& zones = world_.features()->zones;
    const Body& body = *body_;
    const Rect before = body.at(start);
    const Rect after = body.at(feet_);
    const Rect area = before.united(after).grown(body.skin);
    Touch touch;
    for (const Block* block : zones.blocks.around(area)) {
        if (!block->overlaps(area))
            continue;
        const Zone& zone = zones[block];
        const Rect reach = block->grown(zone.isSunk ? body.skin : -body.skin);
        bool touched = reach.overlaps(after);
        if (!touched && leapsOver(before, after, reach)) {
            Cast way(body, start, feet_ - start, 0);
            way.against(reach, false);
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
