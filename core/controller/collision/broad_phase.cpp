#include "broad_phase.h"

#include <cmath>
#include <numeric>

namespace hangtime {
namespace {

constexpr std::size_t fewBlocks = 3; // a plain list beats a grid up to here
constexpr std::uint64_t spareCells = 4096;
constexpr std::uint64_t cellsPerBlock = 32;
constexpr std::uint64_t cellsPerEntry = 2;
constexpr std::uint64_t entriesPerBlock = 40;

} // namespace

BroadPhase::BroadPhase(std::vector<Block> blocks) : blocks_(std::move(blocks)) {
    if (!blocks_.empty())
        bounds_ = blocks_.front();
    for (const Block& block : blocks_)
        bounds_ = bounds_.united(block);

    if (blocks_.size() > fewBlocks) {
        const double extent = std::max(bounds_.width(), bounds_.height());
        double cellSize = finestCellSize();
        while (cellSize < extent) {
            addGrid(cellSize);
            cellSize *= 2;
        }
    }
    grids_.emplace_back().fill(blocks_);
}

/// The power of two at or just below the short side of the smaller blocks: about a tile.
double BroadPhase::finestCellSize() const {
    std::vector<double> sides;
    sides.reserve(blocks_.size());
    for (const Block& block : blocks_)
        sides.push_back(std::min(block.width(), block.height()));
    const auto quartile = sides.begin() + std::ssize(sides) / 4;
    std::nth_element(sides.begin(), quartile, sides.end());
    // Few enough grids, and cell numbers that `cellOf` can count exactly.
    const double farthest = std::max({-bounds_.left, -bounds_.bottom, bounds_.right, bounds_.top});
    const double smallest = farthest * 0x1p-30;
    int exponent = 0;
    std::frexp(std::max(*quartile, smallest), &exponent);
    return std::ldexp(0.5, exponent);
}

void BroadPhase::addGrid(double cellSize) {
    Grid grid;
    grid.largestArea = std::nextafter(cellSize, 0.0);
    grid.cellsPerUnit = 1 / cellSize;
    const std::uint64_t cellBudget = spareCells + cellsPerBlock * blocks_.size();
    grid.columns = std::bit_ceil(grid.cellsAcross(bounds_.left, bounds_.right, cellBudget));
    grid.rows = std::bit_ceil(grid.cellsAcross(bounds_.bottom, bounds_.top, cellBudget));
    const auto wrapWithin = [&](std::uint64_t cells) {
        while (grid.columns * grid.rows > cells)
            (grid.columns > grid.rows ? grid.columns : grid.rows) /= 2;
    };
    wrapWithin(cellBudget);

    std::uint64_t entries = 0;
    for (const Block& block : blocks_)
        entries += grid.cellsAcross(block.left, block.right, grid.columns) *
                   grid.cellsAcross(block.bottom, block.top, grid.rows);
    if (entries > 4 * spareCells + entriesPerBlock * blocks_.size())
        return; // too fine for these blocks; queries fall through to the next grid

    wrapWithin(spareCells + cellsPerEntry * entries);
    grid.fill(blocks_);
    grids_.push_back(std::move(grid));
}

/// How many cells list a block that spans `low` to `high`: those under it, and the one before.
std::uint64_t BroadPhase::Grid::cellsAcross(double low, double high, std::uint64_t limit) const {
    return std::min(cellOf(high) - cellOf(low) + 2, limit);
}

void BroadPhase::Grid::fill(std::span<const Block> blocks) {
    lastColumn = columns - 1;
    lastRow = rows - 1;
    const auto forEachSlot = [this](const Block& block, auto visit) {
        const std::uint64_t across = cellsAcross(block.left, block.right, columns);
        const std::uint64_t up = cellsAcross(block.bottom, block.top, rows);
        for (std::uint64_t row = 0; row < up; ++row)
            for (std::uint64_t column = 0; column < across; ++column)
                visit(slot(cellOf(block.right) - column, cellOf(block.top) - row));
    };
    starts.assign(static_cast<std::size_t>(columns * rows + 1), 0);
    for (const Block& block : blocks)
        forEachSlot(block, [this](std::size_t cell) { ++starts[cell]; });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    entries.resize(starts.back());
    for (const Block& block : blocks)
        forEachSlot(block, [&](std::size_t cell) { entries[--starts[cell]] = &block; });
}

} // namespace hangtime
