#include "core/reach/course.h"

#include "core/model/mode.h"
#include "core/scenarios/side_scenarios.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

namespace hangtime::reach {
namespace {

Setup inLevel(Setup setup, Level level) {
    setup.stage = makeStage(std::move(level));
    return setup;
}

Yardstick yardstickOf(const Setup& setup) {
    constexpr double runUpTime = 3;      // s
    constexpr double longestFlight = 10; // s
    constexpr double largestJump = 16;   // bodies
    const Setup onFlatGround = inLevel(setup, flatGround().level);
    const auto puppet = setup.mode->puppet(onFlatGround);
    Pose pose = puppet->spawn({});
    Yardstick yardstick = {.body = {pose.box.width(), pose.box.height()}};
    while (pose.tick < toTicks(runUpTime, setup.tickRate()))
        puppet->hold(pose, action::right, 1);
    const Vec2 takeOff = pose.feet;
    yardstick.speed.x = pose.velocity.x;
    do {
        puppet->hold(pose, action::right | action::jump, 1);
        yardstick.jump = {pose.feet.x - takeOff.x, std::max(yardstick.jump.y, pose.feet.y)};
        yardstick.speed.y = std::max(yardstick.speed.y, pose.velocity.y);
    } while (++yardstick.airTicks < toTicks(longestFlight, setup.tickRate()) && !pose.grounded);

    // A body that can hardly run or jump still falls and dashes.
    const double size = std::max(yardstick.body.x, yardstick.body.y);
    yardstick.jump = {std::clamp(yardstick.jump.x, 2 * size, largestJump * size),
                      std::clamp(yardstick.jump.y, size, largestJump * size)};
    yardstick.speed = {std::max(yardstick.speed.x, size), std::max(yardstick.speed.y, 2 * size)};
    yardstick.airTicks = std::max(yardstick.airTicks, toTicks(0.5, setup.tickRate()));
    return yardstick;
}

bool standsOn(const Rect& platform, const Pose& pose) {
    return pose.grounded && distanceBetween(platform, pose.box) < pose.box.height() * 1e-4;
}

} // namespace

double distanceBetween(const Rect& a, const Rect& b) {
    const double across = std::max({a.left - b.right, b.left - a.right, 0.0});
    const double up = std::max({a.bottom - b.top, b.bottom - a.top, 0.0});
    return std::sqrt(across * across + up * up);
}

BroadPhase broadPhaseOf(const std::vector<Rect>& rects) {
    std::vector<Block> blocks;
    blocks.reserve(rects.size());
    for (const Rect& rect : rects)
        blocks.push_back({rect, false, static_cast<std::uint32_t>(blocks.size())});
    return BroadPhase(std::move(blocks));
}

bool overlapsAny(const BroadPhase& rects, const Rect& area) {
    return std::ranges::any_of(rects.around(area),
                               [&](const Block* rect) { return rect->overlaps(area); });
}

Course::Course(const Setup& original)
    : setup(inLevel(original, withoutBuriedSolids(original.stage->level))),
      puppet(setup.mode->puppet(setup)), yardstick(yardstickOf(setup)),
      comfortableTicks(std::max<Tick>(toTicks(comfortableWindow, setup.tickRate()), 2)),
      bounds(puppet->spawn(setup.stage->level.spawn).box),
      surfaces(findSurfaces(setup.stage->level)), goals(setup.stage->level.rects(PieceKind::Goal)),
      hazards_(broadPhaseOf(setup.stage->level.rects(PieceKind::Hazard))) {
    for (Input bit = 1; bit <= action::all; bit *= 2)
        longestDelay = std::max(longestDelay, puppet->delayOf(bit));
    const auto markCorner = [this](Vec2 corner) {
        const Vec2 place = inRegions(corner);
        regionsWithCorners_.insert(cellAt(place.x, place.y));
    };
    markCorner(setup.stage->level.spawn);
    for (const Piece& piece : setup.stage->level.pieces) {
        const Rect box = piece.bounds();
        bounds = bounds.united(box);
        for (const double x : {box.left, box.right})
            for (const double y : {box.bottom, box.top})
                markCorner({x, y});
        if (about(piece.kind).hasCorners())
            std::ranges::for_each(piece.detail().points, markCorner);
    }
    bounds = grown(bounds, yardstick.jump + yardstick.body);
    for (const Rect& goal : goals)
        goalBounds = goalBounds.united(goal);
    findLandmarks();
    findFootholds();
}

void Course::findLandmarks() {
    std::vector<Rect> places;
    for (const Piece& piece : setup.stage->level.pieces) {
        if (piece.kind == PieceKind::MovingPlatform) {
            platforms_.push_back(piece);
            places.push_back(grown(piece.bounds(), yardstick.jump));
        }
    }
    nearPlatforms_ = broadPhaseOf(places);
    for (const Piece& platform : platforms_) {
        const Rect path = platform.bounds();
        isOutOfStep_.push_back(
            std::ranges::any_of(nearPlatforms_.around(path), [&](const Block* other) {
                return other->overlaps(path) &&
                       platforms_[other->index].detail().seconds != platform.detail().seconds;
            }));
    }
    ladders_ = broadPhaseOf(setup.stage->level.rects(PieceKind::Ladder));
    hasLandmarks_ = !platforms_.empty() || !ladders_.blocks().empty();
}

void Course::findFootholds() {
    constexpr double endless = std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index < surfaces.size(); ++index) {
        const Surface& surface = surfaces[index];
        const Rect headroom = {surface.left, surface.y, surface.right,
                               surface.y + yardstick.body.y * (1 - 1e-6)};
        std::vector<Interval> obstacles;
        if (surface.rise == 0 && !surface.platform)
            for (const Blocks blocks :
                 {setup.stage->world.around(headroom), hazards_.around(headroom)})
                for (const Block* block : blocks)
                    if (!block->oneWay && block->overlaps(headroom) && block->bottom > surface.y)
                        obstacles.push_back({block->left - yardstick.body.x / 2,
                                             block->right + yardstick.body.x / 2});
        double left = -endless;
        for (const Interval& obstacle : united(std::move(obstacles))) {
            const double middle = std::midpoint(obstacle.left, obstacle.right);
            if (middle > surface.left && middle < surface.right)
                footholds.push_back({{std::exchange(left, middle), middle}, index});
        }
        footholds.push_back({{left, endless}, index});
    }
    std::vector<Rect> places;
    for (std::size_t foothold = 0; foothold < footholds.size(); ++foothold)
        places.push_back(grown(boundsOf(foothold), yardstick.body));
    footholdBounds_ = broadPhaseOf(places);
}

