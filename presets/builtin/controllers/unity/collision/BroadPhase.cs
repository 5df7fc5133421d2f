using System;
using System.Collections.Generic;

namespace Hangtime.Rules
{
    /// <summary>
    /// Finds the blocks near a place, at a cost that does not depend on their number.
    ///
    /// It is a stack of grids, each with cells twice as large as the last. A cell lists every block
    /// that an area smaller than the cell can touch while its corner lies there, so a query is one
    /// look-up in one grid.
    /// </summary>
    public sealed class BroadPhase
    {
        private sealed class Cell
        {
            public List<Block> Blocks = new List<Block>();
        }

        private sealed class Grid
        {
            private readonly Rect _bounds;
            private readonly double _cellSize;
            /// <summary>Just under a cell, to allow for rounding.</summary>
            public readonly double LargestArea;
            private readonly int _columns;
            private readonly int _rows;
            private readonly List<Cell> _cells = new List<Cell>();

            public Grid(List<Block> blocks, Rect bounds, double cellSize)
            {
                _bounds = bounds;
                _cellSize = cellSize;
                LargestArea = cellSize * 0.99;
                _columns = (int)Math.Floor(bounds.Width() / cellSize) + 1;
                _rows = (int)Math.Floor(bounds.Height() / cellSize) + 1;

                for (int cell = 0; cell < _columns * _rows; cell++)
                {
                    _cells.Add(new Cell());
                }
                foreach (Block block in blocks)
                {
                    int firstColumn = ColumnOf(block.Left - cellSize);
                    int lastColumn = ColumnOf(block.Right);
                    int lastRow = RowOf(block.Top);
                    for (int row = RowOf(block.Bottom - cellSize); row < lastRow + 1; row++)
                    {
                        for (int column = firstColumn; column < lastColumn + 1; column++)
                        {
                            _cells[row * _columns + column].Blocks.Add(block);
                        }
                    }
                }
            }

            public List<Block> BlocksAt(double x, double y) =>
                _cells[RowOf(y) * _columns + ColumnOf(x)].Blocks;

            private int ColumnOf(double x) => CellOf(x - _bounds.Left, _columns);

            private int RowOf(double y) => CellOf(y - _bounds.Bottom, _rows);

            private int CellOf(double offset, int count) =>
                (int)Math.Floor(Math.Min(Math.Max(offset / _cellSize, 0.0), count - 1));
        }

        internal const int FewBlocks = 3; // a plain list beats a grid up to here
        internal const double CellsPerBlock = 4.0; // in the finest grid

        private readonly List<Block> _all = new List<Block>();
        private readonly List<Grid> _grids = new List<Grid>(); // finest first

        public BroadPhase(List<Block> blocks)
        {
            for (int left = blocks.Count; left > 0; left--)
            {
                _all.Add(blocks[left - 1]);
            }
            if (_all.Count <= FewBlocks)
                return;

            Rect bounds = Rect.At(_all[0].Centre());
            foreach (Block block in _all)
            {
                bounds = bounds.United(block);
            }
            double extent = Math.Max(bounds.Width(), bounds.Height());
            double cells = CellsPerBlock * (double)_all.Count;
            double cellSize = Math.Max(
                Math.Sqrt(bounds.Width() * bounds.Height() / cells), extent / cells);
            while (cellSize < extent)
            {
                _grids.Add(new Grid(_all, bounds, cellSize));
                cellSize *= 2.0;
            }
        }

        /// <summary>
        /// Every block that touches `area`, once each, and possibly others. The last comes first.
        /// </summary>
        public List<Block> Around(Rect area)
        {
            double size = Math.Max(area.Width(), area.Height());
            foreach (Grid grid in _grids)
            {
                if (size <= grid.LargestArea)
                    return grid.BlocksAt(area.Left, area.Bottom);
            }
            return _all;
        }
    }
}
