#include "grid_size.h"

#include "../motion.h"

namespace hangtime {
namespace {

constexpr double spareCells = 4096;
constexpr double cellsPerBlock = 32;
constexpr double cellsPerEntry = 2;
constexpr double entriesPerBlock = 40;

/// True if at most a quarter of the blocks have a side that is shorter than this.
bool fitsMostBlocks(std::span<const Block> blocks, double size) {
    std::size_t thinner = 0;
    for (const Block& block : blocks)
        if (smaller(block.width(), block.height()) < size)
            ++thinner;
    return 4 * thinner <= blocks.size();
}

int powerOfTwoFrom(int least) {
    int power = 1;
    while (power < least)
        power *= 2;
    return power;
}

/// Halves the longer side until there are few enough cells.
void wrapWithin(GridSize& grid, double cells) {
    while (static_cast<double>(grid.columns) * grid.rows > cells) {
        if (grid.columns > grid.rows)
            grid.columns /= 2;
        else
            grid.rows /= 2;
    }
}

} // namespace

double cellNumber(double coordinate, double cellSize) {
    return roundToEven(coordinate / cellSize);
}

int cellsSpanned(double low, double high, double cellSize, int limit) {
    return static_cast<int>(
        smaller(cellNumber(high, cellSize) - cellNumber(low, cellSize) + 2, limit));
}

double tileSizeOf(std::span<const Block> blocks, const Rect& bounds) {
    // Few enough grids, and cell numbers that can be counted exactly.
    const double farthest =
        larger(larger(-bounds.left, bounds.right), larger(-bounds.bottom, bounds.top));
    const double smallest = farthest * 0x1p-30;
    double size = 1;
    while (size < 4 * farthest && (size <= smallest || fitsMostBlocks(blocks, size)))
        size *= 2;
    while (size > smallest && !fitsMostBlocks(blocks, size))
        size /= 2;
    return size;
}

GridSize gridSizeFor(std::span<const Block> blocks, const Rect& bounds, double cellSize) {
    const auto count = static_cast<double>(blocks.size());
    const auto budget = static_cast<int>(spareCells + cellsPerBlock * count);
    GridSize grid;
    grid.columns = powerOfTwoFrom(cellsSpanned(bounds.left, bounds.right, cellSize, budget));
    grid.rows = powerOfTwoFrom(cellsSpanned(bounds.bottom, bounds.top, cellSize, budget));
    wrapWithin(grid, budget);

    double entries = 0;
    for (const Block& block : blocks)
        entries += cellsSpanned(block.left, block.right, cellSize, grid.columns) *
                   cellsSpanned(block.bottom, block.top, cellSize, grid.rows);
    if (entries > 4 * spareCells + entriesPerBlock * count)
        return {};
    wrapWithin(grid, spareCells + cellsPerEntry * entries);
    return grid;
}

} // namespace hangtime
