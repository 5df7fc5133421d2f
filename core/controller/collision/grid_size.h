// How large the broad phase makes its grids.
#pragma once

#include "block.h"

#include <cstddef>

namespace hangtime {

inline constexpr std::size_t fewBlocks = 3; // a plain list beats a grid up to here

/// Each is a power of two, or both are 0 if cells this small would list too many blocks.
struct GridSize {
    int columns = 0;
    int rows = 0;
};

/// The number of the cell that holds a coordinate, before the grid wraps round.
double cellNumber(double coordinate, double cellSize);

/// How many cells list a block that spans `low` to `high`: those under it, and the one before.
int cellsSpanned(double low, double high, double cellSize, int limit);

/// The power of two at or just below the short side of the smaller blocks: about a tile.
double tileSizeOf(std::span<const Block> blocks, const Rect& bounds);

GridSize gridSizeFor(std::span<const Block> blocks, const Rect& bounds, double cellSize);

} // namespace hangtime
