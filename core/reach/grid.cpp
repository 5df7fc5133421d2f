#include "core/reach/grid.h"

#include "core/controller/random.h"

#include <algorithm>
#include <cmath>

namespace hangtime::reach {
namespace {

// Many looks with large cells miss fewer jumps than one that costs as much with small cells.
constexpr double shrinkPerLook = 1.15;
constexpr Vec2 cellsPerJump = {1.5, 1.2};
constexpr Vec2 mostBodiesPerCell = {6, 4};
constexpr double groundCellsPerCell = 4.5; // the place of a take-off matters most
constexpr double cellsPerFullSpeed = 0.5;
constexpr double airStridesPerJump = 9;
constexpr double groundStridesPerJump = 16;

// Odd numbers that keep the parts of a cell's name apart.
constexpr Cell speedFactor = 0x94d049bb133111eb;
constexpr Cell situationFactor = 0xd6e8feb86659fd93;

/// Rest has a cell to itself, and a whole number of cells is at the very start of the next.
double speedCell(double cells) {
    return cells == 0 ? 0 : cells + std::copysign(0.51, cells);
}

} // namespace

Grid::Grid(const Course& course, int look, double scale)
    : course_(&course), watchesPlatformsInFlight_(look % 2 == 1) {
    const Yardstick& yardstick = course.yardstick;
    double fineness = 1 / scale;
    for (int step = 0; step < look; ++step)
        fineness *= shrinkPerLook;
    cellsPerLength_ = Vec2{std::max(cellsPerJump.x / yardstick.jump.x,
                                    1 / (mostBodiesPerCell.x * yardstick.body.x)),
                           std::max(cellsPerJump.y / yardstick.jump.y,
                                    1 / (mostBodiesPerCell.y * yardstick.body.y))} *
                      fineness;
    groundCellsPerLength_ = groundCellsPerCell * cellsPerLength_.x;
    const double speedCells = cellsPerFullSpeed * fineness;
    const double runCells = speedCells < 0.6 ? speedCells : std::round(speedCells);
    cellsPerSpeed_ = {runCells / yardstick.speed.x, speedCells / yardstick.speed.y};
    const double ticksPerJump = static_cast<double>(yardstick.airTicks) / fineness;
    airStride_ = std::max<Tick>(std::lround(ticksPerJump / airStridesPerJump), 1);
    groundStride_ = std::max<Tick>(std::lround(ticksPerJump / groundStridesPerJump), 1);
    startCellsPerSpeed_ = std::round(fineness) / yardstick.speed.x;
    Random random(static_cast<std::uint64_t>(look));
    offset_ = {random.share(), random.share()};
}

Cell Grid::cellOf(const Pose& pose) const {
    const double across = pose.grounded ? groundCellsPerLength_ : cellsPerLength_.x;
    const Cell place =
        cellAt(pose.feet.x * across + offset_.x, pose.feet.y * cellsPerLength_.y + offset_.y);
    const Cell speed = cellAt(speedCell(pose.velocity.x * cellsPerSpeed_.x),
                              speedCell(pose.velocity.y * cellsPerSpeed_.y));
    return place + speed * speedFactor + pose.situation.code * situationFactor +
           course_->surroundingsOf(pose, 2 * cellsPerLength_.x, watchesPlatformsInFlight_);
}

Cell Grid::startOf(const Pose& pose) const {
    const Vec2 place = pose.feet * groundCellsPerLength_ + offset_;
    const Cell speed = cellAt(pose.velocity.x * startCellsPerSpeed_,
                              speedCell(pose.velocity.y * cellsPerSpeed_.y));
    return cellAt(place.x, place.y) + speed * speedFactor + pose.situation.code * situationFactor +
           course_->surroundingsOf(pose, 2 * cellsPerLength_.x, true);
}

Cell Grid::withNothingSpent(Cell cell, std::uint64_t spent) {
    return cell - spent * situationFactor;
}

} // namespace hangtime::reach
