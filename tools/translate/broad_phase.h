// C++ only: this stands in for the core's broad phase, whose look-up is tuned with bit casts that
// scripts do not have. Both list the same blocks in the same order.
#pragma once

#include "grid_size.h"

#include <cmath>
#include <vector>

namespace hangtime {

/// Finds the blocks near a place, at a cost that does not depend on their number.
///
/// It is a stack of grids, each with cells twice as large as the last. A cell lists every block
/// that an area smaller than the cell can touch while its corner lies there, so a query is one
/// look-up in one grid. Grids wrap round, which keeps them small for sparse levels.
class BroadPhase {
public:
    BroadPhase() = default; // C++ only

    explicit BroadPhase(std::vector<Block> blocks) {
        for (std::size_t left = blocks.size(); left > 0; --left)
            all_.push_back(&blocks[left - 1]);
        if (blocks.size() > fewBlocks)
            addGrids(blocks);
        blocks_ = std::move(blocks); // C++ only
    }

    /// Every block that touches `area`, once each, and possibly others. The last comes first.
    Blocks around(const Rect& area) const {
        const double size = larger(area.width(), area.height());
        for (const Grid& grid : grids_)
            if (size < grid.cellSize())
                return grid.blocksAt(area.left, area.bottom);
        return all_;
    }

    std::span<const Block> blocks() const; // C++ only

private:
    struct Cell {
        std::vector<const Block*> blocks;
    };

    class Grid {
    public:
        Grid(Blocks blocks, double side, GridSize size)
            : cellSize_(side), columns_(size.columns), rows_(size.rows) {
            cells_.push_back({});
            for (int slot = 0; slot < columns_ * rows_; ++slot)
                slots_.push_back(0);
            for (const Block* block : blocks)
                add(block);
        }

        double cellSize() const { return cellSize_; }

        Blocks blocksAt(double x, double y) const {
            return cells_[slots_[slotOf(cellNumber(x, cellSize_), cellNumber(y, cellSize_))]]
                .blocks;
        }

    private:
        void add(const Block* block) {
            const double lastColumn = cellNumber(block->right, cellSize_);
            const double lastRow = cellNumber(block->top, cellSize_);
            const int across = cellsSpanned(block->left, block->right, cellSize_, columns_);
            const int up = cellsSpanned(block->bottom, block->top, cellSize_, rows_);
            for (int row = 0; row < up; ++row) {
                for (int column = 0; column < across; ++column) {
                    const int slot = slotOf(lastColumn - column, lastRow - row);
                    if (slots_[slot] == 0) {
                        slots_[slot] = cells_.size();
                        cells_.push_back({});
                    }
                    cells_[slots_[slot]].blocks.push_back(block);
                }
            }
        }

        int slotOf(double column, double row) const {
            return wrapped(row, rows_) * columns_ + wrapped(column, columns_);
        }
        static int wrapped(double number, int count) {
            return static_cast<int>(std::floor(number)) & (count - 1); // a power of two
        }

        double cellSize_;
        int columns_;
        int rows_;
        std::vector<std::size_t> slots_; ///< row by row, the index of each one's cell
        std::vector<Cell> cells_;        ///< the first is shared by all the empty slots
    };

    void addGrids(std::span<const Block> blocks) {
        Rect bounds = Rect::at(blocks.front().centre());
        for (const Block& block : blocks)
            bounds = bounds.united(block);
        const double extent = larger(bounds.width(), bounds.height());
        double cellSize = tileSizeOf(blocks, bounds);
        while (cellSize < extent) {
            const GridSize size = gridSizeFor(blocks, bounds, cellSize);
            if (size.columns > 0)
                grids_.push_back(Grid(all_, cellSize, size));
            cellSize *= 2;
        }
    }

    std::vector<Block> blocks_; // C++ only
    std::vector<const Block*> all_;
    std::vector<Grid> grids_; ///< finest first
};

} // namespace hangtime
