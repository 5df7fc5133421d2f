// C++ only: this stands in for the core's broad phase, which is tuned with bit casts that scripts
// do not have. Both list blocks in the same order, so a body moves the same through either.
#pragma once

#include "block.h"

#include <cmath>
#include <vector>

namespace hangtime {

/// Finds the blocks near a place, at a cost that does not depend on their number.
///
/// It is a stack of grids, each with cells twice as large as the last. A cell lists every block
/// that an area smaller than the cell can touch while its corner lies there, so a query is one
/// look-up in one grid.
class BroadPhase {
public:
    BroadPhase() = default; // C++ only

    explicit BroadPhase(std::vector<Block> blocks) {
        for (std::size_t left = blocks.size(); left > 0; --left)
            all_.push_back(&blocks[left - 1]);
        blocks_ = std::move(blocks); // C++ only
        if (all_.size() <= fewBlocks)
            return;

        Rect bounds = Rect::at(all_.front()->centre());
        for (const Block* block : all_)
            bounds = bounds.united(*block);
        const double extent = larger(bounds.width(), bounds.height());
        const double cells = cellsPerBlock * static_cast<double>(all_.size());
        double cellSize =
            larger(std::sqrt(bounds.width() * bounds.height() / cells), extent / cells);
        while (cellSize < extent) {
            grids_.push_back(Grid(all_, bounds, cellSize));
            cellSize *= 2;
        }
    }

    /// Every block that touches `area`, once each, and possibly others. The last comes first.
    Blocks around(const Rect& area) const {
        const double size = larger(area.width(), area.height());
        for (const Grid& grid : grids_)
            if (size <= grid.largestArea())
                return grid.blocksAt(area.left, area.bottom);
        return all_;
    }

    std::span<const Block> blocks() const; // C++ only

private:
    static constexpr std::size_t fewBlocks = 3; // a plain list beats a grid up to here
    static constexpr double cellsPerBlock = 4;  // in the finest grid

    struct Cell {
        std::vector<const Block*> blocks;
    };

    class Grid {
    public:
        Grid(Blocks blocks, const Rect& bounds, double cellSize)
            : bounds_(bounds), cellSize_(cellSize), largestArea_(cellSize * 0.99),
              columns_(static_cast<int>(std::floor(bounds.width() / cellSize)) + 1),
              rows_(static_cast<int>(std::floor(bounds.height() / cellSize)) + 1) {
            for (int cell = 0; cell < columns_ * rows_; ++cell)
                cells_.push_back({});
            for (const Block* block : blocks) {
                const int firstColumn = columnOf(block->left - cellSize);
                const int lastColumn = columnOf(block->right);
                const int lastRow = rowOf(block->top);
                for (int row = rowOf(block->bottom - cellSize); row < lastRow + 1; ++row)
                    for (int column = firstColumn; column < lastColumn + 1; ++column)
                        cells_[row * columns_ + column].blocks.push_back(block);
            }
        }

        /// Just under a cell, to allow for rounding.
        double largestArea() const { return largestArea_; }

        Blocks blocksAt(double x, double y) const {
            return cells_[rowOf(y) * columns_ + columnOf(x)].blocks;
        }

    private:
        int columnOf(double x) const { return cellOf(x - bounds_.left, columns_); }
        int rowOf(double y) const { return cellOf(y - bounds_.bottom, rows_); }
        int cellOf(double offset, int count) const {
            return static_cast<int>(std::floor(smaller(larger(offset / cellSize_, 0), count - 1)));
        }

        Rect bounds_;
        double cellSize_;
        double largestArea_;
        int columns_;
        int rows_;
        std::vector<Cell> cells_;
    };

    std::vector<Block> blocks_; // C++ only
    std::vector<const Block*> all_;
    std::vector<Grid> grids_; ///< finest first
};

} // namespace hangtime
