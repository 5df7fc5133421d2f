using System.Collections.Generic;

namespace Hangtime.Rules
{
    /// <summary>A rectangle in a world.</summary>
    public sealed class Block : Rect
    {
        public bool OneWay; // stops a body only from above
        public int Index; // of what it stands for, where that is more than a rectangle

        public Block(Rect rect, bool oneWay = false, int index = 0)
        {
            Left = rect.Left;
            Bottom = rect.Bottom;
            Right = rect.Right;
            Top = rect.Top;
            OneWay = oneWay;
            Index = index;
        }

        public static bool AnyOverlaps(List<Block> blocks, Rect area)
        {
            foreach (Block block in blocks)
            {
                if (block.Overlaps(area))
                    return true;
            }
            return false;
        }
    }
}
