// How large the broad phase makes its grids.

using System;
using System.Collections.Generic;

namespace Hangtime.Rules
{
    /// <summary>
    /// Each is a power of two, or both are 0 if cells this small would list too many blocks.
    /// </summary>
    public struct GridSize
    {
        public const int FewBlocks = 3; // a plain list beats a grid up to here

        internal const double SpareCells = 4096.0;
        internal const double CellsPerBlock = 32.0;
        internal const double CellsPerEntry = 2.0;
        internal const double EntriesPerBlock = 40.0;

        public int Columns;
        public int Rows;

        /// <summary>
        /// True if at most a quarter of the blocks have a side that is shorter than this.
        /// </summary>
        internal static bool FitsMostBlocks(List<Block> blocks, double size)
        {
            int thinner = 0;
            foreach (Block block in blocks)
            {
                if (Math.Min(block.Width(), block.Height()) < size)
                    thinner += 1;
            }
            return 4 * thinner <= blocks.Count;
        }

        internal static int PowerOfTwoFrom(int least)
        {
            int power = 1;
            while (power < least)
            {
                power *= 2;
            }
            return power;
        }

        /// <summary>Halves the longer side until there are few enough cells.</summary>
        internal static void WrapWithin(ref GridSize grid, double cells)
        {
            while ((double)grid.Columns * grid.Rows > cells)
            {
                if (grid.Columns > grid.Rows)
                    grid.Columns = grid.Columns / 2;
                else
                    grid.Rows = grid.Rows / 2;
            }
        }

        /// <summary>
        /// The number of the cell that holds a coordinate, before the grid wraps round.
        /// </summary>
        public static double CellNumber(double coordinate, double cellSize) =>
            Motion.RoundToEven(coordinate / cellSize);

        /// <summary>
        /// How many cells list a block that spans `low` to `high`: those under it, and the one
        /// before.
        /// </summary>
        public static int CellsSpanned(double low, double high, double cellSize, int limit) =>
            (int)Math.Min(CellNumber(high, cellSize) - CellNumber(low, cellSize) + 2.0, limit);

        /// <summary>
        /// The power of two at or just below the short side of the smaller blocks: about a tile.
        /// </summary>
        public static double TileSizeOf(List<Block> blocks, Rect bounds)
        {
            // Few enough grids, and cell numbers that can be counted exactly.
            double farthest = Math.Max(
                Math.Max(-bounds.Left, bounds.Right), Math.Max(-bounds.Bottom, bounds.Top));
            double smallest = farthest * Math.Pow(2, -30);
            double size = 1.0;
            while (size < 4.0 * farthest && (size <= smallest || FitsMostBlocks(blocks, size)))
            {
                size *= 2.0;
            }
            while (size > smallest && !FitsMostBlocks(blocks, size))
            {
                size /= 2.0;
            }
            return size;
        }

        public static GridSize GridSizeFor(List<Block> blocks, Rect bounds, double cellSize)
        {
            double count = (double)blocks.Count;
            int budget = (int)(SpareCells + CellsPerBlock * count);
            var grid = new GridSize();
            grid.Columns = PowerOfTwoFrom(
                CellsSpanned(bounds.Left, bounds.Right, cellSize, budget));
            grid.Rows = PowerOfTwoFrom(CellsSpanned(bounds.Bottom, bounds.Top, cellSize, budget));
            WrapWithin(ref grid, budget);

            double entries = 0.0;
            foreach (Block block in blocks)
            {
                entries +=
                    CellsSpanned(block.Left, block.Right, cellSize, grid.Columns) *
                    CellsSpanned(block.Bottom, block.Top, cellSize, grid.Rows);
            }
            if (entries > 4.0 * SpareCells + EntriesPerBlock * count)
                return new GridSize();
            WrapWithin(ref grid, SpareCells + CellsPerEntry * entries);
            return grid;
        }
    }
}
