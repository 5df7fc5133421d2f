#include "broad_phase.h"

#include "grid_size.h"

#include <cmath>
#include <numeric>

namespace hangtime {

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

double BroadPhase::finestCellSize() const {
    return tileSizeOf(blocks_, bounds_);
}

void BroadPhase::addGrid(double cellSize) {
    const GridSize size = gridSizeFor(blocks_, bounds_, cellSize);
    if (size.columns == 0)
        return; // queries fall through to the next grid
    Grid& grid = grids_.emplace_back();
    grid.largestArea = std::nextafter(cellSize, 0.0);
    grid.cellsPerUnit = 1 / cellSize;
    grid.columns = static_cast<std::uint64_t>(size.columns);
    grid.rows = static_cast<std::uint64_t>(size.rows);
    grid.fill(blocks_);
}

/// As `cellsSpanned`, in the numbers that `cellOf` gives.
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
