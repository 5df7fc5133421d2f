using System;

namespace Hangtime.Rules
{
    /// <summary>A place or a motion. +y is up.</summary>
    public struct Vec2
    {
        public double X;
        public double Y;

        public Vec2(double x = 0.0, double y = 0.0)
        {
            X = x;
            Y = y;
        }

        public static Vec2 operator +(Vec2 self, Vec2 other) =>
            new Vec2(self.X + other.X, self.Y + other.Y);

        public static Vec2 operator -(Vec2 self, Vec2 other) =>
            new Vec2(self.X - other.X, self.Y - other.Y);

        public static Vec2 operator *(Vec2 self, double scale) =>
            new Vec2(self.X * scale, self.Y * scale);

        public double Dot(Vec2 other) => X * other.X + Y * other.Y;

        public bool IsZero() => X == 0.0 && Y == 0.0;

        /// <summary>
        /// The part that lies along a surface, given the surface's normal of length 1.
        /// </summary>
        public Vec2 Across(Vec2 normal) => this - normal * Dot(normal);
    }

    /// <summary>An upright rectangle.</summary>
    public class Rect
    {
        public double Left;
        public double Bottom;
        public double Right;
        public double Top;

        public Rect(double left = 0.0, double bottom = 0.0, double right = 0.0, double top = 0.0)
        {
            Left = left;
            Bottom = bottom;
            Right = right;
            Top = top;
        }

        public static Rect FromSize(double left, double bottom, double width, double height) =>
            new Rect(left, bottom, left + width, bottom + height);

        public static Rect At(Vec2 point) => new Rect(point.X, point.Y, point.X, point.Y);

        public double Width() => Right - Left;

        public double Height() => Top - Bottom;

        public Vec2 Centre() => new Vec2((Left + Right) / 2.0, (Bottom + Top) / 2.0);

        public bool Contains(Vec2 point) =>
            point.X >= Left && point.X <= Right && point.Y >= Bottom && point.Y <= Top;

        /// <summary>Rectangles that only share an edge do not overlap.</summary>
        public bool Overlaps(Rect other) =>
            Left < other.Right && other.Left < Right && Bottom < other.Top && other.Bottom < Top;

        public Rect United(Rect other) =>
            new Rect(
                Math.Min(Left, other.Left),
                Math.Min(Bottom, other.Bottom),
                Math.Max(Right, other.Right),
                Math.Max(Top, other.Top));

        public Rect Grown(double margin) =>
            new Rect(Left - margin, Bottom - margin, Right + margin, Top + margin);

        public Rect Shifted(Vec2 by) =>
            new Rect(Left + by.X, Bottom + by.Y, Right + by.X, Top + by.Y);
    }
}