Rect Course::boundsOf(std::size_t foothold) const {
    const Surface& surface = surfaces[footholds[foothold].surface];
    if (surface.platform)
        return platforms_[*surface.platform].bounds();
    return {std::max(surface.left, footholds[foothold].left),
            surface.y + std::min(surface.rise, 0.0),
            std::min(surface.right, footholds[foothold].right),
            surface.y + std::max(surface.rise, 0.0)};
}

Rect Course::feetAt(Target place) const {
    if (place.isFoothold())
        return boundsOf(place.index);
    return goals[place.index].united(goals[place.index].shifted({0, -yardstick.body.y}));
}

double Course::distanceTo(Target place, const Pose& pose) const {
    const Rect soles = {pose.box.left, pose.feet.y, pose.box.right, pose.feet.y};
    if (!place.isFoothold())
        return distanceBetween(soles, feetAt(place));
    const Foothold& foothold = footholds[place.index];
    const Surface& surface = surfaces[foothold.surface];
    const Vec2 feet = placeOn(foothold.surface, pose);
    const double x =
        std::clamp(std::clamp(feet.x, foothold.left, foothold.right), surface.left, surface.right);
    return distanceBetween(soles.shifted(feet - pose.feet), Rect::at({x, surface.yAt(x)}));
}

Vec2 Course::placeOn(std::size_t surface, const Pose& pose) const {
    const Surface& top = surfaces[surface];
    if (!top.platform)
        return pose.feet;
    const Rect now = platformAt(*top.platform, pose.tick);
    return pose.feet - Vec2{now.left - top.left, now.top - top.y};
}

Pose Course::spawn(Vec2 feet) const {
    Pose pose = puppet->spawn(feet);
    pose.foothold = footholdUnder(pose);
    return pose;
}

void Course::advance(Pose& pose, Input input, Tick ticks) const {
    if (pose.grounded && ticks > 1)
        return walk(pose, input, ticks);
    puppet->hold(pose, input, ticks);
    pose.foothold = footholdUnder(pose);
}

/// Goes too far if it must, and then again, one tick less far.
void Course::walk(Pose& pose, Input input, Tick ticks) const {
    const Pose start = pose;
    for (ticks = std::min(ticks, 1 + yardstick.airTicks / 8);; pose = start) {
        puppet->hold(pose, input, ticks);
        pose.foothold = footholdUnder(pose);
        ticks = pose.tick - start.tick - 1;
        if (ticks == 0 || (pose.grounded && pose.foothold == start.foothold))
            return;
    }
}

