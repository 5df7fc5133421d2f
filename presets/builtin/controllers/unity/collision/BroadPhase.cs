using System;
using System.Collections.Generic;

namespace Hangtime.Rules
{
    /// <summary>
    /// Finds the blocks near a place, at a cost that does not depend on their number.
    ///
    /// It is a stack of grids, each with cells twice as large as the last. A cell lists every block
    /// that an area smaller than the cell can touch while its corner lies there, so a query is one
    /// look-up in one grid. Grids wrap round, which keeps them small for sparse levels.
    /// </summary>
    public sealed class BroadPhase
    {
        private sealed class Cell
        {
            public List<Block> Blocks = new List<Block>();
        }

        private sealed class Grid
        {
            public readonly double CellSize;
            private readonly int _columns;
            private readonly int _rows;
            // row by row, the index of each one's cell
            private readonly List<int> _slots = new List<int>();
            // the first is shared by all the empty slots
            private readonly List<Cell> _cells = new List<Cell>();

            public Grid(List<Block> blocks, double side, GridSize size)
            {
                CellSize = side;
                _columns = size.Columns;
                _rows = size.Rows;

                _cells.Add(new Cell());
                for (int slot = 0; slot < _columns * _rows; slot++)
                {
                    _slots.Add(0);
                }
                foreach (Block block in blocks)
                {
                    Add(block);
                }
            }

            public List<Block> BlocksAt(double x, double y) =>
                _cells[
                    _slots[
                        SlotOf(GridSize.CellNumber(x, CellSize), GridSize.CellNumber(y, CellSize))
                    ]
                ].Blocks;

            private void Add(Block block)
            {
                double lastColumn = GridSize.CellNumber(block.Right, CellSize);
                double lastRow = GridSize.CellNumber(block.Top, CellSize);
                int across = GridSize.CellsSpanned(block.Left, block.Right, CellSize, _columns);
                int up = GridSize.CellsSpanned(block.Bottom, block.Top, CellSize, _rows);
                for (int row = 0; row < up; row++)
                {
                    for (int column = 0; column < across; column++)
                    {
                        int slot = SlotOf(lastColumn - column, lastRow - row);
                        if (_slots[slot] == 0)
                        {
                            _slots[slot] = _cells.Count;
                            _cells.Add(new Cell());
                        }
                        _cells[_slots[slot]].Blocks.Add(block);
                    }
                }
            }

            private int SlotOf(double column, double row) =>
                Wrapped(row, _rows) * _columns + Wrapped(column, _columns);

            private static int Wrapped(double number, int count)
            {
                return (int)Math.Floor(number) & (count - 1); // a power of two
            }
        }

        private readonly List<Block> _all = new List<Block>();
        private readonly List<Grid> _grids = new List<Grid>(); // finest first

        public BroadPhase(List<Block> blocks)
        {
            for (int left = blocks.Count; left > 0; left--)
            {
                _all.Add(blocks[left - 1]);
            }
            if (blocks.Count > GridSize.FewBlocks)
                AddGrids(blocks);
        }

        /// <summary>
        /// Every block that touches `area`, once each, and possibly others. The last comes first.
        /// </summary>
        public List<Block> Around(Rect area)
        {
            double size = Math.Max(area.Width(), area.Height());
            foreach (Grid grid in _grids)
            {
                if (size < grid.CellSize)
                    return grid.BlocksAt(area.Left, area.Bottom);
            }
            return _all;
        }

        private void AddGrids(List<Block> blocks)
        {
            Rect bounds = Rect.At(blocks[0].Centre());
            foreach (Block block in blocks)
            {
                bounds = bounds.United(block);
            }
            double extent = Math.Max(bounds.Width(), bounds.Height());
            double cellSize = GridSize.TileSizeOf(blocks, bounds);
            while (cellSize < extent)
            {
                GridSize size = GridSize.GridSizeFor(blocks, bounds, cellSize);
                if (size.Columns > 0)
                    _grids.Add(new Grid(_all, cellSize, size));
                cellSize *= 2.0;
            }
        }
    }
}
