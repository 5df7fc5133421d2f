using System;

namespace Hangtime.Rules
{
    /// <summary>
    /// Finds the first thing that a body meets on a straight move in any direction.
    ///
    /// The feet are a point, and each obstacle is grown by the body. A grown rectangle is where two
    /// slabs cross, one along each axis; a slope adds a third, along its normal. The point is
    /// inside from the last time that it enters a slab to the first time that it leaves one.
    ///
    /// Only a line that goes deeper than the tolerance is a hit, so that seams and rounding never
    /// snag. A body that is hit still stops at the surface itself, so that it never creeps in.
    /// </summary>
    public sealed class Cast
    {
        /// <summary>Where the motion meets one side of an obstacle.</summary>
        private sealed class Face
        {
            public Vec2 Normal;
            // of the motion, before the body touches it; below 0 if it is past it
            public double Share;
            public double Place; // on an axis, the coordinate of the feet there

            public Face(Vec2 normal = default(Vec2), double share = 1.0, double place = 0.0)
            {
                Normal = normal;
                Share = share;
                Place = place;
            }
        }

        /// <summary>
        /// The shares of the motion between which the feet are deep inside every slab so far.
        /// </summary>
        private sealed class Passage
        {
            public double Tolerance;
            public double Enters;
            public double Leaves;
            public Face Entry;

            public Passage(
                double tolerance = 0.0,
                double enters = -double.PositiveInfinity,
                double leaves = double.PositiveInfinity,
                Face entry = null)
            {
                Tolerance = tolerance;
                Enters = enters;
                Leaves = leaves;
                Entry = entry ?? new Face();
            }

            /// <summary>
            /// A slab from `low` to `high` along `axis`, where the feet go from `from` by `change`.
            /// </summary>
            public void Cross(Vec2 axis, double from, double change, double low, double high)
            {
                if (change == 0.0)
                {
                    if (from <= low + Tolerance || from >= high - Tolerance)
                        Leaves = -1.0;
                    return;
                }
                double perUnit = 1.0 / change;
                double nearSide = change > 0.0 ? low : high;
                double farSide = change > 0.0 ? high : low;
                double touches = (nearSide - from) * perUnit;
                double slack = Tolerance * Math.Abs(perUnit);
                if (touches + slack > Enters)
                {
                    Enters = touches + slack;
                    Entry = new Face(axis * (change > 0.0 ? -1 : 1), touches, nearSide);
                }
                Leaves = Math.Min(Leaves, (farSide - from) * perUnit - slack);
            }

            /// <summary>
            /// A body that starts inside, as it may in a one-way platform, is let go.
            /// </summary>
            public bool IsHit() => Enters >= 0.0 && Enters < Leaves && Entry.Share <= 1.0;
        }

        private readonly Body _body;
        private readonly Vec2 _feet;
        private readonly Vec2 _motion;
        private readonly double _tolerance;
        /// <summary>All that the body can touch on the way.</summary>
        public readonly Rect Area;
        private Face _face = new Face();
        public bool HasHit;

        public Cast(Body body, Vec2 feet, Vec2 motion, double tolerance)
        {
            _body = body;
            _feet = feet;
            _motion = motion;
            _tolerance = tolerance;
            Area = body.Swept(feet, motion).Grown(tolerance);
        }

        /// <summary>
        /// Of length 1, and out of what was hit. Of two things that are met together, the more
        /// level.
        /// </summary>
        public Vec2 Normal() => _face.Normal;

        public Vec2 Remainder() => _motion * (1.0 - _face.Share);

        private Passage Through(Rect rect)
        {
            var passage = new Passage(_tolerance);
            passage.Cross(
                new Vec2(0.0, 1.0), _feet.Y, _motion.Y, rect.Bottom - _body.Height, rect.Top);
            passage.Cross(
                new Vec2(1.0, 0.0),
                _feet.X,
                _motion.X,
                _body.ContactX(rect, 1),
                _body.ContactX(rect, -1));
            return passage;
        }

        public void AgainstRect(Rect rect, bool oneWay)
        {
            if (!rect.Overlaps(Area))
                return;
            Passage passage = Through(rect);
            if (passage.IsHit() && (!oneWay || passage.Entry.Normal.Y > 0.0))
                Consider(passage.Entry);
        }

        public void AgainstSlope(Block bounds, Slope slope)
        {
            Passage passage = Through(bounds);
            double corner = Math.Abs(slope.Normal.X) * _body.HalfWidth;
            double head = slope.Normal.Y * _body.Height;
            passage.Cross(
                slope.Normal,
                slope.HeightOf(_feet),
                slope.Normal.Dot(_motion),
                -corner - head,
                corner);
            Vec2 outward = passage.Entry.Normal;
            bool fromAbove = outward.Y > 0.0 && (outward.X != 0.0 || slope.HasPeak);
            if (passage.IsHit() && (!bounds.OneWay || fromAbove))
                Consider(passage.Entry);
        }

        private void Consider(Face face)
        {
            double lead = (_face.Share - face.Share) * (Math.Abs(_motion.X) + Math.Abs(_motion.Y));
            bool together = Math.Abs(lead) <= _tolerance / 4.0;
            if (!HasHit || (together ? face.Normal.Y > _face.Normal.Y : lead > 0.0))
                _face = face;
            HasHit = true;
        }

        /// <summary>Where the feet stop.</summary>
        public Vec2 Stop()
        {
            if (!HasHit)
                return _feet + _motion;
            Vec2 reached = _feet + _motion * Math.Max(_face.Share, 0.0);
            if (_face.Normal.X == 0.0)
                return new Vec2(reached.X, _face.Place);
            if (_face.Normal.Y == 0.0)
                return new Vec2(_face.Place, reached.Y);
            if (_face.Share >= 0.0)
                return reached;
            // Rounding left the feet just under the slope.
            return _feet + _face.Normal * (_face.Share * _face.Normal.Dot(_motion));
        }

        /// <summary>
        /// True if a slope reaches more than `depth` into a box. A depth below 0 asks whether it is
        /// near.
        /// </summary>
        public static bool Cuts(Block bounds, Slope slope, Rect box, double depth)
        {
            if (!bounds.Overlaps(box.Grown(-depth)))
                return false;
            double lean = slope.Normal.X;
            var lowest = new Vec2(lean > 0.0 ? box.Left : box.Right, box.Bottom);
            var highest = new Vec2(lean > 0.0 ? box.Right : box.Left, box.Top);
            return slope.HeightOf(lowest) < -depth && slope.HeightOf(highest) > depth;
        }
    }
}