void Course::replay(Pose& pose, Input input, Tick until) const {
    while (pose.tick < until)
        puppet->hold(pose, input, until - pose.tick);
    pose.foothold = footholdUnder(pose);
}

std::optional<std::uint32_t> Course::footholdUnder(const Pose& pose) const {
    if (!pose.grounded)
        return std::nullopt;
    std::optional<std::uint32_t> nearest;
    double smallestGap = yardstick.body.x / 2 * (1 + 1e-6);
    const Vec2 at = pose.feet;
    for (const Block* block : footholdBounds_.around({at.x, at.y, at.x, at.y})) {
        if (!block->contains(at))
            continue;
        const Foothold& foothold = footholds[block->index];
        const Surface& surface = surfaces[foothold.surface];
        const Vec2 feet = placeOn(foothold.surface, pose);
        // On a slope, a body rests on its uphill corner.
        const double corner = feet.x + std::copysign(yardstick.body.x / 2, surface.rise);
        const double height = surface.yAt(std::clamp(corner, surface.left, surface.right));
        const double gap = std::max(surface.left - feet.x, feet.x - surface.right);
        const bool isNearer = gap < smallestGap || (gap == smallestGap && block->index < nearest);
        if (std::abs(feet.y - height) < yardstick.body.y * 1e-4 && isNearer &&
            feet.x >= foothold.left && feet.x < foothold.right) {
            smallestGap = gap;
            nearest = block->index;
        }
    }
    return nearest;
}

Cell Course::landmarksNear(const Pose& pose, double cellsPerLength, bool inFlightToo) const {
    const Cell ladder =
        overlapsAny(ladders_, pose.box) ? 7 * cellAt(1, pose.feet.y * cellsPerLength) : 0;
    if (!inFlightToo && !pose.grounded && pose.velocity != Vec2{})
        return ladder;

    // Only the nearest platform counts, or the cells would multiply with each. The one underfoot is
    // told by the body's own place.
    std::optional<std::size_t> nearest;
    Rect now;
    double leastDistance = std::max(yardstick.jump.x, yardstick.jump.y);
    for (const Block* block : nearPlatforms_.around(pose.box)) {
        if (!block->overlaps(pose.box))
            continue;
        const Rect platform = platformAt(block->index, pose.tick);
        const double distance = distanceBetween(platform, pose.box);
        if (distance < leastDistance && !standsOn(platform, pose)) {
            leastDistance = distance;
            nearest = block->index;
            now = platform;
        }
    }
    if (!nearest)
        return ladder;

    const Cell place = cellAt(now.left * cellsPerLength, now.top * cellsPerLength);
    const Vec2 step = platformAt(*nearest, pose.tick + 1).centre() - now.centre();
    if (step != Vec2{})
        return ladder + place * ((step.x != 0 ? step.x : step.y) < 0 ? 3 : 5);
    // In a pause, only the time tells how soon it will leave.
    const Tick trip =
        std::max<Tick>(toTicks(platforms_[*nearest].detail().seconds, setup.tickRate()), 1);
    return ladder + place * (9 + 2 * static_cast<Cell>(pose.tick % trip / yardstick.airTicks));
}

Rect Course::platformAt(std::size_t platform, Tick tick) const {
    return setup.stage->world.platforms()[platform].at(timeOf(tick, setup.tickRate()));
}

Tick Course::longestWait(const Pose& pose) const {
    constexpr double tripsToMeet = 12; // for two that are out of step to line up in every way
    double seconds = 0;
    for (const Block* block : nearPlatforms_.around(pose.box)) {
        if (!block->overlaps(pose.box))
            continue;
        const bool drifts =
            isOutOfStep_[block->index] && standsOn(platformAt(block->index, pose.tick), pose);
        seconds = std::max(seconds,
                           platforms_[block->index].detail().seconds * (drifts ? tripsToMeet : 1));
    }
    return toTicks(seconds, setup.tickRate());
}

bool Course::grazesHazard(const Pose& pose) const {
    const double clearance = yardstick.body.x / 4;
    return overlapsAny(hazards_, grown(pose.box, {clearance, clearance}));
}

/// A region is a square two jumps across.
Vec2 Course::inRegions(Vec2 point) const {
    return point * (0.5 / std::max(yardstick.jump.x, yardstick.jump.y));
}

bool Course::isFeatureless(Vec2 feet) const {
    const Vec2 place = inRegions(feet);
    for (const int across : {0, -1, 1})
        for (const int up : {0, -1, 1})
            if (regionsWithCorners_.contains(cellAt(place.x + across, place.y + up)))
                return false;
    return true;
}

} // namespace hangtime::reach
