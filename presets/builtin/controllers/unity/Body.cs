using System;

namespace Hangtime.Rules
{
    /// <summary>An upright box, placed by the middle of its feet.</summary>
    public struct Body
    {
        public double HalfWidth;
        public double Height;
        /// <summary>
        /// Overlaps this shallow count as touching, so that rounding at a seam never snags.
        /// </summary>
        public double Skin;

        public Body(double halfWidth = 0.0, double height = 0.0, double skin = 0.0)
        {
            HalfWidth = halfWidth;
            Height = height;
            Skin = skin;
        }

        public static Body OfSize(double width, double height) =>
            new Body(width / 2.0, height, Math.Min(width, height) * 1e-9);

        public Rect At(Vec2 feet) =>
            new Rect(feet.X - HalfWidth, feet.Y, feet.X + HalfWidth, feet.Y + Height);

        /// <summary>All that the body can touch on its way from `feet` to `feet + delta`.</summary>
        public Rect Swept(Vec2 feet, Vec2 delta)
        {
            Vec2 to = feet + delta;
            return new Rect(
                Math.Min(feet.X, to.X) - (HalfWidth + Skin),
                Math.Min(feet.Y, to.Y) - Skin,
                Math.Max(feet.X, to.X) + (HalfWidth + Skin),
                Math.Max(feet.Y, to.Y) + (Height + Skin));
        }

        // Every test compares the feet with a block grown by the body, in the same expressions that
        // place the body after a hit. A body that was stopped by a block is then never inside it.

        /// <summary>
        /// Where the feet are when the body, moving in `direction`, touches the block.
        /// </summary>
        public double ContactX(Rect rect, int direction) =>
            direction > 0 ? rect.Left - HalfWidth : rect.Right + HalfWidth;

        public bool IsLeftOf(Rect rect, double x) => x <= rect.Left - HalfWidth + Skin;

        public bool IsRightOf(Rect rect, double x) => x >= rect.Right + HalfWidth - Skin;

        public bool IsAbove(Rect rect, double y) => y >= rect.Top - Skin;

        public bool IsBelow(Rect rect, double y) => y <= rect.Bottom - Height + Skin;

        public bool SharesColumn(Rect rect, double x) => !IsLeftOf(rect, x) && !IsRightOf(rect, x);

        public bool SharesRow(Rect rect, double y) => !IsAbove(rect, y) && !IsBelow(rect, y);
    }
}
