using System.Collections.Generic;

namespace Hangtime.Rules
{
    /// <summary>What a piece of a level does.</summary>
    public enum PieceKind
    {
        Solid,
        OneWay,
        Polygon,
        OneWayLine,
        Hazard,
        Ladder,
        Spring,
        MovingPlatform,
        Goal,
    }

    /// <summary>What a piece may have beside a rectangle.</summary>
    public sealed class PieceDetail
    {
        /// <summary>
        /// The corners of a polygon or line, or a platform's path as offsets from `Rect`.
        /// </summary>
        public List<Vec2> Points;
        public double Speed; // upward, of a body that a spring launches
        public double Seconds; // for a platform to go along its path and back
        public bool OneWay; // a platform stops a body only from above
        /// <summary>
        /// When a platform is at each point, from 0, stretched so that the last is `Seconds`. It
        /// then starts again from the first. With none, it goes there and back at an even speed.
        /// </summary>
        public List<double> Times;

        public PieceDetail(
            List<Vec2> points = null,
            double speed = 0.0,
            double seconds = 0.0,
            bool oneWay = false,
            List<double> times = null)
        {
            Points = points ?? new List<Vec2>();
            Speed = speed;
            Seconds = seconds;
            OneWay = oneWay;
            Times = times ?? new List<double>();
        }
    }

    /// <summary>
    /// One thing in a level. Most are a rectangle and no more, so the rest is kept aside.
    /// </summary>
    public sealed class Piece
    {
        public readonly Rect Rect;
        public readonly PieceKind Kind;
        private readonly PieceDetail _more;

        public Piece(PieceKind ofKind, Rect place, PieceDetail more)
        {
            Rect = place;
            Kind = ofKind;

            if (more.Points.Count != 0 ||
                more.Speed != 0.0 ||
                more.Seconds != 0.0 ||
                more.OneWay ||
                more.Times.Count != 0)
                _more = more;
        }

        /// <summary>
        /// A polygon or a one-way line, with the rectangle that holds its corners.
        /// </summary>
        public static Piece Through(PieceKind ofKind, List<Vec2> corners)
        {
            Rect place = BoundsOfPoints(corners);
            return new Piece(ofKind, place, new PieceDetail(corners));
        }

        public PieceDetail Detail() => _more != null ? _more : new PieceDetail();

        /// <summary>All that it ever covers.</summary>
        public Rect Bounds()
        {
            if (Kind != PieceKind.MovingPlatform)
                return Rect;
            Rect path = BoundsOfPoints(Detail().Points);
            return new Rect(
                Rect.Left + path.Left,
                Rect.Bottom + path.Bottom,
                Rect.Right + path.Right,
                Rect.Top + path.Top);
        }

        internal static Rect BoundsOfPoints(List<Vec2> points)
        {
            Rect area = points.Count == 0 ? new Rect() : Rect.At(points[0]);
            foreach (Vec2 point in points)
            {
                area = area.United(Rect.At(point));
            }
            return area;
        }
    }
}
